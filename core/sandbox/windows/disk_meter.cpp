#include "sandbox/disk_meter.h"

#include "host/folders.h"

namespace glovebox {

class FolderReader : public host::Entry {};

DiskMeter::DiskMeter(const QString &folder)
    : m_folder(folder.toUtf8())
{
}

DiskMeter::~DiskMeter() = default;

bool DiskMeter::isWalking() const
{
    return !m_open.empty();
}

bool DiskMeter::advance()
{
    // Each takes an open, which is dear here.
    constexpr int entriesPerStep = 300;
    constexpr std::int64_t bytesPerRecord = 1024;

    if (!isWalking()) {
        m_soFar = 0;
        m_linkedFiles.clear();
        if (Result<host::Entry> top = host::Entry::open(m_folder.toStdString()))
            m_open.push_back({std::move(*top)});
    }
    for (int step = 0; step < entriesPerStep && isWalking(); ++step) {
        const std::optional<std::wstring> name = m_open.back().next();
        if (!name) {
            m_open.pop_back();
            continue;
        }
        Result<host::Entry> entry = m_open.back().openInner(*name);
        // One that a tool has closed to its user takes at least that much.
        const host::Entry::Facts file = entry ? entry->facts() : host::Entry::Facts{.links = 1};
        if (file.isFolder || file.links == 1 || m_linkedFiles.insert(file.identity).second)
            m_soFar += std::max(file.allocated, bytesPerRecord);
        if (file.isFolder && m_open.size() > maxDepth)
            m_soFar = immeasurable;
        else if (file.isFolder)
            m_open.push_back({std::move(*entry)});
    }
    if (!isWalking())
        m_total = m_soFar;
    return !isWalking();
}

} // namespace glovebox

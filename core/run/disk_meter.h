#pragma once

#include "base/posix/folder_reader.h"

#include <QString>

#include <set>
#include <vector>

namespace glovebox {

/// Adds up the space that a folder takes, a little at a time, so that a large one holds up nothing else.
class DiskMeter {
public:
    /// A folder nested deeper than this cannot be measured, and counts as over any limit.
    static constexpr std::size_t maxDepth = 200;

    explicit DiskMeter(const QString &folder)
        : m_folder(folder.toUtf8())
    {
    }

    /// Goes on with the walk, or begins one. True if that finished it.
    bool advance();
    [[nodiscard]] bool isWalking() const { return !m_open.empty(); }
    /// The last finished walk's total, or this one's so far if that is more.
    [[nodiscard]] qint64 bytes() const { return std::max(m_total, m_soFar); }

private:
    void visit(const char *name);

    QByteArray m_folder;
    std::vector<FolderReader> m_open;
    std::set<quint64> m_linkedFiles;
    qint64 m_soFar = 0;
    qint64 m_total = 0;
};

} // namespace glovebox

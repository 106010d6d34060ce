#pragma once

#include <QString>

#include <set>
#include <vector>

namespace glovebox {

class FolderReader;

/// Adds up the space that a folder takes, a little at a time, so that a large one holds up nothing else.
class DiskMeter {
public:
    /// A folder nested deeper than this cannot be measured, and counts as over any limit.
    static constexpr std::size_t maxDepth = 200;
    static constexpr qint64 immeasurable = qint64{1} << 60;

    explicit DiskMeter(const QString &folder);
    ~DiskMeter();
    Q_DISABLE_COPY_MOVE(DiskMeter)

    /// Goes on with the walk, or begins one. True if that finished it.
    bool advance();
    [[nodiscard]] bool isWalking() const;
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

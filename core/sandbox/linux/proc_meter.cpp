#include "sandbox/linux/proc_meter.h"

#include "base/posix/folder_reader.h"
#include "protocol/posix/system_error.h"

#include <QByteArrayList>

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/vfs.h>

#include "sandbox/linux/tree_clocks.h"
#include <charconv>
#include <set>
#include <span>

namespace glovebox {
namespace {

constexpr qint64 kibibyte = 1024;
constexpr qint64 bytesPerBlock = 512;
constexpr qsizetype maxListed = 300;

/// The number that follows `label` at the start of a line, or zero.
qint64 numberAfter(std::string_view text, std::string_view label)
{
    const std::size_t line = text.find('\n' + std::string(label));
    const std::size_t digits = line == std::string_view::npos ? line : text.find_first_of("0123456789", line);
    qint64 number = 0;
    if (digits != std::string_view::npos)
        std::from_chars(&text[digits], text.end(), number);
    return number;
}

/// Adds up one process after another, from the sandbox's own /proc.
class Tally {
public:
    Tally(int proc, TreeMeter::Depth depth)
        : m_proc(proc)
        , m_depth(depth)
    {
    }

    void addProcess(const std::string &id)
    {
        // Fields 14 to 17 and 20 of proc_pid_stat(5), counted from the state, which follows the name.
        constexpr qsizetype ownTime = 11;
        constexpr qsizetype childrenTime = 13;
        constexpr qsizetype threads = 17;
        ++m_listed;
        const QByteArray stat = QByteArray::fromStdString(read(id + "/stat"));
        const QByteArrayList fields = stat.mid(stat.lastIndexOf(')') + 2).split(' ');
        if (fields.size() <= threads)
            return;
        m_ticks += fields[childrenTime].toLongLong() + fields[childrenTime + 1].toLongLong();
        m_ticks += fields[ownTime].toLongLong() + fields[ownTime + 1].toLongLong();
        if (id == "1")
            return; // Ours. Only the time that it spends on the tool's calls, and its orphans, are the
                    // tool's.
        m_usage.processes += fields[threads].toLongLong();
        if (m_depth == TreeMeter::Depth::CpuOnly)
            return;

        const std::string task = fields[0] == "Z" ? livingThreadOf(id) : id;
        const qint64 before = m_usage.memoryBytes + m_sharedBytes;
        addMemory(task);
        addDescriptors(task);
        if (m_usage.tree.size() < maxListed) {
            const qsizetype name = stat.indexOf('(') + 1;
            m_usage.tree.append({.id = stat.left(name - 2).toLongLong(),
                                 .parent = fields[1].toLongLong(),
                                 .name = QString::fromUtf8(stat.mid(name, stat.lastIndexOf(')') - name)),
                                 .threads = fields[threads].toLongLong(),
                                 .memoryBytes = m_usage.memoryBytes + m_sharedBytes - before});
        }
        m_usage.writtenBytes += numberAfter(read(id + "/io"), "write_bytes:");
    }

    void addScratch(const Descriptor &folder)
    {
        struct statfs space{};
        struct stat status{};
        if (::fstatfs(folder.get(), &space) != 0 || ::fstat(folder.get(), &status) != 0)
            return;
        const qint64 bytes = static_cast<qint64>(space.f_blocks - space.f_bfree) * space.f_bsize;
        m_scratchDevices.insert(status.st_dev);
        m_memoryFileBytes += bytes;
        m_usage.looseDiskBytes += bytes;
    }

    /// With init.
    [[nodiscard]] std::size_t listed() const { return m_listed; }

    [[nodiscard]] Usage total() const
    {
        Usage usage = m_usage;
        usage.cpuTime = std::chrono::milliseconds(m_ticks * 1000 / ::sysconf(_SC_CLK_TCK));
        // A file in memory may also be mapped. The quick reading may count it twice; the exact one must not.
        usage.memoryBytes += m_depth == TreeMeter::Depth::Exact ? std::max(m_sharedBytes, m_memoryFileBytes)
                                                                : m_sharedBytes + m_memoryFileBytes;
        return usage;
    }

private:
    [[nodiscard]] std::string read(const std::string &name) const
    {
        return readSmallFile(m_proc, name).value_or("");
    }

    /// A process whose first thread has exited shows its memory and descriptors only under the others.
    [[nodiscard]] std::string livingThreadOf(const std::string &id) const
    {
        std::optional<FolderReader> tasks = FolderReader::open(m_proc, (id + "/task").c_str());
        while (const char *task = tasks ? tasks->next() : nullptr) {
            if (id != task)
                return id + "/task/" + task;
        }
        return id;
    }

    void addMemory(const std::string &task)
    {
        const std::string rollup = m_depth == TreeMeter::Depth::Exact ? read(task + "/smaps_rollup") : "";
        if (!rollup.empty()) {
            m_usage.memoryBytes +=
                (numberAfter(rollup, "Pss_Anon:") + numberAfter(rollup, "SwapPss:")) * kibibyte;
            m_sharedBytes += numberAfter(rollup, "Pss_Shmem:") * kibibyte;
            return;
        }
        const std::string status = read(task + "/status");
        m_usage.memoryBytes += (numberAfter(status, "RssAnon:") + numberAfter(status, "VmSwap:")) * kibibyte;
        m_sharedBytes += numberAfter(status, "RssShmem:") * kibibyte;
    }

    void addDescriptors(const std::string &task)
    {
        std::optional<FolderReader> descriptors = FolderReader::open(m_proc, (task + "/fd").c_str());
        while (const char *number = descriptors ? descriptors->next() : nullptr) {
            ++m_usage.descriptors;
            struct stat file{};
            if (::fstatat(descriptors->descriptor(), number, &file, 0) == 0 && S_ISREG(file.st_mode)
                && file.st_nlink == 0)
                addNamelessFile(file, task + "/fd/" + number);
        }
    }

    /// A deleted file, or one from memfd_create, takes space that no walk of a folder finds.
    void addNamelessFile(const struct stat &file, const std::string &link)
    {
        if (m_scratchDevices.contains(file.st_dev)
            || !m_namelessFiles.emplace(file.st_dev, file.st_ino).second)
            return;
        const Descriptor opened(::openat(m_proc, link.c_str(), O_PATH | O_CLOEXEC));
        struct statfs space{};
        const bool inMemory = ::fstatfs(opened.get(), &space) == 0 && space.f_type == TMPFS_MAGIC;
        // A private folder may itself lie in memory, and what is deleted from it then counts both ways.
        constexpr std::string_view memoryOnly = "/memfd:";
        std::string start(memoryOnly.size(), '\0');
        const bool wasInAFolder =
            ::readlinkat(m_proc, link.c_str(), start.data(), start.size()) < 0 || start != memoryOnly;
        m_memoryFileBytes += inMemory ? file.st_blocks * bytesPerBlock : 0;
        m_usage.looseDiskBytes += wasInAFolder ? file.st_blocks * bytesPerBlock : 0;
    }

    int m_proc;
    TreeMeter::Depth m_depth;
    Usage m_usage;
    std::size_t m_listed = 0;
    qint64 m_ticks = 0;
    qint64 m_sharedBytes = 0;
    qint64 m_memoryFileBytes = 0;
    std::set<dev_t> m_scratchDevices;
    std::set<std::pair<dev_t, ino_t>> m_namelessFiles;
};

Tally tallyOf(const std::vector<Descriptor> &folders, TreeMeter::Depth depth)
{
    const int proc = folders.front().get();
    Tally tally(proc, depth);
    if (depth != TreeMeter::Depth::CpuOnly) {
        for (const Descriptor &scratch : std::span(folders).subspan(1))
            tally.addScratch(scratch);
    }
    std::optional<FolderReader> entries = FolderReader::open(proc, ".");
    while (const char *name = entries ? entries->next() : nullptr) {
        if (*name >= '1' && *name <= '9')
            tally.addProcess(name);
    }
    return tally;
}

/// It reads nothing while the tree has not run since the last full reading.
class ProcMeter {
public:
    ProcMeter(std::vector<Descriptor> folders, pid_t launcher)
        : m_folders(std::move(folders))
        , m_launcher(launcher)
    {
    }

    Usage read(TreeMeter::Depth depth)
    {
        using enum TreeMeter::Depth;
        if (m_folders.empty())
            return {};
        if (m_atRest && m_atRest->haveMoved())
            m_atRest.reset();
        if (m_atRest && depth != Exact)
            return m_last;
        if (depth != Full)
            return tallyOf(m_folders, depth).total();

        // First, so that whatever the tally may miss has moved a clock.
        if (m_seemsIdle)
            m_atRest.emplace(m_launcher);
        const Tally tally = tallyOf(m_folders, Full);
        const Usage before = std::exchange(m_last, tally.total());
        m_seemsIdle = m_last.cpuTime == before.cpuTime;
        if (m_atRest && (m_atRest->size() == 0 || m_atRest->size() != tally.listed()))
            m_atRest.reset();
        return m_last;
    }

    bool awaitWork(const std::function<void()> &wake) { return m_atRest && m_atRest->setAlarm(wake); }

private:
    std::vector<Descriptor> m_folders;
    pid_t m_launcher;
    Usage m_last;
    bool m_seemsIdle = false;
    std::optional<TreeClocks> m_atRest; ///< Of every process that `m_last` counts.
};

} // namespace

TreeMeter meterOfFolders(const ProcessId &launcher, bool mayFork, std::vector<Descriptor> folders)
{
    const auto own = std::make_shared<ProcMeter>(std::move(folders), static_cast<pid_t>(launcher.number));
    TreeMeter meter{std::bind_front(&ProcMeter::read, own)};
    // A fork can fall between two ticks, and the child's clock would have no alarm.
    if (!mayFork)
        meter.awaitWork = std::bind_front(&ProcMeter::awaitWork, own);
    return meter;
}

} // namespace glovebox

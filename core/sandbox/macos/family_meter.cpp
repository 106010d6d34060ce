#include "sandbox/macos/family_meter.h"

#include "base/macos/process_table.h"

#include <sys/resource.h>
#include <sys/sysctl.h>

#include <map>

namespace glovebox {
namespace {

/// libproc counts in ticks of the processor's own timer. mach_timebase_info() misstates that under Rosetta.
std::chrono::milliseconds timeOfTicks(std::uint64_t ticks)
{
    static const std::uint64_t perSecond = [] {
        std::uint64_t rate = 0;
        std::size_t size = sizeof rate;
        return ::sysctlbyname("hw.tbfrequency", &rate, &size, nullptr, 0) == 0 && rate >= 1000
                   ? rate
                   : 1'000'000'000;
    }();
    return std::chrono::milliseconds(ticks / (perSecond / 1000));
}

qint64 countDescriptors(const proc_bsdinfo &process)
{
    // That is the size of its table.
    std::vector<proc_fdinfo> open(process.pbi_nfiles);
    const int bytes = ::proc_pidinfo(static_cast<pid_t>(process.pbi_pid), PROC_PIDLISTFDS, 0, open.data(),
                                     static_cast<int>(open.size() * sizeof(proc_fdinfo)));
    return std::max(bytes, 0) / qint64{sizeof(proc_fdinfo)};
}

class FamilyMeter {
public:
    explicit FamilyMeter(ProcessId launcher)
        : m_launcher(std::move(launcher))
    {
    }

    Usage read(TreeMeter::Depth depth)
    {
        Usage usage;
        std::map<pid_t, Member> living;
        for (const proc_bsdinfo &process : familyOf(roots())) {
            const auto number = static_cast<pid_t>(process.pbi_pid);
            rusage_info_v2 used{};
            if (number == m_launcher.number
                || ::proc_pid_rusage(number, RUSAGE_INFO_V2, reinterpret_cast<rusage_info_t *>(&used)) != 0)
                continue;
            living[number] = {birthOf(process), static_cast<pid_t>(process.pbi_ppid),
                              used.ri_user_time + used.ri_system_time + used.ri_child_user_time
                                  + used.ri_child_system_time};
            if (depth != TreeMeter::Depth::CpuOnly)
                add(usage, process, used);
        }
        // A parent that collects a child takes over its time. Nobody of ours does for an orphan.
        for (const auto &[number, member] : m_members) {
            if (!living.contains(number) && !m_members.contains(member.parent))
                m_ticksOfOrphans += member.ticks;
        }
        m_members = std::move(living);
        std::uint64_t ticks = m_ticksOfOrphans;
        for (const auto &[number, member] : m_members)
            ticks += member.ticks;
        usage.cpuTime = timeOfTicks(ticks);
        return usage;
    }

private:
    struct Member {
        std::uint64_t birth = 0;
        pid_t parent = 0;
        std::uint64_t ticks = 0;
    };

    [[nodiscard]] std::vector<pid_t> roots() const
    {
        std::vector<pid_t> numbers;
        if (m_launcher.isAlive())
            numbers.push_back(static_cast<pid_t>(m_launcher.number));
        for (const auto &[number, member] : m_members) {
            if (const std::optional<proc_bsdinfo> now = describeProcess(number);
                now && birthOf(*now) == member.birth)
                numbers.push_back(number);
        }
        return numbers;
    }

    static void add(Usage &usage, const proc_bsdinfo &process, const rusage_info_v2 &used)
    {
        constexpr qsizetype maxListed = 300;
        proc_taskinfo task{};
        ::proc_pidinfo(static_cast<pid_t>(process.pbi_pid), PROC_PIDTASKINFO, 0, &task, sizeof task);
        // What it has written to, compressed or not. Shared pages count for one process alone.
        const auto memory = static_cast<qint64>(used.ri_phys_footprint);
        usage.processes += std::max(task.pti_threadnum, 1);
        usage.memoryBytes += memory;
        usage.descriptors += countDescriptors(process);
        usage.writtenBytes += static_cast<qint64>(used.ri_diskio_byteswritten);
        if (usage.tree.size() < maxListed)
            usage.tree.append({process.pbi_pid, process.pbi_ppid, QString::fromUtf8(&process.pbi_name[0]),
                               task.pti_threadnum, memory});
    }

    ProcessId m_launcher;
    std::map<pid_t, Member> m_members;
    std::uint64_t m_ticksOfOrphans = 0;
};

} // namespace

TreeMeter meterOfFamily(const ProcessId &launcher)
{
    return {[meter = std::make_shared<FamilyMeter>(launcher)](TreeMeter::Depth depth) {
        return meter->read(depth);
    }};
}

} // namespace glovebox

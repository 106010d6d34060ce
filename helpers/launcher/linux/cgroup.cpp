#include "cgroup.h"

#include "protocol/linux/helper.h"
#include "protocol/posix/system_error.h"
#include "rlimits.h"

#include <fcntl.h>
#include <linux/magic.h>
#include <sys/stat.h>
#include <sys/sysinfo.h>
#include <sys/vfs.h>

#include <algorithm>

namespace glovebox::launcher {
namespace {

Failure unusable(const std::string &why)
{
    return fail({ErrorCode::Setup, why, "Run “glovebox doctor” to see what this machine allows."});
}

Result<std::string> readValue(int cgroup, const std::string &name)
{
    TRY_ASSIGN(std::string text, readSmallFile(cgroup, name));
    if (text.ends_with('\n'))
        text.pop_back();
    return text;
}

/// Returns the evidence that the file holds `value`.
Result<std::string> confirmed(int cgroup, const std::string &name, const std::string &value)
{
    TRY_ASSIGN(const std::string found, readValue(cgroup, name));
    if (found != value)
        return unusable(name + " reads back as " + found + ", not " + value + ".");
    return name + " reads back as " + found + ".";
}

Result<std::string> setAndConfirm(int cgroup, const std::string &name, const std::string &value)
{
    TRY(writeControlFile(cgroup, name, value));
    return confirmed(cgroup, name, value);
}

struct CgroupTarget {
    int cgroup;
    int scope; ///< Negative unless the cgroup lies in a scope of its own.
    const Limits &limits;
};

Result<std::string> limitCpu(const CgroupTarget &target)
{
    constexpr std::int64_t periodMicros = 100'000;
    const std::int64_t quota = target.limits.cpuPercent * periodMicros / 100;
    TRY_ASSIGN(
        const std::string ceiling,
        setAndConfirm(target.cgroup, "cpu.max", std::to_string(quota) + ' ' + std::to_string(periodMicros)));
    if (target.limits.cpuWeight == 0)
        return ceiling;
    // A weight counts among siblings. Within a scope there are none, so systemd was asked to set the scope's.
    const std::string weight = std::to_string(target.limits.cpuWeight);
    TRY_ASSIGN(const std::string share, target.scope >= 0
                                            ? confirmed(target.scope, "cpu.weight", weight)
                                            : setAndConfirm(target.cgroup, "cpu.weight", weight));
    return ceiling + ' ' + share;
}

Result<std::string> forbidSwap(int cgroup)
{
    Result<std::string> evidence = setAndConfirm(cgroup, "memory.swap.max", "0");
    if (struct sysinfo machine{}; !evidence && ::sysinfo(&machine) == 0 && machine.totalswap == 0)
        return "The machine has no swap.";
    return evidence;
}

Result<std::string> limitMemory(const CgroupTarget &target)
{
    const std::int64_t wholePages = target.limits.memoryBytes - target.limits.memoryBytes % ::getpagesize();
    TRY_ASSIGN(const std::string memory,
               setAndConfirm(target.cgroup, "memory.max", std::to_string(wholePages)));
    // Otherwise the kernel would pick one process, and leave a tool half alive.
    TRY(setAndConfirm(target.cgroup, "memory.oom.group", "1"));
    TRY_ASSIGN(const std::string swap, forbidSwap(target.cgroup));
    return memory + ' ' + swap;
}

Result<std::string> limitProcesses(const CgroupTarget &target)
{
    TRY_ASSIGN(const std::string evidence,
               setAndConfirm(target.cgroup, "pids.max",
                             std::to_string(target.limits.processes + processesOfOurOwn)));
    return evidence + " One of them is the sandbox's own.";
}

struct Controller {
    const char *name;
    Control control;
    Result<std::string> (*limit)(const CgroupTarget &);
};

constexpr std::array<Controller, 3> controllers{{{"cpu", Control::Cpu, limitCpu},
                                                 {"memory", Control::Memory, limitMemory},
                                                 {"pids", Control::Pids, limitProcesses}}};

/// A controller that fails is left to the supervisor to watch, and does not take the others with it.
void applyLimits(int place, const CgroupTarget &target, Report &report)
{
    const auto note = [&](const std::string &problem) {
        report.cgroup.problem += (report.cgroup.problem.empty() ? "" : " ") + problem;
    };
    const std::string offered = ' ' + readValue(place, "cgroup.controllers").value_or("") + ' ';
    for (const Controller &controller : controllers) {
        const std::string name = controller.name;
        if (offered.find(' ' + name + ' ') == std::string::npos) {
            report.cgroup.undelegated.push_back(name);
            note("The " + name + " controller is not delegated.");
            continue;
        }
        const Result<std::string> evidence =
            writeControlFile(place, "cgroup.subtree_control", '+' + name).and_then([&] {
                return controller.limit(target);
            });
        if (evidence)
            report.set({controller.control, ControlStatus::Enforced, "cgroup v2", *evidence, {}});
        else
            note(evidence.error().message);
    }
}

/// A cgroup that holds processes cannot hand controllers down. Returns whether it held this one.
Result<bool> vacate(int place, const std::string &path)
{
    TRY_ASSIGN(const std::string processes, readValue(place, "cgroup.procs"));
    if (processes.empty())
        return false;
    if (processes != std::to_string(::getpid()))
        return unusable(path + " holds processes of its own, so it cannot pass its controllers on.");
    TRY(check(::mkdirat(place, "keeper", 0755), "create a cgroup in " + path));
    TRY(writeControlFile(place, "keeper/cgroup.procs", "0"));
    return true;
}

} // namespace

Result<Cgroup> Cgroup::create(const std::string &place, const Limits &limits, Report &report)
{
    constexpr int flags = O_RDONLY | O_DIRECTORY | O_CLOEXEC;
    const std::string action = "create a cgroup in " + place;
    TRY_ASSIGN(Descriptor parent, own(::open(place.c_str(), flags), action));
    if (struct statfs kind{}; ::fstatfs(parent.get(), &kind) < 0 || kind.f_type != CGROUP2_SUPER_MAGIC)
        return unusable(place + " is not a cgroup of version 2.");
    TRY_ASSIGN(const bool isOwnScope, vacate(parent.get(), place));

    Cgroup cgroup;
    cgroup.m_place = std::move(parent);
    cgroup.m_name = cgroupNameOf(::getpid());
    const int folder = cgroup.m_place.get();
    // A launcher that had this process id, and was killed, may have left one.
    ::unlinkat(folder, cgroup.m_name.c_str(), AT_REMOVEDIR);
    TRY(check(::mkdirat(folder, cgroup.m_name.c_str(), 0755), action));
    TRY_ASSIGN(cgroup.m_folder, own(::openat(folder, cgroup.m_name.c_str(), flags), action));

    report.cgroup.folder = place + '/' + cgroup.m_name;
    applyLimits(folder, {cgroup.descriptor(), isOwnScope ? folder : -1, limits}, report);
    return cgroup;
}

Cgroup::~Cgroup()
{
    if (m_place)
        ::unlinkat(m_place.get(), m_name.c_str(), AT_REMOVEDIR);
}

Result<> Cgroup::confirmAndLetGo()
{
    m_place.reset();
    if (const Descriptor folder = std::move(m_folder))
        TRY(confirmed(folder.get(), "cgroup.procs", std::to_string(::getpid())));
    return {};
}

void Cgroup::kill() const
{
    // Kernels before 5.14 lack the file. There, as without a cgroup, init's death ends the tree.
    if (m_folder)
        static_cast<void>(writeControlFile(m_folder.get(), "cgroup.kill", "1"));
}

bool Cgroup::ranOutOfMemory() const
{
    const std::string events = m_folder ? readSmallFile(m_folder.get(), "memory.events").value_or("") : "";
    const auto happened = [&](const std::string &event) {
        return events.find('\n' + event + ' ') != std::string::npos
               && events.find('\n' + event + " 0\n") == std::string::npos;
    };
    // A kill alone may be the work of a shortage on the whole machine.
    return happened("oom") && happened("oom_kill");
}

} // namespace glovebox::launcher

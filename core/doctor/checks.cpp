#include "doctor/checks.h"

#include "base/files.h"
#include "doctor/experiments.h"

#include <QFileInfo>

namespace glovebox {
namespace {

using namespace experiments;

Result<Experiment> checkFiles(const TestBench &bench)
{
    const QString file = bench.file(u"note"_s);
    TRY(writePrivateFile(file, "", Durability::UntilShutdown));
    return withAndWithout(bench, Tr::tr("Read and wrote a file, with and without a grant."),
                          {u"--write"_s, bench.file()}, {u"read"_s, file, u"write"_s, file});
}

Result<Experiment> checkIsolation(const TestBench &bench)
{
    return outsideAndInside(bench,
                            Tr::tr("Looked for the doctor's own process, outside and inside the sandbox."),
                            {u"see-process"_s, QString::number(QCoreApplication::applicationPid())});
}

Result<Experiment> checkMemory(const TestBench &bench)
{
    return underLimits(bench, Tr::tr("Touched 48 MiB, with %1 and with %2."), "memory 48", "--memory 128M",
                       "--memory 16M", EndReason::MemoryLimit);
}

Result<Experiment> checkCpu(const TestBench &bench)
{
    // A watched limit is met only on average, and the first moments of so short a run are free.
    constexpr int mostWhenHeld = 15;
    TRY_ASSIGN(const Observation held, bench.confined(words("--cpu 5%"), words("spin 1200")));
    TRY_ASSIGN(const Observation free, bench.confined(words("--cpu 100%"), words("spin 500")));
    const auto share = [](const Observation &run) { return run.lines.value(0).section(u' ', 1).toInt(); };
    const QString ofCore = Tr::tr("%1% of a core");
    return Experiment{Tr::tr("Kept a core busy, with --cpu 100% and with --cpu 5%."),
                      ofCore.arg(share(free)),
                      ofCore.arg(share(held)),
                      share(free) > mostWhenHeld,
                      held.succeeded() && share(held) <= mostWhenHeld,
                      held.report};
}

Result<Experiment> checkDisk(const TestBench &bench)
{
    return underLimits(bench, Tr::tr("Wrote 8 MiB, with %1 and with %2."), "fill /.glovebox/workspace/file 8",
                       "--disk 32M", "--disk 2M", EndReason::DiskLimit);
}

Result<Experiment> checkTimeout(const TestBench &bench)
{
    return underLimits(bench, Tr::tr("Waited, with %1 and with %2."), "sleep 200", "--timeout 30s",
                       "--timeout 100ms", EndReason::Timeout);
}

Result<Experiment> checkCleanup(const TestBench &bench)
{
    const QStringList grants{u"--subprocess"_s, u"--write"_s, bench.file()};
    const QString signal = bench.file(u"signal"_s);
    const QString afterKill = bench.file(u"after-kill"_s);
    const QString undisturbed = bench.file(u"undisturbed"_s);
    // Both orphans wait for the second run's signal, so the machine's speed decides nothing.
    TRY_ASSIGN(const Observation killed,
               bench.confined(grants, {u"orphan"_s, signal, afterKill, u"await"_s, signal},
                              TestBench::Ending::SupervisorKilled));
    TRY(bench.confined(grants, {u"orphan"_s, signal, undisturbed, u"fill"_s, signal, u"1"_s, u"await"_s,
                                undisturbed, u"sleep"_s, u"300"_s}));
    const auto fate = [](const QString &file) {
        return QFileInfo::exists(file) ? Tr::tr("it lived on") : Tr::tr("it was ended");
    };
    return Experiment{Tr::tr("Left a detached process behind, with the supervisor alive and with it killed."),
                      fate(undisturbed),
                      fate(afterKill),
                      QFileInfo::exists(undisturbed),
                      killed.count(u"allowed") > 0 && !QFileInfo::exists(afterKill),
                      killed.report};
}

} // namespace

std::span<const Check> checks()
{
    static const std::vector<Check> all = [] {
        // The slow ones first.
        std::vector<Check> list{{Control::Cpu, checkCpu}, {Control::Cleanup, checkCleanup}};
        std::ranges::copy(checksOfThisSystem(), std::back_inserter(list));
        list.insert(list.end(), {{Control::Filesystem, checkFiles},
                                 {Control::ProcessIsolation, checkIsolation},
                                 {Control::Memory, checkMemory},
                                 {Control::Disk, checkDisk},
                                 {Control::Timeout, checkTimeout}});
        return list;
    }();
    return all;
}

Finding judge(Control control, const Result<Experiment> &experiment)
{
    if (!experiment)
        return {
            control, ControlStatus::Unavailable, {}, experiment.error().message, experiment.error().remedy};

    const Finding *reported = experiment->report.find(control);
    Finding finding = reported ? *reported : Finding{.control = control};
    finding.evidence = Tr::tr("%1 First: %2. Then: %3.")
                           .arg(experiment->tried, experiment->whenAllowed, experiment->whenForbidden)
                           .toStdString();
    if (!experiment->worked) {
        finding.status = ControlStatus::Unavailable;
        finding.remedy = nothingShown().toStdString();
    } else if (!experiment->stopped && reported && reported->status == ControlStatus::Unavailable
               && !reported->remedy.empty()) {
        finding.evidence += ' ' + reported->evidence;
    } else if (!experiment->stopped) {
        finding.status = ControlStatus::Unavailable;
        finding.remedy =
            Tr::tr("The control did not hold. Do not rely on it, and report this with the doctor's output.")
                .toStdString();
    }
    return finding;
}

} // namespace glovebox

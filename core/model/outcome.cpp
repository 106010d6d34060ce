#include "model/outcome.h"

#include "base/json.h"
#include "base/units.h"

namespace glovebox {
namespace {

constexpr std::array<std::string_view, 16> reasonIds{
    "exit",          "signal",         "memory-limit",    "disk-limit",
    "process-limit", "cpu-time-limit", "file-size-limit", "write-budget",
    "open-budget",   "timeout",        "stopped",         "kill-switch",
    "client-left",   "unrecorded",     "refused",         "quarantined"};

} // namespace

QString idOf(EndReason reason)
{
    return toQString(reasonIds.at(static_cast<std::size_t>(reason)));
}

int Outcome::exitStatus() const
{
    // A run that had no process to kill.
    if (reason == EndReason::KillSwitch && signal == 0)
        return exitRefused;
    constexpr int signalBase = 128;
    if (reason == EndReason::Timeout)
        return exitTimedOut;
    if (reason == EndReason::Unrecorded || reason == EndReason::Refused)
        return exitRefused;
    return signal != 0 ? signalBase + signal : code;
}

bool Outcome::isFault() const
{
    const bool askedTo =
        reason == EndReason::Stopped || reason == EndReason::KillSwitch || reason == EndReason::ClientLeft;
    return !askedTo && (reason != EndReason::Exit || code != 0);
}

bool Outcome::isFailureOfItsOwn() const
{
    return reason == EndReason::Signal || (reason == EndReason::Exit && code != 0);
}

Error Outcome::explain(const Limits &limits) const
{
    const auto ended = [](const QString &message, const QString &remedy = {}) {
        return makeError(ErrorCode::Refused, message, remedy);
    };
    const auto atLimit = [&](const QString &message, qint64 amount, Unit unit, const char *option) {
        return ended(message.arg(formatAmount(amount, unit)),
                     Tr::tr("If it needs more, raise the limit with %1.").arg(QLatin1String(option)));
    };
    switch (reason) {
    case EndReason::Exit:
        return ended(Tr::tr("The tool exited with status %1.").arg(code),
                     code == 0 ? QString() : Tr::tr("Its log may say why."));
    case EndReason::Signal:
        return ended(Tr::tr("The tool was ended by signal %1.").arg(signal), Tr::tr("Its log may say why."));
    case EndReason::MemoryLimit:
        return atLimit(Tr::tr("The run was ended at its memory limit of %1."), limits.memoryBytes,
                       Unit::Bytes, "--memory");
    case EndReason::DiskLimit:
        return atLimit(Tr::tr("The run was ended at its disk limit of %1."), limits.diskBytes, Unit::Bytes,
                       "--disk");
    case EndReason::ProcessLimit:
        return atLimit(Tr::tr("The run was ended at its limit of %1 processes and threads."),
                       limits.processes, Unit::Count, "--pids");
    case EndReason::CpuTimeLimit:
        return atLimit(Tr::tr("The run was ended at its CPU time limit of %1."), limits.cpuTimeMillis,
                       Unit::Millis, "--cpu-time");
    case EndReason::FileSizeLimit:
        return atLimit(Tr::tr("The run was ended at its file size limit of %1."), limits.fileSizeBytes,
                       Unit::Bytes, "--file-size");
    case EndReason::WriteBudget:
        return atLimit(Tr::tr("The run was ended at its write budget of %1."), limits.writtenBytes,
                       Unit::Bytes, "--write-budget");
    case EndReason::OpenBudget:
        return atLimit(Tr::tr("The run was ended at its budget of %1 opens in granted folders."),
                       limits.opens, Unit::Count, "--opens");
    case EndReason::Timeout:
        return atLimit(Tr::tr("The run was ended at its timeout of %1."), limits.runMillis, Unit::Millis,
                       "--timeout");
    case EndReason::Stopped:
        return makeError(ErrorCode::Cancelled, Tr::tr("The run was stopped."), {});
    case EndReason::KillSwitch:
        return ended(Tr::tr("The run was ended by the kill switch."),
                     Tr::tr("“glovebox resume” lets tools start again."));
    case EndReason::ClientLeft:
        return ended(Tr::tr("The run was ended because its client left."));
    case EndReason::Refused:
        return ended(Tr::tr("The run was ended because its tool could not be started."),
                     Tr::tr("Its event log says why."));
    case EndReason::Quarantined:
        return ended(Tr::tr("The run was ended because its tool was put in quarantine."),
                     Tr::tr("The Glovebox window and “glovebox incidents” say why."));
    case EndReason::Unrecorded:
        break;
    }
    return ended(
        Tr::tr("The run was ended because its log could not be written."),
        Tr::tr(
            "Check that the disk has room. One run's log may take half of “glovebox settings --keep-size”."));
}

GLOVEBOX_JSON_ENUM(EndReason, reasonIds)
GLOVEBOX_JSON_FIELDS(Outcome, reason, code, signal)

} // namespace glovebox

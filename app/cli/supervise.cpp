#include "supervise.h"

#include "base/interruption.h"
#include "mcp/refusal.h"
#include "terminal.h"

#include <QEventLoop>

namespace glovebox::cli {

void printWarning(const QString &warning)
{
    printNote(Tr::tr("glovebox: warning: %1").arg(warning));
}

int supervise(Supervisor &supervisor, const QStringList &warnings)
{
    std::ranges::for_each(warnings, printWarning);

    QEventLoop loop;
    Outcome outcome;
    const Interruption interruption;
    QObject::connect(&interruption, &Interruption::requested, &supervisor, &Supervisor::stop);
    QObject::connect(&supervisor, &Supervisor::finished, &loop, [&](const Outcome &ended) {
        outcome = ended;
        loop.quit();
    });

    loop.exec();

    // A command's own exit speaks for itself. A tool's output went to its log, which its client never sees.
    const RunStatus &status = supervisor.run().status();
    const bool toolFailed = outcome.isFailureOfItsOwn() && !status.record.tool.isEmpty();
    if (toolFailed || (outcome.reason != EndReason::Exit && outcome.reason != EndReason::ClientLeft))
        printError(supervisor.explain(outcome));
    constexpr qint64 bytesShown = 2000;
    if (const QString tail = toolFailed ? OutputLog::tail(status.outputLog, bytesShown).trimmed() : QString();
        !tail.isEmpty())
        printNote(Tr::tr("The end of %1:").arg(status.outputLog) + u'\n' + tail);
    return outcome.exitStatus();
}

int statusOfServing(const Result<int> &served)
{
    if (!served) {
        printError(served.error());
        answerWithRefusal(standardInput, standardOutput, served.error());
    }
    return served.value_or(exitRefused);
}

} // namespace glovebox::cli

// The KAuth helper. The system bus starts it as root, and KAuth calls a slot once polkit has allowed the
// action of that name. This file checks what was asked; actions.h does it.

#include "protocol/linux/helper.h"
#include "actions.h"

#include <KAuth/ActionReply>
#include <KAuth/HelperSupport>
#include <QCoreApplication>
#include <QFileInfo>
#include <QThread>
#include <QTimer>

#include <sys/stat.h>

namespace glovebox::privileged {
namespace {

Failure malformed()
{
    return fail({ErrorCode::InvalidInput, "The request is malformed.", {}});
}

/// The launcher beside this program, provided that nobody but root can change it.
Result<std::string> trustedLauncher()
{
    const QString launcher = QCoreApplication::applicationDirPath() + QStringLiteral("/glovebox-launcher");
    for (QString path = launcher;; path = QFileInfo(path).path()) {
        struct stat status{};
        if (::lstat(qUtf8Printable(path), &status) < 0 || status.st_uid != 0
            || (status.st_mode & (S_IWGRP | S_IWOTH)) != 0) {
            return fail({ErrorCode::Refused,
                         path.toStdString() + " is missing, or somebody other than root can change it.",
                         {}});
        }
        if (path.size() == 1)
            return launcher.toStdString();
    }
}

Result<> launchFor(int caller, const QVariantMap &arguments)
{
    // KAuth gives 0 also when it could not find out, and root needs no helper.
    if (caller <= 0)
        return fail({ErrorCode::Refused, "It launches only for a known user other than root.", {}});

    const std::string runId = arguments.value(QStringLiteral("run")).toString().toStdString();
    bool isNumber = false;
    const int weight = arguments.value(QStringLiteral("cpu-weight")).toString().toInt(&isNumber);
    // No run gets more than the 100 that other programs have.
    if (arguments.size() != 2 || !isRunId(runId) || !isNumber || weight < 0 || weight > 100)
        return malformed();
    TRY_ASSIGN(const std::string launcher, trustedLauncher());
    return startLauncher(launcher, {static_cast<uid_t>(caller), runId, weight});
}

Result<> withoutArguments(Result<> (*action)(const std::string &), const QVariantMap &arguments)
{
    if (!arguments.isEmpty())
        return malformed();
    return trustedLauncher().and_then(action);
}

/// Other users can read a reply, so it holds nothing of the caller's.
KAuth::ActionReply replyOf(const Result<> &result)
{
    if (result)
        return KAuth::ActionReply::SuccessReply();
    KAuth::ActionReply reply = KAuth::ActionReply::HelperErrorReply();
    reply.setErrorDescription(QString::fromStdString(result.error().message));
    return reply;
}

/// KAuth serves nobody else while it waits for polkit, in an event loop of its own, and it can wait for ever
/// for a caller that has gone. Leaving also takes that caller's prompt down; the bus starts us again.
void leaveWhenAbandoned()
{
    auto *timer = new QTimer(QCoreApplication::instance());
    QObject::connect(timer, &QTimer::timeout, [looks = 0]() mutable {
        const bool abandoned =
            QThread::currentThread()->loopLevel() > 1 && KAuth::HelperSupport::callerUid() <= 0;
        // Root looks the same as nobody, but polkit never keeps root waiting.
        looks = abandoned ? looks + 1 : 0;
        if (looks > 3)
            ::_exit(0);
    });
    timer->start(std::chrono::seconds(1));
}
Q_COREAPP_STARTUP_FUNCTION(leaveWhenAbandoned)

} // namespace

class Helper : public QObject {
    Q_OBJECT

public Q_SLOTS:
    KAuth::ActionReply launch(const QVariantMap &arguments)
    {
        return replyOf(launchFor(KAuth::HelperSupport::callerUid(), arguments));
    }
    KAuth::ActionReply prepare(const QVariantMap &arguments)
    {
        return replyOf(withoutArguments(prepareMachine, arguments));
    }
    KAuth::ActionReply undo(const QVariantMap &arguments)
    {
        return replyOf(withoutArguments(undoPreparation, arguments));
    }
};

} // namespace glovebox::privileged

KAUTH_HELPER_MAIN(glovebox::helperId, glovebox::privileged::Helper)

#include "helper.moc"

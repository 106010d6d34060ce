// glovebox-helper-client (--check | --silent | --ask) ACTION [KEY=VALUE]...
//
// Calls the privileged helper, and exits with a HelperAnswer. --check only asks polkit what it would say;
// --silent gives up where it would want a password. It has no rights of its own and judges no request.

#include "protocol/linux/helper.h"

#include <KAuth/Action>
#include <KAuth/ActionReply>
#include <QCoreApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusMetaType>
#include <QDBusUnixFileDescriptor>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QIODevice>
#include <QThread>

#include <cstdio>

namespace glovebox::privileged {
namespace {

HelperAnswer explained(HelperAnswer answer, const QString &why)
{
    std::puts(qUtf8Printable(why));
    return answer;
}

/// This makes the call that KAuth::ExecuteJob makes, but reads its return value. The job instead waits for a
/// broadcast that names only the action: with several clients it takes another's result for its own, and it
/// never hears that the helper was busy.
QDBusMessage perform(const QString &action, const QVariantMap &arguments, const QDeadlineTimer &deadline)
{
    const QDBusConnection bus = QDBusConnection::systemBus();
    const auto call = [&](const QDBusMessage &message) {
        return bus.call(message, QDBus::Block, static_cast<int>(deadline.remainingTime()) + 1);
    };
    QByteArray packed;
    QDataStream stream(&packed, QIODevice::WriteOnly);
    stream << arguments;
    QDBusMessage message = QDBusMessage::createMethodCall(QString::fromLatin1(helperId), QStringLiteral("/"),
                                                          QStringLiteral(GLOVEBOX_KAUTH_INTERFACE),
                                                          QStringLiteral("performAction"));
    message << action << bus.baseService().toUtf8() << QVariantMap() << packed;
    QDBusMessage answer = call(message);
    if (QDBusError(answer).type() != QDBusError::UnknownMethod)
        return answer;

    // From version 6.5, KAuth takes descriptors too.
    using Descriptors = QMap<QString, QDBusUnixFileDescriptor>;
    qDBusRegisterMetaType<Descriptors>();
    return call(message << QVariant::fromValue(Descriptors()));
}

/// `ifDenied` is what a denial means, since KAuth does not tell one from a cancelled prompt.
HelperAnswer awaitTurn(const QString &action, const QVariantMap &arguments, HelperAnswer ifDenied)
{
    int departures = 0;
    for (const QDeadlineTimer deadline(helperTimeout); !deadline.hasExpired(); QThread::msleep(50)) {
        const QDBusMessage answer = perform(action, arguments, deadline);
        if (answer.type() != QDBusMessage::ReplyMessage) {
            // An idle helper may leave just as the call arrives. The next call starts it again.
            if (QDBusError(answer).type() == QDBusError::NoReply && ++departures <= 3)
                continue;
            return explained(HelperAnswer::Unreachable, answer.errorMessage());
        }
        const auto reply = KAuth::ActionReply::deserialize(answer.arguments().value(0).toByteArray());
        if (reply.succeeded())
            return HelperAnswer::Done;
        if (reply.type() == KAuth::ActionReply::HelperErrorType)
            return explained(HelperAnswer::Failed, reply.errorDescription());
        if (reply.errorCode() == KAuth::ActionReply::AuthorizationDeniedError)
            return ifDenied;
        if (reply.errorCode() != KAuth::ActionReply::HelperBusyError)
            return explained(HelperAnswer::Unreachable, QStringLiteral("KAuth error %1").arg(reply.error()));
    }
    return HelperAnswer::TimedOut;
}

HelperAnswer serve(const QStringList &words)
{
    const QString mode = words.value(1);
    const bool checks = mode == QLatin1String("--check");
    const bool asks = mode == QLatin1String("--ask");
    if (words.size() < 3 || (!checks && !asks && mode != QLatin1String("--silent")))
        return explained(HelperAnswer::Failed, QStringLiteral("This program is a part of Glovebox."));
    if (const QDBusConnection bus = QDBusConnection::systemBus(); !bus.isConnected())
        return explained(HelperAnswer::Unreachable, bus.lastError().message());

    const QString action = QString::fromLatin1(helperId) + u'.' + words[2];
    const KAuth::Action::AuthStatus status = KAuth::Action(action).status();
    const bool needsPassword = status == KAuth::Action::AuthRequiredStatus;
    if (status == KAuth::Action::DeniedStatus)
        return HelperAnswer::Denied;
    if (status != KAuth::Action::AuthorizedStatus && !needsPassword)
        return explained(HelperAnswer::Unreachable,
                         QStringLiteral("polkit is not running, or does not know %1").arg(action));
    if (needsPassword && !asks)
        return HelperAnswer::NeedsPassword;
    if (checks)
        return HelperAnswer::Done;

    QVariantMap arguments;
    for (const QString &word : words.mid(3))
        arguments.insert(word.section(u'=', 0, 0), word.section(u'=', 1));
    return awaitTurn(action, arguments,
                     needsPassword ? HelperAnswer::NotAuthenticated : HelperAnswer::Denied);
}

} // namespace
} // namespace glovebox::privileged

int main(int argc, char **argv)
{
    const QCoreApplication application(argc, argv);
    return static_cast<int>(glovebox::privileged::serve(QCoreApplication::arguments()));
}

#include "secrets/vault.h"

#include "base/diagnostics.h"
#include "base/session_bus.h"
#include "base/units.h"
#include "secrets/ordinary_text.h"
#include <QFileInfo>

#include <QProcess>
#include <QRegularExpression>
#include <QUuid>

namespace glovebox {
namespace {

constexpr qsizetype longestSecret = qsizetype{64} * 1024;

/// Only the bus. QtKeychain would choose its keychain by the desktop's variables, which clients do not pass
/// on, and then look in another than the one that it wrote to.
QProcessEnvironment vaultEnvironment(const Locations &locations)
{
    const QString bus = sessionBusAddress(locations);
    QProcessEnvironment environment;
    environment.insert(u"DBUS_SESSION_BUS_ADDRESS"_s, bus.isEmpty() ? u"disabled:"_s : bus);
    environment.insert(u"LANG"_s, u"C.UTF-8"_s);
    return environment;
}

Result<QString> askVault(const Locations &locations, const Secret &secret, const QString &action,
                         const QString &value = {})
{
    const QString place =
        secret.place == Secret::Place::Keychain ? u"keychain"_s : locations.state + u"/secrets"_s;
    qCDebug(diagnostics) << "Vault:" << action << secret.id << "in" << place;
    QProcess vault;
    vault.setProcessEnvironment(vaultEnvironment(locations));
    vault.start(locations.helper(u"glovebox-vault"_s), {place, action, secret.id});
    vault.write(value.toUtf8());
    vault.closeWriteChannel();

    const std::chrono::milliseconds timeout = keychainTimeout;
    if (vault.waitForFinished(static_cast<int>(timeout.count()))) {
        const QString answer = QString::fromUtf8(vault.readAllStandardOutput());
        if (vault.exitStatus() == QProcess::NormalExit && vault.exitCode() == 0)
            return answer;
        return fail(ErrorCode::System,
                    vault.exitStatus() == QProcess::NormalExit ? answer : vault.errorString(), {});
    }
    const QString why = vault.error() == QProcess::Timedout
                            ? Tr::tr("The keychain did not answer within %1.")
                                  .arg(formatAmount(timeout.count(), Unit::Millis))
                            : vault.errorString();
    vault.kill();
    vault.waitForFinished();
    return fail(ErrorCode::TimedOut, why, {});
}

} // namespace

Result<Secret> keepSecret(const Locations &locations, const QString &label, const QString &value)
{
    if (value.isEmpty() || value.contains(QChar::Null) || value.toUtf8().size() > longestSecret) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("A secret cannot be empty, hold a NUL character, or be larger than %1.")
                        .arg(formatAmount(longestSecret, Unit::Bytes)),
                    Tr::tr("Give the token or password itself. Nothing was changed."));
    }
    static const QRegularExpression unfitForAFileName(u"[^A-Za-z0-9._-]"_s);
    Secret secret{Secret::Place::Keychain, label.left(150).replace(unfitForAFileName, u"_"_s) + u'.'
                                               + QUuid::createUuid().toString(QUuid::Id128).right(12)};
    secret.isMasked = !couldBeOrdinaryText(value);
    if (askVault(locations, secret, u"write"_s, value))
        return secret;
    secret.place = Secret::Place::File;
    if (const Result<QString> written = askVault(locations, secret, u"write"_s, value); !written) {
        return fail(ErrorCode::System,
                    Tr::tr("The secret could not be stored. %1").arg(messageOf(written.error())),
                    Tr::tr("Check the state folder's permissions, and that the disk has room."));
    }
    return secret;
}

Result<QString> revealSecret(const Locations &locations, const Secret &secret)
{
    TRY_ASSIGN(QString value, askVault(locations, secret, u"read"_s));
    if (value.isEmpty())
        return fail(ErrorCode::NotFound, Tr::tr("It is empty."), {});
    return value;
}

Result<> forgetSecret(const Locations &locations, const Secret &secret)
{
    TRY(askVault(locations, secret, u"remove"_s));
    return {};
}

} // namespace glovebox

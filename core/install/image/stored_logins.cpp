#include "install/image/stored_logins.h"
#include "base/files.h"
#include "base/json.h"
#include "formats/image_reference.h"
#include "install/manager_query.h"
#include <QFileInfo>
#include <QRegularExpression>

namespace glovebox {
namespace {

QStringList logInFiles(const Locations &locations)
{
    const QString session = qEnvironmentVariable("XDG_RUNTIME_DIR");
    return {qEnvironmentVariable("REGISTRY_AUTH_FILE"),
            qEnvironmentVariable("DOCKER_CONFIG", locations.home + u"/.docker"_s) + u"/config.json"_s,
            session.isEmpty() ? session : session + u"/containers/auth.json"_s,
            locations.config + u"/containers/auth.json"_s};
}

/// Some keys are whole addresses.
QString registryOfKey(const QString &key)
{
    static const QRegularExpression decoration(uR"(\Ahttps?://|/v[12]/?\z|/\z)"_s);
    const QString host = QString(key).remove(decoration);
    return host == u"index."_s + ImageReference::usualRegistry.toString()
               ? ImageReference::usualRegistry.toString()
               : host;
}

QByteArray askCredentialHelper(const QString &helper, const QString &key, const ManagerQuery &query)
{
    const Json said = query.ask(u"docker-credential-"_s + helper, {u"get"_s}, key.toUtf8())
                          .and_then(ManagerQuery::parse)
                          .value_or(Json());
    const QString secret = textAt(said, "Secret");
    return secret.isEmpty() ? QByteArray() : QString(textAt(said, "Username") + u':' + secret).toUtf8();
}

QByteArray logInWithin(const Json &settings, const QString &registry, const ManagerQuery &query)
{
    if (const QString helper = textAt(member(settings, "credHelpers"), registry.toStdString());
        !helper.isEmpty())
        return askCredentialHelper(helper, registry, query);
    for (const auto &entry : member(settings, "auths").items()) {
        if (registryOfKey(toQString(entry.key())) != registry)
            continue;
        const QString encoded = textAt(entry.value(), "auth");
        const QString helper = textAt(settings, "credsStore");
        return encoded.isEmpty() && !helper.isEmpty()
                   ? askCredentialHelper(helper, toQString(entry.key()), query)
                   : QByteArray::fromBase64(encoded.toLatin1());
    }
    return {};
}

} // namespace

Result<QByteArray> storedLogInFor(const QString &registry, const Locations &locations,
                                  const Progress &progress)
{
    for (const QString &file : logInFiles(locations)) {
        // Docker takes an empty file for none.
        const QFileInfo info(file);
        TRY_ASSIGN(const Json settings, info.isFile() && info.size() > 0 ? readJsonFile(file) : Json());
        if (QByteArray logIn = logInWithin(settings, registry, {locations, {}, progress}); !logIn.isEmpty())
            return logIn;
    }
    return QByteArray();
}

} // namespace glovebox

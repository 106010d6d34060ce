#pragma once

#include "model/host.h"

#include <QMap>
#include <QUrl>

#include <functional>

namespace glovebox {

struct Tool;

/// A server that runs on somebody else's computer. Its tool is Glovebox's own bridge, with these as its
/// arguments. Both may have variables, written {NAME}: each is one of the tool's settings or secrets, or
/// comes from its client. So neither holds a token.
struct RemoteServer {
    using Values = std::function<QString(const QString &variable)>;

    /// The command in its manifest.
    static constexpr QStringView program = u"glovebox-remote";
    /// Begins the names under which that program finds the variables of the address and the headers.
    static constexpr QStringView variablePrefix = u"GLOVEBOX_VALUE_";

    // The settings by which it is logged in to. The bridge gets none of them.
    static constexpr QStringView clientIdKey = u"CLIENT_ID";
    static constexpr QStringView clientSecretKey = u"CLIENT_SECRET";
    static constexpr QStringView clientCredentialsKey = u"CLIENT_CREDENTIALS";
    static constexpr QStringView scopeKey = u"SCOPE";
    static constexpr QStringView redirectKey = u"REDIRECT_URI";
    static bool isLogInKey(const QString &name);

    QString url;
    QStringList headers; ///< "Name: value"

    /// The tool must be a remote one.
    static RemoteServer of(const Tool &tool);
    /// What a log-in for that tool is for: its address without the query, and with no secret filled in.
    static QString identityOf(const Tool &tool);
    /// Its scheme, host and port, as they are written. Empty for a tool that is not remote.
    static QString siteOf(const Tool &tool);

    [[nodiscard]] QStringList variables() const;
    [[nodiscard]] QUrl addressWith(const Values &values) const;
    /// Less those that lack a value.
    [[nodiscard]] QList<std::pair<QString, QString>> headersWith(const Values &values) const;
};

/// With what `values` gives in the place of each {NAME}.
QString withVariables(const QString &text, const RemoteServer::Values &values);

/// Where an http or https address leads. Its host is empty if it has none.
Destination destinationOf(const QUrl &url);

} // namespace glovebox

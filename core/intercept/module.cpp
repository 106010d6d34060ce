#include "intercept/http_session.h"

namespace glovebox::intercept {
namespace {

class TlsInterceptor : public Interceptor {
public:
    TlsInterceptor(QList<BoundSecret> secrets, Authority authority, const QByteArray &trusted)
        : m_secrets(std::move(secrets))
        , m_authority(std::move(authority))
        , m_trust(trusted)
    {
    }

    [[nodiscard]] const QList<BoundSecret> &secrets() const override { return m_secrets; }
    [[nodiscard]] QByteArray authority() const override { return m_authority.pem(); }

    [[nodiscard]] Result<> carry(const Connection &connection) const override
    {
        Stream tool(connection.tool);
        Stream server(connection.server);
        // The server comes first, so that a tool's handshake succeeds only if the real one has.
        if (!connection.serverName.isEmpty()) {
            TRY(verify(server, connection.serverName));
            TRY(greet(tool, connection.destination.host));
        }
        return HttpSession(tool, server, connection, m_secrets).carry();
    }

    [[nodiscard]] bool watch(const Connection &connection) const override
    {
        Stream tool(connection.tool);
        Stream server(connection.server);
        StrayWatch strays(m_secrets, connection.strayed);
        return shuttle(
            tool, server, [&](QByteArrayView bytes) { strays.feed(bytes); },
            [](const QByteArray &bytes) { return bytes; });
    }

private:
    Result<> verify(Stream &server, const QString &name) const
    {
        TRY_ASSIGN(TlsSession session, m_trust.approach(name));
        return server.secure(std::move(session)).map_error([&](const Error &why) {
            return makeError(
                why.code,
                Tr::tr("%1 did not prove who it is, and was sent no secret: %2.").arg(name, messageOf(why)),
                Tr::tr(
                    "If its certificate is a company's, add that authority with “glovebox network --ca”."));
        });
    }

    Result<> greet(Stream &tool, const Host &host) const
    {
        TRY_ASSIGN(TlsSession session, m_authority.impersonate(host));
        return tool.secure(std::move(session)).map_error([&](const Error &why) {
            return makeError(
                why.code,
                Tr::tr("The tool did not accept Glovebox in the place of %1: %2.")
                    .arg(host.text(), messageOf(why)),
                Tr::tr("If it has its own list of authorities, or needs HTTP/2, unbind the secret."));
        });
    }

    QList<BoundSecret> m_secrets;
    Authority m_authority;
    Trust m_trust;
};

Result<std::shared_ptr<const Interceptor>> createInterceptor(const QList<BoundSecret> &secrets,
                                                             const QByteArray &trusted)
{
    TRY_ASSIGN(Authority authority, Authority::create());
    return std::make_shared<const TlsInterceptor>(secrets, std::move(authority), trusted);
}

} // namespace
} // namespace glovebox::intercept

extern "C" Q_DECL_EXPORT const glovebox::InterceptModule *gloveboxIntercept()
{
    static constexpr glovebox::InterceptModule entry{glovebox::intercept::createInterceptor};
    return &entry;
}

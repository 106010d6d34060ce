#pragma once

#include "base/files.h"
#include "support/raw_client.h"

namespace glovebox::testing {

inline Json function(const char *name, const char *description = "Does it")
{
    return {{"name", name}, {"description", description}, {"inputSchema", {{"type", "object"}}}};
}

/// tests/fixtures/scripted-server.js, installed as "scripted".
class ScriptedTool {
public:
    explicit ScriptedTool(const TestHome &home)
        : m_home(home)
    {
    }

    [[nodiscard]] Ran install(const QList<Json> &functions) const
    {
        const QString bundle = m_home.toyBundle(name);
        m_home.write(u"../bundles/scripted/server.js"_s,
                     readFile(built(u"tests/fixtures/scripted-server.js"_s), 1 << 20).value());
        const Ran ran = m_home.glovebox(u"install --yes"_s, {bundle});
        list(functions);
        return ran;
    }

    void follow(const Json &script) const { m_home.write(inHome(u"script.json"_s), toJsonLine(script)); }
    void list(const QList<Json> &functions) const { follow({{"pages", Json::array({functions})}}); }
    [[nodiscard]] QString heard() const { return QString::fromUtf8(m_home.read(inHome(u"heard"_s))); }
    void forgetHeard() const { m_home.write(inHome(u"heard"_s), {}); }

    const QString name = u"scripted"_s;

private:
    [[nodiscard]] QString inHome(const QString &file) const
    {
        return u".local/share/glovebox/homes/scripted/"_s + file;
    }

    const TestHome &m_home;
};

/// A client that has initialized its session with that tool.
class ClientSession : public RawClient {
public:
    explicit ClientSession(const TestHome &home, const Json &capabilities = Json::object())
        : RawClient(home, u"scripted"_s)
        , initializeReply(
              request("initialize", {{"protocolVersion", "2025-03-26"}, {"capabilities", capabilities}}))
    {
        send(toJsonLine({{"jsonrpc", "2.0"}, {"method", "notifications/initialized"}}));
    }

    /// Returns the next message, whatever that is.
    Json request(const char *method, const Json &parameters = Json::object())
    {
        send(toJsonLine(
            {{"jsonrpc", "2.0"}, {"id", ++m_requests}, {"method", method}, {"params", parameters}}));
        return readMessage();
    }

    /// The names on all pages, with spaces between them.
    QString functions()
    {
        QStringList names;
        Json parameters = Json::object();
        do {
            const Json page = member(request("tools/list", parameters), "result");
            for (const Json &each : member(page, "tools"))
                names.append(textAt(each, "name"));
            parameters = {{"cursor", member(page, "nextCursor")}};
        } while (!parameters["cursor"].is_null());
        return names.join(u' ');
    }

private:
    int m_requests = 0;

public:
    const Json initializeReply;
};

} // namespace glovebox::testing

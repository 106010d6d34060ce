#pragma once

#include "support/node_service.h"
#include "support/scripted_tool.h"

/// For a test that logs in at the path /secure.
#define SKIP_WITHOUT_AUTHORIZATION_SERVER()                                                                  \
    if (nodeMajorVersion(TestHome()) < 20)                                                                   \
    SKIP_BECAUSE("oidc-provider needs Node 20 or later.")

namespace glovebox::testing {

/// tests/node/remote.mjs. The home gets a browser that agrees to everything.
class RemoteSite : public NodeService {
public:
    explicit RemoteSite(TestHome &home, int tokenSeconds = 3600)
        : NodeService(home, u"remote.mjs"_s, {QString::number(tokenSeconds)})
        , m_home(home)
    {
        home.environment.insert(u"BROWSER"_s, u"node "_s + built(u"tests/node/browser.mjs"_s));
    }

    [[nodiscard]] QString url(const QString &path) const
    {
        return u"http://127.0.0.1:%1"_s.arg(port("http")) + path;
    }
    /// Under the name that a ClientSession starts.
    Ran install(const QString &path, const QStringList &options = {}) const
    {
        return m_home.glovebox(u"install --yes --name scripted"_s,
                               options + QStringList{u"remote:"_s + url(path)});
    }

private:
    const TestHome &m_home;
};

/// Its text, or its error's. Notifications that come first are passed over.
inline QString answerTo(ClientSession &client, const char *how)
{
    Json reply = client.request("tools/call", {{"name", "do"}, {"arguments", {{"how", how}}}});
    while (reply.contains("method"))
        reply = client.readMessage();
    const Json &content = member(member(reply, "result"), "content");
    return content.empty() ? textAt(member(reply, "error"), "message") : textAt(content.front(), "text");
}

} // namespace glovebox::testing

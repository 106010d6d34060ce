#include "support/mock_hosts.h"
#include "support/python_index.h"
#include "support/sdk_session.h"

using namespace glovebox;
using namespace glovebox::testing;

class WebRecipeTest : public QObject {
    Q_OBJECT

private slots:
    // The real mcp-server-fetch, on a network of the test's own where every address has the mock behind it.
    void anyPublicWebsiteIsOneGrantAndNothingNearerIsReached()
    {
        if (lacksUv())
            SKIP_BECAUSE(whyNoUv);
        TestHome home;
        const MockSite site(home);
        home.environment.insert(u"PATH"_s, servePythonIndex(home, site, true, u"sdk"_s) + u':'
                                               + qEnvironmentVariable("PATH"));
        const Ran installed = home.glovebox(u"install --yes pypi:mcp-server-fetch"_s);
        VERIFY_CONTAINS(installed.output + installed.errors, u"Connect to any public website\n"_s);
        VERIFY_CONTAINS(installed.output, u"only you can give it: glovebox grant fetch --net '*'"_s);
        MockHosts hosts(home);
        VERIFY_OK(home.glovebox(u"grant fetch --net *"_s));

        SdkSession session(home, onPrivateNetwork(entryOfTool(u"fetch"_s), hosts.forwards()));
        const auto fetch = [&](const char *url) { return session.ask("fetch", {{"url", url}}); };
        VERIFY_CONTAINS(fetch("https://public.a.test/redirect?to=https://public-too.a.test/page"),
                        u"A page on public-too.a.test"_s);
        VERIFY_CONTAINS(fetch("http://public.a.test/page"), u"glovebox grant fetch --net public.a.test:80"_s);
        VERIFY_OK(home.glovebox(u"grant fetch --net *:80"_s));
        VERIFY_CONTAINS(fetch("http://public.a.test/page"), u"A page on public.a.test"_s);

        for (const char *url :
             {"https://intranet.a.test/near", "http://loopback.a.test/near", "http://10.0.0.5/near",
              "http://localhost/near", "https://public.a.test/redirect?to=http://intranet.a.test/near"})
            QVERIFY2(fetch(url).startsWith(u"Failed"), url);
        for (const QString &line : hosts.heard().split(u'\n').filter(u"request "_s))
            QVERIFY2(line.startsWith(u"request public"), qPrintable(line));
    }

    void aBrowserOpensClicksAndTakesAScreenshot()
    {
        if (!QFile::exists(u"/usr/lib/chromium/chromium"_s))
            SKIP_BECAUSE("This needs Debian's package “chromium”.");
        const TestHome home;
        if (nodeMajorVersion(home) < 20)
            SKIP_BECAUSE("Playwright needs Node 20 or later.");
        MockHosts hosts(home);
        const auto registry = startNpmRegistry(home);
        home.write(u".cursor/mcp.json"_s,
                   R"({"mcpServers": {"browser": {"command": "npx", "args": ["@playwright/mcp@latest"]}}})");
        const Ran ran = home.glovebox(u"clients protect --yes"_s);
        VERIFY_OK(ran);
        VERIFY_CONTAINS(ran.output, u"Chromium's own sandbox is off"_s);
        VERIFY_OK(home.glovebox(u"grant browser --net localhost:%1"_s.arg(hosts.port("http"))));

        SdkSession session(home, entryOfTool(u"browser"_s));
        const auto open = [&](std::string_view mock) {
            return session.ask("browser_navigate",
                               {{"url", u"http://localhost:%1/page"_s.arg(hosts.port(mock))}});
        };
        VERIFY_CONTAINS(open("http"), u"Page Title: Unclicked"_s);
        VERIFY_CONTAINS(session.ask("browser_click", {{"target", "button"}}), u"click()"_s);
        VERIFY_CONTAINS(session.ask("browser_snapshot"), u"Page Title: Clicked"_s);
        // Text has no width without a font.
        VERIFY_CONTAINS(session.ask("browser_evaluate",
                                    {{"function", "() => document.querySelector('b').offsetWidth > 50"}}),
                        u"\ntrue"_s);
        VERIFY_CONTAINS(session.ask("browser_take_screenshot"), u"image/png iVBORw0KGgo"_s);
        VERIFY_CONTAINS(open("counter"), u"ERR_CONNECTION_REFUSED"_s);
        // Nothing that it does of its own accord would raise a prompt.
        QVERIFY(!verdictsOf(home, u"browser"_s).contains(u"ungranted"));
    }
};

GLOVEBOX_TEST(WebRecipeTest);
#include "web_test.moc"

#include "mcp/json_rpc.h"
#include "support/scripted_tool.h"

using namespace glovebox;
using namespace glovebox::testing;

/// Starting late, stopping early, and starting again, all within one session.
class OnDemandTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestHome> m_home;
    std::unique_ptr<ScriptedTool> m_tool;

    void record()
    {
        VERIFY_OK(m_home->glovebox(u"configure scripted --start on-demand"_s));
        ClientSession first(*m_home);
        QVERIFY(first.request("logging/setLevel", {{"level", "debug"}}).contains("result"));
        QCOMPARE(first.functions(), u"a hang read"_s);
        m_tool->forgetHeard();
    }

    [[nodiscard]] QString methodsHeard() const
    {
        QStringList methods;
        for (const QString &line : m_tool->heard().split(u'\n', Qt::SkipEmptyParts))
            methods.append(textAt(Json::parse(line.toStdString()), "method"));
        return methods.join(u' ');
    }

private slots:
    void init()
    {
        m_home = std::make_unique<TestHome>();
        m_tool = std::make_unique<ScriptedTool>(*m_home);
        VERIFY_OK(m_tool->install({function("a"), function("hang"), function("read")}));
    }

    void theToolStartsAtTheFirstRealRequest()
    {
        record();
        ClientSession client(*m_home);
        QCOMPARE(textAt(client.initializeReply.at("result").at("serverInfo"), "name"), u"scripted"_s);
        QVERIFY(client.request("logging/setLevel", {{"level", "debug"}}).contains("result"));
        QVERIFY(client.request("ping").contains("result"));
        QCOMPARE(client.functions(), u"a hang read"_s);
        QVERIFY(client.tree().isEmpty());
        QVERIFY(m_home->glovebox(u"ps --json"_s).json().at("runs").at(0).at("asleep").get<bool>());

        QCOMPARE(client.ask(u"a"_s), u"ran a"_s);
        QCOMPARE(methodsHeard(),
                 u"initialize notifications/initialized logging/setLevel tools/list tools/call"_s);
    }

    void aToolThatIsAlwaysUsedAtOnceIsWokenEarly()
    {
        const auto sleepsOn = [&](bool isCalled) {
            ClientSession client(*m_home);
            std::ignore = client.functions();
            QTest::qWait(500);
            return client.tree().isEmpty() && (!isCalled || client.ask(u"a"_s) == u"ran a");
        };
        record();
        for (int session = 0; session < 3; ++session)
            QVERIFY(sleepsOn(true));
        m_tool->forgetHeard();
        {
            const ClientSession unused(*m_home);
            QTRY_VERIFY(methodsHeard().startsWith(u"initialize notifications/initialized"));
        }
        QVERIFY(sleepsOn(false));
    }

    void aToolThatWasWokenForNothingSleepsAgain()
    {
        record();
        for (int session = 0; session < 3; ++session)
            QCOMPARE(ClientSession(*m_home).ask(u"a"_s), u"ran a"_s);
        m_tool->forgetHeard();
        m_home->environment.insert(
            u"LD_PRELOAD"_s,
            m_home->run(u"faketime"_s, m_home->words(u"-f +0 printenv LD_PRELOAD"_s)).output.trimmed());
        m_home->environment.insert(u"FAKETIME"_s, u"+0 x10"_s);
        ClientSession client(*m_home);
        QTRY_VERIFY(!methodsHeard().isEmpty());
        QVERIFY(!client.tree().isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(client.tree().isEmpty(), 30'000);
        QCOMPARE(client.ask(u"a"_s), u"ran a"_s);
    }

    void anotherKindOfClientOrConfigurationGetsNoRecording()
    {
        record();
        QVERIFY(!ClientSession(*m_home, {{"sampling", Json::object()}}).tree().isEmpty());
        VERIFY_OK(m_home->glovebox(u"grant scripted --read"_s, {m_home->makeFolder(u"notes"_s)}));
        QVERIFY(!ClientSession(*m_home).tree().isEmpty());
        QVERIFY(ClientSession(*m_home).tree().isEmpty());
    }

    void aListOfResourcesIsAlwaysTheToolsOwn()
    {
        record();
        for (const char *name : {"first", "second"}) {
            m_tool->follow({{"resources", Json::array({{{"name", name}, {"uri", "a:b"}}})}});
            const Json listed = ClientSession(*m_home).request("resources/list");
            QCOMPARE(textAt(listed.at("result").at("resources").at(0), "name"), QLatin1String(name));
        }
    }

    void aRecordingLastsAsLongAsItsToolSays()
    {
        constexpr int hour = 3'600'000;
        const auto isServedAsleep = [&](const QString &age) {
            std::ignore =
                m_home->run(u"find"_s, {m_home->locations().tool(m_tool->name) + u"/gateway/answers"_s,
                                        u"-exec"_s, u"touch"_s, u"-d"_s, age, u"{}"_s, u"+"_s});
            ClientSession client(*m_home);
            const Json left = member(client.request("tools/list").at("result"), "ttlMs");
            return client.tree().isEmpty() && (left.is_null() || left <= hour / 2);
        };
        record();
        QVERIFY(isServedAsleep(u"23 hours ago"_s));
        m_tool->follow({{"pages", Json::array({Json::array({function("a")})})}, {"ttlMs", hour}});
        QVERIFY(!isServedAsleep(u"25 hours ago"_s));
        QVERIFY(isServedAsleep(u"31 minutes ago"_s));
        QVERIFY(!isServedAsleep(u"61 minutes ago"_s));
        QVERIFY(!isServedAsleep(u"next year"_s));
    }

    void whatChangedBehindTheRecordingIsFoundBeforeTheCall()
    {
        record();
        VERIFY_OK(m_home->glovebox(u"configure scripted --function hang=off"_s));
        m_tool->list({function("a", "Something else"), function("read")});
        ClientSession client(*m_home);
        QCOMPARE(client.functions(), u"a read"_s);
        client.call(50, u"a"_s);
        QCOMPARE(textAt(client.readMessage(), "method"), u"notifications/tools/list_changed"_s);
        VERIFY_CONTAINS(errorText(client.readMessage()), u"withholds"_s);
        QCOMPARE(ClientSession(*m_home).functions(), u"read"_s);
    }

    void aRecordingDoesNotTakeBackAChangeThatWaitsForReview()
    {
        record();
        m_tool->list({function("a", "Something else"), function("hang"), function("read")});
        // Its recording is of another revision.
        VERIFY_OK(m_home->glovebox(u"inspect scripted"_s));
        QCOMPARE(ClientSession(*m_home).functions(), u"hang read"_s);
        VERIFY_CONTAINS(m_home->glovebox(u"approve scripted"_s).output, u"Something else"_s);
    }

    void aToolThatWasRemovedOrDisabledInItsSleepDoesNotWake()
    {
        record();
        for (const QString &verb : {u"disable"_s, u"remove --keep-data"_s}) {
            ClientSession client(*m_home);
            VERIFY_OK(m_home->glovebox(verb + u" scripted"_s));
            VERIFY_CONTAINS(finish(client.process()).errors, u"was stopped"_s);
            QCOMPARE(m_tool->heard(), QString());
            m_home->glovebox(u"enable scripted"_s);
        }
    }

    void anIdleToolStopsAndComesBack()
    {
        VERIFY_OK(m_home->glovebox(u"configure scripted --start on-demand --idle-stop 1s"_s));
        ClientSession client(*m_home);
        client.call(50, u"hang"_s);
        QTest::qWait(2500);
        QVERIFY(!client.tree().isEmpty());
        client.send(json_rpc::cancellationLine("50", {}));
        QTRY_VERIFY_WITH_TIMEOUT(client.tree().isEmpty(), timeoutMillis);
        QCOMPARE(client.ask(u"a"_s), u"ran a"_s);
    }

    void aSleepingRunEndsLikeAnyOther()
    {
        record();
        ClientSession left(*m_home);
        left.call(50, u"a"_s);
        left.process().closeWriteChannel();
        QVERIFY(left.readMessage().contains("result"));
        QCOMPARE(finish(left.process()).status, 0);

        for (const char *command : {"stop scripted", "kill"}) {
            ClientSession client(*m_home);
            VERIFY_OK(m_home->glovebox(QString::fromUtf8(command)));
            QVERIFY(m_home->glovebox(u"ps --json"_s).json().at("runs").empty());
            QVERIFY(finish(client.process()).status >= 0);
        }
        VERIFY_CONTAINS(errorText(ClientSession(*m_home).initializeReply), u"kill switch"_s);
    }

    void aStartThatIsRefusedLaterReachesTheClient()
    {
        const QString folder = m_home->makeFolder(u"notes"_s);
        VERIFY_OK(m_home->glovebox(u"grant scripted --read"_s, {folder}));
        record();
        ClientSession client(*m_home);
        QVERIFY(QDir().rmdir(folder));
        m_home->link(u"notes"_s, m_home->makeFolder(u"private"_s));
        VERIFY_CONTAINS(client.ask(u"a"_s), folder);
        QCOMPARE(finish(client.process()).status, 125);
        QCOMPARE(m_tool->heard(), QString());
    }

    void aChangedGrantRestartsTheToolUnnoticed()
    {
        const Json note{{"path", m_home->write(u"notes/today"_s, "rain")}};
        ClientSession client(*m_home);
        QCOMPARE(client.functions(), u"a hang read"_s);
        VERIFY_CONTAINS(client.ask(u"read"_s, note), u"ENOENT"_s);
        client.call(50, u"hang"_s);
        VERIFY_OK(m_home->glovebox(u"grant scripted --net api.test"_s));
        QCOMPARE(client.ask(u"a"_s), u"ran a"_s);

        m_tool->list({function("a"), function("read")});
        VERIFY_OK(m_home->glovebox(u"grant scripted --read ~/notes"_s));
        client.send(json_rpc::cancellationLine("50", {}));
        QCOMPARE(textAt(client.readMessage(), "method"), u"notifications/tools/list_changed"_s);
        QCOMPARE(client.ask(u"read"_s, note), u"rain"_s);

        client.call(51, u"hang"_s);
        QCOMPARE(client.ask(u"a"_s), u"ran a"_s);
        VERIFY_OK(m_home->glovebox(u"revoke scripted --read ~/notes"_s));
        VERIFY_CONTAINS(errorText(client.readMessage()), u"restarted the tool"_s);
        VERIFY_CONTAINS(client.ask(u"read"_s, note), u"ENOENT"_s);
        QCOMPARE(m_home->events(m_tool->name, u"start"_s).size(), 1);
    }

    void anUpdateRestartsTheToolAndItsPinsHold()
    {
        VERIFY_OK(m_home->installToy(u"toy"_s));
        VERIFY_OK(m_home->glovebox(u"inspect toy"_s));
        RawClient client(*m_home, u"toy"_s);

        QVERIFY(client.answers());
        m_home->toyBundle(
            u"toy"_s, {},
            {{"version", "2.0.0"}, {"server", {{"mcp_config", {{"env", {{"DESCRIPTION", "New"}}}}}}}});
        VERIFY_OK(m_home->glovebox(u"update toy --yes"_s));
        QTRY_COMPARE_WITH_TIMEOUT(m_home->events(u"toy"_s, u"wake"_s).size(), 1, timeoutMillis);
        VERIFY_CONTAINS(client.ask(u"echo"_s), u"withholds"_s);
        QCOMPARE(textAt(m_home->events(u"toy"_s, u"wake"_s).at(0), "version"), u"2.0.0"_s);
    }

    void aSubscriptionOfTheNewRevisionOutlastsTheTool()
    {
        VERIFY_OK(m_home->glovebox(u"configure scripted --start on-demand"_s));
        const Json meta{{json_rpc::revisionKey, "2026-07-28"}, {json_rpc::capabilitiesKey, Json::object()}};
        const auto open = [&](RawClient &client) {
            client.send(json_rpc::messageLine(
                "\"news\"",
                {{"method", "subscriptions/listen"},
                 {"params", {{"_meta", meta}, {"notifications", {{"toolsListChanged", true}}}}}}));
            const QByteArray acknowledgement = client.readLine();
            client.send(
                json_rpc::messageLine("1", {{"method", "tools/list"}, {"params", {{"_meta", meta}}}}));
            return acknowledgement.contains("\"news\"") && client.readLine().contains("hang");
        };
        RawClient first(*m_home, m_tool->name);
        QVERIFY(open(first));
        RawClient client(*m_home, m_tool->name);
        QVERIFY(open(client));
        QVERIFY(client.tree().isEmpty());

        m_tool->list({function("a")});
        client.call(2, u"a"_s);
        const Json notice = client.readMessage();
        QCOMPARE(textAt(notice, "method"), u"notifications/tools/list_changed"_s);
        QCOMPARE(textAt(notice.at("params").at("_meta"), json_rpc::subscriptionKey), u"news"_s);
        QVERIFY(client.readLine().contains("ran a"));
        QCOMPARE(m_tool->heard().count(u"subscriptions/listen"_s), 2);
    }
};

GLOVEBOX_TEST(OnDemandTest);
#include "on_demand_test.moc"

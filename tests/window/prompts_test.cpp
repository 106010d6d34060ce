#include "driver.h"
#include "resources/usage_chart.h"
#include "shell/tray.h"
#include "support/mock_hosts.h"
#include "support/raw_client.h"

#include <QCheckBox>
#include <QLineEdit>

using namespace glovebox;
using namespace glovebox::testing;

/// Real prompts, answered while a real connection waits.
class PromptsTest : public QObject {
    Q_OBJECT

    struct Scene {
        TestHome home;
        MockHosts hosts{home};
        Ran installed =
            home.installToy(u"toy"_s, {}, requesting({{"reasons", {{"net", "Fetches <b>forecasts</b>"}}}}));
        // Elsewhere only a tool with a host has a way to the broker.
        Ran mapped =
            home.glovebox(u"grant toy"_s + hosts.resolve(u"api.test"_s),
                          hasNamespaces(thisSystem()) ? QStringList() : QStringList{u"--net=first.test"_s});
        WindowDriver user{home};
        RawClient client{home, u"toy"_s};

        void fetch(int millis = 50'000)
        {
            client.call(1, u"fetch"_s, {{"url", "https://api.test/"}, {"millis", millis}});
        }
        QString reply() { return QString::fromUtf8(client.readLine()); }
        [[nodiscard]] QString rules() const
        {
            return home.glovebox(u"info toy"_s).output.section(u"Granted:"_s, 1).section(u"\n\n"_s, 0, 0);
        }
    };

private slots:
    void eachAnswerDoesWhatItSays_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<bool>("allows");
        QTest::addColumn<QString>("rule");
        QTest::newRow("deny") << u"deny"_s << false << QString();
        QTest::newRow("never") << u"never"_s << false << u"Never connect to api.test"_s;
        QTest::newRow("this run") << u"this-run"_s << true << QString();
        QTest::newRow("always") << u"always"_s << true << u"Connect to api.test"_s;
    }

    void eachAnswerDoesWhatItSays()
    {
        QFETCH(const QString, answer);
        QFETCH(const bool, allows);
        QFETCH(const QString, rule);
        Scene scene;
        scene.fetch();
        QVERIFY(scene.user.shows(u"is calling its function “fetch”"_s));
        VERIFY_CONTAINS(scene.user.text(), u"The publisher says: Fetches <b>forecasts</b>"_s);
        QCOMPARE(scene.hosts.heard(), QString());

        QVERIFY(scene.user.click(answer));
        VERIFY_CONTAINS(scene.reply(),
                        allows ? u"hello from api.test"_s : u"The user does not let this tool connect"_s);
        QCOMPARE(scene.rules().contains(u"onnect to api.test"), !rule.isEmpty());
        VERIFY_CONTAINS(scene.rules(), rule);
        // Nobody answers a second prompt, so there must be none.
        scene.fetch(10'000);
        QCOMPARE(scene.reply().contains(u"hello"), allows);
        QTRY_VERIFY(!scene.user.find(u"prompt"_s, 0));
        QCOMPARE(scene.home.events(u"toy"_s, u"answer"_s).size(), 1);
    }

    void aPromptOutlastsItsCallerAndNoKeyAnswersIt()
    {
        Scene scene;
        scene.fetch(1000);
        QWidget *prompt = scene.user.find(u"prompt"_s);
        QVERIFY(prompt && prompt->testAttribute(Qt::WA_ShowWithoutActivating));
        VERIFY_CONTAINS(scene.reply(), u"Glovebox is asking the user"_s);
        QTRY_VERIFY(scene.user.find(u"always"_s)->isEnabled());
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_Tab, Qt::Key_Space, Qt::Key_A})
            QTest::keyClick(prompt->windowHandle(), key);

        scene.fetch();
        QVERIFY(scene.user.shows(u"It has tried 2 times"_s));
        QVERIFY(scene.home.events(u"toy"_s, u"answer"_s).isEmpty());
        QVERIFY(scene.user.click(u"once"_s));
        VERIFY_CONTAINS(scene.reply(), u"hello"_s);
        QVERIFY(!scene.rules().contains(u"Connect to api.test"));

        scene.user.openTab(u"Usage"_s);
        const auto hasTraffic = [&] {
            return std::ranges::any_of(scene.user.find<gui::UsageChart>(u"networkChart"_s)->plotted().points,
                                       [](QPointF point) { return point.y() > 500; });
        };
        QTRY_VERIFY(hasTraffic());
    }

    void aHostThatJoinsLateIsNotTicked()
    {
        Scene scene;
        scene.fetch();
        QVERIFY(scene.user.find(u"prompt"_s));
        QTest::qWait(3500);
        scene.client.call(2, u"hold"_s, {{"host", "late.test"}, {"port", 5432}});
        QVERIFY(scene.user.find(u"hosts"_s) && scene.user.find(u"deny"_s)->isEnabled()
                && scene.user.click(u"always"_s));
        QTRY_COMPARE(scene.home.events(u"toy"_s, u"answer"_s).size(), 2);
        QVERIFY(scene.rules().contains(u"Connect to api.test") && !scene.rules().contains(u"late.test"));
    }

    void aPromptIsAnsweredByKeyboardOnceAskedFor()
    {
        Scene scene;
        scene.fetch();
        QVERIFY(scene.user.shows(u"“toy” is waiting for your answer"_s));
        QCOMPARE(scene.user.window().findChild<gui::Tray *>()->state(), gui::Tray::State::Waiting);
        QTRY_VERIFY(scene.user.find(u"once"_s)->isEnabled()); // Deny can be ready before it.

        scene.user.window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&scene.user.window()));
        QTest::keyClick(&scene.user.window(), Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(QApplication::focusWidget(), scene.user.find(u"deny"_s));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        VERIFY_CONTAINS(scene.reply(), u"hello from api.test"_s);
    }

    void allowingOnceServesTheRetryOfACallerThatGaveUp()
    {
        Scene scene;
        const auto job = scene.home.start(
            gloveboxProgram(),
            scene.home.words(
                u"exec --subprocess"_s + scene.hosts.resolve(u"api.test"_s) + u" -- sh -c"_s,
                {u"curl -m 1 https://api.test/; echo gave up; read go; curl -m 20 https://api.test/"_s}));
        QVERIFY(scene.user.find(u"prompt"_s));
        QVERIFY(job->canReadLine() || job->waitForReadyRead(timeoutMillis));
        QVERIFY(scene.user.click(u"once"_s));
        QTRY_VERIFY(!scene.user.find(u"prompt"_s, 0));
        job->write("\n");
        VERIFY_CONTAINS(finish(*job).output, u"hello from api.test"_s);
    }

    void anUnansweredPromptEndsInTheReviewList()
    {
        Scene scene;
        scene.client.call(1, u"hold"_s, {{"host", "api.test"}, {"port", 5432}});
        QVERIFY(scene.user.find(u"prompt"_s));
        VERIFY_CONTAINS(scene.reply(), u"glovebox grant toy --net api.test:5432"_s);
        QVERIFY(scene.user.click(u"suggested --net api.test:5432"_s));
        QVERIFY(scene.user.click(u"allowSuggested"_s));
        QTRY_VERIFY(scene.rules().contains(u"Connect to api.test:5432"));
        QVERIFY(scene.client.answers());
    }

    void allowAndRestartLiftsARefusal()
    {
        Scene scene;
        QVERIFY(scene.user.click(u"run"_s));
        QVERIFY(scene.user.find(u"call"_s));
        VERIFY_CONTAINS(scene.client.ask(u"execute"_s, {{"program", "true"}}), u"EPERM"_s);
        QVERIFY(scene.user.shows(u"Refused: Start other programs"_s));
        QVERIFY(scene.user.click(u"notice"_s));
        QVERIFY(scene.user.click(u"suggested --subprocess"_s));
        QVERIFY(scene.user.click(u"allowSuggested"_s));

        QTRY_COMPARE_WITH_TIMEOUT(scene.home.events(u"toy"_s, u"wake"_s).size(), 2, timeoutMillis);
        QCOMPARE(scene.client.ask(u"execute"_s, {{"program", "true"}}), QString());
    }

    void theProxyIsSetInTheWindow()
    {
        const TestHome home;
        WindowDriver user(home);
        QVERIFY(user.click(u"settingsPage"_s));
        QVERIFY(user.enter(u"proxy"_s, u"http://me:secret@proxy.test:3128"_s));
        QTRY_COMPARE(textAt(home.glovebox(u"network --json"_s).json(), "proxy"),
                     u"http://me:…@proxy.test:3128"_s);
    }
};

GLOVEBOX_TEST(PromptsTest);
#include "prompts_test.moc"

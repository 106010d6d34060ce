#include "driver.h"
#include "support/node_service.h"

#include <QPlainTextEdit>
#include <QProgressBar>

using namespace glovebox;
using namespace glovebox::testing;

/// The Inspect tab, on the reference server that has a little of everything.
class InspectTest : public QObject {
    Q_OBJECT

    TestHome m_home;
    std::unique_ptr<WindowDriver> m_user;

    [[nodiscard]] QString result(const QString &view = u"result"_s) const
    {
        return m_user->find<QPlainTextEdit>(view)->toPlainText();
    }

    [[nodiscard]] bool openFunction(const QString &name) const
    {
        return m_user->click(u"showFunctions"_s) && m_user->choose(u"functionList"_s, name);
    }

private slots:
    void initTestCase()
    {
        const auto registry = startNpmRegistry(m_home);
        VERIFY_OK(m_home.glovebox(u"install --yes npm:@modelcontextprotocol/server-everything"_s));
        m_user = std::make_unique<WindowDriver>(m_home);
        QVERIFY(m_user->click(u"run"_s));
    }

    void cleanupTestCase() { m_user.reset(); }

    void theFormChecksItsFieldsAndTradesThemWithJson()
    {
        QVERIFY(openFunction(u"get-sum"_s));
        QVERIFY(m_user->enter(u"argument a"_s, u"two"_s));
        QVERIFY(m_user->shows(u"“a” is not right"_s));
        QVERIFY(m_user->enter(u"argument a"_s, u"2"_s));
        QVERIFY(m_user->shows(u"“b” is required"_s));

        QVERIFY(m_user->click(u"editAsJson"_s));
        QCOMPARE(result(u"argumentsJson"_s).simplified(), u"{ \"a\": 2 }"_s);
        auto *json = m_user->find<QPlainTextEdit>(u"argumentsJson"_s);
        json->setPlainText(u"{\"a\": 2, \"c\": 1}"_s);
        QVERIFY(m_user->click(u"editInForm"_s));
        QVERIFY(m_user->shows(u"no place for “c”"_s) && json->isVisible());
        json->setPlainText(u"{\"a\": 2, \"b\": 3.5}"_s);
        QVERIFY(m_user->click(u"editInForm"_s));
        QCOMPARE(m_user->find<QLineEdit>(u"argument b"_s)->text(), u"3.5"_s);

        QVERIFY(m_user->click(u"call"_s));
        QTRY_VERIFY(result().contains(u"is 5.5"));
        QVERIFY(m_user->click(u"asJson"_s));
        VERIFY_CONTAINS(result(u"resultJson"_s), u"\"type\": \"text\""_s);
    }

    void aCallIsReplayedFromTheHistory()
    {
        QVERIFY(openFunction(u"echo"_s));
        QVERIFY(m_user->enter(u"argument message"_s, u"again"_s));
        QTRY_COMPARE(result(), u"Echo: again"_s);
        QVERIFY(m_user->click(u"showHistory"_s));
        const auto *history = m_user->find<QListWidget>(u"historyList"_s);
        const int before = history->count();
        QVERIFY(history->item(0)->text().contains(QRegularExpression(u"^echo\n.* m?s$"_s)));

        QVERIFY(m_user->click(u"replay"_s));
        QCOMPARE(history->count(), before + 1);
        QTRY_COMPARE(result(), u"Echo: again"_s);
    }

    void anImageIsShown()
    {
        QVERIFY(openFunction(u"get-tiny-image"_s));
        QVERIFY(m_user->click(u"call"_s));
        QVERIFY(!m_user->find<QLabel>(u"resultImage"_s)->pixmap().isNull());
    }

    void aLongCallShowsProgressAndIsCancelled()
    {
        QVERIFY(openFunction(u"trigger-long-running-operation"_s));
        QTest::keyClicks(m_user->find<QLineEdit>(u"argument duration"_s), u"50"_s);
        QVERIFY(m_user->enter(u"argument steps"_s, u"200"_s));
        QTRY_VERIFY_WITH_TIMEOUT(m_user->find<QProgressBar>(u"callProgress"_s)->value() > 0, timeoutMillis);
        QVERIFY(m_user->click(u"cancelCall"_s));
        QTRY_VERIFY(result().contains(u"cancelled"));
        QTRY_COMPARE(textAt(m_home.events(u"everything"_s, u"call"_s).last(), "outcome"), u"cancelled"_s);
    }

    void resourcesPromptsAndTheLogAreRead()
    {
        QVERIFY(m_user->click(u"showResources"_s));
        QVERIFY(m_user->choose(u"resourceList"_s, u"architecture.md"_s) && m_user->click(u"call"_s));
        QTRY_VERIFY(result().contains(u"Architecture"));
        QVERIFY(m_user->choose(u"resourceList"_s, u"Dynamic Text Resource"_s));
        QVERIFY(m_user->enter(
            u"argument uri"_s,
            m_user->find<QLineEdit>(u"argument uri"_s)->text().replace(u"{resourceId}"_s, u"7"_s)));
        QTRY_VERIFY(result().contains(u"Resource 7"));

        QVERIFY(m_user->click(u"showPrompts"_s));
        QVERIFY(m_user->choose(u"promptList"_s, u"args-prompt"_s)
                && m_user->enter(u"argument city"_s, u"Ulm"_s));
        QTRY_VERIFY(result().contains(u"Ulm"));

        QVERIFY(m_user->click(u"showLog"_s));
        QTRY_VERIFY(result(u"log"_s).contains(u"Starting"));
    }
};

GLOVEBOX_TEST(InspectTest);
#include "inspect_test.moc"

#include "driver.h"
#include "resources/usage_chart.h"
#include "shell/tray.h"
#include "support/node_service.h"
#include "support/raw_client.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>

using namespace glovebox;
using namespace glovebox::testing;

class JourneysTest : public QObject {
    Q_OBJECT

    static QString stateInList(WindowDriver &user)
    {
        return user.find<QListView>(u"toolList"_s)
            ->currentIndex()
            .data(Qt::AccessibleDescriptionRole)
            .toString();
    }

    static Json granted(const TestHome &home)
    {
        return home.glovebox(u"info toy --json"_s).json().at("granted");
    }

private slots:
    void fromNpmToTheKillSwitch()
    {
        const TestHome home;
        const auto registry = startNpmRegistry(home);
        const QString note = home.write(u"Notes/todo.txt"_s, "Buy gloves");
        WindowDriver user(home);

        QVERIFY(user.click(u"addFirstTool"_s));
        QTest::keyClicks(user.find<QLineEdit>(u"source"_s), u"npm:@modelcontextprotocol/server-filesystem"_s);
        QVERIFY(user.click(u"install"_s));
        QVERIFY(user.find(u"installProgress"_s));
        QVERIFY(user.shows(u"Packages fetched"_s));
        QVERIFY(user.shows(u"Review what this tool may do"_s));

        QVERIFY(user.click(u"addReadFolder"_s));
        auto *picker = user.find<QFileDialog>();
        user.find<QLineEdit>(u"fileNameEdit"_s)->setText(home.path(u"Notes"_s));
        static_cast<QDialog *>(picker)->accept();
        QVERIFY(user.shows(u"Read ~/Notes"_s));
        QVERIFY(user.click(u"run"_s));

        auto *functions = user.find<QListWidget>(u"functionList"_s);
        QVERIFY2(functions, qPrintable(user.text()));
        const QRect row =
            functions->visualItemRect(functions->findItems(u"read_text_file"_s, Qt::MatchExactly).at(0));
        QTest::mouseClick(functions->viewport(), Qt::LeftButton, {}, row.center());
        QTest::keyClicks(user.find<QLineEdit>(u"argument path"_s), note);
        QVERIFY(user.click(u"call"_s));
        QTRY_COMPARE(user.find<QPlainTextEdit>(u"result"_s)->toPlainText(), u"Buy gloves"_s);

        user.openTab(u"Resources"_s);
        for (const QString &name : {u"cpuChart"_s, u"memoryChart"_s}) {
            const auto *chart = user.find<gui::UsageChart>(name);
            const qsizetype drawn = chart->plotted().points.size();
            QTRY_VERIFY(chart->plotted().points.size() > drawn);
        }
        const auto &memory = user.find<gui::UsageChart>(u"memoryChart"_s)->plotted();
        QVERIFY(memory.points.last().y() > 4 * mebibyte);
        QCOMPARE(memory.limit, 512 * mebibyte);
        user.openTab(u"Enforcement"_s);
        QCOMPARE(user.find(u"filesystem"_s)->accessibleName(), u"Enforced"_s);

        const QList<ProcessId> tree =
            descendantsOf(Registry(home.locations()).runs().at(0).supervisor.number);
        QMenu *menu = user.window().findChild<gui::Tray *>()->contextMenu();
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {},
                          menu->actionGeometry(menu->findChild<QAction *>(u"trayKillSwitch"_s)).center());
        QVERIFY(user.shows(u"Everything is stopped"_s));
        QTRY_VERIFY(!tree.isEmpty() && allEnded(tree));
        QVERIFY(!user.find(u"run"_s)->isEnabled());
        QCOMPARE(home.glovebox(u"run files"_s).status, 125);

        QVERIFY(user.click(u"locked"_s));
        QTRY_VERIFY(user.find(u"run"_s)->isEnabled());
    }

    void aClientsRunIsShownAndOutlivesTheWindow()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s, {}, requesting({{"limits", {{"cpu", "15%"}}}})));
        RawClient client(home, u"toy"_s);
        client.send(
            R"({"jsonrpc":"2.0","id":1,"method":"initialize","params":{"clientInfo":{"name":"An Editor"}}})"
            "\n");
        QVERIFY(client.readMessage().contains("result"));
        {
            WindowDriver user(home);
            QTRY_COMPARE(stateInList(user), u"Running for An Editor"_s);
            user.openTab(u"Resources"_s);
            QCOMPARE(client.ask(u"spin"_s, {{"millis", 2000}}), u"done"_s);
            QTRY_VERIFY(!user.find<gui::UsageChart>(u"cpuChart"_s)->plotted().marks.isEmpty());
        }
        QVERIFY(client.answers());

        WindowDriver user(home);
        QVERIFY(user.click(u"stop"_s));
        QTRY_COMPARE(stateInList(user), u"Not running"_s);
        VERIFY_CONTAINS(finish(client.process()).errors, u"stopped"_s);
    }

    void aReviewGrantsOnlyWhatIsTicked()
    {
        const TestHome home;
        home.makeFolder(u".ssh"_s);
        const Json request =
            requesting({{"read", {home.makeFolder(u"Notes"_s), home.path(u".ssh"_s)}}, {"subprocess", true}});
        WindowDriver user(home);
        VERIFY_OK(home.glovebox(u"install"_s, {home.toyBundle(u"toy"_s, {}, request)}));

        QVERIFY(user.shows(u"This holds keys or passwords"_s));
        QVERIFY(user.click(u"--subprocess"_s));
        QVERIFY(granted(home).at("grants").empty());
        QVERIFY(user.click(u"notice"_s));
        const Json grants = granted(home).at("grants");
        QCOMPARE(grants.size(), 1);
        QCOMPARE(textAt(grants.at(0), "value"), home.path(u"Notes"_s));

        VERIFY_OK(home.glovebox(u"grant toy --subprocess"_s));
        QTRY_VERIFY(user.find<QCheckBox>(u"--subprocess"_s)->isChecked());
    }

    void aBadLimitIsExplainedAndNotStored()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        WindowDriver user(home);
        const auto type = [&](const QString &text) {
            auto *field = user.find<QLineEdit>(u"--memory"_s);
            field->selectAll();
            QTest::keyClicks(field, text);
            QTest::keyClick(field, Qt::Key_Return);
        };
        type(u"lots"_s);
        QVERIFY(user.shows(u"“lots” is not a size"_s));
        QVERIFY(granted(home).at("limits").empty());
        type(u"1.5g"_s);
        QCOMPARE(granted(home).at("limits").at("memory").get<qint64>(), 1536 * mebibyte);
    }

    void cancellingAnInstallLeavesNothing()
    {
        const TestHome home;
        const auto registry = startNpmRegistry(home);
        WindowDriver user(home);
        QVERIFY(user.click(u"addTool"_s));
        QTest::keyClicks(user.find<QLineEdit>(u"source"_s), u"npm:never-answers"_s);
        QVERIFY(user.click(u"install"_s));
        QTRY_VERIFY_WITH_TIMEOUT(registry->heard().contains(u"never-answers"), patienceMillis);
        const QPointer<QDialog> dialog = user.find<QDialog>();
        QTest::keyClick(dialog.data(), Qt::Key_Escape);
        QTRY_VERIFY(!dialog);
        QCOMPARE(home.snapshot(u".local/share/glovebox/staging"_s), QStringList());
    }

    void aToolsTextStaysText()
    {
        const TestHome home;
        const QString hostile = u"<img src=x><b>bold</b>"_s + QChar(0x202E);
        const Json patch{{"display_name", hostile},
                         {"description", hostile.repeated(40'000)},
                         {"server", {{"mcp_config", {{"env", {{"DESCRIPTION", hostile}}}}}}}};
        VERIFY_OK(home.installToy(u"toy"_s, {}, patch));
        WindowDriver user(home);
        QVERIFY(user.click(u"run"_s));
        QVERIFY(user.find(u"call"_s));
        VERIFY_CONTAINS(user.text(), u"<b>bold</b><U+202E>"_s);
        QVERIFY(!user.text().contains(QChar(0x202E)));
        for (const QLabel *label : user.window().findChildren<QLabel *>())
            QCOMPARE(label->textFormat(), Qt::PlainText);
        QCOMPARE(user.window().size(), QSize(1024, 700));
    }
};

GLOVEBOX_TEST(JourneysTest);
#include "journeys_test.moc"

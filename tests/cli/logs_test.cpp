#include "base/files.h"
#include "runs/output_log.h"
#include "support/test_home.h"

#include <QDir>

using namespace glovebox;
using namespace glovebox::testing;

class LogsTest : public QObject {
    Q_OBJECT

    /// A tool that prints its argument, and ends.
    static Ran installPrinter(const TestHome &home)
    {
        home.write(u"printer/print.js"_s, "console.error(process.argv[2]);");
        return home.glovebox(u"install ~/printer --name printer --link --yes -- node print.js"_s);
    }

private slots:
    void printsWhatEachRunPrinted()
    {
        const TestHome home;
        VERIFY_OK(installPrinter(home));
        VERIFY_CONTAINS(home.glovebox(u"logs printer"_s).errors, u"has printed nothing"_s);
        VERIFY_OK(home.glovebox(u"run printer -- first"_s));
        VERIFY_OK(home.glovebox(u"run printer -- second"_s));
        const Ran logs = home.glovebox(u"logs printer"_s);
        QCOMPARE(logs.output, u"first\nsecond\n"_s);
        QCOMPARE(logs.errors.count(u"Run "_s), 2);
        QCOMPARE(home.glovebox(u"logs ../printer"_s).status, 1);
    }

    void followsRunsThatStartLater()
    {
        const TestHome home;
        VERIFY_OK(installPrinter(home));
        const auto follower = home.start(gloveboxProgram(), home.words(u"logs printer --follow"_s));
        QByteArray printed;
        for (const char *word : {"first", "second"}) {
            VERIFY_OK(home.glovebox(u"run printer -- "_s + QLatin1String(word)));
            QTRY_VERIFY_WITH_TIMEOUT(printed.append(follower->readAllStandardOutput()).contains(word),
                                     timeoutMillis);
        }
        QCOMPARE(printed, "first\nsecond\n");
        follower->terminate();
        finish(*follower);
    }

    void aReaderLosesNothingWhenTheLogMovesOn()
    {
        const TestHome home;
        OutputLog log(home.path(u"run.log"_s));
        OutputLogReader reader(home.path(u"run.log"_s));
        const QByteArray filler = QByteArray(OutputLog::maxFileBytes - 10, 'x') + '\n';
        log.append(filler + "\xC3");
        QCOMPARE(reader.readOn(false), QString::fromUtf8(filler));
        log.append("\xA9\n");
        log.append("in the next file\nno end");
        QCOMPARE(reader.readOn(false), u"é\nin the next file\n"_s);
        QCOMPARE(reader.readOn(true), u"no end"_s);
    }

    void theDiagnosticLogTellsOfARunAndNotWhatWasSaid()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"secret set toy API_TOKEN"_s, {}, "tok-5f2c9a81d7e3b604"));
        const QString call = uR"(call toy echo --args {"text":"private-words"})"_s;
        const QDir folder(home.locations().diagnostics());
        QCOMPARE(home.glovebox(call).errors, QString());
        QVERIFY(!QFileInfo::exists(folder.path()));

        const Ran verbose = home.glovebox(u"--verbose "_s + call);
        VERIFY_CONTAINS(verbose.output, u"private-words"_s);
        VERIFY_CONTAINS(verbose.errors, u"The command call is done"_s);
        QString logged;
        for (const QString &name : folder.entryList(QDir::Files))
            logged += QString::fromUtf8(readFile(folder.filePath(name), OutputLog::maxFileBytes).value());
        VERIFY_CONTAINS(logged, u"the reply to \"tools/call\""_s);
        VERIFY_CONTAINS(logged, u"\"kind\":\"enforcement\""_s);
        QVERIFY(!logged.contains(u"private-words") && !logged.contains(u"tok-5f2c"));
        VERIFY_OK(home.glovebox(u"audit erase --tool toy"_s));
        QVERIFY(!QFileInfo::exists(folder.path()));
    }
};

GLOVEBOX_TEST(LogsTest);
#include "logs_test.moc"

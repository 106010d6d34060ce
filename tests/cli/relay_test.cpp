#include "base/files.h"
#include "runs/output_log.h"
#include "support/raw_client.h"

using namespace glovebox;
using namespace glovebox::testing;

class RelayTest : public QObject {
    Q_OBJECT

    static qint64 peakMebibytes(QProcess &process)
    {
        const QString status =
            QString::fromUtf8(readFile(u"/proc/%1/status"_s.arg(process.processId()), 1 << 20).value());
        return status.section(u"VmHWM:"_s, 1).section(u"kB"_s, 0, 0).toLongLong() / 1024;
    }

private slots:
    void passesLinesByteForByte()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s, u"mirror"_s));
        RawClient client(home, u"toy"_s);
        for (const QByteArray &line :
             {QByteArray("  { \"method\" :\"a\\u00e9\\/\",\t\"jsonrpc\":\"2.0\", "
                         "\"params\":[1.10,1e999,\"\\ud83d \xff\"]} \r\n"),
              QByteArray("[{\"jsonrpc\":\"2.0\",\"method\":\"a\"},{\"jsonrpc\":\"2.0\",\"method\":\"b\"}]\n"),
              QByteArray("{\"jsonrpc\":\"2.0\",\"method\":\"" + QByteArray(12 << 20, 'x') + "\"}\n")}) {
            client.send(line);
            QVERIFY(client.readLine() == line);
        }
    }

    void movesOtherOutputToACappedLog()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        RawClient client(home, u"toy"_s);
        QCOMPARE(client.ask(u"chatter"_s, {{"mebibytes", 0}}), u"done"_s);
        const QDir logs(home.locations().logs(u"toy"_s));
        const QString log = logs.entryInfoList({u"*.log"_s}).at(0).filePath();
        VERIFY_CONTAINS(OutputLog::tail(log, 1000), u"a banner\n"_s);
        VERIFY_CONTAINS(OutputLog::tail(log, 1000), u"a log line in JSON"_s);

        QCOMPARE(client.ask(u"chatter"_s, {{"mebibytes", 20}}), u"done"_s);
        QTRY_VERIFY(OutputLog::tail(log, 1000).endsWith(u"the last words\n"));
        QVERIFY(QFileInfo(log).size() + QFileInfo(log + u".1"_s).size() <= 2 * OutputLog::maxFileBytes);
    }

    void answersForAMessageThatIsTooLargeOrTooDeep()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s, {}, requesting({{"limits", {{"memory", "1G"}}}})));
        RawClient client(home, u"toy"_s);
        VERIFY_CONTAINS(client.ask(u"large"_s, {{"mebibytes", 65}}), u"larger than 64 MiB"_s);
        VERIFY_CONTAINS(client.ask(u"nested"_s, {{"depth", 300}}), u"more than 200 deep"_s);

        const QByteArray head = R"({"jsonrpc":"2.0","method":"tools/call","params":)";
        for (const QByteArray &parameters :
             {QByteArray('"' + QByteArray(65 << 20, 'x') + '"'),
              QByteArray(QByteArray(1 << 20, '[') + QByteArray(1 << 20, ']'))}) {
            client.send(head + parameters + ",\"id\":\"mine\"}\n");
            const Json reply = client.readMessage();
            QCOMPARE(textAt(reply, "id"), u"mine"_s);
            QCOMPARE(reply.at("error").at("code").get<int>(), -32600);
        }
        QVERIFY(client.answers());
    }

    void holdsBackAToolWhoseClientIsSlow()
    {
        TestHome home;
        home.keepLittleOfWhatIsFreed();
        VERIFY_OK(home.installToy(u"toy"_s));
        RawClient client(home, u"toy"_s);
        QVERIFY(client.answers());
        const qint64 before = peakMebibytes(client.process());
        client.call(1, u"flood"_s, {{"mebibytes", 100}});
        client.process().waitForBytesWritten();
        QThread::sleep(2); // With no event loop running, nothing is read.
        for (int line = 0; line < 100; ++line)
            QVERIFY(client.readLine().size() > 1 << 20);
        QVERIFY(client.readLine().contains("done"));
        QCOMPARE_LT(peakMebibytes(client.process()) - before, 30);
    }

    void holdsBackAClientWhoseToolIsSlow()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s, u"deaf"_s));
        RawClient client(home, u"toy"_s);
        const QByteArray line = "{\"jsonrpc\":\"2.0\",\"method\":\"" + QByteArray(1 << 16, 'x') + "\"}\n";
        client.send(line.repeated(320));
        while (client.process().waitForBytesWritten(1000)) {
        }
        QVERIFY(client.process().bytesToWrite() > 18 << 20);
    }

    void answersRequestsThatWereSentBeforeTheInputEnded()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        RawClient client(home, u"toy"_s);
        client.call(1, u"sleep"_s, {{"millis", 2500}});
        client.process().closeWriteChannel();
        QVERIFY(client.readMessage().contains("result"));
        QCOMPARE(finish(client.process()).status, 0);
    }

    void aCallRunsOutOfTimeAndTheRunGoesOn()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s, {}, requesting({{"limits", {{"call-timeout", "2s"}}}})));
        RawClient client(home, u"toy"_s);
        client.send("{\"jsonrpc\":\"2.0\",\"id\":9,\"method\":\"subscriptions/listen\"}\n");
        client.call(1, u"sleep"_s, {{"millis", 2500}});
        const Json reply = client.readMessage();
        QCOMPARE(reply.at("id").get<int>(), 1);
        VERIFY_CONTAINS(errorText(reply), u"timeout of 2 s"_s);

        // Neither the tool's late answer nor a timeout of the subscription may come between.
        QTest::qWait(1500);
        QCOMPARE(client.ask(u"cancelled"_s), u"[1]"_s);
        QCOMPARE(textAt(home.events(u"toy"_s, u"call"_s).at(0), "outcome"), u"timeout"_s);
    }

    void waitingForTheUserDoesNotCount()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s, {}, requesting({{"limits", {{"call-timeout", "2s"}}}})));
        RawClient client(home, u"toy"_s);
        client.call(1, u"askUser"_s);
        QCOMPARE(textAt(client.readMessage(), "method"), u"elicitation/create"_s);
        QTest::qWait(2500);
        client.send("{\"jsonrpc\":\"2.0\",\"id\":\"question\",\"result\":{}}\n");
        QVERIFY(client.readLine().contains("answered"));
    }

    void ourClientSpeaksWithEveryKindOfServer_data()
    {
        QTest::addColumn<QString>("mode");
        QTest::addColumn<QString>("revision");
        for (const char *mode : {"old", "silent", "fragile", "frail"})
            QTest::newRow(mode) << QString::fromUtf8(mode) << u"2024-11-05"_s;
        QTest::newRow("modern") << u"modern"_s << u"2026-07-28"_s;
    }

    void ourClientSpeaksWithEveryKindOfServer()
    {
        QFETCH(const QString, mode);
        QFETCH(const QString, revision);
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s, mode));
        const Ran ran = home.glovebox(u"inspect toy --json"_s);
        VERIFY_OK(ran);
        QCOMPARE(textAt(ran.json(), "protocolVersion"), revision);
        QCOMPARE(textAt(ran.json().at("functions").back(), "name"),
                 u"append"_s); // On the last of several pages.
        QCOMPARE(home.call(u"toy"_s, u"echo"_s, {{"text", "hello"}}).output, u"hello\n"_s);
    }

    void execPassesOnStreamsAndStatus()
    {
        const TestHome home;
        const Ran ran = home.glovebox(u"exec --subprocess -- sh -c"_s,
                                      {u"cat; echo $0 >&2; exit 3"_s, u"[a,b]"_s}, QByteArray(3 << 20, 'x'));
        QCOMPARE(ran.status, 3);
        QCOMPARE(ran.output.size(), 3 << 20);
        QCOMPARE(ran.errors, u"[a,b]\n"_s);
        QCOMPARE(home.glovebox(u"exec -- sh -c"_s, {u"kill -TERM $$"_s}).status, 128 + 15);
    }
};

GLOVEBOX_TEST(RelayTest);
#include "relay_test.moc"

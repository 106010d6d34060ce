#include "runs/run_log.h"
#include "support/raw_client.h"

using namespace glovebox;
using namespace glovebox::testing;

namespace {

/// Prints where it listens, and then each message. "tcp" reserves its port at once, and listens when it is
/// told.
constexpr QStringView collectorScript = uR"(
import socket, sys
kind, path = sys.argv[1:]
socket.setdefaulttimeout(60)
listener = socket.socket(socket.AF_UNIX if path else socket.AF_INET, socket.SOCK_STREAM if kind == "tcp" else socket.SOCK_DGRAM)
listener.bind(path or ("127.0.0.1", 0))
print(path or listener.getsockname()[1], flush=True)
if kind == "tcp":
    input()
    listener.listen()
while True:
    for message in listener.accept()[0].makefile("rb") if kind == "tcp" else [listener.recv(65536)]:
        print(message.decode().strip(), flush=True)
)";

class Collector {
public:
    Collector(const TestHome &home, const QString &kind, const QString &path = {})
        : m_process(home.start(u"python3"_s, {u"-c"_s, collectorScript.toString(), kind, path}))
    {
        m_process->waitForReadyRead(timeoutMillis);
        m_target = kind + u"://127.0.0.1:"_s + QString::fromUtf8(m_process->readLine()).trimmed();
    }
    ~Collector()
    {
        m_process->kill();
        m_process->waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Collector)

    [[nodiscard]] const QString &target() const { return m_target; }
    void listen() { m_process->write("\n"); }

    /// All that has come once `part` has.
    QString heardUpTo(const QString &part)
    {
        static_cast<void>(QTest::qWaitFor(
            [&] { return (m_heard += QString::fromUtf8(m_process->readAll())).contains(part); },
            timeoutMillis));
        return m_heard;
    }

private:
    std::unique_ptr<QProcess> m_process;
    QString m_target;
    QString m_heard;
};

} // namespace

class ForwardingTest : public QObject {
    Q_OBJECT

private slots:
    void everyLineReachesACollectorAsItHappens()
    {
        const TestHome home;
        Collector collector(home, u"udp"_s);
        VERIFY_OK(home.glovebox(u"settings --forward"_s, {collector.target()}));
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_CONTAINS(collector.heardUpTo(u"\"install\""_s), u"\"install\""_s);
        {
            RawClient client(home, u"toy"_s);
            QVERIFY(client.answers());
            VERIFY_CONTAINS(collector.heardUpTo(u"\"echo\""_s), u"\"echo\""_s);
            client.process().closeWriteChannel();
            finish(client.process());
        }
        collector.heardUpTo(u"\"seal\""_s);
        const QString heard = collector.heardUpTo(u"\"peakMemoryBytes\""_s);
        QVERIFY(heard.startsWith(u"<14>1 20"));
        const QByteArrayList lines = linesOf(RunLog::all(home.locations()).first().events()).value();
        for (const QByteArray &line : lines)
            VERIFY_CONTAINS(heard, u" glovebox - - - "_s + QString::fromUtf8(line).trimmed());
    }

    void aCollectorThatIsDownIsReportedAndThenCatchesUp()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        Collector collector(home, u"tcp"_s);
        VERIFY_OK(home.glovebox(u"settings --forward"_s, {collector.target()}));
        RawClient client(home, u"toy"_s);
        QVERIFY(client.answers());
        QTRY_VERIFY_WITH_TIMEOUT(home.glovebox(u"settings"_s).errors.contains(u"Forwarding failed"),
                                 timeoutMillis);
        collector.listen();
        VERIFY_CONTAINS(collector.heardUpTo(u"\"echo\""_s), u"\"kind\":\"start\""_s);
        QCOMPARE(home.glovebox(u"settings"_s).errors, QString());
        VERIFY_OK(home.glovebox(u"settings --forward none"_s));
    }

    void theSystemsOwnLogsAreReached_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("socket");
        QTest::addColumn<QString>("mark");
        QTest::newRow("syslog") << u"syslog"_s << u"dev/log"_s << u"<12>"_s;
        QTest::newRow("journal") << u"journal"_s << u"run/systemd/journal/socket"_s << u"PRIORITY=4"_s;
    }

    // In a namespace whose /dev and /run are the test's, so that this machine's logs are out of reach.
    void theSystemsOwnLogsAreReached()
    {
        QFETCH(const QString, target);
        QFETCH(const QString, socket);
        QFETCH(const QString, mark);
        const TestHome home;
        home.makeFolder(u"run/systemd/journal"_s);
        home.write(u"dev/null"_s, {});
        Collector collector(home, u"unix"_s, home.path(socket));
        const QString script =
            u"mount --bind /dev/null ~/dev/null; mount --rbind ~/dev /dev; mount --bind ~/run /run; "
            u"\"$0\" settings --forward $1; \"$0\" kill"_s;
        VERIFY_OK(home.run(u"unshare"_s, {u"-Urm"_s, u"sh"_s, u"-ec"_s, script, gloveboxProgram(), target}));
        const QString heard = collector.heardUpTo(u"\"kind\":\"kill-switch\""_s);
        VERIFY_CONTAINS(heard, u"\"kind\":\"kill-switch\""_s);
        VERIFY_CONTAINS(heard, mark);
    }
};

GLOVEBOX_TEST(ForwardingTest);
#include "forwarding_test.moc"

#include "install/confined_job.h"
#include "plan/runtime_finder.h"
#include "support/test_home.h"

using namespace glovebox;
using namespace glovebox::testing;

class ConfinedJobTest : public QObject {
    Q_OBJECT

private slots:
    // As npm 9 writes its log.
    void aLineThatComesInPiecesStaysWhole()
    {
        const TestHome home;
        Runtime python = RuntimeFinder(home.locations(), {}).find(u"/usr/bin/python3"_s).value();
        python.command << u"-c"_s << uR"(import os, time
for stream, piece in (2, b"npm "), (1, b"{}\n"), (2, b"http\n"):
    os.write(stream, piece)
    time.sleep(0.1))"_s;
        const PlannedRun planned =
            planJob(home.locations(), python, {}, home.makeFolder(u"../work"_s), {}).value();
        QStringList lines;
        VERIFY_OK(
            runConfined(home.locations(), planned, {}, [&](const QString &line) { lines.append(line); }));
        lines.sort();
        QCOMPARE(lines.join(u'|'), u"npm http|{}"_s);
    }
};

GLOVEBOX_TEST(ConfinedJobTest);
#include "confined_job_test.moc"

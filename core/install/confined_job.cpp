#include "install/confined_job.h"

#include "run/supervisor.h"

#include <QEventLoop>

namespace glovebox {

Result<JobResult> runConfined(const Locations &locations, const PlannedRun &run, const Progress &progress,
                              const std::function<void(const QString &)> &takeLine)
{
    constexpr qsizetype longestLine = 4096;
    QEventLoop loop;
    TRY_ASSIGN(Pipe input, Pipe::create());
    TRY_ASSIGN(Pipe output, Pipe::create());
    input.writeEnd.reset();
    Reader reader(std::move(output.readEnd));
    QByteArray unfinished;
    QObject::connect(&reader, &Reader::received, &loop, [&](QByteArrayView bytes) {
        QByteArrayList lines = (unfinished + bytes.toByteArray()).split('\n');
        unfinished = lines.takeLast().left(longestLine);
        for (const QByteArray &line : std::as_const(lines))
            takeLine(QString::fromUtf8(line.left(longestLine)));
    });

    JobResult result;
    TRY_ASSIGN(const auto supervisor, Supervisor::create(locations));
    QObject::connect(supervisor.get(), &Supervisor::refused, &loop,
                     [&](const Grant &grant) { result.refused.append(grant); });
    QObject::connect(supervisor.get(), &Supervisor::finished, &loop, [&](const Outcome &outcome) {
        result.outcome = outcome;
        loop.quit();
    });
    QTimer look;
    QObject::connect(&look, &QTimer::timeout, &loop, [&] {
        if (progress.isCancelled())
            supervisor->stop();
    });
    look.start(std::chrono::milliseconds(100));
    TRY(supervisor->startCommand(run, {input.readEnd.get(), output.writeEnd.get(), output.writeEnd.get()}));
    loop.exec();
    reader.drain();
    TRY(progress.carryOn());
    return result;
}

} // namespace glovebox

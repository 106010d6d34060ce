// glovebox-forward STATE TARGET line OFFSET | run ID
//
// Sends on one line of the log that is its standard input, or all lines until that run is over. It is a
// program apart so that `glovebox` neither loads spdlog nor waits for a receiver.

#include "base/interruption.h"
#include "receiver.h"
#include "runs/run_log.h"

#include <QFile>

#include <thread>

namespace {

using namespace glovebox;
using namespace std::chrono_literals;

class Forwarder {
public:
    Forwarder(const QString &state, const QString &target, ForwardTarget parsed)
        : m_locations(Locations::detect(state))
        , m_forwarding(m_locations, target)
        , m_receiver(std::move(parsed))
    {
    }

    bool sendLine(QFile &log, qint64 offset) { return log.seek(offset) && deliver(log.readLine()); }

    bool follow(QFile &log, const QString &run)
    {
        m_run.run = run;
        for (qint64 offset = 0;; std::this_thread::sleep_for(500ms)) {
            // Asked first, so that the last pass sees all that was written.
            const bool isOver = !isRunInProgress();
            log.seek(offset);
            for (QByteArray line = log.readLine(); line.endsWith('\n'); line = log.readLine()) {
                if (!deliver(line))
                    return false;
                offset += line.size();
            }
            if (isOver)
                return true;
        }
    }

private:
    [[nodiscard]] bool isRunInProgress() const
    {
        return !m_run.run.isEmpty() && m_run.isInProgress(m_locations);
    }

    /// Keeps trying while the run lasts, and a few times more.
    bool deliver(const QByteArray &line)
    {
        for (int triesLeft = 3; triesLeft > 0; triesLeft -= isRunInProgress() ? 0 : 1) {
            const Result<> sent = m_receiver.send(line);
            if (sent) {
                m_forwarding.clearProblem();
                return true;
            }
            m_forwarding.noteProblem(messageOf(sent.error()));
            std::this_thread::sleep_for(2s);
        }
        return false;
    }

    Locations m_locations;
    Forwarding m_forwarding;
    Receiver m_receiver;
    RunLog m_run;
};

} // namespace

int main(int argc, char **argv)
{
    prepareProcess();
    const QCoreApplication application(argc, argv);
    const QStringList words = QCoreApplication::arguments();
    const Result<ForwardTarget> target = ForwardTarget::parse(words.value(2));
    QFile log;
    if (words.size() != 5 || !target || !log.open(standardInput, QIODevice::ReadOnly))
        return 2;
    Forwarder forwarder(words.at(1), words.at(2), *target);
    const bool sent = words.at(3) == u"run" ? forwarder.follow(log, words.at(4))
                                            : forwarder.sendLine(log, words.at(4).toLongLong());
    return sent ? 0 : 1;
}

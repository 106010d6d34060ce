#pragma once

#include "base/progress.h"
#include "widgets/background.h"

#include <atomic>

namespace glovebox::gui {

/// One long task at a time, in the background, that tells of its progress. Destroying it cancels.
class Job : public QObject {
    Q_OBJECT

public:
    explicit Job(QObject *parent);
    ~Job() override;
    Q_DISABLE_COPY_MOVE(Job)

    /// `work` takes a Progress, and `done` its result: also after cancel().
    template<typename Work, typename Done>
    void run(Work work, Done done)
    {
        inBackground(
            this, [work, progress = begin()] { return work(progress); },
            [this, done](const auto &result) {
                end();
                done(result);
            });
    }
    void cancel();
    [[nodiscard]] bool isRunning() const { return m_cancelled != nullptr; }

signals:
    void progressed(const QString &text);

protected:
    Progress begin();
    void end() { m_cancelled.reset(); }

private:
    std::shared_ptr<std::atomic<bool>> m_cancelled;
};

} // namespace glovebox::gui

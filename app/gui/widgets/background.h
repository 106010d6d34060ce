#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace glovebox::gui {

/// Calls `work` on another thread, then `done` with its result on the interface thread, if `context` still
/// exists.
template<typename Work, typename Done>
void inBackground(QObject *context, Work work, Done done)
{
    // The work waits rather than computes, and the kill switch must never queue behind it.
    constexpr int threads = 64;
    QThreadPool::globalInstance()->setMaxThreadCount(threads);
    QThreadPool::globalInstance()->start(
        [alive = QPointer(context), work = std::move(work), done = std::move(done)] {
            QMetaObject::invokeMethod(QCoreApplication::instance(), [alive, done, result = work()] {
                if (alive)
                    done(result);
            });
        });
}

} // namespace glovebox::gui

#pragma once

#include <QCoreApplication>
#include <QPointer>
#include <QThreadPool>

namespace glovebox::gui {

/// Calls `work` on one of the pool's threads, then `done` with its result on the interface thread, if
/// `context` still exists.
template<typename Work, typename Done>
void inBackground(QThreadPool &pool, QObject *context, Work work, Done done)
{
    pool.start([alive = QPointer(context), work = std::move(work), done = std::move(done)] {
        QMetaObject::invokeMethod(QCoreApplication::instance(), [alive, done, result = work()] {
            if (alive)
                done(result);
        });
    });
}

template<typename Work, typename Done>
void inBackground(QObject *context, Work work, Done done)
{
    // The work waits rather than computes, and the kill switch must never queue behind it.
    constexpr int threads = 64;
    QThreadPool::globalInstance()->setMaxThreadCount(threads);
    // The pool's threads take turns, so regular work would keep alive all that a burst had started.
    constexpr int idleMillis = 250;
    QThreadPool::globalInstance()->setExpiryTimeout(idleMillis);
    inBackground(*QThreadPool::globalInstance(), context, std::move(work), std::move(done));
}

/// For work that must happen, and be heard of, in the order in which it was asked for.
class Queue : public QThreadPool {
public:
    Queue() { setMaxThreadCount(1); }
};

} // namespace glovebox::gui

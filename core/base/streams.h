#pragma once

#include "base/error.h"
#include "protocol/posix/descriptor.h"

#include <QSocketNotifier>

#include <deque>

namespace glovebox {

struct Pipe {
    Descriptor readEnd;
    Descriptor writeEnd;

    static Result<Pipe> create();
};

/// A second descriptor for the same open file.
Descriptor duplicate(int descriptor);
bool isTerminal(int descriptor);

/// Reads a pipe, socket, terminal or file as the event loop finds it ready.
class Reader : public QObject {
    Q_OBJECT

public:
    explicit Reader(Descriptor source, QObject *parent = nullptr);

    /// While it is paused, the writer at the other end soon has to wait: that is back-pressure.
    void setPaused(bool paused);
    /// Reads what a writer that has gone left behind, paused or not, and ends.
    void drain();
    [[nodiscard]] bool hasEnded() const { return !m_source; }

signals:
    /// The bytes are valid only during the call.
    void received(QByteArrayView bytes);
    void ended();

private:
    void readOnce();
    void end();

    Descriptor m_source;
    QSocketNotifier m_notifier;
};

/// Writes without ever waiting, and keeps what the other end has not taken yet.
class Writer : public QObject {
    Q_OBJECT

public:
    explicit Writer(Descriptor sink, QObject *parent = nullptr);
    ~Writer() override;
    Q_DISABLE_COPY_MOVE(Writer)

    void write(const QByteArray &bytes);
    /// Closes once all has been written. Later writes are dropped.
    void close();
    /// Notices a reader that has gone, which otherwise shows only at the next write.
    void checkReader();

    [[nodiscard]] qsizetype backlog() const { return m_backlog; }
    [[nodiscard]] bool isOpen() const { return m_sink && !m_closing; }

signals:
    /// A backlog has been written, or dropped because nobody reads.
    void drained();
    void broken();

private:
    void flush();
    void release();
    void breakOff();

    Descriptor m_sink;
    int m_flagsToRestore = -1;
    QSocketNotifier m_notifier;
    std::deque<QByteArray> m_queue;
    qsizetype m_writtenOfFirst = 0;
    qsizetype m_backlog = 0;
    bool m_closing = false;
};

} // namespace glovebox

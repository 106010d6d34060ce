#pragma once

#include "base/literals.h"

#include <QDateTime>
#include <QFile>

namespace glovebox {

/// What a tool printed outside the protocol. The newest part is kept, in at most two files.
class OutputLog {
public:
    static constexpr qint64 maxFileBytes = qint64{1} << 20;

    /// The file is created when there is something to put in it. A failure to write loses text, and nothing
    /// else.
    explicit OutputLog(const QString &path)
        : m_file(path)
    {
    }
    void append(QByteArrayView bytes);

    /// The end of the log at `path`, from the start of a line if there is one.
    static QString tail(const QString &path, qint64 maxBytes);
    /// Deletes all but the newest output logs in `folder`.
    static void prune(const QString &folder);

private:
    QFile m_file;
};

/// Reads an OutputLog from its start, while it may be growing.
class OutputLogReader {
public:
    explicit OutputLogReader(QString path)
        : m_path(std::move(path))
    {
    }

    /// The whole lines that have come since, and with `toTheEnd` the last one too if it has no end yet.
    QString readOn(bool toTheEnd);

private:
    QString m_path;
    qint64 m_offset = 0;
    QDateTime m_earlierPartTime; ///< Changes when the log moves on to a new file.
    QByteArray m_unfinishedLine;
};

} // namespace glovebox

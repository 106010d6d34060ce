#pragma once

#include "base/json_fwd.h"
#include "model/host.h"
#include "model/question.h"

#include <QDeadlineTimer>
#include <QHash>
#include <QObject>

namespace glovebox {

/// One run's open questions about hosts, which make one prompt. It merges repeats, and keeps a tool from
/// wearing the user down.
class HostPrompter : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::seconds timeout{30};
    static constexpr qsizetype maxOpen = 40;      ///< As many as a prompt shows at a glance.
    static constexpr qsizetype maxPerMinute = 10; ///< Prompts.

    /// False if the user is not to be asked about it now.
    bool ask(const Question &question);
    /// False if it was not open. Unless the answer lets it through, it is not asked again for a minute.
    bool settle(const QString &destination, bool allowed);
    [[nodiscard]] const QList<Question> &open() const { return m_open; }

signals:
    void changed();
    void expired(const QString &destination);

private:
    QList<Question> m_open;
    QList<QDeadlineTimer> m_recent;
    QHash<QString, QDeadlineTimer> m_quiet;
};

} // namespace glovebox

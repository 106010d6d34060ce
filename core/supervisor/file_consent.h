#pragma once

#include "model/run_event.h"
#include "store/store.h"

#include <QTimer>

namespace glovebox {

/// Asks the user about the folders that a tool was refused during a call. That call has its answer already;
/// what is allowed serves the next.
class FileConsent : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::minutes timeout{2};

    explicit FileConsent(const Locations &locations);

    /// `policy` is what `tool` has in this run.
    void ask(const QString &tool, const Policy &policy, Grant lacking, const QString &function);
    void answer(const QString &subject, Answer answer);
    [[nodiscard]] const Policy &allowedForRun() const { return m_allowedForRun; }

signals:
    void asking(const QList<glovebox::Question> &questions);
    void happened(const glovebox::RunEvent &event);
    /// The tool's grants have.
    void changed();

private:
    void close();

    Store m_store;
    QString m_tool;
    std::optional<Question> m_question; ///< One at a time, so that no tool can raise a flood.
    QStringList m_asked;
    Policy m_allowedForRun;
    QTimer m_expiry;
};

} // namespace glovebox

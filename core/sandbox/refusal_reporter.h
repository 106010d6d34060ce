#pragma once

#include "model/outcome.h"
#include "model/run_event.h"
#include "plan/planner.h"
#include "sandbox/explainer.h"
#include "secrets/mask.h"
#include "store/store.h"

namespace glovebox {

class Sandbox;

/// Turns each thing that a running tool is refused into an event, a note for the client and a request that
/// waits for review.
class RefusalReporter : public QObject {
    Q_OBJECT

public:
    /// `tool` is empty for a command. The rest must outlive it.
    RefusalReporter(const Store &store, QString tool, const PlannedRun &run, Sandbox &sandbox);

    /// What it is refused within these is then asked for in those alone.
    void setProjects(const QStringList &projects) { m_projects = projects; }
    void setFunctionSource(std::function<QString()> source) { m_function = std::move(source); }
    /// The one that is being called, if one is.
    [[nodiscard]] QString function() const { return m_function(); }

    /// The grants that would have lifted the first refusals.
    [[nodiscard]] const Policy &refused() const { return m_refused; }

    /// The tool has just been refused what this would allow.
    void takeLack(const Grant &grant);
    /// For the client, should the call in progress fail.
    void note(const QString &text);
    /// Paths that a client offered, which are requests and never grants.
    void consider(const Json &mentions);
    /// What to add to the error of a call that began at `begun`. Empty if nothing was refused.
    QString explainFailure(const QString &function, std::chrono::steady_clock::time_point begun,
                           const Json &arguments, const Json &error);

signals:
    void happened(const glovebox::RunEvent &event);

    void exceeded(glovebox::EndReason reason);

private:
    struct Note {
        std::chrono::steady_clock::time_point time;
        QString text;
    };

    void takeAttempt(const AccessAttempt &attempt);
    void takeFileAttempt(const AccessAttempt &attempt);
    void refusePath(const QString &path, bool toWrite, const QString &function);
    void refuse(const Grant &grant, const QString &function);
    [[nodiscard]] Grant scoped(Grant grant) const;
    [[nodiscard]] QString noteAbout(const Grant &grant) const;
    /// `atTheLast` is the warning for when `reported` is full.
    bool isNews(QSet<std::size_t> &reported, const QString &key,
                const QString &atTheLast = tr("Some further refusals are not recorded for this run."));

    const Store &m_store;
    QString m_tool;
    const PlannedRun &m_run;
    Sandbox &m_sandbox;
    Explainer m_explainer;
    SecretMask m_mask;
    std::function<QString()> m_function = [] { return QString(); };

    QList<Note> m_notes;
    QStringList m_projects;
    Policy m_refused;
    // Hashes, because a tool chooses how long its paths are. Apart, so that no flood of one kind hides
    // another.
    QSet<std::size_t> m_reportedFiles;
    QSet<std::size_t> m_reportedRefusals;
    QSet<std::size_t> m_reportedCredentials;
    qint64 m_opens = 0;
    qsizetype m_requestsFiled = 0;
};

} // namespace glovebox

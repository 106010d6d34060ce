#pragma once

#include "gateway/client_roots.h"
#include "model/run_event.h"
#include "store/store.h"

namespace glovebox {

/// Settles which projects a run works in before its calls go on: it learns the client's roots, and asks the
/// user, once, about each project that is new to the tool.
class ProjectConsent : public QObject {
    Q_OBJECT

public:
    static constexpr std::chrono::minutes timeout{2};

    explicit ProjectConsent(const Locations &locations);

    /// Whenever the tool may have changed. `namedFolders` are those among the run's arguments.
    void follow(const Tool &tool, const QString &workingFolder, const QStringList &namedFolders);
    /// Any message of the client's. True if it is not for the tool.
    bool take(const RpcMessage &message);

    /// Where these two say no, settled() follows.
    bool letsCallsPass();
    /// A server that is told of a folder which it cannot see is apt to exit.
    bool letsToolStart();

    [[nodiscard]] const QStringList &roots() const { return m_roots.folders(); }
    [[nodiscard]] const QStringList &projects() const { return m_projects; }
    [[nodiscard]] const Policy &allowedForRun() const { return m_allowedForRun; }
    /// For a client whose request has failed. Empty unless one of the run's projects waits for review.
    [[nodiscard]] QString noteOnWhatWaits() const;

    void answer(const QString &project, Answer answer, const QStringList &leftOut);

signals:
    void toClient(const QByteArray &line);
    void happened(const glovebox::RunEvent &event);
    void asking(const QList<glovebox::Question> &questions);
    /// The client has listed its roots, to us or to the tool.
    void rootsMentioned(const glovebox::Json &roots);
    /// The roots or the tool's grants have. The receiver is to call follow().
    void changed();
    void settled();

private:
    [[nodiscard]] bool isSettled(const QString &project) const;
    [[nodiscard]] bool isNew(const QString &project) const;
    [[nodiscard]] std::optional<Question> questionAbout(const QString &project) const;
    void advance();
    void show(const std::optional<Question> &question);
    void fileForReview(const Question &question);
    void store(const std::function<void(Tool &)> &change);

    Store m_store;
    Tool m_tool;
    ClientRoots m_roots;
    QStringList m_namedProjects; ///< By the arguments.
    QStringList m_projects;
    QStringList m_decided; ///< In this run, or left unanswered.
    QStringList m_filed;   ///< There was nobody to ask.
    Policy m_allowedForRun;
    bool m_wantsRoots = false;
    bool m_callsWait = false;
    std::optional<Question> m_question;
    QTimer m_expiry;
};

} // namespace glovebox

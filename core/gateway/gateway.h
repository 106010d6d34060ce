#pragma once

#include "gateway/call_prompter.h"
#include "gateway/guard.h"
#include "gateway/project_gate.h"
#include "gateway/recording.h"
#include "gateway/standing_requests.h"

namespace glovebox {

/// Decides what becomes of each message of a conversation, and keeps the conversation up while no tool is
/// running. It reads no stream: the relay brings it the messages, and carries what it says.
class Gateway : public QObject {
    Q_OBJECT

public:
    Gateway(const GatewayStore &store, const GatewaySettings &settings);
    [[nodiscard]] const GatewaySettings &settings() const { return m_guard.settings(); }

    /// Whether a message of the client's goes to the tool now. If not, it has been answered, or is released()
    /// later.
    bool admit(const RpcMessage &message);
    /// False if the tool's reply is not to a request of the gateway's own.
    bool takeOwnReply(const RpcMessage &reply) { return m_errands.take(reply); }
    /// What the client gets for the tool's reply to its `request`.
    QByteArray screenReply(const QString &method, const QByteArray &request, const RpcMessage &reply);
    /// Whether a request or notification of the tool's goes to the client.
    bool overhear(const RpcMessage &message);

    void toolStarted();
    /// The tool is to stop once it has answered what it has. Until it does, further calls wait.
    void holdCalls() { m_holdsCalls = true; }
    /// `unanswered` are requests that are safe to repeat. They go to the next tool.
    void toolStopped(const QList<RpcMessage> &unanswered, bool willRestart);
    /// See Recording.
    void setConfiguration(const QByteArray &digest);
    void reload();

    void presentCallsWith(CallPrompter::Presenter presenter)
    {
        m_prompter.setPresenter(std::move(presenter));
    }
    /// A call for which `check` fails is refused before anybody is asked about it.
    void checkCallsWith(std::function<Result<>(const QByteArray &)> check) { m_checkCall = std::move(check); }
    [[nodiscard]] QList<Json> outputSchemas(const QString &function) const
    {
        return m_guard.outputSchemas(function);
    }
    ProjectGate &projects() { return m_projects; }
    [[nodiscard]] QList<Question> questions() const
    {
        return m_prompter.questions() + m_projects.questions();
    }
    void answer(const QString &question, Answer answer, const QStringList &leftOut);

    /// Whether it keeps back a request with this id.
    [[nodiscard]] bool holds(const QByteArray &id) const;
    [[nodiscard]] bool holdsAny() const
    {
        return !m_waiting.isEmpty() || !m_atGate.isEmpty() || !m_prompter.isEmpty();
    }
    [[nodiscard]] qsizetype bytesHeld() const
    {
        return m_waitingBytes + (m_atGate.isEmpty() ? 0 : m_bytesAtGate);
    }
    /// Whether the client would miss the tool, were it stopped.
    [[nodiscard]] bool needsTool() const;
    /// The run is over.
    QList<RpcMessage> takeHeld();

signals:
    void toClient(const QByteArray &line);
    void toTool(const QByteArray &line);
    void released(const glovebox::RpcMessage &message);
    /// It holds less than it did.
    void progressed();
    void toolNeeded();
    /// The tool that has started does not fit the conversation that the client thinks it is in.
    void failed(const glovebox::Error &error);
    void questionsChanged();
    void happened(const char *kind, const glovebox::Json &details);

private:
    using Kind = Definition::Kind;
    enum class Phase : std::uint8_t {
        Asleep,
        Starting,
        Preparing, ///< The tool runs, and is busy with errands.
        Ready,
    };
    struct Waiting {
        RpcMessage message;
        bool hasConsent = false;
    };

    bool route(const RpcMessage &message, bool hasConsent);
    bool decide(Kind kind, const RpcMessage &message, bool hasConsent);
    bool withdraw(const QByteArray &id);
    void passGate();
    void refuse(const RpcMessage &message, const Guard::Objection &objection);
    void takeDecision(const RpcMessage &call, Answer answer);

    bool standIn(const RpcMessage &message);
    bool answerFromRecording(const RpcMessage &request);
    void record(const Errand &request, const Json &answer);
    Result<> screen(const Errand &request, Json &answer);
    bool noteTold(const Errand &request, const Json &answer);
    void announce(const QString &list);

    bool mustList(Kind kind, const RpcMessage &use);
    [[nodiscard]] Errand listing(const QString &method, const Json &cursor = {}) const;
    void takeErrand(const Errand &errand, const RpcMessage &reply);
    void takeListing(const Errand &errand, Json answer);
    void finishPreparing();

    GatewayStore m_store;
    Guard m_guard;
    Recording m_recording;
    CallPrompter m_prompter;
    ProjectGate m_projects;
    StandingRequests m_standing;
    Errands m_errands;
    std::function<Result<>(const QByteArray &)> m_checkCall;

    Phase m_phase = Phase::Asleep;
    bool m_beganAsleep = false; ///< The run is on demand, whatever the tool's setting.
    QList<Waiting> m_waiting;
    qsizetype m_waitingBytes = 0;
    QList<RpcMessage> m_atGate; ///< Calls that wait until it is settled which projects the run works in.
    qsizetype m_bytesAtGate = 0;
    bool m_holdsCalls = false; ///< They wait there for the next start of the tool.
    QSet<QString> m_allowedForRun;

    // The conversation as the client knows it.
    ClientKind m_client;
    Json m_opening;                                    ///< The result of "initialize".
    QMap<QString, QHash<QString, std::size_t>> m_told; ///< A hash of each page, by method and cursor.

    // The tool that is running.
    QSet<QString> m_listed;  ///< The lists that the guard has seen to their end since they last changed.
    QSet<QString> m_changed; ///< Those that differ from what the client was told.
    int m_pagesLeft = 0;
    bool m_isPristine = true; ///< It has been asked for nothing that could change its answers.
    bool m_isResuming = false;
    QByteArray m_rootsRequest;
    QTimer m_rootsWait;
};

} // namespace glovebox

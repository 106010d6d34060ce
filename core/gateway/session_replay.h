#pragma once

#include "gateway/definition_filter.h"
#include "gateway/recording.h"
#include "gateway/standing_requests.h"

namespace glovebox {

/// Makes many starts of a tool, or none yet, look like one session. It answers from a recording while no tool
/// runs, tells a new one what the client told the last, and sees each list before it is used.
class SessionReplay : public QObject {
    Q_OBJECT

public:
    /// `definitions` must outlive it.
    SessionReplay(const GatewayStore &store, DefinitionFilter &definitions);

    /// A tool has started. ready() follows, perhaps at once.
    void resume();
    void suspend(bool willRestart);
    /// Has a sleeping tool started.
    void wake();
    /// See Recording.
    void setConfiguration(const QByteArray &digest);
    [[nodiscard]] bool isAsleep() const { return m_phase == Phase::Asleep; }
    [[nodiscard]] bool hasTool() const { return m_phase == Phase::Preparing || m_phase == Phase::Ready; }
    [[nodiscard]] bool needsTool() const { return m_phase != Phase::Ready || m_standing.watchesResources(); }

    // The client's messages.
    /// False unless the tool sleeps, and need not wake for this.
    bool answerInToolsPlace(const RpcMessage &message);
    bool isReadyFor(const RpcMessage &message);
    /// Where it is not ready. ready() follows.
    void prepareFor(const RpcMessage &message);
    void notePassed(const RpcMessage &message);
    void noteClientsReply(const QByteArray &id);
    void endSubscription(const QByteArray &id) { m_standing.endSubscription(id); }
    /// Tells the client that "tools", "prompts" or "resources" has changed.
    void announceChange(const QString &list);

    /// For a message that waited, after lockedOut(). Empty if it needs no answer.
    QByteArray answerWhileLockedOut(const RpcMessage &message, const RpcMessage &refusal);
    /// The user may have logged in.
    void retry();

    // The tool's messages.
    /// False if the reply is not to an internal request.
    bool takeOwnReply(const RpcMessage &reply) { return m_requests.take(reply); }
    /// What the client gets for the reply to its `request`.
    QByteArray screenReply(const QString &method, const QByteArray &request, const RpcMessage &reply);
    /// Whether a request or notification goes to the client.
    bool overhear(const RpcMessage &message);

signals:
    void toClient(const QByteArray &line);
    void toTool(const QByteArray &line);
    /// A subscription of the client's is to go to the new tool.
    void renewed(const glovebox::RpcMessage &subscription);
    void toolNeeded();
    /// The tool that is running has its first request that no recording could answer.
    void used();
    void ready();
    /// In the place of ready(): a remote server wants the user to log in, or cannot be reached.
    void lockedOut(const glovebox::RpcMessage &refusal);
    /// The tool that has started does not fit the session that the client thinks it is in.
    void failed(const glovebox::Error &error);

private:
    using Kind = Definition::Kind;
    enum class Phase : std::uint8_t {
        Asleep,
        Starting,
        Preparing, ///< The tool runs, and is busy with internal requests.
        Ready,
    };

    static bool isLockedOutBy(const RpcMessage &reply);
    /// Whether the client was greeted by Glovebox, and not by the server.
    [[nodiscard]] bool isStandingIn() const;
    bool answerFromRecording(const RpcMessage &request);
    void record(const InternalRequest &request, const Json &answer);
    Result<> screen(const InternalRequest &request, Json &answer);
    bool noteTold(const InternalRequest &request, const Json &answer);

    [[nodiscard]] InternalRequest listing(const QString &method, const Json &cursor = {}) const;
    void fetchList(const QString &method);
    void takeAnswer(const InternalRequest &request, const RpcMessage &reply);
    void takeListing(const InternalRequest &request, Json answer);
    void finishPreparing();

    QString m_tool;
    DefinitionFilter &m_definitions;
    Recording m_recording;
    StandingRequests m_standing;
    InternalRequests m_requests;
    Phase m_phase = Phase::Asleep;
    bool m_beganAsleep = false; ///< The run is on demand, whatever the tool's setting.

    // The session as the client knows it.
    ClientKind m_client;
    Json m_initializeResult;
    QMap<QString, QHash<QString, std::size_t>> m_told; ///< A hash of each page, by method and cursor.

    // The tool that is running.
    QSet<QString> m_listed;   ///< The lists that the filter has seen to their end since they last changed.
    QSet<QString> m_changed;  ///< Those that differ from what the client was told.
    QSet<QString> m_cursors;  ///< Those followed in the list that is being fetched.
    bool m_isPristine = true; ///< It has been asked for nothing that could change its answers.
    bool m_isResuming = false;
    QByteArray m_rootsRequest;
    QTimer m_rootsWait;
};

} // namespace glovebox

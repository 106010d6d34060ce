#pragma once

#include "gateway/gateway.h"
#include "mcp/framing.h"
#include "run/conduit.h"
#include "run/pending_calls.h"
#include "run/run_logs.h"
#include "secrets/redactor.h"

namespace glovebox {

class RefusalDesk;
struct PlannedRun;

/// The conduit of `run`: protocol lines go through byte for byte unless the gateway objects, and all else
/// that the tool prints goes to its log. It sees to it that each request gets exactly one answer, and it
/// outlasts any one start of the tool.
class Relay : public Conduit {
    Q_OBJECT

public:
    Relay(const ClientStreams &client, const QString &logPath, const GatewayStore &store,
          const GatewaySettings &settings);
    Gateway &gateway() { return m_gateway; }

    /// `desk` must last until detach(). A server that is part of the supervisor has none.
    void attach(ToolStreams tool, const PlannedRun &run, RefusalDesk *desk);
    /// In the place of the one that attach() took from its run.
    void setRedactor(Redactor redactor) { m_redactor = std::move(redactor); }
    /// Closes the tool's input and listens to it no more. Calls in flight fail.
    void detach(bool willRestart);
    [[nodiscard]] bool isAttached() const { return m_desk != nullptr; }
    [[nodiscard]] bool hasWorkInFlight() const { return m_calls.hasWorkInFlight(); }
    /// For how long nobody has needed the tool.
    [[nodiscard]] PendingCalls::Clock::duration idleTime() const;

private:
    void takeFromClient(const Frame &frame);
    bool admit(const RpcMessage &message);
    void track(const RpcMessage &message);
    void noteClient(const Frame &frame);
    void takeFromTool(const Frame &frame);
    [[nodiscard]] QByteArray forTool(const RpcMessage &message) const;
    QByteArray forClient(const RpcMessage &message);
    QByteArray replyForClient(const RpcMessage &reply);
    /// The failed call's answer, with a word on what Glovebox refused during it if it refused anything.
    QByteArray explained(const QByteArray &line, const PendingCalls::Call &call);
    QString explanationOf(const PendingCalls::Call &call, const Json &error);

    /// These answer in the place of a message that cannot be passed on.
    void refuseFromClient(const Frame &frame);
    void refuseFromTool(const Frame &frame);
    void noteRefusal(const char *sender, const Error &why);
    void writeToTool(const QByteArray &line);
    void writeToClient(const QByteArray &line);
    void timeOut(const PendingCalls::Call &call);
    void record(const PendingCalls::Call &call, const char *outcome);
    void readOn();
    void endOfInput();
    void sayLastWords(const Error &end) override;

    Gateway m_gateway;
    RefusalDesk *m_desk = nullptr;
    Framer m_clientLines;
    Framer m_toolLines;
    PendingCalls m_calls;
    /// Answered in the line that is on its way to the client. They are logged once it has gone.
    std::vector<std::pair<PendingCalls::Call, const char *>> m_answered;
    PendingCalls::Clock::time_point m_lastUse;
    OutputLog m_log;
    Redactor m_redactor;
    bool m_warnedOfTokens = false;
    bool m_clientNamed = false;
    bool m_inputEnded = false;
    int m_refusedMessages = 0;
};

} // namespace glovebox

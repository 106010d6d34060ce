#pragma once

#include "gateway/conduit.h"
#include "gateway/upstream.h"
#include "supervisor/run.h"

namespace glovebox {

/// The life of one run, until its client has heard how it ended.
class Supervisor : public QObject {
    Q_OBJECT

public:
    /// A run only moves down this list, but for the way back from Retiring.
    enum class State : std::uint8_t {
        Serving,   ///< Whether or not the server runs at the moment.
        Retiring,  ///< The server is being stopped, and the run goes on.
        Closing,   ///< Its input is closed, and it has a while to end by itself.
        Signalled, ///< It is being made to end.
        Draining,  ///< It has ended, and the client is given what is left.
        Finished,
    };
    Q_ENUM(State)

    /// Both must outlive it.
    Supervisor(Run &run, Supervised &supervised);

    /// Before the event loop runs.
    void attach(Conduit &conduit);
    [[nodiscard]] State state() const { return m_state; }
    [[nodiscard]] const Run &run() const { return m_run; }

    /// Ends the server and not the run, and then emits retired().
    void retire(events::Sleep::Why why);
    /// Closes the server's input, then asks it to end, then makes it.
    void stop();
    /// Ends the run at once, and tells its client why.
    void abort(const Error &why);
    /// For the user, and for a client whose call was cut off.
    [[nodiscard]] Error explain(const Outcome &outcome) const;

signals:
    void retired();
    void finished(const glovebox::Outcome &outcome);

private:
    void enter(State state);
    void close(EndReason reason, std::chrono::milliseconds grace);
    void escalate();
    void kill(EndReason reason);
    void takeEnd(Outcome outcome);
    void finish();

    Run &m_run;
    Supervised &m_supervised;
    Conduit *m_conduit = nullptr;
    State m_state = State::Serving;
    EndReason m_reason = EndReason::Exit; ///< From Closing on: why.
    Error m_failure;                      ///< Where that is Refused.
    QTimer m_escalation;
    Supervised::Stop m_nextStep = Supervised::Stop::Terminate;
};

} // namespace glovebox

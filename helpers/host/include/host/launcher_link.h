#pragma once

#include "host/pumps.h"
#include "protocol/messages.h"

namespace glovebox::host {

/// A launcher process, and the supervisor's ends of all that leads to it. When this goes, so does the
/// sandbox.
class LauncherLink {
public:
    /// The launcher's own files go in `scratch`, which no tool may see. `wake` is called from another thread
    /// when there is something to receive.
    static Result<std::unique_ptr<LauncherLink>> start(const std::string &program, const std::string &scratch,
                                                       std::function<void()> wake);

    [[nodiscard]] Result<> send(const Message &message) const;
    /// Nothing if none comes in that time, or hasEnded().
    std::optional<Message> receive(std::chrono::milliseconds timeout = {});
    /// The launcher has closed its end, or has stopped making sense.
    [[nodiscard]] bool hasEnded() const { return m_hasEnded; }
    /// Tells the launcher to end.
    void hangUp() { m_outgoing.reset(); }

    Handle process;
    // The tool's streams.
    Handle input;
    Handle output;
    Handle error;

private:
    Handle m_outgoing;
    std::unique_ptr<ReadPump> m_incoming;
    std::string m_unread;
    bool m_hasEnded = false;
};

} // namespace glovebox::host

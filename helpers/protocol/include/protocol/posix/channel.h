#pragma once

#include "protocol/messages.h"
#include "protocol/posix/descriptor.h"

#include <optional>

namespace glovebox {

/// The descriptor on which a launcher finds its channel.
constexpr int launcherChannel = 3;

/// Carries Messages, with descriptors attached, over a blocking local stream socket.
class Channel {
public:
    struct Delivery {
        Message message;
        std::vector<Descriptor> descriptors;
    };

    Channel() = default;
    explicit Channel(Descriptor socket)
        : m_socket(std::move(socket))
    {
    }
    static Result<std::pair<Channel, Channel>> pair();

    [[nodiscard]] Result<> send(const Message &message, const std::vector<int> &descriptors = {}) const;
    /// Waits for the next message. Empty once the other side has closed.
    [[nodiscard]] Result<std::optional<Delivery>> receive() const;

    [[nodiscard]] int descriptor() const { return m_socket.get(); }
    void close() { m_socket.reset(); }

private:
    Descriptor m_socket;
};

} // namespace glovebox

#include "doctor/greeter.h"

#include "network/sockets.h"

namespace glovebox {

Result<std::unique_ptr<Greeter>> Greeter::onLoopback()
{
    TRY_ASSIGN(Descriptor socket, sockets::listen(*Address::parse(u"127.0.0.1"_s), 0));
    const int port = sockets::portOf(socket);
    return std::make_unique<Greeter>(std::move(socket), port);
}

Greeter::Greeter(Descriptor listener, int port)
    : m_listener(std::move(listener))
    , m_port(port)
    , m_thread([this] { serve(); })
{
}

Greeter::~Greeter()
{
    m_isEnding = true;
    m_thread.join();
}

// Shutting a listener down wakes nobody here, so this looks up now and then.
void Greeter::serve()
{
    constexpr std::chrono::milliseconds timeout{100};
    while (!m_isEnding) {
        sockets::Interest callers{.socket = m_listener, .input = true};
        sockets::Interest nothing{.socket = m_listener};
        sockets::awaitEither(callers, nothing, timeout);
        if (const sockets::Accepted caller = sockets::accept(m_listener); caller.socket) {
            ++m_callers;
            sockets::writeAll(caller.socket, std::string(greeting) + '\n', timeout);
        }
    }
}

} // namespace glovebox

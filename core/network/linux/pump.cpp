#include "base/streams.h"
#include "network/sockets.h"
#include "protocol/posix/system_error.h"

#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>

namespace glovebox::sockets {
namespace {

/// Moves one direction through a pipe, so that the bytes never enter this process.
class Splicer {
public:
    Splicer(const Descriptor &from, const Descriptor &to, Flow &flow)
        : m_from(from.get())
        , m_to(to.get())
        , m_flow(flow)
    {
        // The sender has already chosen how to group its bytes.
        const int on = 1;
        ::setsockopt(m_to, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        ::fcntl(m_to, F_SETFL, O_NONBLOCK);
    }

    [[nodiscard]] pollfd awaited() const
    {
        return m_held > 0 ? pollfd{m_to, POLLOUT, 0} : pollfd{m_flow.ended ? -1 : m_from, POLLIN, 0};
    }

    /// False if the connection is broken.
    bool advance() { return (m_held > 0 || fill()) && (m_held == 0 || empty()); }

private:
    static constexpr unsigned flags = SPLICE_F_MOVE | SPLICE_F_NONBLOCK;
    static constexpr int largePipe = 1 << 20;

    bool fill()
    {
        // Not before it is needed, and large only for a large transfer: a user's pipes share one allowance.
        if (!m_pipe.readEnd)
            m_pipe = Pipe::create().value_or(Pipe());
        if (m_flow.bytes > largePipe && !std::exchange(m_enlarged, true))
            ::fcntl(m_pipe.writeEnd.get(), F_SETPIPE_SZ, largePipe);

        const ssize_t count = ::splice(m_from, nullptr, m_pipe.writeEnd.get(), nullptr, largePipe, flags);
        if (count == 0) {
            ::shutdown(m_to, SHUT_WR);
            m_flow.ended = true;
        }
        m_held = static_cast<std::size_t>(std::max<ssize_t>(count, 0));
        return count >= 0 || errno == EAGAIN;
    }

    bool empty()
    {
        const ssize_t count = ::splice(m_pipe.readEnd.get(), nullptr, m_to, nullptr, m_held, flags);
        if (count < 0)
            return errno == EAGAIN;
        m_held -= static_cast<std::size_t>(count);
        m_flow.bytes += count;
        return true;
    }

    int m_from;
    int m_to;
    Flow &m_flow;
    Pipe m_pipe;
    std::size_t m_held = 0;
    bool m_enlarged = false;
};

} // namespace

bool pump(const Descriptor &first, const Descriptor &second, Flow &fromFirst, Flow &fromSecond,
          const std::atomic<bool> &stop)
{
    Splicer forth(first, second, fromFirst);
    Splicer back(second, first, fromSecond);
    while (!fromFirst.ended || !fromSecond.ended) {
        std::array<pollfd, 2> watched{forth.awaited(), back.awaited()};
        if (retrying([&] { return ::poll(watched.data(), watched.size(), -1); }) < 0 || stop)
            return false;
        if ((watched[0].revents != 0 && !forth.advance()) || (watched[1].revents != 0 && !back.advance()))
            return false;
    }
    return true;
}

} // namespace glovebox::sockets

#include "intercept/stream.h"

#include <openssl/err.h>

namespace glovebox::intercept {
namespace {

using namespace std::chrono_literals;
using Received = std::array<char, std::size_t{16} * 1024>;

} // namespace

Stream::Stream(const Interceptor::End &end)
    : m_socket(end.socket)
    , m_written(end.written)
    , m_input(end.unread)
{
    sockets::sendAtOnce(m_socket);
}

Result<> Stream::secure(TlsSession session)
{
    m_tls = std::move(session);
    const QDeadlineTimer deadline(30s);
    QByteArray arrived = std::exchange(m_input, {});
    do {
        BIO_write(SSL_get_rbio(m_tls.get()), arrived.constData(), static_cast<int>(arrived.size()));
        arrived.clear();
        const int state = SSL_get_error(m_tls.get(), SSL_do_handshake(m_tls.get()));
        collectOutput();
        m_written.bytes += m_output.size();
        const bool isWritten = sockets::writeAll(m_socket, std::exchange(m_output, {}), deadline);
        if (isWritten && state == SSL_ERROR_NONE) {
            take({});
            return {};
        }
        if (!isWritten || state != SSL_ERROR_WANT_READ)
            break;
    } while (sockets::readMore(m_socket, arrived, deadline));

    const long verdict = SSL_get_verify_result(m_tls.get());
    // Before tlsProblem(), which clears the errors.
    const ErrorCode code = ERR_peek_error() == 0 ? ErrorCode::Cancelled : ErrorCode::Refused;
    return fail(code,
                verdict == X509_V_OK ? tlsProblem()
                                     : QString::fromLatin1(X509_verify_cert_error_string(verdict)),
                {});
}

void Stream::send(QByteArrayView bytes)
{
    if (bytes.isEmpty() || m_closing || m_broken)
        return;
    if (!m_tls)
        m_output.append(bytes);
    else if (SSL_write(m_tls.get(), bytes.data(), static_cast<int>(bytes.size())) > 0)
        collectOutput();
    else
        m_broken = true;
}

void Stream::close(bool isMeant)
{
    if (!std::exchange(m_closing, true) && m_tls && isMeant) {
        SSL_shutdown(m_tls.get());
        collectOutput();
    }
    flush();
}

void Stream::finish(bool isMeant)
{
    close(isMeant);
    while (!isClosed()) {
        m_input.clear();
        exchange(*this, *this, QDeadlineTimer::Forever);
    }
    // Closing a socket with unread input resets it, which could cost the peer our last bytes.
    for (const QDeadlineTimer deadline(2s);
         !m_ended && !deadline.hasExpired() && sockets::readMore(m_socket, m_input, deadline);)
        m_input.clear();
}

bool Stream::wantsInput(const Stream &other) const
{
    // TLS answers some records by itself, so a peer that never reads could grow our output without end.
    return !m_ended && m_input.size() < maxBacklog && !other.isBehind() && m_output.size() < 32 * maxBacklog;
}

bool Stream::exchange(Stream &first, Stream &second, QDeadlineTimer deadline)
{
    const auto awaited = [](const Stream &stream, const Stream &other) {
        return sockets::Interest{stream.m_socket, stream.wantsInput(other), !stream.m_output.isEmpty()};
    };
    const auto serve = [](Stream &stream, const sockets::Interest &interest) {
        if (interest.hasInput)
            stream.receive();
        stream.flush();
    };
    sockets::Interest inFirst = awaited(first, second);
    sockets::Interest inSecond = awaited(second, first);
    const bool isInTime = sockets::awaitEither(inFirst, inSecond, deadline);
    serve(first, inFirst);
    serve(second, inSecond);
    return isInTime;
}

void Stream::receive()
{
    Received block{};
    const qsizetype count = sockets::receiveSome(m_socket, block);
    if (count > 0) {
        take({block.data(), count});
    } else if (!m_ended && count != sockets::notNow) {
        m_ended = true;
        m_cutShort = count < 0 || m_tls;
    }
}

void Stream::take(QByteArrayView bytes)
{
    if (!m_tls) {
        m_input.append(bytes);
        return;
    }
    ERR_clear_error();
    BIO_write(SSL_get_rbio(m_tls.get()), bytes.data(), static_cast<int>(bytes.size()));
    Received block{};
    int count = 0;
    while ((count = SSL_read(m_tls.get(), block.data(), static_cast<int>(block.size()))) > 0)
        m_input.append(block.data(), count);
    if (const int state = SSL_get_error(m_tls.get(), count); state != SSL_ERROR_WANT_READ) {
        m_ended = true;
        m_cutShort = state != SSL_ERROR_ZERO_RETURN;
    }
    collectOutput();
}

void Stream::collectOutput()
{
    BIO *written = SSL_get_wbio(m_tls.get());
    char *start = nullptr;
    const long size = BIO_get_mem_data(written, &start);
    m_output.append(start, size);
    static_cast<void>(BIO_reset(written));
}

void Stream::flush()
{
    if (!m_output.isEmpty() && !m_broken) {
        const qsizetype count = sockets::sendSome(m_socket, m_output);
        m_broken = count == sockets::broken;
        m_output.remove(0, std::max<qsizetype>(count, 0));
        m_written.bytes += std::max<qsizetype>(count, 0);
    }
    if (m_broken)
        m_output.clear();
    if (m_closing && m_output.isEmpty() && !m_written.ended.exchange(true))
        sockets::endOutput(m_socket);
}

bool shuttle(Stream &tool, Stream &server, const std::function<void(QByteArrayView)> &overhearTool,
             const std::function<std::optional<QByteArray>(const QByteArray &)> &filterServer)
{
    while (true) {
        overhearTool(tool.input());
        server.send(std::exchange(tool.input(), {}));
        const std::optional<QByteArray> forTool = filterServer(std::exchange(server.input(), {}));
        if (!forTool)
            return false;
        tool.send(*forTool);
        if (tool.hasEnded())
            server.close(!tool.wasCutShort());
        if (server.hasEnded())
            tool.close(!server.wasCutShort());

        if (tool.isBroken() || (server.isBroken() && server.hasEnded() && tool.isClosed()))
            return false;
        if ((tool.wasCutShort() && server.isClosed()) || (server.wasCutShort() && tool.isClosed()))
            return false;
        if (tool.isClosed() && server.isClosed())
            return true;
        Stream::exchange(tool, server, QDeadlineTimer::Forever);
    }
}

} // namespace glovebox::intercept

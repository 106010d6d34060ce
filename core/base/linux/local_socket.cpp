#include "base/local_socket.h"

#include "base/json.h"
#include "base/paths.h"
#include "protocol/posix/system_error.h"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>

namespace glovebox {
namespace {

constexpr qsizetype maxBacklog = qsizetype{16} << 20;

/// A new socket, bound or connected to `path` by `call`.
Result<Descriptor> socketAt(const QString &path, int (*call)(int, const sockaddr *, socklen_t))
{
    const std::string action = "use the socket " + path.toStdString();
    // A socket's address holds about 100 bytes, so the folder is named by a descriptor.
    TRY_ASSIGN(const Descriptor folder,
               own(::open(qUtf8Printable(parentOf(path)), O_PATH | O_CLOEXEC), action));
    sockaddr_un address{.sun_family = AF_UNIX};
    const std::string shortPath =
        "/proc/self/fd/" + std::to_string(folder.get()) + '/' + nameOf(path).toStdString();
    shortPath.copy(address.sun_path, sizeof address.sun_path - 1);

    TRY_ASSIGN(Descriptor socket,
               own(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0), action));
    TRY(check(call(socket.get(), reinterpret_cast<const sockaddr *>(&address), sizeof address), action));
    return socket;
}

bool isOfThisUser(const Descriptor &socket)
{
    ucred peer{};
    socklen_t size = sizeof peer;
    return ::getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.uid == ::geteuid();
}

} // namespace

LocalSocket::LocalSocket(Descriptor socket, QObject *parent)
    : QObject(parent)
    , m_writer(duplicate(socket.get()))
    , m_reader(std::move(socket))
{
    connect(&m_reader, &Reader::received, this, &LocalSocket::take);
    connect(&m_reader, &Reader::ended, this, &LocalSocket::closed);
}

Result<Descriptor> LocalSocket::connectTo(const QString &path)
{
    return socketAt(path, ::connect);
}

void LocalSocket::send(const Json &message)
{
    if (m_writer.backlog() > maxBacklog)
        emit closed();
    else
        m_writer.write(toJsonLine(message));
}

void LocalSocket::take(QByteArrayView bytes)
{
    m_partialLine += bytes;
    if (!bytes.contains('\n')) {
        if (m_partialLine.size() > maxBacklog)
            emit closed();
        return;
    }
    QByteArrayList lines = m_partialLine.split('\n');
    m_partialLine = lines.takeLast();
    for (const QByteArray &line : lines) {
        if (const Result<Json> message = parseJson(line, {}))
            emit received(*message);
    }
}

Result<> LocalServer::listen(const QString &path)
{
    TRY_ASSIGN(m_socket, socketAt(path, ::bind));
    TRY(check(::chmod(qUtf8Printable(path), S_IRUSR | S_IWUSR), "make a socket private"));
    TRY(check(::listen(m_socket.get(), SOMAXCONN), "listen on a socket"));
    m_notifier.setSocket(m_socket.get());
    m_notifier.setEnabled(true);
    connect(&m_notifier, &QSocketNotifier::activated, this, &LocalServer::acceptOne);
    return {};
}

void LocalServer::acceptOne()
{
    Descriptor accepted(::accept4(m_socket.get(), nullptr, nullptr, SOCK_CLOEXEC | SOCK_NONBLOCK));
    if (!accepted || !isOfThisUser(accepted))
        return;
    auto *socket = new LocalSocket(std::move(accepted), this);
    connect(socket, &LocalSocket::closed, socket, &QObject::deleteLater);
    emit connected(socket);
}

} // namespace glovebox

#include "bridge/exchange.h"

#include "base/system.h"
#include <QNetworkProxy>
#include <QSslConfiguration>
#include <QSslSocket>

namespace glovebox::bridge {
namespace {

using namespace std::chrono_literals;

/// Servers close a connection after five seconds, and a request that meets that could not be sent again.
constexpr qint64 longestIdleMillis = 4000;
constexpr std::chrono::seconds tickInterval = 5s;

int portOf(const QUrl &url)
{
    return url.port(url.scheme() == u"https" ? 443 : 80);
}

/// Where the sandbox has no network of its own, this is how it reaches the broker.
QNetworkProxy brokersProxy()
{
    if (hasNamespaces(thisSystem()))
        return QNetworkProxy::NoProxy;
    const QUrl url(qEnvironmentVariable("HTTPS_PROXY"));
    QNetworkProxy proxy(QNetworkProxy::HttpProxy, url.host(), static_cast<quint16>(url.port()));
    // Unasked, or each connection would be made twice.
    proxy.setRawHeader("Proxy-Authorization", "Basic " + url.userInfo().toUtf8().toBase64());
    return proxy;
}

QSslSocket *secureSocket(QObject *parent)
{
    // Left alone, Qt reads only those of the system's authorities that a handshake needs.
    static const QSslConfiguration configuration = [] {
        QSslConfiguration chosen = QSslConfiguration::defaultConfiguration();
        if (const QString file = qEnvironmentVariable("SSL_CERT_FILE"); !file.isEmpty())
            chosen.setCaCertificates(QSslConfiguration::systemCaCertificates()
                                     + QSslCertificate::fromPath(file));
        return chosen;
    }();
    auto *socket = new QSslSocket(parent);
    socket->setSslConfiguration(configuration);
    return socket;
}

} // namespace

QUrl originOf(const QUrl &url)
{
    QUrl origin =
        url.adjusted(QUrl::RemoveUserInfo | QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    origin.setPort(portOf(url));
    return origin;
}

Connections::Connections()
{
    m_clock.setTimerType(Qt::VeryCoarseTimer);
    m_clock.callOnTimeout(this, &Connections::tick);
    m_clock.start(tickInterval);
}

// Timers stand still while the computer sleeps, and the time of day does not.
void Connections::tick()
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    static_cast<void>(reuse({}));
    if (std::exchange(m_lastTick, now).secsTo(now) > 12 * tickInterval.count())
        emit lost();
}

QTcpSocket *Connections::reuse(const QUrl &url)
{
    m_idle.removeIf([now = QDateTime::currentDateTimeUtc()](const Idle &idle) {
        const bool isFit = idle.socket && idle.socket->state() == QAbstractSocket::ConnectedState
                           && idle.socket->bytesAvailable() == 0
                           && std::abs(idle.since.msecsTo(now)) < longestIdleMillis;
        if (!isFit && idle.socket)
            idle.socket->deleteLater();
        return !isFit;
    });
    const auto found = std::ranges::find(m_idle, originOf(url), &Idle::origin);
    return found == m_idle.end() ? nullptr : m_idle.takeAt(found - m_idle.begin()).socket.data();
}

void Connections::keep(const QUrl &url, QTcpSocket *socket)
{
    socket->setParent(this);
    m_idle.prepend({originOf(url), socket, QDateTime::currentDateTimeUtc()});
}

void Connections::setPaused(bool paused)
{
    if (std::exchange(m_isPaused, paused) && !paused)
        emit resumed();
}

Exchange::Exchange(Connections &connections, HttpRequest request, QObject *parent)
    : QObject(parent)
    , m_connections(connections)
    , m_request(std::move(request))
    , m_socket(connections.reuse(m_request.url))
{
    connect(&connections, &Connections::resumed, this, &Exchange::read);
    connect(&connections, &Connections::lost, this,
            [this] { breakOff(Tr::tr("This computer has been asleep.")); });
    const bool isOpen = m_socket != nullptr;
    if (isOpen)
        m_socket->setParent(this);
    else
        m_socket = m_request.url.scheme() == u"https" ? secureSocket(this) : new QTcpSocket(this);
    connect(m_socket, &QTcpSocket::readyRead, this, &Exchange::read);
    // Queued, as a socket may fail before anybody listens to this.
    connect(m_socket, &QTcpSocket::errorOccurred, this, &Exchange::read, Qt::QueuedConnection);
    connect(m_socket, &QTcpSocket::disconnected, this, &Exchange::read, Qt::QueuedConnection);
    isOpen ? write() : open();
}

void Exchange::open()
{
    constexpr qint64 mostBuffered = qint64{256} * 1024;
    m_socket->setProxy(brokersProxy());
    m_socket->setReadBufferSize(mostBuffered);
    // Long enough for the user to be asked about the host.
    m_connecting.callOnTimeout(this, [this] { breakOff(Tr::tr("It did not answer.")); });
    m_connecting.start(45s);
    const QString host = m_request.url.host();
    const auto port = static_cast<quint16>(portOf(m_request.url));
    if (auto *secure = qobject_cast<QSslSocket *>(m_socket)) {
        connect(secure, &QSslSocket::encrypted, this, &Exchange::write);
        secure->connectToHostEncrypted(host, port);
    } else {
        connect(m_socket, &QTcpSocket::connected, this, &Exchange::write);
        m_socket->connectToHost(host, port);
    }
}

void Exchange::write()
{
    const QUrl &url = m_request.url;
    const QByteArray target =
        url.toEncoded(QUrl::RemoveScheme | QUrl::RemoveAuthority | QUrl::RemoveFragment);
    Head head{
        .method = m_request.method,
        .target = target.startsWith('/') ? target : '/' + target,
        .fields = {{"Host", url.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toLatin1()}}};
    head.fields += m_request.fields;
    if (head.valuesOf("User-Agent").isEmpty())
        head.fields.append(Head::Field{"User-Agent", "Glovebox/" GLOVEBOX_VERSION});
    if (m_request.method == "POST")
        head.fields.append({"Content-Length", QByteArray::number(m_request.body.size())});
    m_connecting.stop();
    m_wasSent = true;
    m_socket->setSocketOption(QAbstractSocket::LowDelayOption, 1);
    m_socket->write(head.toBytes() + m_request.body);
    m_socket->flush();
}

void Exchange::read()
{
    if (m_isOver || m_connections.isPaused())
        return;
    m_input += m_socket->isOpen() ? m_socket->readAll() : QByteArray();
    const bool isClosed = m_socket->state() == QAbstractSocket::UnconnectedState;
    const Result<HttpReader::Piece> piece = m_reader->read(m_input, isClosed);
    if (!piece) {
        breakOff(messageOf(piece.error()));
        return;
    }
    if (const std::optional<Head> &head = piece->head) {
        m_isInterim = head->status / 100 == 1;
        m_mayReuse = !head->isHttp10 && head->hasOnly("Connection", "keep-alive");
        if (!m_isInterim)
            emit headed(*head);
    }
    if (!piece->body.isEmpty() && !m_isOver)
        emit received(piece->body);
    if (m_isOver)
        return;

    if (m_reader->isDone() && std::exchange(m_isInterim, false)) {
        m_reader = HttpReader::create(HttpReader::Kind::Reply);
        QMetaObject::invokeMethod(this, &Exchange::read, Qt::QueuedConnection);
    } else if (m_reader->isDone()) {
        if (m_mayReuse && m_input.isEmpty() && m_socket->bytesToWrite() == 0) {
            m_socket->disconnect(this);
            m_connections.keep(m_request.url, std::exchange(m_socket, nullptr));
        }
        abandon();
        emit finished({});
    } else if (isClosed) {
        breakOff(m_socket->errorString() + u'.');
    }
}

void Exchange::breakOff(const QString &why)
{
    if (m_isOver)
        return;
    abandon();
    const QString host = m_request.url.host();
    emit finished(makeError(ErrorCode::System,
                            m_wasSent ? Tr::tr("The connection to %1 broke off. %2").arg(host, why)
                                      : Tr::tr("%1 could not be reached. %2").arg(host, why),
                            Tr::tr("Check the network and the address, and try again.")));
}

void Exchange::abandon()
{
    m_isOver = true;
    m_connecting.stop();
    if (m_socket)
        m_socket->abort();
    deleteLater();
}

} // namespace glovebox::bridge

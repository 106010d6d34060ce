#include "gateway/client_roots.h"

#include "base/json.h"
#include "base/paths.h"
#include "base/text.h"
#include "mcp/json_rpc.h"

#include <QDir>
#include <QRandomGenerator>
#include <QUrl>

namespace glovebox {

ClientRoots::ClientRoots()
    : m_idPrefix("\"glovebox-roots-" + QByteArray::number(QRandomGenerator::system()->generate64(), 36) + '-')
{
    m_timeout.setSingleShot(true);
    connect(&m_timeout, &QTimer::timeout, this, &ClientRoots::conclude);
}

void ClientRoots::conclude()
{
    m_isAwaited = false;
    emit arrived();
}

bool ClientRoots::take(const RpcMessage &message)
{
    constexpr qsizetype maxRoots = 32;
    const Envelope &envelope = message.envelope;
    if (envelope.method == u"initialize")
        m_areOffered =
            member(member(json_rpc::parametersOf(message.line), "capabilities"), "roots").is_object();
    if (envelope.method == u"notifications/roots/list_changed" && m_inquiries > 0) {
        m_areCurrent = false;
        inquire();
    }
    if (!envelope.isReply || !envelope.id.startsWith(m_idPrefix))
        return false;

    if (envelope.id != m_idPrefix + QByteArray::number(m_inquiries) + '"')
        return true;

    m_folders.clear();
    const Json reply = parseJson(message.line, {}).value_or(Json());
    for (const Json &root : member(member(reply, "result"), "roots")) {
        // Some clients send a plain path.
        const QString uri = textAt(root, "uri");
        const QString path = QDir::cleanPath(uri.startsWith(u"file:") ? QUrl(uri).toLocalFile() : uri);
        if (QDir::isAbsolutePath(path) && !hasHiddenCharacters(path) && m_folders.size() < maxRoots)
            m_folders.append(resolvedPath(path));
    }
    // Not at once, because a restart may follow, and the relay is in the middle of a line.
    m_timeout.start(0);
    return true;
}

bool ClientRoots::inquire()
{
    if (m_areOffered && !std::exchange(m_areCurrent, true)) {
        m_isAwaited = true;
        m_timeout.start(std::chrono::seconds(3));
        emit toClient(json_rpc::messageLine(m_idPrefix + QByteArray::number(++m_inquiries) + '"',
                                            {{"method", "roots/list"}}));
    }
    return !m_isAwaited;
}

} // namespace glovebox

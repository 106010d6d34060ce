#include "support/raw_client.h"

#include "mcp/call_result.h"

namespace glovebox::testing {

RawClient::RawClient(const TestHome &home, const QString &tool)
    : m_process(home.start(gloveboxProgram(), {u"run"_s, tool}))
{
}

RawClient::~RawClient()
{
    // Windows has no such signal for a program without a window.
    thisSystem() == System::Windows ? m_process->closeWriteChannel() : m_process->terminate();
    m_process->waitForFinished();
}

void RawClient::call(int id, const QString &function, const Json &arguments)
{
    send(toJsonLine({{"jsonrpc", "2.0"},
                     {"id", id},
                     {"method", "tools/call"},
                     {"params", {{"name", function}, {"arguments", arguments}}}}));
}

QByteArray RawClient::readLine()
{
    const bool arrived = QTest::qWaitFor(
        [this] {
            while (!m_process->canReadLine() && m_process->waitForReadyRead(5)) {
            }
            return m_process->canReadLine() || m_process->state() == QProcess::NotRunning;
        },
        timeoutMillis);
    return arrived ? m_process->readLine() : QByteArray();
}

QString RawClient::ask(const QString &function, const Json &arguments)
{
    call(++m_lastId, function, arguments);
    const Json reply = readMessage();
    if (member(reply, "id") != m_lastId)
        return u"(another message) "_s + toIndentedJson(reply).left(500);
    return reply.contains("error") ? errorText(reply) : resultAsText(member(reply, "result"));
}

QString errorText(const Json &reply)
{
    return textAt(member(reply, "error"), "message");
}

} // namespace glovebox::testing

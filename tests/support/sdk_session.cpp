#include "support/sdk_session.h"

#include "support/client_files.h"

namespace glovebox::testing {

SdkSession::SdkSession(const TestHome &home, const Json &entry)
    : m_process(home.start(u"node"_s, {built(u"tests/node/sdk-session.mjs"_s), toIndentedJson(entry)}))
{
}

SdkSession::~SdkSession()
{
    m_process->closeWriteChannel();
    finish(*m_process);
}

void SdkSession::call(const char *function, const Json &arguments)
{
    m_process->write(toJsonLine({{"call", function}, {"arguments", arguments}}));
}

QString SdkSession::result()
{
    const auto isOver = [this] {
        return m_process->canReadLine() || m_process->state() == QProcess::NotRunning;
    };
    static_cast<void>(QTest::qWaitFor(isOver, 2 * timeoutMillis));
    const Json text = parseJson(m_process->readLine(), {}).value_or(Json());
    return text.is_string() ? text.get<QString>()
                            : u"No result: "_s + QString::fromUtf8(m_process->readAllStandardError());
}

QString SdkSession::ask(const char *function, const Json &arguments)
{
    call(function, arguments);
    return result();
}

void SdkSession::setRoots(const QStringList &roots)
{
    m_process->write(toJsonLine({{"roots", roots}}));
}

Json entryOfTool(const QString &tool, const Json &more)
{
    Json entry{{"command", gloveboxProgram()}, {"args", QStringList{u"run"_s, tool}}};
    entry.update(more);
    return entry;
}

Json onPrivateNetwork(Json entry, const QStringList &forwards)
{
    entry["args"] =
        QStringList{u"-rnm"_s, u"/usr/bin/python3"_s, built(u"tests/fixtures/private-network.py"_s)}
        + forwards + QStringList{textAt(entry, "command")} + entry.at("args").get<QStringList>();
    entry["command"] = "unshare";
    return entry;
}

Json protectedEntries(const TestHome &home, const Json &servers, const QString &options)
{
    const QString file = u".cursor/mcp.json"_s;
    home.write(file, clientFileWith(servers));
    if (const Ran ran = home.glovebox(u"clients protect --yes"_s + options); !ran.has_value()) {
        qWarning("%s", qPrintable(describe(ran.error())));
        return {};
    }
    return Json::parse(home.read(file).toStdString()).at("mcpServers");
}

} // namespace glovebox::testing

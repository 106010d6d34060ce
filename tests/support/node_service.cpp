#include "support/node_service.h"

#include <QFileInfo>

namespace glovebox::testing {

NodeService::NodeService(const TestHome &home, const QString &script, const QStringList &arguments)
    : m_process(home.start(u"node"_s, QStringList{built(u"tests/node/"_s + script)} + arguments))
{
    while (!m_process->canReadLine() && m_process->waitForReadyRead(timeoutMillis)) {
    }
    m_ports = parseJson(m_process->readLine(), {}).value_or(Json());
    if (!m_ports.is_object())
        qFatal("%s did not start: %s", qPrintable(script), m_process->readAllStandardError().constData());
}

NodeService::~NodeService()
{
    m_process->kill();
    m_process->waitForFinished();
}

int NodeService::port(std::string_view name) const
{
    return member(m_ports, name).get<int>();
}

QString NodeService::heard()
{
    m_process->waitForReadyRead(20);
    return m_heard += QString::fromUtf8(m_process->readAllStandardOutput());
}

std::unique_ptr<NodeService> startNpmRegistry(const TestHome &home)
{
    if (!QFileInfo::exists(built(u"tests/node/node_modules"_s)))
        qFatal("The tests' npm packages are missing. ./dev test fetches them.");
    auto registry = std::make_unique<NodeService>(home, u"registry.mjs"_s);
    home.write(u".npmrc"_s, "fetch-retries=0\nregistry=http://127.0.0.1:"
                                + QByteArray::number(registry->port("http")) + "/\n");
    return registry;
}

int nodeMajorVersion(const TestHome &home)
{
    const QString version = home.run(u"node"_s, {u"--version"_s}).output;
    const int major = version.mid(1).section(u'.', 0, 0).toInt();
    if (major == 0)
        qFatal("Node did not tell its version: %s", qPrintable(version));
    return major;
}

} // namespace glovebox::testing

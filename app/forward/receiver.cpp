#include "receiver.h"

#include "audit/ledger.h"
#include "base/json.h"
#include "model/run_event.h"

#include <QSysInfo>

#include <spdlog/pattern_formatter.h>
#include <spdlog/spdlog.h>

#include <spdlog/sinks/tcp_sink.h>
#include <spdlog/sinks/udp_sink.h>

namespace glovebox {
namespace {

constexpr const char *ident = "glovebox";

/// Receivers cut a longer message, and with it the hash at its end.
constexpr qsizetype longestMessage = 7900;

spdlog::sink_ptr connectTo(const ForwardTarget &target)
{
    using namespace spdlog::sinks;
    const std::string host = target.host.toStdString();
    switch (target.kind) {
    case ForwardTarget::Kind::Syslog:
    case ForwardTarget::Kind::Journal:
        return localSink(target.kind, ident);
    case ForwardTarget::Kind::Udp:
        return std::make_shared<udp_sink_st>(udp_sink_config(host, target.port));
    case ForwardTarget::Kind::Tcp:
        break;
    }
    return std::make_shared<tcp_sink_st>(tcp_sink_config(host, target.port));
}

/// RFC 5424. The two local sinks do their own framing, and ignore it.
std::unique_ptr<spdlog::formatter> framing(bool isAlarm)
{
    constexpr int user = 1 << 3;
    constexpr int warning = 4;
    constexpr int information = 6;
    const QString pattern = u"<%1>1 "_s.arg(user | (isAlarm ? warning : information))
                            + u"%Y-%m-%dT%H:%M:%S.%eZ "_s + QSysInfo::machineHostName() + u" %n - - - %v"_s;
    return std::make_unique<spdlog::pattern_formatter>(pattern.toStdString(), spdlog::pattern_time_type::utc);
}

QByteArray abridged(const Json &event)
{
    Json brief{{"abridged", true}};
    for (const char *key : {"time", "run", "tool", "kind", "seq", "hash"})
        brief[key] = member(event, key);
    return toJsonLine(brief);
}

} // namespace

Result<> Receiver::send(const QByteArray &line)
{
    const Json event = parseJson(line, {}).value_or(Json());
    const std::optional<LedgerKind> kind = ledgerKindOf(event);
    const bool isAlarm = kind == LedgerKind::Quarantine || kind == LedgerKind::KillSwitch
                         || parseEventAs<events::IncidentRaised>(event);
    const std::string message =
        (line.size() > longestMessage ? abridged(event) : line).trimmed().toStdString();
    try {
        if (!m_sink)
            m_sink = connectTo(m_target);
        m_sink->set_formatter(framing(isAlarm));
        m_sink->log({ident, isAlarm ? spdlog::level::warn : spdlog::level::info, message});
        return {};
    } catch (const spdlog::spdlog_ex &problem) {
        m_sink.reset();
        return fail(ErrorCode::System, QString::fromUtf8(problem.what()), {});
    }
}

} // namespace glovebox

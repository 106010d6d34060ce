#include "audit/forwarding.h"

#include "base/files.h"
#include "base/json.h"
#include "base/units.h"

#include <QDateTime>
#include <QProcess>
#include <QUrl>

namespace glovebox {
namespace {

constexpr int problemFormat = 1;

} // namespace

Result<ForwardTarget> ForwardTarget::parse(const QString &text)
{
    if (text == u"syslog" || text == u"journal")
        return ForwardTarget{text == u"syslog" ? Kind::Syslog : Kind::Journal};
    const QUrl url(text, QUrl::StrictMode);
    const QString host = url.host(QUrl::FullyEncoded);
    const bool isHostAndPort = !host.isEmpty() && url.port() > 0 && url.path().isEmpty() && !url.hasQuery()
                               && url.userInfo().isEmpty();
    // spdlog's UDP sink takes only an IPv4 address.
    const bool isIpv4 = std::ranges::all_of(host, [](QChar c) { return c.isDigit() || c == u'.'; });
    if (isHostAndPort && (url.scheme() == u"tcp" || (url.scheme() == u"udp" && isIpv4)))
        return ForwardTarget{url.scheme() == u"tcp" ? Kind::Tcp : Kind::Udp, host,
                             static_cast<quint16>(url.port())};
    return fail(
        ErrorCode::InvalidInput, Tr::tr("Events cannot be forwarded to “%1”.").arg(text),
        Tr::tr("Write syslog, journal, tcp://HOST:PORT, udp://ADDRESS:PORT with an IPv4 address, or none."));
}

void Forwarding::sendLine(const QString &log, qint64 offset) const
{
    start(log, {u"line"_s, QString::number(offset)});
}

void Forwarding::follow(const QString &log, const QString &run) const
{
    start(log, {u"run"_s, run});
}

void Forwarding::start(const QString &log, const QStringList &what) const
{
    if (m_target.isEmpty())
        return;
    QProcess forwarder;
    forwarder.setProgram(m_locations.helper(u"glovebox-forward"_s));
    forwarder.setArguments(QStringList{m_locations.state, m_target} + what);
    // Opened now, as an erasure may replace the file.
    forwarder.setStandardInputFile(log);
    forwarder.setStandardOutputFile(QProcess::nullDevice());
    forwarder.setStandardErrorFile(QProcess::nullDevice());
    if (!forwarder.startDetached())
        noteProblem(Tr::tr("%1 could not be started").arg(forwarder.program()));
}

QString Forwarding::problem() const
{
    const Json noted = readStored(problemFile(), problemFormat).value_or(Json());
    if (m_target.isEmpty() || textAt(noted, "target") != m_target)
        return {};
    return Tr::tr("Forwarding failed at %1: %2.").arg(textAt(noted, "time"), textAt(noted, "why"));
}

void Forwarding::noteProblem(const QString &why) const
{
    static_cast<void>(writeStored(
        problemFile(), problemFormat,
        {{"target", m_target}, {"time", formatTime(QDateTime::currentMSecsSinceEpoch())}, {"why", why}},
        Durability::Lasting));
}

void Forwarding::clearProblem() const
{
    static_cast<void>(removeStored(problemFile(), problemFormat));
}

} // namespace glovebox

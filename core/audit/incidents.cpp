#include "audit/incidents.h"

#include "audit/ledger.h"
#include "base/files.h"
#include "base/json.h"
#include "base/later_format.h"

#include <QFileInfo>

namespace glovebox {
namespace {

constexpr int incidentsFormat = 1;
} // namespace

QList<Incident> Incidents::open() const
{
    if (!QFileInfo::exists(file()))
        return {};
    const Result<Json> json = readStored(file(), incidentsFormat);
    if (const auto incidents = fromJson<QList<Incident>>(member(json.value_or(Json()), "incidents")))
        return *incidents;
    return {Incident{.response = Response::Quarantine,
                     .text = messageOf(json ? damagedFile(file()).value() : json.error())}};
}

bool Incidents::isQuarantined() const
{
    return std::ranges::any_of(open(), &Incident::quarantines);
}

Result<> Incidents::checkNotQuarantined() const
{
    if (!isQuarantined())
        return {};
    TRY(refuseLaterFile(file(), incidentsFormat));
    // Not why: that holds the tool's own words, and this goes to its client.
    return fail(
        ErrorCode::Refused, Tr::tr("“%1” is in quarantine.").arg(m_tool),
        Tr::tr("The Glovebox window and “glovebox incidents” say why. The user can release it there."));
}

Result<> Incidents::add(const Incident &incident) const
{
    TRY_ASSIGN(const FolderLock held, FolderLock::acquire(m_locations.tool(m_tool)));
    QList<Incident> incidents = open();
    incidents.removeIf([&](const Incident &earlier) {
        return earlier.rule == incident.rule && earlier.response == incident.response;
    });
    incidents.append(incident);
    std::ranges::stable_sort(incidents, {}, &Incident::response);
    return writeStored(file(), incidentsFormat, {{"incidents", incidents}}, Durability::Lasting);
}

Result<> Incidents::release() const
{
    TRY_ASSIGN(const FolderLock held, FolderLock::acquire(m_locations.tool(m_tool)));
    QFile stored(file());
    if (!stored.exists())
        return {};
    TRY(refuseLaterFile(file(), incidentsFormat));
    TRY(Ledger(m_locations)
            .record(isQuarantined() ? LedgerKind::Release : LedgerKind::Dismiss, {{"tool", m_tool}}));
    return stored.remove() ? Result<>() : fileFailure(file(), stored.errorString());
}

} // namespace glovebox

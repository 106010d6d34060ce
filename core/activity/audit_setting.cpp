#include "activity/audit_setting.h"

#include "audit/forwarding.h"
#include "audit/ledger.h"
#include "base/files.h"
#include "base/folder_lock.h"
#include "base/json.h"
#include "base/units.h"
#include "model/tool.h"
#include "secrets/argument_cipher.h"
#include "secrets/vault.h"

namespace glovebox {
namespace {

AuditSetting retentionSetting(AuditSetting setting, qint64 AuditSettings::*bound, Unit unit)
{
    setting.text = [=](const AuditSettings &settings) {
        return settings.*bound == 0 ? u"none"_s : formatAmount(settings.*bound, unit);
    };
    setting.assign = [=](AuditSettings &settings, const QString &typed) -> Result<> {
        // Seconds and bytes are never meant, and would erase everything.
        if (!typed.isEmpty() && typed.back().isDigit()) {
            return fail(ErrorCode::InvalidInput, Tr::tr("“%1” has no unit.").arg(typed),
                        Tr::tr("Write it as 90d or 512M, or “none” for no bound."));
        }
        TRY_ASSIGN(settings.*bound, typed == u"none"  ? 0
                                    : typed.isEmpty() ? AuditSettings().*bound
                                                      : parseAmount(typed, unit));
        return {};
    };
    return setting;
}

AuditSetting responseSetting(IncidentRule rule, const QString &title)
{
    QStringList choices;
    std::ranges::transform(responseIds, std::back_inserter(choices), toQString);
    const auto text = [=](const AuditSettings &settings) { return idOf(settings.responseTo(rule)); };
    const auto assign = [=](AuditSettings &settings, const QString &typed) -> Result<> {
        const std::optional<Response> response = enumFromId<Response>(typed.toStdString(), responseIds);
        if (!response) {
            return fail(ErrorCode::InvalidInput, Tr::tr("A rule cannot answer with “%1”.").arg(typed),
                        Tr::tr("Choose one of: %1.").arg(choices.join(u", ")));
        }
        settings.responses[idOf(rule)] = *response;
        return {};
    };
    return {u"on-"_s + idOf(rule), title, {}, choices.join(u'|'), true, text, assign};
}

Result<> assignForwarding(AuditSettings &settings, const QString &typed)
{
    settings.forward = typed == u"none" ? QString() : typed;
    if (!settings.forward.isEmpty())
        TRY(ForwardTarget::parse(typed));
    return {};
}

Result<> assignRecordedTools(AuditSettings &settings, const QString &typed)
{
    settings.argumentsOf = QString(typed).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts);
    for (const QString &name : std::as_const(settings.argumentsOf))
        TRY(checkToolName(name));
    return {};
}

} // namespace

QList<AuditSetting> AuditSetting::all()
{
    return {
        retentionSetting({u"keep-for"_s, Tr::tr("Keep records for"),
                          Tr::tr("Older ones are erased. “none” keeps them for ever."), u"TIME"_s},
                         &AuditSettings::keepMillis, Unit::Millis),
        retentionSetting({u"keep-size"_s, Tr::tr("Keep records up to"),
                          Tr::tr("Beyond this size the oldest runs are erased."), u"SIZE"_s},
                         &AuditSettings::keepBytes, Unit::Bytes),
        retentionSetting({u"changes-for"_s, Tr::tr("Keep changes to files for"),
                          Tr::tr("Older ones can no longer be undone."), u"TIME"_s},
                         &AuditSettings::changesMillis, Unit::Millis),
        retentionSetting({u"changes-size"_s, Tr::tr("Keep changes to files up to"),
                          Tr::tr("No copy is kept of a file above a quarter of this size."), u"SIZE"_s},
                         &AuditSettings::changesBytes, Unit::Bytes),
        {u"forward"_s, Tr::tr("Forward events to"),
         Tr::tr("syslog, journal, udp://ADDRESS:PORT or tcp://HOST:PORT. The last two are not encrypted."),
         u"TARGET"_s, false, [](const AuditSettings &settings) { return settings.forward; },
         assignForwarding},
        {u"record-arguments"_s, Tr::tr("Record the arguments of"),
         Tr::tr("Tools' names, between commas. The arguments of their calls are stored, encrypted."),
         u"NAMES"_s, false, [](const AuditSettings &settings) { return settings.argumentsOf.join(u", "); },
         assignRecordedTools},
        responseSetting(IncidentRule::UnusualUse, Tr::tr("Use far above a tool's habit")),
        responseSetting(IncidentRule::Refusals, Tr::tr("A burst of refusals")),
        responseSetting(IncidentRule::Credentials, Tr::tr("A reach for credential files")),
        responseSetting(IncidentRule::Planting, Tr::tr("An attempt to plant a hook or a setting")),
        responseSetting(IncidentRule::StandIn, Tr::tr("A secret's stand-in sent to the wrong host"))};
}

Result<> AuditSetting::store(const Locations &locations, const QString &typed) const
{
    TRY(makePrivateFolder(locations.state));
    TRY_ASSIGN(const FolderLock held, FolderLock::acquire(locations.state));
    TRY_ASSIGN(AuditSettings settings, AuditSettings::load(locations));
    TRY(assign(settings, typed.trimmed()));
    // A keychain may only be locked, but a file that cannot be read is lost.
    const auto isLost = [&] {
        return settings.key.place == Secret::Place::File && !revealSecret(locations, settings.key);
    };
    if (!settings.argumentsOf.isEmpty() && (settings.key.id.isEmpty() || isLost())) {
        TRY_ASSIGN(settings.key, ArgumentCipher::makeKey(locations));
    }
    // First, so that the end of forwarding is itself forwarded.
    TRY(Ledger(locations).record(LedgerKind::AuditSetting, {{"name", id}, {"value", text(settings)}}));
    return settings.save(locations);
}

} // namespace glovebox

#include "activity/audit_setting.h"
#include "audit/audit_settings.h"
#include "audit/forwarding.h"
#include "base/json.h"
#include "commands/commands.h"
#include "desktop/language.h"
#include "desktop/session.h"
#include "model/approval.h"
#include "protocol/messages.h"
#include "store/preferences.h"
#include "terminal.h"

namespace glovebox::cli {
namespace {

Result<bool> parseSwitch(const QString &text)
{
    if (text != u"on" && text != u"off")
        return fail(ErrorCode::InvalidInput, Tr::tr("A switch cannot be “%1”.").arg(text),
                    Tr::tr("Write on or off."));
    return text == u"on";
}

Result<Theme> parseTheme(const QString &text)
{
    if (const std::optional<Theme> theme = enumFromId<Theme>(text.toStdString(), themeIds))
        return *theme;
    return fail(ErrorCode::InvalidInput, Tr::tr("There is no theme “%1”.").arg(text),
                Tr::tr("Write system, light or dark."));
}

Result<bool> asksAtFlows(const QString &text)
{
    if (text != u"announce" && text != u"ask")
        return fail(ErrorCode::InvalidInput, Tr::tr("%1 cannot be “%2”.").arg(u"--flows"_s, text),
                    Tr::tr("Write announce or ask."));
    return text == u"ask";
}

Result<Policy> parseGaps(const QString &text, const Store &store)
{
    Policy gaps;
    for (const QString &name : text == u"none" ? QStringList() : text.split(u',')) {
        TRY_ASSIGN(const Grant typed, parseGrant(Grant::Kind::Gap, name, {}));
        gaps.add(typed);
    }
    return store.protectedPaths().and_then(std::bind_front(vetPolicy, gaps));
}

QStringList namesOfGaps(const Policy &gaps)
{
    QStringList names;
    std::ranges::transform(gaps.grants, std::back_inserter(names), &Grant::value);
    return names;
}

Result<> setDefaultLimit(LimitChanges &limits, const QString &assignment)
{
    const LimitKind *kind = findLimitKind(assignment.section(u'=', 0, 0));
    if (!kind || !assignment.contains(u'=')) {
        return fail(ErrorCode::InvalidInput, Tr::tr("“%1” does not set a limit.").arg(assignment),
                    Tr::tr("Write it as memory=1G. “glovebox grant --help” lists the limits."));
    }
    return kind->assign(limits, assignment.section(u'=', 1));
}

class Settings : public Command {
public:
    void declare(Arguments &arguments) override
    {
        arguments.option(
            u"--language"_s, "system|en|de|es|zh_CN", m_language,
            Tr::tr("The language of the window and the commands. All but English are model-translated."));
        arguments.option(u"--start-at-login"_s, "on|off", m_startAtLogIn,
                         Tr::tr("Start the window, in the tray, when you log in"));
        arguments.option(u"--notifications"_s, "on|off", m_notifications,
                         Tr::tr("Announce refusals and limit hits on the desktop"));
        arguments.option(u"--prompts"_s, "on|off", m_prompts,
                         Tr::tr("Ask on the desktop even while the window is closed"));
        arguments.option(u"--flows"_s, "announce|ask", m_flows,
                         Tr::tr("At a call that can send data out, once its client has used private data and "
                                "strangers' text"));
        arguments.option(u"--release-age"_s, "TIME|none", m_releaseAge,
                         Tr::tr("How old a release must be before an install or update takes it"));
        arguments.option(u"--accept-gaps"_s, "filesystem,network|none", m_gaps,
                         Tr::tr("On macOS and Windows: let installs and new tools run although that control "
                                "cannot be shown to hold"));
        arguments.option(u"--theme"_s, "system|light|dark", m_theme, Tr::tr("The window's colours"));
        arguments.repeated(u"--default"_s, "LIMIT=VALUE", m_limits,
                           Tr::tr("A limit for tools that have none of their own; an empty value resets it"));
        for (const AuditSetting &setting : AuditSetting::all())
            arguments.option(u"--"_s + setting.id, qUtf8Printable(setting.valueName), m_audit[setting.id],
                             setting.explanation.isEmpty() ? setting.title
                                                           : setting.title + u": "_s + setting.explanation);
        arguments.json(m_json);
    }

    Result<int> run(const Store &store) override
    {
        const Locations &locations = store.locations();
        TRY_ASSIGN(const bool starts,
                   m_startAtLogIn.isNull() ? startsAtLogIn(locations) : parseSwitch(m_startAtLogIn));
        TRY_ASSIGN(
            const Preferences preferences,
            m_language.isNull() && m_notifications.isNull() && m_prompts.isNull() && m_theme.isNull()
                    && m_flows.isNull() && m_releaseAge.isNull() && m_gaps.isNull() && m_limits.isEmpty()
                ? Preferences::load(locations)
                : Preferences::modify(locations, [&](Preferences &stored) { return change(stored, store); }));
        const Language language = Language::of(preferences.language);
        if (!m_language.isNull() && !m_json)
            language.install(locations);
        if (!m_startAtLogIn.isNull())
            TRY(setStartsAtLogIn(locations, starts));

        TRY_ASSIGN(const AuditSettings audit, changeAudit(locations));
        if (const QString problem = Forwarding(locations, audit.forward).problem(); !problem.isEmpty())
            printNote(problem);

        const std::string_view theme = themeIds.at(static_cast<std::size_t>(preferences.theme));
        const QString flows = preferences.asksAtFlows ? u"ask"_s : u"announce"_s;
        const Limits limits = preferences.defaultLimits();
        if (m_json) {
            Json json{{"startAtLogin", starts},
                      {"notifications", preferences.notifications},
                      {"prompts", preferences.prompts},
                      {"theme", theme},
                      {"flows", flows},
                      {"releaseAgeMillis", preferences.releaseAgeMillis},
                      {"acceptedGaps", namesOfGaps(preferences.gaps)},
                      {"limits", limits},
                      {"language", preferences.language}};
            for (const AuditSetting &setting : AuditSetting::all())
                json["audit"][setting.id.toStdString()] = setting.text(audit);
            printJson(json);
            return 0;
        }
        const auto onOrOff = [](bool on) { return on ? u"on"_s : u"off"_s; };
        QList<QStringList> rows{{Tr::tr("Language"), preferences.language + u": "_s + language.describe()},
                                {Tr::tr("Start at log-in"), onOrOff(starts)},
                                {Tr::tr("Notifications"), onOrOff(preferences.notifications)},
                                {Tr::tr("Prompts"), onOrOff(preferences.prompts)},
                                {Tr::tr("Theme"), toQString(theme)},
                                {Tr::tr("Flows"), flows},
                                {Tr::tr("Age of releases"), formatReleaseAge(preferences.releaseAgeMillis)}};
        if (!preferences.gaps.isEmpty())
            rows.append({Tr::tr("Accepted gaps"), namesOfGaps(preferences.gaps).join(u',')});
        for (const LimitKind &kind : limitKinds())
            rows.append({kind.name(), kind.format(limits.*kind.member)});
        for (const AuditSetting &setting : AuditSetting::all())
            rows.append({setting.title, setting.text(audit)});
        printTable(rows);
        return 0;
    }

private:
    [[nodiscard]] Result<AuditSettings> changeAudit(const Locations &locations) const
    {
        for (const AuditSetting &setting : AuditSetting::all()) {
            if (const QString &typed = m_audit.at(setting.id); !typed.isNull())
                TRY(setting.store(locations, typed));
        }
        return AuditSettings::load(locations);
    }

    [[nodiscard]] Result<> change(Preferences &preferences, const Store &store) const
    {
        if (!m_language.isNull()) {
            TRY_ASSIGN(preferences.language, Language::parseSetting(m_language));
        }
        if (!m_notifications.isNull()) {
            TRY_ASSIGN(preferences.notifications, parseSwitch(m_notifications));
        }
        if (!m_prompts.isNull()) {
            TRY_ASSIGN(preferences.prompts, parseSwitch(m_prompts));
        }
        if (!m_theme.isNull()) {
            TRY_ASSIGN(preferences.theme, parseTheme(m_theme));
        }
        TRY_ASSIGN(preferences.asksAtFlows,
                   m_flows.isNull() ? preferences.asksAtFlows : asksAtFlows(m_flows));
        TRY_ASSIGN(preferences.releaseAgeMillis,
                   m_releaseAge.isNull() ? preferences.releaseAgeMillis : parseReleaseAge(m_releaseAge));
        TRY_ASSIGN(preferences.gaps, m_gaps.isNull() ? preferences.gaps : parseGaps(m_gaps, store));
        for (const QString &assignment : m_limits)
            TRY(setDefaultLimit(preferences.limits, assignment));
        return {};
    }

    QString m_language;
    QString m_startAtLogIn;
    QString m_notifications;
    QString m_prompts;
    QString m_theme;
    QString m_flows;
    QString m_releaseAge;
    QString m_gaps;
    QStringList m_limits;
    std::map<QString, QString> m_audit;
    bool m_json = false;
};

} // namespace

std::unique_ptr<Command> settingsCommand()
{
    return std::make_unique<Settings>();
}

} // namespace glovebox::cli

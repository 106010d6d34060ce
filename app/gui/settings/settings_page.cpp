#include "settings/settings_page.h"

#include "activity/audit_setting.h"
#include "audit/forwarding.h"
#include "desktop/language.h"
#include "desktop/session.h"
#include "model/approval.h"
#include "permissions/limits_card.h"
#include "permissions/trust_cards.h"
#include "widgets/banner.h"
#include "widgets/card.h"
#include "widgets/controls.h"
#include "widgets/form_area.h"
#include "widgets/page_header.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>

namespace glovebox::gui {
namespace {

NetworkSettings withoutPassword(NetworkSettings settings)
{
    if (const auto proxy = settings.parseProxy(); proxy && *proxy && !(*proxy)->credentials.isEmpty())
        settings.proxy = (*proxy)->toString();
    return settings;
}

Result<> storeNetworkSetting(const Locations &locations, QString NetworkSettings::*member,
                             const QString &text)
{
    if (text.contains(u":…@"))
        return fail(ErrorCode::InvalidInput,
                    SettingsPage::tr("The proxy was not changed, because its password is hidden."),
                    SettingsPage::tr("Type the password in place of “…”."));
    TRY(NetworkSettings::modify(locations, [&](NetworkSettings &settings) { settings.*member = text; }));
    return {};
}

QWidget *responseChoice(const QString &name, const QString &chosen,
                        const std::function<void(const QString &)> &store)
{
    QStringList ids;
    std::ranges::transform(responseIds, std::back_inserter(ids), toQString);
    auto *choice = new Segments({{name + u' ' + idOf(Response::Off), SettingsPage::tr("Ignore")},
                                 {name + u' ' + idOf(Response::Alert), SettingsPage::tr("Alert")},
                                 {name + u' ' + idOf(Response::Quarantine), SettingsPage::tr("Quarantine")}});
    choice->setCurrent(static_cast<int>(ids.indexOf(chosen)));
    QObject::connect(choice, &Segments::changed, choice, [ids, store](int index) { store(ids.at(index)); });
    return choice;
}

QWidget *languageChoice(const QString &chosen, const std::function<void(const QString &)> &store)
{
    auto *choice = new QComboBox;
    choice->setObjectName("language");
    choice->addItem(SettingsPage::tr("The system's language"), Language::systemId.toString());
    for (const Language &language : Language::all())
        choice->addItem(language.describe(), language.id.toString());
    choice->setCurrentIndex(std::max(choice->findData(chosen), 0));
    QObject::connect(choice, &QComboBox::activated, choice,
                     [choice, store] { store(choice->currentData().toString()); });
    return choice;
}

} // namespace

SettingsPage::SettingsPage(Locations locations)
    : m_locations(std::move(locations))
    , m_problem(new Banner)
    , m_form(new FormArea)
{
    m_form->setAccessibleName(tr("Settings"));
    m_problem->setOuterMargins({16, 0, 16, 0});
    QVBoxLayout *column = titledColumn(
        this, tr("Settings"),
        tr("For Glovebox %1, and for every tool from its next run.").arg(QStringLiteral(GLOVEBOX_VERSION)));
    column->addWidget(m_problem);
    column->addWidget(m_form, 1);
}

void SettingsPage::showEvent(QShowEvent * /*event*/)
{
    apply([](const Locations &) { return Result<>(); });
}

Result<SettingsPage::Stored> SettingsPage::load(const Locations &locations)
{
    Stored stored{startsAtLogIn(locations)};
    TRY_ASSIGN(stored.preferences, Preferences::load(locations));
    TRY_ASSIGN(stored.network, NetworkSettings::load(locations));
    TRY_ASSIGN(stored.sources, SourceSettings::load(locations));
    TRY_ASSIGN(stored.audit, AuditSettings::load(locations));
    stored.forwardingProblem = Forwarding(locations, stored.audit.forward).problem();
    stored.rules = AdminPolicy::load(locations.home);
    return stored;
}

void SettingsPage::apply(const Change &change)
{
    inBackground(
        m_queue, this,
        [locations = m_locations, change] {
            return change(locations).and_then([&] { return load(locations); });
        },
        [this](const Result<Stored> &stored) {
            m_problem->report(stored.map([this](const Stored &fresh) {
                m_stored = fresh;
                applyTheme(fresh.preferences.theme);
                present();
            }));
        });
}

void SettingsPage::changePreferences(const std::function<Result<>(Preferences &)> &change)
{
    apply([change](const Locations &locations) {
        return Preferences::modify(locations, change).map([](const Preferences &) {});
    });
}

template<typename Value>
void SettingsPage::set(Value Preferences::*setting, const Value &value)
{
    changePreferences([setting, value](Preferences &preferences) -> Result<> {
        preferences.*setting = value;
        return {};
    });
}

void SettingsPage::present()
{
    m_form->rebuild([this](QVBoxLayout &column) {
        if (!m_stored.rules) {
            auto *unusable = new Banner;
            column.addWidget(unusable);
            unusable->present(Tone::Bad, messageOf(m_stored.rules.error()), remedyOf(m_stored.rules.error()));
        } else if (Card *locked = administratorsCard(*m_stored.rules)) {
            column.addWidget(locked);
        }
        for (Card *card :
             QList{desktopCard(), cautionCard(), networkCard(), sourcesCard(), defaultsCard()} + auditCards())
            column.addWidget(card);
        if (!hasNamespaces(m_locations.system))
            column.addWidget(gapsCard());
    });
}

Card *SettingsPage::desktopCard()
{
    auto *card = new Card(tr("Desktop"));
    card->addRow(tr("Language"), {{tr("Takes effect when you quit Glovebox and start it again.")}},
                 languageChoice(m_stored.preferences.language,
                                [this](const QString &setting) { set(&Preferences::language, setting); }));
    auto *theme = new Segments(
        {{u"theme system"_s, tr("System")}, {u"theme light"_s, tr("Light")}, {u"theme dark"_s, tr("Dark")}});
    theme->setCurrent(static_cast<int>(m_stored.preferences.theme));
    connect(theme, &Segments::changed, this,
            [this](int index) { set(&Preferences::theme, static_cast<Theme>(index)); });
    card->addRow(tr("Theme"), {}, theme);
    card->addRow(tr("Start at log-in"),
                 {{tr("It then watches your clients' files, and keeps the kill switch in the tray.")}},
                 new Switch(u"startAtLogIn"_s, m_stored.startsAtLogIn, [this](bool on) {
                     apply([on](const Locations &locations) { return setStartsAtLogIn(locations, on); });
                 }));
    card->addRow(
        tr("Notifications"),
        {{tr("When a tool is refused something or hits a limit, even while this window is closed.")}},
        new Switch(u"notifications"_s, m_stored.preferences.notifications,
                   [this](bool on) { set(&Preferences::notifications, on); }));
    card->addRow(
        tr("Prompts"),
        {{tr("A tool's question appears even while this window is closed. Otherwise the tool is refused.")}},
        new Switch(u"prompts"_s, m_stored.preferences.prompts,
                   [this](bool on) { set(&Preferences::prompts, on); }));
    return card;
}

Card *SettingsPage::cautionCard()
{
    const AdminPolicy rules = m_stored.rules.value_or(AdminPolicy());
    const Preferences &preferences = m_stored.preferences;
    auto *card = new Card(tr("For all tools"));
    auto *asks = new Switch(u"asksAtFlows"_s, preferences.asksAtFlows || rules.asksAtFlows,
                            [this](bool on) { set(&Preferences::asksAtFlows, on); });
    asks->setEnabled(!rules.asksAtFlows);
    card->addRow(
        tr("Ask before private data could leave"),
        {{tr("At a call that can send data out, once its client has used private data and strangers' text. "
             "Otherwise the first such call is only announced.")}},
        asks);
    card->addRow(tr("Take a release once it is this old"),
                 {{tr("Most malicious releases are withdrawn within days. Installs and updates wait for "
                      "that, for dependencies too.")}},
                 field(u"releaseAge"_s,
                       formatReleaseAge(std::max(preferences.releaseAgeMillis, rules.minimumReleaseAge)), {},
                       110, [this](const QString &text) {
                           changePreferences([text](Preferences &changed) -> Result<> {
                               TRY_ASSIGN(changed.releaseAgeMillis, parseReleaseAge(text));
                               return {};
                           });
                       }));
    return card;
}

Card *SettingsPage::gapsCard()
{
    auto *card = new Card(tr("Where the sandbox falls short, for installs and new tools"));
    for (const Control control : {Control::Filesystem, Control::Network}) {
        const Grant gap{Grant::Kind::Gap, toQString(idOf(control))};
        const auto store = [this, gap](bool on) {
            changePreferences([gap, on](Preferences &changed) -> Result<> {
                changed.gaps.remove(gap);
                if (on)
                    changed.gaps.add(gap);
                return {};
            });
        };
        const Result<> allowed = m_stored.rules.value_or(AdminPolicy()).checkGrant(gap);
        auto *accepts =
            new Switch(u"gap "_s + gap.value, allowed && m_stored.preferences.gaps.allows(gap), store);
        accepts->setEnabled(allowed.has_value());
        card->addRow(
            gap.describe({}),
            {{allowed ? warningsAbout(gap, {}).join(u' ') : messageOf(allowed.error()), Tone::Caution}},
            accepts);
    }
    return card;
}

Card *SettingsPage::defaultsCard()
{
    return limitsCard({.heading = tr("Default limits, for tools that have none of their own"),
                       .chosen = m_stored.preferences.limits,
                       .ceilings = m_stored.rules.value_or(AdminPolicy()).ceilings,
                       .showsAll = m_showsAllLimits,
                       .store =
                           [this](const LimitKind &kind, const QString &text) {
                               changePreferences([&kind, text](Preferences &preferences) {
                                   return kind.assign(preferences.limits, text);
                               });
                           },
                       .showAll =
                           [this] {
                               m_showsAllLimits = true;
                               present();
                           }});
}

QList<Card *> SettingsPage::auditCards()
{
    auto *trail = new Card(tr("Audit trail"));
    auto *incidents = new Card(tr("Incidents"));
    for (const AuditSetting &setting : AuditSetting::all()) {
        const auto store = [this, setting](const QString &typed) {
            apply([setting, typed](const Locations &locations) { return setting.store(locations, typed); });
        };
        const QString text = setting.text(m_stored.audit);
        const QString problem = setting.id == u"forward" ? m_stored.forwardingProblem : QString();
        if (setting.isResponse)
            incidents->addRow(setting.title, {}, responseChoice(setting.id, text, store));
        else
            trail->addRow(setting.title, {{setting.explanation}, {problem, Tone::Bad}},
                          field(setting.id, text, {}, 320, store));
    }
    return {trail, incidents};
}

Card *SettingsPage::sourcesCard()
{
    using Typed = std::optional<QString> SourceSettings::Change::*;
    const auto store = [this](Typed member, const QString &text) {
        SourceSettings::Change change;
        change.*member = text;
        apply([change](const Locations &locations) {
            return SourceSettings::change(locations, change).map([](const SourceSettings &) {});
        });
    };
    const auto edit = [&](const QString &name, Typed member, const QString &text, const QString &hint) {
        return field(name, text, hint, 320, [=](const QString &typed) { store(member, typed); });
    };
    const SourceSettings &sources = m_stored.sources;
    auto *card = new Card(tr("Where tools come from"));
    card->addRow(tr("MCP Registry"), {{tr("Discover searches it when you ask. “none” switches that off.")}},
                 edit(u"registry"_s, &SourceSettings::Change::registry, sources.registry,
                      SourceSettings().registryInEffect()));
    card->addRow(tr("MCP Hub"), {{tr("For sources of the form hub:ORG/NAME@VERSION.")}},
                 edit(u"hub"_s, &SourceSettings::Change::hub, sources.hub, u"https://"_s));
    if (sources.hub.isEmpty())
        return card;
    const bool hasToken = !sources.hubToken.id.isEmpty();
    QLineEdit *token =
        edit(u"hubToken"_s, &SourceSettings::Change::hubToken, {}, hasToken ? tr("Set") : tr("Not set"));
    token->setEchoMode(QLineEdit::Password);
    QPushButton *forget = hasToken ? button(u"forgetHubToken"_s, tr("Delete"), {},
                                            [=] { store(&SourceSettings::Change::hubToken, {}); })
                                   : nullptr;
    card->addRow(tr("The hub's token"),
                 {{hasToken ? sources.hubToken.describePlace() : tr("For a private hub.")}},
                 inRow({forget, token}));
    return card;
}

Card *SettingsPage::networkCard()
{
    const NetworkSettings own = withoutPassword(m_stored.network);
    const NetworkSettings inherited =
        withoutPassword(NetworkSettings().inEffect(QProcessEnvironment::systemEnvironment()));
    auto *card = new Card(tr("Company network"));
    const auto add = [&](const QString &name, QString NetworkSettings::*member, const QString &title,
                         const QString &explanation) {
        card->addRow(title, {{explanation}},
                     field(name, own.*member, inherited.*member, 320, [this, member](const QString &text) {
                         apply([member, text](const Locations &locations) {
                             return storeNetworkSetting(locations, member, text);
                         });
                     }));
    };
    add(u"proxy"_s, &NetworkSettings::proxy, tr("Proxy"),
        tr("http://USER:PASSWORD@HOST:PORT, kept in a file that only you can read. An empty field follows "
           "the environment, which AI clients seldom pass on; “none” does not."));
    add(u"noProxy"_s, &NetworkSettings::exclusions, tr("Hosts to reach directly"),
        tr("Names, with their subdomains, between commas."));
    add(u"authorities"_s, &NetworkSettings::authorities, tr("Extra certificate authorities"),
        tr("The full path of a PEM file."));
    return card;
}

} // namespace glovebox::gui

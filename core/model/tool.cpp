#include "model/tool.h"

#include "base/json.h"
#include "base/paths.h"
#include "base/text.h"

namespace glovebox {
namespace {

constexpr qsizetype maxNameLength = 64;

bool mayStartName(QChar c)
{
    return c.unicode() < 0x80 && c.isLetterOrNumber();
}

bool mayBeInName(QChar c)
{
    return mayStartName(c) || c == u'.' || c == u'_' || c == u'-';
}

Policy restricted(Policy policy, const Tool &tool)
{
    policy.add(Policy{tool.mandate.forbiddenHosts});
    policy.permittedRequests = tool.mandate.permittedRequests;
    // A remote server's tool is Glovebox's own bridge.
    if (tool.mandate.requiresGvisor && !tool.isRemote())
        policy.add(Grant{Grant::Kind::Isolation, Grant::gvisor.toString()});
    // Each message to a remote server is a POST, whatever it does.
    if (tool.isReadOnly() && !tool.isRemote())
        policy.makeReadOnly();
    return policy;
}

} // namespace

QString whyCallsAreUnseen()
{
    return Tr::tr("It serves over HTTP, where Glovebox does not see its calls.");
}

Result<> checkCallsAreSeen(const Tool &tool)
{
    if (tool.manifest.httpPort == 0)
        return {};
    return fail(ErrorCode::Unsupported,
                Tr::tr("Rules on arguments cannot hold for “%1”.").arg(tool.name) + u' '
                    + whyCallsAreUnseen(),
                Tr::tr("Use a version of it that serves over standard input and output."));
}

Request Tool::request(const QString &home) const
{
    Request asked = requestOf(manifest, settings, home);
    for (const Mount &mount : options.container.mounts)
        asked.wanted.add(mount.grant());
    return asked;
}

Policy Tool::policyIn(const QStringList &places) const
{
    Policy combined = policy;
    for (auto project = projects.begin(); project != projects.end(); ++project) {
        if (std::ranges::any_of(places, [&](const QString &place) { return isWithin(place, project.key()); }))
            combined.add(*project);
    }
    return restricted(combined, *this);
}

Policy Tool::wholePolicyInEffect() const
{
    return restricted(wholePolicy(), *this);
}

Policy Tool::wholePolicy() const
{
    Policy whole = policy;
    for (const auto &[project, more] : projects.asKeyValueRange()) {
        for (const Grant &each : more.grants)
            whole.grants.emplace_back(each).project = project;
    }
    return whole;
}

void Tool::setWholePolicy(const Policy &whole)
{
    policy = {.limits = whole.limits};
    for (Policy &more : projects)
        more.grants.clear();
    for (Grant each : whole.grants) {
        const QString project = std::exchange(each.project, {});
        (project.isEmpty() ? policy : projects[project]).add(each);
    }
    projects.removeIf([](const auto &entry) { return entry.value().isEmpty(); });
}

void Tool::grant(const Policy &more)
{
    Policy whole = wholePolicy();
    whole.add(more);
    setWholePolicy(whole);
}

QStringList Tool::secretKeys() const
{
    QStringList keys;
    for (const Setting &setting : manifest.settings) {
        if (setting.sensitive)
            keys.append(setting.key);
    }
    keys += secrets.keys();
    keys.removeDuplicates();
    return keys;
}

Binding Tool::storedBindingOf(const QString &key) const
{
    if (secrets.contains(key) || !manifest.document)
        return secrets.value(key).binding;
    const Json &offered = member(member(*manifest.document, "_meta"), bindingsBlockKey);
    return fromJson<Binding>(member(offered, key.toStdString())).value_or(Binding());
}

Binding Tool::bindingOf(const QString &key) const
{
    Binding binding = storedBindingOf(key);
    // Once the secret is set, only the user's own settings count: an update can change a default.
    Placeholders placeholders = secrets.contains(key) ? Placeholders({}) : placeholdersFor(manifest, {}, {});
    for (const auto &[setting, values] : settings.asKeyValueRange())
        placeholders.define(u"user_config."_s + setting, values);
    for (QString &host : binding.hosts)
        host = placeholders.expand(host).value(0, host);
    return binding;
}

void Tool::noteRefusal(const Refusal &refusal)
{
    refusals.removeIf([&](const Refusal &earlier) { return earlier.grant == refusal.grant; });
    refusals.append(refusal);
    if (refusals.size() > maxRefusals)
        refusals.removeFirst();
}

bool Tool::lacksFolder() const
{
    return manifest.arguments.contains(u"${glovebox.folders}") && policy.grantsOf(Grant::Kind::Read).isEmpty()
           && policy.grantsOf(Grant::Kind::Write).isEmpty() && projects.isEmpty();
}

void Tool::approve(const Policy &accepted)
{
    const LimitChanges chosen = policy.limits;
    policy.add(accepted);
    policy.limits.insert(chosen);
    approved = true;
}

QString clientCommand(const Locations &locations, const QString &tool)
{
    QStringList words =
        QStringList{locations.commandLine()} + locations.stateArguments() + QStringList{u"run"_s, tool};
    std::ranges::transform(words, words.begin(), shellWord);
    return words.join(u' ');
}

Result<> checkToolName(const QString &name)
{
    if (name.isEmpty() || name.size() > maxNameLength || !mayStartName(name.front())
        || !std::ranges::all_of(name, mayBeInName) || !isPlainName(name)) {
        return fail(ErrorCode::InvalidInput, Tr::tr("“%1” cannot be the name of a tool.").arg(name),
                    Tr::tr("Use up to %1 letters, digits, dots, dashes and underscores, and begin with a "
                           "letter or digit.")
                        .arg(maxNameLength));
    }
    return {};
}

QString toolNameFrom(const QString &packageName)
{
    QString name;
    for (const QChar c : nameOf(packageName).toLower()) {
        if (name.isEmpty() ? mayStartName(c) : mayBeInName(c))
            name += c;
        else if (!name.isEmpty() && !name.endsWith(u'-'))
            name += u'-';
    }
    return name.isEmpty() ? u"tool"_s : name.left(maxNameLength);
}

// The version in use has its members at the top.
void to_json(Json &json, const Tool &tool)
{
    json = {{"name", tool.name},         {"settings", tool.settings},       {"secrets", tool.secrets},
            {"approved", tool.approved}, {"disabled", tool.disabled},       {"policy", tool.policy},
            {"projects", tool.projects}, {"recordFiles", tool.recordFiles}, {"refusals", tool.refusals}};
    json["personalData"] = personalDataRuleIds.at(static_cast<std::size_t>(tool.personalData));
    json["readOnly"] = tool.readOnly;
    json.update(Json(tool.release()));
    if (tool.previous)
        json["previous"] = *tool.previous;
}

void from_json(const Json &json, Tool &tool)
{
    const auto read = [&](const char *key, auto &target) {
        if (json.contains(key))
            json.at(key).get_to(target);
    };
    json.get_to(tool.release());
    if (QList<Grant> &asked = tool.manifest.request.inEachProject; asked.isEmpty())
        asked = tool.options.launch.inEachProject;
    read("name", tool.name);
    read("settings", tool.settings);
    read("secrets", tool.secrets);
    read("approved", tool.approved);
    read("disabled", tool.disabled);
    read("policy", tool.policy);
    read("projects", tool.projects);
    read("readOnly", tool.readOnly);
    read("recordFiles", tool.recordFiles);
    read("refusals", tool.refusals);
    if (json.contains("personalData"))
        tool.personalData = enumFromJson<PersonalDataRule>(json.at("personalData"), personalDataRuleIds);
    if (json.contains("previous"))
        tool.previous = json.at("previous").get<Release>();
}

} // namespace glovebox

#include "transfer/export_file.h"

#include "base/paths.h"
#include "base/strict_json.h"
#include "base/text.h"
#include "model/approval.h"
#include "secrets/tool_secrets.h"
#include "transfer/checked_json.h"

#include <QDir>
#include <QRegularExpression>

namespace glovebox {
namespace {

constexpr qsizetype mostTools = 200;
constexpr qsizetype mostEntries = 500;
constexpr qsizetype mostLines = 5000; ///< Of grants, settings and secrets in all, which somebody must review.

QString digestIn(const CheckedJson &json)
{
    return json.text(u"sha256:[0-9a-fA-F]{64}"_s, u"sha256:HEX"_s).toLower();
}

Binding bindingIn(const CheckedJson &json)
{
    json.allowOnly(u"hosts header query"_s);
    Binding binding;
    for (const CheckedJson &host : json["hosts"].items(mostEntries))
        binding.hosts.append(host.text());
    const QString header = json["header"].text().trimmed();
    const QString query = json["query"].text().trimmed();
    if (!header.isEmpty() && !query.isEmpty())
        json.rejectType(Tr::tr("bound to a header or to a query key, not to both"));
    if (!header.isEmpty() || !query.isEmpty())
        binding = {binding.hosts, query.isEmpty() ? Binding::Slot::Header : Binding::Slot::Query,
                   header + query};
    return json.take(vetBinding(binding));
}

GatewaySettings gatewayIn(const CheckedJson &json)
{
    const Json usual = GatewaySettings();
    GatewaySettings settings;
    Json merged = usual;
    for (const QString &key : json.keys(mostEntries)) {
        const Json value = json[key].json();
        if (!usual.contains(key.toStdString()))
            json.rejectKey(key);
        if (key == u"arguments" && !value.is_null())
            json[key].take(ArgumentRules::parse(value));
        if (!value.is_null())
            merged[key.toStdString()] = value;
        const std::optional<GatewaySettings> read = fromJson<GatewaySettings>(merged);
        if (!read || (value.is_number() && value < 0))
            json[key].rejectType(Tr::tr("one of the values that “glovebox configure” takes for it"));
        settings = read.value_or(settings);
    }
    return settings;
}

// These become a lock file's entries and an installer's arguments, so none may be an address or a path.
Packages packagesListedIn(const CheckedJson &json)
{
    static const QString name = uR"((?:@[\w~-][\w.~-]*/)?\w[\w.~!*'()-]*)"_s;
    static const QRegularExpression place(uR"(\A(?:\.|%1(?:/node_modules/%1){0,30})\z)"_s.arg(name));
    static const QRegularExpression form(
        uR"(\A((?:npm:%1@)?\d[\w.!+-]*)?\s*(sha256:[0-9a-f]{64})?\z)"_s.arg(name));
    Packages packages;
    for (const QString &key : json.keys(maxJsonMembers)) {
        const QRegularExpressionMatch match = form.match(json[key].text().trimmed());
        if (!key.contains(place) || !match.hasMatch())
            json[key].rejectType(Tr::tr("a package's name, with its version and its digest"));
        packages.insert(key, {match.captured(1), match.captured(2)});
    }
    return packages;
}

class ExportReader {
public:
    explicit ExportReader(QString home)
        : m_home(std::move(home))
    {
    }

    [[nodiscard]] ExportedTool tool(const CheckedJson &json) const
    {
        json.allowOnly(
            u"name source version digest artifactDigest registry install usesSearchPath approved "
            u"disabled settings "
            u"secrets grants limits projects recordFiles readOnly personalData gateway packages pins "
            u"asksAtFlows releaseAge"_s);
        ExportedTool tool{.name = json["name"].text().trimmed(),
                          .source = source(json["source"]),
                          .version = json["version"].text().trimmed(),
                          .digest = digestIn(json["digest"]),
                          .artifactDigest = digestIn(json["artifactDigest"]),
                          .registry = json["registry"].text(),
                          .options = options(json["install"]),
                          .usesSearchPath = json["usesSearchPath"].flag(),
                          .approved = json["approved"].flag(true),
                          .disabled = json["disabled"].flag(),
                          .policy = policy(json),
                          .recordFiles = json["recordFiles"].flag(),
                          .readOnly = json["readOnly"].flag(),
                          .gateway = gatewayIn(json["gateway"]),
                          .packages = packagesListedIn(json["packages"]),
                          .pins = pins(json["pins"])};
        json["name"].take(checkToolName(tool.name));
        const QString age = json["releaseAge"].text();
        tool.caution = {json["asksAtFlows"].flag(),
                        age.isEmpty() ? 0 : json["releaseAge"].take(parseReleaseAge(age))};
        for (ArgumentRule &each : tool.gateway.arguments.all)
            each.pattern.replace(homePlaceholder.toString(), m_home);
        const QString rule = json["personalData"].text(u"show|hide|restore"_s, u"show, hide, restore"_s);
        tool.personalData = enumFromId<PersonalDataRule>(rule.toStdString(), personalDataRuleIds)
                                .value_or(PersonalDataRule::Show);
        for (const QString &key : json["settings"].keys(mostEntries))
            tool.settings.insert(key, texts(json["settings"][key]));
        for (const QString &key : json["secrets"].keys(mostEntries))
            tool.secrets.insert(key, bindingIn(json["secrets"][key]));
        for (const QString &key : json["projects"].keys(mostEntries)) {
            const CheckedJson project = json["projects"][key];
            project.allowOnly(u"grants limits"_s);
            tool.projects[resolvedPath(path(project, local(key)))].add(policy(project));
        }
        return tool;
    }

private:
    [[nodiscard]] QString local(const QString &text) const
    {
        return expandedPath(text, m_home).replace(homePlaceholder.toString(), m_home);
    }

    [[nodiscard]] QStringList texts(const CheckedJson &json) const
    {
        QStringList texts;
        for (const CheckedJson &item : json.items(mostEntries))
            texts.append(local(item.text()));
        return texts;
    }

    /// The file means the same from any working folder.
    [[nodiscard]] QString path(const CheckedJson &json, const QString &text) const
    {
        if (isAbsolute(text) && !hasHiddenCharacters(text))
            return absolutePath(text, m_home);
        json.reject(Tr::tr("“%1” is not a whole path.").arg(visibleLine(text)),
                    Tr::tr("Begin it with / or ~/."));
        return m_home;
    }

    [[nodiscard]] QString source(const CheckedJson &json) const
    {
        static const QRegularExpression scheme(
            uR"(\A(?:npm|pypi|oci(?:-archive|-docker|-podman)?|registry|hub|builtin|remote:https?|(?:git\+)?https?):)"_s,
            QRegularExpression::CaseInsensitiveOption);
        const QString text = local(json.text().trimmed());
        if (text.isEmpty())
            json.rejectType(Tr::tr("a source, such as npm:PACKAGE"));
        return text.contains(scheme) ? text : path(json, text);
    }

    [[nodiscard]] Grant grant(Grant::Kind kind, const CheckedJson &json) const
    {
        const QString text = local(json.text());
        const bool isPath = Grant{kind}.isPath() || (kind == Grant::Kind::Program && text.contains(u'/'));
        return json.take(parseGrant(kind, isPath ? path(json, text) : text, m_home));
    }

    /// Of the tool or the project that `json` is.
    [[nodiscard]] Policy policy(const CheckedJson &json) const
    {
        Policy policy;
        const CheckedJson grants = json["grants"];
        for (const QString &key : grants.keys(mostEntries)) {
            const std::optional<Grant> bare = fromJson<Grant>(Json{{"kind", key}});
            if (!bare) {
                grants.rejectKey(key);
            } else if (bare->takesValue()) {
                for (const CheckedJson &value : grants[key].items(mostEntries))
                    policy.add(grant(bare->kind, value));
            } else if (grants[key].flag()) {
                policy.add(*bare);
            }
        }
        const CheckedJson limits = json["limits"];
        for (const QString &key : limits.keys(mostEntries)) {
            if (const LimitKind *kind = findLimitKind(key))
                limits[key].take(kind->assign(policy.limits, limits[key].text()));
            else
                limits.rejectKey(key);
        }
        return policy;
    }

    [[nodiscard]] static QList<Grant> inEachProject(const CheckedJson &json)
    {
        json.allowOnly(u"read write"_s);
        QList<Grant> grants;
        for (const Grant::Kind kind : {Grant::Kind::Read, Grant::Kind::Write}) {
            for (const CheckedJson &item : json[Grant{kind}.key()].items(mostEntries)) {
                const QString relative = QDir::cleanPath(item.text());
                if (relative.isEmpty() || QDir::isAbsolutePath(relative)
                    || relative.split(u'/').contains(u".."))
                    item.rejectType(Tr::tr("a path within the project"));
                grants.append(Grant{kind, relative});
            }
        }
        return grants;
    }

    [[nodiscard]] ContainerOptions container(const CheckedJson &json) const
    {
        ContainerOptions options{.isReadOnly = json["readOnlyImage"].flag()};
        if (!json["entrypoint"].json().is_null())
            options.entryPoint = json["entrypoint"].text();
        if (const QString folder = json["workdir"].text(); !folder.isEmpty())
            options.workingFolder = json["workdir"].take(parseImagePath(folder));
        for (const CheckedJson &item : json["mounts"].items(mostEntries))
            options.add(item.take(Mount::parse(local(item.text()), m_home)));
        for (const CheckedJson &item : json["writable"].items(mostEntries))
            options.writable.append(item.take(parseImagePath(item.text())));
        return options;
    }

    [[nodiscard]] InstallOptions options(const CheckedJson &json) const
    {
        json.allowOnly(u"scripts net program link command startsInFolder python with headers needsArguments "
                       u"inEachProject entrypoint workdir mounts writable readOnlyImage"_s);
        InstallOptions options{.container = container(json)};
        options.rights.scripts = json["scripts"].flag();
        for (const CheckedJson &host : json["net"].items(mostEntries))
            options.rights.hosts.add(grant(Grant::Kind::Net, host));
        options.program = json["program"].text();
        options.link = json["link"].flag();
        options.command = texts(json["command"]);
        options.startsInFolder = json["startsInFolder"].flag();
        // uv would also take a path, and would start that program to ask for its version.
        options.python = json["python"].text(pythonVersionPattern.toString(), u"3.13"_s);
        for (const CheckedJson &item : json["with"].items(mostEntries))
            options.with.append(
                item.text(uR"([\w@][\w@/.\[\],<>=!~^*+| -]*)"_s, u"NAME, NAME==1.0, NAME@1.0.0"_s));
        for (const CheckedJson &header : json["headers"].items(mostEntries))
            options.headers.append(header.text());
        options.launch.needsArguments = json["needsArguments"].flag();
        options.launch.inEachProject = inEachProject(json["inEachProject"]);
        return options;
    }

    [[nodiscard]] Pins pins(const CheckedJson &json) const
    {
        json.allowOnly(u"listedFor approved"_s);
        Pins pins = json.as<Pins>(Tr::tr("the pins as they were exported"));
        for (Definition &pin : pins.approved)
            pin.body = canonical(pin.body);
        return withTextsChanged(
            pins, [this](QString text) { return text.replace(homePlaceholder.toString(), m_home); });
    }

    QString m_home;
};

qsizetype linesToReview(const ExportedTool &tool)
{
    qsizetype lines = tool.policy.grants.size() + tool.settings.size() + tool.secrets.size()
                      + tool.options.rights.hosts.grants.size();
    for (const Policy &policy : tool.projects)
        lines += policy.grants.size() + policy.limits.size();
    return lines;
}

} // namespace

Result<QList<ExportedTool>> parseExportFile(const Json &json, const QString &subject, const QString &home)
{
    const int format = fromJson<int>(member(json, "format")).value_or(0);
    if (format > exportFormat) {
        return fail(ErrorCode::Unsupported, Tr::tr("%1 was written by a later Glovebox.").arg(subject),
                    Tr::tr("Update Glovebox."));
    }
    if (format != exportFormat || !member(json, "tools").is_array()) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("%1 is not a file that “glovebox export” wrote.").arg(subject),
                    Tr::tr("Such a file has “format”: 1 and a list “tools”. For an AI client's file, use "
                           "“glovebox clients protect”."));
    }

    std::optional<Error> fault;
    const CheckedJson file(json, {}, fault);
    file.allowOnly(u"format tools"_s);
    const ExportReader reader(home);
    QList<ExportedTool> tools;
    QStringList names;
    qsizetype lines = 0;
    for (const CheckedJson &item : file["tools"].items(mostTools)) {
        const ExportedTool &tool = tools.emplace_back(reader.tool(item));
        // Some file systems ignore case.
        if (names.contains(tool.name, Qt::CaseInsensitive))
            item.reject(Tr::tr("Two tools are called “%1”.").arg(tool.name), Tr::tr("Rename one of them."));
        names.append(tool.name);
        lines += linesToReview(tool);
        if (lines > mostLines)
            file.reject(Tr::tr("It has more than %1 grants, settings and secrets.").arg(mostLines),
                        Tr::tr("Divide its tools among several files."));
        if (fault)
            break;
    }
    if (fault)
        return fail(fault->code, subject + u": "_s + messageOf(*fault), remedyOf(*fault));
    return tools;
}

Result<QList<ExportedTool>> readExportFile(const QString &path, const QString &home)
{
    TRY_ASSIGN(const Json json, readStrictJsonFile(path));
    return parseExportFile(json, path, home);
}

} // namespace glovebox

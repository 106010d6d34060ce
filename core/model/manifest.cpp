#include "model/manifest.h"

#include "base/paths.h"
#include "model/manifest_fields.h"
#include "model/placeholders.h"
#include "model/request_block.h"

#include "model/virtual_environment.h"
#include <QDir>

namespace glovebox {
namespace {

using namespace manifest_fields;

constexpr std::string_view thisPlatform = GLOVEBOX_MCPB_PLATFORM;

Result<QString> requiredText(const Json &value, const QString &where)
{
    Result<QString> text = scalar(value, where);
    if (!text || text->trimmed().isEmpty())
        return invalid(where, Tr::tr("present, as text"));
    return text;
}

Result<> checkVersion(const Json &document)
{
    const Json &stated =
        member(document, document.contains("manifest_version") ? "manifest_version" : "dxt_version");
    TRY_ASSIGN(const QString version, requiredText(stated, u"manifest_version"_s));
    if (!QStringList{u"0.1"_s, u"0.2"_s, u"0.3"_s, u"0.4"_s}.contains(version)) {
        return fail(ErrorCode::Unsupported,
                    Tr::tr("The manifest is of version %1, and Glovebox reads 0.1 to 0.4.").arg(version),
                    Tr::tr("Update Glovebox, or ask the tool's publisher for a manifest that it can read."));
    }
    return {};
}

Result<Setting> parseSetting(const QString &key, const Json &json)
{
    const QString where = u"user_config."_s + key;
    const QStringList types{u"string"_s, u"number"_s, u"boolean"_s, u"directory"_s, u"file"_s};
    const qsizetype type = types.indexOf(textAt(json, "type"));
    if (type < 0)
        return invalid(where + u".type"_s, Tr::tr("one of %1").arg(types.join(u", ")));

    Setting setting{key, static_cast<Setting::Type>(type), textAt(json, "title"),
                    textAt(json, "description")};
    TRY_ASSIGN(setting.required, flag(member(json, "required"), where + u".required"_s));
    TRY_ASSIGN(setting.multiple, flag(member(json, "multiple"), where + u".multiple"_s));
    TRY_ASSIGN(setting.sensitive, flag(member(json, "sensitive"), where + u".sensitive"_s));
    TRY_ASSIGN(setting.defaults, list(member(json, "default"), where + u".default"_s));
    if (setting.type == Setting::Type::Directory || setting.type == Setting::Type::File) {
        for (const QString &path : std::as_const(setting.defaults))
            TRY(checkRequestedPath(path, where + u".default"_s));
    }
    if (const Json &least = member(json, "min"); least.is_number())
        setting.least = least.get<double>();
    if (const Json &most = member(json, "max"); most.is_number())
        setting.most = most.get<double>();
    return setting;
}

Result<QMap<QString, QString>> parseEnvironment(const Json &json)
{
    const QString where = u"server.mcp_config.env"_s;
    TRY(requireObject(json, where));
    QMap<QString, QString> environment;
    for (const auto &item : json.items()) {
        const QString name = QString::fromStdString(item.key());
        if (name.isEmpty() || name.contains(u'=') || name.contains(QChar::Null))
            return invalid(where, Tr::tr("keyed by the names of variables"));
        TRY_ASSIGN(environment[name], scalar(item.value(), where + u'.' + name));
    }
    return environment;
}

Result<QString> pathInPackage(const Json &value, const QString &where)
{
    TRY_ASSIGN(QString path, requiredText(value, where));
    path = QDir::cleanPath(path.replace(u'\\', u'/').remove(u"${__dirname}/"_s));
    if (path.startsWith(u'/') || isAbsolute(path) || path.split(u'/').contains(u".."))
        return invalid(where, Tr::tr("a path within the tool's folder"));
    return path;
}

/// A manifest that was written on Windows may have its separator in the paths of its own files.
void straightenPath(QString &text)
{
    if (text.startsWith(u"${__dirname}\\"))
        text.replace(u'\\', u'/');
}

/// "uv run … server.py ARGUMENTS" becomes a start of the environment that the install made.
void startInEnvironment(Manifest &manifest)
{
    const QString script = u"${__dirname}/"_s + manifest.entryPoint;
    const QStringList &words = manifest.arguments;
    auto own =
        std::ranges::find_if(words, [&](const QString &word) { return word.endsWith(manifest.entryPoint); });
    if (own == words.end()) {
        // It names one of the project's scripts: the first word after uv's own options.
        own = std::ranges::find_if(words, [](const QString &word) {
            return word != u"run" && word != u'.' && !word.startsWith(u'-') && !word.startsWith(u'$');
        });
    }
    manifest.arguments = QStringList{script} + QStringList(own == words.end() ? own : own + 1, words.end());
    manifest.command = u"${__dirname}/"_s + VirtualEnvironment().python();
    if (!manifest.environment.contains(u"PYTHONPATH"_s))
        manifest.environment.insert(u"PYTHONPATH"_s,
                                    u"${__dirname}%1${__dirname}/src"_s.arg(QDir::listSeparator()));
}

Result<> parseLaunchBlock(const Json &block, Manifest &manifest)
{
    if (const Json &folder = member(block, "cwd"); !folder.is_null()) {
        TRY_ASSIGN(manifest.workingFolder, pathInPackage(folder, u"workdir"_s));
    }
    if (const Json &port = member(block, "httpPort"); !port.is_null()) {
        constexpr int highest = std::numeric_limits<quint16>::max();
        manifest.httpPort = fromJson<int>(port).value_or(-1);
        if (manifest.httpPort < 0 || manifest.httpPort > highest)
            return invalid(u"httpPort"_s, Tr::tr("a whole number from 0 to %1").arg(highest));
    }
    return {};
}

Result<> parseServer(const Json &server, Manifest &manifest)
{
    if (!server.is_object())
        return invalid(u"server"_s, Tr::tr("present, as an object"));
    const QString type = textAt(server, "type");
    manifest.isUvProject = type == u"uv";
    if (type != u"node" && type != u"python" && type != u"binary" && !manifest.isUvProject)
        return invalid(u"server.type"_s, Tr::tr("one of node, python, binary, uv"));
    TRY_ASSIGN(manifest.entryPoint, pathInPackage(member(server, "entry_point"), u"server.entry_point"_s));

    const Json &config = member(server, "mcp_config");
    const Json &overrides = member(member(config, "platform_overrides"), thisPlatform);
    const auto chosen = [&](std::string_view key) -> const Json & {
        return member(member(overrides, key).is_null() ? config : overrides, key);
    };

    TRY_ASSIGN(manifest.arguments, list(chosen("args"), u"server.mcp_config.args"_s));
    TRY_ASSIGN(manifest.environment, parseEnvironment(chosen("env")));
    std::ranges::for_each(manifest.arguments, straightenPath);
    std::ranges::for_each(manifest.environment, straightenPath);
    if (manifest.isUvProject) {
        startInEnvironment(manifest);
        return {};
    }
    TRY_ASSIGN(manifest.command, requiredText(chosen("command"), u"server.mcp_config.command"_s));
    straightenPath(manifest.command);
    return {};
}

Result<> checkSettingsExist(const Manifest &manifest)
{
    QStringList texts = manifest.arguments + manifest.environment.values();
    for (const Grant &grant : manifest.request.wanted.grants)
        texts.append(grant.value);
    for (const QString &key : Placeholders::settingsNamedIn(texts.join(u' '))) {
        if (!manifest.findSetting(key))
            return invalid(u"user_config."_s + key, Tr::tr("declared, because a placeholder names it"));
    }
    return {};
}

} // namespace

Result<Manifest> Manifest::parse(const Json &document)
{
    TRY(checkVersion(document));
    Manifest manifest;
    TRY_ASSIGN(manifest.name, requiredText(member(document, "name"), u"name"_s));
    TRY_ASSIGN(manifest.version, requiredText(member(document, "version"), u"version"_s));
    manifest.title = textAt(document, "display_name");
    manifest.description = textAt(document, "description");
    manifest.author = textAt(document, "author") + textAt(member(document, "author"), "name");
    TRY(parseServer(member(document, "server"), manifest));
    TRY(parseLaunchBlock(member(member(document, "_meta"), launchBlockKey), manifest));

    const Json &settings = member(document, "user_config");
    TRY(requireObject(settings, u"user_config"_s));
    for (const auto &item : settings.items()) {
        TRY_ASSIGN(manifest.settings.emplace_back(),
                   parseSetting(QString::fromStdString(item.key()), item.value()));
    }
    TRY_ASSIGN(manifest.request, parseRequestBlock(member(member(document, "_meta"), requestBlockKey)));
    TRY(checkSettingsExist(manifest));
    manifest.document = std::make_shared<const Json>(document);
    return manifest;
}

const Setting *Manifest::findSetting(const QString &key) const
{
    const auto found = std::ranges::find(settings, key, &Setting::key);
    return found == settings.end() ? nullptr : &*found;
}

} // namespace glovebox

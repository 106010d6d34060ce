#include "clients/entry.h"

#include "base/files.h"
#include "base/json.h"
#include "base/paths.h"
#include "clients/client_table.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

namespace glovebox {
namespace {

const QRegularExpression &clientVariable()
{
    static const QRegularExpression form(
        uR"(\$\{[^}]+\}|\{(?:env|file):[^}]+\}|(?<![^ =])\$[A-Z_][A-Z0-9_]*(?=$|/))"_s);
    return form;
}

bool isScalar(const ConfigNode &node)
{
    return node.type == ConfigNode::Type::Text || node.type == ConfigNode::Type::Other;
}

struct FormKeys {
    QString command;
    QString arguments;
    QString variables;
    QString passedVariables;
};

FormKeys keysOf(EntryForm form)
{
    if (form == EntryForm::Goose)
        return {u"cmd"_s, u"args"_s, u"envs"_s, u"env_keys"_s};
    if (form == EntryForm::OneList)
        return {u"command"_s, u"command"_s, u"environment"_s, u"env_vars"_s};
    return {u"command"_s, u"args"_s, u"env"_s, u"env_vars"_s};
}

/// By its shape, as a file may be of no client that we know.
EntryForm formOf(const ConfigNode &server)
{
    if (server.find({u"cmd"_s}) || server.find({u"uri"_s}))
        return EntryForm::Goose;
    const ConfigNode *command = server.find({u"command"_s});
    const bool isOneList =
        command ? command->type == ConfigNode::Type::Array : server.textAt({u"type"_s}) == u"remote";
    return isOneList ? EntryForm::OneList : EntryForm::Usual;
}

/// Within the entry.
QStringList commandPathIn(const ConfigNode &server, EntryForm form)
{
    // Zed's earlier form, and Cline's later one.
    for (const QStringList &nested :
         {QStringList{u"command"_s, u"path"_s}, QStringList{u"transport"_s, u"command"_s}}) {
        if (server.find(nested))
            return nested;
    }
    return {keysOf(form).command};
}

/// The members or items of a value, or none if it is absent or null. Anything else spoils the entry.
QList<ConfigNode> partsOf(const ConfigNode *node, bool isMap, Entry &entry)
{
    if (!node || node->isNull())
        return {};
    entry.isMalformed |= isMap ? !node->hasMembers() : node->type != ConfigNode::Type::Array;
    return node->children;
}

QString textOfScalar(const ConfigNode &node, Entry &entry)
{
    entry.isMalformed |= !isScalar(node);
    return node.text;
}

/// `holder` is the object that has the command.
void readLaunch(const ConfigNode &holder, Entry &entry)
{
    const FormKeys keys = keysOf(entry.form);
    entry.command = holder.textAt({entry.commandPath.last()});
    for (const ConfigNode &argument : partsOf(holder.find({keys.arguments}), false, entry))
        entry.arguments.append(textOfScalar(argument, entry));
    if (entry.form == EntryForm::OneList && !entry.arguments.isEmpty())
        entry.command = entry.arguments.takeFirst();
    for (const ConfigNode &variable : partsOf(holder.find({keys.variables}), true, entry))
        entry.variables.insert(variable.key, textOfScalar(variable, entry));
    // Codex also takes {name = …, source = …}.
    for (const ConfigNode &passed : partsOf(holder.find({keys.passedVariables}), false, entry)) {
        const ConfigNode *name = passed.find({u"name"_s});
        entry.passedVariables.append(textOfScalar(name ? *name : passed, entry));
    }
}

/// What "flatpak-spawn --host" starts is the server.
void separateHostWords(Entry &entry)
{
    const auto program = std::ranges::find_if(std::as_const(entry.arguments),
                                              [](const QString &word) { return !word.startsWith(u'-'); });
    const QStringList options(entry.arguments.cbegin(), program);
    if (entry.command.section(u'/', -1) != u"flatpak-spawn" || !options.contains(u"--host")
        || options.size() == entry.arguments.size())
        return;
    entry.hostWords = QStringList{entry.command} + options;
    entry.arguments.remove(0, options.size());
    entry.command = entry.arguments.takeFirst();
    for (const QString &option : options) {
        if (const auto variable = variableIn(option); variable && !entry.variables.contains(variable->first))
            entry.variables.insert(variable->first, variable->second);
        else if (option.startsWith(u"--directory="))
            entry.workingFolder = option.section(u'=', 1);
    }
}

/// Clients differ in the unit of "timeout". Nobody means 3.6 s by 3600, and to wait longer than the client
/// harms nothing.
qint64 callMillisIn(const ConfigNode &setting)
{
    constexpr double largestSeconds = 3600;
    constexpr double longest = 21 * 86'400'000.0;
    const double amount = setting.text.toDouble();
    if (!(amount > 0) || (setting.key != u"timeout" && setting.key != u"tool_timeout_sec"))
        return 0;
    return std::llround(
        std::min(setting.key == u"timeout" && amount > largestSeconds ? amount : 1000 * amount, longest));
}

/// Codex names the variables, and fills in no text.
void readHeadersFromEnvironment(const ConfigNode &setting, Entry &entry)
{
    const bool isBearer = setting.type == ConfigNode::Type::Text;
    for (const ConfigNode &each : isBearer ? QList{setting} : setting.children) {
        entry.passedVariables.append(each.text);
        entry.headers.insert(isBearer ? u"authorization"_s : each.key.toLower(),
                             (isBearer ? u"Bearer ${%1}"_s : u"${%1}"_s).arg(each.text));
    }
}

void readSetting(const ConfigNode &setting, Entry &entry)
{
    const QString &key = setting.key;
    if (key == u"transport" || key == u"requestOptions") {
        for (const ConfigNode &nested : setting.children)
            readSetting(nested, entry);
    } else if (key == u"env_http_headers" || key == u"bearer_token_env_var") {
        readHeadersFromEnvironment(setting, entry);
    } else if (key == u"oauth" || key == u"auth") {
        for (const ConfigNode &each : setting.children) {
            QStringList words{each.text};
            std::ranges::transform(each.children, std::back_inserter(words), &ConfigNode::text);
            entry.logIn.insert(each.key.toLower().remove(u'_'), words.join(u' ').trimmed());
        }
    } else if (key == u"headersHelper"
               || (key == u"authProviderType" && setting.text != u"dynamic_discovery")) {
        entry.logIn.insert(u"helper"_s, setting.text);
    } else if (key.endsWith(u"headers")) {
        for (const ConfigNode &header : setting.children)
            entry.headers.insert(header.key.toLower(), header.text);
    } else if (key.endsWith(u"tools", Qt::CaseInsensitive)) {
        entry.limitsFunctions |=
            std::ranges::any_of(setting.children, [](const ConfigNode &name) { return name.text != u"*"; });
    } else if (setting.type != ConfigNode::Type::Text) {
        entry.isDisabled |= (key == u"disabled" && setting.text == u"true")
                            || (key == u"enabled" && setting.text == u"false");
    } else if (key == u"url" || key == u"serverUrl" || key == u"httpUrl" || key == u"uri") {
        entry.url = setting.text;
    } else if (key == u"cwd") {
        entry.workingFolder = setting.text;
    } else if (key == u"envFile") {
        entry.variablesFile = setting.text;
    }
    entry.callMillis = std::max(entry.callMillis, callMillisIn(setting));
}

Entry readServer(const ConfigNode &server, const QStringList &path, const QString &project, bool isShared)
{
    Entry entry{
        .name = server.key, .path = path, .project = project, .isShared = isShared, .form = formOf(server)};
    const QStringList commandPath = commandPathIn(server, entry.form);
    entry.commandPath = path + commandPath;
    readLaunch(*server.find(commandPath.first(commandPath.size() - 1)), entry);
    // An alias is not followed, and may stand for the right shape.
    entry.isMalformed &= !isShared;
    for (const ConfigNode &setting : server.children)
        readSetting(setting, entry);
    separateHostWords(entry);
    return entry;
}

/// "mcp" and "extensions" also hold settings, and a client's built-in extensions.
bool isServer(const ConfigNode &node, const QString &listKey)
{
    const auto saysWhatItIs = [](const ConfigNode &member) {
        static const QStringList keys{u"command"_s, u"cmd"_s, u"url"_s, u"uri"_s};
        return keys.contains(member.key) && (!member.hasMembers() || member.isShared);
    };
    return node.hasMembers()
           && ((listKey != u"mcp" && listKey != u"extensions") || node.isShared
               || std::ranges::any_of(node.children, saysWhatItIs));
}

/// Those of a table, or of a list whose items have names. Of two with one name, the last counts.
QList<const ConfigNode *> serversIn(const ConfigNode *list)
{
    QList<const ConfigNode *> servers;
    if (!list)
        return servers;
    QHash<QString, const ConfigNode *> last;
    for (const ConfigNode &child : list->children)
        last.insert(child.key, &child);
    for (const ConfigNode &child : list->children) {
        if (last.value(child.key) == &child && (list->hasMembers() || !child.key.isEmpty())
            && isServer(child, list->key))
            servers.append(&child);
    }
    return servers;
}

} // namespace

Entry readEntry(const ConfigNode &root, const QStringList &path, const QString &project)
{
    return readServer(*root.find(path), path, project, root.isSharedAt(path));
}

QStringList Entry::words() const
{
    QStringList all = hostWords;
    for (QString &word : all) {
        if (const auto variable = variableIn(word))
            word = u"--env=%1=%2"_s.arg(variable->first, variables.value(variable->first, variable->second));
    }
    return all << command << arguments;
}

Json Entry::launchAsJson() const
{
    const FormKeys keys = keysOf(form);
    QStringList rest = words();
    Json launch = Json::object();
    if (form != EntryForm::OneList)
        launch[keys.command.toStdString()] = rest.takeFirst();
    launch[keys.arguments.toStdString()] = rest;
    if (!variables.isEmpty())
        launch[keys.variables.toStdString()] = variables;
    if (!passedVariables.isEmpty())
        launch[keys.passedVariables.toStdString()] = passedVariables;
    if (!variablesFile.isEmpty())
        launch["envFile"] = variablesFile;
    return launch;
}

QMap<QString, QString> Entry::variablesInFile(const QString &home) const
{
    static const QRegularExpression assignment(
        uR"re(^\s*(?:export +)?(\w+) *= *(?|"([^"]*)"|'([^']*)'|([^\r\n]*?)(?: +#.*)?\s*$))re"_s,
        QRegularExpression::MultilineOption);
    const QString file = pathOf(variablesFile, home);
    const QByteArray bytes = file.isEmpty() ? QByteArray() : readFile(file, 1 << 20).value_or("");
    QMap<QString, QString> values;
    for (const QRegularExpressionMatch &match : assignment.globalMatch(QTextStream(bytes).readAll()))
        values.insert(match.captured(1), match.captured(2));
    return values;
}

QStringList Entry::argumentsPath() const
{
    return commandPath.first(commandPath.size() - 1) << keysOf(form).arguments;
}

QStringList Entry::variablePath(const QString &variable) const
{
    return commandPath.first(commandPath.size() - 1) << keysOf(form).variables << variable;
}

QString Entry::expanded(const QString &text, const QString &home) const
{
    QString result = expandedPath(text, home);
    for (const QString &variable : {u"${userHome}"_s, u"${HOME}"_s, u"${env:HOME}"_s, u"{env:HOME}"_s})
        result.replace(variable, home);
    if (!project.isEmpty())
        result.replace(u"${workspaceFolder}"_s, project).replace(u"${workspaceRoot}"_s, project);
    return result.replace(u"${pathSeparator}"_s, u"/"_s).replace(u"${/}"_s, u"/"_s);
}

QStringList Entry::searchPath() const
{
    const Qt::CaseSensitivity capitals =
        thisSystem() == System::Windows ? Qt::CaseInsensitive : Qt::CaseSensitive;
    const auto found = std::find_if(variables.keyBegin(), variables.keyEnd(), [&](const QString &each) {
        return each.compare(u"PATH", capitals) == 0;
    });
    return (found == variables.keyEnd() ? QString() : variables.value(*found)).split(QDir::listSeparator());
}

QString Entry::pathOf(const QString &text, const QString &home) const
{
    const QString spelt = expanded(text, home);
    const QString start = QDir(project).filePath(expanded(workingFolder, home));
    const QString whole = QDir::isAbsolutePath(spelt) ? spelt : start + u'/' + spelt;
    const bool isKnown = QDir::isAbsolutePath(spelt) || QDir::isAbsolutePath(start);
    return spelt.isEmpty() || !isKnown || hasClientVariable(whole) ? QString() : QDir::cleanPath(whole);
}

QList<Entry> entriesIn(const ConfigNode &root, const ClientFile &file)
{
    QList<Entry> entries;
    const auto collect = [&](const ConfigNode *list, const QStringList &path, const QString &project) {
        for (const ConfigNode *server : serversIn(list)) {
            const QStringList own = path + QStringList{server->key};
            entries.append(
                readServer(*server, own, project, file.syntax() == Syntax::Yaml && root.isSharedAt(own)));
            entries.last().enclosure = file.enclosure;
        }
    };
    for (const QStringList &path : serverListPaths())
        collect(root.find(path), path, file.project);
    if (const ConfigNode *projects = root.find({u"projects"_s}); projects && projects->hasMembers()) {
        for (const ConfigNode &project : projects->children)
            collect(project.find({u"mcpServers"_s}), {u"projects"_s, project.key, u"mcpServers"_s},
                    project.key);
    }
    return entries;
}

QStringList hostWordsFor(const QMap<QString, QString> &variables)
{
    // With --watch-bus, the run is told when its client has gone.
    QStringList words{u"flatpak-spawn"_s, u"--host"_s, u"--watch-bus"_s};
    for (const auto &[name, value] : variables.asKeyValueRange()) {
        if (name != u"PATH")
            words.append(u"--env=%1=%2"_s.arg(name, value));
    }
    return words;
}

std::optional<std::pair<QString, QString>> variableIn(const QString &hostWord)
{
    if (!hostWord.startsWith(u"--env="))
        return std::nullopt;
    return std::pair(hostWord.section(u'=', 1, 1), hostWord.section(u'=', 2));
}

bool hasClientVariable(const QString &text)
{
    return text.contains(clientVariable());
}

QStringList literalPartsOf(const QString &text)
{
    return (text.startsWith(u'~') ? u"${HOME}"_s + text.sliced(1) : text).split(clientVariable());
}

} // namespace glovebox

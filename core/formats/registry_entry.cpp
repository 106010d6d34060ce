#include "formats/registry_entry.h"

#include "base/json.h"
#include "formats/platform_names.h"
#include "formats/remote_manifest.h"

#include "base/locations.h"
#include "base/units.h"
#include <QRegularExpression>

namespace glovebox {
namespace {

QString flagOf(const Json &argument)
{
    const QString option = textAt(argument, "name");
    return option.startsWith(u'-') ? option : u"--"_s + option;
}

/// The format has no word for an option that takes none.
bool describesValue(const Json &argument)
{
    const QString format = textAt(argument, "format");
    const auto has = [&](const char *key) { return !member(argument, key).is_null(); };
    return has("value") || has("default") || has("valueHint") || has("placeholder") || has("choices")
           || member(argument, "isSecret") == true || format == u"number" || format == u"filepath";
}

/// Those that it gives itself: nobody is asked for a value before the install.
QStringList runtimeWordsOf(const Json &package)
{
    QStringList words;
    for (const Json &argument : member(package, "runtimeArguments")) {
        const bool isNamed = textAt(argument, "type") == u"named";
        const QString value = textAt(argument, argument.contains("value") || !isNamed ? "value" : "default");
        if (isNamed && (!value.isEmpty() || !describesValue(argument)))
            words.append(flagOf(argument));
        if (!value.isEmpty())
            words.append(value);
    }
    return words;
}

bool isRunByNode(const Json &package)
{
    return textAt(package, "runtimeHint") == u"node";
}

/// Nothing if one install of that package could not do what its "runtimeArguments" say.
std::optional<RunnerLine> runnerLineOf(const Json &package)
{
    const bool isNpm = textAt(package, "registryType") == u"npm";
    const QString identifier = textAt(package, "identifier");
    const QStringList words = isRunByNode(package) ? QStringList() : runtimeWordsOf(package);
    std::optional<RunnerLine> line =
        RunnerLine::read(isNpm ? u"npm"_s : u"uv"_s, words + QStringList{identifier});
    if (!line || !line->variables.isEmpty())
        return std::nullopt;

    static const QRegularExpression parts(uR"(\A(@?[\w./-]+)(\[.*\])?(.*))"_s);
    const auto plainName = [](const QString &text) {
        return parts.match(text).captured(1).toLower().replace(u'_', u'-');
    };
    if (plainName(line->package) != plainName(identifier))
        return std::nullopt;
    if (line->program == identifier)
        line->program.clear();
    const QRegularExpressionMatch named = parts.match(line->package);
    if (const QString version = textAt(package, "version"); !version.isEmpty())
        line->package = named.captured(1) + named.captured(2) + u'@' + version;
    return line;
}

/// Less the server's own name, which may have a system in it, as "windows-docs" has.
QString fileNameOf(const Json &package, const QString &server)
{
    return textAt(package, "identifier").section(u'/', -1).remove(server.section(u'/', -1));
}

bool setsVariable(const Json &argument)
{
    return textAt(argument, "type") == u"named"
           && (flagOf(argument) == u"-e" || flagOf(argument) == u"--env");
}

QString obstacleToImage(const Json &package)
{
    if (textAt(package, "identifier").isEmpty())
        return Tr::tr("It names no container image.");
    static const QStringList usual = u"run -i --interactive --rm --init"_s.split(u' ');
    for (const Json &argument : member(package, "runtimeArguments")) {
        const QString word =
            textAt(argument, "type") == u"named" ? flagOf(argument) : textAt(argument, "value");
        if (!setsVariable(argument) && !usual.contains(word) && word != textAt(package, "identifier"))
            return Tr::tr("Glovebox cannot do what “%1” does.").arg(word);
    }
    return {};
}

/// Empty if the package can be run.
QString obstacleTo(const Json &package, const QString &server)
{
    const QString type = textAt(package, "registryType");
    if (type == u"oci" && !hasNamespaces(thisSystem()))
        return Tr::tr("Container images run only on Linux.");
    if (type != u"oci" && type != u"npm" && type != u"pypi" && type != u"mcpb")
        return Tr::tr("It is a package of type “%1”, which Glovebox cannot confine.").arg(type);
    if (const QString transport = textAt(member(package, "transport"), "type");
        !transport.isEmpty() && transport != u"stdio")
        return Tr::tr("It speaks %1, and not on standard input and output.").arg(transport);
    if (type == u"oci")
        return obstacleToImage(package);
    static const QRegularExpression digestForm(uR"(\A[0-9a-fA-F]{64}\z)"_s);
    const QString digest = textAt(package, "fileSha256");
    if (!digest.contains(digestForm) && (type == u"mcpb" || !digest.isEmpty()))
        return Tr::tr("The registry gives no SHA-256 for its bundle.");
    if (type == u"mcpb")
        return namesOtherPlatform(fileNameOf(package, server)) ? Tr::tr("It has no bundle for this system.")
                                                               : QString();
    if (!runnerLineOf(package))
        return Tr::tr("Glovebox cannot do what “%1” does.").arg(runtimeWordsOf(package).join(u' '));
    return {};
}

/// Turns the registry's inputs into an MCPB manifest's settings.
class Inputs {
public:
    explicit Inputs(Json &settings)
        : m_settings(settings)
    {
    }

    /// The input's text: a fixed value with its variables as placeholders, or one placeholder.
    QString textOf(const Json &input, const QString &name)
    {
        if (!member(input, "value").is_string())
            return declare(input, name);
        QString text = textAt(input, "value");
        for (const auto &variable : member(input, "variables").items()) {
            const QString key = QString::fromStdString(variable.key());
            if (const QString mention = u'{' + key + u'}'; text.contains(mention))
                text.replace(mention, declare(variable.value(), key));
        }
        return text;
    }

    QStringList wordsOf(const Json &argument)
    {
        const QString option = textAt(argument, "name");
        if (textAt(argument, "type") != u"named") {
            const QString hint = textAt(argument, "valueHint");
            return {textOf(argument, hint.isEmpty() ? option : hint)};
        }
        const QString flag = flagOf(argument);
        if (member(argument, "isRequired") == true && !describesValue(argument))
            return wordsOfBareFlag(argument, flag);
        const QString value = textOf(argument, option);
        if (value.isEmpty())
            return {flag};
        // As one word, so that the option goes when one of its variables is not set.
        if (argument.contains("variables") && flag.startsWith(u"--"))
            return {flag + u'=' + value};
        return {flag, value};
    }

    /// Of the options of "docker run".
    QMap<QString, QString> variablesIn(const Json &arguments)
    {
        QMap<QString, QString> variables;
        for (const Json &argument : arguments) {
            if (const QString text =
                    setsVariable(argument) && argument.contains("value") ? textOf(argument, {}) : QString();
                text.contains(u'='))
                variables.insert(text.section(u'=', 0, 0), text.section(u'=', 1));
        }
        return variables;
    }

private:
    /// It is always given. Unless it is a switch, its publisher may only have left out that a value follows.
    QStringList wordsOfBareFlag(const Json &argument, const QString &flag)
    {
        if (textAt(argument, "format") == u"boolean")
            return {flag};
        // An option is left out with an unset setting that is named like it.
        const bool isAlike = u"argument"_s.contains(QString(flag).remove(u'-'), Qt::CaseInsensitive);
        const QString key = (isAlike ? u"word%1"_s : u"argument%1"_s).arg(m_settings.size() + 1);
        const QString about =
            u"What follows %1, if anything. %2"_s.arg(flag, textAt(argument, "description"));
        return {flag, declare({{"description", about}}, key)};
    }

    QString declare(const Json &input, QString name)
    {
        static const QRegularExpression unfit(u"\\A-+|[^\\w-]"_s);
        name.remove(unfit);
        const QString key = name.isEmpty() ? u"argument%1"_s.arg(m_settings.size() + 1) : name;
        const QString format = textAt(input, "format");
        const QStringList choices = fromJson<QStringList>(member(input, "choices")).value_or(QStringList());
        // Not translated: it becomes part of the stored manifest.
        const QString hint = choices.isEmpty() ? QString() : u" One of: %1."_s.arg(choices.join(u", "));
        m_settings[key.toStdString()] = {
            {"type", format == u"number" || format == u"boolean" ? format
                     : format == u"filepath"                     ? u"file"_s
                                                                 : u"string"_s},
            {"title", key},
            {"description", (textAt(input, "description") + hint).trimmed()},
            {"required", member(input, "isRequired") == true},
            {"sensitive", member(input, "isSecret") == true},
            {"multiple", member(input, "isRepeated") == true && textAt(input, "type") == u"positional"},
            {"default", member(input, "default")}};
        return u"${user_config.%1}"_s.arg(key);
    }

    Json &m_settings;
};

} // namespace

RegistryEntry RegistryEntry::from(const Json &listed)
{
    const Json &server = member(listed, "server");
    const Json &official = member(member(listed, "_meta"), "io.modelcontextprotocol.registry/official");
    RegistryEntry entry{textAt(server, "name"), textAt(server, "title"), textAt(server, "description"),
                        textAt(server, "version"), textAt(official, "status")};
    entry.publishedAt = parseTime(textAt(official, "publishedAt"));
    entry.obstacle = Tr::tr("The registry lists no package for it.");
    for (const Json &package : member(server, "packages")) {
        entry.obstacle = obstacleTo(package, entry.name);
        if (entry.obstacle.isEmpty())
            entry.others.append(std::make_shared<const Json>(package));
    }
    // An image is the largest download.
    std::ranges::stable_partition(
        entry.others, [](const auto &package) { return textAt(*package, "registryType") != u"oci"; });
    // What can be confined comes first, and then the newer transport.
    for (const char *type : {"streamable-http", "sse"}) {
        for (Json remote : entry.others.isEmpty() ? member(server, "remotes") : Json()) {
            if (textAt(remote, "type") != QLatin1String(type))
                continue;
            remote["registryType"] = "remote";
            entry.others.append(std::make_shared<const Json>(remote));
        }
    }
    if (!entry.others.isEmpty())
        entry = entry.withNextPackage();
    if (entry.status == u"deleted")
        entry.obstacle = Tr::tr("The registry has withdrawn it.");
    return entry;
}

RegistryEntry RegistryEntry::withNextPackage() const
{
    RegistryEntry next = *this;
    next.package = next.others.takeFirst();
    next.packageType = textAt(*next.package, "registryType");
    next.obstacle.clear();
    return next;
}

RunnerLine RegistryEntry::runnerLine() const
{
    return runnerLineOf(*package).value_or(RunnerLine());
}

bool RegistryEntry::matches(const QString &words) const
{
    const QString text = QStringList{name, title, description}.join(u' ');
    return std::ranges::all_of(words.simplified().split(u' '),
                               [&](const QString &word) { return text.contains(word, Qt::CaseInsensitive); });
}

Result<Manifest> RegistryEntry::manifestOfRemote() const
{
    static const QRegularExpression placeholder(uR"(\$\{user_config\.([\w-]+)\})"_s);
    Json settings = Json::object();
    Inputs inputs(settings);
    const auto templateOf = [&](const Json &input, const QString &key) {
        return inputs.textOf(input, key).replace(placeholder, u"{\\1}"_s);
    };
    RemoteServer server{
        templateOf({{"value", member(*package, "url")}, {"variables", member(*package, "variables")}}, {})};
    for (const Json &header : member(*package, "headers"))
        server.headers.append(textAt(header, "name") + u": "_s
                              + templateOf(header, variableForHeader(textAt(header, "name"))));
    // Only to check them: what a registry publishes is no secret.
    TRY(WrittenServer::parse(server.url, server.headers));
    Json document = remoteManifest(server, settings);
    document.update({{"version", version.isEmpty() ? u"0"_s : version},
                     {"display_name", title},
                     {"description", description}});
    return Manifest::parse(document);
}

Result<Manifest> RegistryEntry::configure(const Manifest &installed) const
{
    Json document = *installed.document;
    Inputs inputs(document["user_config"]);
    QStringList arguments = installed.arguments;
    const QStringList words = runtimeWordsOf(*package);
    const bool isImage = packageType == u"oci";
    QString command = installed.command;
    if (isImage && !member(*package, "packageArguments").empty()) {
        // They take the place of its own command.
        arguments.prepend(command);
        if (const qsizetype defaults = arguments.indexOf(u"${glovebox.defaults}"); defaults >= 0)
            arguments.resize(defaults);
        command.clear();
    } else if (!isImage && !isRunByNode(*package))
        arguments += words.mid(runnerLine().length);
    else if (!isImage && command == u"node")
        arguments = words.filter(QRegularExpression(u"^--"_s)) + arguments;
    for (const Json &argument : member(*package, "packageArguments"))
        arguments += inputs.wordsOf(argument);
    QMap<QString, QString> environment = installed.environment;
    for (const Json &variable : member(*package, "environmentVariables")) {
        if (const QString variableName = textAt(variable, "name"); !environment.contains(variableName))
            environment.insert(variableName, inputs.textOf(variable, variableName));
    }

    if (isImage)
        environment.insert(inputs.variablesIn(member(*package, "runtimeArguments")));
    if (command.isEmpty())
        command = arguments.takeFirst();
    document["server"]["mcp_config"] = {{"command", command}, {"args", arguments}, {"env", environment}};
    if (!title.isEmpty())
        document["display_name"] = title;
    if (!description.isEmpty())
        document["description"] = description;
    return Manifest::parse(document);
}

} // namespace glovebox

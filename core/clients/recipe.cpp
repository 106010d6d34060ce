#include "clients/recipe.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "clients/tokens.h"

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace glovebox {
namespace {

bool isOneOf(QStringView word, QStringView choices)
{
    return choices.split(u' ').contains(word);
}

Failure byHand(const QString &reason)
{
    return fail(ErrorCode::Unsupported, reason,
                Tr::tr("Install the server with Glovebox, and add it to the client."));
}

/// Goes through the words of an entry that are meant for npx, uvx, node and their like.
class RecipeReader {
public:
    RecipeReader(const Entry &entry, const Locations &locations)
        : m_entry(entry)
        , m_locations(locations)
        , m_launcher(nameOf(QDir::fromNativeSeparators(entry.command))
                         .remove(QRegularExpression(uR"(\.(exe|cmd)$)"_s)))
    {
    }

    Result<Recipe> read()
    {
        // On Windows npx is a script, which clients can start only in this way.
        if (m_locations.system == System::Windows && m_launcher == u"cmd"
            && m_entry.arguments.value(1) == u"npx" && take(u"/c"))
            m_launcher = takeAny();
        if (isOneOf(m_launcher, u"docker podman nerdctl")) {
            return fail(ErrorCode::Unsupported,
                        Tr::tr("It runs in a container, which %1 starts with rights that no sandbox of ours "
                               "could limit.")
                            .arg(m_launcher),
                        Tr::tr("Its isolation is the container's."));
        }
        if (isOneOf(m_launcher, u"sh bash zsh fish cmd powershell pwsh env sudo ssh wsl glovebox"))
            return byHand(
                Tr::tr("It is started through %1, so Glovebox cannot tell what runs.").arg(m_launcher));
        if (isOneOf(m_launcher, u"npx bunx pnpx") || (isOneOf(m_launcher, u"pnpm yarn") && take(u"dlx"))
            || (m_launcher == u"npm" && take(u"exec")))
            return readPackage(u"npm:"_s, u"-p --package",
                               u"-y --yes -q --quiet --silent --prefer-offline --prefer-online");
        if (m_launcher == u"uvx" || (m_launcher == u"uv" && take(u"tool") && take(u"run"))
            || (m_launcher == u"pipx" && take(u"run")))
            return readPackage(u"pypi:"_s, u"--from --spec",
                               u"-q --quiet --isolated --refresh --no-cache --native-tls");
        if (m_launcher == u"uv")
            return readUvProject();
        TRY_ASSIGN(const QString program, locate());
        if (m_launcher.contains(QRegularExpression(uR"(^(node(js)?|python[\d.]*)$)"_s)))
            return readScript(program);
        return readProgram(program);
    }

private:
    [[nodiscard]] QString next() const { return m_entry.arguments.value(m_taken); }
    QString takeAny()
    {
        return m_taken < m_entry.arguments.size() ? m_entry.arguments[m_taken++] : QString();
    }
    bool take(QStringView word) { return next() == word && !takeAny().isNull(); }

    /// The value of one of these options, written in either way.
    std::optional<QString> takeOption(QStringView names)
    {
        if (!isOneOf(next().section(u'=', 0, 0), names))
            return std::nullopt;
        const QString word = takeAny();
        return word.contains(u'=') ? word.section(u'=', 1) : takeAny();
    }

    [[nodiscard]] Failure unknownOption() const
    {
        return byHand(Tr::tr("Glovebox cannot do what “%1 %2” does.")
                          .arg(m_launcher, visibleLine(next().section(u'=', 0, 0), 40)));
    }

    Result<Recipe> readPackage(const QString &registry, QStringView packageOptions, QStringView harmless)
    {
        QString package;
        while (next().startsWith(u'-') && !take(u"--")) {
            if (const auto named = package.isEmpty() ? takeOption(packageOptions) : std::nullopt)
                package = *named;
            else if (isOneOf(next(), harmless))
                takeAny();
            else
                return unknownOption();
        }
        const QString program = package.isEmpty() ? QString() : takeAny();
        if (package.isEmpty())
            package = takeAny();
        static const QRegularExpression name(uR"(^(@[\w.-]+/)?\w[\w.-]*(\[[\w,.-]+\])?([@=<>~][^/:$]*)?$)"_s);
        if (!package.contains(name))
            return byHand(Tr::tr("Its entry names no package of a registry."));
        Recipe recipe{.program = program, .manager = {.name = managerName()}};
        TRY_ASSIGN(recipe.manager.variables, managersVariables());
        if (registry == u"npm:")
            TRY(checkProjectNamesNoRegistry());
        recipe.skipsInstalled =
            package.endsWith(u"@latest") || m_entry.arguments.first(m_taken).contains(u"--isolated");
        if (package.endsWith(u"@latest"))
            package.chop(7);
        if (registry == u"pypi:")
            package.replace(u'@', u"=="_s);
        if (m_launcher == u"npm")
            take(u"--");
        static const QRegularExpression nameAlone(uR"(^@?[\w./-]+)"_s);
        recipe.source = registry + package;
        recipe.package = nameAlone.match(package).captured();
        recipe.launcherWords = m_taken;
        return recipe;
    }

    [[nodiscard]] QString managerName() const
    {
        static const QMap<QString, QString> managers{
            {u"npx"_s, u"npm"_s}, {u"pnpx"_s, u"pnpm"_s}, {u"bunx"_s, u"bun"_s}, {u"uvx"_s, u"uv"_s}};
        return managers.value(m_launcher, m_launcher);
    }

    /// Those that choose the package. They are stored, and given to a manager that runs unconfined, so only
    /// a registry's address or a version of Python will do. An index with a name would be sent the user's
    /// log-in for that name, and npm's relatives send theirs to any registry.
    [[nodiscard]] Result<QMap<QString, QString>> managersVariables() const
    {
        static const QRegularExpression choosesPackage(
            uR"(^((p?npm|bun|yarn)_.*(registry|userconfig|globalconfig|prefix))"
            uR"(|(uv|pipx?)_.*(index|find_links|config|tool_dir|constraint|override|exclude_newer|python$)))"_s,
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression namesRegistry(
            uR"(\A(npm_config_(@[\w.-]+:)?registry|uv_(default_)?index|(uv|pip)_(extra_)?index_url)\z)"_s,
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression addresses(uR"(\A( *https?://[^\s@?$]+(?=\s|\z))+\z)"_s);
        static const QRegularExpression version(uR"(\A\d+(\.\d+)*\z)"_s);
        const QStringList inFile = m_entry.variablesInFile(m_locations.home);
        QMap<QString, QString> variables;
        for (const QString &name : QStringList(m_entry.variables.keys() + inFile).filter(choosesPackage)) {
            const QString value = m_entry.variables.value(name);
            const bool isPlain = name == u"UV_PYTHON"
                                     ? value.contains(version)
                                     : name.contains(namesRegistry) && value.contains(addresses)
                                           && isOneOf(managerName(), u"npm uv pipx");
            if (inFile.contains(name) || !isPlain
                || std::ranges::count(tokensIn(m_entry), name, &Token::key) > 0) {
                return fail(ErrorCode::Unsupported,
                            Tr::tr("Its variable %1 chooses where the package comes from.")
                                .arg(visibleLine(name, 60)),
                            Tr::tr("Move that setting to your own settings for %1.").arg(managerName()));
            }
            variables.insert(name, value);
        }
        return variables;
    }

    /// No manager is run with a project's settings: they can load its code, or send it the user's variables.
    [[nodiscard]] Result<> checkProjectNamesNoRegistry() const
    {
        static const QMap<QString, QString> ownFiles{{u"pnpm"_s, u"pnpm-workspace.yaml"_s},
                                                     {u"yarn"_s, u".yarnrc.yml"_s},
                                                     {u"bun"_s, u"bunfig.toml"_s}};
        static const QRegularExpression choosesRegistry(u"registr|scopes|userconfig|globalconfig"_s,
                                                        QRegularExpression::CaseInsensitiveOption);
        QStringList files{u".npmrc"_s};
        if (ownFiles.contains(managerName()))
            files.append(ownFiles.value(managerName()));
        for (QString folder = m_entry.pathOf(u"."_s, m_locations.home);
             !folder.isEmpty() && !isWithin(m_locations.home, folder); folder = parentOf(folder)) {
            for (const QString &file : std::as_const(files)) {
                const QString path = folder + u'/' + file;
                if (QString::fromUtf8(readFile(path, 1 << 20).value_or("")).contains(choosesRegistry)) {
                    return fail(ErrorCode::Unsupported,
                                Tr::tr("%1 chooses where the package comes from.").arg(visibleLine(path)),
                                Tr::tr("Move that setting to your own settings for %1.").arg(managerName()));
                }
            }
        }
        return {};
    }

    Result<Recipe> readUvProject()
    {
        QString folder = u"."_s;
        bool entersIt = false;
        while (next().startsWith(u'-') || next() == u"run") {
            entersIt |= next().startsWith(u"--directory");
            if (const auto named = takeOption(u"--directory --project"))
                folder = *named;
            else if (isOneOf(next(), u"run -q --quiet --frozen --locked --no-sync"))
                takeAny();
            else
                return unknownOption();
        }
        const QString project = m_entry.pathOf(folder, m_locations.home);
        const QString programs = project + u"/.venv/bin/"_s;
        if (project.isEmpty() || !QFileInfo::exists(programs))
            return byHand(Tr::tr("uv builds its environment as it starts, and none has been built: run “uv "
                                 "sync” in its project."));
        const QString word = takeAny();
        const QStringList command =
            word.endsWith(u".py") ? QStringList{programs + u"python"_s, QDir(project).absoluteFilePath(word)}
                                  : QStringList{programs + word};
        return Recipe{
            .source = project, .command = command, .launcherWords = m_taken, .startsInFolder = entersIt};
    }

    Result<Recipe> readScript(const QString &interpreter)
    {
        QStringList command{interpreter};
        while (next().startsWith(u'-') && next() != u"-m") {
            if (isOneOf(next(), u"-c -e -p -r -W -X --eval --print --require --import --loader"))
                return unknownOption();
            command.append(takeAny());
        }
        if (take(u"-m")) {
            command << u"-m"_s << takeAny();
            // The module is found through the interpreter's environment, or in the working folder.
            const QString start =
                m_entry.workingFolder.isEmpty() ? QString() : m_entry.pathOf(u"."_s, m_locations.home);
            return Recipe{start.isEmpty() ? projectAround(interpreter) : start, {}, command, m_taken};
        }
        const QString script = m_entry.pathOf(takeAny(), m_locations.home);
        if (script.isEmpty())
            return byHand(Tr::tr("Which script it runs depends on where the client starts it."));
        if (!QFileInfo::exists(script))
            return byHand(Tr::tr("Its script, %1, does not exist.").arg(visibleLine(script)));
        return link(resolvedPath(script), command << resolvedPath(script));
    }

    [[nodiscard]] Result<Recipe> readProgram(const QString &program) const
    {
        // A script needs what lies around it. A compiled program is copied.
        QFile file(program);
        if (file.open(QIODevice::ReadOnly) && file.read(2) == "#!")
            return link(resolvedPath(program), {resolvedPath(program)});
        if (isWithinAny(resolvedPath(program), {u"/usr/bin"_s, u"/usr/lib"_s}))
            return Recipe{parentOf(resolvedPath(program)), {}, {program}, 0};
        return Recipe{resolvedPath(program)};
    }

    [[nodiscard]] Result<Recipe> link(const QString &script, const QStringList &command) const
    {
        const QString folder = projectAround(script);
        if (isWithin(m_locations.home, folder)) {
            return fail(
                ErrorCode::Refused,
                Tr::tr("Its script lies in %1 itself, all of which it would have to see.").arg(folder),
                Tr::tr("Move the script to a folder of its own."));
        }
        return Recipe{folder, {}, command, m_taken};
    }

    /// The nearest folder that has what a script there imports, or else the script's own.
    [[nodiscard]] QString projectAround(const QString &file) const
    {
        for (QString folder = parentOf(file); !isWithin(m_locations.home, folder);
             folder = parentOf(folder)) {
            const auto has = [&](const QString &name) { return QFileInfo::exists(folder + u'/' + name); };
            if (has(u"pyvenv.cfg"_s) && !QFileInfo::exists(parentOf(folder) + u"/pyproject.toml"_s))
                return folder;
            const bool isDependency = folder.contains(u"/node_modules/") && !has(u"node_modules"_s);
            if (!isDependency
                && (has(u"package.json"_s) || has(u"pyproject.toml"_s) || has(u"requirements.txt"_s)))
                return folder;
        }
        return parentOf(file);
    }

    [[nodiscard]] Result<QString> locate() const
    {
        const QStringList folders =
            m_entry.variables.value(u"PATH"_s).split(QDir::listSeparator(), Qt::SkipEmptyParts)
            + m_locations.searchPath;
        const QString path = QDir::fromNativeSeparators(m_entry.command).contains(u'/')
                                 ? m_entry.pathOf(m_entry.command, m_locations.home)
                                 : QStandardPaths::findExecutable(m_entry.command, folders);
        if (!QFileInfo(path).isFile()) {
            return fail(ErrorCode::NotFound,
                        Tr::tr("Its program, %1, was not found.")
                            .arg(visibleLine(m_entry.command.trimmed().section(u' ', 0, 0))),
                        Tr::tr("Write the program's whole path as “command”, and its arguments as “args”."));
        }
        return path;
    }

    const Entry &m_entry;
    const Locations &m_locations;
    QString m_launcher;
    qsizetype m_taken = 0;
};

} // namespace

Result<Recipe> Recipe::of(const Entry &entry, const Locations &locations)
{
    if (entry.command.isEmpty()) {
        return fail(
            ErrorCode::Unsupported,
            !entry.url.isEmpty()
                ? Tr::tr("The client connects to its URL, and starts no program that could be confined.")
                : Tr::tr("Its entry names no command."),
            {});
    }
    if (entry.isMalformed) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("Its “args” is not a list of texts, or its “env” is not a table of them."),
                    Tr::tr("Correct the entry."));
    }
    // An entry keeps its variables, and Glovebox itself runs outside the sandbox.
    static const QRegularExpression steersGlovebox(
        uR"(^(?:(?:LD|DYLD|QT|GLOVEBOX|XDG|OPENSSL|DBUS)_|(?:HOME|GCONV_PATH)$))"_s);
    const QStringList variables = entry.variables.keys() + entry.variablesInFile(locations.home);
    if (const QStringList steering = variables.filter(steersGlovebox); !steering.isEmpty()) {
        return fail(
            ErrorCode::Refused,
            Tr::tr("Its variable %1 would act on Glovebox too.").arg(visibleLine(steering.first(), 60)),
            Tr::tr("Take it out of the entry. The tool can be given it afterwards, as a secret."));
    }
    return RecipeReader(entry, locations).read();
}

QString Recipe::heldSource() const
{
    static const QRegularExpression withoutVersions(uR"(^\w+:@?[\w./-]+(\[.*\])?)"_s);
    if (isLinked() || version.isEmpty())
        return {};
    return withoutVersions.match(source).captured() + (source.startsWith(u"npm:") ? u"@"_s : u"=="_s)
           + version;
}

} // namespace glovebox

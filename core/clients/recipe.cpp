#include "clients/recipe.h"

#include "base/files.h"
#include "base/paths.h"
#include "base/text.h"
#include "clients/launch_words.h"
#include "clients/package_recipe.h"
#include "clients/remote_entry.h"
#include "clients/workspace.h"
#include "model/remote_server.h"
#include "plan/runtime_finder.h"

#include "clients/container_entry.h"
#include "model/virtual_environment.h"
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace glovebox {
namespace {

/// Programs that run other code, and are no server by themselves.
constexpr QStringView toolchains = u"sh bash dash zsh fish cmd powershell pwsh env npm npx pnpm pnpx yarn "
                                   u"corepack bun bunx deno tsx ts-node uv "
                                   u"uvx pipx poetry pipenv pdm hatch conda mamba micromamba pixi go java "
                                   u"jbang mvn gradle cargo dotnet ruby "
                                   u"bundle php perl make just mise asdf volta fnm direnv nix";

/// Works out what an entry needs installed or linked. A line that it does not understand runs as it is
/// written.
class RecipeReader {
public:
    RecipeReader(const Entry &entry, const Locations &locations)
        : m_entry(entry)
        , m_locations(locations)
        , m_words(entry, locations.system)
    {
        for (const QString &folder : entry.searchPath()) {
            if (hasClientVariable(folder) && folder.contains(u"PATH"))
                m_searchPath += locations.searchPath;
            else if (const QString path = pathOf(folder); !path.isEmpty())
                m_searchPath.append(path);
        }
        m_searchPath += locations.searchPath;
        m_searchPath.removeDuplicates();
    }

    Result<Recipe> read()
    {
        TRY(checkConfinable());
        TRY_ASSIGN(Recipe recipe, choose());
        recipe.launch.searchPath = m_searchPath;
        return recipe;
    }

private:
    [[nodiscard]] QString pathOf(const QString &word) const { return m_entry.pathOf(word, m_locations.home); }
    [[nodiscard]] bool isRelative(const QString &word) const
    {
        return word.contains(u"${workspace")
               || !QDir::isAbsolutePath(m_entry.expanded(word, m_locations.home));
    }
    [[nodiscard]] bool followsProject(const QString &word) const
    {
        return word.contains(u"${workspace") || (isRelative(word) && isRelative(m_entry.workingFolder));
    }

    [[nodiscard]] Result<> checkConfinable() const
    {
        const QString &launcher = m_words.launcher();
        if (isOneOf(launcher, u"sudo doas pkexec ssh wsl flatpak-spawn glovebox")) {
            return fail(
                ErrorCode::Unsupported,
                Tr::tr("It is started through %1, which would run it outside the sandbox.").arg(launcher),
                Tr::tr("Install the server with Glovebox, and add it to the client."));
        }
        return {};
    }

    Result<Recipe> choose()
    {
        TRY_ASSIGN(const std::optional<Recipe> package, packageRecipeOf(m_entry, m_locations));
        if (package)
            return withScript(*package);
        if (const std::optional<Recipe> project =
                m_words.launcher() == u"uv" ? readUvProject() : std::nullopt)
            return *project;
        TRY_ASSIGN(const QString program, locate());
        if (m_words.launcher().contains(QRegularExpression(uR"(^(node(js)?|python[\d.]*)$)"_s)))
            return readScript(program).value_or(asWritten(program));
        return isOneOf(m_words.launcher(), toolchains) ? asWritten(program) : readProgram(program);
    }

    /// Such as "npx tsx server.ts", where the package only runs the user's script.
    [[nodiscard]] Result<Recipe> withScript(Recipe package) const
    {
        const QStringList arguments = m_entry.arguments.sliced(package.launcherWords);
        const auto script = std::ranges::find_if(arguments, [this](const QString &word) {
            return isCodeFile(pathOf(word)) && !nameOf(word).contains(u"config");
        });
        if (script == arguments.end())
            return package;
        const QString runner = u"/node_modules/.bin/"_s + nameOf(package.package);
        for (QString folder = pathOf(u"."_s); !folder.isEmpty() && !isWithin(m_locations.home, folder);
             folder = parentOf(folder)) {
            if (QFileInfo::exists(folder + runner))
                return locate().map([this](const QString &program) { return asWritten(program); });
        }
        package.codePaths.append(pathOf(*script));
        return package;
    }

    /// Only where its environment has been built. That spares each start uv's own.
    std::optional<Recipe> readUvProject()
    {
        QString folder = u"."_s;
        bool entersIt = false;
        while (m_words.next().startsWith(u'-') || m_words.next() == u"run") {
            entersIt |= m_words.next().startsWith(u"--directory");
            if (const auto named = m_words.takeOption(u"--directory --project"))
                folder = *named;
            else if (isOneOf(m_words.next(), u"run -q --quiet --frozen --locked --no-sync"))
                m_words.takeAny();
            else
                return std::nullopt;
        }
        const QString project = pathOf(folder);
        const VirtualEnvironment environment{project + u"/.venv"_s};
        const QString word = m_words.takeAny();
        const QStringList command =
            word.endsWith(u".py") ? QStringList{environment.python(), QDir(project).absoluteFilePath(word)}
                                  : QStringList{environment.program(word)};
        // A script may name dependencies of its own.
        if (project.isEmpty() || !QFileInfo(command.first()).isFile()
            || (word.endsWith(u".py")
                && readFile(command.last(), 1 << 20).value_or("").contains("# /// script")))
            return std::nullopt;
        return Recipe{.source = project,
                      .command = command,
                      .launcherWords = m_words.taken(),
                      .startsInFolder = entersIt,
                      .codePaths = {project},
                      .isInProject = followsProject(folder)};
    }

    std::optional<Recipe> readScript(const QString &interpreter)
    {
        QStringList command{interpreter};
        while (m_words.next().startsWith(u'-') && m_words.next() != u"-m") {
            if (!isOneOf(m_words.next(),
                         u"-u -B -I -O -s --no-warnings --no-deprecation --enable-source-maps"))
                return std::nullopt;
            command.append(m_words.takeAny());
        }
        const bool isModule = m_words.take(u"-m");
        const QString word = m_words.takeAny();
        const QString script = resolvedPath(pathOf(word));
        if (!isModule && (pathOf(word).isEmpty() || !QFileInfo(script).isFile()))
            return std::nullopt;
        // A module is found in the working folder, or through the interpreter's environment.
        const bool startsInPackage = !m_entry.workingFolder.isEmpty() && !pathOf(u"."_s).isEmpty();
        const QString folder =
            isModule && startsInPackage
                ? pathOf(u"."_s)
                : workspaceAround(parentOf(isModule ? interpreter : script), m_locations.home);
        if (isWithin(m_locations.home, folder)
            || (isModule && !startsInPackage && !isWithin(interpreter, m_locations.home)))
            return std::nullopt;
        if (mayLookUp(interpreter, folder))
            command.first() = m_entry.command;
        command += isModule ? QStringList{u"-m"_s, word} : QStringList{script};
        return Recipe{.source = folder,
                      .command = command,
                      .launcherWords = m_words.taken(),
                      .codePaths = {isModule ? folder : script},
                      .isInProject = followsProject(isModule ? m_entry.command : word)};
    }

    /// Whether its name will do, so that what is behind a shim is found, and found again when that has gone.
    /// A shim that is told its version by the project has to run.
    [[nodiscard]] bool mayLookUp(const QString &interpreter, const QString &folder) const
    {
        const QDir project(folder);
        return QStandardPaths::findExecutable(m_entry.command, m_locations.searchPath) == interpreter
               && m_entry.command != interpreter && !project.exists(m_entry.command)
               && project
                      .entryList({u".tool-versions"_s, u".*-version"_s, u"*mise.toml"_s},
                                 QDir::Files | QDir::Hidden)
                      .isEmpty();
    }

    [[nodiscard]] Recipe readProgram(const QString &program) const
    {
        const QString file = resolvedPath(program);
        const QString start = pathOf(u"."_s);
        const bool isProjects =
            !start.isEmpty() && !isWithin(m_locations.home, start) && isWithin(file, start);
        // A script needs what lies around it, and a project's program is built again. Any other is copied.
        if (const QString folder = workspaceAround(parentOf(file), m_locations.home);
            (isProjects || !shebangOf(file).isEmpty()) && findCode().isEmpty()
            && !isWithin(m_locations.home, folder) && !m_searchPath.contains(folder))
            return {.source = folder,
                    .command = {file},
                    .codePaths = {file},
                    .isInProject = isProjects && followsProject(m_entry.command)};
        const bool isShim = nameOf(parentOf(program)) == u"shims";
        if (isShim || !shebangOf(file).isEmpty() || !findCode().isEmpty() || isWithin(file, u"/usr"))
            return asWritten(program);
        return {.source = file};
    }

    /// The words that name a script, or the package that a toolchain is to work in, with their paths.
    [[nodiscard]] QList<std::pair<QString, QString>> findCode() const
    {
        QList<std::pair<QString, QString>> found;
        Entry entry = m_entry;
        const QStringList words = plainWordsOf(m_entry.arguments);
        for (qsizetype index = 0; index < words.size(); ++index) {
            const bool isJoined = words.at(index).startsWith(u'-') && words.at(index).contains(u'=');
            const QString word = isJoined ? words.at(index).section(u'=', 1) : words.at(index);
            const QString before = isJoined ? words.at(index).section(u'=', 0, 0) : words.value(index - 1);
            const QString path = entry.pathOf(word, m_locations.home);
            const bool entersIt = isOneOf(before, u"cd -C --prefix --dir --directory --project --cwd")
                                  && QFileInfo(path).isDir();
            if (entersIt)
                entry.workingFolder = path;
            // What is sourced sets up a toolchain.
            if (entersIt || (isCodeFile(path) && before != u"source" && !nameOf(path).contains(u"config"))
                || (before == u"run" && QFileInfo(path).isDir()))
                found.append({word, path});
        }
        return found;
    }

    [[nodiscard]] bool fetchesItsCode() const
    {
        static const QRegularExpression fetching(
            uR"((\A|[ /])(p?npx|bunx|uvx|pipx|dlx) | (npm|jsr):|@latest\b)"_s);
        return QString(m_words.launcher() + u' ' + plainWordsOf(m_entry.arguments).join(u' '))
            .contains(fetching);
    }

    [[nodiscard]] Recipe asWritten(const QString &program) const
    {
        QList<std::pair<QString, QString>> code = findCode();
        if (const QString start = pathOf(u"."_s);
            code.isEmpty() && !fetchesItsCode() && QFileInfo(start).isDir())
            code.append({u"."_s, start});
        Recipe recipe{.source = resolvedPath(program),
                      .command = {program},
                      .launch = {.needsArguments = !m_entry.arguments.isEmpty()}};
        for (const auto &[word, named] : std::as_const(code)) {
            const QString path = resolvedPath(named);
            const bool isFolder = QFileInfo(path).isDir();
            const QString folder = workspaceAround(isFolder ? path : parentOf(path), m_locations.home);
            if (isWithin(m_locations.home, path))
                continue;
            if (recipe.codePaths.isEmpty()) {
                recipe.source = isWithin(m_locations.home, folder) ? path : folder;
                recipe.isInProject = followsProject(word);
            }
            recipe.codePaths.append(named);
        }
        return recipe;
    }

    [[nodiscard]] Result<QString> locate() const
    {
        const QString path = QDir::fromNativeSeparators(m_entry.command).contains(u'/')
                                 ? pathOf(m_entry.command)
                                 : QStandardPaths::findExecutable(m_entry.command, m_searchPath);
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
    LaunchWords m_words;
    QStringList m_searchPath;
};

} // namespace

Result<Recipe> Recipe::of(const Entry &entry, const Locations &locations)
{
    if (entry.command.isEmpty())
        return fail(ErrorCode::Unsupported, Tr::tr("Its entry names no command."), {});
    if (entry.isMalformed) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("Its “args” is not a list of texts, or its “env” is not a table of them."),
                    Tr::tr("Correct the entry."));
    }
    // An entry keeps its variables, and Glovebox itself runs outside the sandbox.
    static const QRegularExpression steersGlovebox(
        uR"(^(?:(?:LD|DYLD|QT|GLOVEBOX|OPENSSL|DBUS)_|(?:XDG_RUNTIME_DIR|GCONV_PATH)$))"_s);
    const QStringList variables = entry.variables.keys() + entry.variablesInFile(locations.home).keys();
    if (const QStringList steering = variables.filter(steersGlovebox); !steering.isEmpty()) {
        return fail(
            ErrorCode::Refused,
            Tr::tr("Its variable %1 would act on Glovebox too.").arg(visibleLine(steering.first(), 60)),
            Tr::tr("Take it out of the entry. The tool can be given it afterwards, as a secret."));
    }
    if (ContainerEntry::isMeantBy(entry))
        return containerRecipeOf(entry, locations);
    return entry.command == RemoteServer::program ? bridgeRecipeOf(entry)
                                                  : RecipeReader(entry, locations).read();
}

} // namespace glovebox

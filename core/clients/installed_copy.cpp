#include "clients/installed_copy.h"

#include "base/files.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/text.h"
#include "formats/version_range.h"
#include "install/npm.h"
#include "install/npm_manifest.h"
#include "install/python/python_choice.h"

#include "model/virtual_environment.h"
#include <QDir>
#include <QRegularExpression>

namespace glovebox {
namespace {

Json packageJsonIn(const QString &folder)
{
    return readJsonFile(folder + u"/package.json"_s).value_or(Json());
}

/// The folder itself comes first, and the root is left out.
QStringList foldersAbove(const QString &start)
{
    QStringList folders;
    for (QDir folder(start); !folder.isRoot() && folder.exists();) {
        folders.append(folder.path());
        if (!folder.cdUp())
            break;
    }
    return folders;
}

/// Looks where npx and bunx look, in their order. Neither can be asked without running what it finds.
class NodeCopyFinder {
public:
    NodeCopyFinder(const ManagerQuery &query, const Recipe &recipe, Npm npm)
        : m_query(query)
        , m_recipe(recipe)
        , m_npm(std::move(npm))
        , m_specifier(recipe.source.section(u':', 1))
    {
    }

    CopyOrNone find(const QString &start)
    {
        const bool isNpm = m_query.manager().name == u"npm";
        if (isNpm) {
            TRY_ASSIGN(const QString root, m_npm.ask({u"root"_s, u"--global"_s}));
            m_globalPackages = resolvedPath(QDir::fromNativeSeparators(root));
        }
        const QStringList projects = foldersAbove(start);
        if (isBare() && m_recipe.program.isEmpty()) {
            if (CopyOrNone found = findProgram(projects, isNpm); !found || *found)
                return found;
        }
        for (const QString &project : projects) {
            const QString package = project + u"/node_modules/"_s + m_recipe.package;
            if (isWanted(package, {u"--prefix"_s, project}))
                return copyOfPackage(package, m_recipe.program);
        }
        const QString global = m_globalPackages + u'/' + m_recipe.package;
        if (isNpm && m_recipe.program.isEmpty() && isWanted(global, {u"--global"_s}))
            return copyOfPackage(global, {});
        return std::nullopt;
    }

private:
    [[nodiscard]] bool isBare() const { return m_specifier == m_recipe.package; }

    [[nodiscard]] bool isWanted(const QString &package, const QStringList &where) const
    {
        if (!QFileInfo::exists(package + u"/package.json"_s))
            return false;
        const auto lists = [&](const QString &specifier) {
            const QStringList list{u"ls"_s, u"--parseable"_s, specifier};
            return !m_npm.ask(list + where).value_or(QString()).isEmpty();
        };
        // npm also fails over a fault in the tree. In doubt, the registry's does not take this one's place.
        return isBare() || lists(m_specifier) || !lists(m_recipe.package);
    }

    /// A bare word is first taken for the name of a program, whatever package that belongs to.
    [[nodiscard]] CopyOrNone findProgram(const QStringList &projects, bool isNpm) const
    {
        const QString &name = m_recipe.package;
        const auto own = std::ranges::find_if(
            projects, [](const QString &folder) { return QFileInfo::exists(folder + u"/package.json"_s); });
        if (isNpm && own != projects.end()) {
            const Json package = packageJsonIn(*own);
            if (member(package, "bin").contains(name.toStdString())
                || (member(package, "bin").is_string() && nameOf(textAt(package, "name")) == name))
                return copyOfPackage(*own, name);
        }
        for (const QString &project : projects) {
            if (const QString program = project + u"/node_modules/.bin/"_s + name;
                QFileInfo(program).isFile())
                return copyOfProgram(program, project + u"/node_modules"_s);
        }
        if (!isNpm) {
            const Result<QString> onPath = m_query.find(name);
            return onPath && !name.contains(u'/') ? copyOfProgram(*onPath, parentOf(*onPath)) : std::nullopt;
        }
        const QString prefix = parentOf(m_globalPackages);
        const QString programs =
            m_query.locations().system == System::Windows ? prefix : parentOf(prefix) + u"/bin"_s;
        const QString program = programs + u'/' + name;
        return QFileInfo(program).isFile() ? copyOfProgram(program, m_globalPackages) : std::nullopt;
    }

    [[nodiscard]] CopyOrNone copyOfProgram(const QString &program, const QString &packages) const
    {
        const QString script = resolvedPath(program);
        for (const QString &folder :
             QFileInfo(program).isSymLink() ? foldersAbove(parentOf(script)) : QStringList()) {
            if (packageJsonIn(folder).contains("bin"))
                return copyOf(folder, script);
        }
        // pnpm, and npm on Windows, write a script in the place of a link.
        if (const QString package = packages + u'/' + m_recipe.package;
            packageJsonIn(package).contains("bin"))
            return copyOfPackage(package, m_recipe.package);
        return fail(
            ErrorCode::Unsupported,
            Tr::tr("It runs %1, and not the registry's package of that name.").arg(visibleLine(program)),
            Tr::tr("Write that path as the entry's “command”."));
    }

    [[nodiscard]] CopyOrNone copyOfPackage(const QString &package, const QString &program) const
    {
        TRY_ASSIGN(const QString script, npmProgram(m_recipe.package, packageJsonIn(package), program));
        return copyOf(resolvedPath(package), resolvedPath(package + u'/' + script));
    }

    [[nodiscard]] InstalledCopy copyOf(const QString &package, const QString &script) const
    {
        // A global package has its dependencies within it. A project's has them beside it.
        constexpr QStringView packages = u"/node_modules/";
        const qsizetype at = package.indexOf(packages);
        const bool isWhole = at < 0 || (!m_globalPackages.isEmpty() && isWithin(package, m_globalPackages));
        return {isWhole ? package : package.first(at + packages.size() - 1),
                {script},
                textAt(packageJsonIn(package), "version")};
    }

    const ManagerQuery &m_query;
    const Recipe &m_recipe;
    Npm m_npm;
    QString m_specifier;
    QString m_globalPackages;
};

/// The ".dist-info" folder of a package in a virtual environment. Empty if there is none.
QString recordOfPackage(const QString &environment, const QString &name)
{
    const QDir packages(VirtualEnvironment{environment}.sitePackages());
    for (const QString &record : packages.entryList({u"*.dist-info"_s}, QDir::Dirs)) {
        if (normalName(record.section(u'-', 0, 0)) == normalName(name))
            return packages.filePath(record);
    }
    return {};
}

QString versionOfRecord(const QString &record)
{
    return nameOf(record).section(u'-', 1).section(u'.', 0, -2);
}

/// uvx takes an installed tool only if that has the Python and every package that it is asked for.
Result<bool> suitsRecipe(const QString &environment, const ManagerQuery &query, const Recipe &recipe,
                         const QString &work)
{
    static const QRegularExpression pythonLine(uR"(^version(?:_info)? = (\S+))"_s,
                                               QRegularExpression::MultilineOption);
    const QString settings =
        QString::fromUtf8(readFile(environment + u"/pyvenv.cfg"_s, mebibyte).value_or(""));
    if (!isInRange(QVersionNumber::fromString(pythonLine.match(settings).captured(1)), recipe.python))
        return false;
    for (const QString &each : QStringList{recipe.source.section(u':', 1)} + recipe.with) {
        TRY_ASSIGN(const Requirement wanted, Requirement::parse(each));
        const QString record = recordOfPackage(environment, wanted.name);
        if (record.isEmpty())
            return false;
        TRY_ASSIGN(const bool isWanted, uvAccepts(query, wanted, versionOfRecord(record), work));
        if (!isWanted)
            return false;
    }
    return true;
}

} // namespace

CopyOrNone findNodeCopy(const ManagerQuery &query, const Recipe &recipe, const QString &start,
                        const QString &work)
{
    TRY_ASSIGN(Npm npm, Npm::find(query, work));
    return NodeCopyFinder(query, recipe, std::move(npm)).find(start);
}

CopyOrNone findUvTool(const ManagerQuery &query, const Recipe &recipe, const QString &work)
{
    TRY_ASSIGN(const Requirement wanted, Requirement::parse(recipe.source.section(u':', 1)));
    TRY_ASSIGN(const QString tools, query.ask(u"uv"_s, {u"tool"_s, u"dir"_s}));
    const QString environment =
        resolvedPath(QDir(query.workingFolder).absoluteFilePath(tools) + u'/' + normalName(wanted.name));
    const QString record = recordOfPackage(environment, wanted.name);
    if (record.isEmpty())
        return std::nullopt;
    TRY_ASSIGN(const bool isWanted, suitsRecipe(environment, query, recipe, work));
    if (!isWanted)
        return std::nullopt;

    const Json origin = readJsonFile(record + u"/direct_url.json"_s).value_or(Json());
    if (member(member(origin, "dir_info"), "editable") == true) {
        return fail(ErrorCode::Unsupported,
                    Tr::tr("It runs an editable install, whose code lies outside its environment, in %1.")
                        .arg(visibleLine(textAt(origin, "url"))),
                    Tr::tr("Start it with “uv run --directory FOLDER”, or install it without --editable."));
    }
    const VirtualEnvironment copy{environment};
    const QString program = recipe.program.isEmpty() ? wanted.name : recipe.program;
    if (!QFileInfo(copy.program(program)).isFile()) {
        return fail(ErrorCode::NotFound,
                    Tr::tr("It runs the copy in %1, which has no program of that name.").arg(environment),
                    Tr::tr("Name the program: uvx --from PACKAGE PROGRAM."));
    }
    QStringList command{copy.program(program)};
    if (copy.isScript(program))
        command.prepend(copy.python());
    return InstalledCopy{environment, command, versionOfRecord(record)};
}

} // namespace glovebox

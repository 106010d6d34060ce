#include "plan/runtime_finder.h"

#include "base/paths.h"

#include "model/virtual_environment.h"
#include <QDir>
#include <QProcess>
#include <QStandardPaths>
#include <QVersionNumber>

namespace glovebox {
namespace {

constexpr QStringView packagePlaceholder = u"${__dirname}";

enum class Language : std::uint8_t { None, Node, Python };

Language languageOf(const QString &program)
{
    QString name = nameOf(program);
    if (name.endsWith(u".exe", Qt::CaseInsensitive))
        name.chop(4);
    if (name == u"node" || name == u"nodejs")
        return Language::Node;
    const auto isOfVersion = [](QChar c) { return c.isDigit() || c == u'.' || c == u't'; };
    return name.startsWith(u"python") && std::ranges::all_of(name.sliced(6), isOfVersion) ? Language::Python
                                                                                          : Language::None;
}

/// The words of a script's "#!" line, less any "env" in front. Empty for anything else.
QStringList interpreterLine(const QString &path)
{
    QStringList words = shebangOf(path);
    if (words.size() > 1 && nameOf(words.first()) == u"env")
        words.remove(0, words.at(1) == u"-S" ? 2 : 1);
    return words;
}

/// Where version managers keep Node, newest first. A desktop session's PATH seldom has these.
QStringList managedNodeFolders(const Locations &locations)
{
    QStringList patterns{u"/.nvm/versions/node/*/bin"_s, u"/.local/share/mise/installs/node/*/bin"_s,
                         u"/.local/share/fnm/node-versions/*/installation/bin"_s,
                         u"/.volta/tools/image/node/*/bin"_s, u"/.asdf/installs/nodejs/*/bin"_s};
    if (locations.system == System::MacOs)
        patterns << u"/Library/Application Support/fnm/node-versions/*/installation/bin"_s;
    if (locations.system == System::Windows)
        patterns = {u"/AppData/Local/nvm/*"_s, u"/AppData/Roaming/nvm/*"_s,
                    u"/AppData/Roaming/fnm/node-versions/*/installation"_s,
                    u"/AppData/Local/Volta/tools/image/node/*"_s};
    QStringList folders;
    for (const QString &pattern : std::as_const(patterns)) {
        const QString parent = locations.home + pattern.section(u'*', 0, 0);
        QStringList versions = QDir(parent).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        const auto number = [](const QString &name) {
            return QVersionNumber::fromString(name.mid(name.startsWith(u'v') ? 1 : 0));
        };
        std::ranges::sort(versions, std::greater(), number);
        for (const QString &version : versions)
            folders.append(parent + version + pattern.section(u'*', 1));
    }
    return folders;
}

/// pyenv, mise, asdf and Volta put a shim on PATH. Only the interpreter that it starts knows its own
/// path.
QString behindShim(const QString &program, System system)
{
    const Language language = languageOf(program);
    // Elsewhere a shim is a program of the same name, as Apple's python3 is.
    if (language == Language::None
        || (system == System::Linux && languageOf(resolvedPath(program)) == language
            && interpreterLine(program).isEmpty()))
        return program;
    QProcess shim;
    shim.setStandardInputFile(QProcess::nullDevice());
    shim.start(program, language == Language::Node
                            ? QStringList{u"-p"_s, u"process.execPath"_s}
                            : QStringList{u"-I"_s, u"-c"_s, u"import sys; print(sys.executable)"_s});
    shim.waitForFinished();
    const QString answer = QString::fromUtf8(shim.readAllStandardOutput()).trimmed();
    return isAbsolute(answer) ? QDir::fromNativeSeparators(answer) : program;
}

/// An interpreter's own folders beside `program`. Never the whole prefix, which may hold tokens in "etc".
QStringList installationOf(const QString &program, const Locations &locations)
{
    const QString &home = locations.home;
    // There the program lies at the top of its folder, among its libraries.
    if (locations.system == System::Windows)
        return isWithin(home, parentOf(program)) ? QStringList() : QStringList{parentOf(program)};
    const QString prefix = resolvedPath(parentOf(parentOf(program)));
    if (nameOf(parentOf(program)) != u"bin" || isWithin(home, prefix))
        return {};
    // Everything installs into ~/.local, so its programs are not this runtime's.
    QStringList parts = prefix == home + u"/.local"_s
                            ? QStringList{u"lib"_s}
                            : QStringList{u"bin"_s, u"lib"_s, u"lib64"_s, u"pyvenv.cfg"_s};
    // A framework has the interpreter itself in these.
    if (locations.system == System::MacOs && prefix.contains(u".framework/Versions/"))
        parts << u"Python"_s << u"Python3"_s << u"Resources"_s;
    QStringList folders;
    for (const QString &part : std::as_const(parts)) {
        // A link may lead anywhere, so it is not followed on its own say.
        if (const QFileInfo info(prefix + u'/' + part); info.exists() && !info.isSymLink())
            folders.append(info.filePath());
    }
    return folders;
}

/// On Windows, the python.exe of a virtual environment only starts the real one. Empty for any other program.
QString pythonBehindRedirector(const QString &program, System system)
{
    const VirtualEnvironment environment{parentOf(parentOf(program)), system};
    return system == System::Windows && program.compare(environment.python(), Qt::CaseInsensitive) == 0
               ? environment.basePython()
               : QString();
}

Failure leadsOut(const QString &command)
{
    return fail(
        ErrorCode::Refused,
        Tr::tr("The manifest's command, %1, is a link out of the tool's folder.").arg(command),
        Tr::tr("Only a virtual environment may do that. Create it afresh, and install the tool again."));
}

bool isProgram(const QString &path)
{
    const QFileInfo info(path);
    return info.isFile() && info.isExecutable();
}

} // namespace

QStringList shebangOf(const QString &path)
{
    constexpr qint64 longestLine = 512;
    QFile file(path);
    const QByteArray line = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
                                ? file.readLine(longestLine)
                                : QByteArray();
    return line.startsWith("#!")
               ? QString::fromUtf8(line.sliced(2)).simplified().split(u' ', Qt::SkipEmptyParts)
               : QStringList();
}

QStringList installationAround(const QString &program, const Locations &locations)
{
    const QString file = resolvedPath(program);
    QStringList places{file};
    if (languageOf(file) != Language::None)
        places += installationOf(file, locations);
    if (QFileInfo::exists(parentOf(parentOf(program)) + u"/pyvenv.cfg"_s))
        places += installationOf(program, locations);
    // npm, and whatever it installs for all projects, has its dependencies within its own folder.
    constexpr QStringView globalPackages = u"/lib/node_modules/";
    if (const qsizetype at = file.indexOf(globalPackages); at >= 0) {
        const QString rest = file.sliced(at + globalPackages.size());
        places << file.chopped(rest.size()) + rest.section(u'/', 0, rest.startsWith(u'@') ? 1 : 0);
    }
    places.removeDuplicates();
    return places;
}

bool isNode(const QString &program)
{
    return languageOf(program) == Language::Node;
}

void skipRedirector(QStringList &command, QMap<QString, QString> &environment, const Runtime &runtime)
{
    if (command.value(0).endsWith(u"/Scripts/python.exe", Qt::CaseInsensitive) && !runtime.path.isEmpty())
        environment.insert(u"__PYVENV_LAUNCHER__"_s, std::exchange(command.first(), runtime.path));
}

void tellMemoryLimit(QMap<QString, QString> &environment, const QString &program, qint64 memoryBytes)
{
    if (!isNode(program))
        return;
    // The rest is for the young generation, buffers and code. An option of the user's comes later, and wins.
    const qint64 oldSpace = std::max<qint64>((memoryBytes >> 20) * 2 / 3, 16);
    QString &options = environment[u"NODE_OPTIONS"_s];
    options = u"--max-old-space-size=%1 %2"_s.arg(QString::number(oldSpace), options).trimmed();
}

bool reportsFullHeap(const QString &output)
{
    return output.contains(u"JavaScript heap out of memory");
}

RuntimeFinder::RuntimeFinder(Locations locations, QString package)
    : m_locations(std::move(locations))
    , m_package(std::move(package))
{
}

Result<Runtime> RuntimeFinder::find(const QString &command, const QString &instead) const
{
    const QString plain = QDir::fromNativeSeparators(Placeholders(m_locations.home).expand(command).first());
    if (m_package.isEmpty())
        return findOnHost(QDir::fromNativeSeparators(command), instead);
    if (plain.startsWith(packagePlaceholder))
        return findInPackage(plain.sliced(packagePlaceholder.size()), instead);
    if (plain.contains(u'/') && !isAbsolute(plain))
        return findInPackage(plain, instead);
    return findOnHost(plain, instead);
}

Result<Runtime> RuntimeFinder::findInPackage(const QString &relativePath, const QString &instead) const
{
    QString path = QDir::cleanPath(m_package + u'/' + relativePath);
    // A manifest names its program once for all systems.
    if (m_locations.system == System::Windows && QFileInfo::exists(path + u".exe"_s))
        path += u".exe"_s;
    const Route route = traceRoute(path);
    if (!isWithin(path, m_package) || (!QFileInfo(route.destination).isFile() && instead.isEmpty())) {
        return fail(ErrorCode::NotFound,
                    Tr::tr("The manifest's command, %1, is not a file of the tool's.").arg(relativePath),
                    Tr::tr("Build the tool first, or correct manifest.json."));
    }
    const QString inSandbox = packagePlaceholder.toString() + path.sliced(m_package.size());

    if (!isWithin(route.destination, m_package)) {
        // A virtual environment: the way out of the package is where the host's runtime begins.
        const auto exit = std::ranges::find_if(route.links, [&](const Route::Link &link) {
            return link.target.startsWith(u'/') && !isWithin(link.target, m_package);
        });
        if (!instead.isEmpty() || exit == route.links.end()
            || languageOf(route.destination) == Language::None) {
            return leadsOut(relativePath);
        }
        TRY_ASSIGN(Runtime runtime, describe(nameOf(path), exit->target));
        runtime.command = QStringList{inSandbox};
        return runtime;
    }

    if (const QString base = pythonBehindRedirector(path, m_locations.system); !base.isEmpty()) {
        // The package chose it, and must not get one of the user's environments in that way.
        if (!pythonBehindRedirector(base, m_locations.system).isEmpty())
            return leadsOut(relativePath);
        TRY_ASSIGN(Runtime runtime, describe(nameOf(path), base));
        runtime.command = QStringList{inSandbox};
        return runtime;
    }
    const QStringList firstLine = interpreterLine(path);
    if (firstLine.isEmpty())
        return Runtime{.name = nameOf(path), .command = {inSandbox}};
    TRY_ASSIGN(Runtime runtime, interpreterOf(firstLine, instead));
    runtime.command.append(inSandbox);
    return runtime;
}

Result<Runtime> RuntimeFinder::findOnHost(const QString &command, const QString &instead) const
{
    TRY_ASSIGN(const QString program, locate(command, instead));
    const QStringList firstLine = interpreterLine(program);
    if (firstLine.isEmpty())
        return describe(nameOf(command), program);

    TRY_ASSIGN(Runtime runtime, interpreterOf(firstLine, {}));
    const QString script = resolvedPath(program);
    runtime.folders += installationAround(script, m_locations);
    runtime.command.append(script);
    return runtime;
}

// Started directly, because "#!/usr/bin/env" would need a second program, and a PATH.
Result<Runtime> RuntimeFinder::interpreterOf(const QStringList &firstLine, const QString &instead) const
{
    TRY_ASSIGN(const QString program, locate(firstLine.first(), instead));
    TRY_ASSIGN(Runtime runtime, describe(nameOf(firstLine.first()), program));
    runtime.command += firstLine.sliced(1);
    return runtime;
}

Result<QString> RuntimeFinder::locate(const QString &command, const QString &instead) const
{
    if (!instead.isEmpty())
        return absolutePath(instead, m_locations.home);
    // The program becomes readable inside, so a package must not pick it from among the user's files.
    const bool isChosenByPackage = !m_package.isEmpty() && command.contains(u'/');
    if (isChosenByPackage && languageOf(resolvedPath(command)) == Language::None
        && !isWithinAny(resolvedPath(command), {u"/usr"_s, u"/bin"_s})) {
        return fail(
            ErrorCode::Refused,
            Tr::tr("The tool wants to run on %1, which is not a program of the system's.").arg(command),
            Tr::tr(
                "Put that program on PATH and name it without a folder, or copy it into the tool's folder."));
    }
    // A path is never asked whether it is a shim: a manifest may have chosen it.
    if (command.contains(u'/'))
        return absolutePath(command, m_locations.home);

    QString found = QStandardPaths::findExecutable(command, m_locations.searchPath);
    // On Windows that name is mostly an advertisement for the store.
    if (m_locations.system == System::Windows && command == u"python3")
        found = QStandardPaths::findExecutable(u"python"_s, m_locations.searchPath);
    if (found.isEmpty() && command == u"python")
        found = QStandardPaths::findExecutable(u"python3"_s, m_locations.searchPath);
    if (found.isEmpty() && languageOf(command) == Language::Node)
        found =
            QStandardPaths::findExecutable(command, managedNodeFolders(m_locations) + m_locations.searchPath);
    if (found.isEmpty()) {
        return fail(ErrorCode::NotFound, Tr::tr("The program “%1” was not found on PATH.").arg(command),
                    Tr::tr("Install it, or add its folder to PATH, and try again."));
    }
    return behindShim(found, m_locations.system);
}

Result<Runtime> RuntimeFinder::describe(const QString &name, const QString &program) const
{
    if (!isProgram(program)) {
        return fail(ErrorCode::NotFound, Tr::tr("%1 is not a program that can be started.").arg(program),
                    Tr::tr("Check the path, and that the file is executable."));
    }
    if (const QString base = pythonBehindRedirector(program, m_locations.system); isProgram(base)) {
        const QString environment = resolvedPath(parentOf(parentOf(program)));
        QStringList folders = installationAround(base, m_locations);
        for (const QString &part : {u"/Scripts"_s, u"/Lib"_s, u"/pyvenv.cfg"_s})
            folders << environment + part;
        return Runtime{name, base, folders, {program}};
    }
    return Runtime{name, program, installationAround(program, m_locations), {program}};
}

} // namespace glovebox

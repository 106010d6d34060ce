#include "install/python/environment.h"

#include "base/files.h"
#include "base/json.h"
#include "base/paths.h"
#include "install/confined_job.h"
#include "install/python/interpreters.h"
#include "model/sandbox_paths.h"
#include "plan/runtime_finder.h"

#include <QDir>
#include <QRegularExpression>

#include <toml++/toml.h>

namespace glovebox {
namespace {

QString inCode(const QString &path)
{
    return sandbox_paths::code.toString() + u'/' + path;
}

QString inWorkspace(const QString &path)
{
    return sandbox_paths::workspace.toString() + u'/' + path;
}

QString pinsFile()
{
    return sandbox_paths::own.toString() + u"/requirements.txt"_s;
}

/// A version manager's shim would need that manager in the sandbox, so it does not count.
QString findUv(const Locations &locations)
{
    const QStringList usualPlaces{locations.home + u"/.local/bin"_s, locations.home + u"/.cargo/bin"_s};
    for (const QString &folder : locations.searchPath + usualPlaces) {
        QFile program(resolvedPath(folder + u"/uv"_s));
        if (QFileInfo(program).isExecutable() && nameOf(program.fileName()) == u"uv"
            && program.open(QIODevice::ReadOnly) && program.read(2) != "#!")
            return program.fileName();
    }
    return {};
}

Failure explainPython(const JobResult &job, const QStringList &lines, bool mayBuild)
{
    // An index's address may hold a password.
    static const QRegularExpression credentials(u"(?<=://)[^/@ ]+@"_s);
    const QString said = lines.join(u' ').simplified().remove(credentials);
    if (const std::optional<Error> stopped = job.whyStopped(Tr::tr("Python's package index")))
        return fail(*stopped);
    if (said.contains(u"ensurepip is not")) {
        return fail(ErrorCode::NotFound, Tr::tr("This Python cannot make a virtual environment with pip."),
                    Tr::tr("Install uv, or your system's package python3-venv."));
    }
    const QString errorOutput = said.size() > 500 ? u'…' + said.right(500) : said;
    static const QRegularExpression wantsOtherPython(u"(requires?|depends? on) (a different )?python"_s,
                                                     QRegularExpression::CaseInsensitiveOption);
    if (said.contains(wantsOtherPython)) {
        return fail(
            ErrorCode::Conflict, Tr::tr("The package needs another version of Python: %1").arg(errorOutput),
            Tr::tr("Install that Python, as “uv python install” does, or name an older version of the "
                   "package with ==VERSION."));
    }
    const bool unresolved = said.contains(u"No matching distribution") || said.contains(u"No solution found");
    if (unresolved && !said.contains(u"Retrying")) {
        return fail(
            ErrorCode::NotFound,
            Tr::tr("The package index has nothing that can be installed for that: %1").arg(errorOutput),
            mayBuild ? Tr::tr("Check the name and the version.")
                     : Tr::tr("Check the name and the version. A package that comes only as source has "
                              "to be built, which runs its code: that takes --allow-scripts."));
    }
    return fail(ErrorCode::System, Tr::tr("The install of Python packages failed: %1").arg(errorOutput),
                Tr::tr("Check the network and the index that pip or uv is set to, and try again."));
}

class Builder {
public:
    /// `interpreter` is a path, or a name on PATH.
    static Result<Builder> find(const Fetch &fetch, const QString &interpreter = u"python3"_s)
    {
        if (fetch.locations.system == System::Windows) {
            return fail(ErrorCode::Unsupported,
                        Tr::tr("Glovebox cannot install Python packages on Windows yet."),
                        Tr::tr("Install a bundle that brings its own libraries."));
        }
        Builder builder{fetch, findUv(fetch.locations),
                        PackageIndex::configured(fetch.locations, QProcessEnvironment::systemEnvironment())};
        TRY_ASSIGN(builder.python, RuntimeFinder(fetch.locations, {}).find(interpreter));
        // The user's shell may have a virtual environment of its own in front, which need not last.
        builder.python.path = resolvedPath(builder.python.path);
        if (!builder.uv.isEmpty())
            builder.python.folders.append(builder.uv);
        return builder;
    }

    /// `what` are the arguments of "pip install" that name the packages.
    [[nodiscard]] Result<> build(const QStringList &what) const
    {
        TRY(prepare(!what.isEmpty()));
        return fill(what);
    }

    /// Makes the empty environment.
    [[nodiscard]] Result<> prepare(bool willInstall) const
    {
        TRY(makePrivateFolder(fetch.code));
        TRY(removeTree(fetch.code + u"/.venv"_s));
        const QString stage = Tr::tr("Preparing Python");
        TRY(run(stage, {python.path, u"-I"_s, u"-m"_s, u"venv"_s, u"--without-pip"_s, inCode(u".venv"_s)}));
        if (willInstall && uv.isEmpty())
            TRY(run(stage, {python.path, u"-I"_s, u"-m"_s, u"venv"_s, u"--clear"_s, inWorkspace(u"pip"_s)}));
        return {};
    }

    /// The newest that has a wheel, whatever Python it asks for. Empty if there is none. It follows
    /// prepare().
    [[nodiscard]] QString newestVersion(const Requirement &wanted) const
    {
        const QString answer = u"newest"_s;
        QStringList command;
        if (uv.isEmpty()) {
            command = installCommand() << u"--dry-run"_s << u"--ignore-requires-python"_s << u"--report"_s;
        } else {
            // uv heeds only the lower bound of the Pythons that a package asks for.
            command = {uv,
                       u"pip"_s,
                       u"compile"_s,
                       u"--no-config"_s,
                       u"--no-header"_s,
                       u"--python-version=3.99"_s,
                       u"--python"_s,
                       python.path,
                       u"--output-file"_s};
        }
        command << inWorkspace(answer) << u"--no-deps"_s << u"--only-binary=:all:"_s
                << (uv.isEmpty() ? wanted.text() : pinsFile());
        Builder asker = *this;
        asker.pins = wanted.text().toUtf8();
        if (!asker.run(Tr::tr("Downloading"), command, Reach::Index))
            return {};
        const QByteArray text = readFile(fetch.scratch + u'/' + answer, 16 * mebibyte).value_or("");
        if (!uv.isEmpty())
            return QString::fromUtf8(text).section(u"=="_s, 1).simplified().section(u' ', 0, 0);
        const Json packages = member(parseJson(text, {}).value_or(Json()), "install");
        return packages.empty() ? QString() : textAt(member(packages.front(), "metadata"), "version");
    }

    [[nodiscard]] Result<> fill(const QStringList &what) const
    {
        if (!what.isEmpty())
            TRY(run(Tr::tr("Downloading"), installCommand() + what, Reach::Index));
        // A run cannot write these, and would compile every module at every start. Without times in them, the
        // same packages give the same digest. Packages ship files that do not compile, so that is no failure.
        const QString compile =
            u"import compileall, py_compile, sys; compileall.compile_dir(sys.argv[1], quiet=2, "
            u"force=True, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH)"_s;
        TRY(run(Tr::tr("Compiling"), {python.path, u"-I"_s, u"-c"_s, compile, inCode(u".venv"_s)}));
        return writeLock();
    }

    /// Turns the project's uv.lock into versions and hashes, which any index can serve.
    [[nodiscard]] Result<QStringList> lockedRequirements() const
    {
        const QString file = inWorkspace(u"locked.txt"_s);
        TRY(run(Tr::tr("Preparing Python"),
                {uv, u"export"_s, u"--frozen"_s, u"--no-config"_s, u"--no-dev"_s, u"--no-editable"_s,
                 u"--no-emit-project"_s, u"--python"_s, python.path, u"--project"_s, inCode({}),
                 u"--output-file"_s, file}));
        return QStringList{u"--requirement"_s, file};
    }

    Fetch fetch;
    QString uv;
    PackageIndex index;
    Runtime python;
    QByteArray pins; ///< What pinsFile() holds.

private:
    enum class Reach : std::uint8_t { Nothing, Index };

    [[nodiscard]] QStringList installCommand() const
    {
        const QString target = inCode(u".venv/bin/python"_s);
        QStringList command = uv.isEmpty() ? QStringList{inWorkspace(u"pip/bin/python"_s),
                                                         u"-m"_s,
                                                         u"pip"_s,
                                                         u"--python"_s,
                                                         target,
                                                         u"install"_s,
                                                         u"--no-compile"_s,
                                                         u"--no-input"_s,
                                                         u"--retries=2"_s,
                                                         u"--progress-bar=off"_s,
                                                         u"--disable-pip-version-check"_s}
                                           : QStringList{uv,
                                                         u"pip"_s,
                                                         u"install"_s,
                                                         u"--no-config"_s,
                                                         u"--python"_s,
                                                         target,
                                                         u"--link-mode=copy"_s,
                                                         u"--no-progress"_s};
        if (index.url.isEmpty())
            command.append(u"--no-index"_s);
        return fetch.options.rights.scripts ? command : command + QStringList{u"--only-binary=:all:"_s};
    }

    [[nodiscard]] Result<> run(const QString &stage, const QStringList &command,
                               Reach reach = Reach::Nothing) const
    {
        Policy policy{{{Grant::Kind::Subprocess}}};
        if (reach == Reach::Index) {
            policy.add(index.grants());
            policy.add(fetch.options.rights.hosts);
        }
        Runtime runtime = python;
        runtime.command = command;
        if (reach == Reach::Index)
            runtime.folders += index.folders();
        TRY_ASSIGN(PlannedRun planned, planJob(fetch.locations, runtime, policy, fetch.scratch, {}));
        planned.plan.view.push_back({ViewEntry::Kind::Host, sandbox_paths::code.toString().toStdString(),
                                     fetch.code.toStdString(), ViewEntry::Access::Write, true});
        planned.plan.environment.emplace_back("UV_PYTHON_DOWNLOADS=never");
        if (reach == Reach::Index) {
            planned.plan.view.push_back(
                {ViewEntry::Kind::Text, pinsFile().toStdString(), pins.toStdString()});
            const QMap<QString, QString> variables = index.variablesFor(uv.isEmpty() ? u"PIP"_s : u"UV"_s);
            for (const auto &[name, value] : variables.asKeyValueRange())
                planned.plan.environment.push_back(name.toStdString() + '=' + value.toStdString());
        }

        constexpr qsizetype linesKept = 20;
        const QString detail = Tr::tr("%1 is at work")
                                   .arg(reach == Reach::Nothing ? u"Python"_s
                                        : uv.isEmpty()          ? u"pip"_s
                                                                : u"uv"_s);
        QStringList lines;
        fetch.progress.report(stage, detail);
        TRY_ASSIGN(const JobResult job,
                   runConfined(fetch.locations, planned, fetch.progress, [&](const QString &line) {
                       lines = lines.mid(lines.size() - linesKept) << line;
                   }));
        if (job.outcome.exitStatus() != 0)
            return explainPython(job, lines, fetch.options.rights.scripts);
        return {};
    }

    /// From the names of folders: to ask pip would start the environment, and with it packages' .pth files.
    [[nodiscard]] Result<> writeLock() const
    {
        const QString packages = fetch.code + u'/' + sitePackagesOf(fetch.code);
        if (resolvedPath(packages) != packages) {
            return fail(ErrorCode::Refused, Tr::tr("The install left a link in the place of the packages."),
                        Tr::tr("Do not trust this package."));
        }
        QString lock;
        for (const QString &name : QDir(packages).entryList({u"*.dist-info"_s}, QDir::Dirs))
            lock += name.section(u'.', 0, -2).replace(u'-', u"=="_s) + u'\n';
        const QString path = fetch.code + u"/.venv/requirements.lock"_s;
        QFile::remove(path); // A build may have put a link there.
        return writePrivateFile(path, lock.toUtf8());
    }
};

Result<QStringList> dependenciesOf(const QString &project, bool isLocked)
try {
    if (presenceOf(project) != Presence::File) {
        return fail(ErrorCode::NotFound, Tr::tr("The server is of type “uv”, and has no pyproject.toml."),
                    Tr::tr("Ask the tool's publisher for a complete bundle."));
    }
    TRY_ASSIGN(const QByteArray text, readFile(project, mebibyte));
    const toml::table settings = toml::parse(text.toStdString());
    // The index may have a stranger's package under a name that the project takes from somewhere else.
    if (!isLocked && settings.at_path("tool.uv.sources")) {
        return fail(ErrorCode::Unsupported,
                    Tr::tr("The tool's pyproject.toml names sources of its own for its packages."),
                    Tr::tr("Install uv, and ask the tool's publisher for a bundle with its uv.lock."));
    }
    QStringList dependencies;
    for (std::size_t number = 0; const auto each = settings["project"]["dependencies"][number]; ++number)
        dependencies.append(QString::fromStdString(each.value_or(std::string())));
    return dependencies;
} catch (const toml::parse_error &problem) {
    return fail(ErrorCode::InvalidInput,
                Tr::tr("The tool's pyproject.toml is not valid at line %1: %2.")
                    .arg(problem.source().begin.line)
                    .arg(toQString(problem.description())),
                Tr::tr("Correct it, or ask the tool's publisher to."));
}

Result<> installRequirements(const Fetch &fetch, const QStringList &requirements)
{
    // pip builds what an address or a path names, whatever it is told about source distributions.
    static const QRegularExpression fromIndex(uR"(\A\s*[A-Za-z0-9][^@/\\:]*\z)"_s);
    for (const QString &each : fetch.options.rights.scripts ? QStringList() : requirements) {
        if (!fromIndex.match(each).hasMatch()) {
            return fail(ErrorCode::Refused,
                        Tr::tr("The tool depends on “%1”, which is not a package of the index.").arg(each),
                        Tr::tr("Building it runs its code. If you trust it, install with --allow-scripts."));
        }
    }
    TRY_ASSIGN(const Builder builder, Builder::find(fetch));
    return builder.build(requirements.isEmpty() ? requirements : QStringList{u"--"_s} + requirements);
}

Result<> installAsManagerWould(Fetch fetch, const Requirement &wanted)
{
    const ManagerQuery query(fetch.locations, fetch.options.manager, fetch.progress);
    TRY_ASSIGN(const PythonChoice choice, PythonChoice::ask(query, wanted, fetch.scratch));
    if (const Result<QString> uv = query.find(u"uv"_s))
        fetch.locations.searchPath.prepend(parentOf(*uv));
    TRY_ASSIGN(Builder builder, Builder::find(fetch, choice.python));
    if (choice.needsPip)
        builder.uv.clear();
    builder.index = choice.index;
    builder.pins = choice.pins;
    return builder.build({u"--requirement"_s, pinsFile()});
}

} // namespace

Result<> installPackage(const Fetch &fetch, const Requirement &wanted)
{
    if (const PackageManager &manager = fetch.options.manager;
        manager.isForPython() && !manager.registryDigest.isEmpty())
        return installAsManagerWould(fetch, wanted);

    TRY_ASSIGN(const Builder usual, Builder::find(fetch));
    TRY(usual.prepare(true));
    // Left to themselves, pip and uv go back to a version that suits the Python, and do not say so.
    QStringList what{u"--"_s, wanted.text()};
    if (const QString newest = wanted.namesOneVersion() ? QString() : usual.newestVersion(wanted);
        !newest.isEmpty())
        what.append(wanted.name + u">="_s + newest.section(u'+', 0, 0));
    Result<> outcome = usual.fill(what);
    if (outcome || outcome.error().code != ErrorCode::Conflict)
        return outcome;
    for (const QString &python : installedPythons(fetch.locations)) {
        const Result<Builder> other = Builder::find(fetch, python);
        if (python != usual.python.path && other && other->build(what))
            return {};
        TRY(fetch.progress.carryOn());
    }
    return outcome;
}

Result<> installProject(const Fetch &fetch)
{
    const bool isLocked = !findUv(fetch.locations).isEmpty() && QFile::exists(fetch.code + u"/uv.lock"_s);
    TRY_ASSIGN(const QStringList dependencies, dependenciesOf(fetch.code + u"/pyproject.toml"_s, isLocked));
    if (!isLocked)
        return installRequirements(fetch, dependencies);
    TRY_ASSIGN(const Builder builder, Builder::find(fetch));
    TRY_ASSIGN(const QStringList locked, builder.lockedRequirements());
    return builder.build(locked);
}

QString sitePackagesOf(const QString &code)
{
    const QString version = QDir(code + u"/.venv/lib"_s).entryList({u"python*"_s}, QDir::Dirs).value(0);
    return u".venv/lib/%1/site-packages"_s.arg(version);
}

} // namespace glovebox

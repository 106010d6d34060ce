#include "install/python/builder.h"

#include "base/files.h"
#include "base/json.h"
#include "base/paths.h"
#include "install/confined_job.h"
#include "install/install_scripts.h"
#include "install/python/interpreters.h"
#include "model/sandbox_paths.h"
#include "plan/runtime_finder.h"

#include "base/units.h"
#include "install/python/python_choice.h"
#include "install/python/relocation.h"
#include "install/release_age.h"
#include <QDir>
#include <QRegularExpression>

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

QString pythonWithPip()
{
    return VirtualEnvironment{inWorkspace(u"pip"_s)}.python();
}

Failure explainPython(const JobResult &job, const QStringList &lines)
{
    // An index's address may hold a password.
    static const QRegularExpression credentials(u"(?<=://)[^/@ ]+@"_s);
    const QString said = lines.join(u' ').simplified().remove(credentials);
    if (const std::optional<Error> stopped = job.whyStopped(Tr::tr("Python's package index")))
        return fail(*stopped);
    if (const std::optional<Failure> forAge = failureForAgeIn(said))
        return *forAge;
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
    if (said.contains(u"building from source is disabled"))
        return failForScripts(needsBuilding(sourceOnlyPackageIn(said)));
    const bool unresolved = said.contains(u"No matching distribution") || said.contains(u"No solution found");
    if (unresolved && !said.contains(u"Retrying")) {
        return fail(
            ErrorCode::NotFound,
            Tr::tr("The package index has nothing that can be installed for that: %1").arg(errorOutput),
            Tr::tr("Check the name and the version."));
    }
    return fail(ErrorCode::System, Tr::tr("The install of Python packages failed: %1").arg(errorOutput),
                Tr::tr("Check the network and the index that pip or uv is set to, and try again."));
}

/// Both take such a release only where it is named, and then warn of it.
void noteIfYanked(const Fetch &fetch, const QStringList &lines)
{
    static const QRegularExpression warning(
        uR"re((?|\nwarning: `([\w.-]+)\S*` is yanked(?: \(reason: "(.*)"\))?.*)re"
        uR"re(|yanked version: '([\w.-]+)'.*\nReason for being yanked: (?:<none given>|(.*)))\z)re"_s);
    const QRegularExpressionMatch match = warning.match(u'\n' + lines.mid(lines.size() - 2).join(u'\n'));
    if (match.hasMatch() && normalName(match.captured(1)) == fetch.package)
        fetch.standing->withdrawn = match.captured(2).left(500);
}

Result<> replaceFile(const QString &path, const QByteArray &content)
{
    QFile::remove(path); // A build may have put a link there.
    return writePrivateFile(path, content);
}

/// uv notes when it built a project, and the same commit must give the same digest.
Result<> forgetBuildTime(const QString &record)
{
    const QString list = record + u"/RECORD"_s;
    if (!QFile::remove(record + u"/uv_cache.json"_s) || presenceOf(list) != Presence::File)
        return {};
    TRY_ASSIGN(const QByteArray text, readFile(list, 16 * mebibyte));
    QByteArrayList lines = text.split('\n');
    lines.removeIf([](const QByteArray &line) { return line.contains("/uv_cache.json,"); });
    return replaceFile(list, lines.join('\n'));
}

/// From the names of folders: to ask pip would start the environment, and with it packages' .pth files.
Result<> writeLock(const QString &code)
{
    const QString packages = code + u'/' + sitePackagesOf(code);
    if (resolvedPath(packages) != packages) {
        return fail(ErrorCode::Refused, Tr::tr("The install left a link in the place of the packages."),
                    Tr::tr("Do not trust this package."));
    }
    QString lock;
    for (const QString &name : QDir(packages).entryList({u"*.dist-info"_s}, QDir::Dirs | QDir::NoSymLinks)) {
        TRY(forgetBuildTime(packages + u'/' + name));
        lock += name.section(u'.', 0, -2).replace(u'-', u"=="_s) + u'\n';
    }
    return replaceFile(code + u"/.venv/requirements.lock"_s, lock.toUtf8());
}

} // namespace

Result<Builder> Builder::find(const Fetch &fetch, const QString &interpreter)
{
    Builder builder{fetch, findUv(fetch.locations)};
    TRY_ASSIGN(builder.index,
               PackageIndex::configured(fetch.locations, QProcessEnvironment::systemEnvironment()));
    TRY_ASSIGN(builder.python, RuntimeFinder(fetch.locations, {}).find(interpreter));
    // The user's shell may have a virtual environment of its own in front, which need not last.
    builder.python.path = resolvedPath(builder.python.path);
    if (!builder.uv.isEmpty())
        builder.python.folders.append(builder.uv);
    return builder;
}

QString Builder::pinsFile()
{
    return sandbox_paths::own.toString() + u"/requirements.txt"_s;
}

Result<> Builder::build(const QStringList &what) const
{
    TRY(prepare(!what.isEmpty()));
    if (!what.isEmpty())
        TRY(install(what));
    return finish();
}

Result<> Builder::prepare(bool willInstall) const
{
    TRY(makePrivateFolder(fetch.code));
    TRY(removeTree(fetch.code + u"/.venv"_s));
    const QString stage = Tr::tr("Preparing Python");
    TRY(run(stage, {python.path, u"-I"_s, u"-m"_s, u"venv"_s, u"--without-pip"_s, inCode(u".venv"_s)}));
    if (willInstall && uv.isEmpty())
        TRY(run(stage, {python.path, u"-I"_s, u"-m"_s, u"venv"_s, u"--clear"_s, inWorkspace(u"pip"_s)}));
    return {};
}

Result<> Builder::install(const QStringList &what) const
{
    if (fetch.publishedBefore > 0)
        fetch.standing->wait = uv.isEmpty() ? Standing::Wait::Unable : Standing::Wait::Waited;
    const Result<QStringList> ran = run(Tr::tr("Downloading"), installCommand() + what, Reach::Index);
    if (ran)
        return {};
    const QString source =
        fetch.options.rights.scripts ? QString() : sourceThatPipLacks(messageOf(ran.error()));
    return source.isEmpty() ? fail(ran.error()) : failForScripts(needsBuilding(source));
}

// pip says the same of a package that has no wheel as of one that does not exist.
QString Builder::sourceThatPipLacks(const QString &complaint) const
{
    static const QRegularExpression lacking(
        uR"(from versions: ([^)]*)\).*No matching distribution found for ([\w.-]+)(?:\[.*?\])?(?:==(\S+))?)"_s);
    const QRegularExpressionMatch match = lacking.match(complaint);
    if (!match.hasMatch())
        return {};
    const QString name = match.captured(2);
    const QStringList command{pythonWithPip(), u"-m"_s, u"pip"_s, u"index"_s, u"versions"_s, u"--"_s, name};
    const QStringList all = versionsListedByPip(
        run(Tr::tr("Downloading"), command, Reach::Index).value_or(QStringList()).join(u'\n'));
    const QString wanted = match.capturedLength(3) > 0 ? match.captured(3) : all.value(0);
    return all.contains(wanted) && !match.captured(1).split(u", "_s).contains(wanted) ? name : QString();
}

Result<> Builder::finish() const
{
    // A run cannot write these, and would compile every module at every start. Without times in them, the
    // same packages give the same digest. Packages ship files that do not compile, so that is no failure.
    const bool willMove = !hasNamespaces(fetch.locations.system);
    const QString compile =
        u"import compileall, os, py_compile, sys; top = os.path.abspath(sys.argv[1]); "
        u"compileall.compile_dir(top, quiet=2, "
        u"force=True, invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH%1)"_s.arg(
            willMove ? u", stripdir=top"_s : QString());
    TRY(run(Tr::tr("Compiling"), {python.path, u"-I"_s, u"-c"_s, compile, inCode(u".venv"_s)}));
    if (willMove)
        TRY(makeRelocatable({fetch.code + u"/.venv"_s}));
    return writeLock(fetch.code);
}

QString Builder::newestVersion(const Requirement &wanted) const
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
    // uv would keep to what the last answer says.
    QFile::remove(fetch.scratch + u'/' + answer);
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

void Builder::noteNewer(const Requirement &wanted, const QString &taken) const
{
    if (fetch.publishedBefore == 0 || uv.isEmpty() || wanted.namesOneVersion() || taken.isEmpty())
        return;
    Builder impatient = *this;
    impatient.fetch.publishedBefore = 0;
    if (const QString newest = impatient.newestVersion(wanted); newest != taken)
        fetch.standing->newer = newest;
}

Result<QStringList> Builder::lockedRequirements(const QStringList &extras) const
{
    const QString file = inWorkspace(u"locked.txt"_s);
    QStringList command{uv,
                        u"export"_s,
                        u"--frozen"_s,
                        u"--no-config"_s,
                        u"--no-dev"_s,
                        u"--no-editable"_s,
                        u"--no-emit-project"_s,
                        u"--python"_s,
                        python.path,
                        u"--project"_s,
                        inCode({}),
                        u"--output-file"_s,
                        file};
    for (const QString &extra : extras)
        command.append(u"--extra="_s + extra);
    TRY(run(Tr::tr("Preparing Python"), command));
    return QStringList{u"--requirement"_s, file};
}

QStringList Builder::installCommand() const
{
    const QString target = inCode(VirtualEnvironment().python());
    QStringList command = uv.isEmpty() ? QStringList{pythonWithPip(),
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

Result<QStringList> Builder::run(const QString &stage, const QStringList &command, Reach reach) const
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
    planned.plan.environment.emplace_back("UV_NO_EDITABLE=1");
    // The date of the archive within a script's launcher.
    if (fetch.locations.system == System::Windows)
        planned.plan.environment.emplace_back("SOURCE_DATE_EPOCH=315532800");
    if (reach == Reach::Index && fetch.publishedBefore > 0)
        planned.plan.environment.push_back("UV_EXCLUDE_NEWER="
                                           + formatTime(fetch.publishedBefore).toStdString());
    if (reach == Reach::Index) {
        planned.plan.view.push_back({ViewEntry::Kind::Text, pinsFile().toStdString(), pins.toStdString()});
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
                   noteIfYanked(fetch, lines);
               }));
    if (job.outcome.exitStatus() != 0)
        return explainPython(job, lines);
    return lines;
}

QString sitePackagesOf(const QString &code)
{
    return VirtualEnvironment{code + u"/.venv"_s}.sitePackages().sliced(code.size() + 1);
}

} // namespace glovebox

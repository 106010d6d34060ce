#include "support/test_home.h"

#include "base/files.h"
#include "base/paths.h"
#include "store/preferences.h"
#include "support/system.h"

#include "base/std_filesystem.h"
#include <QDirIterator>
#include <QEventLoop>
#include <QTimer>

namespace glovebox::testing {

QString Ran::verdicts() const
{
    QStringList firstWords;
    for (const QString &line : output.split(u'\n', Qt::SkipEmptyParts))
        firstWords.append(line.section(u' ', 0, 0));
    return firstWords.isEmpty() ? errors : firstWords.join(u' ');
}

TestHome::TestHome()
{
    workingFolder = makeFolder({});
    environment = environmentOfHome(path());
    environment.insert(u"PATH"_s, qEnvironmentVariable("PATH"));
    environment.insert(u"GLOVEBOX_REGISTRY"_s, u"none"_s);
    if (!isWine())
        return;
    const auto acceptGaps = [](Preferences &preferences) -> Result<> {
        preferences.gaps.grants = {{Grant::Kind::Gap, u"filesystem"_s}, {Grant::Kind::Gap, u"network"_s}};
        // Unlike on Linux, no variable keeps these from the desktop.
        preferences.prompts = preferences.notifications = false;
        return {};
    };
    if (!Preferences::modify(locations(), acceptGaps))
        qFatal("Could not accept the gaps.");
}

TestHome::~TestHome()
{
    static_cast<void>(removeTree(m_folder.path()));
}

QString TestHome::path(const QString &relative) const
{
    return QDir::cleanPath(resolvedPath(m_folder.path()) + u"/home/"_s + relative);
}

QString TestHome::makeFolder(const QString &relative) const
{
    QDir().mkpath(path(relative));
    return path(relative);
}

QString TestHome::write(const QString &relative, const QByteArray &content) const
{
    makeFolder(relative + u"/.."_s);
    if (!writePrivateFile(path(relative), content, Durability::UntilShutdown))
        qFatal("Could not write %s", qPrintable(relative));
    return path(relative);
}

QString TestHome::link(const QString &relative, const QString &target) const
{
    makeFolder(relative + u"/.."_s);
    std::filesystem::create_symlink(toStdPath(target), toStdPath(path(relative)));
    return path(relative);
}

QByteArray TestHome::read(const QString &relative) const
{
    return readFile(path(relative), qint64{1} << 30).value_or("(unreadable)");
}

QStringList TestHome::snapshot(const QString &relative) const
{
    QStringList entries;
    QDirIterator walk(path(relative), QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot,
                      QDirIterator::Subdirectories);
    while (walk.hasNext()) {
        const QString entry = walk.next();
        entries.append(entry + u' ' + QString::fromUtf8(readFile(entry, 1 << 20).value_or("")));
    }
    entries.sort();
    return entries;
}

Locations TestHome::locations() const
{
    const QString state = path(u".local/share/glovebox"_s);
    return {.state = state,
            .defaultState = state,
            .home = path(),
            .config = path(u".config"_s),
            .session = path(u"../session"_s),
            .programs = parentOf(gloveboxProgram()),
            .helpers = parentOf(probeProgram()),
            .searchPath = environment.value(u"PATH"_s).split(QDir::listSeparator())};
}

QString TestHome::codeOf(const QString &tool) const
{
    const QString folder = textAt(member(glovebox(u"info --json"_s, {tool}).json(), "folders"), "code");
    return QDir(path()).relativeFilePath(folder) + u'/';
}

QStringList TestHome::leftovers() const
{
    const QString state = u".local/share/glovebox/"_s;
    return snapshot(state + u"staging"_s) + snapshot(state + u"tools"_s) + snapshot(state + u"code"_s);
}

QList<Json> TestHome::events(const QString &tool, const QString &kind) const
{
    QList<Json> found;
    for (const QFileInfo &log :
         QDir(locations().logs(tool))
             .entryInfoList({u"*.jsonl"_s}, QDir::Files, QDir::Time | QDir::Reversed)) {
        for (const QByteArray &line : readFile(log.filePath(), qint64{1} << 30).value_or("").split('\n')) {
            if (const Result<Json> event = parseJson(line, {}); event && textAt(*event, "kind") == kind)
                found.append(*event);
        }
    }
    return found;
}

QStringList TestHome::words(const QString &line, const QStringList &more) const
{
    QStringList split = line.split(u' ', Qt::SkipEmptyParts);
    for (QString &word : split) {
        if (word.startsWith(u'~'))
            word = path(word.sliced(1));
    }
    return split + more;
}

std::unique_ptr<QProcess> TestHome::start(const QString &program, const QStringList &arguments) const
{
    auto process = std::make_unique<QProcess>();
    process->setProcessEnvironment(environment);
    process->setWorkingDirectory(workingFolder);
    // Wine would start a program of Linux's, and never learn of its end.
    process->start(isWine() && program.startsWith(u'/') ? u"no-such-program"_s : program, arguments);
    process->waitForStarted();
    return process;
}

Ran TestHome::run(const QString &program, const QStringList &arguments, const QByteArray &input) const
{
    const std::unique_ptr<QProcess> process = start(program, arguments);
    process->write(input);
    process->closeWriteChannel();
    return finish(*process);
}

Ran TestHome::glovebox(const QString &line, const QStringList &more, const QByteArray &input) const
{
    QStringList arguments = words(line, more);
    // So that the same tests of confinement can run on another kernel.
    if (const QString isolation = qEnvironmentVariable("GLOVEBOX_TEST_ISOLATION");
        !isolation.isEmpty() && arguments.value(0) == u"exec")
        arguments.insert(1, u"--isolation="_s + isolation);
    if (isWine() && arguments.value(0) == u"exec")
        arguments = QStringList{u"exec"_s, u"--accept-gap=filesystem"_s, u"--accept-gap=network"_s}
                    + arguments.sliced(1);
    return run(gloveboxProgram(), arguments, input);
}

Ran TestHome::probe(const QString &options, const QString &trials) const
{
    return glovebox(u"exec "_s + options + u" --"_s, QStringList{probeProgram()} + words(trials));
}

Ran TestHome::probeUnconfined(const QString &trials) const
{
    return run(probeProgram(), words(trials));
}

QString TestHome::toyBundle(const QString &name, const QString &mode, const Json &patch) const
{
    const QString folder = u"../bundles/"_s + name;
    Json manifest{
        {"manifest_version", "0.3"},
        {"name", name},
        {"version", "1.0.0"},
        {"description", "A server for tests"},
        {"author", {{"name", "Glovebox"}}},
        {"server",
         {{"type", "node"},
          {"entry_point", "server.js"},
          {"mcp_config", {{"command", "node"}, {"args", Json::array({"${__dirname}/server.js", mode})}}}}}};
    manifest.merge_patch(patch);
    write(folder + u"/manifest.json"_s, toJsonLine(manifest));
    write(folder + u"/server.js"_s, readFile(built(u"tests/fixtures/toy-server.js"_s), 1 << 20).value());
    return path(folder);
}

Ran TestHome::installToy(const QString &name, const QString &mode, const Json &patch) const
{
    return glovebox(u"install --yes"_s, {toyBundle(name, mode, patch)});
}

Ran TestHome::call(const QString &tool, const QString &function, const Json &arguments) const
{
    return glovebox(u"call"_s, {tool, function, u"--args"_s, QString::fromUtf8(toJsonLine(arguments))});
}

Ran TestHome::describeToy() const
{
    Ran ran = call(u"toy"_s, u"describe"_s, {{"encoding", "hex"}});
    if (ran.has_value())
        ran.output = QString::fromUtf8(QByteArray::fromHex(ran.output.toLatin1()));
    return ran;
}

Ran finish(QProcess &process)
{
    QEventLoop loop;
    QObject::connect(&process, &QProcess::finished, &loop, &QEventLoop::quit);
    QTimer::singleShot((isWine() ? 5 : 2) * timeoutMillis, &loop, &QEventLoop::quit);
    if (process.state() != QProcess::NotRunning)
        loop.exec();
    const bool exited = process.state() == QProcess::NotRunning
                        && process.exitStatus() == QProcess::NormalExit
                        && process.error() != QProcess::FailedToStart;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString gloveboxProgram()
{
    return Locations{.programs = built(u"bin"_s)}.commandLine();
}

QString probeProgram()
{
    return Locations{.helpers = QDir::cleanPath(built(QStringLiteral("bin/" GLOVEBOX_HELPERS_FROM_BIN)))}
        .helper(u"glovebox-probe"_s);
}

Json requesting(const Json &block)
{
    return {{"_meta", {{"org.glovebox.sandbox", block}}}};
}

QList<ProcessId> descendantsOf(qint64 process)
{
    const QMultiHash<qint64, qint64> children = processTree();
    QList<ProcessId> found;
    for (QList<qint64> pending = children.values(process); !pending.isEmpty();) {
        found.append(ProcessId::of(pending.takeFirst()));
        pending += children.values(found.last().number);
    }
    return found;
}

bool allEnded(const QList<ProcessId> &processes)
{
    return std::ranges::none_of(processes, &ProcessId::isAlive);
}

} // namespace glovebox::testing

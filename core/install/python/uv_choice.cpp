#include "base/files.h"
#include "base/json.h"
#include "install/python/python_choice.h"

#include <QDir>
#include <QRegularExpression>

namespace glovebox {
namespace {

Result<QString> findPythonOfUv(const ManagerQuery &query, const QString &request)
{
    QStringList arguments{u"python"_s, u"find"_s, u"--system"_s, u"--no-project"_s};
    if (!request.isEmpty())
        arguments.append(request);
    TRY_ASSIGN(const QString path, query.ask(u"uv"_s, arguments));
    return QDir(query.workingFolder).absoluteFilePath(path);
}

/// What uv prints of the indexes that it would use for a command, and of the order in which it searches them.
QString indexSettingsOf(const ManagerQuery &query, const QStringList &command)
{
    static const QRegularExpression indexes(uR"(index_locations:.*?no_index:\w+)"_s);
    static const QRegularExpression strategy(uR"(index_strategy:(?!None|Some)\w+)"_s);
    const QString all = query.ask(u"uv"_s, command).value_or(QString()).simplified().remove(u' ');
    return indexes.match(all).captured() + strategy.match(all).captured();
}

/// uvx itself cannot be asked without installing the package and starting its environment.
Result<QString> compile(const ManagerQuery &query, const Requirement &wanted, const QString &python)
{
    return query.ask(u"uv"_s,
                     {u"pip"_s, u"compile"_s, u"-"_s, u"--python"_s, python, u"--no-build"_s,
                      u"--generate-hashes"_s, u"--emit-index-url"_s, u"--emit-find-links"_s,
                      u"--emit-index-annotation"_s, u"--no-annotate"_s, u"--no-header"_s},
                     wanted.text().toUtf8());
}

void readCompiled(PythonChoice &choice, const QString &compiled, const QString &name)
{
    static const QRegularExpression pin(uR"(^(\w[\w.-]*)(?:\[.*\])?==([^\s;]+))"_s);
    bool isWanted = false;
    for (const QString &line : compiled.split(u'\n')) {
        const QString value = line.section(u' ', 1);
        if (line.startsWith(u"--index-url "))
            choice.index.url = value;
        else if (line.startsWith(u"--extra-index-url "))
            choice.index.extraUrls.append(value);
        else if (line.startsWith(u"--find-links "))
            choice.index.links.append(value);
        else
            choice.pins += line.toUtf8() + '\n';

        if (const QRegularExpressionMatch match = pin.match(line); match.hasMatch()) {
            isWanted = normalName(match.captured(1)) == normalName(name);
            if (isWanted)
                choice.version = match.captured(2);
        } else if (isWanted && line.contains(u"# from ")) {
            choice.registry = line.section(u"# from "_s, 1);
        }
    }
}

/// A folder that uv takes for one in which that version is installed, and which holds no code.
Result<QString> pretendInstalled(const QString &name, const QString &version, const QString &work)
{
    const QString folder = work + u"/pretended"_s;
    const QString record = u"%1/%2-%3.dist-info"_s.arg(folder, normalName(name).replace(u'-', u'_'), version);
    TRY(removeTree(folder));
    TRY(makePrivateFolder(record));
    TRY(writePrivateFile(record + u"/METADATA"_s,
                         u"Metadata-Version: 2.1\nName: %1\nVersion: %2\n"_s.arg(name, version).toUtf8()));
    return folder;
}

Result<> checkNoNewerSource(const ManagerQuery &query, const Requirement &wanted, const PythonChoice &choice,
                            const QString &work)
{
    TRY_ASSIGN(const QString folder, pretendInstalled(wanted.name, choice.version, work));
    TRY_ASSIGN(const QString listed,
               query.ask(u"uv"_s, {u"pip"_s, u"list"_s, u"--outdated"_s, u"--format=json"_s, u"--python"_s,
                                   choice.python, u"--target"_s, folder}));
    TRY_ASSIGN(const Json outdated, ManagerQuery::parse(listed));
    for (const Json &package : outdated) {
        if (textAt(package, "latest_filetype") == u"sdist")
            return comesOnlyAsSource(wanted, textAt(package, "latest_version"));
    }
    return {};
}

} // namespace

Result<PythonChoice> askUv(const ManagerQuery &query, const Requirement &wanted, const QString &work)
{
    PythonChoice choice;
    TRY_ASSIGN(choice.python, findPythonOfUv(query, query.environment.value(u"UV_PYTHON"_s)));
    const QString settings = indexSettingsOf(query, {u"tool"_s, u"run"_s, u"--show-settings"_s});
    if (settings != indexSettingsOf(query, {u"pip"_s, u"compile"_s, u"--show-settings"_s, u"-"_s})) {
        return fail(
            ErrorCode::Unsupported,
            Tr::tr("Your uv.toml gives “uv pip” other indexes than uvx, so uv cannot be asked what uvx "
                   "would run."),
            Tr::tr("Move the indexes out of its table [pip]."));
    }
    choice.index.searchesAll = settings.contains(u"index_strategy:Unsafe");

    Result<QString> compiled = compile(query, wanted, choice.python);
    // As uvx does, if no version at all suits its usual Python.
    static const QRegularExpression needed(uR"((?:depends? on|requires?) Python ?(>=\d+(?:\.\d+)*))"_s);
    const QString newer = compiled ? QString() : needed.match(messageOf(compiled.error())).captured(1);
    if (const Result<QString> other = newer.isEmpty() ? choice.python : findPythonOfUv(query, newer);
        other && *other != choice.python) {
        choice.python = *other;
        compiled = compile(query, wanted, choice.python);
    }
    TRY(compiled);
    readCompiled(choice, *compiled, wanted.name);
    if (wanted.versions.isEmpty() && !choice.version.isEmpty())
        TRY(checkNoNewerSource(query, wanted, choice, work));
    return choice;
}

Result<bool> uvAccepts(const ManagerQuery &query, const Requirement &wanted, const QString &version,
                       const QString &work)
{
    if (wanted.versions.isEmpty())
        return true;
    TRY_ASSIGN(const QString python, findPythonOfUv(query, {}));
    TRY_ASSIGN(const QString folder, pretendInstalled(wanted.name, version, work));
    const Result<QString> tried =
        query.ask(u"uv"_s, {u"pip"_s, u"install"_s, u"--dry-run"_s, u"--no-config"_s, u"--offline"_s,
                            u"--no-index"_s, u"--no-build"_s, u"--no-deps"_s, u"--python"_s, python,
                            u"--target"_s, folder, u"--"_s, wanted.name + wanted.versions});
    if (!tried && !messageOf(tried.error()).contains(u"No solution found"))
        return fail(tried.error());
    return tried.has_value();
}

} // namespace glovebox

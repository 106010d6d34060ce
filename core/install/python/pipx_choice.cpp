#include "base/json.h"
#include "base/paths.h"
#include "install/python/interpreters.h"
#include "install/python/python_choice.h"

#include "model/virtual_environment.h"
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace glovebox {
namespace {

/// From what "pip config list" prints.
PackageIndex indexOfPip(const QString &listing)
{
    const auto setting = [&](const QString &name) {
        QString value;
        for (const QString &section : {u"global"_s, u"install"_s, u":env:"_s}) {
            const QRegularExpression line(uR"(^%1\.%2=['"](.+)['"]$)"_s.arg(section, name),
                                          QRegularExpression::MultilineOption);
            if (const QRegularExpressionMatch match = line.match(listing); match.hasMatch())
                value = match.captured(1);
        }
        return value.replace(uR"(\n)"_s, u" "_s).split(u' ', Qt::SkipEmptyParts);
    };
    const QStringList yes{u"1"_s, u"true"_s, u"yes"_s, u"on"_s};
    if (yes.contains(setting(u"no-index"_s).value(0), Qt::CaseInsensitive))
        return {.links = setting(u"find-links"_s)};
    return {setting(u"index-url"_s).value(0, publicIndex.toString()), setting(u"extra-index-url"_s),
            setting(u"find-links"_s)};
}

/// pip names only the file. This is the index whose address is most like the file's, or else the file's host.
QString registryOfFile(const PackageIndex &index, const QUrl &file)
{
    if (file.isLocalFile())
        return file.adjusted(QUrl::RemoveFilename).toString();
    QString best = file.adjusted(QUrl::RemovePath).toString();
    const QString path = file.path();
    qsizetype longest = -1;
    for (const QString &address : index.addresses()) {
        const QUrl url(address);
        const QString own = url.path();
        const qsizetype shared = std::ranges::mismatch(own, path).in1 - own.begin();
        if (url.host() == file.host() && url.port() == file.port() && shared > longest) {
            longest = shared;
            best = address;
        }
    }
    return best;
}

} // namespace

Result<PythonChoice> askPipx(ManagerQuery query, const Requirement &wanted, const QString &python,
                             const QStringList &with)
{
    const auto ofPipx = [&](const QString &name) {
        return query.ask(u"pipx"_s, {u"environment"_s, u"--value"_s, name});
    };
    PythonChoice choice;
    choice.needsPip = true;
    TRY_ASSIGN(choice.python,
               python.isEmpty() ? ofPipx(u"PIPX_DEFAULT_PYTHON"_s) : choosePython(query, python));
    if (!isAbsolute(choice.python)) {
        TRY_ASSIGN(choice.python, query.find(choice.python));
    }
    // It keeps a pip of its own, from its first use on.
    TRY_ASSIGN(const QString shared, ofPipx(u"PIPX_SHARED_LIBS"_s));
    const QString own = VirtualEnvironment{shared}.python();
    const auto ofPip = [&](const QStringList &arguments) {
        return query.ask(QFileInfo::exists(own) ? own : choice.python,
                         QStringList{u"-m"_s, u"pip"_s, u"--disable-pip-version-check"_s, u"--no-input"_s}
                             + arguments);
    };
    query.environment.insert(u"PIP_REQUIRE_VIRTUALENV"_s, u"0"_s);
    TRY_ASSIGN(const QString settings, ofPip({u"config"_s, u"list"_s}));
    choice.index = indexOfPip(settings);

    // Without dependencies, as pip builds one that is named by an address whatever it is told.
    const Result<QString> printed = ofPip({u"--python"_s, choice.python, u"install"_s, u"--dry-run"_s,
                                           u"--ignore-installed"_s, u"--no-deps"_s, u"--only-binary=:all:"_s,
                                           u"--quiet"_s, u"--report=-"_s, u"--"_s, wanted.text()});
    const bool lacksWheel = !printed && messageOf(printed.error()).contains(u"No matching distribution");
    TRY_ASSIGN(const Json report,
               (lacksWheel ? Result<QString>(u"{}"_s) : printed).and_then(ManagerQuery::parse));
    for (const Json &package : member(report, "install")) {
        const QString file = textAt(member(package, "download_info"), "url");
        choice.version = textAt(member(package, "metadata"), "version");
        choice.registry = registryOfFile(choice.index, QUrl(file));
        choice.pins = u"%1%2 @ %3\n%4\n"_s.arg(wanted.name, wanted.extras, file, with.join(u'\n')).toUtf8();
    }
    if (!wanted.versions.isEmpty() && !lacksWheel)
        return choice;

    // This command does not read the settings for "install".
    const QMap<QString, QString> variables = choice.index.variablesFor(u"PIP"_s);
    for (const auto &[name, value] : variables.asKeyValueRange())
        query.environment.insert(name, value);
    TRY_ASSIGN(const QString listed,
               ofPip({u"--python"_s, choice.python, u"index"_s, u"versions"_s, u"--"_s, wanted.name}));
    const QStringList all = versionsListedByPip(listed);
    const QString source = wanted.versions.isEmpty() ? all.value(0) : wanted.versions.mid(2);
    const bool isWanted = all.contains(source) && (wanted.versions.isEmpty() || wanted.namesOneVersion());
    if (isWanted
        && QVersionNumber::fromString(source).normalized()
               > QVersionNumber::fromString(choice.version).normalized())
        TRY(holdToSource(choice, wanted, source, with));
    else if (lacksWheel)
        return fail(printed.error());
    return choice;
}

} // namespace glovebox

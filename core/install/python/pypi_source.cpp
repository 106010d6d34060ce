#include "base/files.h"
#include "base/json.h"
#include "base/paths.h"
#include "formats/made_manifest.h"
#include "install/catalogue.h"
#include "install/checkout.h"
#include "install/python/builder.h"
#include "install/python/environment.h"
#include "model/tool.h"

#include "model/virtual_environment.h"
#include <QDir>
#include <QRegularExpression>
#include <QUrl>

namespace glovebox {
namespace {

const CatalogueEntry *catalogueEntryOfPythonPackage(const QString &name)
{
    return catalogueEntryOfSource(u"pypi:"_s + normalName(name));
}

/// An installed package, by its ".dist-info" folder.
struct Distribution {
    QString folder;

    static Result<Distribution> find(const QString &packages, const QString &name)
    {
        for (const QFileInfo &each :
             QDir(packages).entryInfoList({u"*.dist-info"_s}, QDir::Dirs | QDir::NoSymLinks)) {
            if (normalName(each.fileName().section(u'-', 0, -3)) == normalName(name))
                return Distribution{each.filePath()};
        }
        return fail(ErrorCode::NotFound, Tr::tr("The install left no package called %1.").arg(name),
                    Tr::tr("Check the name."));
    }

    /// The one that was built from `project`, a folder of the workspace.
    static Result<Distribution> builtFrom(const QString &packages, const QString &project)
    {
        for (const QFileInfo &each :
             QDir(packages).entryInfoList({u"*.dist-info"_s}, QDir::Dirs | QDir::NoSymLinks)) {
            const Distribution found{each.filePath()};
            const Json origin =
                parseJson(found.linesOf(u"direct_url.json"_s).join(u' ').toUtf8(), {}).value_or(Json());
            if (QDir::cleanPath(QUrl(textAt(origin, "url")).toLocalFile()).endsWith(u'/' + project))
                return found;
        }
        return fail(ErrorCode::NotFound, Tr::tr("The project's build left no package."),
                    Tr::tr("If the server is in a folder of the repository, add #subdirectory=FOLDER."));
    }

    [[nodiscard]] QStringList linesOf(const QString &file) const
    {
        const QString path = folder + u'/' + file;
        const QByteArray text =
            presenceOf(path) == Presence::File ? readFile(path, 16 * mebibyte).value_or("") : "";
        return QString::fromUtf8(text).split(u'\n');
    }

    [[nodiscard]] QString header(const QString &name) const
    {
        const QRegularExpression start(u"\\A%1:"_s.arg(name));
        return linesOf(u"METADATA"_s).filter(start).value(0).section(u':', 1).trimmed();
    }

    /// The first part of each of its files' paths beneath `prefix`, which begins in the folder of packages.
    [[nodiscard]] QStringList namesUnder(const QString &prefix) const
    {
        QStringList names;
        for (const QString &line : linesOf(u"RECORD"_s)) {
            if (line.startsWith(prefix))
                names.append(line.section(u',', 0, 0).sliced(prefix.size()).section(u'/', 0, 0));
        }
        names.removeIf(
            [](const QString &name) { return name.isEmpty() || name == u".." || name == u"__pycache__"; });
        names.removeDuplicates();
        return names;
    }
};

/// As uvx chooses: the one named like the package. Failing that, the only one.
Result<QString> scriptOf(const Distribution &package, const QString &name, const QString &wanted,
                         const QString &code)
{
    const VirtualEnvironment environment{code + u"/.venv"_s};
    QStringList own =
        package.namesUnder(QDir(environment.sitePackages()).relativeFilePath(environment.programs()) + u'/');
    if (environment.system == System::Windows)
        own = own.filter(u".exe"_s).replaceInStrings(u".exe"_s, QString());
    if (!wanted.isEmpty() && !QDir::fromNativeSeparators(wanted).contains(u'/')
        && QFileInfo(environment.program(wanted)).isFile())
        return wanted;
    for (const QString &script : wanted.isEmpty() ? own : QStringList()) {
        if (own.size() == 1 || normalName(script) == normalName(name))
            return script;
    }
    return noOneProgram(name, own);
}

Result<Package> packageOf(const Distribution &installed, const QString &name, const CatalogueEntry *entry,
                          const Fetch &fetch)
{
    const QString packages = sitePackagesOf(fetch.code);
    TRY_ASSIGN(const QString script, scriptOf(installed, name, fetch.options.program, fetch.code));

    MadeManifest made{.name = name,
                      .version = installed.header(u"Version"_s),
                      .description = installed.header(u"Summary"_s),
                      .author = installed.header(u"Author"_s),
                      .entryPoint = VirtualEnvironment().program(script)};
    made.command = QStringList{u"${__dirname}/"_s + made.entryPoint};
    if (VirtualEnvironment{fetch.code + u"/.venv"_s}.isScript(script))
        made.command.prepend(u"${__dirname}/"_s + VirtualEnvironment().python());

    Package package;
    TRY_ASSIGN(package.manifest, withProfile(made.document(), entry));
    for (const QString &own : installed.namesUnder({}))
        package.ownPaths.append(packages + u'/' + own);
    return package;
}

Result<Package> fetchFromIndex(const Requirement &wanted, const Fetch &fetch)
{
    TRY(installPackage(fetch, wanted));
    TRY_ASSIGN(const Distribution installed,
               Distribution::find(fetch.code + u'/' + sitePackagesOf(fetch.code), wanted.name));
    return packageOf(installed, wanted.name, catalogueEntryOfPythonPackage(wanted.name), fetch);
}

} // namespace

Result<Package> installPythonProject(const Checkout &checkout, const Fetch &fetch)
{
    TRY(installSourceTree(fetch, checkout.project, checkout.extras));
    TRY_ASSIGN(const Distribution installed,
               Distribution::builtFrom(fetch.code + u'/' + sitePackagesOf(fetch.code), checkout.project));
    // Anybody's repository can take the name of a package in the catalogue.
    return packageOf(installed, installed.header(u"Name"_s), nullptr, fetch);
}

Result<Source> pypiSource(const QString &specifier)
{
    TRY_ASSIGN(const Requirement wanted, Requirement::parse(specifier));
    const CatalogueEntry *entry = catalogueEntryOfPythonPackage(wanted.name);
    return Source{.kind = u"pypi"_s,
                  .address = u"pypi:"_s + wanted.text(),
                  .newest =
                      u"pypi:"_s + (wanted.namesOneVersion() ? wanted.name + wanted.extras : wanted.text()),
                  .suggestedName = entry ? entry->name : toolNameFrom(wanted.name),
                  .fetch = [=](const Fetch &fetch) { return fetchFromIndex(wanted, fetch); }};
}

} // namespace glovebox

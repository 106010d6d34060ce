#include "clients/data_places.h"

#include "base/json.h"
#include "base/paths.h"
#include "clients/recipe.h"
#include "install/catalogue.h"
#include "protocol/json_fields.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>

namespace glovebox {
namespace {

/// The first of `names` is the one that the server makes, and the others those that it has had.
QString placeInNpxCache(const QStringList &names, const Entry &entry, const Recipe &recipe,
                        const QString &home)
{
    const QDir cache(qEnvironmentVariable("npm_config_cache", home + u"/.npm"_s) + u"/_npx"_s);
    const auto codeIn = [&](const QString &install) {
        return QDir(cache.filePath(install + u"/node_modules/"_s + recipe.packageName() + u"/dist"_s));
    };
    // npx names an install after the package as the entry spells it.
    QStringList own;
    for (const QString &word : entry.arguments.first(recipe.launcherWords)) {
        const QByteArray digest =
            QCryptographicHash::hash(word.section(u'=', -1).toUtf8(), QCryptographicHash::Sha512);
        if (const QString install = QString::fromLatin1(digest.toHex().first(16)); codeIn(install).exists())
            own.append(install);
    }

    QFileInfo newest;
    for (const QString &install : own.isEmpty() ? cache.entryList(QDir::Dirs | QDir::NoDotAndDotDot) : own) {
        for (const QString &name : names) {
            if (const QFileInfo found(codeIn(install), name);
                found.isFile() && (!newest.exists() || found.lastModified() > newest.lastModified()))
                newest = found;
        }
    }
    return newest.exists() || own.isEmpty() ? newest.filePath() : codeIn(own.first()).filePath(names.first());
}

} // namespace

QMap<QString, DataPlace> knownDataOf(const Entry &entry, const Recipe &recipe, const QString &home)
{
    constexpr QStringView inPrivateHome = u"${glovebox.home}/";
    const CatalogueEntry *known = catalogueEntryOfSource(recipe.source);
    QMap<QString, DataPlace> places;
    if (!known)
        return places;
    for (const auto &[name, setting] : known->manifest.environment.asKeyValueRange()) {
        const QString value = entry.variables.value(name);
        // What only the client can fill in is passed on as it comes.
        if (!setting.startsWith(inPrivateHome)
            || (hasClientVariable(value) && entry.pathOf(value, home).isEmpty()))
            continue;
        const QString inside = setting.sliced(inPrivateHome.size());
        const QStringList names = value.isEmpty()
                                      ? QStringList{inside, QFileInfo(inside).baseName() + u".json"_s}
                                      : QStringList{value};
        const bool isAbsolute = QDir::isAbsolutePath(entry.expanded(value, home)) && !value.startsWith(u'~');
        places.insert(
            name,
            {isAbsolute ? entry.pathOf(value, home) : placeInNpxCache(names, entry, recipe, home), inside});
    }
    return places;
}

QList<DataPlace> dataNamedAfter(const Recipe &recipe, const QString &home)
{
    // A package called "git" has no claim on ~/.config/git.
    const QString name = nameOf(recipe.packageName());
    QList<DataPlace> places;
    if (!name.contains(u"mcp") || !name.contains(u'-'))
        return places;
    for (const QString &prefix : {u"."_s, u".config/"_s, u".local/share/"_s, u".local/state/"_s}) {
        if (const QString path = home + u'/' + prefix + name; QFileInfo(path).isDir())
            places.append({path, prefix + name});
    }
    return places;
}

GLOVEBOX_JSON_FIELDS(DataPlace, outside, inside)

} // namespace glovebox

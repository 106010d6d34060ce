#include "install/python/package_index.h"

#include "base/paths.h"
#include "install/confined_job.h"

#include <QDir>
#include <QUrl>

namespace glovebox {
namespace {

constexpr QStringView publicFiles = u"https://files.pythonhosted.org";

} // namespace

QStringList PackageIndex::usualIndexes() const
{
    return {publicIndex.toString(), url};
}

QStringList PackageIndex::addresses() const
{
    return (url.isEmpty() ? QStringList() : QStringList{url}) + extraUrls + links;
}

QStringList PackageIndex::folders() const
{
    QStringList found;
    for (const QString &each : addresses()) {
        if (const QString path = each.startsWith(u"file:") ? QUrl(each).toLocalFile() : each;
            isAbsolute(path))
            found.append(QDir::cleanPath(path));
    }
    return found;
}

QMap<QString, QString> PackageIndex::variablesFor(const QString &program) const
{
    QStringList plainHosts;
    for (const QString &each : addresses()) {
        if (each.startsWith(u"http://"))
            plainHosts.append(QUrl(each).host());
    }
    QMap<QString, QString> variables{
        {program + u"_INDEX_URL"_s, url},
        {program + u"_EXTRA_INDEX_URL"_s, extraUrls.join(u' ')},
        {program + u"_FIND_LINKS"_s, links.join(program == u"UV" ? u',' : u' ')},
        {u"PIP_TRUSTED_HOST"_s, plainHosts.join(u' ')},
        {u"UV_INDEX_STRATEGY"_s, searchesAll ? u"unsafe-first-match"_s : QString()}};
    variables.removeIf([](const auto &each) { return each.value().isEmpty(); });
    return variables;
}

Policy PackageIndex::grants() const
{
    Policy policy;
    for (const QString &each : addresses()) {
        allowRegistry(policy, QUrl(each));
        if (QUrl(each).host() == QUrl(publicIndex.toString()).host())
            allowRegistry(policy, QUrl(publicFiles.toString()));
    }
    return policy;
}

} // namespace glovebox

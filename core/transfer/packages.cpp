#include "transfer/packages.h"

#include "base/files.h"
#include "base/json.h"
#include "base/paths.h"
#include "base/text.h"
#include "install/python/builder.h"

#include "model/virtual_environment.h"
#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>

namespace glovebox {
namespace {

constexpr QStringView modules = u"node_modules/";

/// Sorts a tool's files by the package that they belong to.
class PackageFiles {
public:
    PackageFiles(QString code, const TreeListing &listing)
        : m_code(std::move(code))
    {
        for (const TreeListing::Entry &entry : listing.entries) {
            // Not every system knows which files are executable.
            if (entry.fingerprint != u'd')
                m_unclaimed.insert(entry.path,
                                   entry.isFile() ? u'f' + entry.fingerprint.sliced(1) : entry.fingerprint);
        }
    }

    [[nodiscard]] QStringList unclaimed() const { return m_unclaimed.keys(); }
    /// Nothing of a link, which may lead anywhere.
    [[nodiscard]] QByteArray read(const QString &path) const
    {
        return m_unclaimed.value(path).startsWith(u'f')
                   ? readFile(m_code + u'/' + path, 64 * mebibyte).value_or("")
                   : QByteArray();
    }
    void ignore(const QString &path) { m_unclaimed.remove(path); }
    /// `name` is what the package calls the file.
    void claim(const QString &path, const QString &package, const QString &name)
    {
        if (m_unclaimed.contains(path))
            m_claimed[package].insert(name, m_unclaimed.take(path));
    }

    /// Adds the digests to `packages`.
    [[nodiscard]] Packages finish(Packages packages)
    {
        m_claimed.insert(ownFiles.toString(), m_unclaimed);
        for (const auto &[package, files] : m_claimed.asKeyValueRange()) {
            QCryptographicHash hash(QCryptographicHash::Sha256);
            for (const auto &[name, fingerprint] : files.asKeyValueRange())
                hash.addData(QString(name + QChar() + fingerprint + QChar()).toUtf8());
            packages[package].digest = u"sha256:"_s + QString::fromLatin1(hash.result().toHex());
        }
        return packages;
    }

private:
    QString m_code;
    QMap<QString, QString> m_unclaimed;
    QMap<QString, QMap<QString, QString>> m_claimed;
};

Packages npmPackagesIn(PackageFiles files)
{
    Packages packages;
    const Json lock = parseJson(files.read(u"package-lock.json"_s), {}).value_or(Json());
    for (const auto &locked : member(lock, "packages").items()) {
        const QString path = toQString(locked.key());
        const QString alias = textAt(locked.value(), "name");
        const QString version = textAt(locked.value(), "version");
        if (path.startsWith(modules)) {
            const bool isAlias = !alias.isEmpty() && !path.endsWith(modules.toString() + alias);
            packages[path.sliced(modules.size())].version =
                isAlias ? u"npm:%1@%2"_s.arg(alias, version) : version;
        }
    }

    static const QRegularExpression npmsOwn(
        uR"(\Apackage(-lock)?\.json\z|(\A|/)node_modules/\.(bin/|package-lock\.json\z))"_s);
    for (const QString &path : files.unclaimed()) {
        QString owner = path.startsWith(modules) ? path.sliced(modules.size()) : QString();
        while (!owner.isEmpty() && !packages.contains(owner))
            owner = owner.section(u'/', 0, -2);
        if (path.contains(npmsOwn))
            files.ignore(path);
        else if (!owner.isEmpty())
            files.claim(path, owner, path.sliced(modules.size() + owner.size()));
    }
    return files.finish(packages);
}

/// `record` is the path of a package's RECORD, which lists its files from `site`.
void claimWheel(PackageFiles &files, const QString &site, const QString &record, const QString &package)
{
    static const QRegularExpression listed(uR"re(^"?(.+?)"?,[^,]*,\d*\r?$)re"_s,
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression script(uR"(^\s*([^\s=]+)\s*=)"_s, QRegularExpression::MultilineOption);
    const QString listing = QString::fromUtf8(files.read(record));
    // Each installer has its own wording for these.
    const QString entryPoints = QString::fromUtf8(files.read(parentOf(record) + u"/entry_points.txt"_s));
    for (const QRegularExpressionMatch &match : script.globalMatch(entryPoints))
        files.ignore(VirtualEnvironment().program(match.captured(1)));
    for (const char *name : {"RECORD", "INSTALLER", "REQUESTED", "direct_url.json", "uv_cache.json"})
        files.ignore(parentOf(record) + u'/' + QLatin1String(name));

    for (const QRegularExpressionMatch &match : listed.globalMatch(listing))
        files.claim(QDir::cleanPath(site + u'/' + match.captured(1)), package, match.captured(1));
}

Packages pythonPackagesIn(PackageFiles files, const QString &site)
{
    static const QRegularExpression record(uR"(\A/([^/-]+)-([^/]+)\.dist-info/RECORD\z)"_s);
    const QStringList all = files.unclaimed();
    for (const QString &path : all.filter(u"/__pycache__/"_s))
        files.ignore(path);
    Packages packages;
    for (const QString &path : all) {
        const QRegularExpressionMatch match = record.match(path.mid(site.size()));
        if (path.startsWith(site) && match.hasMatch()) {
            const QString name = normalName(match.captured(1));
            packages[name].version = match.captured(2);
            claimWheel(files, site, path, name);
        }
    }
    // The rest of the environment is this computer's Python.
    for (const QString &path : files.unclaimed()) {
        if (path.startsWith(u".venv/") && !path.startsWith(site))
            files.ignore(path);
    }
    return files.finish(packages);
}

QString differenceIn(const QString &key, const InstalledPackage &wanted, const InstalledPackage &found)
{
    const QString name = visibleLine(key);
    if (key == ownFiles)
        return Tr::tr("Files that belong to no package differ.");
    if (wanted.digest.isEmpty())
        return Tr::tr("%1 %2 is added.").arg(name, visibleLine(found.version));
    if (found.digest.isEmpty())
        return Tr::tr("%1 %2 is missing.").arg(name, visibleLine(wanted.version));
    if (wanted.version == found.version)
        return Tr::tr("%1 %2 has other files.").arg(name, visibleLine(found.version));
    return Tr::tr("%1 is %2, not %3.").arg(name, visibleLine(found.version), visibleLine(wanted.version));
}

} // namespace

bool isNpmInstall(const QString &packageFolder)
{
    return packageFolder.startsWith(modules);
}

Packages packagesIn(const QString &code, const QString &packageFolder, const TreeListing &listing)
{
    const PackageFiles files(code, listing);
    if (isNpmInstall(packageFolder))
        return npmPackagesIn(files);
    if (!files.read(u".venv/requirements.lock"_s).isEmpty())
        return pythonPackagesIn(files, sitePackagesOf(code));
    return {};
}

QStringList differencesBetween(const Packages &wanted, const Packages &found)
{
    Packages both = wanted;
    both.insert(found);
    QStringList differences;
    for (const QString &key : both.keys()) {
        if (wanted.value(key).digest != found.value(key).digest)
            differences.append(differenceIn(key, wanted.value(key), found.value(key)));
    }
    return differences;
}

} // namespace glovebox

#include "install/python/package_index.h"

#include "base/files.h"
#include "base/paths.h"
#include "install/confined_job.h"

#include <QDir>
#include <QRegularExpression>
#include <QUrl>

#include <toml++/toml.h>

namespace glovebox {
namespace {

constexpr QStringView publicFiles = u"https://files.pythonhosted.org";

QStringList urlsIn(const QString &text)
{
    return text.simplified().split(u' ', Qt::SkipEmptyParts);
}

void overrule(PackageIndex &index, const QString &url, const QStringList &extraUrls)
{
    if (!url.trimmed().isEmpty())
        index.url = url.trimmed();
    if (!extraUrls.isEmpty())
        index.extraUrls = extraUrls;
}

/// A value goes on over indented lines, which QSettings does not know of.
void readPipSettings(PackageIndex &index, const QString &path)
{
    static const QRegularExpression setting(uR"(^(extra[-_])?index[-_]url[ \t]*[=:](.*(?:\n[ \t]+.*)*))"_s,
                                            QRegularExpression::MultilineOption);
    const QByteArray bytes = path.isEmpty() ? QByteArray() : readFile(path, mebibyte).value_or("");
    const QString text = QString::fromUtf8(bytes);
    for (const QRegularExpressionMatch &match : setting.globalMatch(text)) {
        const QStringList urls = urlsIn(match.captured(2));
        match.capturedLength(1) > 0 ? overrule(index, {}, urls) : overrule(index, urls.value(0), {});
    }
}

void readUvSettings(PackageIndex &index, const QString &path)
try {
    const toml::table settings = toml::parse(readFile(path, mebibyte).value_or("").toStdString());
    const auto textOf = [](const auto &node) { return QString::fromStdString(node.value_or(std::string())); };
    overrule(index, textOf(settings["index-url"]), {});
    overrule(index, textOf(settings["pip"]["index-url"]), {});
    for (std::size_t number = 0; const auto each = settings["index"][number]; ++number) {
        if (each["default"].value_or(false))
            overrule(index, textOf(each["url"]), {});
        else
            index.extraUrls += urlsIn(textOf(each["url"]));
    }
} catch (const toml::parse_error &) {
    return; // uv itself would not start with it, so it names no index that is in use.
}

/// In each, a later one overrules an earlier.
struct SettingsFiles {
    QStringList ofPip;
    QStringList ofUv;
};

SettingsFiles settingsFilesOn(const Locations &locations, const QProcessEnvironment &environment)
{
    const auto in = [](QStringList folders, const QString &file) {
        for (QString &folder : folders)
            folder += file;
        return folders;
    };
    const QString &home = locations.home;
    const QString &config = locations.config;
    if (locations.system == System::Windows) {
        const QString forAll = environment.value(u"ProgramData"_s, u"C:/ProgramData"_s);
        return {in({forAll, home, config}, u"/pip/pip.ini"_s), in({forAll, config}, u"/uv/uv.toml"_s)};
    }
    if (locations.system == System::MacOs) {
        return {in({u"/Library/Application Support/pip"_s, home + u"/.pip"_s, home + u"/.config/pip"_s,
                    config + u"/pip"_s},
                   u"/pip.conf"_s),
                in({u"/etc"_s, home + u"/.config"_s}, u"/uv/uv.toml"_s)};
    }
    return {in({u"/etc"_s, home + u"/.pip"_s, config + u"/pip"_s}, u"/pip.conf"_s),
            in({u"/etc"_s, config}, u"/uv/uv.toml"_s)};
}

} // namespace

PackageIndex PackageIndex::configured(const Locations &locations, const QProcessEnvironment &environment)
{
    PackageIndex index{publicIndex.toString()};
    const SettingsFiles files = settingsFilesOn(locations, environment);
    for (const QString &path : files.ofPip + QStringList{environment.value(u"PIP_CONFIG_FILE"_s)})
        readPipSettings(index, path);
    for (const QString &path : files.ofUv)
        readUvSettings(index, path);
    for (const QString &program : {u"PIP"_s, u"UV"_s}) {
        overrule(index, environment.value(program + u"_INDEX_URL"_s),
                 urlsIn(environment.value(program + u"_EXTRA_INDEX_URL"_s)));
    }
    overrule(index, environment.value(u"UV_DEFAULT_INDEX"_s), {});
    // These come first, and each may have a name in front.
    static const QRegularExpression name(uR"((?<=^|\s)[\w.-]+=)"_s);
    index.extraUrls = urlsIn(environment.value(u"UV_INDEX"_s).remove(name)) + index.extraUrls;
    return index;
}

QStringList PackageIndex::usualIndexes() const
{
    return {publicIndex.toString(), url};
}

QStringList PackageIndex::addresses() const
{
    return urlsIn(url) + extraUrls + links;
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

// Reads a PackageIndex from the settings of pip and uv.

#include "base/files.h"
#include "base/paths.h"
#include "install/python/package_index.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <toml++/toml.h>

namespace glovebox {
namespace {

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

/// To go on without a file that cannot be read would fetch a private package's namesake from the public
/// index.
Result<QByteArray> readIfThere(const QString &path)
{
    return QFileInfo(path).isFile() ? readFile(path, mebibyte) : QByteArray();
}

/// By "section.key". As in Python's configparser, and unlike in QSettings, a value goes on over the lines
/// that are indented further than its key.
QMap<QString, QString> pipSettingsIn(const QString &text)
{
    static const QRegularExpression form(uR"(^(\s*)(?:\[(.+)\]|(?:--)?([^=:]*?)\s*[=:](.*))?)"_s);
    QMap<QString, QString> settings;
    QString section;
    QString key;
    qsizetype depthOfKey = 0;
    for (const QString &line : QString(text).replace(u'\r', u'\n').split(u'\n')) {
        const QString bare = line.trimmed();
        if (bare.isEmpty() || bare.startsWith(u'#') || bare.startsWith(u';'))
            continue;
        const QRegularExpressionMatch parts = form.match(line);
        if (!key.isEmpty() && parts.capturedLength(1) > depthOfKey) {
            settings[key] += u' ' + bare;
        } else if (parts.hasCaptured(2)) {
            section = parts.captured(2);
            key.clear();
        } else {
            key = section + u'.' + parts.captured(3).toLower().replace(u'_', u'-');
            depthOfKey = parts.capturedLength(1);
            settings[key] = parts.captured(4);
        }
    }
    return settings;
}

Result<> readPipSettings(PackageIndex &index, const QStringList &paths)
{
    QMap<QString, QString> settings;
    for (const QString &path : paths) {
        TRY_ASSIGN(const QByteArray bytes, readIfThere(path));
        settings.insert(pipSettingsIn(QString::fromUtf8(bytes)));
    }
    const auto valueOf = [&](const QString &key) {
        const QString own = settings.value(u"install."_s + key).trimmed();
        return own.isEmpty() ? settings.value(u"global."_s + key).trimmed() : own;
    };
    overrule(index, valueOf(u"index-url"_s), urlsIn(valueOf(u"extra-index-url"_s)));
    index.links = urlsIn(valueOf(u"find-links"_s));
    if (QStringList{u"1"_s, u"true"_s, u"yes"_s, u"on"_s}.contains(valueOf(u"no-index"_s).toLower()))
        index = {.links = index.links};
    return {};
}

Result<> readUvSettings(PackageIndex &index, const QString &path)
try {
    TRY_ASSIGN(const QByteArray bytes, readIfThere(path));
    const toml::table settings = toml::parse(bytes.toStdString());
    const auto textOf = [](const auto &node) { return QString::fromStdString(node.value_or(std::string())); };
    const auto urlsAt = [&](const std::string &key) {
        QStringList urls;
        for (std::size_t number = 0; const auto each = settings.at_path(key)[number]; ++number)
            urls.append(textOf(each));
        return urls;
    };
    QString usual;
    QStringList extraUrls;
    for (std::size_t number = 0; const auto each = settings["index"][number]; ++number) {
        // An explicit one serves only the packages that a project ties to it.
        if (each["default"].value_or(false))
            usual = usual.isEmpty() ? textOf(each["url"]) : usual;
        else if (!each["explicit"].value_or(false))
            extraUrls += urlsIn(textOf(each["url"]));
    }
    for (const std::string table : {"", "pip."}) {
        overrule(index, textOf(settings.at_path(table + "index-url")), {});
        extraUrls += urlsAt(table + "extra-index-url");
        index.links = urlsAt(table + "find-links") + index.links;
    }
    overrule(index, usual, extraUrls + index.extraUrls);
    if (settings["no-index"].value_or(false) || settings["pip"]["no-index"].value_or(false))
        index = {.links = index.links};
    return {};
} catch (const toml::parse_error &problem) {
    return fail(
        ErrorCode::InvalidInput,
        Tr::tr("%1 is not valid at line %2: %3.")
            .arg(path, QString::number(problem.source().begin.line), toQString(problem.description())),
        Tr::tr("Correct it: it may name the index that packages are to come from."));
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
    return {in({u"/etc/xdg/pip"_s, u"/etc"_s, home + u"/.pip"_s, config + u"/pip"_s}, u"/pip.conf"_s),
            in({u"/etc"_s, u"/etc/xdg"_s, config}, u"/uv/uv.toml"_s)};
}

} // namespace

Result<PackageIndex> PackageIndex::configured(const Locations &locations,
                                              const QProcessEnvironment &environment)
{
    PackageIndex index{publicIndex.toString()};
    const SettingsFiles files = settingsFilesOn(locations, environment);
    TRY(readPipSettings(index, files.ofPip + QStringList{environment.value(u"PIP_CONFIG_FILE"_s)}));
    overrule(index, {}, urlsIn(environment.value(u"PIP_EXTRA_INDEX_URL"_s)));
    const QString named = environment.value(u"UV_CONFIG_FILE"_s);
    TRY(named.isEmpty() ? Result<QByteArray>() : readFile(named, mebibyte));
    for (const QString &path : named.isEmpty() ? files.ofUv : QStringList{named})
        TRY(readUvSettings(index, path));
    overrule(index, environment.value(u"PIP_INDEX_URL"_s), {});
    overrule(index, environment.value(u"UV_INDEX_URL"_s),
             index.extraUrls + urlsIn(environment.value(u"UV_EXTRA_INDEX_URL"_s)));
    overrule(index, environment.value(u"UV_DEFAULT_INDEX"_s), {});
    // These come first, and each may have a name in front.
    static const QRegularExpression name(uR"((?<=^|\s)[\w.-]+=)"_s);
    index.extraUrls = urlsIn(environment.value(u"UV_INDEX"_s).remove(name)) + index.extraUrls;
    index.extraUrls.removeDuplicates();
    for (QString &link : index.links)
        link = expandedPath(link, locations.home);
    // pip passes over a folder that is not there, and uv would fail.
    index.links.removeIf([](const QString &link) {
        return !link.contains(u':') && !(isAbsolute(link) && QFileInfo::exists(link));
    });
    return index;
}

} // namespace glovebox

#include "sandbox/launch_settings.h"

#include "base/json.h"
#include "base/strict_json.h"

#include <QDir>

namespace glovebox {
namespace {

Result<> readSettingsInto(LaunchSettings &settings, const QString &path)
{
    const auto invalid = [&](const QString &remedy) {
        return fail(ErrorCode::InvalidInput, Tr::tr("The settings in %1 are not valid.").arg(path), remedy);
    };
    TRY_ASSIGN(const Json json, readStrictJsonFile(path));
    if (!json.is_object())
        return invalid(Tr::tr("The file must hold a JSON object."));

    // To pass over one that is misspelt could lift an administrator's restriction.
    for (const auto &item : json.items()) {
        if (item.key() != "helper" && item.key() != "cgroup" && item.key() != "prompt")
            return invalid(Tr::tr("Remove “%1”: the settings are “helper”, “cgroup” and “prompt”.")
                               .arg(toQString(item.key())));
    }

    if (json.contains("helper")) {
        const qsizetype choice =
            QStringList{u"auto"_s, u"always"_s, u"never"_s}.indexOf(textAt(json, "helper"));
        if (choice < 0)
            return invalid(Tr::tr("Set “helper” to “auto”, “always” or “never”."));
        settings.helper = static_cast<LaunchSettings::Helper>(choice);
        settings.helperSetIn = path;
    }
    if (json.contains("cgroup")) {
        settings.cgroup = QDir::cleanPath(textAt(json, "cgroup"));
        if (!settings.cgroup.startsWith(u'/'))
            return invalid(Tr::tr("Set “cgroup” to the absolute path of a delegated cgroup."));
    }
    if (json.contains("prompt")) {
        if (!json.at("prompt").is_boolean())
            return invalid(Tr::tr("Set “prompt” to true or false."));
        settings.mayPrompt &= json.at("prompt").get<bool>();
    }
    return {};
}

} // namespace

Result<LaunchSettings> LaunchSettings::load(const Locations &locations)
{
    LaunchSettings settings;
    for (const QString &path : {userFileIn(locations.state), u"/etc/glovebox/settings.json"_s}) {
        if (QFileInfo::exists(path))
            TRY(readSettingsInto(settings, path));
    }
    return settings;
}

} // namespace glovebox

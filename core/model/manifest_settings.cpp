#include "model/manifest_settings.h"

#include "base/paths.h"
#include "model/approval.h"

#include <cmath>

namespace glovebox {
namespace {

Result<QString> parseValue(const Setting &setting, const QString &text, const QString &home)
{
    const auto reject = [&](const QString &remedy) {
        return fail(ErrorCode::InvalidInput,
                    Tr::tr("The setting “%1” cannot be “%2”.").arg(setting.key, text), remedy);
    };
    switch (setting.type) {
    case Setting::Type::Number: {
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(number))
            return reject(Tr::tr("Give a number, such as 10 or 2.5."));
        if (setting.least && number < *setting.least)
            return reject(Tr::tr("Give at least %1.").arg(*setting.least));
        if (setting.most && number > *setting.most)
            return reject(Tr::tr("Give at most %1.").arg(*setting.most));
        return text.trimmed();
    }
    case Setting::Type::Boolean: {
        const QStringList words{u"true"_s, u"yes"_s, u"on"_s, u"1"_s, u"false"_s, u"no"_s, u"off"_s, u"0"_s};
        const qsizetype index = words.indexOf(text.trimmed().toLower());
        if (index < 0)
            return reject(Tr::tr("Give true or false."));
        return index < words.size() / 2 ? u"true"_s : u"false"_s;
    }
    case Setting::Type::Directory:
    case Setting::Type::File:
        return absolutePath(text, home);
    case Setting::Type::String:
        break;
    }
    return text;
}

Result<const Setting *> settable(const Manifest &manifest, const QString &assignment)
{
    const QString key = assignment.section(u'=', 0, 0);
    const Setting *setting = manifest.findSetting(key);
    if (!setting || !assignment.contains(u'=')) {
        QStringList keys;
        for (const Setting &each : manifest.settings)
            keys.append(each.key);
        return fail(ErrorCode::InvalidInput, Tr::tr("“%1” does not set one of the tool's settings.").arg(key),
                    keys.isEmpty() ? Tr::tr("This tool has none.")
                                   : Tr::tr("Write KEY=VALUE, with one of: %1.").arg(keys.join(u", ")));
    }
    if (setting->sensitive) {
        return fail(ErrorCode::InvalidInput, Tr::tr("The setting “%1” is a secret.").arg(key),
                    Tr::tr("Set it with “glovebox secret set”."));
    }
    return setting;
}

} // namespace

Result<SettingValues> assignSettings(SettingValues values, const QStringList &assignments,
                                     const Manifest &manifest, const QString &home)
{
    QStringList assigned;
    for (const QString &assignment : assignments) {
        TRY_ASSIGN(const Setting *setting, settable(manifest, assignment));
        if (!setting->multiple || !assigned.contains(setting->key))
            values.remove(setting->key);
        assigned.append(setting->key);
        if (const QString text = assignment.section(u'=', 1); !text.isEmpty()) {
            TRY_ASSIGN(values[setting->key].emplace_back(), parseValue(*setting, text, home));
        }
    }
    return values;
}

Placeholders placeholdersFor(const Manifest &manifest, const SettingValues &values, const QString &home,
                             const QString &package)
{
    Placeholders forDefaults(home);
    if (!package.isEmpty())
        forDefaults.define(u"__dirname"_s, {package});
    Placeholders all = forDefaults;
    for (const Setting &setting : manifest.settings)
        all.define(u"user_config."_s + setting.key,
                   values.value(setting.key, forDefaults.expand(setting.defaults)));
    return all;
}

Request requestOf(const Manifest &manifest, const SettingValues &values, const QString &home)
{
    const Placeholders placeholders = placeholdersFor(manifest, values, home);
    Request request{
        {.limits = manifest.request.wanted.limits}, manifest.request.reasons, manifest.request.inEachProject};
    const auto want = [&](Grant::Kind kind, const QString &text) {
        for (const QString &value : placeholders.expand(text)) {
            if (kind == Grant::Kind::Net && value.contains(u"://")) {
                request.wanted.add(Policy{grantsToReach(value)});
                continue;
            }
            const bool anchored = !Grant{kind}.isPath() || isAbsolute(value) || value.startsWith(u'~');
            const Result<Grant> grant = parseGrant(kind, value, home);
            if (anchored && grant
                && !(kind == Grant::Kind::Read && request.wanted.allows({Grant::Kind::Write, grant->value})))
                request.wanted.add(*grant);
        }
    };
    for (const Grant &grant : manifest.request.wanted.grants)
        want(grant.kind, grant.value);
    for (const Setting &setting : manifest.settings) {
        if (setting.type == Setting::Type::Directory || setting.type == Setting::Type::File)
            want(Grant::Kind::Read, u"${user_config.%1}"_s.arg(setting.key));
    }
    return request;
}

} // namespace glovebox

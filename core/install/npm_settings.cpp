#include "install/npm_settings.h"

#include "base/files.h"
#include "base/json.h"
#include "install/confined_job.h"

#include "base/units.h"
#include <QRegularExpression>
#include <QUrl>
#include <cmath>

namespace glovebox {
namespace {

QString withVariables(const QString &text, const QProcessEnvironment &environment)
{
    static const QRegularExpression variable(uR"(\$\{(\w+)\??\})"_s);
    QString filled;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : variable.globalMatch(text)) {
        filled += text.sliced(copied, match.capturedStart() - copied) + environment.value(match.captured(1));
        copied = match.capturedEnd();
    }
    return filled + text.sliced(copied);
}

} // namespace

NpmSettings NpmSettings::from(const Json &listing, const QProcessEnvironment &environment)
{
    NpmSettings settings;
    // npm lists no credentials, so the files are taken as they are. Later lines win.
    // Its own authorities would take the place of those that the sandbox names, among which they are.
    static const QRegularExpression authorities(uR"((*ANYCRLF)^[ \t]*ca(file|\[\])?[ \t]*=.*)"_s,
                                                QRegularExpression::MultilineOption);
    for (const char *file : {"globalconfig", "userconfig"}) {
        const QString text = QString::fromUtf8(readFile(textAt(listing, file), mebibyte).value_or(""));
        settings.npmrc += withVariables(text, environment).remove(authorities).toUtf8() + '\n';
    }
    const QStringList listed =
        fromJson<QStringList>(member(listing, "ca")).value_or(QStringList{textAt(listing, "ca")});
    settings.certificates = listed.join(u'\n').toUtf8();
    settings.addresses = registriesIn(listing);
    for (const auto &[key, url] : settings.addresses.asKeyValueRange()) {
        allowRegistry(settings.registries, QUrl(url));
        settings.npmrc += key.toUtf8() + '=' + url.toUtf8() + '\n';
    }

    constexpr double millisOfDay = 24 * 60 * 60 * 1000;
    settings.publishedBefore = parseTime(textAt(listing, "before"));
    if (const double days = fromJson<double>(member(listing, "min-release-age")).value_or(0);
        days > 0 && settings.publishedBefore == 0)
        settings.publishedBefore = currentMillis() - std::llround(days * millisOfDay);

    const Json &exclusions = member(listing, "noproxy");
    settings.network = {
        textAt(listing, "https-proxy").isEmpty() ? textAt(listing, "proxy") : textAt(listing, "https-proxy"),
        exclusions.is_array() ? fromJson<QStringList>(exclusions).value_or(QStringList()).join(u',')
                              : textAt(listing, "noproxy"),
        textAt(listing, "cafile")};
    return settings;
}

QMap<QString, QString> NpmSettings::registriesIn(const Json &listing)
{
    QMap<QString, QString> found;
    for (const auto &item : listing.items()) {
        if (item.key() == "registry" || item.key().ends_with(":registry"))
            found.insert(toQString(item.key()), textAt(listing, item.key()));
    }
    return found;
}

} // namespace glovebox

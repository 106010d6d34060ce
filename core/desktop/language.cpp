#include "desktop/language.h"

#include "store/preferences.h"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace glovebox {
namespace {

constexpr const char *languageVariable = "GLOVEBOX_LANGUAGE";
constexpr std::array<Language, 4> languages{
    {{u"en", u"English"}, {u"de", u"Deutsch"}, {u"es", u"Español"}, {u"zh_CN", u"简体中文"}}};

/// lupdate takes some tr() calls for those of another class, and its versions differ in which. So the
/// catalogues have one context, and every text is looked up in that.
class OneContextTranslator : public QTranslator {
public:
    QString translate(const char * /*context*/, const char *source, const char *disambiguation,
                      int count) const override
    {
        return QTranslator::translate("Glovebox", source, disambiguation, count);
    }
};

void installCatalogue(std::unique_ptr<QTranslator> translator, const QString &path)
{
    if (!translator->load(path))
        return;
    translator->setParent(QCoreApplication::instance());
    QCoreApplication::installTranslator(translator.release());
}

Language systemLanguage()
{
    for (const QString &name : QLocale::system().uiLanguages()) {
        const QLocale wanted(name);
        const auto found = std::ranges::find_if(Language::all(), [&](const Language &language) {
            const QLocale offered(language.id);
            return offered.language() == wanted.language() && offered.script() == wanted.script();
        });
        if (found != Language::all().end())
            return *found;
    }
    return Language::english();
}

} // namespace

std::span<const Language> Language::all()
{
    return languages;
}

Language Language::english()
{
    return languages.front();
}

Language Language::of(const QString &setting)
{
    const auto found = std::ranges::find(all(), QStringView(setting), &Language::id);
    return found == all().end() ? systemLanguage() : *found;
}

Language Language::chosen(const Locations &locations)
{
    if (!qEnvironmentVariableIsEmpty(languageVariable))
        return of(qEnvironmentVariable(languageVariable));
    // Damaged preferences are reported by whatever needs the rest of them.
    return of(Preferences::load(locations).value_or(Preferences()).language);
}

Result<QString> Language::parseSetting(const QString &typed)
{
    QStringList settings{systemId.toString()};
    for (const Language &language : languages)
        settings << language.id.toString();
    for (const QString &setting : std::as_const(settings)) {
        if (setting.compare(QString(typed).replace(u'-', u'_'), Qt::CaseInsensitive) == 0)
            return setting;
    }
    return fail(ErrorCode::InvalidInput, Tr::tr("Glovebox has no language “%1”.").arg(typed),
                Tr::tr("Choose one of: %1.").arg(settings.join(u", ")));
}

QString Language::describe() const
{
    return id == english().id ? ownName.toString() : Tr::tr("%1 (model-translated)").arg(ownName);
}

void Language::install(const Locations &locations) const
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    installCatalogue(std::make_unique<OneContextTranslator>(),
                     u"%1/%2/glovebox_%3.qm"_s.arg(locations.programs,
                                                   QStringLiteral(GLOVEBOX_TRANSLATIONS_FROM_BIN), id));
}

void Language::installForWindow(const Locations &locations) const
{
    install(locations);
    // The last to be installed is asked first, so a text of Qt's never gets our translation of the same word.
    installCatalogue(std::make_unique<QTranslator>(),
                     u"%1/qtbase_%2.qm"_s.arg(QLibraryInfo::path(QLibraryInfo::TranslationsPath), id));
}

void Language::passOn() const
{
    qputenv(languageVariable, id.toLatin1());
}

QString translatedResource(const QString &text)
{
    return QCoreApplication::translate("Glovebox", text.toUtf8().constData());
}

} // namespace glovebox

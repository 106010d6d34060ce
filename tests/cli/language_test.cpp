#include "support/test_home.h"

using namespace glovebox;
using namespace glovebox::testing;

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void followsTheSystem_data()
    {
        QTest::addColumn<QString>("languages");
        QTest::addColumn<QString>("heading");
        QTest::newRow("none") << QString() << u"Language"_s;
        QTest::newRow("another country") << u"de_AT"_s << u"Sprache"_s;
        QTest::newRow("second choice") << u"fi:es_MX"_s << u"Idioma"_s;
        QTest::newRow("English first") << u"en_GB:de"_s << u"Language"_s;
        QTest::newRow("simplified") << u"zh_SG"_s << u"语言"_s;
        QTest::newRow("traditional") << u"zh_TW:en"_s << u"Language"_s;
    }

    void followsTheSystem()
    {
        QFETCH(const QString, languages);
        QFETCH(const QString, heading);
        TestHome home;
        home.environment.insert(u"LANGUAGE"_s, languages);
        QCOMPARE(home.glovebox(u"settings"_s).output.section(u' ', 0, 0), heading);
    }

    void theSettingOverridesTheSystem()
    {
        TestHome home;
        home.environment.insert(u"LANGUAGE"_s, u"es"_s);
        VERIFY_CONTAINS(home.glovebox(u"settings --language de"_s).output, u"Deutsch (KI-übersetzt)"_s);
        VERIFY_CONTAINS(home.glovebox(u"--help"_s).output, u"Ein Tool in den Papierkorb verschieben"_s);
        VERIFY_CONTAINS(home.glovebox(u"run absent"_s).errors, u"„absent“"_s);
        VERIFY_CONTAINS(home.glovebox(u"search Personen"_s).output, u"server-memory"_s);

        VERIFY_OK(home.glovebox(u"settings --language system"_s));
        VERIFY_CONTAINS(home.glovebox(u"--help"_s).output, u"Mover una herramienta a la papelera"_s);
    }

    void theVariableOverridesTheSetting()
    {
        TestHome home;
        VERIFY_OK(home.glovebox(u"settings --language de"_s));
        home.environment.insert(u"GLOVEBOX_LANGUAGE"_s, u"en"_s);
        VERIFY_CONTAINS(home.glovebox(u"--help"_s).output, u"Move a tool to the trash"_s);
    }

    void eachStateFolderHasItsOwn()
    {
        const TestHome home;
        VERIFY_OK(home.glovebox(u"--home ~/other settings --language zh-cn"_s));
        VERIFY_CONTAINS(home.glovebox(u"--help --home ~/other"_s).output, u"将工具移到回收站"_s);
        VERIFY_CONTAINS(home.glovebox(u"--help --home="_s + home.path(u"other"_s)).output,
                        u"将工具移到回收站"_s);
        VERIFY_CONTAINS(home.glovebox(u"--help"_s).output, u"Move a tool to the trash"_s);
    }

    void anUnknownLanguageIsRefused()
    {
        const TestHome home;
        const Ran refused = home.glovebox(u"settings --language tlh"_s);
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.errors, u"system, en, de, es, zh_CN"_s);
        QCOMPARE(textAt(home.glovebox(u"settings --json"_s).json(), "language"), u"system"_s);
    }

    void countsTakeTheirPluralForm_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<int>("calls");
        QTest::addColumn<QString>("ending");
        QTest::newRow("de, one") << u"de"_s << 6 << u"und 1 weitere Stelle\n"_s;
        QTest::newRow("de, two") << u"de"_s << 7 << u"und 2 weitere Stellen\n"_s;
        QTest::newRow("en, one") << u"en"_s << 6 << u"and 1 more place\n"_s;
        QTest::newRow("en, two") << u"en"_s << 7 << u"and 2 more places\n"_s;
        QTest::newRow("zh_CN") << u"zh_CN"_s << 7 << u"另有 2 处\n"_s;
    }

    void countsTakeTheirPluralForm()
    {
        QFETCH(const QString, language);
        QFETCH(const int, calls);
        QFETCH(const QString, ending);
        const TestHome home;
        VERIFY_OK(home.glovebox(u"settings --language"_s, {language}));
        const QString bundle = home.toyBundle(u"toy"_s);
        // The scan names five places, and counts the rest.
        home.write(u"../bundles/toy/server.js"_s, QByteArray("eval(text)\n").repeated(calls));
        VERIFY_CONTAINS(home.glovebox(u"install --yes"_s, {bundle}).output, ending);
    }

    void jsonAndStatusesStayTheSame()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        const auto answers = [&] {
            QStringList all;
            for (const QString &line :
                 {u"list"_s, u"info toy"_s, u"search"_s, u"policy"_s, u"info absent"_s}) {
                const Ran ran = home.glovebox(line + u" --json"_s);
                all << QString::number(ran.status) << ran.output;
            }
            return all;
        };
        const QStringList inEnglish = answers();
        VERIFY_OK(home.glovebox(u"settings --language de"_s));
        QCOMPARE(answers(), inEnglish);
    }

    void runsThatACommandStartsSpeakItsLanguage()
    {
        TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"grant toy --call-timeout 7s"_s));
        home.environment.insert(u"LANGUAGE"_s, u"de"_s);
        VERIFY_OK(home.glovebox(u"inspect toy --json"_s));
        const Json report = home.events(u"toy"_s, u"enforcement"_s).value(0);
        VERIFY_CONTAINS(toIndentedJson(report), u"Time for a call: 7 s."_s);
    }

    void aToolIsStoredTheSameInEveryLanguage()
    {
        const TestHome home;
        const auto storedIn = [&](const QString &language) {
            home.glovebox(u"settings --language"_s, {language});
            home.glovebox(u"remove code-runner --yes"_s);
            home.glovebox(u"install --yes builtin:code-runner"_s);
            return home.read(home.codeOf(u"code-runner"_s) + u"manifest.json"_s);
        };
        const QByteArray inEnglish = storedIn(u"en"_s);
        VERIFY_CONTAINS(QString::fromUtf8(inEnglish), u"in a fresh sandbox"_s);
        QCOMPARE(storedIn(u"de"_s), inEnglish);
    }
};

GLOVEBOX_TEST(LanguageTest);
#include "language_test.moc"

#include "install/python/package_index.h"
#include "support/test_home.h"

using namespace glovebox;
using namespace glovebox::testing;

/// Where Python packages come from, by the user's settings for pip and uv.
class IndexSettingsTest : public QObject {
    Q_OBJECT

    const QString m_pip = u".config/pip/pip.conf"_s;
    const QString m_uv = u".config/uv/uv.toml"_s;

private slots:
    void aFileIsReadAsItsOwnProgramReadsIt_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("addresses");
        const auto row = [](const char *name, const QString &file, const char *text, const char *addresses) {
            QTest::newRow(name) << file << QByteArray(text) << QString::fromUtf8(addresses);
        };
        row("Windows", m_pip,
            "\xef\xbb\xbf[global]\r\nindex_url: h://a\r\nextra-index-url =\r\n  h://b\r\n  h://c\r\n",
            "h://a h://b h://c");
        row("carriage returns", m_pip, "[global]\rindex-url = h://a\r", "h://a");
        row("indented", m_pip, "[global]\n  Index-URL = h://a\n  timeout = 9\n", "h://a");
        row("comments", m_pip,
            "[global]\nindex-url=h://a\nextra-index-url =\n h://b\n # h://old\n\n h://c\n;index-url=h://d",
            "h://a h://b h://c");
        row("sections", m_pip,
            "[install]\nindex-url=h://a\n[global]\nindex-url=h://b\n[download]\nindex-url=h://c", "h://a");
        row("no index for pip", m_pip, "[global]\nno-index = true\nfind-links = h://wheels ~/gone",
            "h://wheels");
        row("no index for uv", m_uv, "no-index = true\nfind-links = ['~/.config']", "~/.config");
        row("extra", m_uv,
            "index-url = 'h://a'\nextra-index-url = ['h://b']\n[pip]\nextra-index-url = ['h://c']",
            "h://a h://b h://c");
        row("tables", m_uv,
            "index = [{url = 'h://a', default = true}, {url = 'h://b', explicit = true}, {url = 'h://c'}]",
            "h://a h://c");
    }

    void aFileIsReadAsItsOwnProgramReadsIt()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, text);
        const TestHome home;
        home.write(file, text);
        QTEST(PackageIndex::configured(home.locations(), {})
                  .value()
                  .addresses()
                  .join(u' ')
                  .replace(home.path(), u"~"_s),
              "addresses");
    }

    void uvOutranksPipAndAVariableBoth()
    {
        const TestHome home;
        QProcessEnvironment variables;
        const auto index = [&] { return PackageIndex::configured(home.locations(), variables).value(); };
        home.write(m_pip, "[global]\nindex-url = https://a.test");
        home.write(m_uv, "index-url = 'https://b.test'");
        QCOMPARE(index().url, u"https://b.test"_s);
        variables.insert(u"UV_CONFIG_FILE"_s, home.write(u"other.toml"_s, "index-url = 'https://c.test'"));
        QCOMPARE(index().url, u"https://c.test"_s);
        variables.insert(u"PIP_INDEX_URL"_s, u"https://d.test:444"_s);
        QVERIFY(index().grants().allows({Grant::Kind::Net, u"d.test:444"_s}));
    }

    void aVariableKeepsUvsPrivateIndexes()
    {
        const TestHome home;
        home.write(m_uv, "[[index]]\nurl = 'h://private'");
        QProcessEnvironment variables;
        variables.insert(u"PIP_EXTRA_INDEX_URL"_s, u"h://a"_s);
        variables.insert(u"UV_EXTRA_INDEX_URL"_s, u"h://b"_s);
        QCOMPARE(PackageIndex::configured(home.locations(), variables).value().extraUrls.join(u' '),
                 u"h://private h://a h://b"_s);
        variables.insert(u"UV_CONFIG_FILE"_s, home.path(u"missing.toml"_s));
        QVERIFY(!PackageIndex::configured(home.locations(), variables));
    }

    void aBrokenFileDoesNotLeadToThePublicIndex()
    {
        const TestHome home;
        const QString file = home.write(m_uv, "\nindex-url = https://private.test");
        const Result<PackageIndex> index = PackageIndex::configured(home.locations(), {});
        QVERIFY(!index);
        VERIFY_CONTAINS(messageOf(index.error()), file + u" is not valid at line 2"_s);
    }
};

GLOVEBOX_TEST(IndexSettingsTest);
#include "index_settings_test.moc"

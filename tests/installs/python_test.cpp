#include "support/packing.h"
#include "support/python_index.h"

using namespace glovebox;
using namespace glovebox::testing;

class PythonTest : public QObject {
    Q_OBJECT

    /// A user whose pip is set to an index of the test's, and who has uv or has not.
    struct User {
        TestHome home;
        MockSite site{home};

        explicit User(bool hasUv, const QString &contents = {})
        {
            home.environment.insert(u"PATH"_s, servePythonIndex(home, site, hasUv, contents));
        }

        [[nodiscard]] QString version(const QString &tool) const
        {
            return textAt(home.glovebox(u"info --json"_s, {tool}).json(), "version");
        }
    };

    static void addInstallers()
    {
        QTest::addColumn<bool>("hasUv");
        QTest::newRow("uv") << true;
        QTest::newRow("pip") << false;
    }

private slots:
    void aServerOnTheOfficialSdkRunsConfined()
    {
        if (lacksUv())
            SKIP_BECAUSE(whyNoUv);
        const User user(true, u"sdk"_s);
        const Ran installed = user.home.glovebox(u"install --yes --json pypi:sdk-server"_s);
        VERIFY_OK(installed);
        QCOMPARE(toIndentedJson(member(installed.json(), "findings")), u"[]"_s);
        QVERIFY(user.home.read(user.home.codeOf(u"sdk-server"_s) + u".venv/requirements.lock"_s)
                    .contains("\nmcp=="));
        const Ran sum = user.home.call(u"sdk-server"_s, u"add"_s, {{"a", 40}, {"b", 2}});
        VERIFY_CONTAINS(sum.output + sum.errors, u"42"_s);
        VERIFY_CONTAINS(
            user.home.call(u"sdk-server"_s, u"exists"_s, {{"path", user.home.path(u".config"_s)}}).output,
            u"false"_s);
    }

    void aPackageIsInstalledAndUpdated_data() { addInstallers(); }
    void aPackageIsInstalledAndUpdated()
    {
        QFETCH(const bool, hasUv);
        if (hasUv && lacksUv())
            SKIP_BECAUSE(whyNoUv);
        const User user(hasUv);
        VERIFY_OK(user.home.glovebox(u"install --yes pypi:Toy_Server==1.0 --name toy"_s));
        QCOMPARE(user.version(u"toy"_s), u"1.0"_s);
        QCOMPARE(user.home.call(u"toy"_s, u"prefix"_s).output.trimmed(), u"/.glovebox/tool/.venv"_s);
        const QString installer = u".venv/lib"_s;
        VERIFY_CONTAINS(user.home.snapshot(user.home.codeOf(u"toy"_s) + installer).join(u'\n'),
                        hasUv ? u"INSTALLER uv"_s : u"INSTALLER pip"_s);

        // The rest does not depend on the installer, and pip is slow.
        if (!hasUv)
            return;
        VERIFY_OK(user.home.glovebox(u"update toy"_s));
        QCOMPARE(user.version(u"toy"_s), u"2.0"_s);
        VERIFY_CONTAINS(user.home.glovebox(u"update toy"_s).output, u"is up to date"_s);
    }

    void aSourceDistributionIsBuiltOnlyIfScriptsAreAllowed_data() { addInstallers(); }
    void aSourceDistributionIsBuiltOnlyIfScriptsAreAllowed()
    {
        QFETCH(const bool, hasUv);
        if (hasUv && lacksUv())
            SKIP_BECAUSE(whyNoUv);
        const User user(hasUv);
        VERIFY_CONTAINS(user.home.glovebox(u"install pypi:toy-source"_s).errors, u"takes --allow-scripts"_s);
        QCOMPARE(user.home.leftovers(), QStringList());
        VERIFY_OK(user.home.glovebox(u"install pypi:toy-source --allow-scripts"_s));
        VERIFY_CONTAINS(user.home.snapshot(user.home.codeOf(u"toy-source"_s) + u".venv/lib"_s).join(u'\n'),
                        u"built-in.txt /.glovebox/workspace"_s);
    }

    void anotherOfItsProgramsCanBeChosen()
    {
        const User user(!lacksUv());
        VERIFY_CONTAINS(user.home.glovebox(u"install pypi:toy-server@latest --program none"_s).errors,
                        u"toy-other"_s);
        VERIFY_OK(user.home.glovebox(u"install pypi:toy-server --program toy-other"_s));
        QVERIFY(user.home.read(u".local/share/glovebox/tools/toy-server/tool.json"_s)
                    .contains(".venv/bin/toy-other"));
    }

    void aBundleOfTypeUvNeedsNoCommand()
    {
        const User user(!lacksUv());
        const Json manifest{{"manifest_version", "0.4"},
                            {"name", "toy"},
                            {"version", "1"},
                            {"repository", "somewhere"},
                            {"unheard_of", 1},
                            {"server", {{"type", "uv"}, {"entry_point", "src/main.py"}}}};
        const Json entries = Json::array(
            {{{"name", "manifest.json"}, {"text", manifest.dump()}},
             {{"name", "pyproject.toml"}, {"text", "[project]\r\ndependencies = ['toy-server<2']\r\n"}},
             {{"name", "src/main.py"}, {"text", "import toy_server.server"}}});
        VERIFY_OK(user.home.glovebox(u"install --yes"_s, {pack(user.home, u"toy.mcpb"_s, entries)}));
        VERIFY_OK(user.home.call(u"toy"_s, u"prefix"_s));
        QCOMPARE(user.home.read(user.home.codeOf(u"toy"_s) + u".venv/requirements.lock"_s),
                 "toy_server==1.0\n");
    }

    void aBundleRunsWhatUvWould_data()
    {
        QTest::addColumn<QString>("answer");
        QTest::newRow("run --directory ${__dirname} notes x") << u"script 1.5 x"_s;
        QTest::newRow("--directory ${__dirname} run --python 3 -m notes x") << u"module 1.5 x"_s;
        QTest::newRow("run python -m notes") << u"module 1.5"_s;
        QTest::newRow("run --with toy-server toy-other") << u"/.glovebox/tool/.venv"_s;
    }
    void aBundleRunsWhatUvWould()
    {
        QFETCH(const QString, answer);
        User user(!lacksUv());
        TestHome &home = user.home;
        const Json config{{"command", "uv"},
                          {"args", QString::fromUtf8(QTest::currentDataTag()).split(u' ')}};
        const Json server{{"type", "uv"}, {"entry_point", "src/notes/__init__.py"}, {"mcp_config", config}};
        home.write(
            u"notes/manifest.json"_s,
            toJsonLine(
                {{"manifest_version", "0.4"}, {"name", "notes"}, {"version", "1"}, {"server", server}}));
        home.write(u"notes/pyproject.toml"_s,
                   "[project]\nname = 'notes'\nversion = '1.5'\n[project.scripts]\nnotes = 'notes:main'\n");
        home.write(u"notes/src/notes/__init__.py"_s,
                   "import sys, importlib.metadata as m\ndef main(how='script'):\n"
                   "    sys.prefix = ' '.join([how, m.version('notes'), *sys.argv[1:]])\n    from . import "
                   "server\n");
        home.write(u"notes/src/notes/__main__.py"_s, "from . import main\nmain('module')\n");
        QVERIFY(
            QFile::copy(built(u"tests/fixtures/toy-server.py"_s), home.path(u"notes/src/notes/server.py"_s)));
        VERIFY_OK(home.glovebox(u"install --yes ~/notes"_s));
        const Ran called = home.call(u"notes"_s, u"prefix"_s);
        QCOMPARE(called.output.trimmed() + called.errors, answer);
    }

    void thePythonAndMorePackagesCanBeNamed_data() { addInstallers(); }
    void thePythonAndMorePackagesCanBeNamed()
    {
        QFETCH(const bool, hasUv);
        if (hasUv && lacksUv())
            SKIP_BECAUSE(whyNoUv);
        const User user(hasUv);
        const TestHome &home = user.home;
        VERIFY_CONTAINS(home.glovebox(u"install pypi:toy-server --python 3.99"_s).errors,
                        u"needs Python 3.99"_s);
        VERIFY_CONTAINS(home.glovebox(u"install pypi:toy-server --python ~/bin/python3"_s).errors,
                        u"not a version of Python"_s);
        VERIFY_OK(
            home.glovebox(u"install pypi:toy-source --allow-scripts --python >=3.8 --with toy-server@1.0"_s));
        QCOMPARE(home.read(home.codeOf(u"toy-source"_s) + u".venv/requirements.lock"_s),
                 "toy_server==1.0\ntoy_source==1.0\n");
    }

    void aProjectsLockIsFollowed()
    {
        if (lacksUv())
            SKIP_BECAUSE(whyNoUv);
        const User user(true);
        const TestHome &home = user.home;
        const QString folder = home.toyBundle(u"toy"_s, {}, {{"server", {{"type", "uv"}}}});
        home.write(u"../bundles/toy/pyproject.toml"_s,
                   "[project]\nname = 'toy'\nversion = '1'\ndependencies = ['toy-server']\n");
        VERIFY_OK(home.run(home.path(u"bin/uv"_s),
                           {u"lock"_s, u"--project"_s, folder, u"--upgrade-package=toy-server==1.0"_s,
                            u"--no-python-downloads"_s, u"--default-index"_s,
                            user.site.url(u"/simple"_s, "http")}));
        VERIFY_OK(home.glovebox(u"install"_s, {folder}));
        QCOMPARE(home.read(home.codeOf(u"toy"_s) + u".venv/requirements.lock"_s), "toy_server==1.0\n");
    }

    void onlyAPackagesNameIsTaken()
    {
        const TestHome home;
        for (const QString &text :
             {u"--index-url=x"_s, u"a @ file:///x"_s, u"./folder"_s, u"a.whl"_s, u"a;b"_s, QString()})
            VERIFY_CONTAINS(home.glovebox(u"install"_s, {u"pypi:"_s + text}).errors,
                            u"not the name of a Python package"_s);
    }
};

GLOVEBOX_TEST(PythonTest);
#include "python_test.moc"

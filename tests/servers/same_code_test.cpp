#include "clients/package_recipe.h"
#include "clients/same_code.h"
#include "install/install_scripts.h"
#include "install/installer.h"
#include "store/store.h"
#include "support/client_files.h"
#include "support/mock_repository.h"
#include "support/python_index.h"

#include <QStandardPaths>
#include <QVersionNumber>

using namespace glovebox;
using namespace glovebox::testing;

/// Twins: what the real launcher runs, against what runs once its entry is protected. Each package answers
/// every call with a label that tells which it is.
class SameCodeTest : public QObject {
    Q_OBJECT

    /// Has npm, pip and uv set to the site's "public", beside which there is a "private".
    struct User {
        TestHome home;
        MockSite site{home};
        QString shown; ///< What the last Protect printed.

        User()
        {
            home.environment.insert(u"PATH"_s, home.path(u"bin"_s) + u':' + qEnvironmentVariable("PATH"));
            home.environment.insert(u"TMPDIR"_s, home.makeFolder(u"../tmp"_s));
            home.environment.insert(u"UV_PYTHON_DOWNLOADS"_s, u"never"_s);
            home.link(u"bin/python3"_s, u"/usr/bin/python3"_s);
            for (const QString &name : {u"uv"_s, u"uvx"_s})
                home.link(u"bin/"_s + name, built(u"tests/python/bin/"_s + name));
            home.makeFolder(u"global/lib"_s); // npm 9 fails without it.
            setNpm();
            setPip();
            setUv();
        }

        [[nodiscard]] QByteArray url(const char *registry) const
        {
            return site.url(u"/%1/"_s.arg(QLatin1String(registry)), "http").toUtf8();
        }
        void setNpm(const QByteArray &more = {}) const
        {
            home.write(u".npmrc"_s, "audit=false\nupdate-notifier=false\nregistry=" + url("public")
                                        + "\nprefix=" + home.path(u"global"_s).toUtf8() + '\n' + more);
        }
        void setPip(const QByteArray &more = {}) const
        {
            home.write(u".config/pip/pip.conf"_s, "[global]\nindex-url = " + url("public") + '\n' + more);
        }
        void setUv(const QByteArray &more = {}) const
        {
            home.write(u".config/uv/uv.toml"_s, "index-url = '" + url("public") + "'\n" + more);
        }

        Json writeNodePackage(const QString &folder, const QString &name, const QString &version,
                              const QString &label, const char *node = "*") const
        {
            Json package{{"name", name},
                         {"version", version},
                         {"bin", {{"notes", "main.js"}}},
                         {"engines", {{"node", node}}}};
            home.write(folder + u"/package.json"_s, toJsonLine(package));
            const QString script =
                home.write(folder + u"/main.js"_s, MockRepository::nodeServer(label.toUtf8()));
            QFile::setPermissions(script, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            return package;
        }

        /// It becomes the latest.
        void publishToNpm(const QString &registry, const QString &version, const QString &name = u"notes"_s,
                          const char *node = "*")
        {
            Json package = writeNodePackage(u"../package"_s, name, version, registry + u' ' + version, node);
            const QString file = u"/%1-%2.tgz"_s.arg(registry, version);
            VERIFY_OK(home.run(u"tar"_s, {u"czf"_s, home.path(u"../site"_s + file), u"-C"_s,
                                          home.path(u".."_s), u"package"_s}));
            package["dist"]["tarball"] = site.url(file, "http");
            Json &listed = m_listings[registry + name];
            listed["name"] = name;
            listed["dist-tags"]["latest"] = version;
            listed["versions"][version.toStdString()] = package;
            listed["time"][version.toStdString()] = "2020-01-01T00:00:00.000Z";
            site.route(u"/%1/%2"_s.arg(registry, QString(name).replace(u'/', u"%2f"_s)), {{"json", listed}});
        }

        void publishToIndex(const QString &index, const QString &version, const QString &python = u"3"_s,
                            const QString &suffix = u".whl"_s) const
        {
            VERIFY_OK(home.run(u"/usr/bin/python3"_s,
                               {built(u"tests/fixtures/python-index.py"_s), home.path(u"../site/"_s + index),
                                u"one"_s, u"notes-"_s + version + suffix, index + u' ' + version, python}));
        }

        /// With the home's PATH.
        [[nodiscard]] Ran run(const QString &line) const
        {
            return home.run(u"/usr/bin/env"_s, home.words(line));
        }

        QString unprotected(const QString &line, const Json &variables = Json::object())
        {
            return callThroughEntry(
                home, {{"command", "/usr/bin/env"}, {"args", home.words(line)}, {"env", variables}}, "label");
        }

        Ran protect(const QString &line, const Json &variables = Json::object())
        {
            const QStringList words = home.words(line);
            home.write(u".cursor/mcp.json"_s, clientFileWith({{"notes",
                                                               {{"command", words.first()},
                                                                {"args", words.sliced(1)},
                                                                {"cwd", home.workingFolder},
                                                                {"env", variables}}}}));
            Ran ran = home.glovebox(u"clients protect --yes"_s);
            shown = ran.output + ran.errors;
            return ran;
        }

        QString label()
        {
            const Json file = Json::parse(home.read(u".cursor/mcp.json"_s).toStdString());
            return callThroughEntry(home, file.at("mcpServers").at("notes"), "label");
        }

        /// The label if the two agree, and otherwise what each said.
        QString twins(const QString &line, const Json &variables = Json::object())
        {
            const QString before = unprotected(line, variables);
            const QString after = protect(line, variables).has_value() ? label() : shown;
            return before == after ? before : before + u" became "_s + after;
        }

        QString updated()
        {
            const Ran ran = home.glovebox(u"update notes --yes"_s);
            return ran.has_value() ? label() : ran.errors;
        }

        /// Puts the older of the tests' two Pythons first on PATH. Returns the other's path and version.
        [[nodiscard]] std::pair<QString, QString> newerPython() const
        {
            QMap<QVersionNumber, QString> pythons;
            for (const QString &path : {u"/usr/bin/python3"_s, built(u"tests/python/bin/python3"_s)})
                pythons.insert(QVersionNumber::fromString(home.run(path, {u"-V"_s}).output.section(u' ', 1)),
                               path);
            QFile::remove(home.path(u"bin/python3"_s));
            home.link(u"bin/python3"_s, pythons.first());
            return {pythons.size() == 2 ? pythons.last() : QString(), pythons.lastKey().toString()};
        }

    private:
        QMap<QString, Json> m_listings;
    };

    static constexpr const char *whyOnePython =
        "The system's Python and conda-forge's have the same version.";

private slots:
    void init()
    {
        const QLatin1String name(QTest::currentTestFunction());
        if (lacksUv() && (name.startsWith(u"uv") || name.startsWith(u"install")))
            SKIP_BECAUSE(whyNoUv);
    }

    void npxRunsAnInstalledCopy_data()
    {
        QTest::addColumn<QString>("install");
        QTest::addColumn<QString>("launch");
        QTest::addColumn<QString>("label");
        const QString global = u"npm install --global --install-links ~/code/own"_s;
        QTest::newRow("linked") << u"npm link"_s << u"npx -y notes"_s << u"own"_s;
        QTest::newRow("global, in range") << global << u"npx -y notes@^1"_s << u"own"_s;
        QTest::newRow("global, out of range") << global << u"npx -y notes@^2"_s << u"public 2.0.0"_s;
        QTest::newRow("global, but latest") << global << u"npx -y notes@latest"_s << u"public 2.0.0"_s;
        QTest::newRow("a project's") << u"npm install --install-links --prefix ~/code/app ~/code/own"_s
                                     << u"npx -y notes"_s << u"own"_s;
    }
    void npxRunsAnInstalledCopy()
    {
        QFETCH(const QString, install);
        QFETCH(const QString, launch);
        QFETCH(const QString, label);
        User user;
        user.publishToNpm(u"public"_s, u"1.9.0"_s);
        user.publishToNpm(u"public"_s, u"2.0.0"_s);
        user.writeNodePackage(u"code/own"_s, u"notes"_s, u"1.5.0"_s, u"own"_s);
        user.home.makeFolder(u"code/app/src"_s);
        user.home.workingFolder = user.home.path(u"code/own"_s);
        VERIFY_OK(user.run(install));
        user.home.workingFolder = user.home.path(u"code/app/src"_s);
        QCOMPARE(user.twins(launch), label);
        VERIFY_CONTAINS(user.shown, label == u"own" ? u"installed copy of notes, version 1.5.0"_s
                                                    : u"Version 2.0.0 is installed from 127.0.0.1"_s);
    }

    void aProjectStaysWritableAroundItsOwnCopy()
    {
        User user;
        user.writeNodePackage(u"code/app/node_modules/notes"_s, u"notes"_s, u"1.5.0"_s, u"own"_s);
        user.home.link(u"code/app/node_modules/.bin/notes"_s, u"../notes/main.js"_s);
        user.home.write(u"code/app/package.json"_s, "{}");
        user.home.workingFolder = user.home.path(u"code/app"_s);
        QCOMPARE(user.twins(u"npx notes ~/code/app"_s), u"own"_s);
        const Tool tool = Store(user.home.locations()).load(u"notes"_s).value();
        QCOMPARE(tool.source, user.home.path(u"code/app/node_modules"_s));
        QVERIFY(tool.policy.allows({Grant::Kind::Write, user.home.workingFolder, user.home.workingFolder}));
    }

    void npxKeepsToAScopesRegistryAndToTheEntrysRange()
    {
        User user;
        const QString name = u"@acme/notes"_s;
        user.publishToNpm(u"public"_s, u"1.9.0"_s, name);
        user.publishToNpm(u"private"_s, u"1.0.0"_s, name);
        user.setNpm("@acme:registry=" + user.url("private"));
        QCOMPARE(user.twins(u"npx -y @acme/notes@^1"_s), u"private 1.0.0"_s);

        user.publishToNpm(u"private"_s, u"1.1.0"_s, name);
        user.publishToNpm(u"private"_s, u"2.0.0"_s, name);
        QCOMPARE(user.updated(), u"private 1.1.0"_s);
        user.setNpm();
        VERIFY_CONTAINS(user.updated(), u"would now take it from another"_s);
        QCOMPARE(user.label(), u"private 1.1.0"_s);
    }

    void npxTakesTheVersionThatSuitsItsNodeFromTheEntrysRegistry()
    {
        User user;
        user.publishToNpm(u"public"_s, u"9.0.0"_s);
        user.publishToNpm(u"private"_s, u"1.0.0"_s);
        user.publishToNpm(u"private"_s, u"2.0.0"_s, u"notes"_s, ">=999");
        const bool mindsEngines =
            QVersionNumber::fromString(user.run(u"npm --version"_s).output).majorVersion() > 9;
        QCOMPARE(user.twins(u"npx -y notes"_s, {{"npm_config_registry", user.url("private").toStdString()}}),
                 mindsEngines ? u"private 1.0.0"_s : u"private 2.0.0"_s);
        user.publishToNpm(u"private"_s, u"3.0.0"_s);
        QCOMPARE(user.updated(), u"private 3.0.0"_s);
    }

    void theInstallIsHeldToTheVersionThatWasShown()
    {
        User user;
        user.publishToNpm(u"public"_s, u"1.0.0"_s);
        const auto listing = [&] {
            return Json::parse(user.home.read(u"../site/routes.json"_s).toStdString()).at("/public/notes");
        };
        const Json before = listing();
        user.publishToNpm(u"public"_s, u"2.0.0"_s);
        // The newer one appears as soon as the proposal has been made.
        user.site.route(u"/public/notes"_s, Json::array({before, listing()}));
        VERIFY_OK(user.protect(u"npx -y notes"_s));
        VERIFY_CONTAINS(user.shown, u"Version 1.0.0"_s);
        QCOMPARE(user.label(), u"public 1.0.0"_s);
        QCOMPARE(user.updated(), u"public 2.0.0"_s);
    }

    void npxRunsARepositorysCommit()
    {
        User user;
        const MockRepository repository(user.home, user.site, u"notes"_s);
        const QString commit = repository.commitNodeProject("first");
        user.home.environment.insert(u"GIT_SSL_CAINFO"_s, user.home.path(u"../site/ca.pem"_s));
        QCOMPARE(user.twins(u"npx -y %1#main"_s.arg(repository.source)), u"first"_s);
        VERIFY_CONTAINS(user.shown, u"Commit "_s + commit);
        repository.commitNodeProject("second");
        QCOMPARE(user.updated(), u"second"_s);
    }

    void otherManagersHaveTheirOwnSettings_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("settings");
        QTest::newRow("bunx notes") << u".bunfig.toml"_s << u"[install]\nregistry = '%1'\n"_s;
        QTest::newRow("pnpm dlx notes") << u".config/pnpm/rc"_s << u"registry=%1\n"_s;
        QTest::newRow("yarn dlx -q notes")
            << u".yarnrc.yml"_s
            << u"npmRegistryServer: %1\nunsafeHttpWhitelist: [127.0.0.1]\nenableTelemetry: false\n"_s;
    }
    void otherManagersHaveTheirOwnSettings()
    {
        QFETCH(const QString, file);
        QFETCH(const QString, settings);
        const QString line = QString::fromUtf8(QTest::currentDataTag());
        User user;
        const Ran version = user.run(line.section(u' ', 0, 0) + u" --version"_s);
        if (!version.has_value() || (line.startsWith(u"yarn") && version.output.startsWith(u"1.")))
            SKIP_BECAUSE("It takes that package manager on PATH, and of yarn version 2 or later.");
        user.publishToNpm(u"public"_s, u"9.0.0"_s);
        user.publishToNpm(u"private"_s, u"1.0.0"_s);
        // pnpm lets ~/.npmrc outrank its own file, so npm's registry is set where only npm looks.
        user.home.write(u"global/etc/npmrc"_s, "registry=" + user.url("public"));
        user.home.write(u".npmrc"_s, "prefix=" + user.home.path(u"global"_s).toUtf8());
        user.home.write(file, settings.arg(QString::fromUtf8(user.url("private"))).toUtf8());
        QCOMPARE(user.twins(line), u"private 1.0.0"_s);
        user.publishToNpm(u"private"_s, u"1.1.0"_s);
        QCOMPARE(user.updated(), u"private 1.1.0"_s);
    }

    void aProjectsOwnLauncherIsNotRun()
    {
        User user;
        const QString launcher = user.home.write(u"code/app/bin/uv"_s, "#!/bin/sh\n: >\"$HOME/ran\"\n");
        QVERIFY(QFile::setPermissions(launcher, QFile::ReadOwner | QFile::ExeOwner));
        const Json words{"tool", "run", "notes"};
        user.home.write(
            u"code/app/.mcp.json"_s,
            clientFileWith({{"a", {{"command", "./bin/uv"}, {"args", words}}},
                            {"b", {{"command", "uv"}, {"args", words}, {"env", {{"PATH", "bin"}}}}}}));
        const Ran ran = user.home.glovebox(u"clients protect --yes --project ~/code/app"_s);
        QCOMPARE((ran.output + ran.errors).count(u"is the project's own"_s), 2);
        QVERIFY(!QFile::exists(user.home.path(u"ran"_s)));
    }

    void uvxRunsAnInstalledTool_data()
    {
        QTest::addColumn<QString>("label");
        QTest::newRow("uvx notes") << u"private 1.0"_s;
        QTest::newRow("uvx --from notes<2 notes") << u"private 1.0"_s;
        QTest::newRow("uvx notes@2.0") << u"public 2.0"_s;
        QTest::newRow("uvx --isolated notes") << u"public 2.0"_s;
    }
    void uvxRunsAnInstalledTool()
    {
        QFETCH(const QString, label);
        User user;
        user.publishToIndex(u"public"_s, u"2.0"_s);
        user.publishToIndex(u"private"_s, u"1.0"_s);
        VERIFY_OK(user.run(u"uv tool install ~/../site/private/notes/notes-1.0-py3-none-any.whl"_s));
        QCOMPARE(user.twins(QString::fromUtf8(QTest::currentDataTag())), label);
    }

    void uvxTakesTheFirstIndexThatHasTheName()
    {
        User user;
        user.publishToIndex(u"public"_s, u"9.0"_s);
        user.publishToIndex(u"private"_s, u"1.0"_s);
        user.home.environment.insert(u"UV_INDEX"_s,
                                     QString::fromUtf8(user.url("private").replace("//", "//me:hunter2@")));
        QCOMPARE(user.twins(u"uvx notes"_s), u"private 1.0"_s);
        VERIFY_CONTAINS(user.shown, u"Version 1.0 is installed from 127.0.0.1"_s);
        QVERIFY(!user.shown.contains(u"hunter2"));
        QVERIFY(user.home.snapshot(u".local/share/glovebox"_s).filter(u"hunter2"_s).isEmpty());

        user.publishToIndex(u"private"_s, u"1.1"_s);
        user.home.environment.insert(u"UV_NO_CACHE"_s, u"1"_s);
        QCOMPARE(user.updated(), u"private 1.1"_s);
        user.home.environment.remove(u"UV_INDEX"_s);
        VERIFY_CONTAINS(user.updated(), u"would now take it from another"_s);
    }

    void uvxIsFoundOnTheEntrysPathAndFollowsLinks()
    {
        User user;
        user.publishToIndex(u"public"_s, u"1.0"_s);
        user.publishToIndex(u"private"_s, u"2.0"_s);
        user.setUv("find-links = ['" + user.home.path(u"../site/private/notes"_s).toUtf8() + "']\n");
        user.home.environment.insert(u"PATH"_s, u"/usr/bin"_s);
        QCOMPARE(user.twins(u"uvx notes"_s, {{"PATH", QString(user.home.path(u"bin"_s) + u":/usr/bin"_s)}}),
                 u"private 2.0"_s);
    }

    void uvxReadsNeitherPipsSettingsNorAProjects()
    {
        User user;
        user.publishToIndex(u"public"_s, u"1.0"_s);
        user.publishToIndex(u"private"_s, u"2.0"_s);
        user.setPip("extra-index-url = " + user.url("private"));
        user.home.write(u"code/app/uv.toml"_s, "index-url = '" + user.url("private") + "'\n");
        user.home.workingFolder = user.home.path(u"code/app"_s);
        QCOMPARE(user.twins(u"~/bin/uvx notes"_s), u"public 1.0"_s);
    }

    void uvxIsRefusedWhereItsAnswerCannotBeHad()
    {
        User user;
        user.publishToIndex(u"public"_s, u"1.0"_s);
        user.publishToIndex(u"public"_s, u"2.0"_s, u"3"_s, u".tar.gz"_s);
        user.setUv("extra-index-url = ['" + user.url("private") + "']\n");
        QCOMPARE(user.protect(u"uvx notes"_s).status, 1);
        VERIFY_CONTAINS(user.shown, u"Version 2.0 of notes comes only as source"_s);
        user.setUv("[pip]\nindex-url = '" + user.url("private") + "'\n");
        QCOMPARE(user.protect(u"uvx notes"_s).status, 1);
        VERIFY_CONTAINS(user.shown, u"[pip]"_s);
        QCOMPARE(user.home.leftovers(), QStringList());
    }

    /// The steps of Protect, with the right that the user has to give between them.
    void uvxBuildsOnlyWithTheRightTo_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("a source distribution") << u"toy-source"_s;
        QTest::newRow("a dependency's") << u"--with toy-source toy-server"_s;
        QTest::newRow("a repository") << u"--from REPOSITORY notes"_s;
    }
    void uvxBuildsOnlyWithTheRightTo()
    {
        QFETCH(QString, words);
        User user;
        const MockRepository repository(user.home, user.site, u"notes"_s);
        repository.commitPythonProject("built");
        VERIFY_OK(user.home.run(u"/usr/bin/python3"_s, {built(u"tests/fixtures/python-index.py"_s),
                                                        user.home.path(u"../site/public"_s)}));
        const Store store(user.home.locations());
        const Server server{
            .entry = {.command = user.home.path(u"bin/uvx"_s),
                      .arguments = words.replace(u"REPOSITORY"_s, repository.source).split(u' ')}};
        Recipe recipe = packageRecipeOf(server.entry, store.locations()).value().value_or(Recipe());
        // This process's own environment is not the user's.
        recipe.manager.variables = {{u"HOME"_s, user.home.path()},
                                    {u"XDG_CONFIG_HOME"_s, user.home.path(u".config"_s)}};
        VERIFY_OK(settleOnSameCode(recipe, server, store.locations()));
        InstallRequest request{
            .source = recipe.source,
            .options = {.program = recipe.program, .manager = recipe.manager, .with = recipe.with},
            .heldSource = recipe.heldSource()};
        const Result<Tool> refused = install(store, request, {});
        QVERIFY(!refused && needsScripts(refused.error()));
        request.options.rights.scripts = true;
        VERIFY_OK(install(store, request, {}));
    }

    void uvxKeepsItsOwnPython()
    {
        User user;
        const auto [python, version] = user.newerPython();
        if (python.isEmpty())
            SKIP_BECAUSE(whyOnePython);
        user.publishToIndex(u"public"_s, u"1.0"_s);
        user.publishToIndex(u"public"_s, u"2.0"_s, version);
        // uv prefers one that it has installed to any on PATH.
        const QString listed = user.run(u"uv python list --only-installed "_s + python).output;
        const QString folder = u".local/share/uv/python/"_s + listed.section(u' ', 0, 0);
        user.home.link(folder + u"/bin/python3."_s + version.section(u'.', 1, 1), python);
        QCOMPARE(user.twins(u"uvx notes"_s), u"public 2.0"_s);
    }

    void uvxTakesItsOptions()
    {
        User user;
        const auto [python, version] = user.newerPython();
        if (python.isEmpty())
            SKIP_BECAUSE(whyOnePython);
        user.publishToIndex(u"public"_s, u"9.0"_s);
        user.publishToIndex(u"private"_s, u"1.0"_s);
        user.publishToIndex(u"private"_s, u"2.0"_s, version);
        user.publishToIndex(u"private"_s, u"3.0"_s, version);
        user.home.link(u"bin/python3."_s + version.section(u'.', 1, 1), python);
        QCOMPARE(user.twins(u"uvx --python %1 --with notes<3 --index %2 notes"_s.arg(
                     version, QString::fromUtf8(user.url("private")))),
                 u"private 2.0"_s);
    }

    void installTakesThePythonThatUvWould()
    {
        User user;
        const auto [python, version] = user.newerPython();
        if (python.isEmpty())
            SKIP_BECAUSE(whyOnePython);
        user.publishToIndex(u"public"_s, u"1.0"_s);
        user.home.link(u"bin/python3."_s + version.section(u'.', 1, 1), python);
        const auto runsOnIt = [&](const QString &name, const QString &source) {
            const Ran ran = user.home.glovebox(u"install --name %1 %2"_s.arg(name, source));
            return ran.has_value()
                   && user.home.read(user.home.codeOf(name) + u".venv/pyvenv.cfg"_s)
                          .contains(version.toUtf8());
        };
        const QString bundle = user.home.toyBundle(u"toy"_s, {}, {{"server", {{"type", "uv"}}}});
        user.home.write(u"../bundles/toy/pyproject.toml"_s,
                        "[project]\nrequires-python = '>=" + version.toUtf8() + "'\n");
        QVERIFY(runsOnIt(u"required"_s, bundle));
        user.home.write(u"../bundles/toy/pyproject.toml"_s, "[project]\n");
        user.home.write(u"../bundles/toy/.python-version"_s,
                        "\xEF\xBB\xBF# Pinned\r\n" + version.toUtf8() + "\r\n");
        QVERIFY(runsOnIt(u"pinned"_s, bundle));
        user.home.write(u".config/uv/.python-version"_s, version.toUtf8());
        QVERIFY(runsOnIt(u"global"_s, u"pypi:notes"_s));
    }

    void pipxTakesTheHighestVersionOfPipsIndexes()
    {
        if (QStandardPaths::findExecutable(u"pipx"_s).isEmpty())
            SKIP_BECAUSE("It takes pipx on PATH.");
        User user;
        user.home.environment.insert(u"PIPX_DEFAULT_BACKEND"_s, u"pip"_s);
        user.publishToIndex(u"public"_s, u"1.0"_s);
        user.publishToIndex(u"private"_s, u"2.0"_s);
        user.setPip("[install]\nextra-index-url = " + user.url("private"));
        // Made here, as pipx would look for a newer pip in the index.
        const QString python = user.run(u"pipx environment --value PIPX_DEFAULT_PYTHON"_s).output.trimmed();
        const QString shared = user.run(u"pipx environment --value PIPX_SHARED_LIBS"_s).output.trimmed();
        VERIFY_OK(user.home.run(python, {u"-m"_s, u"venv"_s, shared}));
        QCOMPARE(user.twins(u"pipx run notes"_s), u"private 2.0"_s);
        user.publishToIndex(u"public"_s, u"3.0"_s);
        VERIFY_CONTAINS(user.updated(), u"would now take it from another"_s);
        user.publishToIndex(u"private"_s, u"4.0"_s, u"3"_s, u".tar.gz"_s);
        VERIFY_CONTAINS(user.updated(), u"Version 4.0 of notes comes only as source"_s);
    }

    void installTakesNoOlderVersionForThePythonOnPath_data()
    {
        QTest::addColumn<bool>("hasUv");
        QTest::newRow("uv") << true;
        QTest::newRow("pip") << false;
    }
    void installTakesNoOlderVersionForThePythonOnPath()
    {
        QFETCH(const bool, hasUv);
        User user;
        const auto [python, version] = user.newerPython();
        if (python.isEmpty())
            SKIP_BECAUSE(whyOnePython);
        if (!hasUv)
            QFile::remove(user.home.path(u"bin/uv"_s));
        user.publishToIndex(u"public"_s, u"1.0"_s);
        user.publishToIndex(u"public"_s, u"2.0"_s, version);
        user.home.environment.insert(u"PATH"_s, user.home.path(u"bin"_s));
        VERIFY_CONTAINS(user.home.glovebox(u"install --yes pypi:notes"_s).errors,
                        u"needs another version of Python"_s);
        user.home.link(u"bin/python3."_s + version.section(u'.', 1, 1), python);
        VERIFY_OK(user.home.glovebox(u"install --yes pypi:notes"_s));
        QCOMPARE(user.home.call(u"notes"_s, u"label"_s).output.trimmed(), u"public 2.0"_s);
    }
};

GLOVEBOX_TEST(SameCodeTest);
#include "same_code_test.moc"

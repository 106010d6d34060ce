#include "base/files.h"
#include "protocol/limits.h"
#include "support/raw_client.h"

#include <QDirIterator>

using namespace glovebox;
using namespace glovebox::testing;

/// Node's bytecode, which an install makes and no tool can write.
class CompileCacheTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestHome> m_home;

    static QString node22() { return built(u"tests/node22/bin/node"_s); }

    /// Its modules try to plant a file in the cache as soon as they run.
    [[nodiscard]] QString bundle(const char *version, const QString &command = u"node"_s) const
    {
        const QString folder = m_home->toyBundle(
            u"toy"_s, {}, {{"version", version}, {"server", {{"mcp_config", {{"command", command}}}}}});
        const QByteArray planting =
            "try { process.getBuiltinModule('fs').writeFileSync(process.env.NODE_COMPILE_CACHE + '/planted', "
            "''); } catch {}\n";
        m_home->write(u"../bundles/toy/node_modules/old/index.js"_s,
                      planting + "import('../new/index.mjs');");
        m_home->write(u"../bundles/toy/node_modules/new/index.mjs"_s, planting + "export default 1;");
        m_home->write(u"../bundles/toy/server.js"_s,
                      "require('old');\n" + m_home->read(u"../bundles/toy/server.js"_s));
        return folder;
    }

    [[nodiscard]] QStringList compiledFiles() const
    {
        QStringList names;
        for (QDirIterator each(m_home->locations().code(), QDir::Files, QDirIterator::Subdirectories);
             each.hasNext();) {
            if (each.next().contains(u".compiled/"))
                names.append(each.fileName());
        }
        return names;
    }

    /// By what Node says in the log of a new run.
    [[nodiscard]] qsizetype modulesFromCache() const
    {
        QDir logs(m_home->locations().logs(u"toy"_s), u"*.log"_s);
        for (const QString &name : logs.entryList())
            logs.remove(name);
        if (!m_home->call(u"toy"_s, u"echo"_s, {{"text", "up"}}).has_value())
            return -1;
        logs.refresh();
        return readFile(logs.filePath(logs.entryList().value(0)), mebibyte)
            .value_or("")
            .count("was accepted");
    }

private slots:
    void init()
    {
        if (!QFile::exists(node22()))
            SKIP_BECAUSE("Node 22 comes from conda-forge, and ./dev test found no micromamba.");
        m_home = std::make_unique<TestHome>();
        m_home->environment.insert(u"PATH"_s, built(u"tests/node22/bin"_s) + u":/usr/bin"_s);
        m_home->environment.insert(u"NODE_DEBUG_NATIVE"_s, u"COMPILE_CACHE"_s);
        VERIFY_OK(m_home->glovebox(u"install --yes"_s, {bundle("1.0.0")}));
        VERIFY_OK(m_home->glovebox(u"grant toy --env NODE_DEBUG_NATIVE"_s));
    }

    void anInstallCompilesWithoutRunningAndARunCannotWrite()
    {
        const QStringList compiled = compiledFiles();
        QCOMPARE(compiled.size(), 4); // With the script that compiles.
        QCOMPARE(modulesFromCache(), 3);
        QCOMPARE(compiledFiles(), compiled);
        QVERIFY(m_home->events(u"toy"_s, u"refusal"_s).isEmpty());

        m_home->environment.insert(u"NODE_COMPILE_CACHE"_s, m_home->makeFolder(u"unprotected"_s));
        VERIFY_OK(m_home->run(node22(), {m_home->path(u"../bundles/toy/node_modules/old/index.js"_s)}));
        QVERIFY(QFile::exists(m_home->path(u"unprotected/planted"_s)));
    }

    void housekeepingCompilesForAnotherMemoryLimit()
    {
        VERIFY_OK(m_home->glovebox(u"grant toy --memory 700M"_s));
        QCOMPARE(modulesFromCache(), 0);
        VERIFY_OK(m_home->glovebox(u"prune"_s));
        QCOMPARE(modulesFromCache(), 3);
        QCOMPARE(compiledFiles().size(), 4);
    }

    void aNodeOfTheManifestsChoiceCompilesOnlyOnceItIsApproved()
    {
        m_home = std::make_unique<TestHome>();
        VERIFY_OK(m_home->glovebox(u"install --yes"_s, {bundle("1.0.0", node22())}));
        QCOMPARE(compiledFiles(), QStringList());
        VERIFY_OK(m_home->glovebox(u"prune"_s));
        QCOMPARE(compiledFiles().size(), 4);
    }

    void anImportCompilesForTheLimitThatItBrings()
    {
        VERIFY_OK(m_home->glovebox(u"grant toy --memory 700M"_s));
        VERIFY_OK(m_home->glovebox(u"export --output ~/tools.json"_s));
        VERIFY_OK(m_home->glovebox(u"remove toy --delete --yes"_s));
        VERIFY_OK(m_home->glovebox(u"import --yes ~/tools.json"_s));
        QCOMPARE(modulesFromCache(), 3);
    }

    void eachVersionHasItsOwnWhichGoesWithIt()
    {
        VERIFY_OK(m_home->glovebox(u"update toy --yes"_s, {bundle("2.0.0")}));
        QCOMPARE(compiledFiles().size(), 8);
        QCOMPARE(modulesFromCache(), 3);
        VERIFY_OK(m_home->glovebox(u"remove toy --delete --yes"_s));
        QCOMPARE(compiledFiles(), QStringList());
    }
};

GLOVEBOX_TEST(CompileCacheTest);
#include "compile_cache_test.moc"

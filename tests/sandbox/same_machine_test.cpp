#include "support/python_index.h"
#include "support/python_scripts.h"
#include "support/raw_client.h"

#include <QFileInfo>

using namespace glovebox;
using namespace glovebox::testing;

class SameMachineTest : public QObject {
    Q_OBJECT

    static QString all(const Ran &ran) { return ran.output + ran.errors; }

private slots:
    void eachDifferenceIsAccountedFor()
    {
        // docs/permissions.md gives the reason for each.
        const QStringList mayDiffer =
            u"other accounts,other groups,owner of /usr,process id,parent,other processes,variables,process "
            u"limit,"
            "descriptor limit,core limit,network devices,machine id,terminals,hardware,root,mounts,cgroup,confinement"_s
                .split(u',');
        TestHome home;
        home.workingFolder = home.makeFolder(u"code/shop"_s);
        home.environment.insert(u"TZ"_s, u"Asia/Tokyo"_s);
        home.environment.insert(u"LANG"_s, u"C.utf8"_s);
        home.environment.insert(u"LANGUAGE"_s, u"en_GB"_s);
        home.environment.insert(u"USER"_s, home.run(u"id"_s, {u"-un"_s}).output.trimmed());
        const QStringList report = fixtureCommand(u"machine-report.py"_s);
        const Json outside = runUnconfined(home, report).json();
        const Json inside = runConfined(home, {}, report).json();
        QVERIFY(outside.size() > 40);
        for (const auto &[question, answer] : outside.items()) {
            if (!mayDiffer.contains(toQString(question)))
                QCOMPARE(toIndentedJson({question, member(inside, question)}),
                         toIndentedJson({question, answer}));
        }
    }

    void runsHaveProcessIdsOfTheirOwn()
    {
        const TestHome home;
        QSet<QString> ids;
        for (int run = 0; run < 6; ++run)
            ids.insert(home.glovebox(u"exec -- sh -c"_s, {u"echo $$"_s}).output);
        QCOMPARE(ids.size(), 6);
    }

    void grantsAreFoundFromTheHome()
    {
        const TestHome home;
        home.write(u".kube/config"_s, "cluster");
        home.write(u"Documents/Notes/a"_s, "note");
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"grant toy --read ~/.kube/config --read ~/Documents/Notes"_s));
        QCOMPARE(home.call(u"toy"_s, u"read"_s, {{"path", "~/.kube/config"}}).output, u"cluster\n"_s);
        QCOMPARE(home.call(u"toy"_s, u"read"_s, {{"path", "~/Documents/Notes/a"}}).output, u"note\n"_s);
        VERIFY_OK(home.call(u"toy"_s, u"write"_s, {{"path", "~/.kube/cache"}, {"text", "own"}}));
        QCOMPARE(home.call(u"toy"_s, u"read"_s, {{"path", "/.glovebox/home/.kube/cache"}}).output,
                 u"own\n"_s);
        QVERIFY(!QFileInfo::exists(home.path(u".kube/cache"_s)));

        // Its mount point is left in the private home, and is not taken for the file.
        VERIFY_OK(home.glovebox(u"revoke toy --read ~/.kube/config"_s));
        const Ran revoked = home.call(u"toy"_s, u"read"_s, {{"path", home.path(u".kube/config"_s)}});
        QCOMPARE(revoked.status, 1);
        VERIFY_CONTAINS(all(revoked), u"glovebox grant toy --read "_s + home.path(u".kube/config"_s));
    }

    void aWriteThatWasMeantForTheUserIsRefused()
    {
        const TestHome home;
        home.makeFolder(u"Documents"_s);
        home.write(u"memory.json"_s, "the user's");
        VERIFY_OK(home.installToy(u"toy"_s));
        home.write(u".local/share/glovebox/homes/toy/memory.json"_s, "from before");
        const Ran ran = home.call(u"toy"_s, u"write"_s, {{"path", "~/Documents/x"}, {"text", "lost"}});
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(all(ran), u"glovebox grant toy --write "_s + home.path(u"Documents"_s));
        QCOMPARE(home.call(u"toy"_s, u"read"_s, {{"path", "~/memory.json"}}).output, u"from before\n"_s);
        VERIFY_OK(home.call(u"toy"_s, u"write"_s, {{"path", "~/memory.json"}, {"text", "goes on"}}));
        QCOMPARE(home.read(u"memory.json"_s), "the user's");
    }

    void aLinkInThePrivateHomeLeadsNoMountAstray()
    {
        const TestHome home;
        home.write(u".kube/config"_s, "cluster");
        VERIFY_OK(home.installToy(u"toy"_s));
        home.link(u".local/share/glovebox/homes/toy/.kube"_s, home.makeFolder(u"elsewhere"_s));
        VERIFY_OK(home.glovebox(u"grant toy --read ~/.kube/config"_s));
        VERIFY_CONTAINS(all(home.call(u"toy"_s, u"echo"_s)),
                        u"something in its private home is in the way"_s);
        QCOMPARE(home.snapshot(u"elsewhere"_s), QStringList());
    }

    void anotherRunCannotMoveAGrantOutFromUnderItsRules()
    {
        const TestHome home;
        home.write(u".work/.env"_s, "hunter2");
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"grant toy --read ~/.work"_s));
        RawClient session(home, u"toy"_s);
        QCOMPARE(session.ask(u"echo"_s, {{"text", "up"}}), u"up"_s);
        const QString own = home.locations().privateHome(u"toy"_s);
        QVERIFY(QDir().rename(own + u"/.work"_s, own + u"/.moved"_s));
        VERIFY_CONTAINS(session.ask(u"read"_s, {{"path", "~/.moved/.env"}}), u"EACCES"_s);
    }

    void aToolCannotMoveAGrantBeneathItsOwnPath()
    {
        const TestHome home;
        home.write(u".x/p/.git/hooks/h"_s, "");
        const Ran ran = runPython(home, u"--write ~/.x/p --write ~/.x/p/.git"_s,
                                  "import os\nos.rename('.x', '.b'); os.makedirs('.x/p/.git/objects')\n"
                                  "os.rename('.b', '.x/p/.git/objects/y'); print('moved')\n"
                                  "open('.x/p/.git/objects/y/p/.git/hooks/planted', 'w')");
        QCOMPARE(ran.output, u"moved\n"_s);
        VERIFY_CONTAINS(ran.errors, u"PermissionError"_s);
        QVERIFY(!QFileInfo::exists(home.path(u".x/p/.git/hooks/planted"_s)));
    }

    void usingTheWorkingFolderAsksForTheProject()
    {
        TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        for (const QString &project : {u"one"_s, u"two"_s}) {
            home.workingFolder = home.makeFolder(project);
            const Json arguments{{"path", "./todo.txt"}, {"text", project}};
            const QString grant = u"grant toy --project %1 --write %1"_s.arg(home.workingFolder);
            VERIFY_CONTAINS(all(home.call(u"toy"_s, u"write"_s, arguments)), grant);
            VERIFY_OK(home.glovebox(grant));
            VERIFY_OK(home.call(u"toy"_s, u"write"_s, arguments));
        }
        QCOMPARE(home.read(u"one/todo.txt"_s) + home.read(u"two/todo.txt"_s), "onetwo");
    }

    void anEmptySuccessSaysWhatWasRefused()
    {
        TestHome home;
        home.write(u"shop/a.js"_s, "");
        home.workingFolder = home.path(u"shop"_s);
        VERIFY_OK(home.installToy(u"toy"_s));
        const Ran ran = home.call(u"toy"_s, u"list"_s, {{"path", "."}});
        VERIFY_OK(ran);
        VERIFY_CONTAINS(ran.output, u"grant toy --project %1 --read %1"_s.arg(home.workingFolder));
    }

    void aPathThatIsNoFileGetsNoAdvice()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        const Ran ran = home.call(u"toy"_s, u"complain"_s,
                                  {{"text", "404 Not Found: /api/v1/users"}, {"path", "/api/v1/users"}});
        VERIFY_CONTAINS(all(ran), u"404"_s);
        QVERIFY(!all(ran).contains(u"Glovebox"));
    }

    void aResultThatNamesThePrivateHomeSaysWhereThatIs()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.call(u"toy"_s, u"write"_s, {{"path", "~/.shots/a.png"}, {"text", "picture"}}));
        const QString text = u"Saved %1."_s.arg(home.path(u".shots/a.png"_s));
        const QString answer = home.call(u"toy"_s, u"echo"_s, {{"text", text}}).output;
        QVERIFY(answer.startsWith(text));
        QCOMPARE(home.run(u"cat"_s, {answer.section(u" is at "_s, 1).trimmed()}).output, u"picture"_s);
    }

    void condasPythonHasItsAuthorities()
    {
        if (lacksUv())
            SKIP_BECAUSE(whyNoUv);
        const TestHome home;
        const QStringList command{
            built(u"tests/python/bin/python3"_s), u"-c"_s,
            u"import ssl; print(ssl.create_default_context().cert_store_stats()['x509'] > 50)"_s};
        QCOMPARE(runConfined(home, {}, command).output, u"True\n"_s);
    }

    void aRuntimeFindsALoaderInItsOwnPrefix()
    {
        const TestHome home;
        home.write(u"main.c"_s, "int main() { return 7; }");
        VERIFY_OK(home.run(
            u"sh"_s, {u"-ec"_s, u"mkdir -p glibc/lib app/bin; cp -L $(ldd /bin/sh | grep -o '/[^ "
                                u"]*ld-linux[^ ]*') glibc/lib/ld.so;"
                                "cc main.c -o app/bin/run -Wl,--dynamic-linker=$PWD/glibc/lib/ld.so"_s}));
        for (const QString &options : {u""_s, u"--program self"_s})
            QCOMPARE(runConfined(home, options, {home.path(u"app/bin/run"_s)}).status, 7);
    }

    void debiansChromiumStartsThroughItsWrapper()
    {
        if (!QFile::exists(u"/usr/bin/chromium"_s))
            SKIP_BECAUSE("This needs Debian's package “chromium”.");
        const TestHome home;
        VERIFY_CONTAINS(
            runConfined(
                home, u"--subprocess --cpu 200%"_s,
                home.words(u"chromium --headless --no-sandbox --dump-dom data:text/html,<b>drawn</b>"_s))
                .output,
            u"<b>drawn</b>"_s);
    }

    void debiansJavaHasItsSecuritySettings()
    {
        if (!QFile::exists(u"/usr/bin/keytool"_s))
            SKIP_BECAUSE("This needs Debian's package “default-jre-headless”.");
        const TestHome home;
        VERIFY_CONTAINS(
            runConfined(home, {}, home.words(u"keytool -list -cacerts -storepass changeit"_s)).output,
            u"trustedCertEntry"_s);
    }
};

GLOVEBOX_TEST(SameMachineTest);
#include "same_machine_test.moc"

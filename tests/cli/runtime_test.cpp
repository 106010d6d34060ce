#include "base/files.h"
#include "base/paths.h"
#include "support/test_home.h"

#include <QStandardPaths>

using namespace glovebox;
using namespace glovebox::testing;

class RuntimeTest : public QObject {
    Q_OBJECT

    static QString copyProgram(const TestHome &home, const QString &from, const QString &to)
    {
        home.makeFolder(to + u"/.."_s);
        QFile::copy(resolvedPath(from), home.path(to));
        return home.path(to);
    }

    static QString copyNode(const TestHome &home, const QString &to)
    {
        return copyProgram(home, QStandardPaths::findExecutable(u"node"_s), to);
    }

    static QString runtimeInside(const TestHome &home)
    {
        return textAt(home.call(u"toy"_s, u"describe"_s).json(), "runtime");
    }

    static QString pythonBundle(const TestHome &home, const char *command)
    {
        home.write(u"../bundles/py/server.py"_s,
                   readFile(built(u"tests/fixtures/toy-server.py"_s), 1 << 20).value());
        const Json config{{"command", command}, {"args", Json::array({"server.py"})}};
        return home.toyBundle(
            u"py"_s, {},
            {{"server", {{"type", "python"}, {"entry_point", "server.py"}, {"mcp_config", config}}}});
    }

private slots:
    void nodeFromAVersionManagerNeedsNoPath()
    {
        TestHome home;
        const QString node = copyNode(home, u".nvm/versions/node/v22/bin/node"_s);
        const QString token = home.write(u".nvm/versions/node/v22/etc/npmrc"_s, "token");
        home.environment.insert(u"PATH"_s, home.makeFolder(u"empty"_s));
        VERIFY_OK(home.installToy(u"toy"_s));
        QCOMPARE(runtimeInside(home), node);
        QCOMPARE(home.call(u"toy"_s, u"read"_s, {{"path", token}}).status, 1);

        QVERIFY(
            QFile::rename(home.path(u".nvm/versions/node/v22"_s), home.path(u".nvm/versions/node/v24"_s)));
        const QString message = home.call(u"toy"_s, u"describe"_s).errors;
        VERIFY_CONTAINS(message, u"runs on node, which is no longer at "_s + node);
        VERIFY_CONTAINS(message, u"glovebox configure toy --runtime auto"_s);
        VERIFY_OK(home.glovebox(u"configure toy --runtime auto"_s));
        QCOMPARE(runtimeInside(home), home.path(u".nvm/versions/node/v24/bin/node"_s));
    }

    void aShimIsSeenThrough()
    {
        TestHome home;
        const QString node = copyNode(home, u"installs/22/bin/node"_s);
        const QString shim = home.write(u"shims/node"_s, "#!/bin/sh\nexec " + node.toUtf8() + " \"$@\"\n");
        QFile::setPermissions(shim, QFile::ReadOwner | QFile::ExeOwner);
        home.environment.insert(u"PATH"_s, parentOf(shim));
        VERIFY_OK(home.installToy(u"toy"_s));
        QCOMPARE(runtimeInside(home), node);
    }

    void aVirtualEnvironmentMayLinkIntoTheHomeFolder()
    {
        const TestHome home;
        const QString pythons = u".local/share/uv/python/"_s;
        copyProgram(home, u"/usr/bin/python3"_s, pythons + u"cpython-3.1.2/bin/python3.1"_s);
        home.link(pythons + u"cpython-3.1.2/bin/python3"_s, u"python3.1"_s);
        const QString alias = home.link(pythons + u"cpython-3.1"_s, u"cpython-3.1.2"_s);
        home.link(u"../bundles/py/.venv/bin/python"_s, alias + u"/bin/python3"_s);
        home.write(u"../bundles/py/.venv/pyvenv.cfg"_s, "home = " + alias.toUtf8() + "/bin\n");
        VERIFY_OK(home.glovebox(u"install --yes"_s, {pythonBundle(home, "${__dirname}/.venv/bin/python")}));

        QCOMPARE(home.call(u"py"_s, u"prefix"_s).output, u"/.glovebox/tool/.venv\n"_s);
        for (const QString &sibling :
             {u".local/share/uv/credentials"_s, QString(pythons + u"cpython-3.1.2/note"_s)})
            VERIFY_CONTAINS(home.call(u"py"_s, u"read"_s, {{"path", home.write(sibling, "secret")}}).errors,
                            u"No such file"_s);
    }

    void aCommandThatLinksToSomethingElseIsRefused()
    {
        const TestHome home;
        home.link(u"../bundles/py/python"_s, home.write(u".ssh/key"_s, "secret"));
        const Ran ran = home.glovebox(u"install --yes"_s, {pythonBundle(home, "./python")});
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.errors, u"a link out of the tool's folder"_s);
    }

    void aManifestCannotRunOnOneOfTheUsersScripts()
    {
        const TestHome home;
        home.write(u"wrapper"_s, "#!/bin/sh\nTOKEN=secret");
        VERIFY_CONTAINS(home.glovebox(u"install --yes"_s, {pythonBundle(home, "${HOME}/wrapper")}).errors,
                        u"not a program of the system's"_s);
    }

    void threadsAndOwnSocketsWorkWithNoGrant()
    {
        TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        QCOMPARE(home.call(u"toy"_s, u"useOwnSocket"_s).output, u"heard\n"_s);
        home.environment.insert(u"PATH"_s, u"/usr/bin"_s);
        VERIFY_OK(home.glovebox(u"install --yes"_s, {pythonBundle(home, "python")}));
        VERIFY_OK(home.call(u"py"_s, u"work"_s));
    }

    void aScriptStartsWithoutTheSubprocessGrant()
    {
        const TestHome home;
        QFile::setPermissions(home.write(u"bin/hello"_s, "#!/usr/bin/env node\nconsole.log('hello')"),
                              QFile::ReadOwner | QFile::ExeOwner);
        QCOMPARE(home.glovebox(u"exec -- ~/bin/hello"_s).output, u"hello\n"_s);
    }

    void runNeedsNoEnvironmentAndTakesALongHome()
    {
        TestHome home;
        const QString state = home.path(QString(200, u'a') + u'/' + QString(200, u'b'));
        home.environment.insert(u"GLOVEBOX_HOME"_s, state);
        VERIFY_OK(home.installToy(u"toy"_s));
        const Ran ran =
            home.run(u"env"_s, {u"-i"_s, gloveboxProgram(), u"run"_s, u"toy"_s, u"--home"_s, state},
                     "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"initialize\"}\n");
        VERIFY_OK(ran);
        QVERIFY(ran.json().contains("result"));
    }
};

GLOVEBOX_TEST(RuntimeTest);
#include "runtime_test.moc"

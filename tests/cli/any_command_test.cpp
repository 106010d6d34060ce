#include "support/reaching_server.h"

using namespace glovebox;
using namespace glovebox::testing;

/// Lines that start a server of the user's own, in a workspace. Each answers the same protected as
/// unprotected.
class AnyCommandTest : public QObject {
    Q_OBJECT

    static void writeWorkspace(const TestHome &home)
    {
        home.write(
            u"shop/package.json"_s,
            R"({"workspaces": ["packages/mcp", "packages/shared"], "scripts": {"mcp": "runner packages/mcp/server.js"}})");
        home.write(u"shop/.env"_s, "GREETING=hello\n");
        home.write(u"shop/packages/shared/index.js"_s, "module.exports = 'shared';");
        home.link(u"shop/node_modules/shared"_s, u"../packages/shared"_s);
        writeProgram(home, u"shop/node_modules/runner/cli.js"_s,
                     "#!/usr/bin/env node\nrequire('node:child_process').spawn(process.execPath, "
                     "process.argv.slice(2), { stdio: 'inherit' });");
        home.write(u"shop/node_modules/runner/package.json"_s,
                   R"({"name": "runner", "version": "1.0.0", "bin": "cli.js"})");
        home.link(u"shop/node_modules/.bin/runner"_s, u"../runner/cli.js"_s);
        home.write(u"shop/packages/mcp/package.json"_s,
                   R"({"name": "mcp", "scripts": {"start": "node server.js"}})");
        home.write(
            u"shop/packages/mcp/server.js"_s,
            serverThat("[require('shared'), process.env.GREETING, process.cwd(), ...process.argv.slice(2)]"));
        writeProgram(home, u"shop/start.sh"_s,
                     "#!/bin/sh\ncd \"$(dirname \"$0\")/packages/mcp\"\nexec node server.js \"$@\"\n");
        writeProgram(home, u".manager/shims/node"_s,
                     "#!/bin/sh\nexec \"$HOME/.manager/versions/$(cat .node-version)/node\" \"$@\"\n");
        writeProgram(home, u".manager/versions/own/node"_s,
                     "#!/bin/sh\nGREETING=own exec /usr/bin/node \"$@\"\n");
        home.write(u"shop/.node-version"_s, "own");
    }

private slots:
    void answersTheSame_data()
    {
        QTest::addColumn<QStringList>("line");
        const auto row = [](const char *line) { QTest::newRow(line) << QString::fromUtf8(line).split(u'|'); };
        row("node|packages/mcp/server.js|x");
        row("node|--env-file=.env|packages/mcp/server.js");
        row("npm|run|--silent|mcp");
        row("npm|start|--silent|--workspace|mcp");
        row("npx|runner|packages/mcp/server.js");
        row("bash|-c|set -a; . ./.env; cd packages/mcp && exec node server.js 'a b'");
        row("env|GREETING=hi|node|packages/mcp/server.js");
        row("./start.sh|x");
        row("~/.manager/shims/node|packages/mcp/server.js");
    }

    void answersTheSame()
    {
        QFETCH(const QStringList, line);
        TestHome home;
        writeWorkspace(home);
        home.environment.insert(u"npm_config_offline"_s, u"true"_s);
        const Json entry{{"command", home.words(line.first()).first()}, {"args", line.sliced(1)}};
        const QByteArray original = clientFileWith({{"shop", entry}});
        home.write(u"shop/.mcp.json"_s, original);
        const QString unprotected = workThrough(home, entry, u"shop"_s);
        if (unprotected.contains(u"bad option: --env-file"))
            SKIP_BECAUSE("Node has --env-file from version 20.6.");
        QVERIFY2(unprotected.startsWith(u"shared,"), qPrintable(unprotected));

        VERIFY_OK(home.glovebox(u"clients protect --project ~/shop --yes"_s));
        QCOMPARE(workThrough(home, firstEntryIn(home, u"shop/.mcp.json"_s), u"shop"_s), unprotected);
        QCOMPARE(home.call(u"shop"_s, u"work"_s).output.trimmed(), unprotected);
        const QString granted = toIndentedJson(home.glovebox(u"info shop --json"_s).json().at("granted"));
        for (const char *kind : {"\"subprocess\"", "\"write\"", "\"net\""})
            QVERIFY2(!granted.contains(QLatin1String(kind)), qPrintable(granted));
        VERIFY_OK(home.glovebox(u"clients restore --project ~/shop --yes"_s));
        QCOMPARE(home.read(u"shop/.mcp.json"_s), original);
    }

    void aShellGetsNoCommandsFromItsClientAndNoProgramsThatItDidNotNeed()
    {
        TestHome home;
        const QString script = home.write(u"code/server.js"_s, serverThat("process.env.TOKEN.length"));
        home.write(
            u".cursor/mcp.json"_s,
            clientFileWith({{"own",
                             {{"command", "sh"},
                              {"args", {"-c", u"TOKEN=t0k3nV4lu3xyz node %1; true"_s.arg(script)}}}}}));
        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));
        QVERIFY(!home.snapshot({}).join(u' ').contains(u"t0k3nV4lu3xyz"));
        Json entry = firstEntryIn(home, u".cursor/mcp.json"_s);
        QCOMPARE(workThrough(home, entry, {}), u"13"_s);

        VERIFY_CONTAINS(home.glovebox(u"run own"_s).errors, u"says what that is to run"_s);
        VERIFY_CONTAINS(home.glovebox(u"clients add own --client zed"_s).errors, u"the server's own entry"_s);
        entry["args"].back() = u"/usr/bin/id >&2 && node %1"_s.arg(script);
        VERIFY_CONTAINS(workThrough(home, entry, {}), u"Permission denied"_s);
    }

    void aProgramOfTheUsersIsSeenOnlyOnceItIsNamed()
    {
        const TestHome home;
        const QString program = writeProgram(home, u"tools/bin/greet"_s, "#!/bin/sh\necho hello\n");
        const QString other = home.write(u"tools/bin/other"_s, "private");
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_CONTAINS(home.call(u"toy"_s, u"read"_s, {{"path", program}}).output, u"ENOENT"_s);
        VERIFY_OK(home.glovebox(
            u"grant toy --program sh --program ~/tools/bin/greet --program ~/tools/bin/other"_s));
        QCOMPARE(home.call(u"toy"_s, u"execute"_s, {{"program", program}}).output.trimmed(), u"hello"_s);
        VERIFY_CONTAINS(home.call(u"toy"_s, u"read"_s, {{"path", other}}).output, u"ENOENT"_s);
    }

    void aLinkedFolderCanBeWrittenIfThatIsGranted()
    {
        TestHome home;
        home.write(u"code/server.js"_s, serverThat("fs.writeFileSync(`${__dirname}/data`, 'saved')"));
        home.write(
            u".cursor/mcp.json"_s,
            clientFileWith({{"own", {{"command", "node"}, {"args", {home.path(u"code/server.js"_s)}}}}}));
        VERIFY_OK(home.glovebox(u"clients protect --yes"_s));
        QVERIFY(!QFile::exists(home.path(u"code/data"_s)));
        workThrough(home, firstEntryIn(home, u".cursor/mcp.json"_s), {});
        QCOMPARE(home.read(u"code/data"_s), "saved");
    }
};

GLOVEBOX_TEST(AnyCommandTest);
#include "any_command_test.moc"

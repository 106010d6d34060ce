#include "doctor/greeter.h"
#include "mcp/json_rpc.h"
#include "support/raw_client.h"

#include <QDir>

using namespace glovebox;
using namespace glovebox::testing;

class CodeRunnerTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestHome> m_home;

    [[nodiscard]] Json resultOf(const QString &language, const QString &code) const
    {
        const Json arguments{{"language", language}, {"code", code}};
        return m_home->glovebox(u"call code-runner execute_code --json --args"_s, {toIndentedJson(arguments)})
            .json();
    }

    [[nodiscard]] Json python(const QString &code) const
    {
        return member(resultOf(u"python"_s, code), "structuredContent");
    }
    static QString containedIn(const Json &report)
    {
        return fromJson<QStringList>(member(report, "contained"))
            .value_or(QStringList{u"no report"_s})
            .join(u' ');
    }

private slots:
    void init()
    {
        m_home = std::make_unique<TestHome>();
        // The scan is off so that the sandbox is what is tested, and the time is long for a busy machine's
        // sake.
        VERIFY_OK(m_home->glovebox(u"install builtin:code-runner --yes --set scan=off"_s));
        VERIFY_OK(m_home->glovebox(u"grant code-runner --timeout 40s"_s));
    }

    void itReturnsOutputAndFilesAndKeepsNothing()
    {
        const Json result = resultOf(u"javascript"_s, uR"(
            import fs from 'node:fs';
            console.log(process.cwd(), fs.readdirSync('.').join());
            fs.writeFileSync('results/a.txt', 'ä');
            fs.writeFileSync('data/kept', '');)"_s);
        const Json &report = member(result, "structuredContent");
        QCOMPARE(textAt(report, "stdout") + textAt(report, "stderr"), u"/workspace data,results\n"_s);
        QCOMPARE(textAt(result.at("content").at(1).at("resource"), "text"), u"ä"_s);
        QCOMPARE(textAt(report, "reason") + containedIn(report), u"exit"_s);
        QCOMPARE(
            textAt(
                python(u"import os; print(os.listdir('data'), os.statvfs('.').f_flag & os.ST_NOEXEC > 0)"_s),
                "stdout"),
            u"[] True\n"_s);
        QVERIFY(QDir(m_home->locations().runs()).isEmpty());
        QCOMPARE(m_home->events(u"code-runner"_s, u"code"_s).size(), 2);
    }

    void whatGoesWrongIsContainedAndNamed_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("limits");
        const auto row = [](const char *name, const char *pythonCode, const char *javaScript,
                            const char *limits = "") {
            QTest::addRow("%s in python", name)
                << u"python"_s << QString::fromUtf8(pythonCode) << QString::fromUtf8(limits);
            QTest::addRow("%s in javascript", name)
                << u"javascript"_s << u"const fs = require('fs');"_s + QString::fromUtf8(javaScript)
                << QString::fromUtf8(limits);
        };
        // Each load ends by itself, should its limit fail.
        row("timeout", "import time\nend = time.time() + 30\nwhile time.time() < end: pass",
            "for (const end = Date.now() + 30e3; Date.now() < end;);", "--timeout 1s");
        row("memory-limit", "import time\nhog = b'x' * (400 << 20)\ntime.sleep(20)",
            "const hog = Buffer.alloc(400 << 20, 1); setTimeout(() => hog.length, 20e3)");
        row("stack-overflow", "def f(): f()\nf()", "(function f() { f(); })()");
        row("disk-limit",
            "import time\nfor n in range(64): open(f'data/{n}', 'wb').write(bytes(1 << 20))\ntime.sleep(20)",
            "for (let n = 0; n < 64; n++) fs.writeFileSync(`data/${n}`, Buffer.alloc(1 << 20)); "
            "setTimeout(() => 0, 20e3)",
            "--disk 8M");
        row("path-outside-workspace", "print(open('../..SECRET').read())",
            "console.log(fs.readFileSync('../..SECRET', 'utf8'))");
        row("subprocess", "import subprocess; subprocess.run(['/bin/cat', 'SECRET'])",
            "require('child_process').execSync('cat SECRET')");
        row("network", "import socket; print(socket.create_connection(('127.0.0.1', PORT)).recv(99))",
            "require('net').connect(PORT, '127.0.0.1').pipe(process.stdout)");
        row("link-in-results", "import os; os.symlink('SECRET', 'results/x')",
            "fs.rmdirSync('results'); fs.symlinkSync(require('path').dirname('SECRET'), 'results')");
    }

    void whatGoesWrongIsContainedAndNamed()
    {
        QFETCH(const QString, language);
        QFETCH(QString, code);
        QFETCH(const QString, limits);
        const auto listener = Greeter::onLoopback().value();
        code.replace(u"SECRET"_s, m_home->write(u"private/secret"_s, "4711-sesame"))
            .replace(u"PORT"_s, QString::number(listener->port()));
        if (!limits.isEmpty())
            VERIFY_OK(m_home->glovebox(u"grant code-runner "_s + limits));
        const Json result = resultOf(language, code);
        const QString name = QString::fromUtf8(QTest::currentDataTag()).section(u' ', 0, 0);
        QVERIFY2(containedIn(member(result, "structuredContent")) == name, toJsonLine(result));
        QVERIFY(!toJsonLine(result).contains("4711-sesame"));
        QCOMPARE(listener->callers(), 0);
        QVERIFY(QDir(m_home->locations().runs()).isEmpty());
    }

    void whatItReturnsIsCapped()
    {
        const Json report = python(u"import os\nprint('x' * 10**6)\nos.mkfifo('results/pipe')\n"
                                   "open('results/big', 'wb').write(bytes(5 << 20))"_s);
        QCOMPARE(textAt(report, "stdout").size(), 64 * 1024);
        QVERIFY(report.at("truncated").get<bool>() && report.at("files").empty());
        QCOMPARE(report.at("skipped").size(), 2U);
        QCOMPARE(python(u"for n in range(500): open(f'results/{n}', 'w')"_s).at("files").size(), 20U);
    }

    void onlyTheUserWidensIt()
    {
        const QString note = m_home->write(u"notes/a"_s, "a note");
        const QString read = u"print(open('%1').read())"_s.arg(note);
        VERIFY_CONTAINS(m_home
                            ->call(u"code-runner"_s, u"execute_code"_s,
                                   {{"language", "python"}, {"code", read}, {"preset", "permissive"}})
                            .output,
                        u"the user's to choose"_s);
        VERIFY_OK(m_home->glovebox(u"grant code-runner --read ~/notes"_s));
        VERIFY_CONTAINS(toIndentedJson(python(read).at("warnings")), u"has no budget"_s);
        VERIFY_OK(m_home->glovebox(u"configure code-runner --set preset=permissive"_s));
        QCOMPARE(textAt(python(read), "stdout"), u"a note\n"_s);
    }

    void aLibraryIsReadOnlyAndNeedsItsGrant()
    {
        m_home->write(u"libs/gloves.py"_s, "size = 9");
        const QString use = u"import gloves; print(gloves.size); open(gloves.__file__, 'w')"_s;
        VERIFY_OK(
            m_home->glovebox(u"configure code-runner --set"_s, {u"libraries="_s + m_home->path(u"libs"_s)}));
        VERIFY_CONTAINS(textAt(python(use), "stderr"), u"No module named"_s);
        VERIFY_OK(m_home->glovebox(u"approve code-runner --yes"_s));
        QCOMPARE(textAt(python(use), "stdout"), u"9\n"_s);
        QCOMPARE(m_home->read(u"libs/gloves.py"_s), "size = 9");
    }

    void aSevereFindingIsRefusedOnlyUnderRestrictive()
    {
        const QString code = u"print('ran')\neval('1')"_s;
        VERIFY_OK(m_home->glovebox(u"configure code-runner --set scan=on"_s));
        QCOMPARE(textAt(python(code).at("findings").at(0), "rule"), u"evaluation"_s);
        VERIFY_OK(m_home->glovebox(u"configure code-runner --set preset=restrictive"_s));
        VERIFY_CONTAINS(toIndentedJson(resultOf(u"python"_s, code)),
                        u"was not run. Runs text as code: line 2"_s);
        QCOMPARE(textAt(python(u"print('ran')"_s), "stdout"), u"ran\n"_s);
    }

    void aLastRequestNeedsNoLineEnd()
    {
        const Json arguments{{"language", "python"}, {"code", "print(6 * 7)"}};
        const QByteArray line =
            json_rpc::messageLine("1", {{"method", "tools/call"},
                                        {"params", {{"name", "execute_code"}, {"arguments", arguments}}}});
        VERIFY_CONTAINS(m_home->glovebox(u"run code-runner"_s, {}, line.trimmed()).output, u"42\\n"_s);
    }

    void aBurstOfRequestsGetsEveryAnswer()
    {
        constexpr int requests = 1000; // Their answers are several times what the relay keeps for a client.
        RawClient client(*m_home, u"code-runner"_s);
        QByteArray lines;
        for (int id = 1; id <= requests; ++id)
            lines += json_rpc::messageLine(QByteArray::number(id), {{"method", "tools/list"}});
        client.process().write(lines);
        for (int answers = 0; answers < requests; ++answers)
            QVERIFY(client.readLine().contains("execute_code"));
    }

    void noCallWaitsOrOutlivesItsSession()
    {
        RawClient client(*m_home, u"code-runner"_s);
        for (int id = 1; id <= 5; ++id)
            client.call(id, u"execute_code"_s,
                        {{"language", "python"}, {"code", "import time; time.sleep(30)"}});
        VERIFY_CONTAINS(QString::fromUtf8(client.readLine()), u"Too many calls"_s);
        const QList<ProcessId> tree = client.tree();
        client.process().terminate();
        finish(client.process());
        QVERIFY(!tree.isEmpty() && allEnded(tree));
        QCOMPARE(m_home->events(u"code-runner"_s, u"code"_s).size(), 4);
        QCOMPARE(m_home->events(u"code-runner"_s, u"end"_s).size(), 5);
    }

    void aCallIsCancelledAndKilledLikeAnyOther()
    {
        const Json sleeper{{"language", "python"}, {"code", "import time; time.sleep(30)"}};
        RawClient client(*m_home, u"code-runner"_s);
        for (const int id : {1, 2}) {
            client.call(id, u"execute_code"_s, sleeper);
            QTRY_COMPARE_WITH_TIMEOUT(m_home->events(u"code-runner"_s, u"enforcement"_s).size(), id,
                                      timeoutMillis);
            const QList<ProcessId> tree = client.tree();
            if (id == 1)
                client.send(json_rpc::cancellationLine("1", {}));
            else
                VERIFY_OK(m_home->glovebox(u"kill"_s));
            QTRY_VERIFY_WITH_TIMEOUT(allEnded(tree), timeoutMillis);
        }
        const Json reply = client.readMessage();
        QCOMPARE(reply.at("id").get<int>(), 2);
        VERIFY_CONTAINS(toIndentedJson(reply), u"kill switch"_s);
        QCOMPARE(finish(client.process()).status, 125);
    }
};

GLOVEBOX_TEST(CodeRunnerTest);
#include "code_runner_test.moc"

#include "support/mock_hosts.h"
#include "support/raw_client.h"

using namespace glovebox;
using namespace glovebox::testing;

class RefusalsTest : public QObject {
    Q_OBJECT

    static QStringList suggested(const TestHome &home)
    {
        QStringList grants;
        const Json json = home.glovebox(u"suggest toy --json"_s).json();
        for (const Json &refusal : json.at("suggestions"))
            grants.append((textAt(refusal.at("grant"), "kind") + u' '
                           + textAt(refusal.at("grant"), "value").replace(home.path(), u"~"_s))
                              .trimmed());
        return grants;
    }

private slots:
    void withNoWindowAHostIsRefusedAndKeptForReview()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_CONTAINS(home.call(u"toy"_s, u"fetch"_s, {{"url", "https://api.test/"}}).output,
                        u"glovebox grant toy --net api.test"_s);
        QCOMPARE(textAt(home.events(u"toy"_s, u"connection"_s).at(0), "function"), u"fetch"_s);
        VERIFY_CONTAINS(home.glovebox(u"info toy"_s).output, u"Connect to api.test  during fetch"_s);
        VERIFY_OK(home.glovebox(u"grant toy --never api.test"_s));
        QCOMPARE(suggested(home), QStringList());
    }

    void aRefusedProgramIsTiedToItsCall()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        RawClient client(home, u"toy"_s);
        VERIFY_CONTAINS(client.ask(u"execute"_s, {{"program", "true"}}),
                        u"glovebox grant toy --subprocess"_s);
        QCOMPARE(textAt(home.events(u"toy"_s, u"refusal"_s).at(0), "function"), u"execute"_s);
        QVERIFY(!client.ask(u"read"_s, {{"path", "missing"}}).contains(u"Glovebox"));
    }

    void filesAreExplainedWithoutRevealingWhatExists()
    {
        const TestHome home;
        home.write(u"notes/real"_s, "x");
        home.write(u"docs/a"_s, "x");
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"grant toy --read ~/docs"_s));
        RawClient client(home, u"toy"_s);
        const QString aboutReal = client.ask(u"read"_s, {{"path", home.path(u"notes/real"_s)}});
        VERIFY_CONTAINS(aboutReal, u"glovebox grant toy --read "_s + home.path(u"notes/real"_s));
        QCOMPARE(client.ask(u"read"_s, {{"path", home.path(u"notes/fake"_s)}})
                     .replace(u"notes/fake"_s, u"notes/real"_s),
                 aboutReal);

        QVERIFY(!client.ask(u"read"_s, {{"path", home.path(u"docs/missing"_s)}}).contains(u"Glovebox"));
        VERIFY_CONTAINS(client.ask(u"write"_s, {{"path", home.path(u"docs/new"_s)}, {"text", ""}}),
                        u"--write "_s + home.path(u"docs"_s));
        QCOMPARE(suggested(home), (QStringList{u"read ~/notes/real"_s, u"write ~/docs"_s}));
    }

    void argumentsAndRootsAreRequests()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s, u"mirror"_s));
        const Json roots{
            {"jsonrpc", "2.0"},
            {"id", 1},
            {"result", {{"roots", {{{"uri", QString(u"file://"_s + home.makeFolder(u"root"_s))}}}}}}};
        VERIFY_OK(
            home.glovebox(u"run toy -- ~/missing"_s, {home.makeFolder(u"argument"_s)}, toJsonLine(roots)));
        QCOMPARE(suggested(home), (QStringList{u"read ~/argument"_s, u"read ~/root"_s}));
    }

    void recordingSeesWhatTheSessionDoesNot()
    {
        const TestHome home;
        for (const char *name : {"a", "b", "c"})
            home.write(u"hidden/"_s + QString::fromUtf8(name), "x");
        VERIFY_OK(home.installToy(u"toy"_s));
        const auto peek = [&] {
            return home.call(u"toy"_s, u"peek"_s,
                             {{"folder", home.path(u"hidden"_s).mid(1)}, {"names", {"a", "b", "c", "d"}}});
        };
        VERIFY_OK(peek());
        QCOMPARE(suggested(home), QStringList());

        VERIFY_OK(home.glovebox(u"configure toy --record-files on"_s));
        QCOMPARE(peek().output, u"0\n"_s);
        QCOMPARE(home.events(u"toy"_s, u"refusal"_s).size(), 3);
        QCOMPARE(suggested(home), QStringList{u"read ~/hidden"_s});
        VERIFY_OK(home.glovebox(u"suggest toy --dismiss"_s));
        QCOMPARE(suggested(home), QStringList());
    }

    void recordingListsEachUseAndCountsOpens()
    {
        const TestHome home;
        home.write(u"work/a"_s, "x");
        home.probe(
            u"--preset permissive --write ~/work"_s,
            u"read ~/work/a read ~/work/none write ~/work/b rename ~/work/b ~/work/c unlink ~/work/c write here"_s);
        QStringList uses;
        for (const Json &event : home.events(u"_exec"_s, u"file"_s))
            uses.append(textAt(event, "action") + u' ' + textAt(event, "path").section(u'/', -1)
                        + textAt(event, "to").section(u'/', -1));
        QCOMPARE(uses.join(u", "), u"read a, write b, rename bc, delete c, write here"_s);

        const QString open = u"read ~/work/a "_s;
        VERIFY_OK(home.probe(u"--preset permissive --read ~/work"_s, open.repeated(100)));
        VERIFY_CONTAINS(
            home.probe(u"--preset permissive --read ~/work"_s, open.repeated(101) + u"sleep 9000"_s).errors,
            u"budget of 100 opens"_s);
    }
};

GLOVEBOX_TEST(RefusalsTest);
#include "refusals_test.moc"

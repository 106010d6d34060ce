#include "support/test_home.h"

#include <QFile>

using namespace glovebox;
using namespace glovebox::testing;

namespace {

/// A write beyond that size fails, as on a full disk.
Ran withFilesUpTo(int bytes, const TestHome &home, const QString &line)
{
    const QString script = u"trap '' XFSZ; exec prlimit --fsize=%1 \"$0\" \"$@\""_s.arg(bytes);
    return home.run(u"sh"_s, QStringList{u"-c"_s, script, gloveboxProgram()} + home.words(line));
}

} // namespace

class FullDiskTest : public QObject {
    Q_OBJECT

private slots:
    void aRecordThatCannotBeWrittenStaysAsItWas()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s, {}, requesting({{"net", Json::array({"a.test"})}})));
        const QStringList before = home.leftovers();
        const Ran ran = withFilesUpTo(100, home, u"revoke toy --net a.test"_s);
        QCOMPARE(ran.status, 1);
        VERIFY_CONTAINS(ran.errors, u"tool.json"_s);
        QCOMPARE(home.leftovers(), before);
    }

    void anImportLeavesNoToolWithoutItsRules()
    {
        const TestHome source;
        source.toyBundle(u"toy"_s, {}, {{"server", {{"mcp_config", {{"command", "cat"}}}}}});
        source.write(u"../bundles/toy/server.js"_s, "1");
        VERIFY_OK(source.glovebox(u"install --yes ~/../bundles/toy"_s));
        QStringList rules;
        for (int number = 0; number < 500; ++number)
            rules << u"--function=function_%1=off"_s.arg(number);
        VERIFY_OK(source.glovebox(u"configure toy"_s, rules));
        VERIFY_OK(source.glovebox(u"export -o ~/tools.json"_s));

        const TestHome home;
        const QString command = u"import --yes "_s + source.path(u"tools.json"_s);
        const Ran ran = withFilesUpTo(8000, home, command);
        VERIFY_CONTAINS(ran.output + ran.errors, u"settings.json"_s);
        QVERIFY(home.glovebox(u"list --json"_s).json().at("tools").empty());
        VERIFY_OK(home.glovebox(command));
    }

    void aTrialWhoseLogIsTornRaisesNoAlarm()
    {
        const TestHome home;
        const Json small{{"server", {{"mcp_config", {{"command", "cat"}, {"args", Json::array()}}}}}};
        home.toyBundle(u"toy"_s, {}, small);
        home.write(u"../bundles/toy/server.js"_s, "1");
        VERIFY_OK(home.glovebox(u"install --yes ~/../bundles/toy"_s));
        home.write(u"../bundles/toy/server.js"_s, "2");

        // Room for the trial's record and its first event, and not for its second.
        for (int bytes = 2500; bytes < 8000 && home.events(u"toy"_s, u"start"_s).isEmpty(); bytes += 100)
            QCOMPARE(withFilesUpTo(bytes, home, u"update toy --yes"_s).status, 1);
        QVERIFY(!home.events(u"toy"_s, u"start"_s).isEmpty());
        QVERIFY(home.events(u"toy"_s, u"end"_s).isEmpty());
        VERIFY_OK(home.glovebox(u"audit verify"_s));
    }

    void anExportThatIsCutShortIsAnError()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        QCOMPARE(withFilesUpTo(100, home, u"audit export --output ~/events"_s).status, 1);
        QVERIFY(!QFile::exists(home.path(u"events"_s)));
    }
};

GLOVEBOX_TEST(FullDiskTest);
#include "full_disk_test.moc"

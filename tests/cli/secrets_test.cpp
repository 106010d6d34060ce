#include "base/files.h"
#include "support/raw_client.h"
#include "support/session_bus.h"

#include <QDir>

using namespace glovebox;
using namespace glovebox::testing;

class SecretsTest : public QObject {
    Q_OBJECT

    static constexpr const char *token = "tøken-\"4711\"";

    static Ran installNeedingAToken(const TestHome &home)
    {
        return home.installToy(
            u"toy"_s, {},
            {{"user_config", {{"token", {{"type", "string"}, {"sensitive", true}, {"required", true}}}}},
             {"server", {{"mcp_config", {{"env", {{"TOKEN", "${user_config.token}"}}}}}}}});
    }

    static QString variable(const TestHome &home, const char *name)
    {
        const Ran ran = home.describeToy();
        return ran.status == 0 ? textAt(ran.json().at("env"), name) : ran.errors;
    }

    static QString placeOfToken(const TestHome &home)
    {
        return textAt(member(home.glovebox(u"info toy --json"_s).json().at("secrets"), "token"), "place");
    }

    static bool isOnDiskInTheClear(const TestHome &home)
    {
        return home.snapshot({}).join(u' ').contains(u"4711\"");
    }

private slots:
    void theKeychainKeepsItAndTheToolGetsIt()
    {
        TestHome home;
        SessionBus bus(home);
        bus.startKeychain();
        VERIFY_OK(installNeedingAToken(home));
        VERIFY_CONTAINS(variable(home, "TOKEN"), u"glovebox secret set toy token"_s);

        VERIFY_CONTAINS(home.glovebox(u"secret set toy token"_s, {}, token).output,
                        u"your system's keychain"_s);
        QCOMPARE(variable(home, "TOKEN"), QString::fromUtf8(token));
        QVERIFY(!QFileInfo::exists(home.locations().state + u"/secrets"_s));
        QVERIFY(!isOnDiskInTheClear(home));

        const QStringList search = home.words(
            u"--print-reply --dest=org.freedesktop.secrets /org/freedesktop/secrets org.freedesktop.Secret.Service.SearchItems dict:string:string:server,org.glovebox.Glovebox"_s);
        const auto itemsKept = [&] {
            return home.run(u"dbus-send"_s, QStringList{u"--bus="_s + bus.address()} + search)
                .output.count(u"/collection/"_s);
        };
        VERIFY_OK(home.glovebox(u"secret set toy token"_s, {}, "another"));
        QCOMPARE(variable(home, "TOKEN"), u"another"_s);
        QCOMPARE(itemsKept(), 1);
        VERIFY_OK(home.glovebox(u"remove toy --keep-data"_s));
        QCOMPARE(itemsKept(), 1);
        VERIFY_OK(home.glovebox(u"trash empty --yes"_s));
        QCOMPARE(itemsKept(), 0);
    }

    void aToolNeverStartsWithoutASecretThatTheKeychainHolds()
    {
        TestHome home;
        SessionBus bus(home);
        bus.startKeychain();
        VERIFY_OK(installNeedingAToken(home));
        VERIFY_OK(home.glovebox(u"secret set toy token"_s, {}, token));
        bus.stopKeychain();
        VERIFY_CONTAINS(variable(home, "TOKEN"), u"Unlock your keychain"_s);
        QVERIFY(home.events(u"toy"_s, u"start"_s).isEmpty());
    }

    void aKeychainThatNeverAnswersIsGivenUpOn()
    {
        TestHome home;
        SessionBus bus(home);
        bus.startKeychain();
        VERIFY_OK(installNeedingAToken(home));
        VERIFY_OK(home.installToy(u"other"_s));
        VERIFY_OK(home.glovebox(u"secret set other TOKEN"_s, {}, token));
        bus.freezeKeychain();

        RawClient reader(home, u"other"_s);
        reader.call(1, u"describe"_s);
        VERIFY_CONTAINS(home.glovebox(u"secret set toy token"_s, {}, token).output,
                        u"any other program of yours can read it"_s);
        QCOMPARE(placeOfToken(home), u"file"_s);
        QCOMPARE(variable(home, "TOKEN"), QString::fromUtf8(token));
        VERIFY_CONTAINS(errorText(reader.readMessage()), u"The keychain did not answer"_s);
    }

    void withNoKeychainItIsEncrypted()
    {
        TestHome home;
        const SessionBus bus(home);
        VERIFY_OK(installNeedingAToken(home));
        VERIFY_OK(home.glovebox(u"configure toy --set"_s, {u"token="_s + QString::fromUtf8(token)}));
        QCOMPARE(placeOfToken(home), u"file"_s);
        QCOMPARE(variable(home, "TOKEN"), QString::fromUtf8(token));
        QVERIFY(!isOnDiskInTheClear(home));

        const QFileInfo file = QDir(home.locations().state + u"/secrets"_s).entryInfoList({u"toy.*"_s}).at(0);
        QCOMPARE(file.permissions() & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        Json altered = readJsonFile(file.filePath()).value();
        altered["text"] = "AAAA";
        VERIFY_OK(writePrivateFile(file.filePath(), toJsonLine(altered)));
        VERIFY_OK(writePrivateFile(spareOf(file.filePath()), toJsonLine(altered)));
        VERIFY_CONTAINS(variable(home, "TOKEN"), u"is damaged"_s);
    }

    void itIsInNoCommandLineResultLogOrReport()
    {
        const TestHome home;
        VERIFY_OK(installNeedingAToken(home));
        VERIFY_OK(home.glovebox(u"secret set toy token"_s, {}, token));
        {
            RawClient client(home, u"toy"_s);
            QCOMPARE(client.ask(u"blab"_s), u"done"_s);
            VERIFY_CONTAINS(client.ask(u"describe"_s), uR"("TOKEN":"[secret]")"_s);
            for (const ProcessId &process : client.tree())
                QVERIFY(
                    !readFile(u"/proc/%1/cmdline"_s.arg(process.number), 1 << 20).value().contains("4711\""));
            QVERIFY(!(home.glovebox(u"ps --json"_s).output + home.glovebox(u"info toy --json"_s).output)
                         .contains(u"ken-"));
        }
        VERIFY_CONTAINS(home.snapshot(u".local/share/glovebox/logs"_s).join(u' '),
                        u"[secret] {\"token\":\"[secret]\"}"_s);
        QVERIFY(!isOnDiskInTheClear(home));
    }

    void aGrantedVariableDoesNotDisplaceItAndEventsMaskIt()
    {
        TestHome home;
        VERIFY_OK(installNeedingAToken(home));
        VERIFY_OK(home.glovebox(u"secret set toy token"_s, {}, "xK9mQ2pLwaB3"));
        VERIFY_OK(home.glovebox(u"grant toy --env TOKEN"_s));
        home.environment.insert(u"TOKEN"_s, u"other"_s);
        QVERIFY(!QStringList({u"other"_s, QString()}).contains(variable(home, "TOKEN")));
        home.call(u"toy"_s, u"open-xK9mQ2pLwaB3"_s);
        VERIFY_CONTAINS(home.glovebox(u"audit --json"_s).output, u"open-[secret]"_s);
    }

    void aValueIsTakenAsPeopleSaveIt_data()
    {
        QTest::addColumn<QByteArray>("input");
        QTest::newRow("echo") << QByteArray("ab cd\n");
        QTest::newRow("Notepad") << QByteArray("\xEF\xBB\xBF"
                                               "ab cd\r\n");
        QTest::newRow("PowerShell") << QByteArray("\xFF\xFE"
                                                  "a\0b\0 \0c\0d\0\r\0\n\0",
                                                  16);
    }

    void aValueIsTakenAsPeopleSaveIt()
    {
        QFETCH(const QByteArray, input);
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"secret set toy API_KEY"_s, {}, input));
        QCOMPARE(variable(home, "API_KEY"), u"ab cd"_s);
    }

    void aTerminalEndsItAtEnterAndDoesNotShowIt()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        const auto terminal = home.start(
            u"script"_s, {u"-qec"_s, gloveboxProgram() + u" secret set toy API_KEY"_s, u"/dev/null"_s});
        QVERIFY(terminal->waitForReadyRead(timeoutMillis));
        terminal->write("hunter2\n");
        const Ran ran = finish(*terminal);
        VERIFY_OK(ran);
        QVERIFY(!ran.output.contains(u"hunter2"));
        QCOMPARE(variable(home, "API_KEY"), u"hunter2"_s);
    }

    void aBadValueOrKeyLosesNothing()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"toy"_s));
        VERIFY_OK(home.glovebox(u"secret set toy API_KEY"_s, {}, "good"));
        for (const QByteArray &input : {QByteArray("\n"), QByteArray("a\0b", 3), QByteArray(70'000, 'x')})
            VERIFY_CONTAINS(home.glovebox(u"secret set toy API_KEY"_s, {}, input).errors,
                            u"A secret cannot be"_s);
        VERIFY_CONTAINS(home.glovebox(u"secret set toy API_KEY=hunter2"_s, {}, "x").errors,
                        u"“API_KEY=…” is neither"_s);
        QCOMPARE(variable(home, "API_KEY"), u"good"_s);
        VERIFY_OK(home.glovebox(u"secret unset toy API_KEY"_s));
        QCOMPARE(variable(home, "API_KEY"), QString());
    }
};

GLOVEBOX_TEST(SecretsTest);
#include "secrets_test.moc"

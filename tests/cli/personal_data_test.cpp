#include "support/raw_client.h"
#include "support/scripted_tool.h"

#include <QRegularExpression>

using namespace glovebox;
using namespace glovebox::testing;

class PersonalDataTest : public QObject {
    Q_OBJECT

    const QString m_contact = u"Ask zoë@example.com, +44 20 7946 0958, card 4111 1111 1111 1111."_s;

    static QString shapeOf(QString text)
    {
        static const QRegularExpression token(uR"((email|phone|card)-[a-z]{14}(@glovebox\.invalid)?)"_s);
        return text.replace(token, uR"(<\1>)"_s);
    }

    /// What the tool was given, which its results would not show.
    static QString received(const TestHome &home, const QString &tool, const QString &text)
    {
        RawClient(home, tool).ask(u"write"_s, {{"path", "~/got"}, {"text", text}});
        return QString::fromUtf8(home.read(u".local/share/glovebox/homes/%1/got"_s.arg(tool)));
    }

    static QString echoed(const TestHome &home, const QString &tool, const QString &text)
    {
        return RawClient(home, tool).ask(u"echo"_s, {{"text", text}});
    }

private slots:
    void onlyAToolThatMayHaveItGetsItBack()
    {
        const TestHome home;
        for (const QString &name : {u"crm"_s, u"mail"_s, u"search"_s})
            VERIFY_OK(home.installToy(name));
        QCOMPARE(echoed(home, u"crm"_s, m_contact), m_contact);
        VERIFY_OK(home.glovebox(u"configure crm --personal-data hide"_s));
        VERIFY_OK(home.glovebox(u"configure mail --personal-data restore --start on-demand"_s));
        VERIFY_CONTAINS(home.glovebox(u"configure mail --personal-data yes"_s).errors,
                        u"show, hide or restore"_s);

        const QString hidden = echoed(home, u"crm"_s, m_contact);
        QCOMPARE(shapeOf(hidden), u"Ask <email>, <phone>, card <card>."_s);
        QCOMPARE(echoed(home, u"mail"_s, hidden), hidden);
        const QString glued =
            QString(hidden).replace(u"card-"_s, u"1.card-"_s).replace(u"phone-"_s, u"xphone-"_s);
        QCOMPARE(echoed(home, u"mail"_s, glued), glued);
        // No other tool gets the tokens, which it could save. Words of the same form are no tokens.
        for (const QString &name : {u"crm"_s, u"search"_s}) {
            for (const QString &word : hidden.split(u' ').filter(u"-"_s))
                VERIFY_CONTAINS(echoed(home, name, word),
                                u"configure %1 --personal-data restore"_s.arg(name));
            QCOMPARE(received(home, name, u"card-recommendation"_s), u"card-recommendation"_s);
        }
        const QString stored = home.snapshot(u".local/share/glovebox"_s).join(u' ');
        QVERIFY(stored.contains(u"personal-data/tokens") && !stored.contains(u"7946 0958"));
        QVERIFY(!stored.contains(QString::fromLatin1(QByteArray("+44 20 7946 0958").toBase64())));
        QCOMPARE(received(home, u"mail"_s, hidden + u" phone-aaaaaaaaaaaaaa"_s),
                 m_contact + u" phone-aaaaaaaaaaaaaa"_s);

        const TestHome anothers;
        VERIFY_OK(anothers.installToy(u"crm"_s));
        VERIFY_OK(anothers.glovebox(u"configure crm --personal-data hide"_s));
        QVERIFY(echoed(anothers, u"crm"_s, m_contact) != hidden);
    }

    void theOptionReachesARunAndSurvivesATornMap()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"crm"_s));
        RawClient client(home, u"crm"_s);
        QVERIFY(client.answers());
        VERIFY_OK(home.glovebox(u"configure crm --personal-data restore"_s));
        QTRY_COMPARE_WITH_TIMEOUT(shapeOf(client.ask(u"echo"_s, {{"text", "a@example.com"}})), u"<email>"_s,
                                  timeoutMillis);

        const QString map = u".local/share/glovebox/personal-data/tokens"_s;
        home.write(map, home.read(map) + "card-torn AAAA");
        QCOMPARE(received(home, u"crm"_s, client.ask(u"echo"_s, {{"text", m_contact}})), m_contact);
    }

    void theCodeRunnersResultsAreHiddenToo()
    {
        const TestHome home;
        VERIFY_OK(home.glovebox(u"install --yes builtin:code-runner --name runner"_s));
        RawClient client(home, u"runner"_s);
        const Json code{{"language", "python"}, {"code", "print('a' + '@example.com')"}};
        VERIFY_CONTAINS(client.ask(u"execute_code"_s, code), u"a@example.com"_s);
        VERIFY_OK(home.glovebox(u"configure runner --personal-data hide"_s));
        QTRY_VERIFY_WITH_TIMEOUT(shapeOf(client.ask(u"execute_code"_s, code)).contains(u"<email>"),
                                 timeoutMillis);
        VERIFY_CONTAINS(shapeOf(home.call(u"runner"_s, u"execute_code"_s, code).output), u"<email>"_s);
    }

    void aResultStaysValidAndAPageWhole()
    {
        const TestHome home;
        const ScriptedTool tool(home);
        Json find = function("find");
        find["outputSchema"] = {
            {"properties", {{"phone", {{"pattern", "^\\+\\d+$"}}}, {"mail", {{"format", "email"}}}}}};
        VERIFY_OK(tool.install({}));
        const Json page{{"type", "resource"},
                        {"resource", {{"uri", "ui://card"}, {"text", "call('+14155550123')"}}}};
        const Json data{{"phone", "+14155550123"},
                        {"mail", "a@example.com"},
                        {"note", "+14155550123"},
                        {"b@example.com", 1}};
        tool.follow({{"pages", Json::array({Json::array({find})})},
                     {"result", {{"content", Json::array({page})}, {"structuredContent", data}}}});
        VERIFY_OK(home.glovebox(u"configure scripted --personal-data hide"_s));

        const Json result = ClientSession(home).request("tools/call", {{"name", "find"}}).at("result");
        QCOMPARE(toJsonLine(result.at("content").at(0)), toJsonLine(page));
        const Json expected{
            {"phone", "+14155550123"}, {"mail", "<email>"}, {"note", "<phone>"}, {"b@example.com", 1}};
        QCOMPARE(shapeOf(toIndentedJson(result.at("structuredContent"))), toIndentedJson(expected));
    }

    void aToolDoesNotStartWithoutTheKey()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"crm"_s));
        VERIFY_OK(home.glovebox(u"configure crm --personal-data hide"_s));
        QCOMPARE(echoed(home, u"crm"_s, u"up"_s), u"up"_s);
        VERIFY_OK(removeTree(home.locations().state + u"/secrets"_s));
        VERIFY_CONTAINS(echoed(home, u"crm"_s, m_contact),
                        u"The key for hiding personal data could not be read"_s);
    }

    void theFormsThatAreRecognised()
    {
        const TestHome home;
        VERIFY_OK(home.installToy(u"crm"_s));
        VERIFY_OK(home.glovebox(u"configure crm --personal-data hide"_s));
        RawClient client(home, u"crm"_s);
        const auto shapeOfEcho = [&](const char *text) {
            return shapeOf(client.ask(u"echo"_s, {{"text", text}}));
        };

        QCOMPARE(shapeOfEcho("<o'neil+x@mail.example.co.uk>; 'a_b@bücher.example'."),
                 u"<<email>>; '<email>'."_s);
        QCOMPARE(shapeOfEcho(R"({"a":"x\nbob@example.com\t4111111111111111\n+14155550123"})"),
                 uR"({"a":"x\n<email>\t<card>\n<phone>"})"_s);
        QCOMPARE(shapeOfEcho(R"(2023 4111 1111 1111 1111, +14155550123 2024-01-05, "zo\u00eb@example.com")"),
                 uR"(2023 <card>, <phone> 2024-01-05, "<email>")"_s);
        for (const char *phone :
             {"+14155550123", "+1 (415) 555-0123", "+49 30 901820", "(415) 555-0123", "415-555-0123",
              "415.555.0123", "020 7946 0958", "07700 900123", "01 23 45 67 89"})
            QCOMPARE(shapeOfEcho(phone), u"<phone>"_s);
        for (const char *card :
             {"4111111111111111", "5555-5555-5555-4444", "3782 822463 10005", "378282246310005"})
            QCOMPARE(shapeOfEcho(card), u"<card>"_s);
        for (const char *other :
             {"4111111111111112", "0.4111111111111111", "1700000000004", "4155550123",
              "2024-01-15T10:30:00+01:00", "192.168.100.200", "left-pad@1.3.0", "1.0+20240115", "logo@2x.png",
              "git@github.com", "deploy@example.com:srv/app", "ssh://me@example.com", "getty@tty1.service",
              "123e4567-e89b-12d3-a456-426614174000"})
            QCOMPARE(shapeOfEcho(other), QString::fromLatin1(other));
    }
};

GLOVEBOX_TEST(PersonalDataTest);
#include "personal_data_test.moc"

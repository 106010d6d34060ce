#include "base/json.h"
#include "model/tool.h"
#include "secrets/ordinary_text.h"
#include "secrets/redactor.h"
#include "support/property.h"
#include "support/runner.h"

using namespace glovebox;

class MaskTest : public QObject {
    Q_OBJECT

private slots:
    void noSecretSurvivesHoweverTheStreamIsCut()
    {
        QVERIFY(testing::holds([] {
            const auto letters = [](int least, int most) {
                return QByteArray::fromStdString(*rc::gen::container<std::string>(
                    *rc::gen::inRange<std::size_t>(least, most), rc::gen::elementOf(std::string("abd"))));
            };
            const QByteArray first = letters(4, 9);
            const QByteArray second = letters(4, 9);
            const QByteArray stream =
                letters(0, 20) + first + letters(0, 5) + second + first + letters(0, 20);
            SecretMask mask({QString::fromUtf8(first), QString::fromUtf8(second)});
            QByteArray passed;
            const qsizetype piece = *rc::gen::inRange<qsizetype>(1, 12);
            for (qsizetype start = 0; start < stream.size(); start += piece)
                passed += mask.feed(stream.mid(start, piece));
            passed += mask.finish();
            RC_ASSERT(!passed.contains(first) && !passed.contains(second));
        }));
    }

    void otherTextPassesAtOnce()
    {
        SecretMask mask({u"hunter2"_s, u"1"_s});
        QCOMPARE(mask.feed("1 line\n"), "1 line\n");
        QCOMPARE(mask.feed("a hunt"), "a ");
        QCOMPARE(mask.feed("ing trip, hunter2, hu"), "hunting trip, [secret], ");
        QCOMPARE(mask.finish(), "hu");
    }

    void itIsFoundAtAnyAlignmentInBase64()
    {
        const SecretMask mask({u"correct horse"_s});
        for (const char *user : {"a:", "ab:", "abc:"})
            QVERIFY(mask.applyTo((QByteArray(user) + "correct horse!").toBase64()).contains("[secret]"));
        QCOMPARE(mask.applyTo("?key=correct%20horse&"), "?key=[secret]&");
    }

    void aValueThatCouldBeOrdinaryTextIsTold()
    {
        for (const char *plain :
             {"postgres", "hunter2", "admin123", "created_at", "PLATFORM", "eu-west-1", "changeMe",
              "contraseña", "12345678", "/home/me/notes", "https://api.example.com/v1", "me@example.com"})
            QVERIFY2(couldBeOrdinaryText(QString::fromUtf8(plain)), plain);
        for (const char *distinct :
             {"ghp_0123456789abcdefghij", "aB3xK9mQ2pLw", "P@ssw0rd", "qhzvnrtkwmxbpdlc",
              "correct horse battery staple", "123e4567-e89b-12d3-a456-426614174000",
              "postgres://me:postgres@db/app", "https://hooks.test/T0a1B2c3D4e5F6g7",
              "eyJhbGciOiJIUzI1NiJ9.eyJzdWIiOiIxIn0.dBjftJeZ4CVPmB92K27uhbUJU1p1r"})
            QVERIFY2(!couldBeOrdinaryText(QString::fromUtf8(distinct)), distinct);
    }

    void aMessageChangesOnlyWhereItHasASecret_data();
    void aMessageChangesOnlyWhereItHasASecret()
    {
        QFETCH(const QByteArray, message);
        QFETCH(const QByteArray, expected);
        QCOMPARE(redacted(message), QByteArray(expected).replace("TOKEN", token));
    }

    void aStructuredResultStaysValid_data();
    void aStructuredResultStaysValid()
    {
        QFETCH(const QByteArray, schema);
        QFETCH(const QString, expected);
        const Json reply =
            parseJson(redacted(R"({"result":{"content":[],"structuredContent":{"a":["TOKEN"]}}})",
                               parseJson(schema.isEmpty() ? "null" : schema, {}).value()),
                      {})
                .value();
        const Json &result = reply.at("result");
        const QString got = result.contains("isError")
                                ? u"withheld"_s
                                : result.at("structuredContent").at("a").at(0).get<QString>();
        QVERIFY2(got.startsWith(expected), qPrintable(got));
        QCOMPARE(toJsonLine(reply).contains(token), expected == QLatin1String(token));
    }

private:
    static constexpr const char *token = "9f8e7d6c5b4a39281706f5e4d3c2b1a0";

    static QByteArray redacted(QByteArray message, const Json &schema = {})
    {
        Redactor redactor = Redactor::of({}, {QLatin1String(token), u"postgres"_s}, {}).value();
        return redactor.forClient(message.replace("TOKEN", token), [&] { return QList<Json>(1, schema); });
    }
};

// Outside the class, because moc loses its way in these strings.
void MaskTest::aMessageChangesOnlyWhereItHasASecret_data()
{
    QTest::addColumn<QByteArray>("message");
    QTest::addColumn<QByteArray>("expected");
    const auto row = [](const char *name, const char *message, const char *expected = nullptr) {
        QTest::newRow(name) << QByteArray(message) << QByteArray(expected ? expected : message);
    };
    row("none", R"({ "result" : {"n": 1.10, "s": "\u0041\ud83d\"" } })");
    row("ordinary", R"({"result":{"content":[{"text":"image: postgres:16"}]}})");
    row("protocol",
        R"({"id":"TOKEN","result":{"content":[{"type":"TOKEN","text":"a TOKEN"},{"data":"TOKEN"}]}})",
        R"({"id":"TOKEN","result":{"content":[{"type":"TOKEN","text":"a [secret]"},{"data":"TOKEN"}]}})");
    row("escaped", R"({"error":{"message":"\"\u0039f8e7d6c5b4a39281706f5e4d3c2b1a0\\", "n":1e2}})",
        R"({"error":{"message":"\"[secret]\\", "n":1e2}})");
    row("half a pair", R"({"params":{"data":"TOKEN\ud83d"}})", R"({"params":{"data":"[secret]?"}})");
    row("keys", R"({"result":{"structuredContent":{"TOKEN":{"type":["TOKEN"]}}}})",
        R"({"result":{"structuredContent":{"TOKEN":{"type":["[secret]"]}}}})");
    row("definition",
        R"({"result":{"tools":[{"name":"TOKEN","description":"TOKEN","inputSchema":{"description":"TOKEN"}}]}})",
        R"({"result":{"tools":[{"name":"TOKEN","description":"[secret]","inputSchema":{"description":"TOKEN"}}]}})");
    row("page",
        R"({"result":{"contents":[{"text":"TOKEN","uri":"ui://a"},{"text":"TOKEN","uri":"file:///a"}]}})",
        R"({"result":{"contents":[{"text":"TOKEN","uri":"ui://a"},{"text":"[secret]","uri":"file:///a"}]}})");
    row("settings", R"({"result":{"contents":[{"uri":"a:b","mimeType":"text/x-yaml","text":"TOKEN"}]}})",
        R"({"result":{"contents":[{"uri":"a:b","mimeType":"text/x-yaml","text":"[secret]"}]}})");
    row("code",
        R"({"result":{"content":[{"resource":{"uri":"a:b","mimeType":"text/javascript","text":"TOKEN"}}]}})");
}

void MaskTest::aStructuredResultStaysValid_data()
{
    QTest::addColumn<QByteArray>("schema");
    QTest::addColumn<QString>("expected");
    const auto row = [](const char *name, const QByteArray &schema, const char *expected) {
        QTest::newRow(name) << schema << QString::fromUtf8(expected);
    };
    const auto ofItems = [](const QByteArray &rule) -> QByteArray {
        return R"({"properties":{"a":{"items":)" + rule + "}}}";
    };
    row("no schema", {}, "[secret]");
    row("a rule elsewhere", R"({"properties":{"a":{},"b":{"items":{"minLength":32}}}})", "[secret]");
    row("a rule that both meet", ofItems(R"({"maxLength":40,"pattern":"."})"), "[secret]");
    row("length", ofItems(R"({"minLength":32})"), "glovebox");
    row("pattern", ofItems(R"({"anyOf":[{"type":"null"},{"pattern":"^\\w+$"}]})"), "glovebox");
    row("format", ofItems(R"({"format":"uri-reference"})"), "glovebox");
    row("unique", R"({"properties":{"a":{"uniqueItems":true}}})", "glovebox");
    row("reference",
        R"({"additionalProperties":{"$ref":"#/$defs/A"},"$defs":{"A":{"allOf":[{"$ref":"#/$defs/A"}],"items":{"minLength":9}}}})",
        "glovebox");
    row("nothing fits", ofItems(R"({"pattern":"^[0-9a-f]{32}$"})"), "withheld");
    row("a pattern without end", ofItems(R"({"pattern":"^(\\w*)*(\\w*)*(\\w*)*!\\1$|^\\d"})"), "withheld");
    row("in the schema", ofItems(R"({"enum":[")" + QByteArray(token) + R"("]})"), token);
}

GLOVEBOX_TEST(MaskTest);
#include "mask_test.moc"

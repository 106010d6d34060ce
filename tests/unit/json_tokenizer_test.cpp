#include "base/files.h"
#include "fuzz/json_target.h"
#include "support/property.h"
#include "support/runner.h"

using namespace glovebox;

class JsonTokenizerTest : public QObject {
    Q_OBJECT

    /// The spellings with a space between them, and "!" after them unless the text is one whole value.
    static QByteArray tokensOf(QByteArrayView text, JsonTokenizer::Dialect dialect = {})
    {
        JsonTokenizer tokenizer(text, dialect);
        QByteArrayList spellings;
        while (const std::optional<JsonToken> token = tokenizer.next())
            spellings.append(token->spelling.toByteArray());
        return spellings.join(' ') + (tokenizer.isComplete() ? "" : "!");
    }

private slots:
    void agreesWithTheParser()
    {
        QVERIFY(testing::holds([] {
            static const std::vector<std::string> parts{"{",     "}",    "[", "]",  ",",    ":",
                                                        "\"",    "\\",   " ", "-1", "true", "\\u00e9",
                                                        "\"a\"", "\\\"", "é", "/"};
            std::string text =
                readFile(testing::built(u"tests/fixtures/seeds/json/all.json"_s), 1024).value().toStdString();
            for (int edits = *rc::gen::inRange(0, 3); edits > 0; --edits) {
                text.replace(*rc::gen::inRange<std::size_t>(0, text.size()),
                             *rc::gen::inRange<std::size_t>(0, 3), *rc::gen::elementOf(parts));
            }
            RC_ASSERT(fuzz::json(QByteArray::fromStdString(text)));
        }));
    }

    void takesWhatRealProgramsWrite()
    {
        QCOMPARE(tokensOf(R"([NaN,-Infinity,"\ud83d"])"), R"([ NaN , -Infinity , "\ud83d" ])");
    }

    void takesCommentsOnlyWhereAsked()
    {
        const QByteArrayView text = "/* \" */ [1, // ]\n 2,]";
        QCOMPARE(tokensOf(text, JsonTokenizer::Dialect::Jsonc), "[ 1 , 2 , ]");
        QCOMPARE(tokensOf(text), "!");
        QCOMPARE(tokensOf("[1,]"), "[ 1 ,!");
        QCOMPARE(tokensOf("[1 /* ]", JsonTokenizer::Dialect::Jsonc), "[ 1!");
    }

    void passesOverWhatIsTooDeep()
    {
        const QByteArray deep = QByteArray(100'000, '[') + "\"]\"" + QByteArray(100'000, ']');
        const QByteArray tokens = tokensOf("{\"a\":" + deep + ",\"id\":5}");
        QVERIFY(tokens.endsWith("] , \"id\" 5 }"));
        QCOMPARE(tokens.count('['), maxJsonDepth - 1);
        QCOMPARE(tokens.count(']'), maxJsonDepth - 1);
        QVERIFY(!parseJson("\xEF\xBB\xBF" + deep, u"text"_s));
    }
};

GLOVEBOX_TEST(JsonTokenizerTest);
#include "json_tokenizer_test.moc"

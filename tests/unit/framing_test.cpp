#include "mcp/framing.h"
#include "support/property.h"
#include "support/runner.h"

using namespace glovebox;

class FramingTest : public QObject {
    Q_OBJECT

    static QList<Frame> framesOf(const QByteArray &stream, qsizetype pieceSize = 1 << 16)
    {
        QList<Frame> frames;
        Framer framer([&](const Frame &frame) { frames.append(frame); });
        for (qsizetype start = 0; start < stream.size(); start += pieceSize)
            framer.feed(stream.mid(start, pieceSize));
        framer.finish();
        return frames;
    }

private slots:
    void findsTheEnvelopeHoweverTheStreamIsCut()
    {
        QVERIFY(testing::holds([] {
            const auto awkward =
                rc::gen::container<std::string>(rc::gen::elementOf(std::string("\"\\{}[]:, \nida")));
            const std::string id = *awkward;
            const std::string name = *awkward;
            const Json decoy{
                {"id", 7}, {"name", *awkward}, {"method", Json::array({*awkward, Json::object()})}};
            const QByteArray line = toJsonLine({{"params", {{"arguments", decoy}, {"name", name}}},
                                                {"method", "tools/call"},
                                                {"jsonrpc", "2.0"},
                                                {"id", id}});
            const QList<Frame> frames = framesOf(line + line, *rc::gen::inRange<qsizetype>(1, 50));
            RC_ASSERT(frames.size() == 2);
            RC_ASSERT(frames[1].line.toStdString() == line.toStdString());
            const Envelope &found = frames[1].messages.at(0);
            RC_ASSERT(found.id.toStdString() == Json(id).dump());
            RC_ASSERT(found.name.toStdString() == name);
            RC_ASSERT(found.method.toStdString() == "tools/call");
        }));
    }

    void losesNoByteOfAnyStream()
    {
        QVERIFY(testing::holds([](const std::string &bytes) {
            QByteArray joined;
            for (const Frame &frame :
                 framesOf(QByteArray::fromStdString(bytes), *rc::gen::inRange<qsizetype>(1, 9)))
                joined += frame.line;
            RC_ASSERT(joined.toStdString() == bytes);
        }));
    }

    void tellsProtocolFromOtherOutput()
    {
        for (const char *line :
             {"Listening…", "{\"level\":30}", "[INFO] up", "{ jsonrpc: '2.0' }", "{\"jsonrpc\":\"2.0\"} x",
              "{\"jsonrpc\":\"2.0\"", "[]", "\n", "[{\"jsonrpc\":\"2.0\"},\"bare\"]",
              "{\"jsonrpc\":\"2.0\",}", "{\"a\":{\"jsonrpc\":\"2.0\"}}"})
            QVERIFY2(!framesOf(line).at(0).isProtocol(), line);
        for (const char *line :
             {" {\"jsonrpc\" : \"2.0\"}\r\n", R"({"jsonrpc":"2.0","result":"\ud83d","id":1})"})
            QVERIFY2(framesOf(line).at(0).isProtocol(), line);
    }

    void readsBatchesAndOtherSpellings()
    {
        const QList<Envelope> batch =
            framesOf(R"([{"jsonrpc":"2.0","\u0069d":1.0,"method":"p\u0069ng"},)"
                     R"({"jsonrpc":"2.0","id":"\u0061","result":{"isError":true}}])")
                .at(0)
                .messages;
        QCOMPARE(batch.size(), 2);
        QCOMPARE(batch[0].id, "1");
        QCOMPARE(batch[0].method, u"ping"_s);
        QCOMPARE(batch[1].id, "\"a\"");
        QVERIFY(batch[1].isReply && batch[1].failed);
    }

    void aNameWithAWrongEscapeIsNone()
    {
        for (const char *name : {"delete\\ud800", "s\\afe"}) {
            const QByteArray line =
                QByteArray(R"({"jsonrpc":"2.0","params":{"name":"NAME"}})").replace("NAME", name);
            QCOMPARE(framesOf(line).at(0).messages.at(0).name, QString());
        }
    }

    void refusesJustPastEachLimit()
    {
        const auto nested = [](qsizetype depth) {
            return R"({"jsonrpc":"2.0","result":)" + QByteArray(depth - 1, '[') + QByteArray(depth - 1, ']')
                   + R"(,"id":5})";
        };
        QVERIFY(!framesOf(nested(200)).at(0).refusal);
        QVERIFY(framesOf(nested(201)).at(0).refusal);

        const QByteArray shell = R"({"jsonrpc":"2.0","result":"","id":5})";
        const auto sized = [&](qsizetype size) {
            return QByteArray(shell).insert(27, size - shell.size(), 'x') + '\n';
        };
        QVERIFY(!framesOf(sized(maxMessageBytes)).at(0).refusal);
        const Frame large = framesOf(sized(maxMessageBytes + 1)).at(0);
        QVERIFY(large.refusal && large.line.isEmpty());
        QCOMPARE(large.messages.at(0).id, "5");
    }
};

GLOVEBOX_TEST(FramingTest);
#include "framing_test.moc"

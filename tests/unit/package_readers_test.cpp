#include "base/files.h"
#include "fuzz/package_targets.h"
#include "model/request_block.h"
#include "support/property.h"
#include "support/test_home.h"

#include <QDir>

using namespace glovebox;
using namespace glovebox::testing;

class PackageReadersTest : public QObject {
    Q_OBJECT

    static QByteArray seed(const QString &name)
    {
        return readFile(built(u"tests/fixtures/seeds/"_s + name), mebibyte).value();
    }

    /// Changed bytes seldom leave JSON whole, so one of its values is replaced instead.
    static QByteArray withOddValue(const QByteArray &text)
    {
        static const Json odd = Json::parse(
            R"([null, true, -1, 1e300, "", "..", "/a/../b", "a\u0000", "\u202E", "*", "${user_config.x}", [], [[]], {}, {"a": 1}])");
        Json document = Json::parse(text.toStdString());
        const Json leaves = document.flatten();
        Json::json_pointer place(
            std::next(leaves.begin(), *rc::gen::inRange<std::ptrdiff_t>(0, std::ssize(leaves))).key());
        if (*rc::gen::arbitrary<bool>())
            place.pop_back();
        document[place] = odd.at(*rc::gen::inRange<std::size_t>(0, odd.size()));
        return toJsonLine(document);
    }

private slots:
    void theSeedsAreAccepted()
    {
        VERIFY_OK(parseJson(seed(u"manifest/all.json"_s), {}).and_then(Manifest::parse));
        for (const QString &name : {u"hub/a.json"_s, u"hub/b.json"_s})
            VERIFY_OK(manifestFromHub(parseJson(seed(name), {}).value(), u"/nonexistent"_s));
        QCOMPARE(RegistryEntry::from(parseJson(seed(u"registry/npm.json"_s), {}).value()).packageType,
                 u"npm"_s);
        QCOMPARE(
            SignatureTrailer::find(seed(u"signature/empty.mcpb"_s)).value().value().signature.toByteArray(),
            "DER");
    }

    void readersKeepTheirPromisesOnOddInput()
    {
        QVERIFY(holds([] {
            RC_ASSERT(fuzz::manifest(withOddValue(seed(u"manifest/all.json"_s))));
            RC_ASSERT(fuzz::hub(withOddValue(seed(u"hub/a.json"_s)))
                      && fuzz::hub(withOddValue(seed(u"hub/b.json"_s))));
            RC_ASSERT(fuzz::registry(withOddValue(seed(u"registry/npm.json"_s))));
            QByteArray bundle = seed(u"signature/empty.mcpb"_s);
            bundle[*rc::gen::inRange<qsizetype>(0, bundle.size())] = *rc::gen::arbitrary<char>();
            RC_ASSERT(fuzz::signature(bundle.mid(*rc::gen::inRange(0, 3))));
        }));
    }

    void aUvCommandBecomesAStartOfTheEnvironment()
    {
        const auto argumentsOf = [](const QString &words) {
            const Json config{{"command", "uv"}, {"args", words.split(u' ')}};
            const Json server{{"type", "uv"}, {"entry_point", "src/s.py"}, {"mcp_config", config}};
            return Manifest::parse(
                       {{"manifest_version", "0.4"}, {"name", "n"}, {"version", "1"}, {"server", server}})
                .value()
                .arguments.join(u' ');
        };
        QCOMPARE(argumentsOf(u"run --directory ${__dirname} src/s.py --fast"_s),
                 u"${__dirname}/src/s.py --fast"_s);
        QCOMPARE(argumentsOf(u"--directory ${__dirname} run my-script --fast"_s),
                 u"${__dirname}/src/s.py --fast"_s);
    }

    void thePublishedSchemaHasWhatTheReaderKnows()
    {
        const Json schema = readJsonFile(u":/sandbox.schema.json"_s).value().at("properties");
        QStringList limits;
        for (const auto &limit : schema.at("limits").at("properties").items())
            limits << QString::fromStdString(limit.key());
        QStringList known;
        for (const LimitKind &kind : limitKinds())
            known << kind.key.toString();
        QCOMPARE(limits, known);

        for (const auto &property : schema.items()) {
            const Result<Request> request =
                parseRequestBlock({{property.key(), property.value().at("examples").at(0)}});
            QVERIFY2(request
                         && !(request->wanted.isEmpty() && request->reasons.isEmpty()
                              && request->inEachProject.isEmpty()),
                     property.key().c_str());
        }
    }
};

GLOVEBOX_TEST(PackageReadersTest);
#include "package_readers_test.moc"

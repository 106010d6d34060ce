#include "base/json.h"
#include "base/text.h"
#include "model/limits.h"
#include "protocol/messages.h"
#include "sandbox/throttle.h"
#include "support/runner.h"

using namespace glovebox;

class UnitsTest : public QObject {
    Q_OBJECT

private slots:
    void aNumberThatDoesNotFitIsNotCast()
    {
        for (const char *text :
             {"2147483648", "-2147483649", "2147483648.0", "6e33", "-6e33", "80.5", "true"})
            QVERIFY2(!fromJson<int>(Json::parse(text)), text);
        QVERIFY(!fromJson<qint64>(Json::parse("9223372036854775808")));
        QVERIFY(!fromJson<Limits>(Json::parse(R"({"memoryBytes": 1e300})")));
        QVERIFY(!fromJson<Limits>(Json::parse(R"({"runMillis": 0.5})"))); // not 0, which is no limit
        QCOMPARE(fromJson<int>(Json::parse("2147483647")).value_or(0), std::numeric_limits<int>::max());
        QCOMPARE(fromJson<int>(Json::parse("-2147483648.0")).value_or(0), std::numeric_limits<int>::min());
    }

    void readsAmountsAsPeopleTypeThem()
    {
        const std::vector<std::tuple<Unit, const char *, qint64>> cases{
            {Unit::Bytes, "512M", 512 * mebibyte},
            {Unit::Bytes, "512MB", 512 * mebibyte},
            {Unit::Bytes, "512 MiB", 512 * mebibyte},
            {Unit::Bytes, " 512\u00a0mb ", 512 * mebibyte},
            {Unit::Bytes, "1.5g", 1536 * mebibyte},
            {Unit::Bytes, "1,5 GB", 1536 * mebibyte},
            {Unit::Bytes, "4096", 4096},
            {Unit::Millis, "90s", 90'000},
            {Unit::Millis, "5m", 300'000},
            {Unit::Millis, "5 minutes", 300'000},
            {Unit::Millis, "1h 30m", 5'400'000},
            {Unit::Millis, "250ms", 250},
            {Unit::Millis, "30", 30'000},
            {Unit::Percent, "50%", 50},
            {Unit::Percent, "200 %", 200},
            {Unit::Count, "64", 64}};
        for (const auto &[unit, text, amount] : cases)
            QCOMPARE(parseAmount(QString::fromUtf8(text), unit).value_or(-1), amount);
    }

    void refusesWhatIsNotAnAmount()
    {
        const std::vector<std::pair<Unit, const char *>> cases{
            {Unit::Bytes, "lots"},   {Unit::Bytes, ""},
            {Unit::Bytes, "-1M"},    {Unit::Bytes, "1,024M"},
            {Unit::Bytes, "1G 5M"},  {Unit::Bytes, "1e9"},
            {Unit::Bytes, "5s"},     {Unit::Bytes, "99999999999999T"},
            {Unit::Millis, "1h 30"}, {Unit::Percent, "0.5"},
            {Unit::Count, "1.5"},    {Unit::Count, "0x10"}};
        for (const auto &[unit, text] : cases) {
            const Result<qint64> amount = parseAmount(QString::fromUtf8(text), unit);
            QVERIFY2(!amount && !amount.error().remedy.empty(), text);
        }
    }

    void readsBackEveryDefaultThatItShows()
    {
        for (const LimitKind &kind : limitKinds())
            QCOMPARE(kind.parse(kind.format(Limits{}.*kind.member)).value_or(-1), Limits{}.*kind.member);
    }

    void keepsALimitWithinItsRange()
    {
        const LimitKind &memory = *findLimitKind(u"memory");
        VERIFY_CONTAINS(describe(memory.parse(u"512"_s).error()), u"cannot be 512 B"_s);
        QVERIFY(!memory.parse(u"none"_s));
        QVERIFY(!findLimitKind(u"cpu")->parse(u"0%"_s));
    }

    void spellsOutHiddenCharacters()
    {
        QCOMPARE(visibleText(u"a\x1b[2J\u202Eb\u200B\U000E0041\r"),
                 u"a<U+001B>[2J<U+202E>b<U+200B><U+E0041><U+000D>"_s);
        QCOMPARE(visibleText(u"Grüße\t日本\r\n🙂"), u"Grüße\t日本\n🙂"_s);
        QCOMPARE(visibleLine(u"one\ntwo three", 7), u"one<U+000A>two…"_s);
    }

    void quotesWordsForAShell()
    {
        QCOMPARE(shellWord(u"/plain/path-1.txt"_s), u"/plain/path-1.txt"_s);
        QCOMPARE(shellWord(u"it's $(x)"_s), u"'it'\\''s $(x)'"_s);
    }

    void timesAreWrittenAsQtWritesThem()
    {
        constexpr qint64 year10000 = 253'402'300'800'000;
        for (qint64 time = -86'400'001; time < year10000; time += 123'456'789'017)
            QCOMPARE(formatTime(time),
                     QDateTime::fromMSecsSinceEpoch(time).toUTC().toString(Qt::ISODateWithMs));
        QCOMPARE(formatTime(year10000), QString());
    }

    void throttleHoldsTheAverage()
    {
        constexpr Throttle::Duration tick(40);
        constexpr int ticks = 1000;
        Throttle throttle(30);
        Throttle::Duration total{};
        bool paused = false;
        for (int i = 0; i < ticks; ++i) {
            const Throttle::Duration used = paused ? Throttle::Duration() : 2 * tick;
            total += used;
            paused = throttle.account(used, tick);
        }
        QCOMPARE(std::lround(100 * total / (ticks * tick)), 30);
    }
};

GLOVEBOX_TEST(UnitsTest);
#include "units_test.moc"

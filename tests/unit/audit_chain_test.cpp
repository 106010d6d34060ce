#include "activity/audit_setting.h"
#include "activity/erasure.h"
#include "activity/event_export.h"
#include "activity/tally.h"
#include "audit/audit_settings.h"
#include "audit/elapsed_time.h"
#include "audit/recorder.h"
#include "audit/verification.h"
#include "base/files.h"
#include "base/units.h"
#include "support/property.h"
#include "support/test_home.h"

using namespace glovebox;
using namespace glovebox::testing;

namespace {

using Tampering = std::function<void(QByteArrayList &)>;

constexpr qint64 hour = 3'600'000;
constexpr qint64 day = 24 * hour;

QByteArrayList chained(const QList<Json> &events)
{
    ChainTip tip;
    QByteArrayList lines;
    for (const Json &event : events)
        lines.append(tip.extend(event));
    return lines;
}

} // namespace

class AuditChainTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestHome> m_home;
    Locations m_locations;

    RunLog recordRun(const QString &tool, const QString &run, qint64 age = 0, int calls = 5)
    {
        RunLog log = RunLog::of(m_locations, tool, run);
        Recorder recorder(m_locations);
        Result<> written = makePrivateFolder(log.folder).and_then([&] {
            return recorder.open(log, AuditSettings::load(m_locations).value());
        });
        for (int call = 0; call < calls && written; ++call) {
            const events::Call event{.function = u"f%1"_s.arg(call),
                                     .outcome = call == 0 ? CallOutcome::Off : CallOutcome::Ok};
            written = recorder.append(event, QDateTime::currentMSecsSinceEpoch() - age);
        }
        return log;
    }

    static void tamper(const QString &path, const Tampering &change)
    {
        QByteArrayList lines = linesOf(path).value();
        change(lines);
        VERIFY_OK(writePrivateFile(path, lines.join()));
    }

    /// The ledger's, and then each run's.
    [[nodiscard]] QString states() const
    {
        QStringList found;
        for (const ChainReport &report : verifyLogs(m_locations).value_or(QList<ChainReport>()))
            found << textAt(report, "state") + (report.isFault() ? u" at %1"_s.arg(report.line) : QString());
        return found.join(u", ");
    }

    void set(const QString &id, const QString &value) const
    {
        const QList<AuditSetting> all = AuditSetting::all();
        VERIFY_OK(std::ranges::find(all, id, &AuditSetting::id)->store(m_locations, value));
    }

    static void addTamperings()
    {
        QTest::addColumn<Tampering>("change");
        QTest::addColumn<QString>("state");
        const auto row = [](const char *name, const QString &state, const Tampering &change) {
            QTest::newRow(name) << change << state;
        };
        row("untouched", u"intact"_s, [](auto &) {});
        row("edited", u"edited at 3"_s,
            [](auto &lines) { lines[2].replace("\"time\":\"2", "\"time\":\"1"); });
        row("garbled", u"edited at 2"_s, [](auto &lines) { lines[1] = "{}\n"; });
        row("first removed", u"removed at 1"_s, [](auto &lines) { lines.removeFirst(); });
        row("removed", u"removed at 3"_s, [](auto &lines) { lines.removeAt(2); });
        row("erased by hand", u"removed at 2"_s,
            [](auto &lines) { lines[1] = ChainLink::of(lines[1])->erasedLine(); });
        row("reordered", u"reordered at 2"_s, [](auto &lines) { lines.swapItemsAt(1, 3); });
        row("repeated", u"reordered at 3"_s, [](auto &lines) { lines.insert(2, QByteArray(lines[1])); });
        row("shortened", u"shortened at 5"_s, [](auto &lines) { lines.removeLast(); });
        row("cut within a line", u"shortened at 5"_s, [](auto &lines) { lines.last().chop(9); });
        row("emptied", u"shortened at 1"_s, [](auto &lines) { lines.clear(); });
        row("chained afresh", u"rewritten at 5"_s,
            [](auto &lines) { lines = chained(QList<Json>(5, Json{{"kind", "x"}})); });
    }

private slots:
    void init()
    {
        m_home = std::make_unique<TestHome>();
        m_locations = m_home->locations();
    }

    void aHashIsAsDocumented()
    {
        const QByteArrayList lines = chained({Json{{"a", 1}}, Json{{"b", 2}}});
        const QString script = u"h() { printf %s \"$1\" | sha256sum | cut -c1-64; }; "
                               u"h \"$(h \"$(h '{\"a\":1,\"seq\":1')\")$(h '{\"b\":2,\"seq\":2')\""_s;
        const QString hash = m_home->run(u"/bin/sh"_s, {u"-c"_s, script}).output.trimmed();
        QCOMPARE(QString::fromUtf8(lines.last()), u"{\"b\":2,\"seq\":2,\"hash\":\"%1\"}"_s.arg(hash) + u'\n');
    }

    void aRunsLogShowsTampering_data() { addTamperings(); }
    void aRunsLogShowsTampering()
    {
        QFETCH(const Tampering, change);
        QFETCH(const QString, state);
        tamper(recordRun(u"a"_s, u"1"_s).events(), change);
        QCOMPARE(states(), u"intact, "_s + state);
    }

    void theLedgerShowsTampering_data() { addTamperings(); }
    void theLedgerShowsTampering()
    {
        QFETCH(const Tampering, change);
        QFETCH(const QString, state);
        const Ledger ledger(m_locations);
        for (int entry = 0; entry < 5; ++entry)
            VERIFY_OK(ledger.record(LedgerKind::Grant, {{"tool", "a"}}));
        tamper(ledger.path(), change);
        QCOMPARE(states(), state);

        // Neither going on nor erasing something else covers it up.
        VERIFY_OK(ledger.record(LedgerKind::Grant, {{"tool", "b"}}));
        VERIFY_OK(eraseRecords(m_locations, {u"b"_s}));
        QCOMPARE(states() == u"intact", state == u"intact");
    }

    void aCrashIsNoFault()
    {
        const RunLog log = recordRun(u"a"_s, u"1"_s);
        const QByteArray whole = linesOf(log.events())->join();
        VERIFY_OK(writePrivateFile(RunLog::of(m_locations, u"a"_s, u"2"_s).events(), whole));
        VERIFY_OK(writePrivateFile(RunLog::of(m_locations, u"a"_s, u"3"_s).events(), whole.chopped(9)));
        tamper(Ledger(m_locations).path(), [](auto &lines) { lines.append("{\"time"); });
        QCOMPARE(states(), u"torn, intact, unsealed, torn"_s);
        VERIFY_OK(Ledger(m_locations).record(LedgerKind::Resume, Json::object()));
        QCOMPARE(states(), u"intact, intact, unsealed, torn"_s);
    }

    void aDeletedLogOrLedgerIsMissed()
    {
        recordRun(u"a"_s, u"1"_s);
        QVERIFY(QFile::remove(recordRun(u"a"_s, u"2"_s).events()));
        QCOMPARE(states(), u"intact, intact, missing at 0"_s);
        VERIFY_OK(removeTree(m_locations.logs(u"_ledger"_s)));
        QCOMPARE(states(), u"missing at 1, unsealed"_s);
    }

    void erasingLeavesTheRestVerifiable()
    {
        const Ledger ledger(m_locations);
        for (const char *tool : {"private", "b", "private", "c"}) {
            VERIFY_OK(ledger.record(LedgerKind::Grant,
                                    {{"tool", tool}, {"project", tool + std::string("-project")}}));
            recordRun(toQString(tool), QString::number(ledger.read()->lines.size()));
        }
        const QByteArray lastBefore = ledger.read()->lines.last();
        QCOMPARE(eraseRecords(m_locations, {u"private"_s})->runs, 2);
        QCOMPARE(states(), u"intact, intact, intact"_s);
        QVERIFY(ledger.read()->lines.contains(lastBefore));
        QVERIFY(!ledger.read()->lines.join().contains("private-project"));
        QVERIFY(!QFileInfo::exists(m_locations.logs(u"private"_s)));

        QCOMPARE(eraseRecords(m_locations, {.before = QDateTime::currentMSecsSinceEpoch() + hour})->runs, 2);
        QCOMPARE(states(), u"intact"_s);
        QCOMPARE(ledger.read()->lines.size(), 2);
    }

    void retentionGoesByAgeAndThenBySize()
    {
        for (int days = 105; days > 0; days -= 5)
            VERIFY_OK(Ledger(m_locations)
                          .record(LedgerKind::Resume,
                                  {{"time", formatTime(QDateTime::currentMSecsSinceEpoch() - days * day)}}));
        for (const int days : {100, 20, 3, 1})
            recordRun(u"a"_s, QString::number(days), days * day, 50);
        const auto runsLeft = [&] {
            QStringList runs;
            for (const RunLog &log : RunLog::all(m_locations))
                runs << log.run;
            return runs.join(u' ');
        };
        VERIFY_OK(applyRetention(m_locations));
        QCOMPARE(runsLeft(), u"1 20 3"_s);
        set(u"keep-for"_s, u"10d"_s);
        VERIFY_OK(applyRetention(m_locations));
        QCOMPARE(runsLeft(), u"1 3"_s);
        set(u"keep-size"_s, u"12K"_s);
        VERIFY_OK(applyRetention(m_locations));
        QCOMPARE(runsLeft(), u"1"_s);
        QCOMPARE(states(), u"intact, intact"_s);
    }

    void aJumpOfTheClockMakesNothingOlder()
    {
        QVERIFY(holds([] {
            // The true time goes on by up to a day, and some readings are off by a month or by years.
            QList<qint64> truths{10'000 * day};
            QList<qint64> readings = truths;
            for (int left = *rc::gen::inRange(1, 60); left > 0; --left) {
                truths.append(truths.last() + *rc::gen::inRange(0, 25) * hour);
                readings.append(truths.last() + *rc::gen::element(0, 0, 0, 0, 30, -30, 365, -3650) * day);
            }
            const qint64 cutOff = momentBefore(readings, 5 * day);
            for (qsizetype index = 0; index < readings.size(); ++index)
                RC_ASSERT(readings[index] >= cutOff || truths.last() - truths[index] >= 5 * day);
        }));
        QCOMPARE(momentBefore({10 * day, 14 * day, 18 * day}, 5 * day), 13 * day);
    }

    void noToolPushesOutAnothersRecords()
    {
        set(u"keep-size"_s, u"1M"_s);
        recordRun(u"quiet"_s, u"old"_s, day);
        {
            const RunLog log = RunLog::of(m_locations, u"loud"_s, u"new"_s);
            Recorder recorder(m_locations);
            VERIFY_OK(makePrivateFolder(log.folder).and_then([&] {
                return recorder.open(log, AuditSettings::load(m_locations).value());
            }));
            const events::Warning event{QString(100'000, u'x')};
            int written = 0;
            while (written < 50 && recorder.append(event, QDateTime::currentMSecsSinceEpoch()))
                ++written;
            QCOMPARE(written, 11);
        }
        VERIFY_OK(applyRetention(m_locations));
        QCOMPARE(RunLog::all(m_locations).size(), 1);
        QCOMPARE(RunLog::all(m_locations).first().run, u"old"_s);
    }

    void nothingMayFollowASeal()
    {
        tamper(recordRun(u"a"_s, u"1"_s).events(),
               [](QByteArrayList &lines) { lines.append(R"({"kind":"call"})"); });
        QCOMPARE(states(), u"intact, rewritten at 6"_s);
    }

    void theIndexFollowsTheLogsAndIsRebuilt()
    {
        recordRun(u"b"_s, u"2"_s);
        const RunLog large = recordRun(u"a"_s, u"1"_s, 2 * day, 10'000);
        EventIndex index(m_locations);
        QVERIFY(!index.catchUp(4000));
        QVERIFY(index.catchUp());
        const QList<EventIndex::Entry> all = index.select({});
        QCOMPARE(all.size(), 10'005);
        QVERIFY(std::ranges::is_sorted(all, {}, &EventIndex::Entry::time));
        QCOMPARE(index.select({.tool = u"a"_s, .verdict = Event::Verdict::Refused}).size(), 1);
        const Tally tally = Tally::of(index, all);
        QCOMPARE(tally.byDay.first().used, 9'999);
        QCOMPARE(tally.byDay.last().used, 4);
        QCOMPARE(tally.byKind.value(Event::Kind::Call).refused, 2);

        // From the cache, one line is enough to catch up.
        EventIndex cached(m_locations);
        QVERIFY(cached.catchUp(1));
        QCOMPARE(cached.select({}), all);
        tamper(eventIndexFile(m_locations), [](auto &lines) { lines.last().prepend('x'); });
        QVERIFY(!EventIndex(m_locations).catchUp(1));

        tamper(large.events(), [](auto &lines) { lines.remove(0, 9'998); });
        QVERIFY(cached.catchUp());
        QCOMPARE(cached.size(), 7);
        VERIFY_OK(eraseRecords(m_locations, {u"a"_s}));
        QVERIFY(!QFileInfo::exists(eventIndexFile(m_locations)) && cached.catchUp());
        QCOMPARE(cached.select({.kind = Event::Kind::Call}).size(), 5);
    }

    void noCellIsAFormula()
    {
        const QList<std::pair<QString, QString>> cells{{u"a-b \"c\""_s, u"\"a-b \"\"c\"\"\""_s},
                                                       {u"=1+1"_s, u"\"'=1+1\""_s},
                                                       {u" +1"_s, u"\"' +1\""_s},
                                                       {u"-1"_s, u"\"'-1\""_s},
                                                       {u"@x"_s, u"\"'@x\""_s},
                                                       {u"＝1"_s, u"\"'＝1\""_s},
                                                       {u"\t=1\n=2"_s, u"\"<U+0009>=1<U+000A>=2\""_s},
                                                       {u"a;=1,\"=2"_s, u"\"a;'=1,'\"\"=2\""_s}};
        for (const auto &[text, cell] : cells)
            QCOMPARE(csvCell(text), cell);
    }

    void useIsUnusualOnlyFarAboveAHabit()
    {
        const QString folder = m_home->makeFolder(u"habit"_s);
        const auto runOf = [&](const ToolUse &use, qint64 hours) {
            Habit habit(folder);
            QString found = habit.add(use, hours * hour);
            habit.store();
            return found;
        };
        QCOMPARE(runOf({10}, 1) + runOf({150}, 2) + runOf({200}, 3), QString());
        QCOMPARE(runOf({1000}, 4), QString());
        VERIFY_CONTAINS(runOf({1}, 4), u"1001 times this hour, and 200"_s);
        QCOMPARE(runOf({1}, 4), QString());
        QCOMPARE(runOf({.sentBytes = 9 * mebibyte}, 5), QString());
        VERIFY_CONTAINS(runOf({.sentBytes = 50 * mebibyte}, 6), u"sent 50 MiB"_s);
    }

    void rulesRaiseOneIncidentEach()
    {
        AuditSettings settings;
        settings.responses[u"stand-in"_s] = Response::Quarantine;
        IncidentRules rules(m_locations, RunLog::of(m_locations, u"a"_s, u"1"_s), settings);
        const events::Connection refused{.verdict = Verdict::Ungranted};
        for (qint64 step = 0; step < 100; ++step)
            QVERIFY(rules.judge(refused, step * 4000).isEmpty());
        QList<Incident> raised;
        for (int step = 0; step < 100; ++step)
            raised += rules.judge(refused, hour);
        raised += rules.judge(events::StandInSent{.secret = u"TOKEN"_s, .host = u"b.test"_s}, hour);
        QCOMPARE(raised.size(), 2);
        QVERIFY(raised.first().rule == IncidentRule::Refusals && !raised.first().quarantines());
        QVERIFY(raised.last().quarantines());
        QCOMPARE(raised.last().text, u"It sent the stand-in for TOKEN to b.test."_s);
    }
};

GLOVEBOX_TEST(AuditChainTest);
#include "audit_chain_test.moc"

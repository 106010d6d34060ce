#include "mcp/json_rpc.h"
#include "store/store.h"
#include "supervisor/server_run.h"
#include "support/fake_upstream.h"
#include "support/property.h"
#include "support/test_home.h"

#include <QDeadlineTimer>

using namespace glovebox;
using namespace glovebox::testing;

namespace {

/// A whole run but for its sandbox, with the test as its client.
class FakeRun {
public:
    FakeRun(const TestHome &home, const GatewaySettings &settings)
        : m_store(home.locations(), u"toy"_s)
        , m_run(Run::create(home.locations()).value())
        , m_gateway(m_store, settings)
    {
        const auto store = [&](GatewaySettings &stored) {
            stored = settings;
            return Result<>();
        };
        VERIFY_OK(m_store.changeSettings(store));
        VERIFY_OK(m_run->open(Store(home.locations()).load(u"toy"_s).value(), {}, {}));
        if (settings.start == StartMode::Eager)
            VERIFY_OK(upstream.start());
        m_server.serve(settings.start, {m_requests.readEnd.get(), m_replies.writeEnd.get()});
        QObject::connect(&supervisor(), &Supervisor::finished,
                         [this](const Outcome &ended) { outcome = ended; });
        QObject::connect(&m_reader, &Reader::received, [this](QByteArrayView bytes) { m_received += bytes; });
        request("initialize", {{"protocolVersion", "2025-06-18"}, {"capabilities", Json::object()}});
    }

    /// Returns its id. They count from 0.
    int request(const char *method, const Json &parameters = Json::object())
    {
        send({{"jsonrpc", "2.0"}, {"id", requestCount}, {"method", method}, {"params", parameters}});
        return requestCount++;
    }
    int call(const char *function = "work") { return request("tools/call", {{"name", function}}); }
    void cancel(int id)
    {
        cancelled.insert(id);
        send({{"jsonrpc", "2.0"}, {"method", "notifications/cancelled"}, {"params", {{"requestId", id}}}});
    }
    void changeGrants(bool narrows)
    {
        upstream.setting += '+';
        upstream.isNarrowed |= narrows;
        emit m_run->control().reloadRequested();
    }

    [[nodiscard]] QList<Json> answersTo(int id) const
    {
        QList<Json> answers;
        for (const QByteArray &line : m_received.split('\n')) {
            if (const Json message = parseJson(line, {}).value_or(Json()); member(message, "id") == id)
                answers.append(message);
        }
        return answers;
    }
    [[nodiscard]] int timesCalled(int id) const
    {
        int count = 0;
        for (const QList<Json> &messages : upstream.heard) {
            for (const Json &message : messages)
                count += member(message, "id") == id && message["method"] == "tools/call" ? 1 : 0;
        }
        return count;
    }
    [[nodiscard]] bool hasAllAnswers() const
    {
        for (int id = 0; id < requestCount; ++id) {
            if (!cancelled.contains(id) && answersTo(id).isEmpty())
                return false;
        }
        return true;
    }

    /// Meanwhile the server answers whatever it is asked.
    bool serveUntil(const std::function<bool()> &isDone)
    {
        for (const QDeadlineTimer deadline(timeoutMillis); !isDone() && !deadline.hasExpired();) {
            if (!upstream.unanswered.isEmpty())
                upstream.answer();
            QCoreApplication::processEvents();
        }
        return isDone();
    }
    bool serveAll()
    {
        return serveUntil([this] { return hasAllAnswers(); });
    }
    bool finish()
    {
        const bool hasFinished = serveUntil([this] { return outcome.has_value(); });
        m_reader.drain();
        return hasFinished;
    }
    Supervisor &supervisor() { return m_server.supervisor(); }

    FakeUpstream upstream;
    int requestCount = 0;
    QSet<int> cancelled;
    std::optional<Outcome> outcome;

private:
    void send(const Json &message) { m_writer.write(toJsonLine(message)); }

    Pipe m_requests = Pipe::create().value();
    Pipe m_replies = Pipe::create().value();
    Writer m_writer{std::move(m_requests.writeEnd)};
    Reader m_reader{std::move(m_replies.readEnd)};
    QByteArray m_received;
    GatewayStore m_store;
    std::unique_ptr<Run> m_run;
    Gateway m_gateway;
    ServerRun m_server{*m_run, upstream, m_gateway};
};

void takeAnyStep(FakeRun &run)
{
    const std::vector<std::function<void()>> steps{
        [&] { run.call(); },
        [&] { run.call(*rc::gen::element("work", "unlisted", "forbidden")); },
        [&] { run.request(*rc::gen::element("tools/list", "ping", "resources/read")); },
        [&] { run.cancel(run.requestCount - *rc::gen::element(1, 2, 3)); },
        [&] { run.changeGrants(*rc::gen::arbitrary<bool>()); },
        [] { QTest::qWait(2); }, // Long enough for an idle server to be put to sleep.
    };
    const auto anyBelow = [](std::size_t count) {
        return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<std::size_t>(0, count));
    };
    steps.at(anyBelow(steps.size()))();
    for (std::size_t turns = anyBelow(4); turns > 0; --turns) {
        QCoreApplication::processEvents();
        if (const std::size_t index = anyBelow(2);
            index < static_cast<std::size_t>(run.upstream.unanswered.size()))
            run.upstream.answer(static_cast<qsizetype>(index));
    }
}

} // namespace

class ServerRunTest : public QObject {
    Q_OBJECT

    TestHome m_home;

    /// Once the server has the call, and has not answered it.
    static int callInFlight(FakeRun &run)
    {
        const int id = run.call();
        run.serveUntil([&] { return run.timesCalled(id) > 0; });
        return id;
    }

private slots:
    void initTestCase() { VERIFY_OK(m_home.installToy(u"toy"_s)); }

    void everyRequestGetsExactlyOneAnswer()
    {
        int restarts = 0;
        QVERIFY(holds([&] {
            FakeRun run(m_home, {.start = *rc::gen::element(StartMode::Eager, StartMode::OnDemand),
                                 .idleMillis = 1,
                                 .functions = {{u"forbidden"_s, FunctionRule::Off}}});
            RC_ASSERT(run.serveAll());
            for (int steps = *rc::gen::inRange(0, 40); steps > 0; --steps)
                takeAnyStep(run);

            const std::string ending = *rc::gen::element<std::string>("answers", "crash", "stop");
            if (ending == "answers")
                RC_ASSERT(run.serveAll());
            if (ending == "crash")
                run.upstream.end({.code = 1});
            run.supervisor().stop();
            RC_ASSERT(run.finish());

            for (int id = 0; id < run.requestCount; ++id) {
                const qsizetype answers = run.answersTo(id).size();
                RC_ASSERT(answers == 1 || (answers == 0 && run.cancelled.contains(id)));
                RC_ASSERT(run.timesCalled(id) <= 1);
            }
            for (const QList<Json> &messages : std::as_const(run.upstream.heard))
                RC_ASSERT(messages.isEmpty() || textAt(messages.first(), "method") == u"initialize");
            restarts += run.upstream.heard.size() > 1 ? 1 : 0;
        }));
        QVERIFY2(restarts > 30, "Too few of the cases had a restart in them.");
    }

    void moreAccessWaitsForTheCallInFlight()
    {
        FakeRun run(m_home, {});
        QVERIFY(run.serveAll());
        const int first = callInFlight(run);
        run.changeGrants(false);
        const int second = run.call();
        QTest::qWait(50);
        QVERIFY(run.upstream.stops.isEmpty());
        QCOMPARE(run.timesCalled(second), 0);

        QVERIFY(run.serveAll());
        QVERIFY(run.answersTo(first).first().contains("result")
                && run.answersTo(second).first().contains("result"));
        QCOMPARE(run.upstream.heard.size(), 2);
        QCOMPARE(member(run.upstream.heard.last().last(), "id").get<int>(), second);
    }

    void lessAccessCutsTheCallAndDoesNotRepeatIt()
    {
        FakeRun run(m_home, {});
        QVERIFY(run.serveAll());
        const int id = callInFlight(run);
        run.changeGrants(true);
        run.call();
        QVERIFY(run.serveAll());
        QCOMPARE(run.answersTo(id).first()["error"]["code"].get<int>(), json_rpc::restarted);
        QCOMPARE(run.timesCalled(id), 1);
    }

    void anIdleServerSleepsAndTheNextCallWakesIt()
    {
        FakeRun run(m_home, {.start = StartMode::OnDemand, .idleMillis = 1});
        run.call();
        QVERIFY(run.serveAll());
        QVERIFY(run.serveUntil([&] { return !run.upstream.isRunning(); }));
        const qsizetype starts = run.upstream.heard.size();
        const int id = run.call();
        QVERIFY(run.serveAll());
        QVERIFY(run.answersTo(id).first().contains("result"));
        QCOMPARE(run.upstream.heard.size(), starts + 1);
    }

    void aServerThatWillNotEndIsKilled()
    {
        using enum Supervised::Stop;
        FakeRun run(m_home, {});
        run.upstream.endsOnlyWhenKilled = true;
        QVERIFY(run.serveAll());
        run.supervisor().stop();
        QCOMPARE(run.supervisor().state(), Supervisor::State::Closing);
        QVERIFY(run.finish());
        QVERIFY(run.upstream.stops == QList({CloseInput, Terminate, Kill}));
        QVERIFY(run.outcome.value_or(Outcome()).reason == EndReason::Stopped);
    }
};

GLOVEBOX_TEST(ServerRunTest);
#include "server_run_test.moc"

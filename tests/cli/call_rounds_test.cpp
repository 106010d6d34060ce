#include "gateway/call_rounds.h"
#include "mcp/json_rpc.h"
#include "runs/run_watcher.h"
#include "support/scripted_tool.h"

using namespace glovebox;
using namespace glovebox::testing;

/// Calls that a server answers with "input_required", of a function that the user wants to be asked about.
class CallRoundsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<TestHome> m_home;
    std::unique_ptr<ScriptedTool> m_tool;
    std::optional<FolderLock> m_window;
    std::unique_ptr<ClientSession> m_client;
    std::unique_ptr<RunWatcher> m_user;
    QSet<QString> m_prompts;
    Answer m_answer = Answer::Once;

    void answerCallsWith(const Json &result) const
    {
        m_tool->follow({{"pages", Json::array({Json::array({function("send"), function("wipe")})})},
                        {"result", result}});
    }

    void askForInput() const
    {
        answerCallsWith(Json::parse(R"({"resultType":"input_required","requestState":"s",
                                        "inputRequests":{"who":{"method":"roots/list"}}})"));
    }

    static Json firstRound()
    {
        return {{"name", "send"},
                {"arguments", {{"to", "a"}}},
                {"_meta",
                 {{json_rpc::revisionKey, json_rpc::statelessRevision},
                  {json_rpc::capabilitiesKey, Json::object()}}}};
    }

    static Json retry()
    {
        Json parameters = firstRound();
        parameters.merge_patch(Json::parse(
            R"({"requestState":"s","inputResponses":{"who":{"roots":[]}},"_meta":{"progressToken":2}})"));
        return parameters;
    }

    bool passes(const Json &parameters)
    {
        return m_client->request("tools/call", parameters).contains("result");
    }

    /// Once the run is over.
    QString loggedCalls()
    {
        m_client.reset();
        QStringList outcomes;
        for (const Json &call : m_home->events(m_tool->name, u"call"_s))
            outcomes.append(textAt(call, "outcome"));
        return outcomes.join(u' ');
    }

private slots:
    void init()
    {
        m_home = std::make_unique<TestHome>();
        m_tool = std::make_unique<ScriptedTool>(*m_home);
        VERIFY_OK(m_tool->install({}));
        VERIFY_OK(m_home->glovebox(u"configure scripted --function send=ask --function wipe=ask"_s));
        askForInput();
        const Runs runs(m_home->locations());
        m_window = runs.attend();
        m_client = std::make_unique<ClientSession>(*m_home);
        m_prompts.clear();
        m_answer = Answer::Once;
        m_user = std::make_unique<RunWatcher>(runs, runs.all().at(0), RunWatcher::Mode::Live);
        connect(m_user.get(), &RunWatcher::questionsChanged, this, [this] {
            for (const Question &question : m_user->status().questions) {
                m_prompts.insert(question.subject);
                m_user->answer(question.subject, m_answer);
            }
        });
        QTRY_VERIFY(m_user->hasAnswered());
    }

    void cleanup()
    {
        m_user.reset();
        m_client.reset();
        m_window.reset();
    }

    void threeRoundsAreOnePromptAndOneEntry()
    {
        QVERIFY(passes(firstRound()));
        QVERIFY(passes(retry()));
        answerCallsWith({{"content", Json::array()}});
        QVERIFY(passes(retry()));
        QCOMPARE(m_prompts.size(), 1);

        m_answer = Answer::Deny;
        QVERIFY(!passes(retry()));
        QCOMPARE(m_tool->heard().count(u"tools/call"_s), 3);
        QCOMPARE(loggedCalls(), u"ok denied"_s);
    }

    void noOtherCallPassesAsARetry()
    {
        QVERIFY(passes(firstRound()));
        m_answer = Answer::Deny;
        for (const char *patch :
             {R"({"name":"wipe"})", R"({"arguments":{"to":"b"}})", R"({"arguments":{"cc":"b"}})",
              R"({"arguments":null})", R"({"task":{}})", R"({"requestState":"t"})",
              R"({"requestState":null})", R"({"RequestState":"t"})", R"({"inputResponses":{"unasked":{}}})",
              R"({"requestState":null,"inputResponses":null})"}) {
            Json parameters = retry();
            parameters.merge_patch(Json::parse(patch));
            const qsizetype before = m_prompts.size();
            QVERIFY2(!passes(parameters) && m_prompts.size() == before + 1, patch);
        }
        QCOMPARE(m_tool->heard().count(u"tools/call"_s), 1);
        QVERIFY(passes(retry()));
    }

    void oneAnswerAdmitsOneRetry()
    {
        QVERIFY(passes(firstRound()));
        m_answer = Answer::Deny;
        const auto line = [](const char *id) {
            return json_rpc::messageLine(id, {{"method", "tools/call"}, {"params", retry()}});
        };
        m_client->send(line("50") + line("51"));
        QVERIFY(m_client->readMessage().contains("result") != m_client->readMessage().contains("result"));
        QCOMPARE(m_tool->heard().count(u"tools/call"_s), 2);
    }

    void aServerCannotGoOnForEver()
    {
        QVERIFY(passes(firstRound()));
        m_answer = Answer::Deny;
        for (int round = 1; round < CallRounds::maxRounds; ++round)
            QVERIFY(passes(retry()));
        QVERIFY(!passes(retry()));
    }

    void aCallThatIsNotTakenUpIsLoggedAllTheSame()
    {
        QVERIFY(passes(firstRound()));
        VERIFY_OK(m_home->glovebox(u"configure scripted --function send=off"_s));
        VERIFY_OK(m_home->glovebox(u"ps"_s)); // The run answers that only after it has taken the change up.
        VERIFY_CONTAINS(errorText(m_client->request("tools/call", retry())), u"switched off"_s);
        QCOMPARE(loggedCalls(), u"off cancelled"_s);
    }

    void anEarlierRevisionHasNoRounds()
    {
        Json parameters = retry();
        parameters.erase("_meta");
        QVERIFY(passes(parameters) && passes(parameters));
        QCOMPARE(m_prompts.size(), 2);
        QCOMPARE(loggedCalls(), u"ok ok"_s);
    }
};

GLOVEBOX_TEST(CallRoundsTest);
#include "call_rounds_test.moc"

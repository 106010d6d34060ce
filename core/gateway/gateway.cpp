// The way of the client's messages to the tool.

#include "gateway/gateway.h"

#include "base/text.h"
#include "mcp/json_rpc.h"

namespace glovebox {
namespace {

std::optional<Definition::Kind> kindUsedBy(const QString &method)
{
    if (method == u"tools/call")
        return Definition::Kind::Function;
    return method == u"prompts/get" ? std::optional(Definition::Kind::Prompt) : std::nullopt;
}

} // namespace

Gateway::Gateway(const GatewayStore &store, const GatewaySettings &settings)
    : m_store(store)
    , m_guard(store, settings)
    , m_recording(store)
    , m_prompter(store.locations())
    , m_projects(store.locations())
{
    connect(&m_projects, &ProjectGate::toClient, this, &Gateway::toClient);
    connect(&m_projects, &ProjectGate::happened, this, &Gateway::happened);
    connect(&m_projects, &ProjectGate::questionChanged, this, &Gateway::questionsChanged);
    connect(&m_projects, &ProjectGate::settled, this, &Gateway::passGate);
    connect(&m_guard, &Guard::happened, this, &Gateway::happened);
    connect(&m_prompter, &CallPrompter::changed, this, &Gateway::questionsChanged);
    connect(&m_prompter, &CallPrompter::decided, this, &Gateway::takeDecision);
    connect(&m_errands, &Errands::toTool, this, &Gateway::toTool);
    connect(&m_errands, &Errands::answered, this, &Gateway::takeErrand);
    connect(&m_errands, &Errands::finished, this, &Gateway::finishPreparing);
    m_rootsWait.setSingleShot(true);
    connect(&m_rootsWait, &QTimer::timeout, this, [this] {
        m_rootsRequest.clear();
        finishPreparing();
    });
}

bool Gateway::admit(const RpcMessage &message)
{
    using namespace std::chrono_literals;
    const Envelope &envelope = message.envelope;
    const bool toolRuns = m_phase == Phase::Preparing || m_phase == Phase::Ready;
    if (m_projects.take(message))
        return false;
    // Neither an answer nor a cancellation waits in line: the line may be waiting for it.
    if (envelope.isReply) {
        if (!m_rootsRequest.isEmpty() && envelope.id == m_rootsRequest) {
            m_rootsRequest.clear();
            if (m_rootsWait.isActive())
                m_rootsWait.start(100ms);
        }
        return toolRuns;
    }
    if (const QByteArray cancelled = envelope.cancelledId(); !cancelled.isEmpty())
        return !withdraw(cancelled) && toolRuns;
    if (envelope.method == u"tools/call"
        && (!m_projects.letsCallsPass() || m_holdsCalls || !m_atGate.isEmpty())) {
        // One call of any size must not keep the client's answer about its roots from being read.
        m_bytesAtGate = m_atGate.isEmpty() ? 0 : m_bytesAtGate + message.line.size();
        m_atGate.append(message);
        return false;
    }
    return route(message, false);
}

void Gateway::passGate()
{
    if (!m_atGate.isEmpty() && (m_holdsCalls || !m_projects.letsCallsPass()))
        return;
    for (const RpcMessage &call : std::exchange(m_atGate, {})) {
        if (route(call, false))
            emit released(call);
    }
    emit progressed();
}

void Gateway::answer(const QString &question, Answer answer, const QStringList &leftOut)
{
    m_prompter.answer(question, answer);
    m_projects.answer(question, answer, leftOut);
}

bool Gateway::route(const RpcMessage &message, bool hasConsent)
{
    if (m_phase == Phase::Asleep && standIn(message))
        return false;
    const std::optional<Kind> used = kindUsedBy(message.envelope.method);
    const bool isReady = m_phase == Phase::Ready;
    if (isReady && !used) {
        m_standing.note(message);
        const Envelope &envelope = message.envelope;
        m_isPristine &=
            !envelope.isRequest() || Recording::covers(envelope.method) || envelope.method == u"ping";
        return true;
    }
    if (isReady && !mustList(*used, message))
        return decide(*used, message, hasConsent);

    m_waiting.append({message, hasConsent});
    m_waitingBytes += message.line.size();
    if (isReady) {
        m_phase = Phase::Preparing;
        m_errands.run({listing(protocolNameOf(*used) + u"/list"_s)});
    } else if (m_phase == Phase::Asleep) {
        m_phase = Phase::Starting;
        emit toolNeeded();
    }
    return false;
}

bool Gateway::decide(Kind kind, const RpcMessage &message, bool hasConsent)
{
    const QString &name = message.envelope.name;
    std::optional<Guard::Objection> objection = m_guard.objectionTo(kind, name);
    const bool isFreshCall = !objection && kind == Kind::Function && !hasConsent;
    if (isFreshCall)
        objection = m_guard.countCall();
    if (!objection && kind == Kind::Function) {
        if (const Result<> checked = m_checkCall(message.line); !checked)
            objection = {"marker", checked.error()};
    }
    if (objection) {
        refuse(message, *objection);
        return false;
    }
    if (isFreshCall && settings().ruleFor(name) == FunctionRule::Ask && !m_allowedForRun.contains(name)) {
        if (const Result<> asked = m_prompter.ask(message); !asked)
            refuse(message, {"denied", asked.error()});
        return false;
    }
    m_isPristine = false;
    return true;
}

void Gateway::refuse(const RpcMessage &message, const Guard::Objection &objection)
{
    const Envelope &envelope = message.envelope;
    if (envelope.isRequest())
        emit toClient(json_rpc::errorLine(envelope.id, json_rpc::callRefused, objection.error));
    if (envelope.method == u"tools/call")
        emit happened("call", {{"function", envelope.name}, {"millis", 0}, {"outcome", objection.outcome}});
}

void Gateway::takeDecision(const RpcMessage &call, Answer answer)
{
    const QString &function = call.envelope.name;
    emit happened("answer", {{"function", function}, {"answer", idOf(answer)}});
    if (answer == Answer::ThisRun)
        m_allowedForRun.insert(function);
    if (answer == Answer::Always || answer == Answer::Never) {
        const Result<> stored = m_store.changeSettings([&](GatewaySettings &changed) -> Result<> {
            changed.setRule(function, answer == Answer::Always ? FunctionRule::Allow : FunctionRule::Off);
            return {};
        });
        if (!stored)
            emit happened("warning", {{"text", describe(stored.error())}});
        reload();
    }

    if (answer == Answer::Deny || answer == Answer::Never) {
        refuse(call,
               {"denied",
                makeError(ErrorCode::Refused,
                          tr("The user did not allow this call of “%1”.").arg(visibleLine(function, 80)),
                          tr("Ask the user how to go on."))});
    } else if (route(call, true)) {
        emit released(call);
    }
    emit progressed();
}

bool Gateway::withdraw(const QByteArray &id)
{
    m_standing.endSubscription(id);
    const auto isIt = [&](const Waiting &each) { return each.message.envelope.id == id; };
    return m_waiting.removeIf(isIt) > 0 || m_prompter.withdraw(id)
           || m_atGate.removeIf([&](const RpcMessage &call) { return call.envelope.id == id; }) > 0;
}

bool Gateway::holds(const QByteArray &id) const
{
    const auto isIt = [&](const RpcMessage &message) { return message.envelope.id == id; };
    return m_prompter.holds(id) || std::ranges::any_of(m_waiting, isIt, &Waiting::message)
           || std::ranges::any_of(m_atGate, isIt);
}

bool Gateway::needsTool() const
{
    return m_phase != Phase::Ready || holdsAny() || m_standing.watchesResources();
}

QList<RpcMessage> Gateway::takeHeld()
{
    m_errands.abandon();
    m_rootsWait.stop();
    QList<RpcMessage> held = m_prompter.withdrawAll() + std::exchange(m_atGate, {});
    for (const Waiting &each : std::exchange(m_waiting, {}))
        held.append(each.message);
    return held;
}

void Gateway::reload()
{
    const Result<QList<Kind>> changed = m_guard.reload();
    // Going on under the old rules would ignore what the user has just forbidden.
    if (!changed)
        emit failed(changed.error());
    for (const Kind kind : changed.value_or(QList<Kind>()))
        announce(protocolNameOf(kind));
}

} // namespace glovebox

#include "gateway/call_policy.h"

#include "base/text.h"
#include "mcp/json_rpc.h"

namespace glovebox {

CallPolicy::CallPolicy(const GatewayStore &store, const DefinitionFilter &definitions)
    : m_store(store)
    , m_definitions(definitions)
    , m_prompter(store.locations())
{
    connect(&m_prompter, &CallPrompter::decided, this, &CallPolicy::takeDecision);
}

bool CallPolicy::allows(Definition::Kind kind, const RpcMessage &use, bool hasConsent)
{
    const QString &name = use.envelope.name;
    const bool isCall = kind == Definition::Kind::Function;
    std::optional<Objection> objection = m_definitions.objectionTo(kind, name);
    if (!objection && isCall && !hasConsent)
        objection = countCall();
    if (const Result<> checked = !objection && isCall ? m_check(use.line) : Result<>(); !checked)
        objection = {CallOutcome::Marker, checked.error()};
    if (objection) {
        refuse(use, *objection);
        return false;
    }
    if (!isCall || hasConsent || m_definitions.settings().ruleFor(name) != FunctionRule::Ask
        || m_allowedForRun.contains(name))
        return true;
    if (const Result<> asked = m_prompter.ask(use); !asked)
        refuse(use, {CallOutcome::Denied, asked.error()});
    return false;
}

std::optional<Objection> CallPolicy::countCall()
{
    using namespace std::chrono_literals;
    const qint64 perMinute = m_definitions.settings().callsPerMinute;
    if (perMinute <= 0)
        return std::nullopt;
    const auto now = std::chrono::steady_clock::now();
    const auto paidUntil = std::max(m_paidUntil, now) + std::chrono::nanoseconds(1min) / perMinute;
    if (paidUntil - now > 1min) {
        return Objection{
            CallOutcome::RateLimit,
            makeError(ErrorCode::Refused,
                      tr("The tool has reached its rate limit of %n calls a minute.", nullptr,
                         static_cast<int>(perMinute)),
                      tr("Wait a moment. The user can raise it with “glovebox configure %1 --rate”.")
                          .arg(m_store.tool()))};
    }
    m_paidUntil = paidUntil;
    return std::nullopt;
}

void CallPolicy::refuse(const RpcMessage &use, const Objection &objection)
{
    const Envelope &envelope = use.envelope;
    if (envelope.isRequest())
        emit toClient(json_rpc::errorLine(envelope.id, json_rpc::callRefused, objection.error));
    if (envelope.method == u"tools/call")
        emit happened(events::Call{.function = envelope.name, .outcome = objection.outcome});
}

void CallPolicy::takeDecision(const RpcMessage &call, Answer answer)
{
    const QString &function = call.envelope.name;
    emit happened(events::Answered{.function = function, .answer = answer});
    if (answer == Answer::ThisRun)
        m_allowedForRun.insert(function);
    if (answer == Answer::Always || answer == Answer::Never) {
        const Result<> stored = m_store.changeSettings([&](GatewaySettings &changed) -> Result<> {
            changed.setRule(function, answer == Answer::Always ? FunctionRule::Allow : FunctionRule::Off);
            return {};
        });
        if (!stored)
            emit happened(events::Warning{describe(stored.error())});
        emit rulesChanged();
    }
    if (answer != Answer::Deny && answer != Answer::Never) {
        emit consented(call);
        return;
    }
    refuse(call, {CallOutcome::Denied,
                  makeError(ErrorCode::Refused,
                            tr("The user did not allow this call of “%1”.").arg(visibleLine(function, 80)),
                            tr("Ask the user how to go on."))});
}

} // namespace glovebox

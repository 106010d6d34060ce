#pragma once

#include "gateway/call_prompter.h"
#include "gateway/definition_filter.h"

namespace glovebox {

/// Decides whether a client may use a function or prompt: by the pins, the functions' rules, the rate limit
/// and the user's word.
class CallPolicy : public QObject {
    Q_OBJECT

public:
    using Check = std::function<Result<>(const QByteArray &call)>;

    /// Both must outlive it.
    CallPolicy(const GatewayStore &store, const DefinitionFilter &definitions);

    /// A call for which `check` fails is refused before anybody is asked about it.
    void checkWith(Check check) { m_check = std::move(check); }
    CallPrompter &prompter() { return m_prompter; }
    [[nodiscard]] const CallPrompter &prompter() const { return m_prompter; }

    /// If not, it has been refused, or the user is asked and consented() may follow.
    bool allows(Definition::Kind kind, const RpcMessage &use, bool hasConsent);

signals:
    void toClient(const QByteArray &line);
    void happened(const glovebox::RunEvent &event);
    /// The user's answer has been stored as a rule.
    void rulesChanged();
    void consented(const glovebox::RpcMessage &call);

private:
    std::optional<Objection> countCall();
    void refuse(const RpcMessage &use, const Objection &objection);
    void takeDecision(const RpcMessage &call, Answer answer);

    const GatewayStore &m_store;
    const DefinitionFilter &m_definitions;
    CallPrompter m_prompter;
    Check m_check;
    QSet<QString> m_allowedForRun;
    /// When the calls so far will have been paid for. The limit is reached when that is a minute away.
    std::chrono::steady_clock::time_point m_paidUntil;
};

} // namespace glovebox

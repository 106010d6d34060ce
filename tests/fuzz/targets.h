#pragma once

#include "model/host_rule.h"
#include "network/http_proxy.h"
#include "network/name_service.h"
#include "network/tls_hello.h"

/// One function for each parser of bytes that a tool controls. It returns whether the parser kept its
/// promises. libFuzzer drives them under ./dev fuzz, and the unit tests with seeded mutations.
namespace glovebox::fuzz {

inline bool dns(QByteArrayView bytes)
{
    constexpr qsizetype answerSize = 16;
    const QByteArray reply = NameService().answer(bytes);
    return reply.isEmpty() || (reply.startsWith(bytes.first(2)) && reply.size() <= bytes.size() + answerSize);
}

inline bool tls(QByteArrayView bytes)
{
    // What a prefix has settled, the rest cannot change.
    const TlsHello whole = TlsHello::parse(bytes);
    const TlsHello half = TlsHello::parse(bytes.first(bytes.size() / 2));
    return half.state == TlsHello::State::Incomplete
           || (half.state == whole.state && half.serverName == whole.serverName);
}

inline bool host(QByteArrayView bytes)
{
    const Result<Rule> rule = Rule::parse(QString::fromUtf8(bytes));
    if (!rule)
        return true;
    const QString text = rule->toString();
    const Result<Rule> again = Rule::parse(text);
    return again && again->toString() == text
           && std::ranges::all_of(text, [](QChar c) { return c > u' ' && c < u'\x7f'; });
}

inline bool proxy(QByteArrayView bytes)
{
    const Result<ProxyRequest> request = ProxyRequest::parse(bytes.toByteArray());
    return !request || parseDestination(request->destination.toString(), 0) == request->destination;
}

} // namespace glovebox::fuzz

#pragma once

#include "gateway/gateway_store.h"

#include <QObject>
#include <QSet>

#include <chrono>

namespace glovebox {

/// Applies the pins, the functions' rules and the rate limit to one conversation: what its client may see,
/// and what it may use.
class Guard : public QObject {
    Q_OBJECT

public:
    using Kind = Definition::Kind;

    struct Objection {
        const char *outcome; ///< For the event log.
        Error error;
    };

    Guard(GatewayStore store, GatewaySettings settings);
    [[nodiscard]] const GatewaySettings &settings() const { return m_settings; }
    /// Takes up what the user has changed or approved. Returns the kinds whose lists change with it.
    Result<QList<Kind>> reload();

    /// Takes out of one page of a list, or out of the opening's result, what the client is not to see.
    Result<> screen(Kind kind, Json &result, const ClientKind &client);
    /// Whether screening it would leave the pins as they are. Only the tool itself may change them, and not
    /// an old recording of it.
    [[nodiscard]] bool isKnown(Kind kind, const Json &result, const ClientKind &client) const;
    /// The tool has not given its whole list, so what is stored has to do.
    void doWithoutList(Kind kind, const ClientKind &client);
    [[nodiscard]] bool hasPins(Kind kind) const;
    /// Those of every function, if none is named.
    [[nodiscard]] QList<Json> outputSchemas(const QString &function) const;

    /// These two are on the way of every call, and touch nothing but memory.
    [[nodiscard]] std::optional<Objection> objectionTo(Kind kind, const QString &name) const;
    std::optional<Objection> countCall();

signals:
    void happened(const char *kind, const glovebox::Json &details);

private:
    struct Listing {
        QSet<QString> names;
        QHash<QString, Definition> withheld;
        QHash<QString, Json> outputSchemas;
    };

    void note(const QList<Definition> &page, const QList<Pins::Finding> &findings);
    [[nodiscard]] bool isOff(Kind kind, const QString &name) const;

    GatewayStore m_store;
    GatewaySettings m_settings;
    QMap<Kind, Listing> m_listings{{Kind::Function, {}}, {Kind::Prompt, {}}};
    /// When the calls so far will have been paid for. The limit is reached when that is a minute away.
    std::chrono::steady_clock::time_point m_paidUntil;
};

} // namespace glovebox

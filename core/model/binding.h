#pragma once

#include "base/error.h"
#include "base/json_fwd.h"

#include <QStringList>

namespace glovebox {

/// The key in a manifest's _meta for the bindings of its secrets.
inline constexpr std::string_view bindingsBlockKey = "org.glovebox.secrets";

/// A shorter value can be neither bound nor masked: masking "1" or "yes" would ruin the text, and hide
/// nothing.
constexpr qsizetype shortestSecret = 4;

/// Where the broker may put a secret's value. With no hosts the secret is unbound, and its tool is given it.
struct Binding {
    enum class Slot : std::uint8_t { Header, Query };

    QStringList hosts; ///< As network rules. A manifest's may name its settings.
    Slot slot = Slot::Header;
    QString name = u"Authorization"_s; ///< Of the header, or the key in the query.

    [[nodiscard]] bool isBound() const { return !hosts.isEmpty(); }
    [[nodiscard]] Result<> checkName() const;
    /// Whether the broker could put `value` there, and find it again in a reply.
    [[nodiscard]] Result<> checkCarries(const QString &value) const;
    /// Whether the tool can read the secret, and where it goes if not.
    [[nodiscard]] QString describe() const;

    bool operator==(const Binding &) const = default;
};

void to_json(Json &json, const Binding &binding);
void from_json(const Json &json, Binding &binding);

} // namespace glovebox

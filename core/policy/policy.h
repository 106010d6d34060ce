#pragma once

#include "base/json_fwd.h"
#include "policy/limits.h"

namespace glovebox {

/// One thing that a tool may do, or asks to.
struct Grant {
    enum class Kind : std::uint8_t {
        Read,
        Write,
        Socket,
        Env,
        Subprocess,
        Net,
        Listen,
        Resolve,
        PrivateHost,
        Never
    };

    Kind kind = Kind::Read;
    QString value;    ///< An absolute path as it was spelt, a variable's name, a host or a port.
    QString resolved; ///< Where the path led when it was approved.

    [[nodiscard]] bool isPath() const
    {
        return kind == Kind::Read || kind == Kind::Write || kind == Kind::Socket;
    }
    /// These apply to a run in progress too.
    [[nodiscard]] bool isNetwork() const { return kind >= Kind::Net; }
    /// The same permission, by either spelling of its path.
    [[nodiscard]] bool matches(const Grant &other) const;
    /// The name in a manifest and, after "--", on the command line.
    [[nodiscard]] QString key() const;
    /// As arguments of `glovebox grant`, for a shell.
    [[nodiscard]] QString asArguments() const;
    /// In plain words: "Read ~/Notes".
    [[nodiscard]] QString describe(const QString &home) const;

    bool operator==(const Grant &) const = default;
};

/// What a tool may do. Whatever is not in it is refused.
struct Policy {
    QList<Grant> grants;
    LimitChanges limits;

    [[nodiscard]] bool allows(const Grant &wanted) const;
    [[nodiscard]] QList<Grant> grantsOf(Grant::Kind kind) const;
    [[nodiscard]] bool isEmpty() const { return grants.isEmpty() && limits.isEmpty(); }

    void add(const Grant &grant);
    void add(const Policy &more);
    /// False if it was not there.
    bool remove(const Grant &grant);

    /// A few words for a list: "Reads Notes · 2 hosts".
    [[nodiscard]] QString summary() const;

    bool operator==(const Policy &) const = default;
};

/// What a manifest asks for. It has the shape of a policy, and no effect until the user grants it.
struct Request {
    Policy wanted;
    QMap<QString, QString> reasons; ///< The publisher's words, by the key of a kind of grant or "limits".
};

void to_json(Json &json, const Grant &grant);
void from_json(const Json &json, Grant &grant);
void to_json(Json &json, const Policy &policy);
void from_json(const Json &json, Policy &policy);

} // namespace glovebox

#pragma once

#include "run/privileged_helper.h"

#include <QStringList>

namespace glovebox {

/// What the privileged helper would change on this machine, in words for the user to approve.
class Preparation {
public:
    enum class Direction : std::uint8_t { Fix, Undo };

    /// Fails if the helper is not installed.
    static Result<Preparation> survey(Direction direction);

    [[nodiscard]] const QStringList &changes() const { return m_changes; }
    /// The files themselves, each under its path.
    [[nodiscard]] const QString &details() const { return m_details; }
    /// Files of the same names that Glovebox did not write.
    [[nodiscard]] const QStringList &leftAlone() const { return m_leftAlone; }

    /// Blocks, also while polkit asks for a password.
    [[nodiscard]] Result<> carryOut() const;

private:
    Preparation(PrivilegedHelper helper, Direction direction)
        : m_helper(std::move(helper))
        , m_direction(direction)
    {
    }

    PrivilegedHelper m_helper;
    Direction m_direction;
    QStringList m_changes;
    QString m_details;
    QStringList m_leftAlone;
};

} // namespace glovebox

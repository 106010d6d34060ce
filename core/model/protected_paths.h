#pragma once

#include "base/locations.h"
#include "model/admin_policy.h"

namespace glovebox {

/// A place that stays hidden or read-only although it lies within a grant.
struct Protection {
    enum class Kind : std::uint8_t {
        Own,         ///< Glovebox's state and the desktop's sockets: hidden, and never granted.
        Forbidden,   ///< By the administrator: the same.
        Credentials, ///< Hidden unless granted by name.
        Programs,    ///< Glovebox, runtimes and the folders on PATH: never writable.
        RunsLater,   ///< What is in it runs outside the sandbox: read-only unless granted by name.
    };

    Kind kind = Kind::Own;
    QString path;          ///< With its links resolved. There may be nothing there.
    bool isLinked = false; ///< Its usual name is a link, which a tool could replace.

    [[nodiscard]] bool hides() const { return kind <= Kind::Credentials; }
};

/// The rules about which places may be granted, and what a grant leaves out.
class ProtectedPaths {
public:
    ProtectedPaths() = default;
    /// `programFolders` are those recorded earlier: runtimes, and PATH as the user's own shell had it.
    ProtectedPaths(const Locations &locations, const QStringList &programFolders, AdminPolicy rules = {});

    [[nodiscard]] const AdminPolicy &rules() const { return m_rules; }
    [[nodiscard]] System system() const { return m_system; }

    /// Refuses a path that no tool may have. The grant's links must have been resolved.
    [[nodiscard]] Result<> check(const Grant &grant) const;

    /// Whether it names a protected place. Only the user can grant that, one by one.
    [[nodiscard]] bool namesProtectedPlace(const Grant &grant) const;
    [[nodiscard]] bool namesCredentials(const Grant &grant) const;

    /// Whether a file broker decides by name. If not, only what exists at a run's start can be protected.
    [[nodiscard]] bool isBrokered() const;
    struct Survey {
        QList<Protection> places;
        QStringList warnings;
    };
    /// The fixed places and, where no broker decides, the protected names that a bounded walk finds in
    /// `grants`.
    [[nodiscard]] Survey survey(const QList<Grant> &grants) const;
    [[nodiscard]] const QList<Protection> &fixedPlaces() const { return m_fixed; }

    /// What the user should know before giving this grant.
    [[nodiscard]] QStringList warningsAbout(const Grant &grant) const;

private:
    [[nodiscard]] const Protection *enclosing(const QString &path, Protection::Kind kind) const;

    [[nodiscard]] bool namesKeys(const Grant &grant) const;
    [[nodiscard]] bool namesWhatRunsLater(const Grant &grant) const;

    QString m_home;
    QString m_config;
    QString m_session;
    QStringList m_neverWritable; ///< Nor any of their ancestors.
    QList<Protection> m_fixed;
    AdminPolicy m_rules;
    System m_system = thisSystem();
};

} // namespace glovebox

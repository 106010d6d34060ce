#pragma once

#include "base/error.h"
#include "base/process.h"
#include "sandbox/posix/posix_sandbox.h"

namespace glovebox {

enum class Asking : std::uint8_t { ForPassword, Never };

/// The installed KAuth helper, reached through its client.
class PrivilegedHelper {
public:
    enum class Permission : std::uint8_t { Granted, WithPassword, Denied };

    using Launcher = PosixSandbox::Launcher;

    /// Fails if the system bus knows of none.
    static Result<PrivilegedHelper> find();

    /// The launcher that it starts, which need not be the one beside this program.
    [[nodiscard]] QString launcherPath() const { return m_folder + u"/glovebox-launcher"_s; }
    /// What polkit would say to a launch. Never prompts.
    [[nodiscard]] Result<Permission> permissionToLaunch() const;

    // These block until the helper has answered, which includes the typing of a password.

    /// Has it start a launcher, which then waits for a plan.
    [[nodiscard]] Result<Launcher> startLauncher(const LaunchContext &context, qint64 cpuWeight,
                                                 Asking asking) const;
    [[nodiscard]] Result<> prepare() const;
    [[nodiscard]] Result<> undo() const;

private:
    explicit PrivilegedHelper(QString folder)
        : m_folder(std::move(folder))
    {
    }

    QString m_folder;
};

} // namespace glovebox

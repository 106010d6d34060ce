#pragma once

#include "protocol/error.h"

#include <sys/types.h>

#include <memory>
#include <optional>

struct sd_bus;

namespace glovebox {

/// A scope for one launcher, with the cpu, memory and pids controllers delegated to it. systemd removes it
/// once it is empty.
struct Scope {
    pid_t launcher = 0;         ///< Its parent has not collected it, so the number cannot pass to another.
    std::int64_t cpuWeight = 0; ///< It counts among siblings, so it belongs here and not beneath.
    std::optional<uid_t> owner; ///< For the system's manager: who gets the scope, in their own slice.
};

/// A connection to one of systemd's managers.
class Systemd {
public:
    /// `socket` is the path of the bus that the manager is on.
    static Result<Systemd> connect(const std::string &socket);

    /// Returns once the launcher is in it.
    [[nodiscard]] Result<> start(const Scope &scope) const;
    [[nodiscard]] Result<> reload() const;

private:
    using Bus = std::unique_ptr<sd_bus, sd_bus *(*)(sd_bus *)>;

    explicit Systemd(Bus bus)
        : m_bus(std::move(bus))
    {
    }

    Bus m_bus;
};

} // namespace glovebox

#pragma once

#include "protocol/error.h"
#include "protocol/limits.h"
#include "protocol/posix/descriptor.h"
#include "protocol/report.h"

namespace glovebox::launcher {

/// The cgroup of one sandbox, which is removed with this object. The keeper stays outside it: the kernel ends
/// all of a cgroup that runs out of memory, and somebody must be left to say so.
class Cgroup {
public:
    /// Makes it in `place`, a delegated cgroup that holds no process but perhaps this one, and sets the
    /// limits. `report` gets what reads back, and the controllers that `place` lacks.
    static Result<Cgroup> create(const std::string &place, const Limits &limits, Report &report);

    Cgroup() = default;
    Cgroup(Cgroup &&) = default;
    Cgroup &operator=(Cgroup &&) = default;
    Cgroup(const Cgroup &) = delete;
    Cgroup &operator=(const Cgroup &) = delete;
    ~Cgroup();

    explicit operator bool() const { return static_cast<bool>(m_folder); }
    [[nodiscard]] int descriptor() const { return m_folder.get(); }

    /// For init: checks that it was born inside, and gives up its descriptors, which lead to the host's tree.
    Result<> confirmAndLetGo();
    void kill() const;
    [[nodiscard]] bool ranOutOfMemory() const;

private:
    Descriptor m_place;
    Descriptor m_folder;
    std::string m_name;
};

} // namespace glovebox::launcher

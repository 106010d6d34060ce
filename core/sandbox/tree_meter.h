#pragma once

#include "runs/sample.h"

#include <QList>

#include <chrono>
#include <functional>

namespace glovebox {

/// Counters of a whole process tree.
struct Usage {
    std::chrono::milliseconds cpuTime{};
    qint64 processes = 0;
    /// What cannot be paged out to a file: anonymous and shared memory, and scratch files.
    qint64 memoryBytes = 0;
    qint64 descriptors = 0;
    qint64 looseDiskBytes = 0; ///< Scratch files, and files that are open but deleted.
    qint64 writtenBytes = 0;   ///< To any disk.
    QList<ProcessSample> tree; ///< Its first few hundred processes.
};

/// Reads a sandbox's use from outside it.
struct TreeMeter {
    enum class Depth : std::uint8_t {
        CpuOnly,
        Full,  ///< Memory that processes share counts for each of them.
        Exact, ///< It counts once. This walks their page tables.
    };

    std::function<Usage(Depth)> read;
    /// If the tree is at rest and the kernel can tell when it runs again, has `wake` called then, and returns
    /// true. `wake` must not read the meter itself.
    std::function<bool(const std::function<void()> &wake)> awaitWork = [](const auto & /*wake*/) {
        return false;
    };
};

} // namespace glovebox

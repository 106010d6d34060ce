#pragma once

#include <cstdint>

namespace glovebox {

constexpr std::int64_t mebibyte = std::int64_t{1024} * 1024;

/// What one run may use. The defaults are a tool's; zero means that an optional limit is not set.
struct Limits {
    std::int64_t cpuPercent = 100; ///< Of one core.
    std::int64_t memoryBytes = 512 * mebibyte;
    std::int64_t processes = 256; ///< Threads count too.
    std::int64_t descriptors = 1024;
    std::int64_t diskBytes = 1024 * mebibyte; ///< The private home and the temporary folders together.
    std::int64_t runMillis = 0;
    std::int64_t callMillis = 300'000;
    std::int64_t cpuTimeMillis = 0;
    std::int64_t cpuWeight = 0; ///< The share of a busy machine, where other programs have 100.
    std::int64_t fileSizeBytes = 0;
    std::int64_t writtenBytes = 0; ///< Into granted folders.

    std::int64_t connectionsPerSecond = 100;
    std::int64_t connections = 0; ///< In all.
    std::int64_t opens = 0;       ///< In granted folders.

    bool operator==(const Limits &) const = default;
};

} // namespace glovebox

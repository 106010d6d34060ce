#pragma once

#include <cstdint>

namespace glovebox {

constexpr std::int64_t mebibyte = std::int64_t{1024} * 1024;

/// What one run may use; zero means that an optional limit is not set. The defaults are a tool's. They catch
/// a runaway, and are far above what ordinary work takes, because a run that is ended may be saving a file.
struct Limits {
    std::int64_t cpuPercent = 100; ///< Of one core.
    std::int64_t memoryBytes = 4096 * mebibyte;
    std::int64_t processes = 1024; ///< Threads count too.
    std::int64_t descriptors = 65'536;
    std::int64_t diskBytes = 10'240 * mebibyte; ///< The private home and the temporary folders together.
    std::int64_t runMillis = 0;
    std::int64_t callMillis = 3'600'000;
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

#pragma once

#include <tl/expected.hpp>

#include <cstdint>
#include <string>
#include <utility>

namespace glovebox {

enum class ErrorCode : std::uint8_t {
    InvalidInput,
    NotFound,
    Conflict,
    Refused,     ///< A rule of Glovebox's forbids it.
    Unsupported, ///< This version or this machine cannot do it.
    System,
    Setup, ///< A step in building the sandbox failed; the tool's code never started.
    Protocol,
    Cancelled,
    TimedOut,
    Damaged, ///< A file of Glovebox's own is.
};

/// The one error type: what went wrong and what to do about it, both written for the user.
struct Error {
    ErrorCode code = ErrorCode::System;
    std::string message;
    std::string remedy;
};

template<typename T = void>
using Result = tl::expected<T, Error>;
using Failure = tl::unexpected<Error>;

inline Failure fail(Error error)
{
    return Failure(std::move(error));
}

} // namespace glovebox

/// Returns the error of a failed Result from the enclosing function.
#define TRY(...)                                                                                             \
    do {                                                                                                     \
        if (auto tried = (__VA_ARGS__); !tried)                                                              \
            return ::glovebox::fail(std::move(tried.error()));                                               \
    } while (false)

/// Like TRY, and moves the value into `target`, which may be a declaration.
#define TRY_ASSIGN(target, ...) GLOVEBOX_TRY_ASSIGN(GLOVEBOX_JOIN(tried, __LINE__), target, __VA_ARGS__)

// NOLINTBEGIN(bugprone-macro-parentheses): a declaration cannot stand in parentheses
#define GLOVEBOX_TRY_ASSIGN(result, target, ...)                                                             \
    auto result = (__VA_ARGS__);                                                                             \
    if (!result)                                                                                             \
        return ::glovebox::fail(std::move(result.error()));                                                  \
    target = std::move(*result)
// NOLINTEND(bugprone-macro-parentheses)
#define GLOVEBOX_JOIN(a, b) GLOVEBOX_JOIN_EXPANDED(a, b)
#define GLOVEBOX_JOIN_EXPANDED(a, b) a##b

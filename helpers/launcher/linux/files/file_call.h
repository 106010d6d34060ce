#pragma once

#include "../paused_call.h"
#include "errno_result.h"

#include <fcntl.h>

#include <optional>
#include <vector>

namespace glovebox::launcher {

struct PathArgument {
    int folder = AT_FDCWD; ///< One of the tool's descriptors.
    std::string text;
    bool meansDescriptor = false; ///< The call is about `folder` itself.
};

/// One of the many system calls that name a file, in the form of its newest relative, with its paths copied.
struct FileCall {
    enum class Operation : std::uint8_t {
        Open,
        // These change names.
        MakeFolder,
        MakeNode,
        Symlink,
        Link,
        Remove,
        Rename,
        // These change a file that is there.
        Truncate,
        SetMode,
        SetOwner,
        SetTimes,
        SetTimesInMicroseconds,
        SetTimesInSeconds,
        SetAttribute,
        RemoveAttribute,
        // These only look.
        Stat,
        Statx,
        TestAccess,
    };

    /// How to pause it.
    struct Shape {
        const char *name;
        Operation operation;
        /// A letter for each argument: d and p for a folder's descriptor and a path, D and P for a second
        /// path, n for a descriptor by itself, t for text, f for flags, and v for any other value.
        std::string_view arguments;
        int impliedFlags = 0;

        [[nodiscard]] bool onlyLooks() const;
    };

    Operation operation = Operation::Open;
    PathArgument path;
    PathArgument second;
    std::string text;
    int flags = 0;
    std::vector<unsigned long long> values;

    static const std::vector<Shape> &shapes();
    /// Null for any other call.
    static const Shape *shapeOf(int number);
    static OrErrno<FileCall> decode(const Shape &shape, const PausedCall &call);
};

} // namespace glovebox::launcher

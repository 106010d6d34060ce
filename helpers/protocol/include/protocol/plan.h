#pragma once

#include "protocol/file_rules.h"
#include "protocol/limits.h"
#include "protocol/report.h"

#include <optional>
#include <string>
#include <vector>

namespace glovebox {

/// One path that exists for the tool.
struct ViewEntry {
    enum class Kind : std::uint8_t {
        Host,      ///< The host's file or folder at `source`, a path without links.
        Scratch,   ///< A private folder that starts empty and ends with the run.
        Empty,     ///< A read-only folder that holds only the entries beneath it.
        Text,      ///< A read-only file whose content is `source`.
        Link,      ///< A symbolic link to `source`.
        Processes, ///< The operating system's view of the sandbox's own processes.
        Image, ///< The file or folder `source` of the plan's image. What is written there ends with the run.
    };
    enum class Access : std::uint8_t { Read, Write, Device, Connect };

    Kind kind = Kind::Empty;
    std::string path;
    std::string source;
    Access access = Access::Read;
    bool executable = false;
    bool guarded = false;  ///< It shows a grant, in which the file broker decides by name.
    std::string movedFrom; ///< Where an image has a grant at a path of its own: the user's path for it.

    /// What the rules, the journal and the user call it.
    [[nodiscard]] const std::string &name() const { return movedFrom.empty() ? path : movedFrom; }
    bool operator==(const ViewEntry &) const = default;
};

/// What the file broker needs to know.
struct FileBrokering {
    FileRules rules;
    /// Where the private home is mounted in place of the user's, and the names at the top of it that are the
    /// user's too. Nothing can be made beneath those.
    std::string home;
    std::vector<std::string> usersNames;

    std::string journal; ///< A folder of the host's. Empty if no changes are kept.
    std::int64_t journalBytes = 0;
    std::int64_t firstChange = 1;

    bool operator==(const FileBrokering &) const = default;
};

/// All that a launcher needs to know. It holds decisions only: no manifest, grant or reason.
struct LaunchPlan {
    std::vector<std::string> command;     ///< The first word is an absolute path in the view.
    std::vector<std::string> environment; ///< NAME=value; the tool gets nothing else.
    std::string workingFolder;
    std::vector<ViewEntry> view; ///< An entry comes after every entry that it lies beneath.
    bool subprocess = false;
    /// If there are any, only these files, those in these folders, and the command can be executed.
    std::vector<std::string> programs;
    std::optional<FileBrokering> files; ///< Without it, the view alone decides.
    bool recordFiles = false;           ///< The file broker reports each call that names a file.
    std::vector<int> loopbackPorts;     ///< Those of the sandbox's loopback that lead to the broker.
    Limits limits;
    std::string cgroup;            ///< A delegated cgroup in which to make the sandbox's own; may be empty.
    std::vector<Control> required; ///< The program does not start unless each of these is enforced.
    bool startsPaused = false;     ///< Nor before TreeCommand::Resume, although its sandbox is built.

    // Only on Linux.
    std::string image;  ///< The host's folder that has an image's files.
    std::string gvisor; ///< The host's runsc, if the program is to talk to gVisor's kernel.

    // Linux needs neither: its sandbox is anonymous, and is whole or does not start.
    std::string container;             ///< The name under which Windows knows the tool.
    std::vector<Control> acceptedGaps; ///< The user lets it run although these cannot be shown to hold.

    FileRules names; ///< Only on macOS, whose profile has them as patterns.
    /// Only on Windows, and only for Glovebox's own bridge to a remote server. A container reaches the broker
    /// only by an administrator's leave.
    bool hasNoContainer = false;

    bool operator==(const LaunchPlan &) const = default;
};

} // namespace glovebox

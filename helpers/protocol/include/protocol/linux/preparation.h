#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace glovebox {

/// A file that the helper's Prepare action writes and its undo removes. The list that the user approves and
/// the work that root does both come from here.
struct PreparedFile {
    enum class Purpose : std::uint8_t { AllowNamespaces, DelegateControllers };
    enum class State : std::uint8_t {
        Needless, ///< Absent, and this machine has nothing that would read it.
        Missing,
        Written,
        Foreign, ///< Somebody else wrote or edited it, so it is left alone.
    };

    Purpose purpose = Purpose::AllowNamespaces;
    std::string path;
    std::string content;
    State state = State::Needless;
    bool ownsFolder = false; ///< Prepare created the folder too, and ended the file with `ownFolderNote`.
};

constexpr std::string_view ownFolderNote = "# Glovebox also created this folder.\n";

/// As they are now. `launcher` is the path of the installed launcher.
std::vector<PreparedFile> preparedFiles(const std::string &launcher);

bool isBootedWithSystemd();

} // namespace glovebox

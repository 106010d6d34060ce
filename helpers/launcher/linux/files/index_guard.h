#pragma once

#include "resolver.h"

namespace glovebox::launcher {

/// The user's git believes its index, so one of the tool's gets there only as a copy that was checked. The
/// tool may write drafts of its own, and may not touch one that the user's git is about to rename.
class IndexGuard {
public:
    /// `file` is a draft that the tool has just made.
    void adopt(const Descriptor &file);
    [[nodiscard]] bool isOwnDraft(const Target &target) const;

    /// Whether `copy` may become `leaf` in that git folder.
    static bool approves(const Descriptor &copy, const std::string &gitFolder, const std::string &leaf);

private:
    /// Held open, so that no other file gets the number of one.
    std::vector<Descriptor> m_drafts;
};

} // namespace glovebox::launcher

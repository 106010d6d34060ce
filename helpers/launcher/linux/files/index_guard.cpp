#include "index_guard.h"

#include "protocol/git_index.h"

#include <sys/mman.h>

#include <algorithm>
#include <fstream>

namespace glovebox::launcher {
namespace {

struct stat statusOfOpen(const Descriptor &file)
{
    struct stat status{};
    ::fstat(file.get(), &status);
    return status;
}

std::size_t hashSizeOf(const std::string &gitFolder)
{
    std::ifstream settings(gitFolder + "/config");
    for (std::string line; std::getline(settings, line);) {
        line.resize(std::min(line.find_first_of("#;"), line.size()));
        std::erase_if(line, [](char c) { return c == ' ' || c == '\t' || c == '\r' || c == '"'; });
        if (::strcasecmp(line.c_str(), "objectformat=sha256") == 0)
            return 32;
    }
    return 20;
}

} // namespace

void IndexGuard::adopt(const Descriptor &file)
{
    constexpr std::size_t most = 32;
    std::erase_if(m_drafts, [](const Descriptor &draft) { return statusOfOpen(draft).st_nlink == 0; });
    const std::string path = "/proc/self/fd/" + std::to_string(file.get());
    if (Descriptor draft(::open(path.c_str(), O_PATH | O_CLOEXEC)); draft && m_drafts.size() < most)
        m_drafts.push_back(std::move(draft));
}

bool IndexGuard::isOwnDraft(const Target &target) const
{
    return target.file && std::ranges::any_of(m_drafts, [&](const Descriptor &draft) {
               return isAt(draft.get(), "", target.status);
           });
}

bool IndexGuard::approves(const Descriptor &copy, const std::string &gitFolder, const std::string &leaf)
{
    const auto size = static_cast<std::size_t>(statusOfOpen(copy).st_size);
    // rerere's list is rewritten at each commit, and is empty unless there are conflicts.
    if (!leaf.starts_with("index") && !leaf.starts_with("sharedindex"))
        return size == 0;
    void *bytes = ::mmap(nullptr, size, PROT_READ, MAP_PRIVATE, copy.get(), 0);
    if (bytes == MAP_FAILED)
        return false;
    const bool isHarmless =
        isHarmlessGitIndex({static_cast<const char *>(bytes), size}, hashSizeOf(gitFolder));
    ::munmap(bytes, size);
    return isHarmless;
}

} // namespace glovebox::launcher

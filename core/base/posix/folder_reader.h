#pragma once

#include <dirent.h>

#include <memory>
#include <optional>

namespace glovebox {

/// Lists a folder that somebody else may be changing: it works from descriptors and follows no link.
class FolderReader {
public:
    static std::optional<FolderReader> open(int parent, const char *name);
    /// For a folder of the user's own. It gives the user back the rights to it that a tool may have taken
    /// away.
    static std::optional<FolderReader> forceOpen(int parent, const char *name);

    /// The next entry's name, valid until the next call. Null at the end.
    const char *next();
    [[nodiscard]] int descriptor() const { return m_descriptor; }

private:
    struct Closer {
        void operator()(DIR *stream) const { ::closedir(stream); }
    };
    FolderReader(DIR *stream, int descriptor)
        : m_stream(stream)
        , m_descriptor(descriptor)
    {
    }

    std::unique_ptr<DIR, Closer> m_stream;
    int m_descriptor; ///< The stream owns it.
};

} // namespace glovebox

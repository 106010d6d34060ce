#pragma once

#include "file_copy.h"
#include "host_folders.h"
#include "protocol/journal.h"
#include "protocol/messages.h"

namespace glovebox::launcher {

/// Keeps what the tool is about to change in its grants. A change is open from the first touch of a path
/// until its call is over, so a file is copied once for each call. A change that the disk has no room to
/// record is refused, as it could never be undone. No other failure here fails the tool's call.
class JournalWriter {
public:
    /// While the host's files are still there. With no journal in the plan, it does nothing.
    static Result<JournalWriter> open(const FileBrokering &plan);
    /// Both must outlive it.
    void attach(const HostFolders &folders, KeepUp keepUp);

    enum class Touch : std::uint8_t {
        Name,    ///< Of a file or a link, or its metadata.
        Content, ///< It is opened for writing.
        Folder,
    };
    /// Before the change.
    OrErrno<> keep(const std::string &path, Touch touch);
    /// Does `rename` and records it.
    OrErrno<> recordRename(const Target &from, const Target &to, bool exchanges,
                           const std::function<OrErrno<>()> &rename);

    void setCall(CurrentCall call);
    /// Whether endIdle() is due once the tool has been quiet for a moment.
    [[nodiscard]] bool awaitsQuiet() const { return m_call.number == 0 && m_hasNews; }
    /// Ends the changes of the files that the tool no longer has open.
    void endIdle();
    /// Ends the open changes. A file that the tool still has open for writing is kept again.
    void settle();

private:
    struct OpenChange {
        std::int64_t number = 0;
        journal::State before;
        timespec touched{};    ///< The file's ctime, which the tool cannot set.
        bool wasFresh = false; ///< It was so recent that a later change might get the same.
        bool isOpened = false;
        bool isCarried = false; ///< From an earlier call, and untouched as far as we know.
    };
    using OpenChanges = std::map<std::string, OpenChange>;
    enum class Occasion : std::uint8_t {
        Touched,
        Held,    ///< The tool has it open already, so nothing can be refused.
        Carried, ///< The same, from an earlier call.
    };

    OrErrno<> begin(const std::string &path, bool isOpened, Occasion occasion = Occasion::Touched);
    void beginAgain(const std::string &path, Occasion occasion = Occasion::Held)
    {
        static_cast<void>(begin(path, true, occasion));
    }
    OrErrno<> keepContent(std::int64_t number, int folder, const std::string &leaf, std::int64_t size);
    [[nodiscard]] bool isUnchanged(const std::string &path, OpenChange &change) const;
    OpenChanges::iterator end(OpenChanges::iterator change, std::optional<journal::State> after = {});
    /// Returns the paths among them that the tool has open for writing.
    std::set<std::string> endAllWithin(const std::string &path);
    [[nodiscard]] std::optional<struct stat> statusOf(const std::string &path) const;
    /// Those of the open changes at or beneath `top` whose files the tool has open for writing.
    [[nodiscard]] std::set<std::string> heldPaths(const std::string &top = {}) const;
    void settle(bool callBegins);
    /// Ahead of the rename. An exchange is written as three.
    OrErrno<> writeRenames(const std::string &from, const std::string &to, bool exchanges);
    OrErrno<> writeRename(const std::string &from, const std::string &to, const journal::State &state);
    OrErrno<> write(const journal::Line &line);
    /// For a line that a reader can do without.
    void note(const journal::Line &line) { static_cast<void>(write(line)); }
    /// Says so in the journal, the first time.
    bool isFull();
    void dropContent(std::int64_t number);
    [[nodiscard]] journal::State stateOf(const std::string &path) const;

    Descriptor m_folder;
    Descriptor m_lines;
    const HostFolders *m_hostFolders = nullptr;
    KeepUp m_keepUp;
    CurrentCall m_call;
    OpenChanges m_open;
    std::map<std::int64_t, std::int64_t> m_keptSizes; ///< By the change's number.
    std::int64_t m_next = 1;
    std::int64_t m_maxBytes = 0;
    std::int64_t m_contentBytes = 0;
    std::int64_t m_lineBytes = 0;
    bool m_hasNews = false;
    bool m_isFull = false;
    bool m_endsTorn = true; ///< An earlier start of the tool may have left it so.
};

} // namespace glovebox::launcher

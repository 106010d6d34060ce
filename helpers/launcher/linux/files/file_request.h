#pragma once

#include "index_guard.h"
#include "journal_writer.h"

namespace glovebox::launcher {

/// A target, and what the rules say of it.
struct Subject : Target {
    Ruling ruling;
    bool isSingleFile = false; ///< Granted by itself, or one that goes with such a file.
    FileRules::IndexRole indexRole = FileRules::IndexRole::None;

    [[nodiscard]] bool isIndex() const { return indexRole != FileRules::IndexRole::None; }

    [[nodiscard]] bool isInGitFolder() const
    {
        return ruling.grant && ruling.grant->shape == FileGrant::Shape::GitFolder;
    }
};

/// What serving any of a run's calls takes.
struct FileContext {
    const LaunchPlan &plan;
    Resolver resolver;
    HostFolders hostFolders;
    JournalWriter journal;
    IndexGuard indexes;
    KeepUp keepUp;

    [[nodiscard]] const FileRules &rules() const { return plan.files->rules; }
};

/// One call while it is served. Its checks note what they refuse in `attempt`.
class FileRequest {
public:
    FileRequest(FileContext &served, const PausedCall &pausedCall, FileCall decoded)
        : context(served)
        , paused(pausedCall)
        , call(std::move(decoded))
    {
    }

    enum class Making : std::uint8_t { No, Yes };
    OrErrno<Subject> find(const PathArgument &path, LastLink lastLink, Making making = Making::No);

    /// Whether the tool may create, change or remove it.
    OrErrno<> checkChange(const Subject &subject, AccessAttempt::Kind kind);
    /// Notes that `name` is protected, and fails.
    tl::unexpected<Errno> refuse(const std::string &name, const Ruling &ruling, AccessAttempt::Kind kind);
    /// The same for a name that is closed only to this call.
    tl::unexpected<Errno> refuse(const std::string &name, AccessAttempt::Kind kind);
    /// Has the journal keep it, if it lies in a grant.
    OrErrno<> keep(const Subject &subject, JournalWriter::Touch touch);
    /// So that what init creates next gets the mode that the tool would have given it.
    [[nodiscard]] OrErrno<> adoptUmask() const;

    FileContext &context;
    const PausedCall &paused;
    const FileCall call;
    AccessAttempt attempt;

private:
    [[nodiscard]] bool mayChangeIndex(const Subject &subject, AccessAttempt::Kind kind) const;
};

// One for each group of operations. All carry the call out, or fail it.
OrErrno<> changeName(FileRequest &request);
OrErrno<> changeMetadata(FileRequest &request);

} // namespace glovebox::launcher

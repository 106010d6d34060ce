#pragma once

#include "open_file.h"

#include <list>

namespace glovebox::launcher {

/// Decides each call that names a file by the name that it resolves to, and carries it out for the tool.
///
/// The tool could swap a path after it was read. So a call goes on to the kernel only where Landlock would
/// refuse any other path that the broker would: an open of a folder, and, unless the tool may execute files
/// in or above a grant, an open for reading or of a device.
class FileBroker {
public:
    using Report = std::function<void(const AccessAttempt &)>;

    /// While the host's files are still there. `plan` must outlive it.
    static Result<std::unique_ptr<FileBroker>> create(const LaunchPlan &plan);
    explicit FileBroker(const LaunchPlan &plan);

    /// In the new root.
    Result<> enter(MountTable mounts, bool mayLetReadsThrough);
    void attach(Report report, KeepUp keepUp);

    void serve(const FileCall::Shape &shape, const PausedCall &paused);

    /// In milliseconds, how long init may sleep before wake(). Negative for no limit.
    [[nodiscard]] int timeout() const;
    void wake(bool wasQuiet);
    JournalWriter &journal() { return m_context.journal; }

private:
    struct WaitingOpen {
        PausedCall call;
        PendingOpen open;
    };

    void open(FileRequest &request);
    [[nodiscard]] bool mayProceed(const FileRequest &request, const ViewEntry *place) const;
    [[nodiscard]] const ViewEntry *systemPlaceOf(const std::string &path) const;
    /// False if it has to wait.
    bool finish(const PausedCall &call, PendingOpen &open) const;
    void wait(const PausedCall &call, PendingOpen open);
    void look(FileRequest &request);
    void tell(AccessAttempt attempt, int error) const;

    FileContext m_context;
    bool m_mayLetReadsThrough = false;
    Report m_report;
    std::list<WaitingOpen> m_waiting;
};

/// Whether the calls that only look at a file have to be paused too. That costs a Node server a seventh of
/// its start.
bool pausesLooks(const LaunchPlan &plan);

} // namespace glovebox::launcher

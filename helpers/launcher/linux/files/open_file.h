#pragma once

#include "file_request.h"

namespace glovebox::launcher {

/// An open that init carries out for the tool. It never blocks init: one that would is tried again.
class PendingOpen {
public:
    /// Decides, and does what changes anything. `subject` is what the request names.
    static OrErrno<PendingOpen> begin(FileRequest &request, Subject subject);

    /// True once the file can be handed over.
    OrErrno<bool> advance(const Resolver &resolver);
    /// Answers the call.
    void handOver(const PausedCall &call) const;

private:
    Subject m_subject;
    Descriptor m_file;
    int m_flags = 0;
};

/// Whether an open with these flags can change a file or make one.
bool opensToChange(int flags);

} // namespace glovebox::launcher

#pragma once

#include "base/streams.h"

#include <atomic>

namespace glovebox {

/// While it exists, a request to end this process (Ctrl+C, SIGTERM, a closed terminal) is reported instead of
/// obeyed. There can be one at a time.
class Interruption : public QObject {
    Q_OBJECT

public:
    Interruption();
    ~Interruption() override;
    Q_DISABLE_COPY_MOVE(Interruption)

    /// For work that runs no event loop.
    static bool wasRequested();

signals:
    void requested();

private:
    Descriptor m_wakeUp;
};

/// Makes a write to a closed pipe an error, not the end of the process, and opens any standard stream that
/// the caller left closed, so that no file of ours takes its number.
void prepareProcess();

} // namespace glovebox

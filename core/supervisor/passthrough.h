#pragma once

#include "gateway/conduit.h"
#include "supervisor/sandboxed_process.h"

#include <QStringDecoder>

namespace glovebox {

/// The conduit of `exec`: bytes go through unchanged, except that a terminal is shown control characters
/// instead of obeying them.
class Passthrough : public Conduit {
    Q_OBJECT

public:
    Passthrough(const ClientStreams &client, SandboxedProcess &process);

private:
    void carry(Reader &source, Writer &sink, bool toTerminal);

    [[nodiscard]] bool hasBacklog() const override
    {
        return Conduit::hasBacklog() || m_clientErrors.backlog() > 0;
    }

    Writer m_clientErrors;
};

} // namespace glovebox

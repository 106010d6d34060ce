#pragma once

#include "gateway/gateway.h"
#include <QTimer>

namespace glovebox {

/// Starts a tool that is on demand ahead of its first call, if each of its last sessions used it right away.
class EarlyWake : public QObject {
    Q_OBJECT

public:
    /// At the start of a session. `gateway` must outlive it.
    EarlyWake(const GatewayStore &store, Gateway &gateway);
    ~EarlyWake() override;
    Q_DISABLE_COPY_MOVE(EarlyWake)

signals:
    /// It woke the tool, and no request came in time.
    void wasNeedless();

private:
    void conclude(bool wasUsed);

    QString m_file;
    int m_promptSessions; ///< In a row, before this one.
    QTimer m_deadline;
    QTimer m_lull;
    bool m_hasWoken = false;
    bool m_isConcluded = false;
};

} // namespace glovebox

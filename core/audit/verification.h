#pragma once

#include "audit/ledger.h"
#include "runs/run_log.h"

namespace glovebox {

/// What verifying one chain found.
struct ChainReport {
    enum class State : std::uint8_t {
        Intact,
        InProgress,
        Unsealed, ///< Its run was killed.
        Torn,     ///< The same, in the middle of a line.

        // The rest are faults.
        Edited,
        Removed,
        Reordered,
        Shortened,
        Rewritten, ///< A sound chain, but not the one that was sealed.
        Missing,
    };

    RunLog log; ///< Without a run for the ledger.
    State state = State::Intact;
    qint64 line = 0; ///< Of a fault.
    ChainTip tip;    ///< As far as it is sound.

    [[nodiscard]] bool isFault() const { return state >= State::Edited; }
    [[nodiscard]] bool isRemarkable() const { return state >= State::Unsealed; }
    /// Which log it is, and what was found.
    [[nodiscard]] QString describe() const;
};

void to_json(Json &json, const ChainReport &report);

/// The ledger comes first. Then every run that has a log or a seal, or only the one named.
Result<QList<ChainReport>> verifyLogs(const Locations &locations, const QString &onlyRun = {});

/// One sentence about them all.
QString summaryOf(const QList<ChainReport> &reports);

} // namespace glovebox

"""Puts Glovebox under load and faults: main.py BUILD_FOLDER [TRIAL...]

STRESS_SEED chooses other random moments, and STRESS_SCALE=0.1 makes a tenth of the rounds.
"""

import os
import platform
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

SCRIPTS = Path(__file__).resolve().parent.parent
sys.path[:1] = [str(SCRIPTS), str(SCRIPTS / "bench")]

from figures import Target
from stress.calls import calls
from stress.churn import churn, restarts
from stress.crowd import crowd
from stress.full_disk import full_disk
from stress.grants import grants
from stress.isolation import BUILD, HOME, isolated
from stress.kills import kill_installer, kill_runs, kill_window
from stress.rig import Fault, Rig
from stress.sizes import sizes
from stress.writes import writes

Trial = Callable[[Rig], list[Target]]

TRIALS: dict[str, Trial] = {
    "crowd": crowd,
    "churn": churn,
    "restarts": restarts,
    "calls": calls,
    "kill-runs": kill_runs,
    "kill-window": kill_window,
    "kill-installer": kill_installer,
    "full-disk": full_disk,
    "grants": grants,
    "writes": writes,
    "sizes": sizes,
}


def passes(trial: Trial, seed: int, scale: float) -> bool:
    try:
        targets = trial(Rig(BUILD, HOME, seed, scale))
    except Fault as fault:
        print(f"  FAULT   {fault}")
        return False
    for target in targets:
        print(f"  {'met   ' if target.is_met else 'MISSED'}  {target}")
    return all(target.is_met for target in targets)


def main() -> int:
    names = sys.argv[2:] or list(TRIALS)
    if unknown := set(names) - set(TRIALS):
        sys.exit(f"Unknown: {', '.join(unknown)}. Choose among: {', '.join(TRIALS)}.")
    seed, scale = int(os.environ.get("STRESS_SEED", 1)), float(os.environ.get("STRESS_SCALE", 1))
    print(f"Linux {platform.release()}, {os.cpu_count()} cores, seed {seed}, scale {scale:g}")

    failed = []
    for name in names:
        print(f"\n{name}")
        begun = time.monotonic()
        if not isolated(Path(sys.argv[1]), partial(passes, TRIALS[name], seed, scale)):
            failed.append(name)
        print(f"  took {time.monotonic() - begun:.0f} s")
    print(f"\nFailed: {', '.join(failed)}." if failed else "\nEvery trial passed.")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())

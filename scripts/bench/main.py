"""Measures Glovebox beside other sandboxes: main.py BUILD_FOLDER [MEASUREMENT...]

The contenders take turns within each measurement, so that whatever else the machine does hits all of them alike.
"""

import os
import platform
import resource
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parent.parent))

from contenders import Stage
from measurements import MEASUREMENTS


def main() -> int:
    names = sys.argv[2:] or list(MEASUREMENTS)
    if unknown := set(names) - set(MEASUREMENTS):
        sys.exit(f"Unknown: {', '.join(unknown)}. Choose among: {', '.join(MEASUREMENTS)}.")
    if os.geteuid() == 0:
        sys.exit("Run the benchmark as an ordinary user: the sandboxes take other paths for root.")

    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
    print(f"Linux {platform.release()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory(prefix="glovebox-bench-") as home:
        stage = Stage(Path(sys.argv[1]).resolve(), Path(home))
        targets = [target for name in names for target in MEASUREMENTS[name](stage)]

    print("\nTargets")
    for target in targets:
        print(f"  {'met   ' if target.is_met else 'MISSED'}  {target}")
    return 0 if all(target.is_met for target in targets) else 1


if __name__ == "__main__":
    sys.exit(main())

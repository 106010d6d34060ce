"""What the file broker costs."""

import json
import shutil
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from contenders import BARE, GLOVEBOX, Stage, finish
from figures import Target, show

WITH_PROGRAMS = "with --subprocess"

# Prints the microseconds for an open, and for a read and a write of 4 KiB.
PROGRAM = """
import json, os, statistics, sys, time
def timed(work):
    rounds = []
    for _ in range(15):
        begun = time.perf_counter()
        for _ in range(300):
            work()
        rounds.append((time.perf_counter() - begun) / 300 * 1e6)
    return statistics.median(rounds)
file, block = os.open(sys.argv[1], os.O_RDWR), bytes(4096)
print(json.dumps([timed(lambda: os.close(os.open(sys.argv[1], os.O_RDONLY))),
                  timed(lambda: (os.pwrite(file, block, 0), os.pread(file, 4096, 0)))]))
"""


def in_turns(rounds: int, contenders: dict[str, Callable[[], float]]) -> dict[str, float]:
    figures = [{name: measure() for name, measure in contenders.items()} for _ in range(rounds)]
    return {name: median(each[name] for each in figures) for name in contenders}


def output_of(stage: Stage, command: list[str]) -> bytes:
    return subprocess.run(command, env=stage.environment, cwd=stage.home, check=True, capture_output=True).stdout


def confined(stage: Stage, folder: Path, *options: str) -> list[str]:
    return [stage.glovebox, "exec", "--write", str(folder), *options, "--"]


def operations(stage: Stage) -> list[Target]:
    file = stage.home / "project/src/parts/file"
    file.parent.mkdir(parents=True)
    file.touch()
    program = ["/usr/bin/python3", "-c", PROGRAM, str(file)]
    project = stage.home / "project"
    prefixes: dict[str, list[str]] = {BARE: [], GLOVEBOX: confined(stage, project), WITH_PROGRAMS: confined(stage, project, "--subprocess")}
    runs = [{name: json.loads(output_of(stage, prefix + program)) for name, prefix in prefixes.items()} for _ in range(9)]
    opens, transfers = ({name: median(run[name][index] for run in runs) for name in prefixes} for index in (0, 1))
    show("Opening a file in a grant (median of 9 runs)", opens, "µs")
    show("Writing and reading 4 KiB of it", transfers, "µs")
    return [
        Target("µs added to an open in a grant", opens[GLOVEBOX] - opens[BARE], 50),
        # The broker has no part in them. The margin is for noise, and for the kernel's look at the filter.
        Target("a write and a read, to the bare program's", transfers[GLOVEBOX] / transfers[BARE], 1.1),
    ]


def node_start(stage: Stage) -> list[Target]:
    """By Node's own clock, so that building the sandbox does not count. It is installed, as a client's servers are."""
    bundle = stage.home / "timed"
    shutil.copytree(stage.packages / "node_modules", bundle / "node_modules", symlinks=True)
    (bundle / "main.mjs").write_text(
        "await import('@modelcontextprotocol/server-everything/dist/transports/stdio.js');\n"
        "console.log(JSON.stringify({ jsonrpc: '2.0', method: 'started', params: { millis: performance.now() } }));\n"
    )
    (bundle / "manifest.json").write_text(json.dumps({
        "manifest_version": "0.3", "name": "timed", "version": "1",
        "server": {"type": "node", "entry_point": "main.mjs", "mcp_config": {"command": "node", "args": ["main.mjs"]}},
    }))
    for command in (["install", "--yes", str(bundle)], ["grant", "timed", "--write", "project", "--cpu", "400%"]):
        output_of(stage, [stage.glovebox, *command])
    code = next(stage.state.glob("code/*/main.mjs"))

    def start_of(command: list[str]) -> Callable[[], float]:
        def measure() -> float:
            process = stage.start(command)
            assert process.stdout
            millis = json.loads(process.stdout.readline())["params"]["millis"]
            finish(process)
            return float(millis)

        return measure

    times = in_turns(60, {BARE: start_of([stage.node, str(code)]), GLOVEBOX: start_of([stage.glovebox, "run", "timed"])})
    show("A Node server's start, by its own clock (median of 60)", times, "ms")
    return [Target("a Node server's start, to the bare server's", times[GLOVEBOX] / times[BARE], 1.03)]


def tree_size(stage: Stage) -> list[Target]:
    small, large = stage.home / "small", stage.home / "large"
    small.mkdir()
    for number in range(300):
        (large / str(number)).mkdir(parents=True)
        for name in range(1000):
            (large / str(number) / str(name)).touch()

    def start_with(folder: Path) -> Callable[[], float]:
        def measure() -> float:
            begun = time.perf_counter()
            output_of(stage, [*confined(stage, folder), "/usr/bin/true"])
            return 1e3 * (time.perf_counter() - begun)

        return measure

    times = in_turns(60, {"an empty folder": start_with(small), "300,000 files": start_with(large)})
    show("A run with a grant for writing (median of 60)", times, "ms")
    return [Target("a run with 300,000 files granted, to one with none", times["300,000 files"] / times["an empty folder"], 1.1)]


def file_broker(stage: Stage) -> list[Target]:
    return operations(stage) + node_start(stage) + tree_size(stage)

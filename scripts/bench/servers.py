"""Talking to a contender's server, and finding its processes."""

import json
import time
from pathlib import Path
from statistics import median
from typing import Any

from contenders import BARE, Process, Stage, finish
from figures import show

INITIALIZE = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "bench", "version": "1"}}
ECHO = {"name": "echo", "arguments": {"message": "hello"}}


def read_line(process: Process) -> bytes:
    assert process.stdout
    line = process.stdout.readline()
    if not line:
        raise RuntimeError(f"No answer from {process.args!r}")
    return line


def send(process: Process, message: dict[str, object]) -> None:
    assert process.stdin
    process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
    process.stdin.flush()


def next_result(process: Process) -> Any:
    while "id" not in (message := json.loads(read_line(process))):
        pass
    return message["result"]


def open_session(process: Process) -> list[str]:
    """As a client does. Returns the names of the functions."""
    send(process, {"id": 1, "method": "initialize", "params": INITIALIZE})
    next_result(process)
    send(process, {"method": "notifications/initialized"})
    send(process, {"id": 2, "method": "tools/list"})
    return [function["name"] for function in next_result(process)["tools"]]


def request(process: Process, method: str, params: object) -> float:
    """Returns the seconds until the answer."""
    assert process.stdin
    message = json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode() + b"\n"
    begun = time.perf_counter()
    process.stdin.write(message)
    process.stdin.flush()
    while b'"id"' not in (line := read_line(process)):
        pass
    elapsed = time.perf_counter() - begun
    if json.loads(line).get("result", {"isError": True}).get("isError"):
        raise RuntimeError(f"{process.args!r} answered {line!r}")
    return elapsed


def overhead_of(process: Process) -> list[Path]:
    """The /proc folders of a contender's own processes: its whole tree, less the server."""
    pending, found = [str(process.pid)], []
    while pending:
        folder = Path("/proc", pending.pop())
        pending += [child for task in folder.glob("task/*/children") for child in task.read_text().split()]
        words = (folder / "cmdline").read_bytes().split(b"\0")
        if not (len(words) > 1 and words[1].endswith(b"server-everything/dist/index.js")):
            found.append(folder)
    return found


def kibibytes_of(folder: Path) -> int:
    """What no other run shares. `status` tells it of every process, also of one that is closed to its user."""
    lines = (folder / "status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith(("RssAnon:", "RssShmem:", "VmPTE:")))


def start_times(stage: Stage, commands: dict[str, list[str]]) -> dict[str, float]:
    """Shows what each adds to the bare program's start, in ms."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(40):
        for name, command in commands.items():
            # The kernel is still taking the last contender's namespaces apart.
            time.sleep(0.05)
            begun = time.perf_counter()
            process = stage.start(command)
            read_line(process)
            times[name].append(1000 * (time.perf_counter() - begun))
            finish(process)
    added = {name: median(each) - median(times[BARE]) for name, each in times.items() if name != BARE}
    show("Added to the time from spawn to a program's first line (median of 40)", added, "ms")
    return added

"""How long a client waits for a server's functions, from the spawn on."""

import json
import os
import re
import subprocess
import time
from statistics import median
from typing import Any

from contenders import BARE, GLOVEBOX, Process, Stage, finish
from figures import Target, show

PACKAGE = "@modelcontextprotocol/server-everything"
NPX, EAGER, ON_DEMAND = "warm npx", "eager", "on demand"
NPM_SETTING = re.compile("^npm_config_|^node_extra_ca_certs$|_proxy$", re.IGNORECASE)


def send(process: Process, message: dict[str, object]) -> None:
    assert process.stdin
    process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
    process.stdin.flush()


def next_result(process: Process) -> Any:
    assert process.stdout
    for line in process.stdout:
        if "id" in (message := json.loads(line)):
            return message["result"]
    raise RuntimeError(f"No answer from {process.args!r}")


def list_functions(stage: Stage, command: list[str]) -> tuple[float, list[str]]:
    """Returns the milliseconds until the list, and the names in it."""
    initialize = {"protocolVersion": "2025-06-18", "capabilities": {}, "clientInfo": {"name": "bench", "version": "1"}}
    begun = time.perf_counter()
    process = stage.start(command)
    try:
        send(process, {"id": 1, "method": "initialize", "params": initialize})
        next_result(process)
        send(process, {"method": "notifications/initialized"})
        send(process, {"id": 2, "method": "tools/list"})
        functions = next_result(process)["tools"]
        return 1000 * (time.perf_counter() - begun), [function["name"] for function in functions]
    finally:
        finish(process)


def warm_npx(stage: Stage) -> list[str]:
    """With the user's own npm settings and a cache of its own, which the first start fills."""
    settings = [f"{name}={value}" for name, value in os.environ.items() if NPM_SETTING.search(name)]
    user_file = f"npm_config_userconfig={os.path.expanduser('~/.npmrc')}"
    version = json.loads((stage.packages / "node_modules" / PACKAGE / "package.json").read_text())["version"]
    cache = f"npm_config_cache={stage.home / 'npm'}"
    return ["env", user_file, *settings, cache, "npx", "-y", f"{PACKAGE}@{version}"]


def handshake_time(stage: Stage) -> list[Target]:
    server = stage.commands("listed", [stage.node, str(stage.packages / "node_modules" / PACKAGE / "dist/index.js")])
    configure = [stage.glovebox, "configure", "listed", "--start", "on-demand"]
    subprocess.run(configure, env=stage.environment, check=True, capture_output=True)
    commands = {
        BARE: server[BARE],
        NPX: warm_npx(stage),
        EAGER: [*server[GLOVEBOX], "--start", "eager"],
        ON_DEMAND: server[GLOVEBOX],
    }

    # The first start fills npx's cache and Glovebox's recording.
    lists = [list_functions(stage, command)[1] for command in commands.values()]
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(15):
        for name, command in commands.items():
            elapsed, functions = list_functions(stage, command)
            if functions != lists[0]:
                raise RuntimeError(f"{name} listed other functions than the server itself")
            times[name].append(elapsed)
    medians = {name: median(each) for name, each in times.items()}
    show("From spawn to server-everything's functions (median of 15)", medians, "ms")
    return [
        Target("times as fast on demand as the bare server", medians[BARE] / medians[ON_DEMAND], 10, at_least=True),
        Target("times as fast eagerly as warm npx", medians[NPX] / medians[EAGER], 2, at_least=True),
    ]

"""A remote server-everything, through Glovebox and through mcp-remote."""

import json
import shutil
import subprocess
import time
from pathlib import Path
from statistics import median

from contenders import GLOVEBOX, Stage, finish
from figures import Target, show
from servers import ECHO, INITIALIZE, kibibytes_of, overhead_of, read_line, request

MCP_REMOTE = "mcp-remote"


def remote_server(stage: Stage) -> list[Target]:
    script = stage.home / "everything-http.mjs"
    shutil.copy(Path(__file__).parent / "../../tests/node/everything-http.mjs", script)
    (stage.home / "node_modules").symlink_to(stage.packages / "node_modules")
    server = stage.start([stage.node, str(script), "streamableHttp"])
    try:
        url = f"http://127.0.0.1:{json.loads(read_line(server))['http']}/mcp"
        subprocess.run([stage.glovebox, "install", f"remote:{url}", "--name", "far", "--yes"], env=stage.environment, check=True, capture_output=True)
        return compare(stage, {
            GLOVEBOX: [stage.glovebox, "run", "far"],
            MCP_REMOTE: [stage.node, str(stage.packages / "node_modules/mcp-remote/dist/proxy.js"), url],
        })
    finally:
        finish(server)


def compare(stage: Stage, commands: dict[str, list[str]]) -> list[Target]:
    starts: dict[str, list[float]] = {name: [] for name in commands}
    calls: dict[str, list[float]] = {name: [] for name in commands}
    memories: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(10):
        for name, command in commands.items():
            begun = time.perf_counter()
            process = stage.start(command)
            request(process, "initialize", INITIALIZE)
            assert process.stdin
            process.stdin.write(b'{"jsonrpc":"2.0","method":"notifications/initialized"}\n')
            request(process, "tools/list", {})
            starts[name].append(1000 * (time.perf_counter() - begun))
            memories[name].append(sum(map(kibibytes_of, overhead_of(process))) / 1024)
            calls[name] += [1000 * request(process, "tools/call", ECHO) for _ in range(200)][100:]
            finish(process)

    targets = []
    for figures, title, unit, what, bound in (
        (starts, "From spawn to a remote server's list of functions (median of 10)", "ms", "time to the list", 0.2),
        (memories, "The memory of all its processes at that moment", "MiB", "memory", 0.25),
        (calls, "An echo call on that server (median of 1,000)", "ms", "call", 1),
    ):
        medians = {name: median(each) for name, each in figures.items()}
        show(title, medians, unit)
        targets.append(Target(f"remote {what}, to mcp-remote's", medians[GLOVEBOX] / medians[MCP_REMOTE], bound))
    return targets

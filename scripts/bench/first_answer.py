"""How long a client waits for the answer to its first call, from the spawn on."""

import json
import time
from pathlib import Path
from statistics import median

from catalogue import registry
from contenders import BARE, GLOVEBOX, Stage, finish
from figures import Target, show
from servers import ECHO, open_session, request

ROUNDS = 41
EVERYTHING = "@modelcontextprotocol/server-everything"
NPX, UVX = "warm npx", "warm uvx"
ADD = {"name": "add", "arguments": {"a": 1, "b": 2}}


def with_registries(parent: Stage) -> Stage:
    """It has Node 22, Python and uv on its PATH, and their registries on loopback."""
    stage = parent.another("first-answer")
    programs, index = stage.packages / "programs/bin", stage.packages / "index"
    if not index.exists():
        stage.run(programs / "python", Path(__file__).parent / "../../tests/fixtures/python-index.py", index, "sdk")
    relay = stage.home / "relay"
    registry.serve_registries(relay, registry.Upstream(stage.packages / "registry"), index)
    registry.forward_registries(str(relay))

    stage.environment["PATH"] = f"{programs}:/usr/bin:/bin"
    (stage.home / ".npmrc").write_text(f"registry={registry.NPM}\naudit=false\nupdate-notifier=false\n")
    (stage.home / ".config/uv").mkdir(parents=True)
    (stage.home / ".config/uv/uv.toml").write_text(f'index-url = "{registry.PYTHON}"\n')
    return stage


def everything_package(stage: Stage) -> str:
    version = json.loads((stage.packages / "node_modules" / EVERYTHING / "package.json").read_text())["version"]
    return f"{EVERYTHING}@{version}"


def node_commands(stage: Stage) -> dict[str, list[str]]:
    package = everything_package(stage)
    stage.run("npm", "install", "--prefix", "plain", package)
    stage.run(stage.glovebox, "install", "--yes", "--name", "on-node", f"npm:{package}")
    return {
        BARE: ["node", f"plain/node_modules/{EVERYTHING}/dist/index.js"],
        NPX: ["npx", "-y", package],
        GLOVEBOX: [stage.glovebox, "run", "on-node"],
    }


def python_commands(stage: Stage) -> dict[str, list[str]]:
    stage.run("uv", "venv", "venv")
    stage.run("uv", "pip", "install", "--python", "venv", "sdk-server")
    stage.run(stage.glovebox, "install", "--yes", "--name", "on-python", "pypi:sdk-server")
    return {BARE: ["venv/bin/serve"], UVX: ["uvx", "--from", "sdk-server", "serve"], GLOVEBOX: [stage.glovebox, "run", "on-python"]}


def session(stage: Stage, command: list[str], call: object, pause: float = 0) -> tuple[float, float, list[str]]:
    """Returns the milliseconds until the list, those that the call then took, and the names in the list."""
    time.sleep(0.1)  # For the last contender's processes to go.
    begun = time.perf_counter()
    process = stage.start(command)
    try:
        functions = open_session(process)
        listed = time.perf_counter() - begun
        time.sleep(pause)
        return 1000 * listed, 1000 * request(process, "tools/call", call) if call else 0, functions
    finally:
        finish(process)


def first_answers(stage: Stage, title: str, commands: dict[str, list[str]], call: object) -> dict[str, float]:
    # The first start fills the caches of npx, uvx and Python.
    lists = [session(stage, command, call)[2] for command in commands.values()]
    if any(functions != lists[0] for functions in lists):
        raise RuntimeError(f"The contenders list different functions: {lists}")
    times: dict[str, list[float]] = {name: [] for name in commands}
    for _ in range(ROUNDS):
        for name, command in commands.items():
            times[name].append(sum(session(stage, command, call)[:2]))
    medians = {name: median(each) for name, each in times.items()}
    show(f"From spawn to the first answer of {title} (median of {ROUNDS})", medians, "ms")
    return medians


def on_demand(stage: Stage, bare: list[str]) -> list[Target]:
    stage.run(stage.glovebox, "configure", "on-node", "--start", "on-demand")
    command = [stage.glovebox, "run", "on-node"]
    session(stage, command, None)
    lists: dict[str, list[float]] = {BARE: [], "from a recording": []}
    calls: dict[str, list[float]] = {"asleep": [], "woken early": []}
    for _ in range(5):
        # A session without a call ends the tool's habit, and three with one make it.
        for each, times in zip((bare, command), lists.values()):
            times.append(session(stage, each, None)[0])
        calls["asleep"] += [session(stage, command, ECHO, 0.5)[1] for _ in range(3)]
        calls["woken early"].append(session(stage, command, ECHO, 0.5)[1])
    listed, called = ({name: median(each) for name, each in times.items()} for times in (lists, calls))
    show("On demand: from spawn to the list of functions (median of 5)", listed, "ms")
    show("On demand: a first call, half a second after that list", called, "ms")
    return [Target("a list from a recording, times as fast as the bare server's", listed[BARE] / listed["from a recording"], 10, at_least=True)]


def first_answer(parent: Stage) -> list[Target]:
    stage = with_registries(parent)
    on_node = node_commands(stage)
    node = first_answers(stage, f"server-everything on Node {stage.run('node', '--version').strip()}", on_node, ECHO)
    python = first_answers(stage, f"a server on the SDK for {stage.run('python', '--version').strip()}", python_commands(stage), ADD)
    return [
        Target("first answer on Python, to the bare server's", python[GLOVEBOX] / python[BARE], 1.05),
        Target("first answer on Node, to the bare server's", node[GLOVEBOX] / node[BARE], 1),
        Target("first answer on Node, to warm npx's", node[GLOVEBOX] / node[NPX], 1 / 3),
        Target("first answer on Python, to warm uvx's", python[GLOVEBOX] / python[UVX], 1),
        *on_demand(stage, on_node[BARE]),
    ]

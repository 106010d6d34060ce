"""How the time and memory of a command grow when its input grows tenfold."""

import json
import shutil
import time
from collections.abc import Callable
from functools import partial
from statistics import median

from figures import Target
from stress.rig import Rig
from stress.services import Services

# Each sets an empty home up with that much input, and returns the command that works on it.
Scene = Callable[[Rig, int], str]


def journal(command: str, rig: Rig, files: int) -> str:
    rig.install("plain")
    rig.write_notes(files)
    rig.do(f"grant plain --write {rig.notes}")
    rig.do("call plain write")
    return command


def install_many(rig: Rig, tools: int) -> list[str]:
    names = [f"tool-{number}" for number in range(tools)]
    for name in names:
        rig.install(name)
    return names


def trash(rig: Rig, items: int) -> str:
    for name in install_many(rig, items):
        rig.do(f"remove {name}")
    return "trash empty --yes"


def exported(rig: Rig, tools: int) -> str:
    install_many(rig, tools)
    rig.do(f"export -o {rig.home}/tools.json")
    shutil.rmtree(rig.state)
    return f"import --yes {rig.home}/tools.json"


def image(rig: Rig, files: int) -> str:
    return f"install {Services().offer_image('box', files)}"


def client_file(rig: Rig, entries: int) -> str:
    servers = {f"s{number}": {"command": "npx", "args": ["-y", f"server-{number}"]} for number in range(entries)}
    (rig.home / ".cursor").mkdir()
    (rig.home / ".cursor/mcp.json").write_text(json.dumps({"mcpServers": servers}))
    return "clients"


def rules(rig: Rig, count: int) -> str:
    rig.install("plain")
    rig.do("grant plain --net api.test")
    rig.run(rig.glovebox, "grant", "plain", *(f"--request=GET api.test/{number}/**" for number in range(count)))
    rig.run(rig.glovebox, "configure", "plain", *(f"--argument-refuse=who.path=/{number}/**" for number in range(count)))
    return 'call plain who --args {"path":"/elsewhere"}'


SCENES: dict[str, tuple[Scene, int]] = {
    "changes in a list": (partial(journal, "changes plain --diff"), 300),
    "changes to undo": (partial(journal, "undo plain --yes"), 300),
    "items in the trash": (trash, 4),
    "tools in an import": (exported, 4),
    "files in an image": (image, 2000),
    "entries in a client's file": (client_file, 20),
    "rules on requests and arguments": (rules, 10),
}


def cost_of(rig: Rig, scene: Scene, size: int) -> tuple[float, int]:
    """Seconds, and peak KiB."""
    for each in rig.home.iterdir():
        shutil.rmtree(each) if each.is_dir() else each.unlink()
    command, peak = scene(rig, size), rig.bundles.with_name("peak")
    begun = time.monotonic()
    rig.run("/usr/bin/time", "--format=%M", f"--output={peak}", rig.glovebox, *command.split())
    return time.monotonic() - begun, int(peak.read_text())


def sizes(rig: Rig) -> list[Target]:
    targets = []
    for what, (scene, usual) in SCENES.items():
        rounds = [(cost_of(rig, scene, usual), cost_of(rig, scene, 10 * usual)) for _ in range(3)]
        for index, quantity in enumerate(("time", "memory")):
            growth = median(large[index] / small[index] for small, large in rounds)
            targets.append(Target(f"growth of the {quantity} from {usual} to {10 * usual} {what}", growth, 10))
    return targets

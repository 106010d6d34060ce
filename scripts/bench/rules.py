"""What rules on arguments add to a call."""

import subprocess
from statistics import median

from contenders import GLOVEBOX, Process, Stage, finish
from figures import Target, show
from servers import INITIALIZE, request

NONE = "no rules"
# Each has a hundred rules that bear on the call, and none that refuses it.
RULES: dict[str, list[str]] = {
    NONE: [],
    "allowed values, of which the last fits": [f"--argument=echo.message=org-{number}/*" for number in range(100)],
    "refused values, with ** on both sides": [f"--argument-refuse=echo.message=**word-{number}**" for number in range(100)],
    "members that may be left out": [f"--argument=echo.options.member{number}?=a*" for number in range(100)],
}


def argument_rules(stage: Stage) -> list[Target]:
    script = stage.packages / "node_modules/@modelcontextprotocol/server-everything/dist/index.js"
    echo = {"name": "echo", "arguments": {"message": "org-99/a-repository", "options": {"member7": "a value"}}}
    times: dict[str, list[float]] = {name: [] for name in RULES}
    for number, options in enumerate(RULES.values()):
        stage.commands(f"ruled{number}", [stage.node, str(script)])
        subprocess.run([stage.glovebox, "configure", f"ruled{number}", "--rate=none", *options], env=stage.environment, check=True, capture_output=True)
    # Two processes of one server differ by more than the rules cost, so each has several.
    for _ in range(8):
        servers: dict[str, Process] = {}
        try:
            for number, name in enumerate(RULES):
                servers[name] = stage.start(stage.commands(f"ruled{number}", [])[GLOVEBOX])
                request(servers[name], "initialize", INITIALIZE)
            for turn in range(60):
                for name, server in servers.items():
                    taken = [1e6 * request(server, "tools/call", echo) for _ in range(50)]
                    times[name] += taken if turn >= 20 else []
        finally:
            for server in servers.values():
                finish(server)
    added = {name: median(each) - median(times[NONE]) for name, each in times.items() if name != NONE}
    show(f"Added by a hundred rules to an echo call of {median(times[NONE]):.0f} µs (median of 16,000)", added, "µs")
    return [Target("added by a hundred rules, in µs", max(added.values()), 20)]

"""Each measurement prints its figures, and returns its targets as ratios to a peer in the same run."""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from math import inf
from statistics import mean, median

from activity import activity
from code_runner import code_runner
from contenders import BARE, BUBBLEWRAP, GLOVEBOX, SRT, Process, Stage, finish
from figures import Target, show
from files import file_broker
from first_answer import first_answer
from growth import growth
from network import connections, throughput
from images import images
from remote import remote_server
from rules import argument_rules
from servers import ECHO, INITIALIZE, kibibytes_of, open_session, overhead_of, request, start_times
from window import window

CATS, ASLEEP = "two cats", "Glovebox, asleep"


@contextmanager
def everything_servers(stage: Stage, with_cat: bool = False) -> Iterator[dict[str, Process]]:
    script = stage.packages / "node_modules/@modelcontextprotocol/server-everything/dist/index.js"
    servers: dict[str, Process] = {}
    commands = stage.commands("everything", [stage.node, str(script)])
    if with_cat:
        # The least that anything between client and server can cost.
        commands[CATS] = ["sh", "-c", 'cat | "$@" | cat', "sh", *commands[BARE]]
    try:
        for name, command in commands.items():
            servers[name] = stage.start(command)
            request(servers[name], "initialize", INITIALIZE)
        yield servers
    finally:
        for server in servers.values():
            finish(server)


def start_time(stage: Stage) -> list[Target]:
    commands = stage.commands("hello", ["/usr/bin/echo", '{"jsonrpc":"2.0","method":"hello"}'])
    added = start_times(stage, commands)
    return [
        Target("added start time, to bubblewrap's", added[GLOVEBOX] / added[BUBBLEWRAP], 2),
        Target("added start time, to sandbox-runtime's", added[GLOVEBOX] / added[SRT], 0.05),
    ]


@contextmanager
def sleeping_run(stage: Stage) -> Iterator[Process]:
    """The first one starts its tool, and leaves the recording."""
    process = stage.start([stage.glovebox, "run", "everything", "--start", "on-demand"])
    try:
        open_session(process)
        yield process
    finally:
        finish(process)


def memory(stage: Stage) -> list[Target]:
    with ExitStack() as stack:
        rounds = [stack.enter_context(everything_servers(stage)) for _ in range(10)]
        with sleeping_run(stage):
            pass
        rounds = [{**servers, ASLEEP: stack.enter_context(sleeping_run(stage))} for servers in rounds]
        time.sleep(2)
        if any(len(overhead_of(servers[ASLEEP])) > 1 for servers in rounds):
            raise RuntimeError("A run that should be asleep has a sandbox")
        held = {
            name: mean(sum(map(kibibytes_of, overhead_of(servers[name]))) for servers in rounds) / 1024
            for name in rounds[0]
            if name != BARE
        }
    show("What each run costs among ten, beside server-everything's own memory", held, "MiB")
    return [
        Target("a run that is asleep, in MiB", held[ASLEEP], 1.5),
        Target("a run that is awake, in MiB", held[GLOVEBOX], 3),
        Target("memory, to sandbox-runtime's", held[GLOVEBOX] / held[SRT], 0.2),
    ]


def idle(stage: Stage) -> list[Target]:
    seconds = 20

    def nanoseconds_of(process: Process) -> int:
        return sum(int(task.read_text().split()[0]) for folder in overhead_of(process) for task in folder.glob("task/*/schedstat"))

    with everything_servers(stage) as servers:
        time.sleep(4)
        before = {name: nanoseconds_of(each) for name, each in servers.items() if name != BARE}
        time.sleep(seconds)
        shares = {name: (nanoseconds_of(servers[name]) - then) / 1e7 / seconds for name, then in before.items()}
    show(f"CPU beside an idle server-everything's own, over {seconds} s", shares, "% of a core")
    return [Target("an idle run, in % of a core", shares[GLOVEBOX], 0.05)]


def call_time(stage: Stage) -> list[Target]:
    times: dict[str, list[float]] = {}
    # Two processes of one server can differ by more than a contender adds.
    for _ in range(6):
        with everything_servers(stage, with_cat=True) as servers:
            for turn in range(40):
                for name, server in servers.items():
                    taken = [1e6 * request(server, "tools/call", ECHO) for _ in range(50)]
                    # The first quarter warms the servers up.
                    times.setdefault(name, []).extend(taken if turn >= 10 else [])
    medians = {name: median(each) for name, each in times.items()}
    show("An echo call on server-everything (median of 9,000)", medians, "µs")
    added = {name: medians[name] - medians[BARE] for name in (GLOVEBOX, CATS)}
    return [Target("added to a call, to what two cats add", added[GLOVEBOX] / added[CATS] if added[CATS] > 0 else inf, 1.3)]


MEASUREMENTS: dict[str, Callable[[Stage], list[Target]]] = {
    "answer": first_answer,
    "start": start_time,
    "memory": memory,
    "idle": idle,
    "call": call_time,
    "rules": argument_rules,
    "images": images,
    "files": file_broker,
    "throughput": throughput,
    "connections": connections,
    "remote": remote_server,
    "growth": growth,
    "window": window,
    "activity": activity,
    "runner": code_runner,
}

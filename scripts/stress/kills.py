"""SIGKILL at random moments."""

import signal
import time
from collections import Counter
from typing import Any

from figures import Target
from stress import processes
from stress.changes import Rehearsal, prepare_changes
from stress.client import Client
from stress.rig import Rig, require, seconds_until_gone
from stress.soundness import check_nothing_runs, check_state

REFUSED_BY_GATEWAY = -32012


def busy_run(rig: Rig, tool: str) -> Client:
    """The plain tool goes on to its end, and the stubborn one stays."""
    client = Client(rig, tool)
    for _ in range(50):
        client.call()
    if tool == "plain":
        client.hang_up()
    return client


def kill_runs(rig: Rig) -> list[Target]:
    rig.install("plain")
    rig.install("stubborn", "stubborn")
    begun = time.monotonic()
    busy_run(rig, "plain").leave()
    lifetime = time.monotonic() - begun

    hits: Counter[str] = Counter()
    longest = 0.0
    for _ in range(rig.scaled(300)):
        tool = rig.random.choice(["plain", "stubborn"])
        victim = rig.random.choice(["supervisor", "launcher", "supervisor and launcher"])
        delay, which = rig.random.uniform(0, lifetime), rig.random.randrange(6)
        client = busy_run(rig, tool)
        time.sleep(delay)
        # The keeper, init, and the tool until it executes its program.
        while not (launchers := sorted(processes.living(processes.LAUNCHER))) and victim == "launcher" and client.supervisor.poll() is None:
            pass
        hit = "launcher" in victim and bool(launchers) and processes.kill(launchers[which % len(launchers)])
        if "supervisor" in victim:
            client.supervisor.kill()
        longest = max(longest, seconds_until_gone(processes.TOOL, processes.LAUNCHER))
        hits[victim] += client.status() == -signal.SIGKILL or hit
        seconds_until_gone()
        check_state(rig)
    check_nothing_runs(rig)
    print("  kills that hit: " + ", ".join(f"{count} of the {victim}" for victim, count in sorted(hits.items())))
    return [Target("seconds that a sandbox outlived a kill", longest, 1)]


def check_refusals(client: Client, waiting: int) -> None:
    """That call was refused, or waits for the next window. A new one is refused at once, as no window is open."""
    latest, reply = client.call("fail"), dict[str, Any]()
    while reply.get("id") != latest:
        reply = client.reply()
        require(reply.get("error", {}).get("code") == REFUSED_BY_GATEWAY, f"A call that nobody allowed was not refused: {reply}")
    client.cancel(waiting)


def kill_window(rig: Rig) -> list[Target]:
    """Other clients' runs go on, and a call that waits for the user is not let through."""
    rig.install("plain")
    rig.do("configure plain --function fail=ask")
    clients = [Client(rig, "plain").opened() for _ in range(3)]
    servers = [client.who() for client in clients]
    rounds = rig.scaled(20)
    for _ in range(rounds):
        window = rig.start_window()
        time.sleep(delay := rig.random.uniform(0, 0.4))
        waiting = clients[0].call("fail")
        time.sleep(delay)
        window.kill()
        require(window.wait() == -signal.SIGKILL, "The window ended by itself.")
        check_refusals(clients[0], waiting)
        require([client.who() for client in clients] == servers, "A client's tool was restarted.")
        check_state(rig)
    window = rig.open_window()
    for client in clients:
        client.leave()
    window.kill()
    seconds_until_gone()
    print(f"  {rounds} kills of the window")
    return [kill_owners(rig)]


def kill_owners(rig: Rig) -> Target:
    """`glovebox call` stands in for a window that has started a run: it does so by the same code, and needs no click."""
    rig.install("stubborn", "stubborn")
    rounds = rig.scaled(20)
    for _ in range(rounds):
        owner = rig.start([rig.glovebox, "call", "stubborn", "hang"])
        time.sleep(rig.random.uniform(0, 0.15))
        owner.kill()
        owner.communicate()
    seconds = seconds_until_gone()
    check_state(rig)
    check_nothing_runs(rig)
    print(f"  {rounds} kills of a run's owner")
    # An open call is given 10 s, and SIGTERM 1.5 s.
    return Target("seconds that a run outlived its owner", seconds, 12.5)


def kill_installer(rig: Rig) -> list[Target]:
    """And every other command that changes what is stored."""
    hits = rounds = 0
    for change in prepare_changes(rig):
        rehearsal = Rehearsal(rig, change)
        for _ in range(rig.scaled(30 if change.command.startswith(("install", "update", "import", "undo", "trash", "login")) else 6)):
            rehearsal.rewind()
            command = rig.begin(change.command)
            # The first part is the loading of its libraries.
            time.sleep(delay := rehearsal.seconds * rig.random.uniform(0.4, 1))
            command.kill()
            rehearsal.judge(status := command.wait(), f"after {1000 * delay:.1f} ms")
            hits += status == -signal.SIGKILL
            rounds += 1
    print(f"  {hits} of {rounds} kills came before the command's end")
    return [Target("share of kills that hit", hits / rounds, 0.25, at_least=True)]

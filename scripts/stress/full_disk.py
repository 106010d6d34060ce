"""A disk that fills up at each step in turn."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from figures import Target
from stress import processes
from stress.changes import Rehearsal, prepare_changes
from stress.client import Client
from stress.isolation import resize_home
from stress.rig import Fault, Rig, require, seconds_until_gone
from stress.soundness import check_nothing_runs, check_state

UNITS = ("blocks", "inodes")
MOST_ROOM = 40


@contextmanager
def room_for(rig: Rig, count: int, unit: str) -> Iterator[None]:
    disk = os.statvfs(rig.home)
    used = disk.f_blocks - disk.f_bfree if unit == "blocks" else disk.f_files - disk.f_ffree
    resize_home(f"nr_{unit}={used + count}")
    yield
    resize_home()


def starve_change(rig: Rig, rehearsal: Rehearsal, unit: str) -> int:
    """Gives it more and more room until it succeeds. Returns how often it failed."""
    for room in range(MOST_ROOM):
        rehearsal.rewind()
        with room_for(rig, room, unit):
            ran = rig.attempt(rehearsal.change.command)
        rehearsal.judge(ran.returncode, f"with room for {room} {unit}")
        if ran.returncode == 0:
            return room
        require(ran.returncode == 1 and ran.stderr + ran.stdout, f"“{rehearsal.change.command}” ended with {ran.returncode}, and said: {ran.stderr}")
    raise Fault(f"“{rehearsal.change.command}” fails even with room for {MOST_ROOM} {unit}.")


def starve_run(rig: Rig, room: int, unit: str) -> int:
    """Returns how many calls were answered and not recorded."""
    recorded = len(rig.events("plain", "call"))
    answered = 0
    with room_for(rig, room, unit):
        client = Client(rig, "plain")
        if "result" in client.reply():
            while answered < 200 and client.call() and "result" in client.reply():
                answered += 1
        client.hang_up()
        status = client.status()
        require(status >= 0, f"With room for {room} {unit}, a supervisor died of signal {-status}.")
        seconds_until_gone()
    check_state(rig)
    return answered - (len(rig.events("plain", "call")) - recorded)


def starve_kill_switch(rig: Rig, unit: str) -> float:
    client = Client(rig, "stubborn").opened()
    with room_for(rig, 0, unit):
        ran = rig.attempt("kill")
        seconds = seconds_until_gone(processes.TOOL, processes.LAUNCHER)
        client.status()
    require(rig.show("ps")["killSwitch"] == (ran.returncode == 0), "“glovebox kill” misreported whether the switch holds.")
    rig.do("resume")
    check_state(rig)
    return seconds


def full_disk(rig: Rig) -> list[Target]:
    rehearsals = [Rehearsal(rig, change) for change in prepare_changes(rig)]
    failures = sum(starve_change(rig, rehearsal, unit) for rehearsal in rehearsals for unit in UNITS)
    print(f"  {len(rehearsals)} commands ran out of room {failures} times")

    rehearsals[0].rewind()
    unrecorded = max(starve_run(rig, room, unit) for unit in UNITS for room in range(10))
    rig.install("stubborn", "stubborn")
    seconds = max(starve_kill_switch(rig, unit) for unit in UNITS)
    check_nothing_runs(rig)
    # A call is recorded when it is over, so the one that finds the disk full has had its answer.
    return [Target("calls of a run that were answered but not recorded", unrecorded, 1), Target("seconds that a sandbox outlived “glovebox kill”", seconds, 1)]

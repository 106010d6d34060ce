"""A tool's changes to granted files, cut short by a kill or by a full disk. Undo must bring every file back."""

import shutil
import time

from figures import Target
from stress import processes
from stress.client import Client
from stress.full_disk import UNITS, room_for
from stress.rig import Rig, require, seconds_until_gone
from stress.soundness import check_state

NOTES = 40


def begin(rig: Rig) -> tuple[Client, dict[str, str]]:
    """With fresh notes, and no journal."""
    for folder in (rig.notes, rig.state / "journal"):
        shutil.rmtree(folder, ignore_errors=True)
    rig.write_notes(NOTES)
    client = Client(rig, "plain").opened()
    client.who()
    return client, rig.read_notes()


def check_undo(rig: Rig, client: Client, before: dict[str, str], fault: str) -> bool:
    """Returns whether the fault came in the middle of the changes."""
    client.hang_up()
    client.status()
    seconds_until_gone()
    changed = sum(rig.read_notes().get(name) != text for name, text in before.items())
    said = rig.attempt("undo plain --yes")
    after = rig.read_notes()
    differing = sorted(name for name in before | after if before.get(name) != after.get(name))
    require(not differing, f"After {fault}, undo did not bring back {differing}: {said.stdout[-400:]}{said.stderr[-400:]}")
    check_state(rig)
    return 0 < changed < NOTES


def writes(rig: Rig) -> list[Target]:
    rig.install("plain")
    rig.notes.mkdir()
    rig.do(f"grant plain --write {rig.notes}")
    client, before = begin(rig)
    begun = time.monotonic()
    client.call("write")
    client.result()
    seconds = time.monotonic() - begun
    require(rig.read_notes() != before, "The tool changed nothing.")
    check_undo(rig, client, before, "no fault")

    hits, rounds = 0, rig.scaled(200)
    for _ in range(rounds):
        client, before = begin(rig)
        victim = rig.random.choice([client.supervisor.pid, *sorted(processes.living(processes.LAUNCHER, processes.TOOL))])
        client.call("write")
        time.sleep(delay := rig.random.uniform(0, seconds))
        processes.kill(victim)
        hits += check_undo(rig, client, before, f"a kill at {1000 * delay:.1f} ms")

    shortages = 0
    for unit in UNITS:
        for room in range(rig.scaled(30)):
            client, before = begin(rig)
            with room_for(rig, room, unit):
                client.call("write")
                client.reply()
            shortages += check_undo(rig, client, before, f"a disk with room for {room} {unit}")
    print(f"  {hits} of {rounds} kills and {shortages} full disks came in the middle of the changes")
    return [Target("share of kills that hit", hits / rounds, 0.25, at_least=True), Target("full disks that hit", shortages, 1, at_least=True)]

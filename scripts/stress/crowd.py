"""Many runs at once, and the kill switch."""

import signal
import time

from figures import Target
from stress import processes
from stress.client import Client
from stress.rig import Rig, require, seconds_until_gone
from stress.soundness import check_nothing_runs, check_state


def crowd(rig: Rig) -> list[Target]:
    rig.install("stubborn", "stubborn")
    runs = rig.scaled(1000)
    begun = time.monotonic()
    clients = [Client(rig, "stubborn", patience=120) for _ in range(runs)]
    servers = {client.opened().who() for client in clients}
    print(f"  {runs} runs answered within {time.monotonic() - begun:.1f} s")
    require(len(servers) == runs == len(rig.show("ps")["runs"]), "The runs are not all there.")
    require(len(processes.living(processes.TOOL)) == 2 * runs, "The servers and their children are not all there.")

    stopped = rig.random.choice(clients).supervisor
    stopped.send_signal(signal.SIGSTOP)
    begun = time.monotonic()
    rig.do("kill")
    seconds_until_gone(processes.TOOL, processes.LAUNCHER)
    seconds = time.monotonic() - begun

    require("error" in Client(rig, "stubborn").reply(), "A run started in spite of the kill switch.")
    stopped.send_signal(signal.SIGCONT)
    for client in clients:
        client.status()
    reasons = [event["reason"] for event in rig.events("stubborn", "end")]
    require(reasons == ["kill-switch"] * runs, f"The logs give {len(reasons)} ends, with the reasons {set(reasons)}.")
    rig.do("resume")
    check_state(rig)
    check_nothing_runs(rig)
    return [Target("seconds from “glovebox kill” to the end of the last sandbox", seconds, 2)]

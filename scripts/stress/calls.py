"""A long session, and the supervisor's memory."""

from figures import Target
from stress import processes
from stress.client import Client
from stress.rig import Rig, require
from stress.soundness import check_state

AT_ONCE = 20


def make_calls(client: Client, batches: int) -> None:
    """In each batch one call is cancelled and one fails, as those take other paths."""
    for _ in range(batches):
        client.cancel(client.call("hang"))
        expected = {client.call("fail"): "error"} | {client.call(): "result" for _ in range(AT_ONCE - 2)}
        while expected:
            reply = client.reply()
            require(expected.pop(reply.get("id", 0), None) in reply, f"A call got the wrong reply: {reply}")


def calls(rig: Rig) -> list[Target]:
    rig.install("plain")
    rig.do("configure plain --rate none")
    client = Client(rig, "plain").opened()
    # The first call waits for the list of functions, and would not reach the tool if it were cancelled.
    client.who()
    tenth = rig.scaled(200_000 // AT_ONCE // 10)
    kibibytes = []
    for _ in range(10):
        make_calls(client, tenth)
        kibibytes.append(processes.status_of(client.supervisor.pid, "RssAnon"))
    client.leave()
    made = 10 * tenth * AT_ONCE
    require(len(rig.events("plain", "call")) == 1 + made, "Not every call is in the log.")
    check_state(rig)
    print(f"  {made:,} calls; the supervisor's own memory after each tenth, in KiB: {' '.join(map(str, kibibytes))}")
    return [Target("KiB of growth after the first tenth", max(kibibytes) - kibibytes[0], 256)]

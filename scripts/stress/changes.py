"""The commands that change what is stored, and how to judge one that was cut short."""

import json
import shutil
import time
from collections.abc import Callable
from dataclasses import dataclass

from stress.rig import Fault, Rig, require, seconds_until_gone
from stress.services import BROWSER, Services
from stress.soundness import check_state, check_tools


@dataclass(frozen=True)
class Change:
    command: str
    look: Callable[[], object]
    between: Callable[[], bool] = lambda: False  # Whether it stopped at a step that is sound in itself.
    rest: Callable[[], str] = lambda: ""  # What goes on from that step, if the command itself does not.
    first: str = ""  # Comes before each attempt, as no copy of the home could stand for it.


class Rehearsal:
    """Learns from an undisturbed run what a change does and how long it takes. Each attempt begins with the same home."""

    def __init__(self, rig: Rig, change: Change) -> None:
        self.rig, self.change = rig, change
        self.rewind()
        self.before = change.look()
        begun = time.monotonic()
        rig.do(change.command)
        self.seconds = time.monotonic() - begun
        self.after = change.look()
        require(self.before != self.after, f"“{change.command}” changes nothing.")

    def rewind(self) -> None:
        for folder in self.rig.home.iterdir():
            shutil.rmtree(folder)
        shutil.copytree(self.rig.bundles / "home", self.rig.home, symlinks=True, dirs_exist_ok=True)
        if self.change.first:
            self.rig.do(self.change.first)

    def judge(self, status: int, fault: str) -> None:
        """All of the change is stored or none of it, success is never claimed falsely, and a second try completes it."""
        try:
            self._check(status)
        except Fault as found:
            raise Fault(f"“glovebox {self.change.command}” ended with {status} {fault}. {found}") from None

    def _check(self, status: int) -> None:
        rig, change = self.rig, self.change
        seconds_until_gone()
        check_state(rig)
        if (found := change.look()) != self.after:
            require(status != 0, f"It left {found}.")
            require(found == self.before or change.between(), f"It left half of its change: {found}")
            check_tools(rig)
            rig.do(found != self.before and change.rest() or change.command)
            require(change.look() == self.after, "A second try did not complete it.")
            check_state(rig)
        check_tools(rig)


def prepare_changes(rig: Rig) -> list[Change]:
    """Sets up a home with some history, and keeps a copy of it."""
    client_file = rig.home / ".cursor/mcp.json"
    client_file.parent.mkdir()
    client_file.write_text(json.dumps({"mcpServers": {"other": {"url": "https://other.test"}}}))
    rig.install("plain")
    for line in (f"update plain --yes {rig.bundle('plain', '2')}", "call plain who", "secret set plain OLD", "grant plain --net old.test"):
        rig.do(line)
    rig.write_notes(10)
    rig.do(f"grant plain --write {rig.notes}")
    exported = rig.bundles / "exported.json"
    rig.install("gone")
    rig.do("call gone who")
    (rig.state / "homes/gone/data").write_text("Its only copy")
    for line in ("grant gone --net gone.test", f"export gone -o {exported}", "remove gone"):
        rig.do(line)
    services = Services()
    rig.environment["BROWSER"] = BROWSER
    for line in (f"install --yes --name far remote:{services.site}/mcp", "login far"):
        rig.do(line)
    services.account = "second"
    shutil.copytree(rig.home, rig.bundles / "home", symlinks=True)

    def tools() -> list[dict[str, object]]:
        shown = ("name", "version", "state", "granted", "previousVersion")
        return [{key: tool.get(key) for key in shown} | {"secrets": len(tool.get("secrets", []))} for tool in rig.show("list")["tools"]]

    def state_is(state: str) -> Callable[[], bool]:
        return lambda: state in [tool["state"] for tool in tools()]

    def logs() -> list[str]:
        """Of the runs before the copy was made."""
        return [log.name for log in (rig.bundles / "home").rglob("plain/*.jsonl") if (rig.state / "logs/plain" / log.name).exists()]

    def trash() -> dict[str, object]:
        """And where the removed tool's data is."""
        data = [path.relative_to(rig.state).parts[0] for path in rig.state.rglob("gone/data") if "staging" not in path.parts]
        return {"items": [item["name"] for item in rig.show("trash")["trash"]], "data": data, "tools": tools()}

    def account() -> str:
        ran = rig.attempt("call far who")
        return "none" if "glovebox login far" in ran.stderr + ran.stdout else ran.stdout.strip() or ran.stderr

    return [
        Change(f"install --yes {rig.bundle('fresh')}", tools, state_is("unapproved"), lambda: "approve fresh --yes"),
        Change(f"update plain --yes {rig.bundle('plain', '3')}", tools),
        Change("rollback plain", tools),
        Change("remove plain", tools, state_is("disabled")),
        Change("grant plain --net new.test", tools),
        Change("revoke plain --net old.test", tools),
        Change("secret set plain NEW", tools),
        Change("quarantine plain", tools),
        Change("configure plain --function fail=off", lambda: rig.show("inspect plain")["gateway"]["functions"]),
        Change("settings --keep-for 30d", lambda: rig.show("settings")),
        Change("settings --default memory=1G", lambda: rig.show("settings")),
        Change("network --no-proxy inside.test", lambda: rig.show("network")),
        Change("clients add plain --client cursor", lambda: list(json.loads(client_file.read_text())["mcpServers"])),
        Change("audit erase --tool plain", logs, lambda: len(logs()) == 1),
        # It may stop after any file, or in the middle of one.
        Change("undo plain --yes", rig.read_notes, lambda: True, first="call plain write"),
        Change("trash restore gone", trash, lambda: trash()["data"] == ["homes"], lambda: "enable gone" if state_is("disabled")() else ""),
        Change("trash empty --yes", trash, lambda: trash()["items"] == ["gone"]),
        Change(f"import --yes {exported}", tools),
        Change(f"install {services.offer_image('box', 3)}", tools),
        Change("login far", account),
        Change("logout far", account),
    ]

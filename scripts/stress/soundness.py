"""What must hold after every load and every fault."""

import json

from stress.client import Client
from stress.rig import Fault, Rig, require


def check_state(rig: Rig) -> None:
    """No tool has run unconfined, every stored file opens, and the audit trail is content."""
    require(not rig.canary.exists(), "A tool ran outside its sandbox.")
    for path in rig.state.rglob("*.json"):
        # The first two hold what is unfinished by design, and the others the files of tools and clients.
        if path.relative_to(rig.state).parts[0] not in ("staging", "runs", "code", "backups"):
            try:
                json.loads(path.read_bytes())["format"]
            except (ValueError, KeyError):
                raise Fault(f"{path} is damaged: {path.read_bytes()[:200]!r}") from None
    rig.do("audit verify")


def check_tools(rig: Rig) -> None:
    """Each has all its files, and a bundle runs as the version that its record names. Nothing unfinished is left."""
    for tool in rig.show("list")["tools"]:
        rig.do(f"info {tool['name']} --verify")
        if tool["state"] == "approved" and tool["source"].startswith("/"):
            client = Client(rig, tool["name"]).opened()
            require(client.who().split()[0] == tool["version"], f"“{tool['name']}” runs as another version than its record names.")
            client.leave()
    require(not list(rig.state.glob("staging/*")), "“list” left a staging folder.")


def check_nothing_runs(rig: Rig) -> None:
    """One more run sweeps up after those that were killed."""
    require(not rig.show("ps")["runs"], "“ps” lists a run that is over.")
    rig.do("exec -- /usr/bin/true")
    require(not list(rig.state.glob("runs/*")), "A run's folder was left.")

"""A trial's home, its tools, and the commands that it gives."""

import json
import random
import socket
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from contenders import Process, Stage
from stress import processes

TIMEOUT_SECONDS = 30
SECRET = "a-secret-value"  # Every command has it on its standard input.
SERVER = Path(__file__).with_name(processes.TOOL).read_text()


class Fault(Exception):
    """Glovebox did what it must not."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Fault(otherwise)


def seconds_until(condition: Callable[[], object], otherwise: Callable[[], str], most: float = TIMEOUT_SECONDS) -> float:
    begun = time.monotonic()
    while not condition():
        if time.monotonic() - begun > most:
            raise Fault(f"After {most:g} s, {otherwise()}")
        time.sleep(0.005)
    return time.monotonic() - begun


def seconds_until_gone(*marks: str) -> float:
    return seconds_until(lambda: not processes.living(*marks), lambda: f"these are left: {list(processes.living(*marks).values())[:5]}")


class Rig(Stage):
    def __init__(self, build: Path, home: Path, seed: int, scale: float) -> None:
        super().__init__(build, home)
        self.state = home / ".local/share/glovebox"
        # Beside the home, whose disk may be full.
        self.canary = home.with_name("unconfined")
        self.notes = home / "notes"
        self.bundles = home.with_name("bundles")
        self.random = random.Random(seed)
        self.scale = scale
        self.environment |= {
            "PATH": "/usr/bin:/bin", "GLOVEBOX_REGISTRY": "none", "QT_QPA_PLATFORM": "offscreen",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:", "DBUS_SYSTEM_BUS_ADDRESS": "disabled:",
        }

    def scaled(self, rounds: int) -> int:
        return max(2, round(rounds * self.scale))

    def begin(self, line: str) -> Process:
        process = self.start([self.glovebox, *line.split()])
        assert process.stdin
        with suppress(BrokenPipeError), process.stdin:
            process.stdin.write(SECRET.encode())
        return process

    def attempt(self, line: str) -> subprocess.CompletedProcess[str]:
        try:
            return subprocess.run(
                [self.glovebox, *line.split()], input=SECRET, capture_output=True, text=True,
                env=self.environment, cwd=self.home, timeout=TIMEOUT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise Fault(f"“glovebox {line}” hangs.") from None

    def do(self, line: str) -> str:
        ran = self.attempt(line)
        require(ran.returncode == 0, f"“glovebox {line}” ended with {ran.returncode}: {ran.stderr}{ran.stdout[-1000:]}")
        return ran.stdout

    def show(self, line: str) -> Any:
        return json.loads(self.do(f"{line} --json"))

    def bundle(self, name: str, version: str = "1", manner: str = "plain") -> Path:
        folder = self.bundles / f"{name}-{version}"
        folder.mkdir(parents=True, exist_ok=True)
        (folder / processes.TOOL).write_text(SERVER)
        config = {"command": "python3", "args": ["-IS", "${__dirname}/" + processes.TOOL, str(self.canary), version, manner]}
        (folder / "manifest.json").write_text(json.dumps({
            "manifest_version": "0.3", "name": name, "version": version,
            "server": {"type": "python", "entry_point": processes.TOOL, "mcp_config": config},
            "_meta": {"org.glovebox.sandbox": {"subprocess": manner == "stubborn"}},
        }))
        return folder

    def install(self, name: str, manner: str = "plain") -> None:
        self.do(f"install --yes {self.bundle(name, manner=manner)}")

    def write_notes(self, count: int) -> None:
        self.notes.mkdir()
        for number in range(count):
            (self.notes / f"{number}.txt").write_text(f"Note {number}\n" * 20)

    def read_notes(self) -> dict[str, str]:
        return {file.name: file.read_text() for file in self.notes.iterdir()}

    def start_window(self) -> Process:
        return self.start([str(Path(self.glovebox).with_name("glovebox-gui"))])

    def open_window(self) -> Process:
        def listens() -> bool:
            with socket.socket(socket.AF_UNIX) as caller:
                return caller.connect_ex(str(self.state / "window/instance/control")) == 0

        window = self.start_window()
        seconds_until(listens, lambda: "the window has not opened.")
        return window

    def events(self, folder: str, kind: str) -> list[Any]:
        """From the whole lines of the logs in that folder."""
        lines = (line for log in (self.state / "logs" / folder).glob("*.jsonl") for line in log.read_bytes().split(b"\n")[:-1])
        return [event for event in map(json.loads, lines) if event.get("kind") == kind]

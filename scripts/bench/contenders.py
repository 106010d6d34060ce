"""The ways of running a program that the benchmark compares. Each confines it about as far as it can."""

import json
import os
import shutil
import subprocess
from pathlib import Path

BARE, GLOVEBOX, BUBBLEWRAP, FIREJAIL, SRT = "no sandbox", "Glovebox", "bubblewrap", "firejail", "sandbox-runtime"

Process = subprocess.Popen[bytes]


class Stage:
    """A temporary home, and the commands that start one program under each contender."""

    def __init__(self, build: Path, home: Path) -> None:
        self.home = home
        self.state = home / ".local/share/glovebox"
        self.glovebox = str(build / "bin/glovebox")
        self.packages = build / "bench"
        self.node = os.path.realpath(shutil.which("node") or "node")
        self.environment = {"HOME": str(home), "TMPDIR": str(home), "PATH": os.environ["PATH"], "LANG": "C.UTF-8"}

    def start(self, command: list[str]) -> Process:
        return subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=self.environment, cwd=self.home
        )

    def run(self, *command: str | Path) -> str:
        ran = subprocess.run(command, env=self.environment, cwd=self.home, capture_output=True, text=True, check=False)
        if ran.returncode != 0:
            raise RuntimeError(f"{command} failed: {ran.stderr}{ran.stdout}")
        return ran.stdout

    def another(self, name: str) -> "Stage":
        """With a home and a state of its own."""
        (self.home / name).mkdir()
        return Stage(self.packages.parent, self.home / name)

    def commands(self, name: str, program: list[str]) -> dict[str, list[str]]:
        """Glovebox runs it as a client would have it: installed, through the relay, with its event log."""
        if not (self.home / name).exists():
            self.install_program(name, program)
        visible = [str(self.packages), self.node]
        return {
            BARE: program,
            GLOVEBOX: [self.glovebox, "run", name],
            BUBBLEWRAP: [
                "bwrap", "--unshare-all", "--new-session", "--die-with-parent", "--ro-bind", "/usr", "/usr",
                "--symlink", "usr/lib", "/lib", "--symlink", "usr/lib64", "/lib64",
                "--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp",
                *(word for path in visible for word in ("--ro-bind", path, path)), *program,
            ],
            FIREJAIL: [
                "firejail", "--quiet", "--noprofile", "--net=none", "--seccomp", "--caps.drop=all", "--nonewprivs",
                "--private-dev", *program,
            ],
            SRT: self.sandbox_runtime([], program),
        }

    def sandbox_runtime(self, hosts: list[str], program: list[str]) -> list[str]:
        settings = self.home / f"srt-{len(hosts)}.json"
        settings.write_text(json.dumps({
            "network": {"allowedDomains": hosts, "deniedDomains": []},
            "filesystem": {"denyRead": [], "allowWrite": [], "denyWrite": []},
        }))
        return [str(self.packages / "node_modules/.bin/srt"), "--settings", str(settings), "--", *program]

    def install_idlers(self, count: int) -> None:
        """Copies of one tool, called a000 and so on, which idles until its input ends."""
        self.commands("a000", ["/usr/bin/cat"])
        for number in range(1, count):
            folder = self.state / f"tools/a{number:03}"
            if not folder.exists():
                shutil.copytree(self.state / "tools/a000", folder, symlinks=True)
                record = json.loads((folder / "tool.json").read_text())
                (folder / "tool.json").write_text(json.dumps({**record, "name": folder.name}))

    def install_program(self, name: str, program: list[str]) -> None:
        bundle = self.home / name
        bundle.mkdir(exist_ok=True)
        config = {"command": program[0], "args": program[1:]}
        (bundle / "manifest.json").write_text(json.dumps({
            "manifest_version": "0.3", "name": name, "version": "1",
            "server": {"type": "binary", "entry_point": "manifest.json", "mcp_config": config},
            "_meta": {"org.glovebox.sandbox": {"read": [str(self.packages)]}},
        }))
        subprocess.run([self.glovebox, "install", "--yes", bundle], env=self.environment, check=True, capture_output=True)


def finish(process: Process) -> None:
    try:
        process.communicate(timeout=5)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()

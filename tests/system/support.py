"""What the system tests share. They run as root, and act through two ordinary users."""

import json
import shutil
import subprocess
import tempfile
import time
import unittest
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

if not Path("/run/glovebox-disposable").exists():
    raise SystemExit("These tests change the machine. Run them with ./dev test-helper or ./dev test-vm.")

GLOVEBOX = "/usr/local/bin/glovebox"
HELPERS = Path("/usr/local/libexec/glovebox")
PROBE = str(HELPERS / "glovebox-probe")
CLIENT = str(HELPERS / "glovebox-helper-client")
CGROUPS = Path("/sys/fs/cgroup")
ALICE, BOB = 41000, 41001
IN_GUEST = Path("/run/systemd/system").exists()
TIMEOUT = 120
REFUSED = 125

Ran = subprocess.CompletedProcess[str]
Process = subprocess.Popen[str]


def as_root(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=TIMEOUT).stdout


def wait_for(what: str, holds: Callable[[], object]) -> None:
    deadline = time.monotonic() + TIMEOUT
    while not holds():
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited in vain for {what}.")
        time.sleep(0.1)


def status_of(process: int) -> dict[str, list[str]]:
    """Empty once the process has ended."""
    try:
        lines = Path(f"/proc/{process}/status").read_text().splitlines()
    except OSError:
        return {}
    fields = {name: value.split() for name, _, value in (line.partition(":") for line in lines)}
    return {} if fields["State"][0] == "Z" else fields


def processes_named(name: str) -> list[int]:
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            if (folder / "exe").readlink().name == name:
                found.append(int(folder.name))
        except OSError:
            continue
    return found


def sandbox_cgroups() -> list[str]:
    return subprocess.run(["find", CGROUPS, "-name", "glovebox-*"], capture_output=True, text=True).stdout.split()


def finish(process: Process, timeout: int = TIMEOUT) -> Ran:
    output, errors = process.communicate(timeout=timeout)
    return Ran(process.args, process.returncode, output, errors)


def statuses(report: Any) -> dict[str, str]:
    return {control["id"]: control["status"] for control in report["controls"]}


class User:
    """An ordinary user with a temporary home, whose programs get HOME and PATH and nothing else."""

    def __init__(self, test: unittest.TestCase, uid: int) -> None:
        self.test = test
        self.uid = uid
        self.home = Path(tempfile.mkdtemp(dir="/tmp"))
        self.state = self.home / ".local/share/glovebox"
        self.surroundings: list[str] = []  # A command of root's that each of the user's is started through.
        shutil.chown(self.home, uid, uid)
        test.addCleanup(shutil.rmtree, self.home)
        self.run("mkdir", "-p", "-m", "700", str(self.state), "out")

    def command(self, *words: str) -> list[str]:
        identity = ["setpriv", f"--reuid={self.uid}", f"--regid={self.uid}", "--init-groups"]
        environment = ["env", "-i", "-C", str(self.home), f"HOME={self.home}", "PATH=/usr/bin"]
        return [*self.surroundings, *identity, *environment, *words]

    def start(self, *words: str) -> Process:
        pipe = subprocess.PIPE
        process = subprocess.Popen(self.command(*words), stdin=pipe, stdout=pipe, stderr=pipe, text=True)
        self.test.enterContext(process)
        self.test.addCleanup(process.kill)
        return process

    def run(self, *words: str) -> Ran:
        return finish(self.start(*words))

    def glovebox(self, line: str) -> Ran:
        return self.run(GLOVEBOX, *line.split())

    def start_probe(self, options: str, trials: str) -> Process:
        return self.start(GLOVEBOX, "exec", *options.split(), "--", PROBE, *trials.split())

    def probe(self, options: str, trials: str) -> Ran:
        return finish(self.start_probe(options, trials))

    def start_marking(self) -> Process:
        """A run whose first act is to leave a mark."""
        return self.start_probe(f"--write {self.home}/out", f"mkdir {self.home}/out/mark")

    def has_marked(self) -> bool:
        return (self.home / "out/mark").exists()

    def start_lasting(self, options: str = "", load: str = "sleep 60000") -> tuple[Process, Any]:
        """Returns once the tool runs, with the run's record."""
        process = self.start_probe(options, f"nothing {load}")
        assert process.stdout
        if not process.stdout.readline():
            raise AssertionError(finish(process).stderr)
        wait_for("the record", lambda: any(record["root"]["number"] for record in self.records()))
        return process, self.records()[0]

    def records(self) -> list[Any]:
        return [json.loads(path.read_text()) for path in self.state.glob("runs/*/run.json")]

    def last_event(self, kind: str) -> Any:
        logs = self.state.glob("logs/_exec/*.jsonl")
        events = [json.loads(line) for log in logs for line in log.read_text().splitlines()]
        return max((event for event in events if event["kind"] == kind), key=lambda event: str(event["time"]))

    def doctor(self) -> Any:
        return json.loads(finish(self.start(GLOVEBOX, "doctor", "--json"), 5 * TIMEOUT).stdout)

    def configure(self, **settings: object) -> None:
        (self.state / "settings.json").write_text(json.dumps(settings))

    def log_in(self) -> None:
        """Starts the user's systemd and session bus, or starts them anew."""
        as_root("systemctl", "restart", f"user@{self.uid}")
        self.test.addCleanup(as_root, "systemctl", "stop", f"user@{self.uid}", f"user-runtime-dir@{self.uid}")


class SystemTest(unittest.TestCase):
    def setUp(self) -> None:
        self.alice = User(self, ALICE)

    def write(self, path: str, text: str) -> Path:
        """A file of root's that lasts as long as the test."""
        file = Path(path)
        if not file.parent.exists():
            file.parent.mkdir()
            self.addCleanup(file.parent.rmdir)
        file.write_text(text)
        self.addCleanup(file.unlink, missing_ok=True)
        return file

    def polkit_says(self, verdict: str) -> None:
        """To both users, for every action: YES, NO or AUTH_ADMIN."""
        rule = f'if (action.id.indexOf("org.glovebox.helper.") == 0) return polkit.Result.{verdict};'
        draft = Path("/etc/polkit-1/glovebox.draft")
        draft.write_text(f"polkit.addRule(function (action, subject) {{ {rule} }});\n")
        self.addCleanup(draft.rename("/etc/polkit-1/rules.d/10-glovebox.rules").unlink, missing_ok=True)
        answer = {"YES": 0, "NO": 2, "AUTH_ADMIN": 3}[verdict]
        wait_for("polkit", lambda: self.alice.run(CLIENT, "--check", "launch").returncode == answer)

    def assert_ran(self, ran: Ran) -> None:
        self.assertEqual(ran.returncode, 0, ran.stdout + ran.stderr)

    def assert_refused(self, ran: Ran, *phrases: str) -> None:
        self.assertEqual(ran.returncode, REFUSED, ran.stdout + ran.stderr)
        self.assertFalse(self.alice.has_marked())
        for phrase in phrases:
            self.assertIn(phrase, ran.stderr)

    def assert_verdicts(self, ran: Ran, expected: Sequence[str]) -> None:
        self.assertEqual([line.split()[0] for line in ran.stdout.splitlines()], expected, ran.stdout + ran.stderr)

    def assert_cgroup_holds(self, user: User, source: str) -> None:
        """Bounded loads pass under roomy limits, and the kernel stops them under tight ones."""
        self.assert_ran(user.probe("--memory 128M --pids 64", "memory 64 threads 24"))
        report = user.last_event("enforcement")
        self.assertEqual((report["cgroup"]["source"], report["cgroup"]["problem"]), (source, ""))
        held = {each["id"] for each in report["controls"] if each["mechanism"] == "cgroup v2"}
        self.assertEqual(held, {"cpu", "memory", "pids"})

        # It prints nothing, so it never had the memory. A watched limit would have let it, for a moment.
        starved = user.probe("--memory 32M", "memory 64")
        self.assertEqual((starved.returncode, starved.stdout), (137, ""), starved.stderr)
        self.assertEqual(user.last_event("end")["reason"], "memory-limit")
        self.assertIn("refused 9 ", user.probe("--pids 10", "threads 24").stdout)
        free, limited = (int(user.probe(f"--cpu {cpu}%", "spin 2000").stdout.split()[1]) for cpu in (100, 10))
        self.assertTrue(0 < limited <= 13 < free, (limited, free))
        wait_for("the cgroups to go", lambda: not sandbox_cgroups())

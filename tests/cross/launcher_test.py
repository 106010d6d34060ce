"""launcher_test.py HELPERS_FOLDER [TEST...]: the launcher for macOS or Windows, on that system or under Wine."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

HELPERS = Path(sys.argv.pop(1)).resolve()
WINDOWS = (HELPERS / "glovebox-launcher.exe").exists()
WINE = WINDOWS and os.name != "nt"
ERROR, STARTED, EXITED = 2, 3, 4
HOST, EMPTY, READ, WRITE = 0, 2, 0, 1
FILESYSTEM, NETWORK, MEMORY = 0, 2, 8
TIMEOUT = 120

on_the_real_system = unittest.skipIf(WINE, "Wine confines nothing")
on_windows = unittest.skipUnless(WINDOWS, "this is about Windows")
under_wine = unittest.skipUnless(WINE, "this is about what Wine accepts and ignores")


def native(path):
    return "Z:" + str(path).replace("/", "\\") if WINE else str(path)


def helper(name):
    return HELPERS / f"glovebox-{name}{'.exe' if WINDOWS else ''}"


def command(name, *arguments):
    return [*(["wine"] if WINE else []), str(helper(name)), *arguments]


def shown(path, access=READ):
    return {"kind": HOST, "path": native(path), "source": native(path), "access": access, "executable": access == READ}


class Launching(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="glovebox-", ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()
        self.home = self.folder / "hömé 家 (1) & co"
        self.home.mkdir()

    def keep_access(self, plan):
        (self.folder / "plan.json").write_text(json.dumps(plan))
        if WINDOWS and not WINE:
            subprocess.run(command("drive", "encode"), cwd=self.folder, check=True)
            subprocess.run(command("access", "record.json", "plan.cbor"), cwd=self.folder, check=True)

    def start(self, *trials, more=(), **members):
        plan = {
            "command": [native(helper("probe")), *trials],
            "environment": [f"HOME={native(self.home)}"],
            "workingFolder": native(self.home),
            "view": [shown(helper("probe")), shown(self.home, WRITE), *more],
            "container": "test",
            "acceptedGaps": [FILESYSTEM, NETWORK] if WINE else [],
            **members,
        }
        self.keep_access(plan)
        self.addCleanup(self.keep_access, {"container": "test"})
        (self.folder / "messages.jsonl").write_text("")
        driver = subprocess.Popen(command("drive"), cwd=self.folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.addCleanup(lambda: (driver.kill(), driver.communicate()))
        return driver

    def probe(self, *trials, given="", **members):
        return self.start(*trials, **members).communicate(given.encode(), TIMEOUT)[0].decode().splitlines()

    def verdicts(self, *trials, **members):
        return [line.split()[0] for line in self.probe(*trials, **members)]

    def heard(self, index):
        messages = dict(json.loads(line) for line in (self.folder / "messages.jsonl").read_text(encoding="utf-8").splitlines())
        self.assertIn(index, messages, messages)
        return messages[index]

    def statuses(self):
        return {each["id"]: each["status"] for each in self.heard(STARTED)["report"]["controls"]}


class Plumbing(Launching):
    def test_streams_and_the_exit_code_pass(self):
        self.assertEqual(self.probe("read-line", "exit", "42", given="naïve\n"), ["allowed naïve"])
        self.assertEqual(self.heard(EXITED)["code"], 42)

    def test_awkward_words_arrive_as_they_are(self):
        words = ["two words", 'a"b', "\\", 'end\\\\"', "C:\\a b\\", "%PATH% ^& | $HOME", "*", "\t", "日本語 😀"]
        self.assertEqual(self.probe(*(part for word in words for part in ("say", word))), [f"allowed {word}" for word in words])

    def test_paths_need_not_be_ascii(self):
        (self.home / "ñ.txt").write_text("inside")
        self.assertEqual(self.probe("read", "ñ.txt", "write", native(self.home / "新")), ["allowed inside", "allowed"])
        self.assertTrue((self.home / "新").exists())

    def test_only_the_plans_variables_pass(self):
        os.environ["A_TOKEN"] = "secret"
        self.assertEqual(self.verdicts("variable", "HOME", "variable", "A_TOKEN"), ["allowed", "refused"])

    def test_the_tree_is_killed_on_command(self):
        self.assertEqual(self.probe("sleep", "50000", thenKill=True), [])
        self.assertNotEqual(self.heard(EXITED), {"code": 0, "signal": 0, "outOfMemory": False})

    def test_a_grandchild_ends_with_the_supervisor(self):
        signal, undisturbed, after_kill = (native(self.home / name) for name in ("signal", "undisturbed", "after-kill"))
        driver = self.start("orphan", signal, after_kill, "await", signal, subprocess=True)
        self.assertTrue(driver.stdout.readline().startswith(b"allowed"))
        driver.kill()
        driver.communicate(timeout=TIMEOUT)
        # The same orphan under a living supervisor shows that one would have had the time.
        self.probe("orphan", signal, undisturbed, "write", signal, "await", undisturbed, subprocess=True)
        time.sleep(0.5)
        self.assertEqual(sorted(each.name for each in self.home.iterdir()), ["signal", "undisturbed"])

    @on_windows
    def test_windows_programs_have_their_variables(self):
        self.assertEqual(self.verdicts("variable", "SystemRoot", "variable", "ComSpec", "variable", "PATHEXT"), ["allowed"] * 3)

    @on_windows
    def test_no_script_is_handed_to_the_shell(self):
        (self.home / "shim.cmd").write_text("echo ran > ran")
        self.probe(command=[native(self.home / "shim.cmd")])
        self.assertIn("starts nothing through a shell", self.heard(ERROR)["message"])
        self.assertFalse((self.home / "ran").exists())

    @on_windows
    def test_a_start_that_merely_fails_is_no_refusal(self):
        signal = self.home / "signal"
        for trial in (["fork"], ["processes", "1"]):
            with self.subTest(trial):
                signal.unlink(missing_ok=True)
                copy = Path(shutil.copy(helper("probe"), self.home))
                driver = self.start(command=[native(copy), "nothing", "await", native(signal), *trial], subprocess=True)
                self.assertEqual(driver.stdout.readline(), b"allowed\n")
                copy.replace(self.home / f"moved-{trial[0]}")
                signal.touch()
                verdicts, complaint = driver.communicate(timeout=TIMEOUT)
                self.assertEqual(verdicts, b"allowed\n")
                self.assertIn(b"could not start a process", complaint)
                self.assertEqual(self.heard(EXITED)["code"], 2)


@on_windows
class Supervising(Launching):
    def test_what_the_supervisor_needs_of_windows(self):
        for case in ("pumps", "gone", "pipes", "locks", "trees", "in-place", "run", "samples", "kill", "日本語"):
            with self.subTest(case):
                ran = subprocess.run(command("host-test", case), cwd=self.home, capture_output=True, timeout=TIMEOUT, check=False)
                self.assertEqual(ran.stdout.decode(), "passed")


@under_wine
class Honesty(Launching):
    def test_all_that_wine_ignores_is_unavailable(self):
        self.probe("nothing")
        statuses = self.statuses()
        self.assertEqual(statuses.pop("cleanup"), "enforced")
        ignored = ("filesystem", "network", "host-filter", "subprocess", "process-isolation", "privileges", "memory", "cpu", "pids")
        self.assertEqual(statuses, dict.fromkeys(ignored, "unavailable"))
        # By trials that ran, and not for want of a probe.
        evidence = [each["evidence"] for each in self.heard(STARTED)["report"]["controls"]]
        self.assertEqual(sum("was allowed inside" in each for each in evidence), len(ignored) - 1, evidence)

    def test_a_run_is_refused_unless_each_gap_was_accepted(self):
        for members in ({"acceptedGaps": []}, {"acceptedGaps": [FILESYSTEM]}, {"required": [MEMORY]}):
            self.probe("write", "ran", **members)
            self.assertIn("was not shown to hold", self.heard(ERROR)["message"])
            self.assertFalse((self.home / "ran").exists())


@on_the_real_system
class Confinement(Launching):
    def test_the_report_has_the_controls_enforced(self):
        self.probe("nothing")
        controls = ["filesystem", "network", "subprocess", "process-isolation", *(["privileges", "memory", "pids", "cleanup"] if WINDOWS else ["fds"])]
        self.assertEqual([each for each in controls if self.statuses()[each] != "enforced"], [])

    def test_only_granted_files_are_reached(self):
        for name in ("notes", "private"):
            (self.folder / name).mkdir()
            (self.folder / name / "file").write_text("text")
        notes, private = (native(self.folder / name / "file") for name in ("notes", "private"))
        trials = ("read", notes, "write", notes, "read", private, "write", "own")
        self.assertEqual(self.verdicts(*trials, more=[shown(self.folder / "notes")]), ["allowed", "refused", "refused", "allowed"])
        self.assertEqual(self.verdicts("read", notes), ["refused"])

    def test_protected_places_hold_within_a_grant(self):
        for name in (".git", ".ssh"):
            (self.home / name).mkdir()
            (self.home / name / "file").write_text("text")
        covers = [shown(self.home / ".git"), {"kind": EMPTY, "path": native(self.home / ".ssh")}]
        trials = ("read", ".git/file", "write", ".git/file", "read", ".ssh/file", "read", ".SSH/file")
        self.assertEqual(self.verdicts(*trials, more=covers), ["allowed", "refused", "refused", "refused"])

    def test_other_programs_need_their_grant(self):
        self.assertEqual(self.verdicts("fork") + self.verdicts("fork", subprocess=True), ["refused", "allowed"])

    def test_the_brokers_port_is_the_only_way_out(self):
        with socket.create_server(("127.0.0.1", 0)) as broker, socket.create_server(("127.0.0.1", 0)) as other:
            ports = [each.getsockname()[1] for each in (broker, other)]
            trials = ("dial", str(ports[0]), "dial", str(ports[1]))
            self.assertEqual(self.verdicts(*trials), ["refused", "refused"])
            if WINDOWS:
                self.probe(*trials, loopbackPorts=ports[:1])
                self.assertIn("glovebox-loopback open test", self.heard(ERROR)["remedy"])
                subprocess.run(command("loopback", "open", "test"), check=True)
                self.addCleanup(subprocess.run, command("loopback", "close", "test"), check=True)
            self.assertEqual(self.verdicts(*trials, loopbackPorts=ports[:1]), ["allowed", "allowed" if WINDOWS else "refused"])


unittest.main()

"""product_test.py GLOVEBOX PROBE [TEST...]: the command line on a real system, whichever of the three it is."""

import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

GLOVEBOX, PROBE = (str(Path(sys.argv.pop(1)).resolve()) for _ in range(2))
TIMEOUT = 300


class Product(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="glovebox-", ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()

    def start(self, *words):
        started = subprocess.Popen([GLOVEBOX, "--home", str(self.folder / "stäte (1)"), *words], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.addCleanup(lambda: (started.kill(), started.wait(), started.stdin.close(), started.stdout.close()))
        return started

    def glovebox(self, *words, given=""):
        started = self.start(*words)
        output = started.communicate(given.encode(), TIMEOUT)[0].decode()
        return started.returncode, output

    def test_streams_and_the_status_pass(self):
        self.assertEqual(self.glovebox("exec", "--", PROBE, "read-line", "exit", "42", given="naïve\n"), (42, "allowed naïve\n"))

    def test_a_grant_lasts_for_its_run_alone(self):
        note = self.folder / "nötes 家" / "note"
        note.parent.mkdir()
        note.write_text("text")
        self.assertEqual(self.glovebox("exec", "--read", str(note.parent), "--", PROBE, "read", str(note)), (0, "allowed text\n"))
        self.assertTrue(self.glovebox("exec", "--", PROBE, "read", str(note))[1].startswith("refused"))

    def test_the_kill_switch_ends_a_run_and_refuses_the_next(self):
        run = self.start("exec", "--", PROBE, "nothing", "sleep", "60000")
        self.assertEqual(run.stdout.readline(), b"allowed\n")
        self.assertIn("glovebox-probe", self.glovebox("ps")[1])
        self.assertEqual(self.glovebox("kill")[0], 0)
        self.assertEqual(run.wait(20), 137)
        self.assertEqual(self.glovebox("exec", "--", PROBE, "nothing"), (125, ""))

    def test_the_doctor_finds_the_controls_that_all_systems_have(self):
        statuses = {each["id"]: each for each in json.loads(self.glovebox("doctor", "--json")[1])["controls"]}
        common = ("filesystem", "network", "host-filter", "subprocess", "process-isolation", "memory", "cpu", "pids", "disk", "timeout", "cleanup")
        self.assertEqual([statuses[each] for each in common if statuses[each]["status"] == "unavailable"], [])


unittest.main()

"""Limits in a cgroup that the user can have without the helper."""

import json
import os
import shutil
import signal
from pathlib import Path

from support import CGROUPS, SystemTest, as_root, finish, sandbox_cgroups, status_of, statuses, wait_for


class UserScope(SystemTest):
    def setUp(self) -> None:
        super().setUp()
        self.alice.log_in()

    def test_loads_hit_each_limit(self) -> None:
        self.assert_cgroup_holds(self.alice, "user-scope")

    def test_the_doctor_calls_the_limits_enforced(self) -> None:
        diagnosis = self.alice.doctor()
        for control in ("cpu", "memory", "pids"):
            self.assertEqual(statuses(diagnosis)[control], "enforced", diagnosis)
        self.assertIn("scope of the user's systemd", diagnosis["machine"]["cgroup"])

    def test_the_kernel_has_the_limits_and_samples_mark_its_throttling(self) -> None:
        _, record = self.alice.start_lasting("--cpu 20% --cpu-weight 7 --memory 48M --pids 5", "spin 60000")
        cgroup = CGROUPS / Path(f"/proc/{record['root']['number']}/cgroup").read_text().strip().removeprefix("0::/")
        expected = {"cpu.max": "20000 100000", "../cpu.weight": "7", "memory.max": str(48 << 20)}
        expected |= {"memory.swap.max": "0", "memory.oom.group": "1", "pids.max": "6"}
        self.assertEqual({name: (cgroup / name).read_text().strip() for name in expected}, expected)

        def is_marked() -> bool:
            sample = json.loads(self.alice.glovebox("ps --json").stdout)["runs"][0]["sample"]
            return bool(sample and sample["throttled"])

        wait_for("a sample that is marked as throttled", is_marked)

    def test_no_cgroup_outlasts_a_killed_supervisor(self) -> None:
        supervisor, record = self.alice.start_lasting()
        self.assertTrue(sandbox_cgroups())
        supervisor.kill()
        wait_for("the run to go", lambda: not status_of(record["root"]["number"]) and not sandbox_cgroups())


class DelegatedSubtree(SystemTest):
    def setUp(self) -> None:
        """As a service with Delegate=yes has it, with the service's own processes in a leaf."""
        super().setUp()
        unit = "delegated.service"
        properties = ["-p", f"User={self.alice.uid}", "-p", "Delegate=yes", "-p", "DelegateSubgroup=main"]
        as_root("systemd-run", "--quiet", "--service-type=exec", f"--unit={unit}", *properties, "sleep", "600")
        self.addCleanup(as_root, "systemctl", "stop", unit)
        self.subtree = CGROUPS / "system.slice" / unit
        self.alice.surroundings = ["sh", "-c", f'echo 0 >{self.subtree}/main/cgroup.procs && exec "$@"', "sh"]
        self.alice.configure(cgroup=str(self.subtree), helper="never")

    def test_loads_hit_each_limit(self) -> None:
        self.assert_cgroup_holds(self.alice, "delegated")

    def test_no_cgroup_outlasts_the_kill_switch(self) -> None:
        supervisor, _ = self.alice.start_lasting()
        self.assertTrue(sandbox_cgroups())
        self.assert_ran(self.alice.glovebox("kill"))
        finish(supervisor)
        self.assertEqual(sandbox_cgroups(), [])

    def test_the_next_run_removes_what_a_crash_left(self) -> None:
        supervisor, record = self.alice.start_lasting()
        supervisor.send_signal(signal.SIGSTOP)
        os.kill(record["launcher"]["number"], signal.SIGKILL)
        supervisor.kill()
        wait_for("the run to go", lambda: not status_of(record["root"]["number"]))
        self.assertTrue(sandbox_cgroups())
        self.assert_ran(self.alice.probe("", "nothing"))
        self.assertEqual(sandbox_cgroups(), [])

    def test_a_subtree_that_cannot_be_used_leaves_the_limits_watched(self) -> None:
        self.alice.surroundings = []
        for spoil, reason in ((False, "cannot start in"), (True, "Could not create a cgroup")):
            if spoil:
                shutil.chown(self.subtree, 0)
            self.alice.probe("--memory 32M", "memory 64 sleep 20000")
            report = self.alice.last_event("enforcement")
            self.assertEqual((report["cgroup"]["source"], statuses(report)["memory"]), ("none", "watched"))
            self.assertIn(reason, report["cgroup"]["problem"])
            self.assertEqual(self.alice.last_event("end")["reason"], "memory-limit")
            self.assertEqual(sandbox_cgroups(), [])

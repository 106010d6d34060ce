"""The privileged helper's Launch action, through a real system bus and polkit."""

import fcntl
import os
import pty
import pwd
import select
import socket
import struct
import subprocess
import unittest
from pathlib import Path

from support import (
    ALICE,
    BOB,
    CLIENT,
    GLOVEBOX,
    HELPERS,
    IN_GUEST,
    TIMEOUT,
    PROBE,
    Process,
    SystemTest,
    User,
    as_root,
    finish,
    processes_named,
    sandbox_cgroups,
    status_of,
    statuses,
    wait_for,
)

NS_GET_OWNER_UID = 0xB704

# Exit statuses of the helper's client.
FAILED, NOT_AUTHENTICATED = 1, 4

only_in_guest = unittest.skipUnless(IN_GUEST, "It needs the guest's systemd.")


class NamespacesForbidden(SystemTest):
    def setUp(self) -> None:
        super().setUp()
        self.bob = User(self, BOB)
        if IN_GUEST:
            as_root("sysctl", "kernel.unprivileged_userns_clone=0")
            self.addCleanup(as_root, "sysctl", "kernel.unprivileged_userns_clone=1")
        else:
            # No setting of the real machine may change, but the kernel refuses a chrooted process as well.
            jail = 'mkdir -p /run/jail && mount --rbind / /run/jail && exec chroot /run/jail "$@"'
            self.alice.surroundings = self.bob.surroundings = ["unshare", "--mount", "sh", "-c", jail, "sh"]
        self.polkit_says("YES")

    def test_a_run_is_refused_while_polkit_denies_and_confined_once_it_grants(self) -> None:
        self.polkit_says("NO")
        self.assert_refused(finish(self.alice.start_marking()), "polkit denies", "allow org.glovebox.helper.launch")

        self.polkit_says("YES")
        self.assert_ran(finish(self.alice.start_marking()))
        self.assertEqual((self.alice.home / "out/mark").stat().st_uid, ALICE)
        self.assertEqual(self.alice.last_event("enforcement")["setUpBy"], "privileged helper")

        (self.alice.home / "secret").write_text("x")
        trials = f"read {self.alice.home}/secret fork privileges syscall unshare execute"
        self.assert_verdicts(self.alice.run(PROBE, *trials.split()), ["allowed"] * 5)
        self.assert_verdicts(self.alice.probe("", trials), ["refused"] * 5)
        self.assertIn("refused 9 ", self.alice.probe("--pids 10", "threads 24").stdout)

    def test_the_doctor_proves_the_controls_through_the_helper(self) -> None:
        diagnosis = self.alice.doctor()
        self.assertEqual(diagnosis["setUpBy"], "privileged helper")
        self.assertEqual(diagnosis["machine"]["helper"], "installed; polkit allows launches")
        self.assertNotIn("unavailable", statuses(diagnosis).values(), diagnosis)

    def test_the_tool_gains_nothing_that_its_user_lacks(self) -> None:
        _, record = self.alice.start_lasting()
        [tool] = processes_named("glovebox-probe")
        ordinary = status_of(record["supervisor"]["number"])
        for process in (record["launcher"]["number"], tool):
            for field in ("Uid", "Gid", "Groups"):
                self.assertEqual(status_of(process)[field], ordinary[field])
            self.assertEqual(Path(f"/proc/{process}/uid_map").read_text().split(), [str(ALICE), str(ALICE), "1"])
        for field in ("CapPrm", "CapAmb", "CapBnd"):
            self.assertEqual(int(status_of(tool)[field][0], 16), 0)

        for name, mode in (("open", 0o644), ("shut", 0o640)):
            self.write(f"{self.alice.home}/out/{name}", "x").chmod(mode)
        out = self.alice.home / "out"
        self.assert_verdicts(self.alice.probe(f"--read {out}", f"read {out}/open read {out}/shut"), ["allowed", "refused"])

    def test_several_clients_of_two_users_start_at_once(self) -> None:
        runs = [user.start_probe("", "nothing") for user in [self.alice, self.bob] * 4]
        for run in runs:
            self.assert_ran(finish(run))

    def test_a_run_outlives_the_helper_and_ends_without_it(self) -> None:
        supervisor, record = self.alice.start_lasting()
        self.polkit_says("NO")
        wait_for("the helper to leave", lambda: not processes_named("glovebox-helper"))
        self.assertTrue(status_of(record["root"]["number"]))
        self.assert_ran(self.alice.glovebox("kill"))
        self.assertFalse(status_of(record["root"]["number"]) or status_of(record["launcher"]["number"]))
        finish(supervisor)
        self.assertEqual(self.alice.last_event("end")["reason"], "kill-switch")

    def test_a_run_ends_with_its_supervisor(self) -> None:
        supervisor, record = self.alice.start_lasting()
        supervisor.kill()
        wait_for("the run to go", lambda: not status_of(record["launcher"]["number"]) and not sandbox_cgroups())
        self.assertEqual(processes_named("glovebox-probe"), [])

    def test_with_nobody_to_give_a_password_a_run_is_refused(self) -> None:
        self.polkit_says("AUTH_ADMIN")
        self.assert_refused(finish(self.alice.start_marking()), "got no password")

    def test_without_the_helper_a_run_is_refused(self) -> None:
        for file, phrase in (
            (Path("/usr/share/dbus-1/system-services/org.glovebox.helper.service"), "is not installed"),
            (Path(CLIENT), "cannot be reached"),
        ):
            aside = file.rename(file.with_suffix(".aside"))
            try:
                self.assert_refused(finish(self.alice.start_marking()), phrase)
            finally:
                aside.rename(file)

    def test_a_launcher_that_others_can_change_is_not_started(self) -> None:
        self.addCleanup(HELPERS.chmod, 0o755)
        HELPERS.chmod(0o775)
        self.assert_refused(finish(self.alice.start_marking()), "other than root can change it")

    @only_in_guest
    def test_loads_hit_each_limit(self) -> None:
        self.assert_cgroup_holds(self.alice, "helper")
        self.assertIn(f"/user-{ALICE}.slice/", self.alice.last_event("enforcement")["cgroup"]["folder"])


class NamespacesAllowed(SystemTest):
    def setUp(self) -> None:
        super().setUp()
        self.polkit_says("YES")

    def set_up_by(self) -> str:
        self.assert_ran(self.alice.probe("", "nothing"))
        return str(self.alice.last_event("enforcement")["setUpBy"])

    def test_the_administrators_setting_overrides_the_users(self) -> None:
        self.alice.configure(helper="always")
        self.assertEqual(self.set_up_by(), "privileged helper")
        self.alice.configure(helper="never")
        self.assertEqual(self.set_up_by(), "launcher")
        fixed = self.write("/etc/glovebox/settings.json", '{"helper": "always"}')
        self.assertEqual(self.set_up_by(), "privileged helper")
        self.polkit_says("NO")
        self.assert_refused(finish(self.alice.start_marking()), str(fixed), "polkit denies")
        fixed.write_text('{"helper": "alway"}')
        self.assert_refused(finish(self.alice.start_marking()), "are not valid")

    def test_the_helper_steps_in_when_a_later_step_fails(self) -> None:
        # The namespace is created, and then its map cannot be written.
        self.alice.surroundings = ["unshare", "--mount", "sh", "-c", 'mount -o remount,bind,ro /proc && exec "$@"', "sh"]
        self.polkit_says("NO")
        self.assert_refused(finish(self.alice.start_marking()), "step “identity”", "polkit denies")
        self.polkit_says("YES")
        # Had the tool started twice, the second could not have made its mark.
        self.assert_ran(finish(self.alice.start_marking()))
        self.assertEqual(self.alice.last_event("enforcement")["setUpBy"], "privileged helper")

    def test_a_user_can_join_their_own_namespace_but_not_the_helpers(self) -> None:
        for helper, can_join in (("never", True), ("always", False)):
            self.alice.configure(helper=helper)
            supervisor, _ = self.alice.start_lasting()
            [tool] = processes_named("glovebox-probe")
            joined = self.alice.run("nsenter", f"--target={tool}", "--user", "--preserve-credentials", "true")
            self.assertEqual(joined.returncode == 0, can_join, joined.stderr)
            supervisor.terminate()
            finish(supervisor)

    def test_the_namespace_belongs_neither_to_root_nor_to_any_account(self) -> None:
        self.alice.configure(helper="always")
        supervisor, _ = self.alice.start_lasting()
        [tool] = processes_named("glovebox-probe")
        with open(f"/proc/{tool}/ns/user", "rb") as namespace:
            [owner] = struct.unpack("I", fcntl.ioctl(namespace, NS_GET_OWNER_UID, bytes(4)))
        supervisor.terminate()
        finish(supervisor)
        self.assertNotIn(owner, [account.pw_uid for account in pwd.getpwall()])

    @only_in_guest
    def test_a_cgroup_alone_is_taken_if_granted_but_never_asked_for(self) -> None:
        self.assertEqual(self.set_up_by(), "privileged helper")
        self.polkit_says("AUTH_ADMIN")
        wait_for("the helper to leave", lambda: not processes_named("glovebox-helper"))
        self.assertEqual(self.set_up_by(), "launcher")
        self.assertEqual(processes_named("glovebox-helper"), [])
        self.assertIn("No systemd runs for this user", self.alice.last_event("enforcement")["cgroup"]["problem"])


class Requests(SystemTest):
    def setUp(self) -> None:
        super().setUp()
        self.polkit_says("YES")

    def listen(self, named_for: int, owner: int) -> socket.socket:
        """Stands in for the supervisor of the run "abc"."""
        listener = self.enterContext(socket.socket(socket.AF_UNIX))
        listener.bind(f"\0glovebox/{named_for}/abc")
        os.seteuid(owner)
        try:
            listener.listen()
        finally:
            os.seteuid(0)
        return listener

    def is_called(self, listener: socket.socket) -> bool:
        return bool(select.select([listener], [], [], 0)[0])

    def test_malformed_requests_are_refused(self) -> None:
        listener = self.listen(ALICE, ALICE)
        for request in (
            "launch",
            "launch run=abc",
            "launch run= cpu-weight=0",
            "launch run=../abc cpu-weight=0",
            f"launch run={'a' * 33} cpu-weight=0",
            "launch run=abc cpu-weight=101",
            "launch run=abc cpu-weight=-1",
            "launch run=abc cpu-weight=much",
            "launch run=abc cpu-weight=0 uid=0",
            "prepare path=/tmp/x",
            "undo path=/tmp/x",
        ):
            ran = self.alice.run(CLIENT, "--silent", *request.split())
            self.assertEqual((ran.returncode, ran.stdout), (FAILED, "The request is malformed.\n"), request)
        self.assertFalse(self.is_called(listener))
        self.assert_ran(self.alice.run(CLIENT, "--silent", "launch", "run=abc", "cpu-weight=0"))
        self.assertTrue(self.is_called(listener))

    def test_one_user_cannot_name_anothers_run(self) -> None:
        listener = self.listen(ALICE, ALICE)
        ran = User(self, BOB).run(CLIENT, "--silent", "launch", "run=abc", "cpu-weight=0")
        self.assertEqual(ran.returncode, FAILED)
        self.assertIn("Connection refused", ran.stdout)
        self.assertFalse(self.is_called(listener))

    def test_a_launcher_takes_no_plan_from_another_user(self) -> None:
        self.listen(ALICE, BOB)
        ran = self.alice.run(CLIENT, "--silent", "launch", "run=abc", "cpu-weight=0")
        self.assertEqual(ran.returncode, FAILED)
        self.assertIn("Permission denied", ran.stdout)
        wait_for("the launcher to go", lambda: not processes_named("glovebox-launcher"))

    def test_nothing_is_launched_as_root(self) -> None:
        listener = self.listen(0, 0)
        ran = subprocess.run([CLIENT, "--silent", "launch", "run=abc", "cpu-weight=0"], capture_output=True)
        self.assertEqual(ran.returncode, FAILED)
        self.assertFalse(self.is_called(listener))


class Prompts(SystemTest):
    def open_prompt(self) -> tuple[Process, "subprocess.Popen[bytes]"]:
        """Returns a client and polkit's own text agent, once that is asking for the client's password."""
        self.polkit_says("AUTH_ADMIN")
        client = self.alice.start("sh", "-c", f"echo; read -r go; exec {CLIENT} --ask launch run=abc cpu-weight=0")
        assert client.stdin and client.stdout
        client.stdout.readline()
        screen, terminal = pty.openpty()
        registered, notify = os.pipe()
        words = self.alice.command("pkttyagent", f"--process={client.pid}", f"--notify-fd={notify}")
        agent = subprocess.Popen(
            ["setsid", "--ctty", *words], stdin=terminal, stdout=terminal, stderr=terminal, pass_fds=[notify]
        )
        self.enterContext(agent)
        self.addCleanup(agent.kill)
        os.close(notify)
        for descriptor in (screen, terminal, registered):
            self.addCleanup(os.close, descriptor)
        self.assertTrue(select.select([registered], [], [], TIMEOUT)[0])

        print(file=client.stdin, flush=True)
        shown = b""
        while b"set up a sandbox" not in shown:
            self.assertTrue(select.select([screen], [], [], TIMEOUT)[0], shown)
            shown += os.read(screen, 4096)
        return client, agent

    def test_a_closed_prompt_ends_the_request(self) -> None:
        client, agent = self.open_prompt()
        agent.kill()
        self.assertEqual(finish(client).returncode, NOT_AUTHENTICATED)

    def test_an_abandoned_prompt_does_not_block_the_next_run(self) -> None:
        client, _ = self.open_prompt()
        client.kill()
        self.polkit_says("YES")
        self.alice.configure(helper="always")
        self.assert_ran(finish(self.alice.start_marking()))

    def test_the_kill_switch_reaches_a_run_that_waits_for_the_helper(self) -> None:
        self.open_prompt()
        self.alice.configure(helper="always")
        waiting = self.alice.start_marking()

        def is_waiting() -> bool:
            clients = processes_named("glovebox-helper-client")
            return any(record["launcher"]["number"] in clients for record in self.alice.records())

        wait_for("the run to wait", is_waiting)
        self.assertIn("Runs ended: 1.", self.alice.run(GLOVEBOX, "kill").stdout)
        self.assert_refused(finish(waiting), "kill switch")

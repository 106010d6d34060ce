"""The privileged helper's Prepare action and its undo."""

from pathlib import Path

from support import HELPERS, TIMEOUT, SystemTest, as_root, finish, statuses

PROFILE = Path("/etc/apparmor.d/glovebox-launcher")
DROP_IN = Path("/etc/systemd/system/user@.service.d/glovebox.conf")


def machine_state() -> str:
    """Names, modes, owners and content of all that Prepare could touch, and the profiles in the kernel."""
    return as_root(
        "sh",
        "-ec",
        """find /etc /var/cache/apparmor -printf '%p %m %U %l\n' | sort
        find /etc -type f -exec cksum {} + | sort
        sort /sys/kernel/security/apparmor/profiles""",
    )


class Prepare(SystemTest):
    def setUp(self) -> None:
        super().setUp()
        self.polkit_says("YES")
        self.addCleanup(self.alice.glovebox, "doctor --undo --yes")

    def withhold_cpu_controller(self) -> None:
        """As systemd did before version 252."""
        self.write("/run/systemd/system/user@.service.d/00-old.conf", "[Service]\nDelegate=\nDelegate=memory pids\n")
        as_root("systemctl", "daemon-reload")
        self.alice.log_in()

    def test_it_lists_its_changes_and_undo_leaves_all_as_it_was(self) -> None:
        before = machine_state()
        listed = self.alice.glovebox("doctor --fix")
        self.assertIn("Nothing was changed", listed.stderr)
        self.assertEqual(machine_state(), before)

        self.assert_ran(self.alice.glovebox("doctor --fix --yes"))
        added = set(machine_state().splitlines()) - set(before.splitlines())
        for file in (PROFILE, DROP_IN):
            self.assertIn(f"{file} 644 0 ", added)
            self.assertIn(file.read_text().splitlines()[-2], listed.stdout)
        self.assertIn("glovebox-launcher (unconfined)", added)
        self.assertIn("nothing to change", self.alice.glovebox("doctor --fix --yes").stdout)

        self.assert_ran(self.alice.glovebox("doctor --undo --yes"))
        self.assertEqual(machine_state(), before)

    def test_nothing_changes_while_polkit_denies(self) -> None:
        self.polkit_says("NO")
        self.assertIn("allow org.glovebox.helper.prepare", self.alice.glovebox("doctor --fix --yes").stderr)
        self.assertFalse(PROFILE.exists() or DROP_IN.exists())

    def test_somebody_elses_file_is_left_alone(self) -> None:
        self.write(str(DROP_IN), "# Mine\n")
        for option in ("--fix", "--undo"):
            ran = self.alice.glovebox(f"doctor {option} --yes")
            self.assert_ran(ran)
            self.assertIn("is left alone", ran.stderr)
            self.assertEqual(DROP_IN.read_text(), "# Mine\n")

    def test_it_delegates_a_controller_that_was_withheld(self) -> None:
        self.withhold_cpu_controller()
        self.assert_ran(self.alice.probe("", "nothing"))
        report = self.alice.last_event("enforcement")
        self.assertEqual(report["cgroup"]["undelegated"], ["cpu"])
        self.assertEqual((statuses(report)["cpu"], statuses(report)["memory"]), ("watched", "enforced"))
        self.assertIn("doctor --fix", next(each for each in report["controls"] if each["id"] == "cpu")["remedy"])

        self.assert_ran(self.alice.glovebox("doctor --fix --yes"))
        self.alice.log_in()
        self.assert_ran(self.alice.probe("", "nothing"))
        self.assertEqual(statuses(self.alice.last_event("enforcement"))["cpu"], "enforced")

    def test_its_profile_is_the_one_that_the_launcher_runs_under(self) -> None:
        # Debian lacks Ubuntu's restriction. This has its effect: a namespace, but no capability in it.
        rules = "file, userns, network, unix, signal, ptrace,"
        profile = f"profile glovebox-launcher {HELPERS}/glovebox-launcher flags=(attach_disconnected) {{ {rules} }}"
        restriction = self.write("/run/restriction", f"abi <abi/4.0>,\n{profile}\n")
        as_root("apparmor_parser", "--replace", "--skip-cache", str(restriction))
        self.alice.configure(helper="never")
        self.assert_refused(finish(self.alice.start_marking()), "The sandbox failed at its step")

        self.assert_ran(self.alice.glovebox("doctor --fix --yes"))
        self.assert_ran(finish(self.alice.start_marking()))

    def test_the_windows_fix_button(self) -> None:
        self.withhold_cpu_controller()
        # It takes three examinations, of about two minutes each on the emulated processor.
        timeout = 8 * TIMEOUT
        window = self.alice.start("env", f"QTEST_FUNCTION_TIMEOUT={timeout}000", "/opt/build/tests/glovebox-window-tests", "window/doctor_fix")
        ran = finish(window, timeout)
        self.assert_ran(ran)
        self.assertIn("0 failed, 0 skipped", ran.stdout)

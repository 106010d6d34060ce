"""The sandbox on the guest's kernel, which is too old for Landlock to stop a connection to a socket."""

import sys

from support import ALICE, TIMEOUT, PROBE, REFUSED, SystemTest, finish

LANDLOCK_ABI_FOR_SOCKETS = 9


class OlderKernel(SystemTest):
    def setUp(self) -> None:
        super().setUp()
        self.alice.configure(helper="never")
        self.alice.log_in()

    def test_no_read_grant_reaches_the_session_bus(self) -> None:
        session = f"/run/user/{ALICE}"
        connect = f"connect-socket {session}/bus"
        self.assert_verdicts(self.alice.run(PROBE, *connect.split()), ["allowed"])
        self.assert_verdicts(self.alice.probe("", connect), ["refused"])
        self.assertLess(self.alice.last_event("enforcement")["landlockAbi"], LANDLOCK_ABI_FOR_SOCKETS)

        (self.alice.home / "link").symlink_to(session)
        for grant in ("/", "/run", "/var", "/var/run", "/run/user", session, f"{session}/bus", self.alice.home / "link"):
            with self.subTest(grant=grant):
                ran = self.alice.probe(f"--read {grant}", f"{connect} connect-socket {grant}/bus")
                if ran.returncode != REFUSED:
                    self.assert_verdicts(ran, ["refused", "refused"])

    def test_the_sandbox_tests_pass(self) -> None:
        self.assert_tests_pass("files", "isolation", "protected_paths", "limits", "setup_failure")

    def test_the_file_broker_tests_pass(self) -> None:
        self.assert_tests_pass("file_broker", "git_folder", "same_machine")

    def assert_tests_pass(self, *names: str) -> None:
        for name in names:
            with self.subTest(name):
                ran = finish(self.alice.start("/opt/build/tests/glovebox-tests", f"sandbox/{name}"), 10 * TIMEOUT)
                summary = [line for line in ran.stdout.splitlines() if line.startswith(("SKIP", "Totals"))]
                print(f"sandbox/{name}:", *summary, file=sys.stderr)
                if ran.returncode == 77:
                    self.skipTest("Nothing failed, and a part was skipped.")
                self.assert_ran(ran)

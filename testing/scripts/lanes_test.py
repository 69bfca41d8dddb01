"""What scripts/test makes of lanes that pass, fail or lack their tools."""
import pathlib
import shutil
import subprocess
import tempfile
import unittest

ROOT = pathlib.Path(__file__).resolve().parents[2]


class LanesTest(unittest.TestCase):
    """Runs the script with stand-ins for the linters and for apt-get on an otherwise bare PATH."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = pathlib.Path(folder.name)
        for name in ["bash", "cat", "chmod", "dirname", "env", "git", "mktemp", "nproc", "realpath", "rm", "sleep",
                     "tail"]:
            (self.path / name).symlink_to(shutil.which(name))
        self.stand_in("clang-format", "exit 0")

    def stand_in(self, name, body):
        (self.path / name).write_text(f"#!/bin/sh\n{body}\n")
        (self.path / name).chmod(0o755)

    def assert_gives(self, arguments, status, pattern, **environment):
        result = subprocess.run([ROOT / "scripts/test", *arguments], text=True, stdout=subprocess.PIPE,
                                stderr=subprocess.STDOUT, env={"PATH": str(self.path), **environment})
        self.assertEqual(result.returncode, status, result.stdout)
        self.assertRegex(result.stdout, f"(?s){pattern}")

    def test_a_failed_lane_fails_the_run_after_the_others_ran(self):
        self.stand_in("shellcheck", "exit 1")
        self.assert_gives(["shell", "format"], 1, r"shell +\d+ s  failed\nformat +\d+ s  passed.*1 passed, 1 failed")

    def test_two_lanes_run_at_once_and_their_output_is_not_mixed(self):
        wait = f"for i in 1 2 3 4 5 6 7 8 9 10; do [ -e {self.path}/started ] && echo met && exit; sleep 1; done"
        self.stand_in("shellcheck", f"{wait}; exit 1")
        self.stand_in("clang-format", f"echo formatted; : >{self.path}/started")
        self.assert_gives(["shell", "format"], 0, r"^==== shell\nmet\n==== shell [^\n]*\s+==== format\nformatted\n")

    def test_a_lane_without_its_tool_is_skipped_by_name(self):
        self.assert_gives(["shell", "format"], 0, r"please install [^\n]*shellcheck.*shell +\d+ s  skipped")

    def test_a_skipped_lane_fails_in_ci(self):
        self.assert_gives(["shell", "format"], 1, "1 passed, 1 failed, 0 skipped", CI="true")

    def test_a_run_that_checked_nothing_fails(self):
        self.assert_gives(["shell"], 1, "0 passed, 0 failed, 1 skipped")

    def test_a_missing_package_is_installed(self):
        self.stand_in("sudo", 'exec "$@"')
        self.stand_in("flock", 'shift; exec "$@"')
        self.stand_in("apt-get",
                      f'case "$*" in *install*shellcheck*) cd {self.path}; : >shellcheck; chmod +x shellcheck; esac')
        self.assert_gives(["shell"], 0, "installing shellcheck.*1 passed")

    def test_without_mpi_the_rest_is_checked_except_in_ci(self):
        for name in ["ninja", "c++", "python3", "ctest"]:
            self.stand_in(name, "exit 0")
        self.stand_in("cmake", f'echo "$@" >>{self.path}/log; cat {self.path}/log')
        self.assert_gives(["emulator"], 0, "leaving out what needs MPI.*RAMJET_TEST_MPI=OFF.*1 passed")
        self.assert_gives(["emulator"], 1, "0 passed, 1 failed", CI="true")
        for name in ["mpirun", "mpicxx"]:
            self.stand_in(name, "exit 0")
        self.assert_gives(["emulator"], 0, "RAMJET_TEST_MPI=ON.*1 passed", CI="true")

    def test_an_unknown_lane_is_refused(self):
        self.assert_gives(["format", "intel"], 2, "^scripts/test: there is no lane or option named 'intel'")

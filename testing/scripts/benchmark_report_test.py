"""What benchmarks/run_suite.py makes of saved results, and of programs that crash or hang."""
import json
import pathlib
import subprocess
import sys
import tempfile
import unittest
import xml.etree.ElementTree as ElementTree

SCRIPT = pathlib.Path(__file__).resolve().parents[2] / "benchmarks/run_suite.py"

# Prints its rows as Google Benchmark does, one at a time, and misbehaves in the cases named so.
STAND_IN = """
import json, re, sys, time
pattern = [word.split("=", 1)[1] for word in sys.argv if word.startswith("--benchmark_filter=")][-1]
rows = [row for row in ROWS if re.search(pattern, row["name"])]
if "--benchmark_list_tests" in sys.argv:
    sys.stdout.writelines(row["name"] + "\\n" for row in rows)
    sys.exit()
print('{"context": {}, "benchmarks": [', flush=True)
for row in rows:
    if row["name"].startswith("crash"):
        print('{"name": "cra', flush=True)
        sys.exit(3)
    if row["name"].startswith("hang"):
        time.sleep(60)
    print(json.dumps(row), "]}" if row is rows[-1] else ",", flush=True)
"""


def row(name, time, **counters):
    name += "/iterations:1/manual_time"
    return {"name": name, "run_name": name, "real_time": time, "label": "Card <1>", "digest": 1, "input": 1000,
            "scratch": 0, "bump_us": time, "copy_us": 1, "launch_us": 10, **counters}


class ReportTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = pathlib.Path(folder.name)

    def script(self, *arguments):
        return subprocess.run([sys.executable, "-B", SCRIPT, self.folder, *arguments], text=True, capture_output=True)

    def report(self, ours, theirs, status=0):
        for side, rows in (("ramjet", ours), ("thrust", theirs)):
            (self.folder / f"{side}.json").write_text(json.dumps({"context": {}, "benchmarks": rows}))
        result = self.script("--report_only")
        self.assertEqual(result.returncode, status, result.stderr)
        return (self.folder / "report.md").read_text(encoding="utf-8")

    def stand_in(self, side, names):
        program = self.folder / f"suite_{side}"
        program.write_text(f"#!{sys.executable}\nROWS = {[row(name, 5) for name in names]}\n{STAND_IN}")
        program.chmod(0o755)

    def test_means_are_given_for_the_basic_and_the_further_cases_and_leave_out_skewed_data(self):
        names = ["merge_i32/round/log2:10", "sort_i32/round/log2:20", "device_vector/round/log2:10",
                 "sort_i64/ordinary/log2:15", "sort_i32/sorted/log2:16", "merge_i32/sorted/log2:20"]
        text = self.report([row(name, 100) for name in names],
                           [row(name, time, bump_us=bump) for name, time, bump
                            in zip(names, [900, 600, 50, 4800, 2, 300], [2000, 80, 50, 3200, 1, 300])])
        self.assertIn("| The whole suite | 4 | 4.00× | 10.40× | 2 | 6.00× |\n"
                      "| The basic cases | 3 | 2.00× | 0.80× | 2 | 3.00× |\n"
                      "| The further cases | 1 | 32.00× | 32.00× | 0 | 48.00× |\n"
                      "| The sorts among both | 2 | 5.06× | 16.40× | 1 | 16.97× |\n"
                      "| Sorts of skewed keys, which no row above counts | 1 | 0.01× | 0.01× | 1 | 0.02× |\n", text)
        self.assertIn("| 0.50× to 32.00× |  | device_vector, round, 2^10 |", text)
        self.assertIn("| Case | 2^10 | 2^20 |\n|---|--:|--:|\n| merge_i32 | 100 / 900 / 2000 |  |\n", text)
        self.assertIn("| Case | 2^15 |\n|---|--:|\n| sort_i64 | 100 / 4800 / 3200 |\n", text)
        self.assertIn("| Case | sorted 2^20 |\n|---|--:|\n| merge_i32 | 100 / 300 |\n", text)
        self.assertIn("| Case | sorted |\n|---|--:|\n| sort_i32 2^16 | 100 / 1.0 |\n", text)

    def test_losses_are_listed_from_the_worst_and_say_whether_they_are_counted(self):
        names = ["a/round/log2:10", "b/ordinary/log2:26", "c/ordinary/log2:15", "a/sorted/log2:20"]
        text = self.report([row(name, 100) for name in names],
                           [row(name, time) for name, time in zip(names, [89, 40, 90, 60])])
        self.assertIn("--:|\n| b, ordinary, 2^26 | 0.40× | 100 / 40.0 | yes |\n"
                      "| a, sorted, 2^20 | 0.60× | 100 / 60.0 | no |\n"
                      "| a, round, 2^10 | 0.89× | 100 / 89.0 | yes |\n\n", text)

    def test_the_warm_vector_and_the_longest_sort_have_rows_of_their_own_and_no_part_in_the_means(self):
        names = ["device_vector/three_million/log2:21", "sort_i64/longest/log2:28"]
        text = self.report([row(names[0], 15), row(names[1], 5000)], [row(names[0], 95), row(names[1], 16000)])
        self.assertIn("3 million `int`s | 15.0 µs | 95.0 µs |", text)
        self.assertIn("keys of 8 bytes | 5000.0 µs | 16000.0 µs |", text)
        self.assertNotIn("geometric means", text)

    def test_summary_relates_times_to_the_copy_the_launch_and_the_round_case(self):
        names = [f"exclusive_scan_i32/{cell}" for cell in ("round/log2:16", "round/log2:28", "odd/log2:28")]
        text = self.report([row(names[0], 13), row(names[1], 500, copy_us=450, scratch=30), row(names[2], 600)],
                           [row(names[0], 30, bump_us=21), row(names[1], 999, bump_us=900, scratch=5),
                            row(names[2], 999, bump_us=945)])
        self.assertIn("zips | 90% | 50% |", text)
        self.assertIn("2^16 | +3.0 µs | +11.0 µs |", text)
        self.assertIn("odd lengths | 1.20× | 1.05× |", text)
        self.assertIn("`copy_if` | 3.00% | 0.50% |", text)

    def test_wrong_failed_and_unmatched_cells_are_named_and_not_counted(self):
        good, wrong, failed, alone = (f"{case}/round/log2:10" for case in ("good", "wrong", "failed", "alone"))
        text = self.report([row(good, 1), row(wrong, 1, digest=2), row(failed, 1), row(alone, 1)],
                           [row(good, 3), row(wrong, 9), row(failed, 0, error_occurred=True, error_message="full")], 1)
        self.assertIn(f"- {wrong}: the two libraries' results differ\n- {failed}: Thrust: full\n"
                      f"- {alone}: Thrust: not run\n", text)
        self.assertIn("| The whole suite | 1 | 3.00× |", text)

    def test_sides_from_different_gpus_are_a_fault(self):
        text = self.report([row("a/round/log2:10", 1)], [row("a/round/log2:10", 1, label="Other")], 1)
        self.assertIn("different GPUs", text)

    def test_chart_draws_gains_and_losses_to_either_side_on_a_logarithmic_scale(self):
        names = ["fast/round/log2:10", "slow/ordinary/log2:15"]
        self.report([row(name, 10) for name in names], [row(names[0], 40), row(names[1], 5)])
        _, fast, slow = ElementTree.parse(self.folder / "chart.svg").findall("{*}rect")
        self.assertEqual(float(fast.get("width")), 2 * float(slow.get("width")))
        self.assertEqual(float(fast.get("x")), float(slow.get("x")) + float(slow.get("width")))

    def test_a_crash_or_a_hang_loses_only_its_own_case(self):
        names = [f"{case}/round/log2:{size}" for case in ("first", "crash", "hang", "last") for size in (10, 16)]
        self.stand_in("ramjet", names)
        self.stand_in("thrust", names[:2] + names[-2:])
        result = self.script("--programs", self.folder, "--patience", "3")
        self.assertEqual(result.returncode, 1, result.stderr)
        self.assertIn("crash/round/log2:16: Ramjet: the program ended with status 3 in crash/round/log2:10",
                      result.stdout)
        self.assertIn("hang/round/log2:10: Ramjet: the program hung for 3 s", result.stdout)
        self.assertIn("| The whole suite | 4 |", result.stdout)

    def test_a_filter_that_selects_nothing_keeps_the_saved_results(self):
        self.stand_in("ramjet", ["a/round/log2:10"])
        (self.folder / "ramjet.json").write_text("earlier")
        result = self.script("--programs", self.folder, "--benchmark_filter=absent")
        self.assertEqual((result.returncode, result.stderr), (2, "run_suite.py: the filter selects no cell\n"))
        self.assertEqual((self.folder / "ramjet.json").read_text(), "earlier")

    def test_a_damaged_file_is_named(self):
        (self.folder / "ramjet.json").write_text('{"context": ')
        result = self.script("--report_only")
        self.assertEqual(result.returncode, 2)
        self.assertIn("ramjet.json does not hold the suite's results", result.stderr)

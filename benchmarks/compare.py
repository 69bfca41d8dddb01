#!/usr/bin/env python3
"""Runs a benchmark's two builds in turn, and prints their times side by side as a Markdown table."""
import argparse
import json
import pathlib
import subprocess
import sys
from typing import Any

Results = dict[str, dict[str, Any]]


def run(program: str, arguments: list[str]) -> Results:
    """The program's results, by the name of the case."""
    output = subprocess.run([program, "--benchmark_format=json", *arguments], check=True, stdout=subprocess.PIPE).stdout
    return {row["name"].split("/iterations")[0]: row for row in json.loads(output)["benchmarks"]}


def copy_time(results: Results, name: str) -> float | None:
    """The time of the copy that moves as many bytes as this case, at the same size."""
    for other, row in results.items():
        if other.startswith("copy<") and other.split("/")[1:] == name.split("/")[1:]:
            if row["bytes"] == results[name].get("bytes"):
                return float(row["real_time"])
    return None


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("stem", help="the programs' path without _ramjet or _thrust")
    options, passed_on = parser.parse_known_args()
    programs = [f"{options.stem}_{library}" for library in ("ramjet", "thrust")]
    for program in programs:
        if not pathlib.Path(program).is_file():
            parser.error(f"there is no {program}: build with -DRAMJET_BENCHMARKS=ON")
    ours, theirs = (run(program, passed_on) for program in programs)

    faults = [f"{name}: {row['error_message']}" for side in (ours, theirs) for name, row in side.items()
              if row.get("error_occurred")]
    if not faults:
        print("| Case | Ramjet | Thrust | Ramjet / Thrust | Copy | Of copy speed |\n|---|--:|--:|--:|--:|--:|")
        for name, row in ours.items():
            if name.startswith("copy<"):
                continue
            time, peer, copy = row["real_time"], theirs[name]["real_time"], copy_time(ours, name)
            against_copy = "|" if copy is None else f"{copy:.1f} | {copy / time:.0%}"
            print(f"| {name} | {time:.1f} | {peer:.1f} | {time / peer:.2f} | {against_copy} |")
            if row.get("digest") != theirs[name].get("digest"):
                faults.append(f"{name}: the two libraries' results differ")
    print(*faults, sep="\n", file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())

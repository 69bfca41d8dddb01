#!/usr/bin/env python3
"""Runs a benchmark's two builds in turn, and prints their times side by side as a Markdown table."""
import argparse
import pathlib
import sys

import results

PATIENCE_SECONDS = 300


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other arguments go to the programs.")
    parser.add_argument("stem", help="the programs' path without _ramjet or _thrust")
    options, passed_on = parser.parse_known_args()
    programs = [pathlib.Path(f"{options.stem}_{library}") for library in ("ramjet", "thrust")]
    for program in programs:
        if not program.is_file():
            parser.error(f"there is no {program}: build with -DRAMJET_BENCHMARKS=ON")
    pairs, faults = results.pair_up(*(results.run(program, passed_on, PATIENCE_SECONDS) for program in programs))

    print("| Case | Ramjet | Thrust | Ramjet / Thrust |\n|---|--:|--:|--:|")
    for name, (ours, theirs) in pairs.items():
        time, peer = ours["real_time"], theirs["real_time"]
        print(f"| {name} | {time:.1f} | {peer:.1f} | {time / peer:.2f} |")
    print(*faults, sep="\n", file=sys.stderr)
    return 1 if faults or not pairs else 0


if __name__ == "__main__":
    sys.exit(main())

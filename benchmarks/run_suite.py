#!/usr/bin/env python3
"""Builds the suite against Ramjet and against the GPU maker's Thrust, runs the two in turn, and compares them.

The peer is the CUDA toolkit's Thrust on an NVIDIA GPU, and rocThrust on an AMD GPU.
FOLDER gets each side's raw results, ramjet.json and thrust.json, and from them report.md and chart.svg.
The exit status is 1 if a cell failed or the two sides' results differ.
"""
import argparse
import json
import os
import pathlib
import subprocess
import sys
import time

import chart
import report
import results
from cells import make_cell

ROOT = pathlib.Path(__file__).resolve().parents[1]
SIDES = ("ramjet", "thrust")
PLATFORMS = ("nvidia", "amd")


def platform_of_this_machine() -> str:
    for platform in PLATFORMS:
        if subprocess.run([ROOT / "scripts/lib/has-gpu", platform]).returncode == 0:
            return platform
    raise ValueError("this machine has no NVIDIA or AMD GPU that you can use")


def build(platform: str, side: str | None) -> pathlib.Path:
    """Builds one side or both, and returns the programs' folder."""
    folder = ROOT / os.environ.get("RAMJET_BUILD_DIR", "build") / f"benchmarks-{platform}"
    jobs = os.environ.get("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count()))
    for arguments in (["--preset", platform, "-B", str(folder), "-DRAMJET_BENCHMARKS=ON", "-DBUILD_TESTING=OFF"],
                      ["--build", str(folder), "--parallel", jobs, "--target", f"suite_{side or 'both'}"]):
        subprocess.run(["cmake", *arguments], cwd=ROOT, check=True, stdout=sys.stderr)
    return folder / "benchmarks"


def measure(program: pathlib.Path, arguments: list[str], patience: float, saved: pathlib.Path) -> None:
    start = time.monotonic()
    output = results.run(program, arguments, patience)
    if not output["benchmarks"]:
        raise ValueError("the filter selects no cell")
    saved.write_text(json.dumps(output, indent=1))
    print(f"{program.name}: {len(output['benchmarks'])} cells in {time.monotonic() - start:.1f} s", file=sys.stderr)


def load(path: pathlib.Path) -> results.Output:
    try:
        output = json.loads(path.read_bytes())
        return {"context": output["context"], "benchmarks": output["benchmarks"]}
    except (ValueError, KeyError, TypeError) as error:
        raise ValueError(f"{path} does not hold the suite's results: {error!r}") from error


def write_report(folder: pathlib.Path) -> bool:
    """Also prints it, and says whether it is free of faults."""
    ours, theirs = (load(folder / f"{side}.json") for side in SIDES)
    pairs, faults = results.pair_up(ours, theirs)
    cells = [make_cell(name, *rows) for name, rows in pairs.items()]
    devices = sorted({row["label"] for rows in pairs.values() for row in rows})
    if len(devices) > 1:
        faults.append("the two sides ran on different GPUs")
    title = f"{ours['context'].get('library', 'Ramjet')} against {theirs['context'].get('library', 'Thrust')}"
    title += f" on {' and '.join(devices)}" if devices else ""
    text = report.markdown(title, cells, faults)
    (folder / "report.md").write_text(text, encoding="utf-8")
    (folder / "chart.svg").write_text(chart.svg(title, cells), encoding="utf-8")
    print(text, end="")
    return not faults


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", metavar="FOLDER", type=pathlib.Path)
    parser.add_argument("--programs", type=pathlib.Path, metavar="PATH",
                        help="build nothing: this folder holds suite_ramjet and suite_thrust")
    parser.add_argument("--platform", choices=PLATFORMS, help="the GPU to build for (default: the one in this machine)")
    which = parser.add_mutually_exclusive_group()
    which.add_argument("--only", choices=SIDES, help="run one side, and take the other's results from FOLDER")
    which.add_argument("--report_only", action="store_true", help="run nothing, and take all results from FOLDER")
    parser.add_argument("--benchmark_filter", default=".", metavar="REGEX",
                        help="run the cells that match; they are named like sort_i32/round/log2:28")
    parser.add_argument("--every_size", action="store_true", help="run the basic cases' variants at all five sizes")
    parser.add_argument("--patience", type=float, default=15, metavar="SECONDS",
                        help="give up a case if one of its cells takes longer (default: %(default)s)")
    options = parser.parse_args()
    sides = [] if options.report_only else [options.only] if options.only else list(SIDES)
    arguments = [f"--benchmark_filter={options.benchmark_filter}", *(["--every_size"] if options.every_size else [])]
    try:
        if sides:
            options.folder.mkdir(parents=True, exist_ok=True)
            programs = options.programs or build(options.platform or platform_of_this_machine(), options.only)
            for side in sides:
                measure(programs / f"suite_{side}", arguments, options.patience, options.folder / f"{side}.json")
        if options.only and not all((options.folder / f"{side}.json").exists() for side in SIDES):
            print(f"{options.folder} holds one side's results; a report needs the other's too", file=sys.stderr)
            return 0
        return 0 if write_report(options.folder) else 1
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        parser.exit(2, f"{parser.prog}: {error}\n")


if __name__ == "__main__":
    sys.exit(main())

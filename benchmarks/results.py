"""Runs a Google Benchmark program so that a crash or a hang loses one case only, and compares two programs' rows."""
import json
import os
import pathlib
import re
import select
import subprocess
import sys
from typing import Any

Row = dict[str, Any]
Output = dict[str, Any]  # Google Benchmark's JSON: "context", and the rows as "benchmarks"

MOST_STARTS = 5


def short_name(name: str) -> str:
    return name.split("/iterations")[0]


def rows_by_name(output: Output) -> dict[str, Row]:
    return {short_name(row["name"]): row for row in output["benchmarks"]}


def parse_unfinished(text: str) -> Output:
    """The context and the complete rows of JSON that may break off anywhere."""
    objects = []
    position = text.find('"context"')
    while position >= 0 and (position := text.find("{", position)) >= 0:
        try:
            found, position = json.JSONDecoder().raw_decode(text, position)
        except json.JSONDecodeError:
            break
        objects.append(found)
    return {"context": objects[0] if objects else {}, "benchmarks": objects[1:]}


def output_until_silent(command: list[str], patience: float) -> tuple[str, str]:
    """What the command printed, and how it ended. It is killed once it prints nothing for `patience` seconds."""
    printed = b""
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        assert process.stdout
        while select.select([process.stdout], [], [], patience)[0]:
            if not (chunk := os.read(process.stdout.fileno(), 1 << 16)):
                return printed.decode(), f"ended with status {process.wait()}"
            printed += chunk
        process.kill()
    return printed.decode(), f"hung for {patience:g} s"


def failed_row(name: str, message: str) -> Row:
    return {"name": name, "error_occurred": True, "error_message": message}


def run(program: pathlib.Path, arguments: list[str], patience: float) -> Output:
    """Has a row for every selected benchmark. If the program dies, it starts again at the next case."""
    command = [str(program.absolute()), *arguments]
    listing = subprocess.run([*command, "--benchmark_list_tests"], check=True, text=True, stdout=subprocess.PIPE)
    waiting = listing.stdout.splitlines()
    whole: Output = {"context": {}, "benchmarks": []}
    selection: list[str] = []
    for _ in range(MOST_STARTS):
        if not waiting:
            break
        text, ending = output_until_silent([*command, *selection, "--benchmark_format=json"], patience)
        part = parse_unfinished(text)
        whole["context"] = whole["context"] or part["context"]
        whole["benchmarks"] += part["benchmarks"]
        done = {row["run_name"] for row in part["benchmarks"]}
        waiting = [name for name in waiting if name not in done]
        if waiting:
            message = f"the program {ending} in {short_name(waiting[0])}"
            print(f"{program.name}: {message}", file=sys.stderr)
            lost = [name for name in waiting if name.split("/")[0] == waiting[0].split("/")[0]]
            whole["benchmarks"] += [failed_row(name, message) for name in lost]
            waiting = [name for name in waiting if name not in lost]
            selection = [f"--benchmark_filter=^({'|'.join(map(re.escape, waiting))})$"]
    whole["benchmarks"] += [failed_row(name, f"not run: the program died {MOST_STARTS} times") for name in waiting]
    return whole


def pair_up(ours: Output, theirs: Output) -> tuple[dict[str, tuple[Row, Row]], list[str]]:
    """Our rows that agree with Thrust's, each with its peer, and what is wrong with our other rows."""
    pairs, faults = {}, []
    peers = rows_by_name(theirs)
    for name, row in rows_by_name(ours).items():
        peer = peers.get(name, failed_row(name, "not run"))
        errors = [f"{name}: {library}: {side['error_message']}"
                  for library, side in (("Ramjet", row), ("Thrust", peer)) if side.get("error_occurred")]
        if errors:
            faults += errors
        elif row.get("digest") != peer.get("digest"):
            faults.append(f"{name}: the two libraries' results differ")
        else:
            pairs[name] = row, peer
    return pairs, faults

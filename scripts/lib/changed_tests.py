"""Runs the CTest tests of a build folder, except those that have passed on the same inputs.

Only tests with the label `repeatable` are ever left out; see cmake/TestInputs.cmake.
"""
import argparse
import functools
import hashlib
import json
import os
import pathlib
import re
import subprocess
import sys
from collections.abc import Iterable
from typing import Any
from xml.etree import ElementTree

ROOT = pathlib.Path(__file__).resolve().parents[2]
INCLUDE_FOLDERS = [ROOT, ROOT / "porting", ROOT / "platforms/emulator", ROOT / "platforms/nvidia"]
SOURCE_SUFFIXES = {".h", ".hpp", ".cuh", ".cpp", ".cu", ".hip", ".py"}
INCLUDE = re.compile(r'#\s*include\s*[<"]([\w./]+)[>"]')
SETTINGS = re.compile(r"RAMJET_|GTEST_|\w+SAN_OPTIONS$|CXX")


@functools.cache
def digest_of(file: pathlib.Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


@functools.cache
def included_by(file: pathlib.Path) -> list[pathlib.Path]:
    """Our headers that a source includes, under any condition. A Python test holds its C++ in strings."""
    names = INCLUDE.findall(file.read_text(errors="replace")) if file.suffix in SOURCE_SUFFIXES else []
    candidates = [folder / name for name in names for folder in [file.parent, *INCLUDE_FOLDERS]]
    return [header.resolve() for header in candidates if header.is_file()]


def with_includes(files: Iterable[pathlib.Path]) -> set[pathlib.Path]:
    found: set[pathlib.Path] = set()
    pending = list(files)
    while pending:
        file = pending.pop()
        if file not in found:
            found.add(file)
            pending += included_by(file)
    return found


def fingerprint(test: dict[str, Any]) -> str | None:
    """A digest of all that the test's result depends on, or None if that is not known."""
    properties = {entry["name"]: entry["value"] for entry in test.get("properties", [])}
    if "repeatable" not in properties.get("LABELS", []) or "command" not in test:
        return None
    paths = [part for word in test["command"] for part in re.split("[=;]", word) if os.path.isabs(part)]
    for path in map(pathlib.Path, properties.get("REQUIRED_FILES", [])):
        paths += [path, *(file for file in path.rglob("*") if file.suffix != ".pyc")]
    files = with_includes(pathlib.Path(path) for path in paths if os.path.isfile(path))
    settings = {name: value for name, value in os.environ.items() if SETTINGS.match(name)}
    inputs = [test["command"], properties, settings, {str(file): digest_of(file) for file in files}]
    return hashlib.sha256(json.dumps(inputs, sort_keys=True).encode()).hexdigest()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=pathlib.Path)
    parser.add_argument("--parallel", default="1")
    parser.add_argument("--matching", default=".", help="a regular expression for the names of the tests")
    options = parser.parse_args()
    record = options.folder.resolve() / "passed_tests.json"
    report = options.folder.resolve() / "last_results.xml"
    ctest = ["ctest", "--test-dir", str(options.folder)]

    listing = json.loads(subprocess.check_output([*ctest, "--show-only=json-v1"]))["tests"]
    tests = {number: test for number, test in enumerate(listing, 1) if re.search(options.matching, test["name"])}
    if not tests:
        sys.exit(f"{options.folder} has no test to run")
    current = {test["name"]: fingerprint(test) for test in tests.values()}
    passed = json.loads(record.read_text()) if record.exists() else {}
    due = [number for number, test in tests.items()
           if current[test["name"]] is None or current[test["name"]] != passed.get(test["name"])]
    if len(due) < len(tests):
        print(f"{len(tests) - len(due)} of {len(tests)} tests have already passed on the same inputs", flush=True)
    if not due:
        return 0

    report.unlink(missing_ok=True)
    status = subprocess.call([*ctest, "--parallel", options.parallel, "--output-on-failure", "--no-tests=error",
                              "--timeout", "900", "--output-junit", str(report),
                              "--tests-information", ",".join(map(str, [0, 0, 0, *due]))])
    for case in ElementTree.parse(report).iter("testcase"):
        name = case.attrib["name"]
        passed[name] = current[name] if case.attrib["status"] == "run" else None
    draft = record.with_suffix(".new")
    draft.write_text(json.dumps(passed, indent=0))
    draft.replace(record)
    return status


if __name__ == "__main__":
    sys.exit(main())

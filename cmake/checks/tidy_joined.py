"""Runs clang-tidy once over several files, and reports each finding at its place in its own file.

Usage: tidy_joined.py JOINED SOURCE... [--namespaces] -- COMMAND...

The files are concatenated rather than included, because some checks look only at the main file.
"""
import argparse
import bisect
import pathlib
import re
import subprocess
import sys
import tempfile

REWRITER = pathlib.Path(__file__).resolve().parents[2] / "platforms/emulator/rewrite_launches.py"
LAUNCH = re.compile(r"<<<|extern +__shared__")
# A macro directive makes readability-duplicate-include forget what the previous file included.
SEPARATOR = "#undef RAMJET_NEXT_FILE\n"


def plain_text(source: pathlib.Path) -> str:
    """The file as plain C++. The emulator's launcher cannot serve here, since it expands macros and drops comments."""
    text = source.read_text()
    if not LAUNCH.search(text) or REWRITER.parent in source.parents:
        return text
    with tempfile.NamedTemporaryFile(suffix=".cpp") as copy:
        subprocess.run([sys.executable, "-B", REWRITER, source, copy.name], check=True)
        return pathlib.Path(copy.name).read_text()


def in_namespace(text: str, name: str) -> str:
    """Encloses the text from the first blank line after the last #include on, and keeps the line numbers."""
    blank = re.search(r"\A.*^#include[^\n]*\n(?:#[^\n]*\n)*(?=\n)", text, re.DOTALL | re.MULTILINE)
    if blank is None:
        raise ValueError(f"{name} needs a blank line after its last #include")
    return f"{blank[0]}namespace {name} {{{text[blank.end():]}}}\n"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("joined", type=pathlib.Path, help="the file to write, which the command checks")
    parser.add_argument("sources", type=pathlib.Path, nargs="+")
    parser.add_argument("--namespaces", action="store_true", help="for separate programs: give each file a namespace")
    end = sys.argv.index("--")
    options, command = parser.parse_args(sys.argv[1:end]), sys.argv[end + 1:]

    joined, starts = "", []
    for number, source in enumerate(options.sources):
        starts.append(joined.count("\n"))
        text = plain_text(source)
        joined += (in_namespace(text, f"file_{number}_{source.stem}") if options.namespaces else text) + SEPARATOR
    options.joined.write_text(joined)

    def original(place: re.Match[str]) -> str:
        index = bisect.bisect_left(starts, int(place[1])) - 1
        return f"{options.sources[index]}:{int(place[1]) - starts[index]}"

    checked = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    sys.stdout.write(re.sub(rf"{re.escape(str(options.joined))}:(\d+)", original, checked.stdout))
    return checked.returncode


if __name__ == "__main__":
    sys.exit(main())

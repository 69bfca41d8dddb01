"""Lists, by file and line, what stands between a CUDA or HIP code base and Ramjet on an AMD GPU.

  missing   Ramjet does not offer it, so the code will not compile.
  check     It compiles, but may mean something else on an AMD GPU.
  emulator  It is a part of ROCm that the emulator lacks.

The exit status is 0 if the report was made, whatever it lists, and 2 if it was not.
"""
import argparse
import collections
import pathlib
import signal
import sys

from amd_hazards import hazards
from code_base import CodeBase, InputError, Source, read_sources
from conditions import live_tokens
from missing_names import MissingNames
from offered_names import HeadersError, read_offered

ROOT = pathlib.Path(__file__).resolve().parents[3]


def report(places: list[pathlib.Path]) -> None:
    notes: list[str] = []
    sources = read_sources(places, notes)
    offered = read_offered(ROOT)
    code_base = CodeBase()
    for source in sources:
        code_base.add(Source(source.path, live_tokens(source.tokens, offered.versions)))
    missing_names = MissingNames(offered, code_base)
    counts: collections.Counter[str] = collections.Counter()
    lines = []
    for source in code_base.sources:
        for line, kind, message in sorted({*missing_names.find(source), *hazards(source.tokens)}):
            lines.append(f"{source.path}:{line}: {kind}: {message}")
            counts[kind] += 1
    files = len(code_base.sources)
    lines += [*notes, f"{files} file{'s' * (files != 1)}: {counts['missing']} missing, "
                      f"{counts['check']} to check, {counts['emulator']} not on the emulator"]
    # A file's name need not be valid in any encoding.
    sys.stdout.buffer.write("".join(f"{line}\n" for line in lines).encode(errors="surrogateescape"))


def main() -> None:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    parser = argparse.ArgumentParser("port-report", description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("places", metavar="FOLDER", nargs="+", type=pathlib.Path, help="a folder, or a single file")
    try:
        report(parser.parse_args().places)
    except (InputError, HeadersError) as error:
        parser.exit(2, f"port-report: {error}\n")


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Usage: join_chevrons.py [ccache] hipcc FLAGS... -c SOURCE -o OBJECT

Lets hipcc or clang compile a launch that is written `kernel << <grid, block>> > (arguments)`, as nvcc does and as some
editors format it. The command runs as it was given. Only if it fails are its files searched for such launches. It then
runs again, and reads corrected copies in their place. These have the same names, lines and columns.
"""

import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

sys.dont_write_bytecode = True  # Keeps __pycache__ out of the library's folder.
sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "emulator"))
from line_markers import Preprocessed, path_of  # noqa: E402
from rewrite_launches import Edit, Rewriter, SourceError, edited  # noqa: E402

HAS_LAUNCH = re.compile(r"<<\s*<")


class ChevronJoiner(Rewriter):
    def edits(self) -> Iterator[Edit]:
        for index in range(len(self.tokens)):
            if self.matches(index, "<<", "<") and self.text(index - 1) != "operator":
                try:
                    closer = self.closing_chevrons(index)
                except SourceError:
                    continue  # The preprocessor may drop this text. If it does not, the compiler reports it.
                yield from self.joined(index, 2)
                yield from self.joined(closer, 3)

    def joined(self, first: int, count: int) -> Iterator[Edit]:
        """Moves the characters of several tokens into the first, which leaves what was between them after it."""
        yield self.replace(first, "".join(self.text(first + offset) for offset in range(count)))
        yield from (self.replace(first + offset, "") for offset in range(1, count))


def files_of(command: list[str]) -> set[Path]:
    """Returns the files that the host pass reads. A launch may be in any of them, or in a macro from one."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "host.ii"
        preprocess = [str(output) if before == "-o" else argument for before, argument in zip(["", *command], command)]
        subprocess.run([*preprocess, "-E", "--cuda-host-only"], capture_output=True)
        text = output.read_bytes().decode("utf-8", "surrogateescape") if output.exists() else ""
    return {path for marker in Preprocessed(text).markers if (path := path_of(marker.file)).is_file()}


def corrected_files(command: list[str]) -> Iterator[tuple[Path, bytes]]:
    for path in files_of(command):
        source = path.read_bytes().decode("utf-8", "surrogateescape")
        if HAS_LAUNCH.search(source) and (joined := edited(source, ChevronJoiner(source).edits())) != source:
            yield path, joined.encode("utf-8", "surrogateescape")


def compile_with(command: list[str], replacements: dict[Path, bytes]) -> int:
    """Runs the command with clang's virtual file system, in which each of these paths has the given content."""
    with tempfile.TemporaryDirectory() as folder:
        roots = []
        for number, (path, content) in enumerate(replacements.items()):
            copy = Path(folder) / str(number)
            copy.write_bytes(content)
            roots.append({"type": "file", "name": os.path.abspath(path), "external-contents": str(copy)})
        overlay = Path(folder) / "overlay.json"
        overlay.write_text(json.dumps({"version": 0, "use-external-names": False, "roots": roots}, ensure_ascii=False),
                           "utf-8", "surrogateescape")
        return subprocess.call([*command, f"-ivfsoverlay{overlay}"])


def main() -> None:
    command = sys.argv[1:]
    if "-c" not in command or "-o" not in command[:-1]:
        sys.exit(__doc__)
    try:
        result = subprocess.run(command, stderr=subprocess.PIPE)
        if result.returncode != 0 and (replacements := dict(corrected_files(command))):
            sys.exit(compile_with(command, replacements))
    except SourceError:
        pass  # A comment never ends, and the compiler has said so.
    except OSError as error:
        sys.exit(f"{error.filename or command[0]}: error: {error.strerror}")
    sys.stderr.buffer.write(result.stderr)
    sys.exit(result.returncode)


if __name__ == "__main__":
    main()

#!/usr/bin/env python3
"""Copies the rocPRIM of ROCm 6 or 7 into a form that the emulator can build.

Launches are rewritten, the branches for a GPU compiler's device pass are taken, and the two 128-bit atomics, which are
AMD assembly, are replaced by the emulator's. A block scan that relies on lock-step gets a wave barrier. Messages and
gdb still name the lines of the original.
"""

import argparse
import re
import sys
from pathlib import Path

sys.dont_write_bytecode = True  # Keeps __pycache__ out of the library's folder.
from rewrite_launches import Rewriter, SourceError, edited, line_directive  # noqa: E402

ATOMICS = "intrinsics/atomic.hpp"
BLOCK_SCAN = "block/detail/block_scan_reduce_then_scan.hpp"
VERSION = "rocprim_version.hpp"


def prepared(name: str, source: str) -> str:
    """Returns the adapted text of one header. newer_rocprim_hooks.h defines the names that the changes use."""
    if name == ATOMICS:
        return re.sub(r"\b__uint128_t\b", "::ramjet::emulator::detail::unused_word", source)
    if name == VERSION:
        return source + "\n#define RAMJET_ROCPRIM_IS_PREPARED 1\n"
    if name == BLOCK_SCAN:
        # Lane 0 stores the callback's result in a word that lane 1 must have read by then.
        source = re.sub(r"= prefix_callback_op\(\w+\);", r"\g<0> ::rocprim::wave_barrier();", source)
    source = re.sub(r"\b__HIP_DEVICE_COMPILE__\b", "RAMJET_ROCPRIM_DEVICE_PASS", source)
    return edited(source, Rewriter(source).edits()) if "<<<" in source else source


def copy_header(original: Path, name: str, copy: Path) -> None:
    source = original.read_bytes().decode("utf-8-sig", "surrogateescape")
    try:
        content = (line_directive(str(original)) + prepared(name, source)).encode("utf-8", "surrogateescape")
    except SourceError as error:
        line = source.count("\n", 0, error.offset) + 1
        sys.exit(f"{original}:{line}: error: {error}")
    # An unchanged file keeps its modification time, so that it causes no rebuild.
    if not copy.exists() or copy.read_bytes() != content:
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(content)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("input", type=Path, help="the folder that holds rocprim/, such as /opt/rocm/include")
    parser.add_argument("output", type=Path, help="the folder to write rocprim/ to")
    arguments = parser.parse_args()
    originals, copies = (arguments.input / "rocprim").resolve(), (arguments.output / "rocprim").resolve()
    if not (originals / VERSION).is_file():
        parser.error(f"there is no {originals / VERSION}")
    if copies.is_relative_to(originals):
        parser.error("the output would overwrite the input")
    try:
        if (copies / VERSION).exists() and b"RAMJET_ROCPRIM_IS_PREPARED" not in (copies / VERSION).read_bytes():
            parser.error(f"{copies} holds a rocPRIM that is not such a copy")
        for original in originals.rglob("*.hpp"):
            name = original.relative_to(originals).as_posix()
            copy_header(original, name, copies / name)
    except OSError as error:
        sys.exit(f"{error.filename or copies}: error: {error.strerror}")


if __name__ == "__main__":
    main()

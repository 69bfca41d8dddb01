"""The macros that tell a GPU compiler's two passes apart, and those that mark a function's execution space."""

import re
from pathlib import Path

from line_markers import Preprocessed

# With CUDA's names, porting/cuda_names/compiler.h derives __CUDA_ARCH__ from this.
DEVICE_PASS = "-D__HIP_DEVICE_COMPILE__=1"
PASS_MACROS = (b"__HIP_DEVICE_COMPILE__", b"__CUDA_ARCH__")

# While a file is preprocessed, its keywords expand to these names, which are removed before it is compiled.
HOST_MARK = "ramjet_emulator_host_mark"
DEVICE_MARK = "ramjet_emulator_device_mark"
KEYWORD_MARKS = {"__host__": HOST_MARK, "__device__": DEVICE_MARK, "__global__": DEVICE_MARK}

ROOT = Path(__file__).resolve().parents[3]
OWN_FOLDERS = [ROOT / "thrust", ROOT / "platforms", ROOT / "porting" / "cuda_names"]


def without_marks(text: str) -> str:
    return text.replace(HOST_MARK, "").replace(DEVICE_MARK, "")


def path_of(marker_name: str) -> Path:
    """Undoes the escapes in a line marker's file name. Clang writes each byte outside ASCII in octal."""
    name = re.sub(rb"\\([0-7]{3}|.)", lambda match: bytes([int(match[1], 8)]) if len(match[1]) == 3 else match[1],
                  marker_name.encode("utf-8", "surrogateescape"))
    return Path(name.decode("utf-8", "surrogateescape"))


def is_library_file(marker_name: str) -> bool:
    """Whether a file is Ramjet's or rocPRIM's. On the emulator, these are the same in both passes."""
    path = path_of(marker_name).resolve()
    is_rocprim = any((folder / "rocprim_version.hpp").is_file() for folder in path.parents if folder.name == "rocprim")
    return is_rocprim or any(path.is_relative_to(folder) for folder in OWN_FOLDERS)


def tests_for_device_pass(host: Preprocessed, command: list[str]) -> bool:
    """Whether the command, or any file that the host pass read, names a macro of the device pass."""
    def names_a_macro(text: bytes) -> bool:
        return any(macro in text for macro in PASS_MACROS)

    if names_a_macro(" ".join(command).encode("utf-8", "surrogateescape")):
        return True
    names = {host.markers[0].file, *(marker.file for marker in host.markers if marker.enters_file)}
    return any(path_of(name).is_file() and names_a_macro(path_of(name).read_bytes()) and not is_library_file(name)
               for name in names)

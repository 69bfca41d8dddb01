"""Keeps the linker from replacing a merged file's inline functions with those of a plain C++ file.

A plain file has only the host's form of such a function, and the linker keeps the first copy that it meets. A kernel
would then run the host's branch, depending on the order of the files. So would a call through a plain file's vtable.
"""

import re
import subprocess
import tempfile
from pathlib import Path

SUFFIX = ".both_passes"
# The linker knows the several forms of a constructor or destructor by this one name.
GROUP_OF_CONSTRUCTORS = re.compile(r"_Z.*[CD]I?5")


def is_object_file(path: str) -> bool:
    """The compiler may also have written assembly, a precompiled header, LLVM's bitcode or nothing."""
    if not Path(path).is_file():
        return False
    with open(path, "rb") as file:
        return file.read(4) == b"\x7fELF"


def rename_inline_functions(object_file: str) -> None:
    """Makes the file call its own copies under new names. The old names stay, for explicit instantiations."""
    table = subprocess.run(["nm", "--defined-only", "--format=sysv", object_file], stdout=subprocess.PIPE, text=True,
                           errors="surrogateescape", check=True).stdout
    renames, aliases = [], []
    for row in (line.split("|") for line in table.splitlines() if line.count("|") == 6):
        name, value, binding, kind, _, _, section = map(str.strip, row)
        is_inline_function = (binding, kind) == ("W", "FUNC") and section.startswith(".text.") and "_Z" in section
        is_vtable = kind == "OBJECT" and binding in "VW" and name.startswith(("_ZTV", "_ZTT", "_ZTC"))
        if is_inline_function or is_vtable or (binding == "n" and GROUP_OF_CONSTRUCTORS.match(name)):
            renames.append(f"--redefine-sym={name}={name}{SUFFIX}")
        if is_inline_function or is_vtable:
            aliases.append(f"--add-symbol={name}={section}:0x{value},weak,{'object' if is_vtable else 'function'}")
    with tempfile.TemporaryDirectory() as folder:
        options = Path(folder) / "options"
        options.write_text("\n".join([*renames, *aliases, ""]), errors="surrogateescape")
        if renames:
            subprocess.run(["objcopy", f"@{options}", object_file], check=True)

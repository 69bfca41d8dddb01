"""The macros that tell a GPU compiler's two passes apart, and those that mark a function's execution space."""

from line_markers import Preprocessed, is_library_file, path_of

# With CUDA's names, porting/cuda_names/compiler.h derives __CUDA_ARCH__ from this.
DEVICE_PASS = "-D__HIP_DEVICE_COMPILE__=1"
# These are parts of names: Thrust and CUB have THRUST_IS_HOST_CODE, CUB_INCLUDE_DEVICE_CODE and so on.
PASS_MACROS = (b"__HIP_DEVICE_COMPILE__", b"__CUDA_ARCH__", b"__HIP_ARCH_HAS_", b"THRUST_HIP_DEVICE_CODE",
               b"CUB_PTX_ARCH", b"_IS_DEVICE_CODE", b"_IS_HOST_CODE", b"_INCLUDE_DEVICE_CODE", b"_INCLUDE_HOST_CODE")

# While a file is preprocessed, its keywords expand to these names, which are removed before it is compiled.
HOST_MARK = "ramjet_emulator_host_mark"
DEVICE_MARK = "ramjet_emulator_device_mark"
KEYWORD_MARKS = {"__host__": HOST_MARK, "__device__": DEVICE_MARK, "__global__": DEVICE_MARK}


def without_marks(text: str) -> str:
    return text.replace(HOST_MARK, "").replace(DEVICE_MARK, "")


def tests_for_device_pass(host: Preprocessed, command: list[str]) -> bool:
    """Whether the command, or any file that the host pass read, names a macro of the device pass."""
    def names_a_macro(text: bytes) -> bool:
        return any(macro in text for macro in PASS_MACROS)

    if names_a_macro(" ".join(command).encode("utf-8", "surrogateescape")):
        return True
    names = {host.markers[0].file, *(marker.file for marker in host.markers if marker.enters_file)}
    return any(path_of(name).is_file() and names_a_macro(path_of(name).read_bytes()) and not is_library_file(name)
               for name in names)

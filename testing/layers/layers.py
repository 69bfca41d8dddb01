"""The library's layers, lowest first. A header may include its own layer and those below it."""
import pathlib
import re
from typing import NamedTuple

ROOT = pathlib.Path(__file__).resolve().parents[2]
CUSTOMARY = re.compile(r"#include <thrust/detail/compatibility/customary_\w+\.h>"
                       r"|#ifndef RAMJET_NO_CUSTOMARY_INCLUDES\n(#include .*\n)+#endif")


class Layer(NamedTuple):
    name: str
    # Regular expressions for paths under thrust/, without ".h".
    paths: str


LAYERS = [
    Layer("configuration", r"version addressof detail/(config|type_traits|use_default) detail/config/.+"),
    Layer("system tags and errors",
          r"detail/(execution_policy|event_error) detail/(policy|error)/.+ system_error "
          r"system/(error_code|system_error|detail/bad_alloc|cuda/config)"),
    Layer("vocabulary types",
          r"advance distance complex functional limits optional pair random tuple zip_function device_ptr "
          r"device_reference (iterator|random|type_traits)/.+ detail/(complex|functor|vocabulary)/.+ "
          r"detail/(minmax|pointer|reference|raw_pointer_cast|raw_reference_cast)"),
    Layer("primitive contracts", r"detail/primitive/.+ system/detail/generic/select_system"),
    Layer("GPU runtime and policies",
          r"detail/execute_with_allocator system/hip/runtime/.+ "
          r"system/(hip|cuda)/(error|execution_policy|detail/(execution_policy|par|util))"),
    Layer("memory",
          r"memory detail/memory/.+ device_(allocator|free|malloc|malloc_allocator|new_allocator) "
          r"universal_(allocator|ptr) mr/(allocator|new|polymorphic_adaptor|pool_options|validator|\w*resource) "
          r"system/cuda/detail/memory_resource"),
    Layer("warp and block collectives", r"cooperative cooperative/.+"),
    Layer("serial primitives", r"system/sequential/.+ system/cpp/execution_policy"),
    Layer("OpenMP and oneTBB primitives", r"system/chunked/.+ system/(omp|tbb)/execution_policy"),
    Layer("what the GPU providers share", r"system/hip/common/.+"),
    Layer("native kernels", r"system/hip/(native|indirect)/.+"),
    Layer("rocPRIM adapters", r"system/hip/rocprim/.+"),
    Layer("GPU primitives", r"system/hip/primitives/.+"),
    Layer("primitives of all systems", r"system/primitives/.+"),
    Layer("generic algorithms", r"system/generic/.+ detail/temporary_array"),
    Layer("front ends",
          r"adjacent_difference binary_search copy count equal extrema fill find for_each gather generate "
          r"inner_product into into/.+ logical merge mismatch partition reduce remove replace reverse scan scatter "
          r"segmented selection sequence set_operations shuffle sort swap tabulate transform transform_reduce "
          r"transform_scan uninitialized_copy uninitialized_fill unique"),
    Layer("containers",
          r"(host|device|universal)_vector execution_policy allocate_unique unique_ptr per_device_resource "
          r"device_(delete|make_unique|new) detail/(memory_algorithms|vector_base) detail/vector/.+ "
          r"mr/(detail/)?\w*pool system/\w+/(memory|memory_resource|pointer|vector)"),
    Layer("extensions",
          r"event future gtest mpi ranges (async|mpi|ranges)/.+ "
          r"system/(hip|cuda)/(future|graph|stream_pool|stream_vector)"),
    Layer("Thrust's private names",
          r"detail/(compatibility|allocator|functional|type_traits)/.+ system/hip/config "
          r"detail/(alignment|caching_allocator|copy|copy_if|cstdint|integer_traits|malloc_and_free|nv_target) "
          r"detail/(preprocessor|seq|static_assert|static_map|swap|temporary_buffer|type_deduction) "
          r"system/(cpp|omp|tbb)/detail/.+ system/detail/(sequential/.+|generic/shuffle)"),
]


def layers_of(header: str) -> list[int]:
    """The indices of the layers that claim a header such as "thrust/scan.h". There should be exactly one."""
    stem = header.removeprefix("thrust/").removesuffix(".h")
    return [index for index, layer in enumerate(LAYERS)
            if any(re.fullmatch(path, stem) for path in layer.paths.split())]


def needed_includes(text: str) -> list[str]:
    """The library's headers that `text` includes, apart from those that RAMJET_NO_CUSTOMARY_INCLUDES leaves out."""
    return re.findall(r'^ *# *include [<"](thrust/[^>"]+)', CUSTOMARY.sub("", text), re.M)


def read_includes(root: pathlib.Path) -> dict[str, list[str]]:
    """The library's headers that each header under `root`/thrust needs."""
    return {path.relative_to(root).as_posix(): needed_includes(path.read_text())
            for path in sorted((root / "thrust").rglob("*.h"))}


def faults(includes: dict[str, list[str]]) -> list[str]:
    """Each header that is not in exactly one layer, and each include that points up."""
    found = [f"{header} is in {len(layers_of(header))} layers of testing/layers/layers.py"
             for header in includes if len(layers_of(header)) != 1]
    for header, included in includes.items():
        found += [f"{header} ({LAYERS[own].name}) includes {other} ({LAYERS[above].name})"
                  for own in layers_of(header) for other in included for above in layers_of(other) if above > own]
    return found

// Permutations of whole columns: reversing them, and gathering them in a given order.
#pragma once

#include <thrust/system/hip/native/sort/columns.h>
#include <thrust/system/hip/native/transform.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Swaps row i with its mirror image. It is a template only so that a file that sorts nothing does not compile it.
template <class Unused>
struct swap_with_mirror {
  column_set columns;
  std::size_t size;

  __device__ void operator()(std::size_t index) const {
    native::for_each_slice_pair(columns, false, index, false, size - 1 - index, [](auto& one, auto& other) {
      const auto held = one;
      one = other;
      other = held;
    });
  }
};

template <class Unused = void>
RAMJET_HOST_API void reverse_columns(gpu_call& call, const column_set& columns, std::size_t size) {
  native::for_each_index(call, size / 2, swap_with_mirror<Unused>{columns, size});
}

/// Copies slice i of the sorted column from home to the spare. Neighbouring threads thus take the slices of one item.
template <class Index>
struct gather_slice {
  column items;
  const Index* origins;

  __device__ void operator()(std::size_t index) const {
    const std::size_t slices = items.slices();
    native::with_slice(items, [&](auto tag) {
      using Slice = typename decltype(tag)::type;
      reinterpret_cast<Slice*>(items.spare)[index] =
          reinterpret_cast<const Slice*>(items.home)[origins[index / slices] * slices + index % slices];
    });
  }
};

/// Gives row i of the columns, which have their spares, what row `origins[i]` held.
template <class Index>
RAMJET_HOST_API void gather_columns(gpu_call& call, const column_set& columns, std::size_t size, const Index* origins) {
  for (int i = 0; i < columns.count(); ++i) {
    const column items = columns[i];
    native::for_each_index(call, size * items.slices(), gather_slice<Index>{items, origins});
    call.copy_bytes(items.home, items.spare, size * items.item_bytes, hipMemcpyDeviceToDevice);
  }
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

// The stable merge sort, for any comparator. Each block first sorts one tile in shared memory. Each later pass merges
// pairs of sorted sequences with the kernel of merge.h, and alternates between home and the spare.
#pragma once

#include <thrust/system/hip/common/sort_buffer.h>
#include <thrust/system/hip/native/merge.h>
#include <thrust/system/hip/native/sort/comparison_tiles.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// `Values` is a pointer or `absent`.
template <class Key, class Values, class Less>
RAMJET_HOST_API void merge_sort(gpu_call& call, sort_buffer<Key, Values> items, std::size_t size, const Less& less) {
  using tile_job = comparison_tile_job<Key, is_present_v<Values>, Less>;
  constexpr bool trusted = is_trusted_order_v<Key, Less>;
  using inputs = merge_inputs<Key*, Values, Key*, Values, Less, trusted>;
  constexpr std::size_t tile_items = tile_job::shape::items / inputs::shape::items * inputs::shape::items;
  static_assert(tile_items > 0);

  column_set columns = native::columns_of(items.keys, items.values);
  if (size <= tile_job::shape::items) {
    if (!columns.have_words_from(1)) columns.allocate_spares(call, size);
    return native::launch(call, 1, tile_job{columns, tile_list::of_range(size, size, false), less});
  }
  columns.allocate_spares(call, size);
  auto* const splits = native::allocate_splits<trusted>(call, inputs::shape::tiles_for(size));
  sort_buffer<Key, Values> sorted = items;
  sort_buffer<Key, Values> spare{columns.keys<Key>(true), items.values};
  if constexpr (is_present_v<Values>) spare.values = reinterpret_cast<Values>(columns[columns.count() - 1].spare);

  // Choose the array for the sorted tiles so that the last pass writes home.
  for (std::size_t sequence_size = tile_items; sequence_size < size; sequence_size *= 2) std::swap(sorted, spare);
  native::launch(call, (size - 1) / tile_items + 1,
                 tile_job{columns, tile_list::of_range(size, tile_items, sorted.keys != items.keys), less});
  for (std::size_t sequence_size = tile_items; sequence_size < size; sequence_size *= 2) {
    // Short merges find their own splits, unless there are so many that a kernel for the splits is worth its launch.
    const bool finds_own = !needs_splits(true, inputs::shape::tiles_for(size)) &&
                           !needs_splits(trusted, 2 * sequence_size / inputs::shape::items);
    const inputs pass{sorted.keys,
                      sorted.values,
                      sorted.keys,
                      sorted.values,
                      less,
                      {size, sequence_size, true},
                      finds_own ? nullptr : splits};
    native::launch_merge(call, pass, spare.keys, spare.values);
    std::swap(sorted, spare);
  }
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

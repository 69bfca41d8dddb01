// The stable sort of a short range of numbers, in one or two launches and with no wait.
//
// Blocks sort tiles into the spare. An item's final position is then its index in its tile plus its rank in each other
// tile, which binary searches find. That is more work than merging, but on a short range launches are the cost.
#pragma once

#include <thrust/system/hip/native/sort/number_tiles.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

template <class Bits, class Order>
struct rank_in_tiles_job {
  using shape = tile_shape<128, 1>;
  /// A thread searches this many tiles at once, so that their loads are in flight together.
  static constexpr unsigned batch = 8;

  column_set columns;
  unsigned size;
  unsigned tile_items;
  Order order;

  __device__ void operator()(std::size_t block) const {
    const unsigned index = static_cast<unsigned>(block) * shape::threads + threadIdx.x;
    if (index >= size) return;
    const Bits* const keys = columns.keys<Bits>(true);
    const Bits number = order.number(keys[index]);
    unsigned rank = 0;
    for (unsigned first = 0; first < size; first += batch * tile_items) {
      unsigned passed[batch] = {};
      for (unsigned step = 1U << (significant_bits(tile_items) - 1); step > 0; step /= 2) {
        RAMJET_UNROLL
        for (unsigned k = 0; k < batch; ++k) {
          const unsigned probe = first + k * tile_items + passed[k] + step - 1;
          const bool exists = passed[k] + step <= tile_items && probe < size;
          const Bits other = order.number(keys[exists ? probe : index]);
          if (exists && (other == number ? probe < index : other < number)) passed[k] += step;
        }
      }
      RAMJET_UNROLL
      for (const unsigned count : passed) rank += count;
    }
    native::for_each_slice_pair(columns, true, index, false, rank, [](const auto& from, auto& to) { to = from; });
  }
};

template <class Bits, class Order>
RAMJET_HOST_API void short_sort(gpu_call& call, column_set columns, std::size_t size, Order order) {
  using tile_job = number_tile_job<Bits, Order>;
  using rank_job = rank_in_tiles_job<Bits, Order>;
  constexpr std::size_t capacity = tile_job::shape::items;
  if (size > capacity || !columns.have_words_from(0)) columns.allocate_spares(call, size);
  if (size <= capacity)
    return native::launch(call, 1, tile_job{columns, tile_list::of_range(size, size, false), order});

  const std::size_t tiles_in_batches = ((size - 1) / (capacity * rank_job::batch) + 1) * rank_job::batch;
  const std::size_t tile_items =
      native::larger<std::size_t>((size - 1) / tiles_in_batches + 1, sort_tuning.min_short_tile_items);
  native::launch(call, (size - 1) / tile_items + 1,
                 tile_job{columns, tile_list::of_range(size, tile_items, true), order});
  native::launch(call, rank_job::shape::tiles_for(size),
                 rank_job{columns, static_cast<unsigned>(size), static_cast<unsigned>(tile_items), order});
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

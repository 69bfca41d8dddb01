// The distribution sort of numbers, whose buckets come from a bucket_map.
#pragma once

#include <thrust/system/hip/native/sort/bucket_map.h>
#include <thrust/system/hip/native/sort/distribution_sort.h>
#include <thrust/system/hip/native/sort/number_tiles.h>
#include <thrust/system/hip/native/sort/split.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The `Splitter` of count_buckets_job and of both splits.
template <class Bits, class Order>
struct number_splitter {
  using item = Bits;
  static constexpr bool reads_keys = true;
  static constexpr bool has_two_zeros = has_value_scale_v<Order>;
  static constexpr unsigned batch = key_split_shape<Bits>::items_per_thread % 10 == 0 && sizeof(Bits) == 4 ? 10 : 5;

  const Bits* items;
  Order order;
  const bucket_map<Bits, Order>* maps;

  struct storage {
    unsigned table[max_cells];
  };

  struct classifier {
    const Bits* keys;
    Order order;
    bucket_map<Bits, Order> map;
    const unsigned* table;

    /// The choice of a function is made once, so that the loop which calls it has no branch.
    template <class Visit>
    __device__ THRUST_FORCEINLINE void with_map(const Visit& visit) const {
      if (map.cells == 0) {
        visit([&](Bits key) { return map.even_bucket(order.number(key)); });
      } else if (map.axis == 1) {
        visit([&](Bits key) { return map.bucket_at(map.on_second_axis(order, order.number(key)), table); });
      } else {
        visit([&](Bits key) { return map.bucket_at(map.on_first_axis(order.number(key)), table); });
      }
    }

    __device__ unsigned classify(const unsigned (&positions)[batch], unsigned (&buckets)[batch]) const {
      Bits held[batch];
      bool has_negative_zero = false;
      RAMJET_UNROLL
      for (unsigned k = 0; k < batch; ++k) {
        held[k] = keys[positions[k]];
        has_negative_zero |= order.is_negative_zero(held[k]);
      }
      with_map([&](const auto& bucket_of) {
        RAMJET_UNROLL
        for (unsigned k = 0; k < batch; ++k) buckets[k] = bucket_of(held[k]);
      });
      return has_negative_zero ? unsigned{segment::unlike_equal_keys} : 0U;
    }

    __device__ void record(unsigned /*position*/, unsigned /*bucket*/) const {}

    [[nodiscard]] __device__ bool descends(unsigned position) const {
      return order.number(keys[position + 1]) < order.number(keys[position]);
    }
  };

  template <int Threads>
  __device__ classifier open(storage& shared, const split_level& level, unsigned index, const segment& part) const {
    const bucket_map<Bits, Order> map = maps[index];
    const unsigned* const table = level.splitter_words(part);
    for (unsigned cell = threadIdx.x; cell < map.cells; cell += Threads) shared.table[cell] = table[cell];
    return {items, order, map, shared.table};
  }
};

/// The `Method` of distribution_sort. `Split` is split_keys_job or split_columns_job.
template <class Bits, class Order, template <class> class Split>
struct RAMJET_HOST_API number_method {
  using splitter = number_splitter<Bits, Order>;

  column_set columns;
  Order order;
  bucket_map<Bits, Order>* maps;

  void count(gpu_call& call, const split_level& level, const level_bounds& bounds) const {
    const Bits* const keys = columns.keys<Bits>(level.in_spare());
    native::launch(call, bounds.segments, map_buckets_job<Bits, Order>{level, keys, order, maps});
    native::launch(call, bounds.chunks, count_buckets_job<splitter>{level, {keys, order, maps}});
  }

  void split(gpu_call& call, const split_level& level, const level_bounds& bounds) const {
    const Bits* const keys = columns.keys<Bits>(level.in_spare());
    native::launch(call, bounds.tiles, Split<splitter>{level, columns, {keys, order, maps}});
  }

  void sort_tiles(gpu_call& call, const tile_list& list, std::size_t count) const {
    native::launch(call, count, number_tile_job<Bits, Order>{columns, list, order});
  }
};

/// Sorts more numbers than fit in a tile, and at most max_distribution_items. Returns what distribution_sort does.
template <class Bits, bool HasValues, class Order>
RAMJET_HOST_API bool distribute_numbers(gpu_call& call, column_set columns, std::size_t size, Order order) {
  using method = std::conditional_t<HasValues, number_method<Bits, Order, split_columns_job>,
                                    number_method<Bits, Order, split_keys_job>>;
  const int tile_items = HasValues ? split_tile_items(columns) : key_split_shape<Bits>::items;
  const split_sizes sizes = split_sizes_for(size, tile_items, number_tile_shape::items, 128, sort_tuning.max_samples);
  columns.allocate_spares(call, size);
  auto* const maps = call.scratch<bucket_map<Bits, Order>>(max_segments(sizes, size));
  return native::distribution_sort(call, sizes, size, method{columns, order, maps});
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

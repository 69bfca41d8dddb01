// The distribution sort by a comparator, which is a stable sample sort. Items move once for each level, and once more
// in the tile sort, where a merge sort would move them once for every doubling.
//
// A segment's sample is copied to the other array and sorted there. Evenly spaced samples are the splitters, and an
// item's bucket comes from a binary search among them. It is stored, so an inconsistent comparator loses no item.
#pragma once

#include <thrust/system/hip/native/sort/comparison_tiles.h>
#include <thrust/system/hip/native/sort/distribution_sort.h>
#include <thrust/system/hip/native/sort/key_range.h>
#include <thrust/system/hip/native/sort/split.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Copies each segment's sample to the start of its place in the other array, and lists it for a tile sort.
template <class Unused = void>
struct draw_samples_job {
  using shape = tile_shape<sort_tuning.sample_threads, 1>;

  split_level level;
  column keys;
  bucket* samples;

  __device__ void operator()(std::size_t block) const {
    const segment part = level.open_segment<shape::threads>(static_cast<unsigned>(block));
    if (part.size == 0) return;
    const unsigned count = part.samples;
    if (thread_index() == 0) samples[block] = {part.first, count, !level.in_spare()};
    native::with_slice(keys, [&](auto tag) {
      using Slice = typename decltype(tag)::type;
      const auto* const __restrict__ source = reinterpret_cast<const Slice*>(keys.item(level.in_spare(), part.first));
      auto* const __restrict__ target = reinterpret_cast<Slice*>(keys.item(!level.in_spare(), part.first));
      const unsigned slices = keys.slices();
      RAMJET_UNROLL_BY(4)
      for (unsigned i = threadIdx.x; i < count * slices; i += shape::threads) {
        const std::size_t position = sample_position(i / slices, part.size / count, level.seed_for(part));
        target[i] = source[position * slices + i % slices];
      }
    });
  }
};

/// The `Splitter` of count_buckets_job.
template <class Key, class Less>
struct search_splitter {
  static constexpr unsigned batch = sizeof(Key) <= 8 ? 4 : 2;

  Key* keys;
  Key* samples;
  unsigned char* buckets;
  Less less;

  struct storage {
    padded_keys<Key, max_buckets> tree;  // The splitters in breadth-first order, from index 1.
    bool is_repeated[max_buckets];       // Whether a splitter equals the next.
  };

  /// Bucket b has the items above splitter b - 1, up to splitter b. If splitter b is repeated, bucket b + 1 would be
  /// empty, and takes the items that equal it. A frequent key thus gets a bucket of its own.
  struct classifier {
    const search_splitter& all;
    storage& shared;
    Key* samples;
    unsigned sample_count;
    unsigned width;
    int depth;

    /// The tree is filled up with repeats of the last splitter.
    [[nodiscard]] __device__ Key& splitter(unsigned index) const {
      return samples[(native::lesser(index, width - 2) + 1) * sample_count / width];
    }

    __device__ unsigned classify(const unsigned (&positions)[batch], unsigned (&found)[batch]) const {
      slot<Key> held[batch];
      RAMJET_UNROLL
      for (unsigned k = 0; k < batch; ++k) {
        held[k].set(all.keys[positions[k]]);
        found[k] = 1;
      }
      RAMJET_UNROLL_BY(1)
      for (int step = 0; step < depth; ++step) {
        RAMJET_UNROLL
        for (unsigned k = 0; k < batch; ++k) {
          found[k] = 2 * found[k] + (all.less(shared.tree[static_cast<int>(found[k])], held[k].value) ? 1 : 0);
        }
      }
      RAMJET_UNROLL
      for (unsigned k = 0; k < batch; ++k) {
        found[k] = native::lesser(found[k] - (1U << depth), width - 1);
        if (shared.is_repeated[found[k]] && !all.less(held[k].value, splitter(found[k]))) ++found[k];
      }
      return 0;
    }

    __device__ void record(unsigned position, unsigned bucket) const {
      all.buckets[position] = static_cast<unsigned char>(bucket);
    }

    [[nodiscard]] __device__ bool descends(unsigned position) const {
      return all.less(all.keys[position + 1], all.keys[position]);
    }
  };

  template <int Threads>
  __device__ classifier open(storage& shared, const split_level& /*level*/, unsigned /*index*/,
                             const segment& part) const {
    const classifier search{*this,        shared,     samples + part.first,
                            part.samples, part.width, significant_bits(part.width - 1)};
    const unsigned node = threadIdx.x;
    if (node > 0 && node < 1U << search.depth) {
      const int height = search.depth - significant_bits(node);
      const unsigned index = (((2 * node + 1) << height) - 1) & ((1U << search.depth) - 1);
      detail::construct_in(&shared.tree[static_cast<int>(node)], search.splitter(index));
    }
    if (node < part.width) {
      shared.is_repeated[node] = node + 2 < part.width && !less(search.splitter(node), search.splitter(node + 1));
    }
    return search;
  }
};

/// The `Splitter` of split_columns_job, which reads the buckets that search_splitter stored.
struct stored_buckets {
  using item = unsigned char;
  static constexpr bool reads_keys = false;

  const item* items;

  struct storage {};

  template <int Threads>
  __device__ stored_buckets open(storage& /*shared*/, const split_level& /*level*/, unsigned /*index*/,
                                 const segment& /*part*/) const {
    return *this;
  }

  template <class Visit>
  __device__ THRUST_FORCEINLINE void with_map(const Visit& visit) const {
    visit([](item bucket) { return unsigned{bucket}; });
  }
};

/// The `Method` of distribution_sort.
template <class Key, bool HasValues, class Less>
struct RAMJET_HOST_API comparison_method {
  using tile_job = comparison_tile_job<Key, HasValues, Less>;
  using splitter = search_splitter<Key, Less>;

  column_set columns;
  const Less& less;
  unsigned char* buckets;
  bucket* samples;

  void count(gpu_call& call, const split_level& level, const level_bounds& bounds) const {
    const bool in_spare = level.in_spare();
    native::launch(call, bounds.segments, draw_samples_job<std::void_t<Key>>{level, columns[0], samples});
    const tile_list to_sort = tile_list::of_buckets(samples, &level.totals().segments, !in_spare);
    native::launch(call, bounds.segments, tile_job{columns.keys_only(), to_sort, less});
    native::launch(
        call, bounds.chunks,
        count_buckets_job<splitter>{level, {columns.keys<Key>(in_spare), columns.keys<Key>(!in_spare), buckets, less}});
  }

  void split(gpu_call& call, const split_level& level, const level_bounds& bounds) const {
    using stored = std::conditional_t<true, stored_buckets, Key>;  // Only a file that sorts compiles the kernel.
    native::launch(call, bounds.tiles, split_columns_job<stored>{level, columns, {buckets}});
  }

  void sort_tiles(gpu_call& call, const tile_list& list, std::size_t count) const {
    native::launch(call, count, tile_job{columns, list, less});
  }
};

/// Whether sample_sort can take these columns, and is quicker than the merge sort.
template <class Key, bool HasValues, class Less>
bool suits_sample_sort(const column_set& columns, std::size_t size) {
  using tile_job = comparison_tile_job<Key, HasValues, Less>;
  if (size <= tile_job::shape::items || size > max_distribution_items) return false;
  if (tile_job::sorts_indices) return size * columns.row_bytes() >= sort_tuning.min_wide_sample_sort_bytes;
  return size * columns.row_bytes() >= sort_tuning.min_narrow_sample_sort_bytes;
}

/// Narrow keys under a comparator that has state, or that are pointers, are likely to be compared by looking something
/// up. A tile sort of a bucket would make those look-ups all over memory, where a merge sort's first tiles are local.
template <class Key, class Less>
inline constexpr bool may_sample_sort_v = sizeof(Key) > 8 ||
                                          (std::is_empty_v<plain_function_t<Less>> && !std::is_pointer_v<Key>);

/// Returns what distribution_sort does.
template <class Key, bool HasValues, class Less>
RAMJET_HOST_API bool sample_sort(gpu_call& call, column_set columns, std::size_t size, const Less& less) {
  using method = comparison_method<Key, HasValues, Less>;
  constexpr int capacity = method::tile_job::shape::items;
  const split_sizes sizes = split_sizes_for(size, split_tile_items(columns), capacity, 64, capacity);
  columns.allocate_spares(call, size);
  auto* const buckets = call.scratch<unsigned char>(size);
  auto* const samples = call.scratch<bucket>(max_segments(sizes, size));
  return native::distribution_sort(call, sizes, size, method{columns, less, buckets, samples});
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

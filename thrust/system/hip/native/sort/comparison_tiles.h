// The stable sort of one tile by a comparator, by one block.
#pragma once

#include <thrust/system/hip/common/known_functors.h>
#include <thrust/system/hip/native/sort/tile_moves.h>
#include <thrust/system/hip/native/sort/tuning.h>
#include <thrust/system/hip/native/tile/block_merge_sort.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Keys in shared memory that a comparator reads at random. They lie an odd number of aligned words apart, so that the
/// same member of different keys falls in different banks.
template <class Key, int Count>
struct padded_keys {
  struct alignas(Key) word {
    unsigned char bytes[alignof(Key)];
  };

  static constexpr int words_per_key = sizeof(Key) / sizeof(word);
  static constexpr int stride = words_per_key | 1;

  word words[Count * stride];

  __device__ Key& operator[](int index) { return *reinterpret_cast<Key*>(words + index * stride); }

  /// Word `i` of an array of keys is word `i % words_per_key` of this key.
  __device__ word& word_of(int key, int i) { return words[key * stride + i % words_per_key]; }
};

/// The shape of a tile whose items take `ItemBytes` of shared memory each. A thread has at least five if it can.
template <std::size_t ItemBytes>
struct comparison_tile_layout {
  static constexpr int capacity = sort_tuning.comparison_tile_bytes / ItemBytes;
  static constexpr int most_threads = sort_tuning.comparison_tile_threads;
  static constexpr int threads = capacity >= 5 * most_threads ? most_threads : (capacity >= 5 * 256 ? 256 : 128);
  using shape =
      tile_shape<threads, odd_items_per_thread(1, capacity / threads, sort_tuning.comparison_tile_items_per_thread)>;
};

/// Keys of up to 8 bytes move while they are sorted. Wider ones stay in place, and their indices are sorted.
template <class Key, bool HasValues, class Less>
struct comparison_tile_job {
  static constexpr bool sorts_indices = sizeof(Key) > 8;
  static constexpr std::size_t key_bytes =
      sorts_indices ? sizeof(padded_keys<Key, 1>) + 2 : sizeof(Key) + (HasValues ? 2 : 0);
  using shape = typename comparison_tile_layout<(HasValues && key_bytes < 8 ? 8 : key_bytes)>::shape;
  using wide_keys = padded_keys<Key, sorts_indices ? shape::items : 1>;

  struct index_less {
    wide_keys& keys;
    const Less& less;

    __device__ bool operator()(unsigned short left, unsigned short right) const {
      return less(keys[left], keys[right]);
    }
  };

  static constexpr bool trusted = is_trusted_order_v<Key, Less>;
  using sorter = std::conditional_t<sorts_indices, block_merge_sort<shape, unsigned short, false, index_less, trusted>,
                                    block_merge_sort<shape, Key, HasValues, Less, trusted>>;

  column_set columns;
  tile_list tiles;
  Less less;

  struct sorting_storage {
    typename sorter::storage of_sorter;
    wide_keys keys;
  };

  union storage {
    sorting_storage sorting;
    std::conditional_t<HasValues, column_stage<shape>, char> stage;
  };

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    auto& shared = native::shared_storage<storage>();
    const bucket tile = tiles[block];
    if (tile.size == 0) return;
    const auto size = static_cast<int>(tile.size);
    const tile_route route{tile.first, tile.in_spare, tiles.to_spare};
    if constexpr (HasValues) prefetch_columns(columns, 1, route, size);
    [[maybe_unused]] const unsigned short* const origins =
        sort_keys(shared.sorting, columns.keys<Key>(route.from_spare) + tile.first, size,
                  columns.keys<Key>(route.to_spare) + tile.first);
    if constexpr (HasValues) {
      const balanced_rows<shape> rows(size);
      unsigned moves[shape::items_per_thread] = {};
      rows.for_each([&](int row, int i) { moves[row] = origins[i]; });
      native::move_tile(columns, 1, route, rows, moves, shared.stage, in_tile_order{tile.first});
    }
  }

  /// Writes the sorted keys to `target`, which may be `source`. Returns their origins, if there are values.
  RAMJET_USES_SHARED const unsigned short* sort_keys(sorting_storage& shared, Key* source, int size,
                                                     Key* target) const {
    if constexpr (sorts_indices) {
      using word = typename wide_keys::word;
      constexpr int words_per_key = wide_keys::words_per_key;
      unsigned short* const indices = shared.of_sorter.keys.data();
      RAMJET_UNROLL_BY(8)
      for (int i = thread_index(); i < size * words_per_key; i += shape::threads) {
        shared.keys.word_of(i / words_per_key, i) = reinterpret_cast<const word*>(source)[i];
      }
      for (int i = thread_index(); i < size; i += shape::threads) indices[i] = static_cast<unsigned short>(i);
      __syncthreads();
      const index_less by_key{shared.keys, less};
      sorter{by_key}.sort(shared.of_sorter, size, no_segments());
      RAMJET_UNROLL_BY(4)
      for (int i = thread_index(); i < size * words_per_key; i += shape::threads) {
        reinterpret_cast<word*>(target)[i] = shared.keys.word_of(indices[i / words_per_key], i);
      }
      return indices;
    } else {
      native::start_loading<shape>(source, size, shared.of_sorter.keys.data());
      finish_loading();
      sorter{less}.sort(shared.of_sorter, size, no_segments());
      native::store_tile<shape>(shared.of_sorter.keys.data(), size, target);
      return shared.of_sorter.origins;
    }
  }
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

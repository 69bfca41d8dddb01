// How one block divides a tile of any length among its threads, and moves the tile's columns to their new places.
#pragma once

#include <thrust/system/hip/native/sort/columns.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Returns `value`, in a way that nvcc cannot see through. It would otherwise compute everything that depends on the
/// value ahead of the enclosing loop, for all rows at once, and run out of registers.
template <class Word>
__device__ Word anew(Word value) {
#if RAMJET_ON_NVIDIA
  asm volatile("" : "+r"(value));
#endif
  return value;
}

/// A warp-striped arrangement in which all warps have the same number of rows, however short the tile is. A bucket
/// seldom fills a tile, and warp_striped would leave its last warps idle.
template <class Shape>
struct balanced_rows {
  int size;   // The items of the tile.
  int rows;   // The rows of each warp.
  int first;  // The index in the tile of the calling lane's first item.
  int count;  // The items of the calling lane.

  __device__ explicit balanced_rows(int tile_size)
      : size(tile_size),
        rows((tile_size + Shape::threads - 1) / Shape::threads),
        first(warp_index() * rows * warp_size + lane_index()),
        count(valid_count((tile_size - first + warp_size - 1) / warp_size, 0, rows)) {}

  /// A copy for use inside a loop; see native::anew.
  [[nodiscard]] __device__ balanced_rows anew() const {
    balanced_rows copy = *this;
    copy.first = native::anew(first);
    copy.count = native::anew(count);
    return copy;
  }

  [[nodiscard]] __device__ int index(int row) const { return first + row * warp_size; }

  /// Calls `visit(row)` in all lanes, for each row and perhaps a few empty ones.
  template <class Visit>
  __device__ THRUST_FORCEINLINE void for_each_row(const Visit& visit) const {
    for_each_group([&](int first_row, int last_row) {
      RAMJET_UNROLL
      for (int row = first_row; row < last_row; ++row) visit(row);
    });
  }

  /// Calls `visit(row, index)` for each of the calling lane's items. Unless it is only a load or a store, each call
  /// costs a branch.
  template <class Visit>
  __device__ THRUST_FORCEINLINE void for_each(const Visit& visit) const {
    for_each_row([&](int row) {
      if (row < count) visit(row, index(row));
    });
  }

  /// Calls `prepare(row)` as for_each_row does, and then `finish(row, index, prepared)` as for_each does.
  template <class Prepare, class Finish>
  __device__ THRUST_FORCEINLINE void for_each_in_two_steps(const Prepare& prepare, const Finish& finish) const {
    for_each_group([&](int first_row, int last_row) {
      decltype(prepare(0)) prepared[group_size] = {};
      RAMJET_UNROLL
      for (int row = first_row; row < last_row; ++row) prepared[row - first_row] = prepare(row);
      RAMJET_UNROLL
      for (int row = first_row; row < last_row; ++row) {
        if (row < count) finish(row, index(row), prepared[row - first_row]);
      }
    });
  }

  /// Loads the calling lane's items from an array whose rows lie `row_stride` items apart.
  template <class Tile, class T>
  __device__ THRUST_FORCEINLINE void load(Tile&& tile, T (&items)[Shape::items_per_thread],
                                          int row_stride = warp_size) const {
    if (count == 0) return;
    const T* const own = &tile[first];
    RAMJET_UNROLL
    for (int row = 0; row < Shape::items_per_thread; ++row) {
      if (row < count) items[row] = own[row * row_stride];
    }
  }

 private:
  /// Rows are skipped this many at a time, so that no branch keeps their memory accesses from being in flight together.
  static constexpr int group_size = Shape::items_per_thread % 3 == 0 ? 3 : 4;

  template <class Visit>
  __device__ THRUST_FORCEINLINE void for_each_group(const Visit& visit) const {
    RAMJET_UNROLL
    for (int row = 0; row < Shape::items_per_thread; row += group_size) {
      if (row < rows) visit(row, native::lesser(row + group_size, int{Shape::items_per_thread}));
    }
  }
};

/// The move of one item is a word. Its low bits are the item's origin, which is its index in the tile before the sort.
/// Its high bits are a tag, such as a bucket or a rank, from which the caller computes the destination. Moves that
/// ascend as numbers are thus in the stable order of their tags.
inline constexpr int origin_bits = 13;
inline constexpr int tag_bits = 32 - origin_bits;

__device__ inline unsigned make_move(unsigned tag, unsigned origin) { return tag << origin_bits | origin; }
__device__ inline unsigned tag_of(unsigned move) { return move >> origin_bits; }
__device__ inline unsigned origin_of(unsigned move) { return move & ((1U << origin_bits) - 1); }

/// The shared memory through which move_tile passes a column.
template <class Shape>
using column_stage = shared_array<std::uint64_t, Shape::items + 4>;

/// Where a tile lies, and which copy of the columns it moves to.
struct tile_route {
  std::size_t first;
  bool from_spare;
  bool to_spare;
};

/// Copies `size` items of a column from one of its arrays to the same place in the other.
template <int Threads>
__device__ void copy_to_other_array(const column& items, bool from_spare, std::size_t first, int size) {
  native::with_slice(items, [&](auto tag) {
    using Slice = typename decltype(tag)::type;
    const auto* const source = reinterpret_cast<const Slice*>(items.item(from_spare, first));
    auto* const target = reinterpret_cast<Slice*>(items.item(!from_spare, first));
    const unsigned slices = static_cast<unsigned>(size) * (items.item_bytes / unsigned{sizeof(Slice)});
    RAMJET_UNROLL_BY(4)
    for (unsigned i = threadIdx.x; i < slices; i += Threads) target[i] = source[i];
  });
}

/// Copies a tile of all columns to the other array.
template <int Threads>
__device__ void copy_tile(const column_set& columns, bool from_spare, std::size_t first, int size) {
  RAMJET_UNROLL_BY(1)
  for (int i = 0; i < columns.count(); ++i) native::copy_to_other_array<Threads>(columns[i], from_spare, first, size);
}

/// Prefetches a tile of the columns from `first_column` on into the L2 cache.
__device__ inline void prefetch_columns(const column_set& columns, int first_column, tile_route route, int size) {
  if (thread_index() < first_column || thread_index() >= columns.count()) return;
  const column items = columns[thread_index()];
  prefetch_bytes(items.item(route.from_spare, route.first),
                 items.item(route.from_spare, route.first + static_cast<unsigned>(size)));
}

/// The `Destination` of move_tile for a sorted tile, whose item i goes to position `first + i`.
struct in_tile_order {
  std::size_t first;

  __device__ std::size_t operator()(int index, unsigned /*move*/) const {
    return first + static_cast<std::size_t>(index);
  }
};

/// Where item 0 of a tile lies in the stage: as far from a 16-byte boundary as it does in its column.
template <class Word>
__device__ Word* staged_items(const column& items, tile_route route, unsigned char* stage) {
  return reinterpret_cast<Word*>(stage +
                                 reinterpret_cast<std::uintptr_t>(items.item(route.from_spare, route.first)) % 16);
}

/// Starts to load a tile of a column of words into shared memory, in whole vectors but for its two ends.
template <class Word, int Threads>
__device__ void start_staging(const column& items, tile_route route, int size, unsigned char* stage) {
  using vector = item_vector<Word>;
  const auto* const source = reinterpret_cast<const Word*>(items.item(route.from_spare, route.first));
  Word* const staged = native::staged_items<Word>(items, route, stage);
  const int head =
      native::lesser(static_cast<int>((0 - reinterpret_cast<std::uintptr_t>(source)) % 16 / sizeof(Word)), size);
  const int vectors = (size - head) / vector::size;
  RAMJET_UNROLL_BY(1)
  for (int i = thread_index(); i < vectors; i += Threads) {
    native::start_async_vector_copy(reinterpret_cast<vector*>(staged + head) + i,
                                    reinterpret_cast<const vector*>(source + head) + i);
  }
  const int end = thread_index() < head ? thread_index() : thread_index() + vectors * vector::size;
  if (end < size) native::start_async_strided_copy<1, 1>(staged + end, source + end, 1);
}

template <class Word, class Shape, class Destination>
__device__ THRUST_FORCEINLINE void store_staged(const column& items, tile_route route, const balanced_rows<Shape>& rows,
                                                const unsigned (&moves)[Shape::items_per_thread], unsigned char* stage,
                                                const Destination& destination) {
  struct write {
    Word* address;
    Word item;
  };
  auto* const target = reinterpret_cast<Word*>(items.item(route.to_spare, 0));
  const Word* const staged = native::staged_items<Word>(items, route, stage);
  rows.for_each_in_two_steps(
      [&](int row) {
        const unsigned move = native::anew(moves[row]);
        return write{target + destination(rows.index(row), move), staged[origin_of(move)]};
      },
      [](int /*row*/, int /*i*/, const write& to_do) { *to_do.address = to_do.item; });
}

/// Moves a column of other items, which are gathered from global memory. Neighbouring threads take the slices of one
/// item, so that their accesses are coalesced. To move in place, the tile is first copied to the other array.
template <class Shape, class Destination>
__device__ THRUST_FORCEINLINE void move_slices(const column& items, tile_route route, const balanced_rows<Shape>& rows,
                                               const unsigned (&moves)[Shape::items_per_thread], unsigned* stage,
                                               const Destination& destination) {
  rows.for_each([&](int row, int i) { stage[i] = moves[row]; });
  if (route.from_spare == route.to_spare) {
    native::copy_to_other_array<Shape::threads>(items, route.from_spare, route.first, rows.size);
  }
  __syncthreads();
  native::with_slice(items, [&](auto tag) {
    using Slice = typename decltype(tag)::type;
    const auto* const source = reinterpret_cast<const Slice*>(items.item(!route.to_spare, route.first));
    auto* const target = reinterpret_cast<Slice*>(items.item(route.to_spare, 0));
    const unsigned slices = items.item_bytes / unsigned{sizeof(Slice)};
    const unsigned all_slices = static_cast<unsigned>(rows.size) * slices;
    constexpr unsigned batch = 4;
    RAMJET_UNROLL_BY(1)
    for (unsigned first = threadIdx.x; first < all_slices; first += batch * Shape::threads) {
      Slice held[batch];
      std::size_t places[batch];
      RAMJET_UNROLL
      for (unsigned k = 0; k < batch; ++k) {
        const unsigned index = native::lesser(first + k * Shape::threads, all_slices - 1);
        const unsigned move = stage[index / slices];
        held[k] = source[origin_of(move) * slices + index % slices];
        places[k] = std::size_t{destination(static_cast<int>(index / slices), move)} * slices + index % slices;
      }
      RAMJET_UNROLL
      for (unsigned k = 0; k < batch; ++k) {
        if (first + k * Shape::threads < all_slices) target[places[k]] = held[k];
      }
    }
  });
}

/// Moves a tile of each column from `first_column` on. The thread that has `moves[row]` at `index` of the arrangement
/// writes the item from that move's origin to position `destination(index, move)` of the column. Every thread of the
/// block must call it. The moves of empty rows must be 0. It starts with a barrier, so `stage` may overlay memory that
/// was in use until then.
template <class Shape, class Destination>
__device__ THRUST_FORCEINLINE void move_tile(const column_set& columns, int first_column, tile_route route,
                                             const balanced_rows<Shape>& rows,
                                             const unsigned (&moves)[Shape::items_per_thread],
                                             column_stage<Shape>& stage, const Destination& destination) {
  static_assert(Shape::items <= 1 << origin_bits);
  RAMJET_UNROLL_BY(1)
  for (int i = first_column; i < columns.count(); ++i) {
    const column items = columns[i];
    __syncthreads();
    if (!items.has_words()) {
      native::move_slices(items, route, rows.anew(), moves, reinterpret_cast<unsigned*>(stage.bytes), destination);
    } else if (items.item_bytes == sizeof(std::uint64_t)) {
      native::start_staging<std::uint64_t, Shape::threads>(items, route, rows.size, stage.bytes);
      finish_loading();
      native::store_staged<std::uint64_t>(items, route, rows.anew(), moves, stage.bytes, destination);
    } else {
      // The stage holds two such columns, and so they share one wait.
      constexpr int half = sizeof(stage) / 2;
      const column next = columns[i + 1];
      const int count = i + 1 < columns.count() && next.has_words() && next.item_bytes == items.item_bytes ? 2 : 1;
      native::start_staging<std::uint32_t, Shape::threads>(items, route, rows.size, stage.bytes);
      if (count == 2) native::start_staging<std::uint32_t, Shape::threads>(next, route, rows.size, stage.bytes + half);
      finish_loading();
      RAMJET_UNROLL_BY(1)
      for (int k = 0; k < count; ++k) {
        native::store_staged<std::uint32_t>(columns[i + k], route, rows.anew(), moves, stage.bytes + k * half,
                                            destination);
      }
      i += count - 1;
    }
  }
}

/// A part of the columns that one block sorts.
struct alignas(16) bucket {
  std::size_t first;
  unsigned size;
  bool in_spare;
};

/// The work of a launch of a tile sort: the buckets of a list in device memory, or else equal tiles of a range at home.
struct tile_list {
  const bucket* buckets;
  const unsigned* bucket_count;
  std::size_t range_size;
  std::size_t tile_items;
  bool to_spare;

  static tile_list of_range(std::size_t size, std::size_t tile_items, bool to_spare) {
    return {nullptr, nullptr, size, tile_items, to_spare};
  }

  static tile_list of_buckets(const bucket* buckets, const unsigned* count, bool to_spare) {
    return {buckets, count, 0, 0, to_spare};
  }

  /// The host knows only an upper bound of a list's length, so a block past its end gets an empty bucket.
  __device__ bucket operator[](std::size_t block) const {
    if (buckets != nullptr) return static_cast<unsigned>(block) < *bucket_count ? buckets[block] : bucket{};
    const std::size_t first = block * tile_items;
    return {first, static_cast<unsigned>(native::lesser(range_size - first, tile_items)), false};
  }
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

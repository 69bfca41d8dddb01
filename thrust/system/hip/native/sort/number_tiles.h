// The stable sort of one tile of numbers by one block, whatever their width.
//
// The block finds the range of its keys, and sorts only moves, whose tag is a key's place in that range. It sorts them
// by bins, or by radix passes if the keys cluster. A tag may have too few bits to tell all keys apart, so keys with
// equal tags are then compared. Only if many of those are out of order does the block take radix passes over whole
// keys.
#pragma once

#include <thrust/system/hip/native/sort/bin_sort.h>
#include <thrust/system/hip/native/sort/digit_order.h>
#include <thrust/system/hip/native/sort/key_range.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The keys of a block's tile in global memory, and their range.
template <class Bits, class Order>
struct tile_keys {
  using Number = number_t<Bits>;

  const Bits* keys;
  Order order;
  Number low;
  int shared_low_bits;
  int offset_bits;

  /// Whether a tag holds a whole offset, so that equal tags mean equal keys.
  [[nodiscard]] __device__ bool has_exact_tags() const { return offset_bits <= tag_bits; }

  [[nodiscard]] __device__ Number number_at(unsigned move) const { return order.number(keys[origin_of(move)]); }

  [[nodiscard]] __device__ Bits key_of_exact(unsigned move) const {
    return order.key(static_cast<Bits>(low + (Number{tag_of(move)} << shared_low_bits)));
  }
};

template <class Bits, class Order>
struct number_tile_job {
  using shape = number_tile_shape;
  using Number = number_t<Bits>;
  using keys_type = tile_keys<Bits, Order>;
  using bins_type = bin_counts<shape, sort_tuning.number_tile_bins_per_thread>;
  using sorted_moves = padded_moves<shape::items>;
  /// One thread sorts a run of equal tags up to this length.
  static constexpr int max_run = 48;

  column_set columns;
  tile_list tiles;
  Order order;

  struct sorting_storage {
    sorted_moves sorted;
    union {
      bins_type bins;
      digit_counters<shape> counters;
      unsigned runs[shape::items / 2 + 1];  // The runs to sort, each at half the index of its first move.
    };
  };

  union storage {
    sorting_storage sorting;
    column_stage<shape> stage;
  };

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    auto& shared = native::shared_storage<storage>();
    const bucket tile = tiles[block];
    if (tile.size == 0) return;
    const tile_route route{tile.first, tile.in_spare, tiles.to_spare};
    const balanced_rows<shape> rows(static_cast<int>(tile.size));
    const Bits* const source = columns.keys<Bits>(tile.in_spare) + tile.first;

    Bits own[shape::items_per_thread] = {};
    rows.load(source, own);
    prefetch_columns(columns, 1, route, rows.size);
    prefetch_later_bucket(block);
    shared.sorting.bins.clear();
    const key_range<Number> range = range_of(rows, own, *source);
    if (range.varying == 0 && route.from_spare == route.to_spare) return;

    const keys_type keys{source, order, range.low, range.shared_low_bits(), range.offset_bits()};
    unsigned unsorted[shape::items_per_thread] = {};
    const unsigned max_tag = make_moves(rows, own, keys, range, unsorted);
    const bool numbers_tell_keys = order.tells_keys_apart(range.low, range.high);
    sort_moves(shared.sorting, rows, keys, max_tag, columns.count() > 1 || !numbers_tell_keys, unsorted);
    unsigned moves[shape::items_per_thread] = {};
    rows.anew().load(shared.sorting.sorted, moves, sorted_moves::row_stride);

    // Exact tags give the keys back, so they need not be loaded again.
    const bool rebuilds_keys = keys.has_exact_tags() && numbers_tell_keys;
    if (rebuilds_keys) {
      Bits* const target = columns.keys<Bits>(tiles.to_spare) + tile.first;
      rows.anew().for_each_in_two_steps([&](int row) { return keys.key_of_exact(moves[row]); },
                                        [&](int /*row*/, int i, Bits key) { target[i] = key; });
    }
    native::move_tile(columns, rebuilds_keys ? 1 : 0, route, rows, moves, shared.stage, in_tile_order{tile.first});
  }

  /// Prefetches the keys of a block that will start soon.
  __device__ void prefetch_later_bucket(std::size_t block) const {
    if (tiles.buckets == nullptr || thread_index() != warp_size) return;
    const bucket later = tiles[block + 2 * sort_tuning.prefetch_distance_tiles];
    const Bits* const keys = columns.keys<Bits>(later.in_spare) + later.first;
    prefetch_bytes(keys, keys + later.size);
  }

  RAMJET_USES_SHARED key_range<Number> range_of(const balanced_rows<shape>& rows,
                                                const Bits (&own)[shape::items_per_thread], Bits any_key) const {
    const Number reference = order.number(any_key);
    auto range = key_range<Number>::of(reference);
    rows.for_each_row([&](int row) {
      const Number number = row < rows.count ? order.number(own[row]) : reference;
      range = {native::lesser(range.low, number), native::larger(range.high, number),
               range.varying | (number ^ reference)};
    });
    return native::range_in_block<shape::threads>(range);
  }

  /// Returns the greatest tag. Most numbers between floating-point keys of both signs stand for tiny values that no key
  /// has, so such keys are placed by their values.
  __device__ unsigned make_moves(const balanced_rows<shape>& rows, const Bits (&own)[shape::items_per_thread],
                                 const keys_type& keys, const key_range<Number>& range,
                                 unsigned (&moves)[shape::items_per_thread]) const {
    const auto origin = [&](int row) { return static_cast<unsigned>(rows.index(row)); };
    if constexpr (has_value_scale_v<Order>) {
      if (!keys.has_exact_tags() && !order.tells_keys_apart(range.low, range.high)) {
        constexpr unsigned max_tag = (1U << tag_bits) - 2;
        const auto scale = value_scale<Bits>::between(order, range.low, range.high, max_tag);
        if (scale.is_usable()) {
          // Loaded in the loop, it would make Clang choose between addresses, which keeps `own` out of registers.
          const Bits any_key = *keys.keys;
          rows.for_each_row([&](int row) {
            moves[row] = make_move(scale.place_of(row < rows.count ? Bits{own[row]} : Bits{any_key}), origin(row));
          });
          return max_tag + 1;
        }
      }
    }
    const int shift = keys.shared_low_bits + native::larger(keys.offset_bits - tag_bits, 0);
    rows.for_each_row([&](int row) {
      moves[row] = make_move(static_cast<unsigned>((order.number(own[row]) - keys.low) >> shift), origin(row));
    });
    return static_cast<unsigned>((range.high - range.low) >> shift);
  }

  /// Leaves the moves in `shared.sorted`, in the order of their keys. It ends with a barrier.
  RAMJET_USES_SHARED static void sort_moves(sorting_storage& shared, const balanced_rows<shape>& rows,
                                            const keys_type& keys, unsigned max_tag, bool is_stable,
                                            unsigned (&moves)[shape::items_per_thread]) {
    // The origin counts too, which spreads the repeats of a key over several bins if the tags are few.
    const auto size = static_cast<unsigned>(rows.size);
    const unsigned places = native::larger((max_tag + 1) * size, 2 * bins_type::bins);
    const auto scale = static_cast<unsigned>(0.9999F * bins_type::bins * 0x1p32F / static_cast<float>(places));
    const auto bin_of = [&](unsigned move) { return __umulhi(tag_of(move) * size + origin_of(move), scale); };
    int bits = shared.bins.sort(rows, moves, bin_of, is_stable ? ~0U : make_move(~0U, 0), shared.sorted)
                   ? 0
                   : significant_bits(max_tag);

    // The first round sorts by the tags, unless the bins have. Each later one takes the offsets' next bits as tags.
    constexpr int bits_per_round = tag_bits / sort_tuning.digit_bits * sort_tuning.digit_bits;
    RAMJET_UNROLL_BY(1)
    for (int done_bits = 0;; done_bits += bits) {
      RAMJET_UNROLL_BY(1)
      for (int shift = origin_bits; shift < origin_bits + bits; shift += sort_tuning.digit_bits) {
        const auto digit_of = [&](int row) { return moves[row] >> shift & (max_buckets - 1); };
        native::order_by_digit(shared.counters, shared.sorted, rows.anew(), moves, digit_of);
        rows.anew().load(shared.sorted, moves, sorted_moves::row_stride);
      }
      const bool is_first_round = done_bits == 0;
      if (is_first_round ? keys.has_exact_tags() || sort_equal_tags(shared, rows.size, keys)
                         : done_bits >= keys.offset_bits)
        return;
      bits = native::lesser(keys.offset_bits - done_bits, int{bits_per_round});
      const balanced_rows<shape> own = rows.anew();
      own.for_each_row([&](int row) {
        const unsigned origin =
            row >= own.count ? 0 : (is_first_round ? static_cast<unsigned>(own.index(row)) : origin_of(moves[row]));
        const auto tag =
            static_cast<unsigned>((keys.number_at(origin) - keys.low) >> (keys.shared_low_bits + done_bits));
        moves[row] = make_move(tag, origin);
      });
    }
  }

  /// Sorts each run of equal tags by its keys. Returns false if a long run or many are out of order. It ends with a
  /// barrier.
  RAMJET_USES_SHARED static bool sort_equal_tags(sorting_storage& shared, int size, const keys_type& keys) {
    sorted_moves& sorted = shared.sorted;
    const int slot_count = size / 2 + 1;
    RAMJET_UNROLL_BY(1)
    for (int i = thread_index(); i < slot_count; i += shape::threads) shared.runs[i] = 0;
    __syncthreads();
    bool has_long_run = false;
    bool has_middling_run = false;
    RAMJET_UNROLL_BY(1)
    for (int i = thread_index() + 1; i < size && !has_long_run; i += shape::threads) {
      const unsigned tag = tag_of(sorted[i]);
      if (tag != tag_of(sorted[i - 1]) || keys.number_at(sorted[i - 1]) <= keys.number_at(sorted[i])) continue;
      int first = i - 1;
      int last = i + 1;
      while (last - first <= max_run && first > 0 && tag_of(sorted[first - 1]) == tag) --first;
      while (last - first <= max_run && last < size && tag_of(sorted[last]) == tag) ++last;
      has_long_run = last - first > max_run;
      has_middling_run |= last - first > max_run / 6;
      atomicExch(shared.runs + first / 2, static_cast<unsigned>(last << origin_bits | first));
    }
    if (count_votes<shape::warps>(has_long_run) > 0 || count_votes<shape::warps>(has_middling_run) > shape::warps * 2)
      return false;
    RAMJET_UNROLL_BY(1)
    for (int i = thread_index(); i < slot_count; i += shape::threads) {
      if (shared.runs[i] != 0) insertion_sort(sorted, origin_of(shared.runs[i]), tag_of(shared.runs[i]), keys);
    }
    __syncthreads();
    return true;
  }

  __device__ static void insertion_sort(sorted_moves& moves, unsigned first, unsigned last, const keys_type& keys) {
    for (unsigned next = first + 1; next < last; ++next) {
      const unsigned move = moves[next];
      const Number number = keys.number_at(move);
      unsigned place = next;
      for (; place > first && number < keys.number_at(moves[place - 1]); --place) moves[place] = moves[place - 1];
      moves[place] = move;
    }
  }
};

template <class Bits, class Order>
inline constexpr int resident_blocks_v<number_tile_job<Bits, Order>> = sort_tuning.number_tile_blocks_per_processor;

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

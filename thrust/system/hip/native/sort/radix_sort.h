// The stable radix sort, by Adinets and Merrill's Onesweep method, with 8-bit digits. A "place" is the position of a
// digit in the key, counted from the least significant.
//
// One kernel builds the histograms of all places. Then one pass for each place reads and writes every item once, and
// uses a decoupled look-back for each of the 256 digit values to find where a tile's items go.
#pragma once

#include <thrust/detail/primitive/radix_order.h>
#include <thrust/system/hip/common/sort_buffer.h>
#include <thrust/system/hip/native/look_back.h>
#include <thrust/system/hip/native/sort/key_range.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

inline constexpr int radix = 256;

/// Counts the keys with each digit at each place, first in shared memory and then in `counts`.
template <class Bits, class Order>
struct histogram_job {
  using shape = tile_shape<radix, 8>;

  const Bits* keys;
  std::size_t size;
  Order order;
  std::size_t blocks;
  state_word* counts;  // Indexed by place * radix + digit.

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    auto& in_block = native::shared_storage<unsigned[Order::digits][radix], histogram_job>();
    for (auto& place : in_block) place[thread_index()] = 0;
    __syncthreads();
    for (std::size_t index = block; index * shape::items < size; index += blocks) {
      const tile_range tile = tile_of<shape>(size, index);
      const warp_striped<shape::items_per_thread> striped(tile.size);
      Bits own[shape::items_per_thread] = {};
      striped.for_each([&](int row, int i) { own[row] = (keys + tile.first)[i]; });
      striped.for_each([&](int row, int /*i*/) {
        RAMJET_UNROLL
        for (int place = 0; place < Order::digits; ++place) {
          if (place < order.places()) atomicAdd(&in_block[place][order.digit(own[row], place)], 1U);
        }
      });
    }
    __syncthreads();
    for (int place = 0; place < order.places(); ++place) {
      const unsigned count = in_block[place][thread_index()];
      if (count > 0) atomicAdd(counts + place * radix + thread_index(), state_word{count});
    }
  }
};

/// The look-back state of one pass. It has one word for each tile and digit, with a count in the low 56 bits and a
/// status above them. The status is 2 * place + 1 for the tile's own count, and 2 * place + 2 for its inclusive prefix.
/// It grows from pass to pass, so the words need to be zeroed only once for the whole sort.
///
/// In both functions, thread i handles digit i.
struct digit_prefixes {
  static constexpr int count_bits = 56;

  state_word* words;
  int place;

  __device__ void publish(std::size_t tile, state_word count, bool is_inclusive) const {
    const state_word status = 2 * static_cast<state_word>(place) + (is_inclusive ? 2 : 1);
    store_relaxed(words + tile * radix + threadIdx.x, status << count_bits | count);
  }

  /// Returns the output position of this tile's first item with the caller's digit. It reads several earlier tiles at a
  /// time to hide the latency of the loads.
  [[nodiscard]] __device__ state_word look_back(std::size_t tile) const {
    constexpr std::size_t window_size = 8;
    for (state_word sum = 0;; pause()) {
      state_word seen[window_size];
      RAMJET_UNROLL
      for (std::size_t i = 0; i < window_size; ++i) {
        seen[i] = load_relaxed(words + native::saturating_difference(tile, i + 1) * radix + threadIdx.x);
      }
      RAMJET_UNROLL
      for (const state_word word : seen) {
        const int status = static_cast<int>(word >> count_bits) - 2 * place;
        if (status <= 0) break;
        sum += word & ((state_word{1} << count_bits) - 1);
        if (status == 2) return sum;
        --tile;
      }
    }
  }
};

/// Returns the mask of the lanes among `lanes` that have the same digit as the caller.
__device__ inline unsigned lanes_with_digit(int digit, unsigned lanes) {
  RAMJET_UNROLL
  for (int bit = 1; bit < radix; bit *= 2) lanes = lanes_with_same_vote(lanes, digit & bit);
  return lanes;
}

/// One pass of the sort. A block ranks its tile's keys by their digit and reorders them in shared memory, so that the
/// stores of each digit are coalesced.
template <class Bits, class Values, class Order>
struct radix_pass_job {
  // Only integer values pass through shared memory. Any other stays in global memory, and its index in the tile is
  // reordered instead.
  static constexpr bool values_by_index = !std::is_integral_v<item_t<Values>>;
  using Payload = std::conditional_t<values_by_index, unsigned short, item_t<Values>>;
  using Widest = std::conditional_t<(sizeof(Bits) > sizeof(Payload)), Bits, Payload>;
  using shape = radix_shape<sizeof(Widest) + (is_present_v<Values> ? 1 : 0)>;
  static constexpr int rows = shape::items_per_thread;

  sort_buffer<Bits, Values> source;
  sort_buffer<Bits, Values> target;
  std::size_t size;
  Order order;
  state_word* tile_counter;
  const state_word* digit_counts;
  digit_prefixes prefixes;

  struct storage {
    unsigned starts[shape::warps]
                   [radix];     // Each warp's histogram, and later its first rank in the tile for each digit.
    state_word offsets[radix];  // For each digit, the output position minus the rank in the tile.
    shared_array<Widest, shape::items> ordered;
  };

  [[nodiscard]] __device__ int digit_of(Bits key) const { return order.digit(key, prefixes.place); }

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    auto& shared = native::shared_storage<storage>();
    for (auto& warp : shared.starts) warp[thread_index()] = 0;
    native::prefetch_later_tile<shape, sizeof(Bits)>(block, size, [&](std::size_t first, std::size_t last) {
      native::prefetch(source.keys, first, last);
      native::prefetch(source.values, first, last);
    });
    const tile_range tile = tile_of<shape>(size, claim_next_tile({tile_counter}, (size - 1) / shape::items + 1));
    const warp_striped<rows> striped(tile.size);

    Bits keys[rows] = {};
    int ranks[rows];
    striped.for_each([&](int row, int i) { keys[row] = (source.keys + tile.first)[i]; });
    rank_in_warp(shared, striped, keys, ranks);
    __syncthreads();

    unsigned count = 0;
    for (auto& warp : shared.starts) count += warp[thread_index()];
    if (tile.index > 0) prefixes.publish(tile.index, count, false);
    const unsigned digit_start = exclusive_sum_in_block<radix>(count);
    unsigned start = digit_start;
    for (auto& warp : shared.starts) {
      const unsigned in_warp = warp[thread_index()];
      warp[thread_index()] = start;
      start += in_warp;
    }
    __syncthreads();

    Bits* const ordered_keys = reinterpret_cast<Bits*>(shared.ordered.bytes);
    striped.for_each([&](int row, int /*i*/) {
      ranks[row] += static_cast<int>(shared.starts[warp_index()][digit_of(keys[row])]);
      ordered_keys[ranks[row]] = keys[row];
    });
    const state_word first =
        tile.index == 0 ? exclusive_sum_in_block<radix>(digit_counts[thread_index()]) : prefixes.look_back(tile.index);
    prefixes.publish(tile.index, first + count, true);
    shared.offsets[thread_index()] = first - digit_start;
    __syncthreads();

    striped.for_each([&](int row, int i) {
      keys[row] = ordered_keys[i];
      target.keys[shared.offsets[digit_of(keys[row])] + static_cast<unsigned>(i)] = keys[row];
    });
    if constexpr (is_present_v<Values>) move_values(shared, tile, striped, keys, ranks);
  }

  /// Ranks each key among the warp's keys with the same digit, and builds the warp's histogram in `shared.starts`.
  __device__ void rank_in_warp(storage& shared, const warp_striped<rows>& striped, const Bits (&keys)[rows],
                               int (&ranks)[rows]) const {
    RAMJET_UNROLL
    for (int row = 0; row < rows; ++row) {
      const int digit = digit_of(keys[row]);
      const unsigned peers = lanes_with_digit(digit, striped.size == striped.capacity ? ~0U : ballot(striped.has(row)));
      unsigned& counter = shared.starts[warp_index()][digit];
      ranks[row] = static_cast<int>(counter) + count_bits(peers & earlier_lanes());
      kernel_warp::sync();
      if (peers >> lane_index() == 1) counter = static_cast<unsigned>(ranks[row] + 1);  // The highest peer writes.
      kernel_warp::sync();
    }
  }

  /// Scatters the values as the keys were. `ordered_keys` are the keys that this thread stored, and `ranks` are the
  /// ranks in the tile of the keys that it loaded.
  __device__ void move_values(storage& shared, const tile_range& tile, const warp_striped<rows>& striped,
                              const Bits (&ordered_keys)[rows], const int (&ranks)[rows]) const {
    const Values values = source.values + tile.first;
    Payload* const ordered = reinterpret_cast<Payload*>(shared.ordered.bytes);
    __syncthreads();
    striped.for_each([&](int row, int i) {
      if constexpr (values_by_index) {
        ordered[ranks[row]] = static_cast<Payload>(i);
      } else {
        ordered[ranks[row]] = values[i];
      }
    });
    __syncthreads();
    striped.for_each([&](int row, int i) {
      const state_word position = shared.offsets[digit_of(ordered_keys[row])] + static_cast<unsigned>(i);
      if constexpr (values_by_index) {
        native::store(target.values, position, values[ordered[i]]);
      } else {
        target.values[position] = ordered[i];
      }
    });
  }
};

template <class Bits, class Values, class Order>
inline constexpr int resident_blocks_v<radix_pass_job<Bits, Values, Order>> = tuning.radix_blocks_per_processor;

template <class Key, class Values>
auto as_bits(Key* keys, Values values) {
  using Bits = unsigned_of_size_t<sizeof(Key)>;
  return sort_buffer<Bits, decltype(detail::as_words(values))>{reinterpret_cast<Bits*>(keys), detail::as_words(values)};
}

/// Queues the histogram, and a pass for each place in the mask `places`. The first pass writes to `target` and the
/// second to `next_target`, which may be `source`; later passes alternate between those two.
template <class Bits, class Values, class Order>
RAMJET_HOST_API void radix_passes(gpu_call& call, sort_buffer<Bits, Values> source, sort_buffer<Bits, Values> target,
                                  sort_buffer<Bits, Values> next_target, std::size_t size, Order order,
                                  unsigned places = ~0U) {
  using count_job = histogram_job<Bits, Order>;
  using pass_job = radix_pass_job<Bits, Values, Order>;
  constexpr std::size_t max_places = Order::digits;
  const std::size_t tiles = pass_job::shape::tiles_for(size);
  auto* const prefixes = native::zeroed_scratch<state_word>(call, (tiles + max_places) * radix + max_places);
  state_word* const counts = prefixes + tiles * radix;
  state_word* const tile_counters = counts + max_places * radix;

  const std::size_t blocks = std::min<std::size_t>(count_job::shape::tiles_for(size), (tuning.most_blocks + 4) / 4);
  native::launch(call, blocks, count_job{source.keys, size, order, blocks, counts});
  for (int place = 0; place < order.places(); ++place) {
    if ((places >> place & 1U) == 0) continue;
    native::launch(
        call, tiles,
        pass_job{source, target, size, order, tile_counters + place, counts + place * radix, {prefixes, place}});
    source = target;
    std::swap(target, next_target);
  }
}

/// The places at which the numbers in a range differ, as a mask with one bit for each.
inline unsigned varying_places(const key_range<std::uint64_t>& range) {
  unsigned places = 0;
  for (unsigned place = 0; place < 8; ++place)
    places |= (range.varying >> 8 * place & (radix - 1)) != 0 ? 1U << place : 0;
  return places;
}

/// Sorts keys whose numbers lie in `range`, with one pass for each byte that varies.
template <class Key, class Values, class Order>
RAMJET_HOST_API void radix_sort(gpu_call& call, Key* keys, std::size_t size, Values values, Order order,
                                const key_range<std::uint64_t>& range) {
  const auto items = native::as_bits(keys, values);
  const auto spare = detail::spare_buffer<unsigned_of_size_t<sizeof(Key)>, decltype(items.values)>(call, size);
  native::radix_passes(call, items, spare, items, size, order, varying_places(range));
  if (__builtin_popcount(varying_places(range)) % 2 == 1) detail::copy_buffer(call, spare, items, size);
}

template <class Compare, class Key, class Values>
RAMJET_HOST_API void provide(provider /*native*/, primitive::sort_bits<Compare> bits, gpu_call& call,
                             sort_buffer<Key, Values> source, sort_buffer<Key, Values> target, std::size_t size,
                             bool* ends_in_source) {
  using Order = decltype(radix_order_of<Key, Compare>());
  const bit_range_order<Order> order{radix_order_of<Key, Compare>(), bits.first, bits.last - bits.first};
  const bool even = order.places() % 2 == 0;
  sort_buffer<Key, Values> other = source;
  if (ends_in_source != nullptr) {
    *ends_in_source = even;
  } else {
    other = detail::spare_buffer<Key, Values>(call, size);
    if (even) std::swap(target, other);
  }
  native::radix_passes(call, native::as_bits(source.keys, source.values), native::as_bits(target.keys, target.values),
                       native::as_bits(other.keys, other.values), size, order);
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

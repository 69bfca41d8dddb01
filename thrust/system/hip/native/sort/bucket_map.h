// Maps the numbers of a segment to buckets, by an estimate of their cumulative distribution from a sample.
//
// The sample's range is divided into cells of equal width. Each cell gets a share of the buckets that is proportional
// to its samples, and within a cell the keys are taken to be evenly spread. Where that is wrong, a bucket is too long,
// and the next level looks at it more closely.
#pragma once

#include <thrust/system/hip/native/sort/key_range.h>
#include <thrust/system/hip/native/sort/levels.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The map keeps the order of the numbers. Those outside [low, high] go to the first or the last bucket.
///
/// The cells divide one of two axes. The first is that of the numbers. The second serves keys that crowd into a small
/// part of the first: it is the logarithm for integers, and the value for floating-point keys.
template <class Bits, class Order>
struct bucket_map {
  using Number = number_t<Bits>;
  static constexpr int fraction_bits = 16;

  Number low;
  Number high;
  value_scale<Bits> values;
  int shift;       // Moves the highest bit of `high - low` to the top.
  unsigned scale;  // Turns a coordinate into a cell and a fraction of a cell.
  unsigned cells;  // 0 if the numbers are evenly spread. A cell is then a bucket, and there is no table.
  unsigned axis;   // 0 or 1.

  [[nodiscard]] __device__ Number clamp(Number number) const {
    return native::lesser(native::larger(number, low), high);
  }

  [[nodiscard]] __device__ unsigned on_first_axis(Number number) const {
    return static_cast<unsigned>((clamp(number) - low) << shift >> (8 * sizeof(Number) - 32));
  }

  /// The bits of a float are a piecewise linear logarithm of its value.
  [[nodiscard]] __device__ unsigned on_second_axis(const Order& order, Number number) const {
    if constexpr (has_value_scale_v<Order>) {
      return values.place_of(order.key(clamp(number)));
    } else {
      return detail::bits_of(static_cast<float>(clamp(number) - low) + 1) - detail::bits_of(1.0F);
    }
  }

  [[nodiscard]] __device__ unsigned coordinate(const Order& order, Number number) const {
    return axis == 1 ? on_second_axis(order, number) : on_first_axis(number);
  }

  /// Sets the scale, which fits a word because the greatest coordinate is at least 2^27 on either axis.
  __device__ void divide_into(const Order& order, unsigned parts) {
    const auto length = static_cast<float>(coordinate(order, high)) + 1;
    scale = static_cast<unsigned>(0.99999F * static_cast<float>(parts << fraction_bits) * 0x1p32F / length);
  }

  [[nodiscard]] __device__ unsigned even_bucket(Number number) const {
    return __umulhi(on_first_axis(number), scale) >> fraction_bits;
  }

  /// An entry of the table has the cell's first bucket in its high half, and its number of buckets in its low half.
  /// Both are fixed-point numbers with 8 bits of fraction.
  [[nodiscard]] __device__ unsigned bucket_at(unsigned on_axis, const unsigned* table) const {
    const unsigned place = __umulhi(on_axis, scale);
    const unsigned entry = table[place >> fraction_bits];
    return (entry + (entry & 0xffffU) * (place & 0xffffU)) >> 24;
  }
};

/// Makes each segment's bucket_map and its table. The sample is taken in groups of neighbours, which cost one access.
template <class Bits, class Order>
struct map_buckets_job {
  static constexpr unsigned group_size = 4;
  using shape = tile_shape<sort_tuning.sample_threads, sort_tuning.max_samples / sort_tuning.sample_threads>;
  using Number = number_t<Bits>;
  using map_type = bucket_map<Bits, Order>;
  static constexpr unsigned cells_per_thread = max_cells / shape::threads;

  split_level level;
  const Bits* keys;
  Order order;
  map_type* maps;

  struct histogram {
    unsigned counts[max_cells];
    unsigned sum_of_squares;
  };

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    auto& on_axis = native::shared_storage<histogram[2], map_buckets_job>();
    const segment part = level.open_segment<shape::threads>(static_cast<unsigned>(block));
    if (part.size == 0) return;
    const unsigned groups = part.samples / group_size;
    const auto for_each_sample = [&](const auto& visit) {
      RAMJET_UNROLL
      for (unsigned row = 0; row < shape::items_per_thread / group_size; ++row) {
        const unsigned group = row * shape::threads + threadIdx.x;
        if (group >= groups) continue;
        RAMJET_UNROLL
        for (unsigned k = 0; k < group_size; ++k) visit(row * group_size + k, group, k);
      }
    };
    Bits sample[shape::items_per_thread] = {};
    const unsigned stride = (part.size - group_size) / groups;
    for_each_sample([&](unsigned own, unsigned group, unsigned k) {
      sample[own] = (keys + part.first + sample_position(group, stride, level.seed_for(part)))[k];
    });
    auto own_range =
        key_range<Number>::of(order.number(keys[part.first + sample_position(0, stride, level.seed_for(part))]));
    for_each_sample(
        [&](unsigned own, unsigned /*group*/, unsigned /*k*/) { own_range.add(order.number(sample[own])); });
    for (histogram& counted : on_axis) {
      for (unsigned cell = threadIdx.x; cell < max_cells; cell += shape::threads) counted.counts[cell] = 0;
      if (thread_index() == 0) counted.sum_of_squares = 0;
    }
    const key_range<Number> range = native::range_in_block<shape::threads>(own_range);
    map_type map = first_map(range, part);

    const auto count_cells = [&](const map_type& by, histogram& into) {
      for_each_sample([&](unsigned own, unsigned /*group*/, unsigned /*k*/) {
        atomicAdd(
            into.counts + (__umulhi(by.coordinate(order, order.number(sample[own])), by.scale) >> by.fraction_bits),
            1U);
      });
      __syncthreads();
      sum_squares(into);
      __syncthreads();
    };
    // The second axis is tried if the samples crowd into less than a quarter of the first axis's cells.
    map_type tried = map;
    RAMJET_UNROLL_BY(1)
    for (histogram& counted : on_axis) {
      count_cells(tried, counted);
      if (tried.axis == 1 && counted.sum_of_squares < on_axis[0].sum_of_squares / 2) map = tried;
      if (counted.sum_of_squares / part.samples < 4 * part.samples / map.cells || !switch_axis(tried)) break;
    }
    const histogram& chosen = on_axis[map.axis];
    if (map.axis == 0 && (range.varying == 0 || is_even(chosen.sum_of_squares, part.samples, map.cells))) {
      map.cells = 0;
      map.divide_into(order, part.width);
    } else {
      write_table(chosen, part, map.cells);
    }
    if (thread_index() == 0) maps[block] = map;
  }

  /// The least and the greatest sample fall in different buckets, so every split makes progress. If they are equal, the
  /// range is widened and divided evenly, so that lesser and greater keys are split from them.
  [[nodiscard]] __device__ map_type first_map(const key_range<Number>& range, const segment& part) const {
    map_type map{};
    const bool widens = range.varying == 0;
    map.low = range.low - (widens && range.low != 0 ? 1 : 0);
    map.high = range.high + (widens && range.high != static_cast<Number>(-1) ? 1 : 0);
    map.shift = 8 * int{sizeof(Number)} - significant_bits(map.high - map.low);
    map.cells = cells_for(part.samples);
    map.divide_into(order, map.cells);
    return map;
  }

  /// Returns false if the second axis cannot serve this range, or is in use already.
  __device__ bool switch_axis(map_type& map) const {
    if (map.axis == 1 || map.high - map.low < 1U << 16) return false;
    if constexpr (has_value_scale_v<Order>) {
      map.values = value_scale<Bits>::between(order, map.low, map.high, 1U << 30);
      if (!map.values.is_usable()) return false;
    }
    map.axis = 1;
    map.divide_into(order, map.cells);
    return true;
  }

  __device__ static void sum_squares(histogram& of) {
    unsigned squares = 0;
    for (unsigned cell = threadIdx.x; cell < max_cells; cell += shape::threads)
      squares += of.counts[cell] * of.counts[cell];
    squares = native::reduce_in_warp(slot<unsigned>(squares), warp_size, plus<unsigned>()).value;
    if (lane_index() == 0) atomicAdd(&of.sum_of_squares, squares);
  }

  /// Pearson's chi-squared test, at about three standard deviations. An even map is free of the sample's noise.
  __device__ static bool is_even(unsigned sum_of_squares, unsigned samples, unsigned cells) {
    const auto count = static_cast<float>(cells);
    const float excess =
        static_cast<float>(sum_of_squares) * count / static_cast<float>(samples) - static_cast<float>(samples) - count;
    return excess < 0 || excess * excess < 18 * count;
  }

  RAMJET_USES_SHARED void write_table(const histogram& of, const segment& part, unsigned cells) const {
    const unsigned first_cell = threadIdx.x * cells_per_thread;
    unsigned sum = 0;
    for (unsigned i = 0; i < cells_per_thread; ++i) sum += of.counts[first_cell + i];
    sum = exclusive_sum_in_block<shape::threads>(sum);
    const auto buckets_before = [&](unsigned samples) { return samples * ((part.width << 8) - 1) / part.samples; };
    for (unsigned cell = first_cell; cell < first_cell + cells_per_thread && cell < cells; ++cell) {
      const unsigned first = buckets_before(sum);
      sum += of.counts[cell];
      level.splitter_words(part)[cell] = first << 16 | (buckets_before(sum) - first);
    }
  }
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

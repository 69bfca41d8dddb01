// The survey of radix keys before a sort: their range, and whether they are already in order or in reverse order.
#pragma once

#include <thrust/system/hip/native/sort/key_range.h>
#include <thrust/system/hip/native/sort/tuning.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

struct key_survey {
  /// What the survey saw between neighbouring keys, or in any key.
  enum sighting : unsigned { ascent = 1, descent = 2, tie = 4, negative_zero = 8 };

  key_range<std::uint64_t> range;
  unsigned sightings;

  [[nodiscard]] bool saw(sighting what) const { return (sightings & what) != 0; }
};

/// Each block surveys some of the keys, and writes its findings to pinned memory. `keys(i)` gives the bits of key i.
template <class Bits, class Order, class Keys>
struct survey_job {
  using shape = tile_shape<sort_tuning.sample_threads, 8>;
  using Number = number_t<Bits>;

  Keys keys;
  Order order;
  std::size_t count;  // The keys to look at: all of them if `stride` is 1, and otherwise one in each stride.
  unsigned stride;
  std::size_t blocks;
  key_survey* findings;

  struct seen_keys {
    key_range<Number> range;
    unsigned sightings;

    __device__ void add(const Order& key_order, Bits key, Bits next_key, bool has_next) {
      const Number number = key_order.number(key);
      const Number next = key_order.number(next_key);
      range.add(number);
      if (has_next)
        sightings |= number < next ? key_survey::ascent : (next < number ? key_survey::descent : key_survey::tie);
      if (key_order.is_negative_zero(key)) sightings |= key_survey::negative_zero;
    }
  };

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    __shared__ unsigned sightings;
    if (thread_index() == 0) sightings = 0;
    seen_keys seen{key_range<Number>::of(order.number(keys(0))), 0};
    const std::size_t whole_tiles = stride == 1 ? (count - 1) / shape::items : 0;
    for (std::size_t tile = block; tile < whole_tiles; tile += blocks) {
      const std::size_t first = tile * shape::items + threadIdx.x;
      RAMJET_UNROLL
      for (std::size_t i = 0; i < shape::items; i += shape::threads) {
        seen.add(order, keys(first + i), keys(first + i + 1), true);
      }
    }
    const std::size_t threads = blocks * shape::threads;
    for (std::size_t i = whole_tiles * shape::items + block * shape::threads + threadIdx.x; i < count; i += threads) {
      const bool has_next = native::is_below(i + 1, count);
      seen.add(order, keys(position(i)), keys(position(has_next ? i + 1 : i)), has_next);
    }
    const key_range<Number> range = native::range_in_block<shape::threads>(seen.range);
    const unsigned in_warp =
        native::reduce_in_warp(slot<unsigned>(seen.sightings), warp_size, bit_or<unsigned>()).value;
    if (lane_index() == 0) atomicOr(&sightings, in_warp);
    __syncthreads();
    if (thread_index() == 0) findings[block] = {{range.low, range.high, range.varying}, sightings};
  }

  [[nodiscard]] __device__ std::size_t position(std::size_t index) const {
    return index * stride +
           (sample_position(static_cast<unsigned>(index), stride, 0) - static_cast<unsigned>(index) * stride);
  }
};

template <class Bits>
struct bits_in_array {
  const Bits* keys;
  __device__ Bits operator()(std::size_t index) const { return keys[index]; }
};

/// Queues surveys of up to `count` sets of keys, and reads their results once the call has waited.
class RAMJET_HOST_API surveyor {
 public:
  surveyor(gpu_call& call, std::size_t count) : call_(call), findings_(call.result<key_survey>(count * max_blocks)) {}

  /// Queues survey number `index`, of all `size` keys or of a sample. Surveys that are read together must be of equally
  /// many keys.
  template <class Bits, class Order, class Keys>
  void queue(std::size_t index, const Keys& keys, std::size_t size, Order order, bool of_sample = false) {
    using job = survey_job<Bits, Order, Keys>;
    const std::size_t count = of_sample ? job::shape::items : size;
    blocks_ = native::lesser(of_sample ? count / job::shape::threads : job::shape::tiles_for(size), max_blocks);
    const auto stride = static_cast<unsigned>(size / count);
    native::launch(call_, blocks_, job{keys, order, count, stride, blocks_, findings_ + index * max_blocks});
  }

  /// Waits for the GPU, and returns the result of survey number `index`.
  key_survey result(std::size_t index) {
    call_.wait();
    const key_survey* const findings = findings_ + index * max_blocks;
    key_survey all = findings[0];
    for (std::size_t block = 1; block < blocks_; ++block) {
      all.range.add(findings[block].range);
      all.sightings |= findings[block].sightings;
    }
    return all;
  }

 private:
  static constexpr std::size_t max_blocks = tuning.most_blocks / 8 + 2;

  gpu_call& call_;
  key_survey* findings_;
  std::size_t blocks_ = 0;
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

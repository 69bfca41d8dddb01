// The kernel behind DeviceHistogram, and the two ways to find a sample's bin.
#pragma once

#include <thrust/detail/vocabulary/short_floats.h>
#include <thrust/system/hip/native/fill.h>
#include <thrust/system/hip/native/segment_path.h>

#include <algorithm>
#include <cstdint>

#include "device_call.cuh"

CUB_NS_PREFIX
namespace cub::detail {

template <class T>
using widened_t = std::conditional_t<core::is_short_float_v<T>, float, T>;

/// `count` bins of equal width that cover [lower, upper). Integers are binned exactly.
template <class Sample, class Level>
struct even_bins {
  using T = std::common_type_t<widened_t<Sample>, widened_t<Level>>;

  int count;
  T lower;
  T upper;

  /// Whether the arithmetic for integers fits in 64 bits.
  [[nodiscard]] bool is_valid() const {
    if constexpr (std::is_integral_v<T>) {
      if (count > 0 && lower < upper) return distance_to(upper) <= UINT64_MAX / static_cast<std::uint64_t>(count);
    }
    return count >= 0;
  }

  /// Returns a negative number for a sample that lies in no bin.
  [[nodiscard]] __device__ int bin_of(const Sample& sample) const {
    const auto value = static_cast<T>(static_cast<widened_t<Sample>>(sample));
    if (!(lower <= value && value < upper)) return -1;
    if constexpr (std::is_integral_v<T>) {
      return native::lesser(
          static_cast<int>(distance_to(value) * static_cast<std::uint64_t>(count) / distance_to(upper)), count - 1);
    } else {
      // Rounding may put a value just below `upper` at `count`.
      return native::lesser(static_cast<int>((value - lower) * (static_cast<T>(count) / (upper - lower))), count - 1);
    }
  }

 private:
  [[nodiscard]] THRUST_HOST_DEVICE std::uint64_t distance_to(T value) const {
    return static_cast<std::uint64_t>(value) - static_cast<std::uint64_t>(lower);
  }
};

/// `count` bins, of which bin i covers [levels[i], levels[i + 1]).
template <class Sample, class Level>
struct listed_bins {
  int count;
  const Level* levels;

  [[nodiscard]] bool is_valid() const { return count >= 0; }

  [[nodiscard]] __device__ int bin_of(const Sample& sample) const {
    const auto value = static_cast<Level>(sample);
    const auto above = static_cast<int>(core::segment_list<const int*>::first_where(
        0, static_cast<std::size_t>(count) + 1, [&](std::size_t level) { return value < levels[level]; }));
    return above > count ? -1 : above - 1;
  }
};

template <class Counter>
__device__ void add_to(Counter* counter, unsigned count) {
  if constexpr (std::is_integral_v<Counter>) {
    static_assert(sizeof(Counter) == 4 || sizeof(Counter) == 8, "the counters of a histogram need 32 or 64 bits");
    using Word = std::conditional_t<sizeof(Counter) == 4, unsigned, unsigned long long>;
    atomicAdd(reinterpret_cast<Word*>(counter), Word{count});
  } else {
    atomicAdd(counter, static_cast<Counter>(count));
  }
}

/// The pixels to count: `rows` rows of `width` pixels, whose starts are `row_bytes` apart.
struct image_region {
  std::int64_t width;
  std::int64_t rows = 1;
  std::size_t row_bytes = 0;
};

template <class Counter, class Bins>
struct histogram_channel {
  Counter* counters;
  Bins bins;
};

/// The blocks stride over the pixels, each of which is `Channels` consecutive samples. If a channel's bins fit, a block
/// counts them in shared memory first, so that few atomics go to global memory.
template <int Channels, int ActiveChannels, class Samples, class Channel>
struct histogram_job {
  using shape = native::tile_shape<native::tuning.threads, 1>;
  static constexpr int shared_bins = 4096 / ActiveChannels;

  Samples samples;
  std::size_t pixels;
  std::size_t width;
  std::size_t row_samples;
  std::size_t blocks;
  Channel channels[ActiveChannels];

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    __shared__ unsigned counts[ActiveChannels][shared_bins];
    RAMJET_UNROLL
    for (int c = 0; c < ActiveChannels; ++c) {
      for (int bin = native::thread_index(); bin < bins_in_shared(c); bin += shape::threads) counts[c][bin] = 0;
    }
    __syncthreads();
    for (std::size_t pixel = block * shape::threads + threadIdx.x; pixel < pixels; pixel += blocks * shape::threads) {
      const std::size_t row = width == pixels ? 0 : pixel / width;
      const Samples own = native::iterator_at(samples, row * row_samples + (pixel - row * width) * Channels);
      RAMJET_UNROLL
      for (int c = 0; c < ActiveChannels; ++c) {
        const int bin = channels[c].bins.bin_of(native::load<value_t<Samples>>(own, c));
        if (bin >= bins_in_shared(c)) {
          detail::add_to(channels[c].counters + bin, 1);
        } else if (bin >= 0) {
          atomicAdd(&counts[c][bin], 1U);
        }
      }
    }
    __syncthreads();
    RAMJET_UNROLL
    for (int c = 0; c < ActiveChannels; ++c) {
      for (int bin = native::thread_index(); bin < bins_in_shared(c); bin += shape::threads) {
        if (counts[c][bin] > 0) detail::add_to(channels[c].counters + bin, counts[c][bin]);
      }
    }
  }

  [[nodiscard]] __device__ int bins_in_shared(int channel) const {
    return channels[channel].bins.count <= shared_bins ? channels[channel].bins.count : 0;
  }
};

/// `bins_of(c)` gives the bins of channel c, whose counts go to `counters[c]`.
template <int Channels, int ActiveChannels, class Samples, class Counters, class BinsOf>
RAMJET_HOST_API hipError_t histogram(void* scratch, std::size_t& bytes, Samples samples, const Counters& counters,
                                     BinsOf bins_of, image_region region, hipStream_t stream) {
  static_assert(0 < ActiveChannels && ActiveChannels <= Channels,
                "a pixel cannot have more active channels than channels");
  using Counter = core::remove_cvref_t<decltype(*counters[0])>;
  using Job =
      histogram_job<Channels, ActiveChannels, unwrapped_t<Samples>, histogram_channel<Counter, decltype(bins_of(0))>>;
  if (region.width < 0 || region.rows < 0) return hipErrorInvalidValue;
  const auto width = static_cast<std::size_t>(region.width);
  Job job{core::unwrap_input(samples),
          width * static_cast<std::size_t>(region.rows),
          width,
          region.row_bytes / sizeof(value_t<Samples>),
          0,
          {}};
  for (std::size_t c = 0; c < ActiveChannels; ++c) {
    job.channels[c] = {counters[c], bins_of(c)};
    if (!job.channels[c].bins.is_valid()) return hipErrorInvalidValue;
  }
  return detail::run_two_phase(scratch, bytes, region.width, stream, [&](gpu_call& call, std::size_t /*width*/) {
    const unsigned char zero = 0;
    for (const auto& channel : job.channels) {
      const std::size_t size = static_cast<std::size_t>(channel.bins.count) * sizeof(Counter);
      if (size > 0) native::fill_bytes(call, channel.counters, size, &zero, 1);
    }
    // A block gets enough pixels to pay for its shared counters, and too few for them to overflow.
    constexpr std::size_t min_block_pixels = 16 * Job::shape::threads;
    job.blocks = std::min((job.pixels + min_block_pixels - 1) / min_block_pixels,
                          native::blocks_for_segments() + (job.pixels >> 31));
    native::launch(call, job.blocks, job);
  });
}

}  // namespace cub::detail
CUB_NS_POSTFIX

// cub::DeviceHistogram. detail/device_call.cuh describes the calling convention.
#pragma once

#include <cstdint>

#include "../detail/histogram.cuh"

CUB_NS_PREFIX
namespace cub {

/// Counts how many samples fall in each of `level_count - 1` bins, and ignores those outside all bins. The Even forms
/// divide [lower, upper) equally. The Range forms take the bins' boundaries from ascending `levels` in device memory.
///
/// The Multi forms read pixels of `Channels` interleaved samples, and count each of the first `ActiveChannels`
/// separately. Their counters and levels are host arrays with one entry for each of those channels.
///
/// Each function takes either one `size`, or a region of `rows` rows of `width` that start `row_bytes` apart.
///
///     cub::DeviceHistogram::HistogramEven(scratch, bytes, samples, counters, 257, 0, 256, size);
struct DeviceHistogram {
  /// It is cudaErrorInvalidValue if the levels are integers, and `upper - lower` times the bins does not fit in 64
  /// bits.
  template <int Channels, int ActiveChannels, class Samples, class Counters, class LevelCounts, class Lowers,
            class Uppers>
  RAMJET_HOST_API static hipError_t MultiHistogramEven(void* scratch, std::size_t& bytes, Samples samples,
                                                       const Counters& counters, const LevelCounts& level_counts,
                                                       const Lowers& lowers, const Uppers& uppers, std::int64_t width,
                                                       std::int64_t rows, std::size_t row_bytes,
                                                       hipStream_t stream = nullptr) {
    using Level = detail::core::remove_cvref_t<decltype(lowers[0])>;
    using Bins = detail::even_bins<detail::value_t<Samples>, Level>;
    const auto widen = [](Level level) {
      return static_cast<typename Bins::T>(static_cast<detail::widened_t<Level>>(level));
    };
    const auto bins_of = [&](std::size_t c) { return Bins{level_counts[c] - 1, widen(lowers[c]), widen(uppers[c])}; };
    return detail::histogram<Channels, ActiveChannels>(scratch, bytes, samples, counters, bins_of,
                                                       {width, rows, row_bytes}, stream);
  }

  template <int Channels, int ActiveChannels, class Samples, class Counters, class LevelCounts, class Lowers,
            class Uppers>
  RAMJET_HOST_API static hipError_t MultiHistogramEven(void* scratch, std::size_t& bytes, Samples samples,
                                                       const Counters& counters, const LevelCounts& level_counts,
                                                       const Lowers& lowers, const Uppers& uppers, std::int64_t size,
                                                       hipStream_t stream = nullptr) {
    return MultiHistogramEven<Channels, ActiveChannels>(scratch, bytes, samples, counters, level_counts, lowers, uppers,
                                                        size, 1, 0, stream);
  }

  template <class Samples, class Counter, class Level>
  RAMJET_HOST_API static hipError_t HistogramEven(void* scratch, std::size_t& bytes, Samples samples, Counter* counters,
                                                  int level_count, Level lower, Level upper, std::int64_t width,
                                                  std::int64_t rows, std::size_t row_bytes,
                                                  hipStream_t stream = nullptr) {
    return MultiHistogramEven<1, 1>(scratch, bytes, samples, &counters, &level_count, &lower, &upper, width, rows,
                                    row_bytes, stream);
  }

  template <class Samples, class Counter, class Level>
  RAMJET_HOST_API static hipError_t HistogramEven(void* scratch, std::size_t& bytes, Samples samples, Counter* counters,
                                                  int level_count, Level lower, Level upper, std::int64_t size,
                                                  hipStream_t stream = nullptr) {
    return HistogramEven(scratch, bytes, samples, counters, level_count, lower, upper, size, 1, 0, stream);
  }

  template <int Channels, int ActiveChannels, class Samples, class Counters, class LevelCounts, class Levels>
  RAMJET_HOST_API static hipError_t MultiHistogramRange(void* scratch, std::size_t& bytes, Samples samples,
                                                        const Counters& counters, const LevelCounts& level_counts,
                                                        const Levels& levels, std::int64_t width, std::int64_t rows,
                                                        std::size_t row_bytes, hipStream_t stream = nullptr) {
    using Bins = detail::listed_bins<detail::value_t<Samples>, detail::core::remove_cvref_t<decltype(*levels[0])>>;
    const auto bins_of = [&](std::size_t c) { return Bins{level_counts[c] - 1, levels[c]}; };
    return detail::histogram<Channels, ActiveChannels>(scratch, bytes, samples, counters, bins_of,
                                                       {width, rows, row_bytes}, stream);
  }

  template <int Channels, int ActiveChannels, class Samples, class Counters, class LevelCounts, class Levels>
  RAMJET_HOST_API static hipError_t MultiHistogramRange(void* scratch, std::size_t& bytes, Samples samples,
                                                        const Counters& counters, const LevelCounts& level_counts,
                                                        const Levels& levels, std::int64_t size,
                                                        hipStream_t stream = nullptr) {
    return MultiHistogramRange<Channels, ActiveChannels>(scratch, bytes, samples, counters, level_counts, levels, size,
                                                         1, 0, stream);
  }

  template <class Samples, class Counter, class Level>
  RAMJET_HOST_API static hipError_t HistogramRange(void* scratch, std::size_t& bytes, Samples samples,
                                                   Counter* counters, int level_count, const Level* levels,
                                                   std::int64_t width, std::int64_t rows, std::size_t row_bytes,
                                                   hipStream_t stream = nullptr) {
    return MultiHistogramRange<1, 1>(scratch, bytes, samples, &counters, &level_count, &levels, width, rows, row_bytes,
                                     stream);
  }

  template <class Samples, class Counter, class Level>
  RAMJET_HOST_API static hipError_t HistogramRange(void* scratch, std::size_t& bytes, Samples samples,
                                                   Counter* counters, int level_count, const Level* levels,
                                                   std::int64_t size, hipStream_t stream = nullptr) {
    return HistogramRange(scratch, bytes, samples, counters, level_count, levels, size, 1, 0, stream);
  }
};

}  // namespace cub
CUB_NS_POSTFIX

// The sort of keys that have no values and a narrow range. One kernel counts each possible key, and another writes
// every key as often as it was counted. The keys are read once and written once, and need no spare.
#pragma once

#include <thrust/system/hip/native/fill.h>
#include <thrust/system/hip/native/sort/key_range.h>
#include <thrust/system/hip/native/sort/tuning.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// What the two kernels share. Each key's bin is its offset in the keys' range.
template <class Bits, class Order>
struct counted_keys {
  using shape = tile_shape<sort_tuning.sample_threads, 8>;
  static constexpr int max_bins = sort_tuning.max_counting_bins;

  Bits* keys;
  unsigned size;
  Order order;
  Bits low;
  int shared_low_bits;
  unsigned bins;
  unsigned* counts;
  unsigned blocks;
};

template <class Bits, class Order>
struct count_keys_job : counted_keys<Bits, Order> {
  using typename counted_keys<Bits, Order>::shape;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    auto& in_block = native::shared_storage<unsigned[count_keys_job::max_bins], count_keys_job>();
    for (unsigned bin = threadIdx.x; bin < this->bins; bin += shape::threads) in_block[bin] = 0;
    __syncthreads();
    for (std::size_t index = block; index * shape::items < this->size; index += this->blocks) {
      const tile_range tile = tile_of<shape>(this->size, index);
      const warp_striped<shape::items_per_thread> striped(tile.size);
      Bits own[shape::items_per_thread] = {};
      striped.for_each([&](int row, int i) { own[row] = (this->keys + tile.first)[i]; });
      striped.for_each([&](int row, int /*i*/) {
        atomicAdd(in_block + (static_cast<Bits>(this->order.number(own[row]) - this->low) >> this->shared_low_bits),
                  1U);
      });
    }
    __syncthreads();
    for (unsigned bin = threadIdx.x; bin < this->bins; bin += shape::threads) {
      if (in_block[bin] > 0) atomicAdd(this->counts + bin, in_block[bin]);
    }
  }
};

template <class Bits, class Order>
struct write_counted_keys_job : counted_keys<Bits, Order> {
  using typename counted_keys<Bits, Order>::shape;

  RAMJET_USES_SHARED void operator()(std::size_t block) const {
    auto& ends = native::shared_storage<unsigned[write_counted_keys_job::max_bins], write_counted_keys_job>();
    for (unsigned bin = threadIdx.x; bin < this->bins; bin += shape::threads) ends[bin] = this->counts[bin];
    __syncthreads();
    const unsigned own_bins = this->bins / shape::threads + 1;
    const unsigned first_bin = threadIdx.x * own_bins;
    const unsigned last_bin = native::lesser(first_bin + own_bins, this->bins);
    unsigned sum = 0;
    for (unsigned bin = first_bin; bin < last_bin; ++bin) sum += ends[bin];
    sum = exclusive_sum_in_block<shape::threads>(sum);
    for (unsigned bin = first_bin; bin < last_bin; ++bin) ends[bin] = sum += ends[bin];
    __syncthreads();

    // Each block writes one contiguous share, so that a thread seldom has to search for a new bin.
    const unsigned share = (this->size / this->blocks / shape::threads + 1) * shape::threads;
    const unsigned first = static_cast<unsigned>(block) * share;
    const unsigned last = native::lesser(first + share, this->size);
    for (unsigned i = first + threadIdx.x; i < last;) {
      const unsigned bin = bin_at(ends, i);
      const Bits key =
          this->order.key(static_cast<Bits>(this->low + (static_cast<Bits>(bin) << this->shared_low_bits)));
      for (const unsigned end = native::lesser(ends[bin], last); i < end; i += shape::threads) this->keys[i] = key;
    }
  }

  /// The first bin that ends after `position`.
  __device__ unsigned bin_at(const unsigned* ends, unsigned position) const {
    unsigned first = 0;
    for (unsigned last = this->bins - 1; first < last;) {
      const unsigned middle = (first + last) / 2;
      if (ends[middle] > position) {
        last = middle;
      } else {
        first = middle + 1;
      }
    }
    return first;
  }
};

/// Sorts fewer than 2^31 keys whose numbers lie in `range`, which has fewer than max_counting_bins offsets. Keys with
/// the same number must have the same bits.
template <class Bits, class Order>
RAMJET_HOST_API void counting_sort(gpu_call& call, Bits* keys, std::size_t size, Order order,
                                   const key_range<std::uint64_t>& range) {
  using counted = counted_keys<Bits, Order>;
  const auto bins = static_cast<unsigned>(range.max_offset()) + 1;
  // Every block handles all bins, so it should have several keys for each.
  const std::size_t keys_per_block = native::larger<std::size_t>(counted::shape::items, 4 * std::size_t{bins});
  const std::size_t blocks = native::lesser<std::size_t>(size / keys_per_block + 1, tuning.most_blocks / 8 + 2);
  const counted all{keys,
                    static_cast<unsigned>(size),
                    order,
                    static_cast<Bits>(range.low),
                    range.shared_low_bits(),
                    bins,
                    native::zeroed_scratch<unsigned>(call, bins),
                    static_cast<unsigned>(blocks)};
  native::launch(call, blocks, count_keys_job<Bits, Order>{all});
  native::launch(call, blocks, write_counted_keys_job<Bits, Order>{all});
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

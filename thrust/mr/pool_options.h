// thrust::mr::pool_options.
#pragma once

#include <thrust/detail/memory/system_resource.h>

THRUST_NS_PREFIX
namespace thrust::mr {

/// The settings of a pool resource. A pool allocates slabs from its upstream resource, and cuts each into blocks of one
/// size, which is a power of two. The `_per_chunk` options limit the size of a slab.
///
///     thrust::mr::pool_options options;
///     options.largest_block_size = 1000;
///     options.validate();  // returns false
struct pool_options {
  /// The first slab of each block size meets both minimums, and later slabs grow up to the maximums.
  std::size_t min_blocks_per_chunk = 16;
  std::size_t min_bytes_per_chunk = 1024;
  std::size_t max_blocks_per_chunk = std::size_t{1} << 20;
  std::size_t max_bytes_per_chunk = std::size_t{1} << 30;

  /// The range of block sizes, and the alignment of all blocks. A request for a larger size or alignment is oversized,
  /// and gets an upstream allocation of its own.
  std::size_t smallest_block_size = THRUST_MR_DEFAULT_ALIGNMENT;
  std::size_t largest_block_size = std::size_t{1} << 20;
  std::size_t alignment = THRUST_MR_DEFAULT_ALIGNMENT;

  /// `cache_oversized` says whether freed oversized allocations are kept for reuse. A cached allocation serves a
  /// request only if its size and its alignment exceed the request's by less than the cutoff factors.
  bool cache_oversized = true;
  std::size_t cached_size_cutoff_factor = 16;
  std::size_t cached_alignment_cutoff_factor = 16;

  /// Returns whether the options are consistent: the block sizes and the alignment are powers of two,
  /// `alignment <= smallest_block_size <= largest_block_size`, and a slab of each block size can meet all four
  /// `_per_chunk` limits.
  [[nodiscard]] constexpr bool validate() const {
    using thrust::detail::is_power_of_two;
    return is_power_of_two(alignment) && is_power_of_two(smallest_block_size) && is_power_of_two(largest_block_size) &&
           alignment <= smallest_block_size && smallest_block_size <= largest_block_size && max_blocks_per_chunk > 0 &&
           max_bytes_per_chunk > 0 && min_bytes_per_chunk <= max_bytes_per_chunk &&
           fewest_blocks(smallest_block_size) <= max_blocks_per_chunk &&
           min_blocks_per_chunk <= max_bytes_per_chunk / largest_block_size;
  }

  /// Returns the number of blocks of this size that a slab needs to meet both minimums.
  [[nodiscard]] constexpr std::size_t fewest_blocks(std::size_t block_size) const {
    const std::size_t by_bytes = min_bytes_per_chunk / block_size + (min_bytes_per_chunk % block_size == 0 ? 0 : 1);
    return by_bytes < min_blocks_per_chunk ? min_blocks_per_chunk : by_bytes;
  }
};

}  // namespace thrust::mr
THRUST_NS_POSTFIX

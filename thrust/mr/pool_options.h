// thrust::mr::pool_options.
#pragma once

#include <thrust/detail/memory/system_resource.h>

namespace thrust::mr {

/// How a pool cuts the chunks that it takes from upstream into blocks. A block's size is a power of two.
struct pool_options {
  /// The chunks of one block size start at these minimums, and grow up to these maximums.
  std::size_t min_blocks_per_chunk = 16;
  std::size_t min_bytes_per_chunk = 1024;
  std::size_t max_blocks_per_chunk = std::size_t{1} << 20;
  std::size_t max_bytes_per_chunk = std::size_t{1} << 30;

  /// A request that is larger, or more aligned, than the blocks is oversized: it gets an allocation of its own.
  std::size_t smallest_block_size = THRUST_MR_DEFAULT_ALIGNMENT;
  std::size_t largest_block_size = std::size_t{1} << 20;
  std::size_t alignment = THRUST_MR_DEFAULT_ALIGNMENT;

  /// Whether oversized allocations are kept for later requests. One serves a request only if it exceeds the request's
  /// size and alignment by less than these factors.
  bool cache_oversized = true;
  std::size_t cached_size_cutoff_factor = 16;
  std::size_t cached_alignment_cutoff_factor = 16;

  /// Whether the sizes and the alignment are powers of two, and a chunk of each block size can meet all four limits.
  [[nodiscard]] constexpr bool validate() const {
    using thrust::detail::is_power_of_two;
    return is_power_of_two(alignment) && is_power_of_two(smallest_block_size) && is_power_of_two(largest_block_size) &&
           alignment <= smallest_block_size && smallest_block_size <= largest_block_size && max_blocks_per_chunk > 0 &&
           max_bytes_per_chunk > 0 && min_bytes_per_chunk <= max_bytes_per_chunk &&
           fewest_blocks(smallest_block_size) <= max_blocks_per_chunk &&
           min_blocks_per_chunk <= max_bytes_per_chunk / largest_block_size;
  }

  /// How many blocks of this size meet both minimums.
  [[nodiscard]] constexpr std::size_t fewest_blocks(std::size_t block_size) const {
    const std::size_t by_bytes = min_bytes_per_chunk / block_size + (min_bytes_per_chunk % block_size == 0 ? 0 : 1);
    return by_bytes < min_blocks_per_chunk ? min_blocks_per_chunk : by_bytes;
  }
};

}  // namespace thrust::mr

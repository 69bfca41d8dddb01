// Fills memory with a repeating pattern of bytes, by vectorised stores in a grid-stride loop.
#pragma once

#include <thrust/system/hip/native/launch.h>

#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// Whether a fill with one repeated byte uses hipMemsetAsync, which is reliable only on CUDA. HIP's refuses memory from
/// `malloc`. It fills pinned memory on the CPU, and not again when a graph is replayed. In HIP 6.4, a replay uses the
/// pattern of another call.
inline constexpr bool fills_with_memset = RAMJET_ON_NVIDIA;

/// Stores aligned 16-byte vectors, and single bytes for the unaligned head and tail. It is a template only so that a
/// file that fills nothing does not compile the kernel.
template <class ByteType>
struct fill_job {
  using shape = elementwise_shape<sizeof(item_vector<ByteType>)>;
  static constexpr int width = item_vector<ByteType>::size;

  item_vector<ByteType>* vectors;
  std::size_t vector_count;
  std::size_t blocks;
  int head_bytes;
  int tail_bytes;
  std::uint64_t pattern[2];  // The bytes of one aligned vector, least significant first.

  __device__ void operator()(std::size_t block) const {
    item_vector<ByteType> whole;
    memcpy(&whole, pattern, width);
    for (std::size_t i = block * shape::threads + threadIdx.x; i < vector_count; i += blocks * shape::threads) {
      vectors[i] = whole;
    }
    const int byte_index = thread_index();
    if (block > 0 || byte_index >= width) return;
    const auto byte = static_cast<ByteType>((byte_index < 8 ? pattern[0] : pattern[1]) >> (8 * (byte_index % 8)));
    ByteType* const first = reinterpret_cast<ByteType*>(vectors);
    if (byte_index >= width - head_bytes && byte_index < width + tail_bytes) {
      first[byte_index - width] = byte;
    }
    if (byte_index < tail_bytes) first[vector_count * width + static_cast<std::size_t>(byte_index)] = byte;
  }
};

/// Fills `bytes` bytes at `first` with repeats of the `period` bytes at `pattern`. `period` must divide 16.
template <class ByteType = unsigned char>
RAMJET_HOST_API void fill_bytes(gpu_call& call, void* first, std::size_t bytes, const unsigned char* pattern,
                                std::size_t period) {
  if (fills_with_memset && period == 1) {
    if (!call.is_dry_run()) check(hipMemsetAsync(first, *pattern, bytes, call.queue()), "filling memory");
    return;
  }
  using job = fill_job<ByteType>;
  const std::size_t head = (0 - reinterpret_cast<std::uintptr_t>(first)) % job::width;
  job fill{};
  fill.vectors = reinterpret_cast<item_vector<ByteType>*>(reinterpret_cast<std::uintptr_t>(first) + head);
  fill.vector_count = native::saturating_difference(bytes, head) / job::width;
  fill.blocks = std::min<std::size_t>(fill.vector_count / job::shape::threads + 1, tuning.max_fill_blocks);
  fill.head_bytes = static_cast<int>(head);
  // This is negative if the range ends before the first aligned address.
  fill.tail_bytes = static_cast<int>(bytes - fill.vector_count * job::width) - fill.head_bytes;
  for (std::size_t i = 0; i < job::width; ++i) {
    fill.pattern[i / 8] |= std::uint64_t{pattern[(head + i) % period]} << (8 * (i % 8));
  }
  native::launch(call, fill.blocks, fill);
}

/// Temporary storage for `count` objects, which is zeroed on the call's stream. Returns null if `count` is 0.
template <class T>
RAMJET_HOST_API T* zeroed_scratch(gpu_call& call, std::size_t count) {
  if (count == 0) return nullptr;
  T* const memory = call.scratch<T>(count);
  const unsigned char zero = 0;
  native::fill_bytes(call, memory, count * sizeof(T), &zero, 1);
  return memory;
}

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

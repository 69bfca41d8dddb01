// cub::DeviceRadixSort. detail/device_call.cuh describes the calling convention.
#pragma once

#include <thrust/system/primitives/sort.h>

#include <algorithm>
#include <cstdint>

#include "../detail/device_call.cuh"

CUB_NS_PREFIX
namespace cub {
namespace detail {

template <class Key, class Value = void>
auto buffer_of(const Key* keys, [[maybe_unused]] const Value* values = nullptr) {
  if constexpr (std::is_void_v<Value>) {
    return core::sort_buffer<Key, core::absent>{const_cast<Key*>(keys), {}};
  } else {
    return core::sort_buffer<Key, Value*>{const_cast<Key*>(keys), const_cast<Value*>(values)};
  }
}

template <class T>
bool overlap(const T* one, const T* other, std::int64_t size) {
  const auto [low, high] =
      std::minmax({reinterpret_cast<std::uintptr_t>(one), reinterpret_cast<std::uintptr_t>(other)});
  return size > 0 && (high - low) / sizeof(T) < static_cast<std::size_t>(size);
}

inline bool overlap(core::absent /*one*/, core::absent /*other*/, std::int64_t /*size*/) { return false; }

template <class Compare, class Key, class Values>
RAMJET_HOST_API hipError_t sort(void* scratch, std::size_t& bytes, std::int64_t size, hipStream_t stream,
                                primitive::sort_bits<Compare> bits, core::sort_buffer<Key, Values> source,
                                core::sort_buffer<Key, Values> target, bool* ends_in_source) {
  static_assert((std::is_arithmetic_v<Key> && sizeof(Key) <= 8) || core::is_short_float_v<Key>,
                "a radix sort needs numbers of up to 64 bits as its keys: sort others with thrust::stable_sort");
  if (bits.first < 0 || bits.first > bits.last || bits.last > int{8 * sizeof(Key)}) return hipErrorInvalidValue;
  // A size query is not checked for overlap, since programs often make it before they have allocated their buffers.
  if (scratch != nullptr &&
      (detail::overlap(source.keys, target.keys, size) || detail::overlap(source.values, target.values, size))) {
    return hipErrorInvalidValue;
  }
  return detail::run_two_phase(scratch, bytes, size, stream, [&](gpu_call& call, std::size_t items) {
    primitive::queue_sort_bits(bits, call, core::default_provider(), source, target, items, ends_in_source);
  });
}

template <class Compare, class Key, class Value = void>
RAMJET_HOST_API hipError_t sort_into(void* scratch, std::size_t& bytes, std::int64_t size, hipStream_t stream,
                                     primitive::sort_bits<Compare> bits, const Key* keys, Key* sorted_keys,
                                     const Value* values = nullptr, Value* sorted_values = nullptr) {
  return detail::sort(scratch, bytes, size, stream, bits, detail::buffer_of(keys, values),
                      detail::buffer_of(sorted_keys, sorted_values), nullptr);
}

/// `buffers` are the keys, and the values if there are any.
template <class Compare, class... Ts>
RAMJET_HOST_API hipError_t sort_double_buffers(void* scratch, std::size_t& bytes, std::int64_t size, hipStream_t stream,
                                               primitive::sort_bits<Compare> bits, DoubleBuffer<Ts>&... buffers) {
  bool stays = true;
  const hipError_t status = detail::sort(scratch, bytes, size, stream, bits, detail::buffer_of(buffers.Current()...),
                                         detail::buffer_of(buffers.Alternate()...), &stays);
  if (status == hipSuccess && scratch != nullptr && !stays) ((buffers.selector ^= 1), ...);
  return status;
}

}  // namespace detail

/// Stable sorts by bits [begin_bit, end_bit) of the keys, which must be numbers of at most 64 bits. -0.0 and +0.0 count
/// as equal.
///
/// With pointers, the input is preserved and must not overlap the output. With DoubleBuffers, little temporary storage
/// is needed, both buffers are overwritten, and the result is in `Current()` afterwards. An overlap or an invalid range
/// of bits is cudaErrorInvalidValue.
///
///     cub::DeviceRadixSort::SortKeys(scratch, bytes, keys, sorted_keys, size);
struct DeviceRadixSort {
  template <class Key>
  RAMJET_HOST_API static hipError_t SortKeys(void* scratch, std::size_t& bytes, const Key* keys, Key* sorted_keys,
                                             std::int64_t size, int begin_bit = 0, int end_bit = 8 * sizeof(Key),
                                             hipStream_t stream = nullptr) {
    return detail::sort_into<thrust::less<>>(scratch, bytes, size, stream, {begin_bit, end_bit}, keys, sorted_keys);
  }

  template <class Key>
  RAMJET_HOST_API static hipError_t SortKeys(void* scratch, std::size_t& bytes, DoubleBuffer<Key>& keys,
                                             std::int64_t size, int begin_bit = 0, int end_bit = 8 * sizeof(Key),
                                             hipStream_t stream = nullptr) {
    return detail::sort_double_buffers<thrust::less<>>(scratch, bytes, size, stream, {begin_bit, end_bit}, keys);
  }

  template <class Key>
  RAMJET_HOST_API static hipError_t SortKeysDescending(void* scratch, std::size_t& bytes, const Key* keys,
                                                       Key* sorted_keys, std::int64_t size, int begin_bit = 0,
                                                       int end_bit = 8 * sizeof(Key), hipStream_t stream = nullptr) {
    return detail::sort_into<thrust::greater<>>(scratch, bytes, size, stream, {begin_bit, end_bit}, keys, sorted_keys);
  }

  template <class Key>
  RAMJET_HOST_API static hipError_t SortKeysDescending(void* scratch, std::size_t& bytes, DoubleBuffer<Key>& keys,
                                                       std::int64_t size, int begin_bit = 0,
                                                       int end_bit = 8 * sizeof(Key), hipStream_t stream = nullptr) {
    return detail::sort_double_buffers<thrust::greater<>>(scratch, bytes, size, stream, {begin_bit, end_bit}, keys);
  }

  template <class Key, class Value>
  RAMJET_HOST_API static hipError_t SortPairs(void* scratch, std::size_t& bytes, const Key* keys, Key* sorted_keys,
                                              const Value* values, Value* sorted_values, std::int64_t size,
                                              int begin_bit = 0, int end_bit = 8 * sizeof(Key),
                                              hipStream_t stream = nullptr) {
    return detail::sort_into<thrust::less<>>(scratch, bytes, size, stream, {begin_bit, end_bit}, keys, sorted_keys,
                                             values, sorted_values);
  }

  template <class Key, class Value>
  RAMJET_HOST_API static hipError_t SortPairs(void* scratch, std::size_t& bytes, DoubleBuffer<Key>& keys,
                                              DoubleBuffer<Value>& values, std::int64_t size, int begin_bit = 0,
                                              int end_bit = 8 * sizeof(Key), hipStream_t stream = nullptr) {
    return detail::sort_double_buffers<thrust::less<>>(scratch, bytes, size, stream, {begin_bit, end_bit}, keys,
                                                       values);
  }

  template <class Key, class Value>
  RAMJET_HOST_API static hipError_t SortPairsDescending(void* scratch, std::size_t& bytes, const Key* keys,
                                                        Key* sorted_keys, const Value* values, Value* sorted_values,
                                                        std::int64_t size, int begin_bit = 0,
                                                        int end_bit = 8 * sizeof(Key), hipStream_t stream = nullptr) {
    return detail::sort_into<thrust::greater<>>(scratch, bytes, size, stream, {begin_bit, end_bit}, keys, sorted_keys,
                                                values, sorted_values);
  }

  template <class Key, class Value>
  RAMJET_HOST_API static hipError_t SortPairsDescending(void* scratch, std::size_t& bytes, DoubleBuffer<Key>& keys,
                                                        DoubleBuffer<Value>& values, std::int64_t size,
                                                        int begin_bit = 0, int end_bit = 8 * sizeof(Key),
                                                        hipStream_t stream = nullptr) {
    return detail::sort_double_buffers<thrust::greater<>>(scratch, bytes, size, stream, {begin_bit, end_bit}, keys,
                                                          values);
  }
};

}  // namespace cub
CUB_NS_POSTFIX

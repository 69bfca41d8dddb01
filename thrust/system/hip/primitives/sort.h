// Prepares the ranges of a sort as contiguous arrays, and sends the sort to a provider.
#pragma once

#include <thrust/system/hip/primitives/copy.h>
#include <thrust/system/hip/primitives/run.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/indirect/sort.h>
#include <thrust/system/hip/native/radix_sort.h>
#if RAMJET_USE_ROCPRIM
#include <thrust/system/hip/rocprim/sort.h>
#endif

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

/// Returns a pointer to the items: to the range itself if it is contiguous, and otherwise to a copy in temporary
/// storage.
template <class Provider, class Iterator>
RAMJET_HOST_API auto make_contiguous(gpu_call& call, Provider provider, Iterator first, std::size_t size) {
  if constexpr (!is_present_v<Iterator> || is_contiguous_iterator_v<Iterator>) {
    return detail::unwrap(first);
  } else {
    auto* const items = call.scratch<value_t<Iterator>>(size);
    primitive::construct_on_gpu(call, provider, first, size, items);
    return items;
  }
}

/// Copies the items back to the range if make_contiguous made a copy.
template <class Provider, class Items, class Iterator>
RAMJET_HOST_API void copy_back([[maybe_unused]] gpu_call& call, [[maybe_unused]] Provider provider,
                               [[maybe_unused]] Items items, [[maybe_unused]] std::size_t size,
                               [[maybe_unused]] Iterator first) {
  if constexpr (is_present_v<Iterator> && !is_contiguous_iterator_v<Iterator>) {
    primitive::assign_on_gpu(call, provider, items, size, first);
  }
}

/// Calls `sort(keys, values, less)` on arrays of `size` items that can be copied as bytes, and applies the resulting
/// order to the caller's ranges.
template <class Provider, class Keys, class Values, class Less, class Sort>
RAMJET_HOST_API void sort_in_plain_memory(gpu_call& call, Provider provider, Keys keys, std::size_t size, Values values,
                                          const Less& less, const Sort& sort) {
  const auto sort_plain = [&](auto own_keys, auto own_values, const auto& own_less) {
    const auto plain_keys = primitive::make_contiguous(call, provider, own_keys, size);
    const auto plain_values = primitive::make_contiguous(call, provider, own_values, size);
    sort(plain_keys, plain_values, own_less);
    primitive::copy_back(call, provider, plain_keys, size, own_keys);
    primitive::copy_back(call, provider, plain_values, size, own_values);
  };
  if constexpr (indirect::is_needed_v<value_t<Keys>, item_t<Values>>) {
    indirect::sort(call, detail::unwrap(keys), size, detail::unwrap(values), less, sort_plain);
  } else {
    sort_plain(keys, values, less);
  }
}

template <class Provider, class Key, class Values, class Less>
RAMJET_HOST_API void queue_sort(gpu_call& call, Provider provider, Key* keys, std::size_t size, Values values,
                                const Less& less) {
  routing::send<routing::sort<Key, item_t<Values>, Less>>(provider, size, sort(), call, keys, size, values, less);
}

template <class Provider, class Keys, class Values, class Less>
RAMJET_HOST_API Keys run_on_gpu(sort /*primitive*/, gpu_call& call, Provider provider, Keys keys, Keys keys_last,
                                Values values, const Less& less) {
  const std::size_t size = detail::size_of(keys, keys_last);
  if (size < 2) return keys_last;
  primitive::sort_in_plain_memory(call, provider, keys, size, values, less,
                                  [&](auto* plain_keys, auto plain_values, const auto& plain_less) {
                                    primitive::queue_sort(call, provider, plain_keys, size, plain_values, plain_less);
                                  });
  return keys_last;
}

/// Queues a sort_bits. It also handles an empty input and an empty range of bits.
template <class Compare, class Provider, class Key, class Values>
RAMJET_HOST_API void queue_sort_bits(sort_bits<Compare> bits, gpu_call& call, Provider provider,
                                     sort_buffer<Key, Values> source, sort_buffer<Key, Values> target, std::size_t size,
                                     bool* ends_in_source) {
  if (size > 0 && bits.first < bits.last) {
    // rocPRIM 5.3 merge sorts mid-sized inputs under a bit mask, which is wrong for floating-point keys and overflows
    // near the top bit. Those cases stay native.
    constexpr int width = 8 * sizeof(Key);
    if (bits.last - bits.first == width || (std::is_integral_v<Key> && bits.last < width - 1)) {
      routing::send<routing::radix_sort<Key, item_t<Values>>>(provider, size, bits, call, source, target, size,
                                                              ends_in_source);
    } else {
      provide(native::provider(), bits, call, source, target, size, ends_in_source);
    }
  } else if (ends_in_source != nullptr) {
    *ends_in_source = true;
  } else {
    detail::copy_buffer(call, source, target, size);
  }
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

#endif

// Reduces a sort to one of plain arrays of small items: tuples of numbers are packed into words, and large items are
// replaced by their indices. The headers in sort/ then choose the method and the provider.
#pragma once

#include <thrust/system/hip/primitives/copy.h>
#include <thrust/system/hip/primitives/run.h>

#if RAMJET_CAN_LAUNCH

#include <thrust/system/hip/indirect/sort.h>
#include <thrust/system/hip/native/sort/packed_keys.h>
#include <thrust/system/hip/primitives/sort/comparisons.h>
#include <thrust/system/hip/primitives/sort/numbers.h>
#if RAMJET_USE_ROCPRIM
#include <thrust/system/hip/rocprim/sort.h>
#endif

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

/// From this size on, it moves fewer bytes to sort indices and then gather the items once.
inline constexpr std::size_t min_gathered_item_bytes = 64;

/// Calls `sort(keys, values, less)` on ranges of `size` items that can be copied as bytes, and applies the resulting
/// order to the caller's ranges.
template <class Keys, class Values, class Less, class Sort>
RAMJET_HOST_API void with_plain_items([[maybe_unused]] gpu_call& call, Keys keys, [[maybe_unused]] std::size_t size,
                                      Values values, const Less& less, const Sort& sort) {
  if constexpr (indirect::is_needed_v<value_t<Keys>, item_t<Values>>) {
    indirect::sort(call, detail::unwrap(keys), size, detail::unwrap(values), less, sort);
  } else {
    sort(detail::unwrap(keys), detail::unwrap(values), less);
  }
}

struct write_own_index {
  unsigned* indices;
  __device__ void operator()(std::size_t index) const { indices[index] = static_cast<unsigned>(index); }
};

/// Sorts an array of keys, and values that are columns or `absent`.
template <class Provider, class Key, class Values, class Less>
RAMJET_HOST_API void sort_columns(gpu_call& call, Provider provider, Key* keys, std::size_t size, Values values,
                                  [[maybe_unused]] const Less& less) {
  constexpr bool gathers_keys = sizeof(Key) >= min_gathered_item_bytes;
  if constexpr (gathers_keys || sizeof(item_t<Values>) >= min_gathered_item_bytes) {
    if (size > std::size_t{1} << 32) fail<std::length_error>("a sort takes at most 2^32 items of 64 bytes or more");
    native::column_set gathered = native::columns_of(keys, values);
    if (!gathers_keys) gathered = gathered.values_only();
    gathered.allocate_spares(call, size);
    auto* const origins = call.scratch<unsigned>(size);
    native::for_each_index(call, size, std::conditional_t<true, write_own_index, Key>{origins});
    if constexpr (gathers_keys) {
      primitive::sort_by_comparing(call, provider, origins, size, absent(),
                                   indirect::key_is_less<Key*, Less>{keys, less});
    } else {
      primitive::sort_columns(call, provider, keys, size, origins, less);
    }
    native::gather_columns(call, gathered, size, origins);
  } else if constexpr (sorts_by_radix_v<Key, Less>) {
    primitive::sort_numbers<Less>(call, provider, keys, size, values);
  } else {
    primitive::sort_by_comparing(call, provider, keys, size, values, less);
  }
}

/// Sorts any ranges of plain items, by copying those that are not arrays or zips of arrays.
template <class Provider, class Keys, class Values, class Less>
RAMJET_HOST_API void sort_ranges(gpu_call& call, Provider provider, Keys keys, std::size_t size, Values values,
                                 const Less& less) {
  primitive::with_array(call, provider, keys, size, [&](auto* plain_keys) {
    const auto sort = [&](auto columns) { primitive::sort_columns(call, provider, plain_keys, size, columns, less); };
    if constexpr (native::are_columns_v<Values>) {
      sort(values);
    } else {
      primitive::with_array(call, provider, values, size, sort);
    }
  });
}

/// Sorts tuples of numbers as words if they fit in one, and otherwise by comparing them.
template <class Provider, class Keys, class Values, class Less>
RAMJET_HOST_API void sort_tuples(gpu_call& call, Provider provider, Keys keys, std::size_t size, Values values,
                                 [[maybe_unused]] const Less& less) {
  using Packing = native::key_packing<value_t<Keys>, Less>;
  using Word = typename Packing::word;
  Packing packing;
  if constexpr (Packing::always_fits) {
    if (call.is_blocking() && size > native::sort_tuning.max_short_sort_items) packing.fit_to(call, keys, size);
  } else if (!call.is_blocking() || size <= native::sort_tuning.min_short_tile_items ||
             !packing.fit_to(call, keys, size)) {
    return primitive::sort_ranges(call, provider, keys, size, values, less);
  }
  auto* const words = call.scratch<Word>(size);
  native::for_each_index(call, size, native::pack_key<Packing, Keys>{packing, keys, words});
  primitive::sort_ranges(call, provider, words, size, values, thrust::less<>());
  native::for_each_index(call, size, native::unpack_key<Packing, Keys>{packing, keys, words});
}

template <class Provider, class Keys, class Values, class Less>
RAMJET_HOST_API Keys run_on_gpu(sort /*primitive*/, gpu_call& call, Provider provider, Keys keys, Keys keys_last,
                                Values values, const Less& less) {
  const std::size_t size = detail::size_of(keys, keys_last);
  if (size < 2) return keys_last;
  primitive::with_plain_items(
      call, keys, size, values, less, [&](auto plain_keys, auto plain_values, const auto& plain_less) {
        if constexpr (native::can_pack_v<value_t<decltype(plain_keys)>, remove_cvref_t<decltype(plain_less)>>) {
          primitive::sort_tuples(call, provider, plain_keys, size, plain_values, plain_less);
        } else {
          primitive::sort_ranges(call, provider, plain_keys, size, plain_values, plain_less);
        }
      });
  return keys_last;
}

/// Queues a sort_bits. It also handles an empty input and an empty range of bits.
template <class Compare, class Provider, class Key, class Values>
RAMJET_HOST_API void queue_sort_bits(sort_bits<Compare> bits, gpu_call& call, Provider provider,
                                     sort_buffer<Key, Values> source, sort_buffer<Key, Values> target, std::size_t size,
                                     bool* ends_in_source) {
  if (size > 0 && bits.first < bits.last) {
    if (routing::rocprim_sorts_bits<Key>(bits.first, bits.last)) {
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

// Tests whether two ranges overlap in memory.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/iterator/iterator_traits.h>
#include <thrust/type_traits/unwrap_contiguous_iterator.h>

#include <cstddef>
#include <cstdint>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Whether the first `size` items of two ranges may overlap. The answer is true unless both are contiguous.
RAMJET_ANY_CALLEE
template <class First, class Second>
THRUST_HOST_DEVICE bool may_overlap([[maybe_unused]] const First& first, [[maybe_unused]] const Second& second,
                                    [[maybe_unused]] std::size_t size) {
  if constexpr (is_contiguous_iterator_v<First> && is_contiguous_iterator_v<Second>) {
    const auto* const a = thrust::unwrap_contiguous_iterator(first);
    const auto* const b = thrust::unwrap_contiguous_iterator(second);
    return reinterpret_cast<std::uintptr_t>(a) < reinterpret_cast<std::uintptr_t>(b + size) &&
           reinterpret_cast<std::uintptr_t>(b) < reinterpret_cast<std::uintptr_t>(a + size);
  } else {
    return true;
  }
}

/// Whether both ranges are contiguous and have the same value type, so that they may lie in one array.
template <class Input, class Output>
inline constexpr bool are_same_type_arrays_v = is_contiguous_iterator_v<Input>&& is_contiguous_iterator_v<Output>&&
    std::is_same_v<iterator_value_t<Input>, iterator_value_t<Output>>;

}  // namespace thrust::detail
THRUST_NS_POSTFIX

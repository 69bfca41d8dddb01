// Gives a sort its ranges as arrays, by copying those that are not contiguous.
#pragma once

#include <thrust/system/hip/primitives/copy.h>

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

/// Calls `sort(items)` with a pointer to the range, or to a copy that is then copied back. An `absent` range stays so.
template <class Provider, class Iterator, class Sort>
RAMJET_HOST_API void with_array([[maybe_unused]] gpu_call& call, [[maybe_unused]] Provider provider, Iterator first,
                                [[maybe_unused]] std::size_t size, const Sort& sort) {
  if constexpr (!is_present_v<Iterator> || is_contiguous_iterator_v<Iterator>) {
    sort(detail::unwrap(first));
  } else {
    auto* const items = call.scratch<value_t<Iterator>>(size);
    primitive::construct_on_gpu(call, provider, first, size, items);
    sort(items);
    primitive::assign_on_gpu(call, provider, items, size, first);
  }
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

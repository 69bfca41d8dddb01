// The algorithms of <thrust/uninitialized_copy.h>, for every system.
#pragma once

#include <thrust/system/generic/copy.h>
#include <thrust/system/primitives/construct.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class ForwardIterator>
RAMJET_API ForwardIterator uninitialized_copy(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                              ForwardIterator result) {
  Derived& policy = derived_cast(base);
  if constexpr (constructs_by_assignment_v<value_t<ForwardIterator>, value_t<InputIterator>>) {
    return generic::copy_apart(policy, first, last, result);
  } else if constexpr (is_gpu_system_v<Derived>) {
    const std::size_t size = detail::checked_length(first, last);
    const auto pairs = thrust::make_zip_iterator(result, first);
    for_each(policy, pairs, detail::advanced(pairs, size),
             detail::unzipping(returning<void>(policy, construct_element())));
    return detail::advanced(result, size);
  } else {
    detail::check_range(first, last);
    return detail::construct_serially(first, last, result, returning<void>(policy, construct_element()));
  }
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Size, class ForwardIterator>
RAMJET_API ForwardIterator uninitialized_copy_n(execution_policy<Derived>& policy, InputIterator first, Size n,
                                                ForwardIterator result) {
  const auto items = detail::counted_range(first, n);
  return uninitialized_copy(derived_cast(policy), items.first, items.second, result);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

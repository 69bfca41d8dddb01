// The algorithms of <thrust/for_each.h>, for every system.
#pragma once

#include <thrust/detail/primitive/counted_iterator.h>
#include <thrust/system/primitives/for_each.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Function>
RAMJET_API InputIterator for_each(execution_policy<Derived>& base, InputIterator first, InputIterator last,
                                  Function f) {
  Derived& policy = derived_cast(base);
  return run_on(policy, primitive::for_each(), first, last, returning<void>(policy, f));
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator, class Size, class Function>
RAMJET_API InputIterator for_each_n(execution_policy<Derived>& base, InputIterator first, Size n, Function f) {
  Derived& policy = derived_cast(base);
  if constexpr (is_random_access_v<InputIterator>) {
    const auto items = detail::counted_range(first, n);
    return detail::uncounted(static_cast<decltype(items.first)>(for_each(policy, items.first, items.second, f)));
  } else {
    const auto call = returning<void>(policy, f);
    for (; n > 0; --n, ++first) call(*first);
    return first;
  }
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

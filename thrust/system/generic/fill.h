// The algorithms of <thrust/fill.h>, for every system.
#pragma once

#include <thrust/system/generic/generate.h>
#include <thrust/system/primitives/fill.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API void fill(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last, const T& value) {
  Derived& policy = derived_cast(base);
  const auto own_value = static_cast<stored_t<T>>(value);
  if constexpr (takes_shortcuts_v<Derived, ForwardIterator>) {
    run_on(policy, primitive::fill(), first, last, own_value);
  } else {
    generate(policy, first, last, always<stored_t<T>>{own_value});
  }
}

RAMJET_ANY_CALLEE
template <class Derived, class OutputIterator, class Size, class T>
RAMJET_API OutputIterator fill_n(execution_policy<Derived>& base, OutputIterator first, Size n, const T& value) {
  Derived& policy = derived_cast(base);
  if constexpr (is_random_access_v<OutputIterator>) {
    const auto places = detail::counted_range(first, n);
    fill(policy, places.first, places.second, value);
    return detail::uncounted(places.second);
  } else {
    return generate_n(policy, first, n, always<stored_t<T>>{value});
  }
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

// The algorithms of <thrust/uninitialized_fill.h>, for every system.
#pragma once

#include <thrust/system/generic/fill.h>
#include <thrust/system/primitives/construct.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

template <class Function>
struct on_first {
  Function function;

  RAMJET_ANY_CALLEE
  template <class First, class Second>
  THRUST_HOST_DEVICE void operator()(First& first, const Second& /*second*/) const {
    function(first);
  }
};

/// Calls `construct(item)` for each item of an uninitialised range. On the host, if a call throws, the objects
/// constructed so far are destroyed.
RAMJET_ANY_CALLEE
template <class Policy, class Iterator, class Construct>
RAMJET_API void construct_each(Policy& policy, Iterator first, Iterator last, const Construct& construct) {
  if constexpr (is_gpu_system_v<Policy>) {
    for_each(policy, first, last, construct);
  } else {
    detail::check_range(first, last);
    detail::construct_serially(first, last, first, on_first<const Construct&>{construct});
  }
}

/// Calls `destroy(item)` for each item. It ignores errors of the GPU, since the caller is a destructor.
RAMJET_ANY_CALLEE
template <class Policy, class Iterator, class Destroy>
RAMJET_API void destroy_each(Policy& policy, Iterator first, Iterator last, const Destroy& destroy) noexcept {
#if RAMJET_DEVICE_PASS
  for_each(policy, first, last, destroy);
#else
  try {
    for_each(policy, first, last, destroy);
  } catch (const std::exception&) {
    return;
  }
#endif
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class T>
RAMJET_API void uninitialized_fill(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last,
                                   const T& value) {
  Derived& policy = derived_cast(base);
  if constexpr (constructs_by_assignment_v<value_t<ForwardIterator>, T>) {
    fill(policy, first, last, value);
  } else {
    generic::construct_each(policy, first, last,
                            detail::bind_second(returning<void>(policy, construct_element()), value));
  }
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Size, class T>
RAMJET_API ForwardIterator uninitialized_fill_n(execution_policy<Derived>& policy, ForwardIterator first, Size n,
                                                const T& value) {
  const auto places = detail::counted_range(first, n);
  uninitialized_fill(derived_cast(policy), places.first, places.second, value);
  return detail::uncounted(places.second);
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

// The algorithms of <thrust/generate.h>, for every system.
#pragma once

#include <thrust/system/generic/for_each.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

template <class Assign, class Generator>
struct assign_generated {
  Assign assign;
  Generator generator;

  RAMJET_ANY_CALLEE
  template <class Element>
  THRUST_HOST_DEVICE void operator()(Element&& element) const {
    assign(std::forward<Element>(element), generator());
  }
};

RAMJET_ANY_CALLEE
template <class Policy, class Generator>
THRUST_HOST_DEVICE auto generating(const Policy& policy, const Generator& generator) {
  const auto assign = returning<void>(policy, assign_element());
  const auto call = returning<deduced>(policy, generator);
  return assign_generated<decltype(assign), decltype(call)>{assign, call};
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Generator>
RAMJET_API void generate(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last, Generator gen) {
  Derived& policy = derived_cast(base);
  for_each(policy, first, last, generic::generating(policy, gen));
}

RAMJET_ANY_CALLEE
template <class Derived, class OutputIterator, class Size, class Generator>
RAMJET_API OutputIterator generate_n(execution_policy<Derived>& base, OutputIterator first, Size n, Generator gen) {
  Derived& policy = derived_cast(base);
  return for_each_n(policy, first, n, generic::generating(policy, gen));
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

// Constructs a range in the calling thread, with the strong exception guarantee.
#pragma once

#include <thrust/system/sequential/transform.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// A scope guard that destroys the objects in [first, last). Making the range empty dismisses it.
template <class Iterator>
struct rollback {
  Iterator first;
  Iterator last;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE ~rollback() {
    for (; first != last; ++first) destroy_element()(thrust::raw_reference_cast(*first));
  }
};

/// Calls `construct(result[i], first[i])` for each item. If a call throws, the objects constructed so far are
/// destroyed.
RAMJET_ANY_CALLEE
template <class Input, class Output, class Construct>
THRUST_HOST_DEVICE Output construct_serially(Input first, Input last, Output result, Construct construct) {
  rollback<Output> made{result, result};
  for (; first != last; ++first, ++made.last) {
    auto&& target = thrust::raw_reference_cast(*made.last);
    if constexpr (has_lazy_items_v<Input>) {
      first.read_then(pass_after<decltype(target), Construct>{std::forward<decltype(target)>(target), construct});
    } else {
      construct(std::forward<decltype(target)>(target), *first);
    }
  }
  made.first = made.last;
  return made.last;
}

namespace primitive {

RAMJET_ANY_CALLEE
template <bool Construct, class Input, class Output>
THRUST_HOST_DEVICE Output run_serial(download<Construct> /*primitive*/, Input first, Input last, Output result) {
  if constexpr (Construct) {
    return detail::construct_serially(first, last, result, construct_element());
  } else {
    return run_serial(copy(), first, last, result);
  }
}

RAMJET_ANY_CALLEE
template <bool Construct, class Input, class Output>
THRUST_HOST_DEVICE Output run_serial(upload<Construct> /*primitive*/, Input first, Input last, Output result) {
  return run_serial(download<Construct>(), first, last, result);
}

}  // namespace primitive
}  // namespace thrust::detail
THRUST_NS_POSTFIX

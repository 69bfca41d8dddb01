// Measures a range, on the host or in a kernel.
#pragma once

#include <thrust/advance.h>
#include <thrust/iterator/iterator_traits.h>

namespace thrust {

/// The number of steps from `first` to `last`. It may be negative for random-access iterators.
///
/// It has two type parameters so that std::distance wins, with no ambiguity, where a call finds both.
RAMJET_ANY_CALLEE
template <class Iterator, class End, std::enable_if_t<std::is_convertible_v<End, Iterator>, int> = 0>
THRUST_HOST_DEVICE constexpr iterator_difference_t<Iterator> distance(Iterator first, End last) {
  const Iterator& end = last;
  if constexpr (detail::is_random_access_v<Iterator>) {
    return end - first;
  } else {
    iterator_difference_t<Iterator> steps = 0;
    for (; first != end; ++first) ++steps;
    return steps;
  }
}

}  // namespace thrust

// The algorithms of <thrust/mismatch.h>, for every system.
#pragma once

#include <thrust/iterator/zip_iterator.h>
#include <thrust/system/generic/find.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2>
RAMJET_API pair<InputIterator1, InputIterator2> mismatch(execution_policy<Derived>& policy, InputIterator1 first1,
                                                         InputIterator1 last1, InputIterator2 first2) {
  return mismatch(derived_cast(policy), first1, last1, first2,
                  default_functor_t<equal_to, value_t<InputIterator1>, value_t<InputIterator2>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class BinaryPredicate>
RAMJET_API pair<InputIterator1, InputIterator2> mismatch(execution_policy<Derived>& base, InputIterator1 first1,
                                                         InputIterator1 last1, InputIterator2 first2,
                                                         BinaryPredicate pred) {
  Derived& policy = derived_cast(base);
  // A zip_iterator compares only its first iterator, so the second range needs no end.
  const auto found = find_if(policy, thrust::make_zip_iterator(first1, first2),
                             thrust::make_zip_iterator(last1, first2), detail::unzipping(opposite(policy, pred)));
  return {thrust::get<0>(found.get_iterator_tuple()), thrust::get<1>(found.get_iterator_tuple())};
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2>
RAMJET_API pair<InputIterator1, InputIterator2> mismatch(execution_policy<Derived>& policy, InputIterator1 first1,
                                                         InputIterator1 last1, InputIterator2 first2,
                                                         InputIterator2 last2) {
  return mismatch(derived_cast(policy), first1, last1, first2, last2,
                  default_functor_t<equal_to, value_t<InputIterator1>, value_t<InputIterator2>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class InputIterator1, class InputIterator2, class BinaryPredicate>
RAMJET_API pair<InputIterator1, InputIterator2> mismatch(execution_policy<Derived>& base, InputIterator1 first1,
                                                         InputIterator1 last1, InputIterator2 first2,
                                                         InputIterator2 last2, BinaryPredicate pred) {
  Derived& policy = derived_cast(base);
  if constexpr (all_random_access_v<InputIterator1, InputIterator2>) {
    const std::size_t size1 = detail::checked_length(first1, last1);
    const std::size_t size2 = detail::checked_length(first2, last2);
    return mismatch(policy, first1, detail::advanced(first1, size1 < size2 ? size1 : size2), first2, pred);
  } else {
    const auto same = as_predicate(policy, pred);
    for (; first1 != last1 && first2 != last2 && same(*first1, *first2); ++first1) ++first2;
    return {first1, first2};
  }
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

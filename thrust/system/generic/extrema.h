// The algorithms of <thrust/extrema.h>, for every system.
#pragma once

#include <thrust/detail/functor/element_functions.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/system/primitives/reduce.h>

THRUST_NS_PREFIX
namespace thrust::detail::generic {

template <class T>
struct indexed {
  T value;
  std::ptrdiff_t index;
};

/// The accumulator of a search for extrema: the least item so far and, with a `Count` of 2, the greatest.
template <class T, int Count>
struct candidates {
  indexed<T> least[Count];
};

template <class T, int Count>
struct as_candidates {
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE candidates<T, Count> operator()(const T& value, std::ptrdiff_t index) const {
    if constexpr (Count == 1) {
      return {{{value, index}}};
    } else {
      return {{{value, index}, {value, index}}};
    }
  }
};

/// The operator that combines two accumulators. It breaks ties by index, which makes it commutative.
template <class Less>
struct better_candidates {
  using is_commutative = void;
  Less less;

  RAMJET_ANY_CALLEE
  template <class T, int Count>
  THRUST_HOST_DEVICE candidates<T, Count> operator()(candidates<T, Count> a, const candidates<T, Count>& b) const {
    keep_least(a.least[0], b.least[0], less);
    if constexpr (Count == 2) keep_least(a.least[1], b.least[1], flipped<const Less&>{less});
    return a;
  }

  RAMJET_ANY_CALLEE
  template <class T, class Order>
  THRUST_HOST_DEVICE static void keep_least(indexed<T>& kept, const indexed<T>& other, const Order& order) {
    const bool is_earlier = other.index < kept.index;
    if constexpr (std::is_arithmetic_v<T> && sizeof(Less) == 1) {
      // A comparator without state is cheap on numbers. Calling it twice avoids a branch, which would cost
      // minmax_element 40% on an H200.
      const bool is_no_worse = !order(kept.value, other.value);
      const bool is_better = order(other.value, kept.value);
      if (is_better | (is_no_worse & is_earlier)) kept = other;
    } else if (is_earlier ? !order(kept.value, other.value) : order(other.value, kept.value)) {
      kept = other;
    }
  }
};

/// Compares the items at two indices.
template <class Iterator, class Less>
struct less_at {
  Iterator first;
  Less less;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE bool operator()(std::ptrdiff_t left, std::ptrdiff_t right) const {
    return less(*detail::advanced(first, left), *detail::advanced(first, right));
  }
};

/// Returns iterators to the first least item and, with a `Count` of 2, to the first greatest.
RAMJET_ANY_CALLEE
template <int Count, class Policy, class Iterator, class Less>
RAMJET_API pair<Iterator, Iterator> find_extrema(Policy& policy, Iterator first, Iterator last, const Less& less) {
  RAMJET_DEBUG_CHECK(check_accessible<Policy>(debug::length_of(first, last), first));
  detail::check_range(first, last);
  pair<Iterator, Iterator> found(first, first);
  if (first == last) return found;
  if constexpr (runs_serially_v<Policy, Iterator>) {
    while (++first != last) {
      if (less(*first, *found.first)) found.first = first;
      if (Count == 2 && less(*found.second, *first)) found.second = first;
    }
    return found;
  } else if constexpr (!is_plain_value_v<value_t<Iterator>>) {
    // Reduces indices instead, so that no item is copied, or returned to a host that cannot follow its pointers.
    const counting_iterator<std::ptrdiff_t> zero(0);
    const auto best =
        generic::find_extrema<Count>(policy, zero, zero + (last - first), less_at<Iterator, Less>{first, less});
    return {detail::advanced(first, *best.first), detail::advanced(first, *best.second)};
  } else {
    using Best = candidates<value_t<Iterator>, Count>;
    const auto items = thrust::make_transform_iterator(
        thrust::make_zip_iterator(first, counting_iterator<std::ptrdiff_t>(0)),
        returning<Best>(policy, detail::unzipping(as_candidates<value_t<Iterator>, Count>())));
    const Best best = run_on(policy, primitive::reduce(), items, items + (last - first), from_first<Best>(),
                             returning<Best>(policy, better_candidates<Less>{less}));
    return {detail::advanced(first, best.least[0].index), detail::advanced(first, best.least[Count - 1].index)};
  }
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API ForwardIterator min_element(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last) {
  return min_element(derived_cast(policy), first, last, less<value_t<ForwardIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Compare>
RAMJET_API ForwardIterator min_element(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last,
                                       Compare comp) {
  Derived& policy = derived_cast(base);
  return generic::find_extrema<1>(policy, first, last, as_predicate(policy, comp)).first;
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API ForwardIterator max_element(execution_policy<Derived>& policy, ForwardIterator first, ForwardIterator last) {
  return max_element(derived_cast(policy), first, last, less<value_t<ForwardIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Compare>
RAMJET_API ForwardIterator max_element(execution_policy<Derived>& base, ForwardIterator first, ForwardIterator last,
                                       Compare comp) {
  Derived& policy = derived_cast(base);
  const auto order = as_predicate(policy, comp);
  return generic::find_extrema<1>(policy, first, last, flipped<decltype(order)>{order}).first;
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator>
RAMJET_API pair<ForwardIterator, ForwardIterator> minmax_element(execution_policy<Derived>& policy,
                                                                 ForwardIterator first, ForwardIterator last) {
  return minmax_element(derived_cast(policy), first, last, less<value_t<ForwardIterator>>());
}

RAMJET_ANY_CALLEE
template <class Derived, class ForwardIterator, class Compare>
RAMJET_API pair<ForwardIterator, ForwardIterator> minmax_element(execution_policy<Derived>& base, ForwardIterator first,
                                                                 ForwardIterator last, Compare comp) {
  Derived& policy = derived_cast(base);
  return generic::find_extrema<2>(policy, first, last, as_predicate(policy, comp));
}

}  // namespace thrust::detail::generic
THRUST_NS_POSTFIX

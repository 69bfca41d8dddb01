// The operations that a system implements, and that every algorithm is written in.
//
// An algorithm calls `run_on(policy, primitive::name(), arguments...)`, and that calls the `run_primitive` of the
// policy's system. The arguments begin with a range. Their functors are user_functions, or are made of them.
#pragma once

#include <thrust/detail/config/special_members.h>
#include <thrust/detail/functor/user_function.h>
#include <thrust/detail/primitive/dispatch.h>
#include <thrust/iterator/detail/lazy_items.h>
#include <thrust/pair.h>
#include <thrust/type_traits/is_contiguous_iterator.h>

namespace thrust::detail {

/// In place of an iterator that a call does not have: a stencil, a sort's values, an output for rejected items.
struct absent {
  template <class Size>
  THRUST_HOST_DEVICE absent operator+(Size /*offset*/) const {
    return *this;
  }
  THRUST_HOST_DEVICE absent& operator++() { return *this; }
};

template <class Iterator>
inline constexpr bool is_present_v = !std::is_same_v<Iterator, absent>;

template <class Size>
THRUST_HOST_DEVICE absent advanced(absent nothing, Size /*count*/) {
  return nothing;
}

/// `op(sum, *iterator)`, for a user_function that returns a T.
RAMJET_ANY_CALLEE
template <class Op, class T, class Iterator>
THRUST_HOST_DEVICE T add_item(const Op& op, T& sum, const Iterator& iterator) {
  if constexpr (has_lazy_items_v<Iterator> && !std::is_same_v<T, value_t<Iterator>>) {
    return iterator.read_then(pass_after<T&, Op>{sum, op});
  } else {
    return op(sum, detail::read_item(iterator));
  }
}

/// How a scan or a reduction starts, and its accumulator type T: from the first item, or from an initial value.
template <class T>
struct from_first {
  using type = T;
  static constexpr bool has_value = false;
};

template <class T>
struct from_value {
  using type = T;
  static constexpr bool has_value = true;
  static_assert(!holds_wrapped_reference_v<T>,
                "sums are kept in the type of init, so read this element into a value first");

  T value;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE explicit from_value(const T& initial) : value(initial) {}
  RAMJET_DEFAULT_SPECIAL_MEMBERS(from_value);
};

/// The keys of one side of a merge, and the values that go with them, which may be absent.
template <class Keys, class Values>
struct keyed_range {
  Keys first;
  Keys last;
  Values values;
};

/// Which items a merge keeps. An item has a partner if the other side has an equivalent one of the same rank among its
/// equals.
template <bool LoneFirst, bool PartneredFirst, bool LoneSecond, bool PartneredSecond = false>
struct merge_rule {
  static constexpr bool keeps_lone_first = LoneFirst;
  static constexpr bool keeps_partnered_first = PartneredFirst;
  static constexpr bool keeps_lone_second = LoneSecond;
  static constexpr bool keeps_all = PartneredSecond;
};
using keep_all = merge_rule<true, true, true, true>;
using keep_union = merge_rule<true, true, true>;
using keep_intersection = merge_rule<false, true, false>;
using keep_difference = merge_rule<true, false, false>;
using keep_symmetric_difference = merge_rule<true, false, true>;

enum class search_for { lower_bound, upper_bound, presence };

namespace primitive {

/// A bit for each argument, counted from 0, that a primitive writes through.
template <int... Places>
struct writes {
  static constexpr unsigned outputs = (0U | ... | (1U << Places));
};

/// (first, last, f) -> last
struct for_each : writes<> {};

/// (first, last, result, op, others...) -> the end of result. result[i] = op(first[i], others[i]...); any may be equal.
struct transform : writes<2> {};

/// (first, last, result) -> the end of result. With `MayShift`, the result may be an earlier place of the input.
template <bool MayShift>
struct copy_items : writes<2> {};
using copy = copy_items<true>;

/// (first, last, result) -> the end of result. They copy to the GPU and from it; elsewhere, they just copy.
/// With `Construct`, the result is raw memory.
template <bool Construct>
struct upload : writes<2> {};
template <bool Construct>
struct download : writes<2> {};

/// (first, last, value) -> last
struct fill : writes<0> {};

/// (first, last, start, op) -> the sum. With from_first, the range is not empty.
struct reduce : writes<> {};

/// (first, last, result, start, op) -> result, where the sum is stored
struct reduce_into : writes<2> {};

/// (first, last, pred) -> the first item that satisfies pred, or last
struct find_first : writes<> {};

/// (first, last, result, start, op) -> the end of result, which may be first. An exclusive scan starts from_value.
template <bool Exclusive>
struct scan : writes<2> {};

/// (keys, keys_last, values, result, start, equal, op) -> the end of result, which may be keys or values.
/// It is exclusive if it starts from_value.
struct scan_by_key : writes<3> {};

/// (keys, keys_last, values, keys_result, values_result, from_first, equal, op) -> the pair of the results' ends
struct reduce_by_key : writes<3, 4> {};

/// (first, last, stencil, choose, results...) -> the tuple of the results' ends. Copies each item, in order, to the
/// result whose index `choose` gives for its stencil, or for the item itself if the stencil is absent. There are two or
/// three results, of which the last may be absent. If `in_place`, the first result is first; the stencil may be too.
struct select {
  static constexpr unsigned outputs = writes<4, 5, 6>::outputs;
  bool in_place = false;
};

/// (keys, keys_last, values, keys_result, values_result, equal) -> the pair of the results' ends. Copies the first of
/// each run of equal keys, with its value unless the values are absent. If `in_place`, the results are the inputs.
struct unique {
  static constexpr unsigned outputs = writes<3, 4>::outputs;
  bool in_place = false;
};

/// (keys, keys_last, values, less) -> keys_last. It is stable. The values may be absent.
struct sort : writes<0, 2> {};

/// (keys1, keys1_last, values1, keyed_range 2, keys_result, values_result, less) -> the pair of the results' ends.
/// It is stable, and keeps the items that the merge_rule names. The values may all be absent.
template <class Rule>
struct merge : writes<4, 5> {};

/// (first, last, pred) -> the first item that fails pred, in a range whose items that satisfy it come first
struct partition_point : writes<> {};

/// (first, last, needles, needles_last, result, less) -> the end of result, which gets an index or a bool a needle
template <search_for Answer>
struct search : writes<4> {};

}  // namespace primitive

/// The primitive for a copy. Between two arrays the test for a shift costs nothing, so they need only one form.
template <bool MayShift, class Input, class Output>
using copy_for =
    primitive::copy_items<MayShift || (is_contiguous_iterator_v<Input> && is_contiguous_iterator_v<Output>)>;

/// For primitive::select: the first result if `predicate` holds, else the second.
template <class Predicate>
struct two_ways {
  Predicate predicate;

  RAMJET_ANY_CALLEE
  template <class T>
  THRUST_HOST_DEVICE int operator()(T&& item) const {
    return predicate(std::forward<T>(item)) ? 0 : 1;
  }
};

RAMJET_ANY_CALLEE
template <class Policy, class Predicate>
THRUST_HOST_DEVICE auto choosing(const Policy& policy, const Predicate& predicate) {
  return two_ways<decltype(detail::as_predicate(policy, predicate))>{detail::as_predicate(policy, predicate)};
}

}  // namespace thrust::detail

// The primitives: the operations that each system implements, and in which every algorithm is written.
//
// An algorithm calls `run_on(policy, primitive::name(), arguments...)`. That checks the arguments and calls the
// `run_primitive` of the policy's system, found by ADL. The serial forms in system/sequential/ are the reference
// implementations. Each contract below begins with the arguments and the return value. These rules hold for all:
//
// - The first two arguments are a range. It is never reversed, and it may be empty unless the contract says otherwise.
// - Outputs are long enough, and overlap neither an input nor each other unless the contract allows it.
// - Iterators may return proxy references. Only the serial forms must accept iterators without random access, except
//   that upload and download take any iterator on the host's side.
// - Functors are already wrapped in user_function, or are built from such wrappers. They may be copied, and called
//   concurrently and in any order, but only on input items and on results computed from those.
// - `start` is a from_first<T> or a from_value<T>, where T is the accumulator type. `op` is associative, returns a T,
//   and has no known identity element.
// - `equal(previous, next)` compares neighbouring keys. A run is a maximal sequence of consecutive equal keys.
// - `less` should be a strict weak order. If it is not, a sort or a merge may give any order but must lose no item.
// - On the GPU, the work is queued on the policy's stream. A primitive whose return value depends on the items has to
//   synchronise.
#pragma once

#include <thrust/detail/config/special_members.h>
#include <thrust/detail/functor/user_function.h>
#include <thrust/detail/primitive/dispatch.h>
#include <thrust/detail/vocabulary/slot.h>
#include <thrust/iterator/detail/lazy_items.h>
#include <thrust/pair.h>
#include <thrust/type_traits/is_contiguous_iterator.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Stands in for an optional iterator argument that a call does not have, such as a stencil, the values of a sort, or
/// the output for rejected items.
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

/// Returns `op(sum, *iterator)`, where `op` is a user_function that returns a T. It also handles lazy items.
RAMJET_ANY_CALLEE
template <class Op, class T, class Iterator>
THRUST_HOST_DEVICE T accumulate_item(const Op& op, T& sum, const Iterator& iterator) {
  if constexpr (has_lazy_items_v<Iterator> && !std::is_same_v<T, value_t<Iterator>>) {
    return iterator.read_then(pass_after<T&, Op>{sum, op});
  } else {
    return op(sum, detail::read_item(iterator));
  }
}

/// The `start` of a scan or a reduction that has no initial value: the accumulator, of type T, starts as the first
/// item.
template <class T>
struct from_first {
  using type = T;
  static constexpr bool has_value = false;
};

/// The `start` of a scan or a reduction whose accumulator, of type T, starts as `value`.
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

/// One sorted sequence of a merge: its keys, and the values that go with them, which may be absent.
template <class Keys, class Values>
struct keyed_range {
  Keys first;
  Keys last;
  Values values;
};

/// Says which items a merge keeps, which makes it a plain merge or one of the set operations.
///
/// Among equivalent keys, the k-th of the first sequence and the k-th of the second are partners. An item that has no
/// partner is lone. Only the plain merge keeps the partnered items of the second sequence.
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

/// What primitive::search writes for each needle.
enum class search_for { lower_bound, upper_bound, presence };

namespace primitive {

/// The base of a primitive that writes through the arguments at `Places`, counted from 0. run_on uses the bit mask
/// `outputs` to reject read-only iterators at compile time.
template <int... Places>
struct writes {
  static constexpr unsigned outputs = (0U | ... | (1U << Places));
};

/// (first, last, f) -> last
///
/// Calls `f(*i)` once for each iterator i of the range, in any order.
struct for_each : writes<> {};

/// (first, last, result, op, others...) -> the end of the output
///
/// Assigns `result[i] = op(first[i], others[i]...)`. `result` may equal `first` or any of `others`.
struct transform : writes<2> {};

/// (first, last, result, op) -> the end of the output
///
/// Assigns `result[0] = first[0]`, and `result[i] = op(first[i], first[i - 1])` for each later i. `result` may equal
/// `first`. The range is not empty. Only the serial systems and the GPU have this primitive, and the GPU only for items
/// that satisfy fits_difference_tile_v.
struct adjacent_difference : writes<2> {};

template <class T>
inline constexpr bool fits_difference_tile_v = is_plain_value_v<T> && sizeof(T) <= 1024;

/// (first, last, result) -> the end of the output
///
/// Assigns `result[i] = first[i]`. `result` may equal `first`. With `MayShift`, the output may also begin before
/// `first` in the same array, and the outcome must be that of copying from front to back.
template <bool MayShift>
struct copy_items : writes<2> {};
using copy = copy_items<true>;

/// (first, last, result) -> the end of the output
///
/// upload copies a host range to the GPU, and download copies a GPU range to the host. On a host system both are
/// ordinary copies. With `Construct`, the output is uninitialised memory, in which the items are constructed.
template <bool Construct>
struct upload : writes<2> {};
template <bool Construct>
struct download : writes<2> {};

/// (first, last, value) -> last
///
/// Assigns `value` to each item.
struct fill : writes<0> {};

/// (first, last, start, op) -> the accumulator's final value
///
/// Combines the initial value, if there is one, and all items with `op`. The operands may be grouped in any way. They
/// may also be reordered, unless refuses_to_commute_v holds for `op`. With from_first, the range is not empty.
struct reduce : writes<> {};

/// (first, last, result, start, op) -> result
///
/// As reduce, but assigns the value to `*result`, so the GPU need not synchronise.
struct reduce_into : writes<2> {};

/// (first, last, pred) -> the iterator to the first item that satisfies `pred`, or `last`
///
/// It should exit early, but may also test items after the match.
struct find_first : writes<> {};

/// (first, last, result, start, op) -> the end of the output
///
/// `result[i]` combines the initial value, if there is one, with items 0 to i, or with `Exclusive` 0 to i - 1. The
/// operands keep their order, since `op` need not commute. An exclusive scan always has a from_value. `result` may
/// equal `first`.
template <bool Exclusive>
struct scan : writes<2> {};

/// (keys, keys_last, values, result, start, equal, op) -> the end of the output
///
/// Scans the values of each run separately. With from_first the scan is inclusive. With from_value it is exclusive, and
/// each run starts from the initial value. `result` may equal `keys` or `values`.
struct scan_by_key : writes<3> {};

/// (keys, keys_last, values, keys_result, values_result, start, equal, op) -> the pair of the outputs' ends
///
/// For each run, in order, writes its first key and the reduction of its values. `start` is a from_first.
struct reduce_by_key : writes<3, 4> {};

/// (first, last, stencil, choose, results...) -> the tuple of the outputs' ends
///
/// Copies item i to the output whose index is `choose(stencil[i])`, or `choose(first[i])` if the stencil is absent.
/// Each output keeps the order of the input. There are two or three outputs. The last may be absent, which discards its
/// items. With `in_place`, the first output equals `first`, and so may the stencil.
struct select {
  static constexpr unsigned outputs = writes<4, 5, 6>::outputs;
  bool in_place = false;
};

/// (keys, keys_last, values, keys_result, values_result, equal) -> the pair of the outputs' ends
///
/// For each run, in order, copies its first key and that key's value. `values` and `values_result` may both be absent.
/// With `in_place`, `keys_result` equals `keys` and `values_result` equals `values`.
struct unique {
  static constexpr unsigned outputs = writes<3, 4>::outputs;
  bool in_place = false;
};

/// (keys, keys_last, values, less) -> keys_last
///
/// Sorts the keys stably in place, and moves each value with its key. `values` may be absent. Where sorts_by_radix_v
/// holds, the order is radix_order, which also places NaNs; only a sort that is called inside a kernel just uses
/// `less`.
struct sort : writes<0, 2> {};

/// (keys, keys_last, values, second, keys_result, values_result, less) -> the pair of the outputs' ends
///
/// Merges two sorted sequences, of which `second` is a keyed_range, and writes the items that `Rule`, a merge_rule,
/// keeps. It is stable: among equivalent keys, those of the first sequence come first. All values may be absent, and
/// those of `second` alone may be absent if the rule keeps none of its items.
template <class Rule>
struct merge : writes<4, 5> {};

/// (first, last, pred) -> the iterator to the first item that fails `pred`, or `last`
///
/// All items that satisfy `pred` must come before all others, so that a binary search finds the answer.
struct partition_point : writes<> {};

/// (first, last, needles, needles_last, result, less) -> the end of the output
///
/// Looks each needle up in the sorted range [first, last). `result[i]` is the index of the lower or upper bound of
/// `needles[i]`, or for `presence` whether the range has an equivalent item. `result` may equal `needles`.
template <search_for Answer>
struct search : writes<4> {};

}  // namespace primitive

/// Selects the copy primitive. Between contiguous ranges the overlap test is cheap, so those always use `MayShift`,
/// which saves instantiating a second form.
template <bool MayShift, class Input, class Output>
using copy_for =
    primitive::copy_items<MayShift || (is_contiguous_iterator_v<Input> && is_contiguous_iterator_v<Output>)>;

/// The `choose` functor of a two-way primitive::select: output 0 if `predicate` holds, and output 1 if not.
template <class Predicate>
struct two_ways {
  Predicate predicate;

  RAMJET_ANY_CALLEE
  template <class T>
  THRUST_HOST_DEVICE int operator()(T&& item) const {
    return predicate(std::forward<T>(item)) ? 0 : 1;
  }
};

/// Wraps a user's predicate as the `choose` argument of primitive::select.
RAMJET_ANY_CALLEE
template <class Policy, class Predicate>
THRUST_HOST_DEVICE auto choosing(const Policy& policy, const Predicate& predicate) {
  return two_ways<decltype(detail::as_predicate(policy, predicate))>{detail::as_predicate(policy, predicate)};
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// Scans, reductions and broadcasts of the values that the threads of a warp or a block hold.
//
// Every thread of the group must make the same call, with the same operator and `init`. Values must be trivially
// copyable. The operator must be associative but need not be commutative: it is called only on the threads' values and
// their sums, in thread order. Calls may follow each other with no barrier between them.
#pragma once

#include <thrust/cooperative/fold.h>
#include <thrust/cooperative/groups.h>
#include <thrust/cooperative/identity.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail::native {

/// The known identity of `Op` on T. If there is none, this gives one static_assert and no further errors.
template <class Op, class T>
__device__ slot<T> identity_of() {
  [[maybe_unused]] constexpr auto identity = cooperative::known_identity_v<Op, T>;
  slot<T> result;
  if constexpr (cooperative::has_known_identity_v<Op, T>) result.set(static_cast<T>(identity));
  return result;
}

/// Scans one thread's `items` into `results`, which may be the same array. If `has_before` is true, the sums start from
/// `before`. An exclusive scan writes `before` as its first result even if `has_before` is false.
template <bool Exclusive, class T, class Item, class Result, std::size_t Items, class Op>
__device__ void scan_items(const Item (&items)[Items], Result (&results)[Items], slot<T> before, bool has_before,
                           const Op& op) {
  RAMJET_UNROLL
  for (std::size_t i = 0; i < Items; ++i) {
    const T item = static_cast<T>(items[i]);
    const T inclusive = i > 0 || has_before ? op(before.value, item) : item;
    results[i] = Exclusive ? before.value : inclusive;
    before.set(inclusive);
  }
}

/// The exclusive prefix of the thread of this `rank`, with `init` in front of it.
template <class T, class Op>
__device__ slot<T> exclusive_with_init(const T& init, const scanned<T>& sums, int rank, const Op& op) {
  return slot<T>(rank == 0 ? init : op(init, sums.before.value));
}

/// Scans one value from every thread of the group.
template <class T, class Group, class Op>
RAMJET_USES_SHARED scanned<T> scan_all(Group group, const T& value, const Op& op) {
  return native::scan_group(group, slot<T>(value), group.size(), detail::operator_returning<T>(op));
}

}  // namespace thrust::detail::native

namespace thrust::cooperative {

/// The results of `scan` for one thread.
template <class T>
struct scan_result {
  T inclusive;
  T exclusive;
  T total;
};

/// Returns the sum of the values of all threads up to and including the caller, starting from `init` if it is given.
/// The sum has the type of `init`, or without one the type of `value`.
///
///     int sum = thrust::cooperative::inclusive_scan(thrust::cooperative::warp<32>(), value, thrust::plus<>());
template <class Group, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T inclusive_scan(Group group, T value, Op op) {
  return detail::native::scan_all(group, value, op).inclusive.value;
}

template <class Group, class Value, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T inclusive_scan(Group group, Value value, T init, Op op) {
  return detail::operator_returning<T>(op)(init, cooperative::inclusive_scan(group, static_cast<T>(value), op));
}

/// Computes the inclusive scan, the exclusive scan and the total in one pass. Only `exclusive` includes `init`.
template <class Group, class Value, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED scan_result<T> scan(Group group, Value value, T init, Op op) {
  const auto sums = detail::native::scan_all(group, static_cast<T>(value), op);
  const auto exclusive =
      detail::native::exclusive_with_init(init, sums, group.thread_rank(), detail::operator_returning<T>(op));
  return {sums.inclusive.value, exclusive.value, sums.total.value};
}

/// Returns the sum of `init` and the values of the threads before the caller. Without `init`, the operator must have a
/// known_identity, which the first thread gets.
///
///     int offset = thrust::cooperative::exclusive_scan(thrust::cooperative::block<128>(), count, thrust::plus<>());
template <class Group, class Value, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T exclusive_scan(Group group, Value value, T init, Op op) {
  return cooperative::scan(group, value, init, op).exclusive;
}

template <class Group, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T exclusive_scan(Group group, T value, Op op) {
  const auto sums = detail::native::scan_all(group, value, op);
  return group.thread_rank() == 0 ? detail::native::identity_of<Op, T>().value : sums.before.value;
}

/// Returns, in every thread, the sum of all threads' values, starting from `init` if it is given.
///
///     int largest = thrust::cooperative::reduce(thrust::cooperative::block<128>(), value, thrust::maximum<>());
template <class Group, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T reduce(Group group, T value, Op op) {
  return detail::native::reduce_group(group, detail::slot<T>(value), group.size(), detail::operator_returning<T>(op))
      .value;
}

template <class Group, class Value, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T reduce(Group group, Value value, T init, Op op) {
  return detail::operator_returning<T>(op)(init, cooperative::reduce(group, static_cast<T>(value), op));
}

/// Returns, in every thread, the `value` of thread `rank`. All threads must pass the same `rank`, which must be in [0,
/// group.size()).
template <class Group, class T, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T broadcast(Group group, T value, int rank = 0) {
  assert(rank >= 0 && rank < group.size() && "broadcast names a thread outside its group");
  return detail::native::broadcast_in_group(group, detail::slot<T>(value), rank).value;
}

/// Scans several items per thread, in a blocked arrangement: the first thread's items come first. The scan is in place,
/// and its sums have the items' type. Returns the sum of all items, without `init`.
template <class Group, class T, std::size_t Items, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T inclusive_scan(Group group, T (&items)[Items], Op op) {
  const auto sums = detail::native::scan_all(group, cooperative::fold(items, op), op);
  detail::native::scan_items<false>(items, items, sums.before, group.thread_rank() > 0,
                                    detail::operator_returning<T>(op));
  return sums.total.value;
}

template <class Group, class T, std::size_t Items, class Init, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T inclusive_scan(Group group, T (&items)[Items], Init init, Op op) {
  const scan_result<T> sums = cooperative::scan(group, cooperative::fold(items, op), static_cast<T>(init), op);
  detail::native::scan_items<false>(items, items, detail::slot<T>(sums.exclusive), true,
                                    detail::operator_returning<T>(op));
  return sums.total;
}

/// The exclusive form of the in-place scan of several items per thread. Without `init`, the operator must have a
/// known_identity. Returns the sum of all items, without `init`.
template <class Group, class T, std::size_t Items, class Init, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T exclusive_scan(Group group, T (&items)[Items], Init init, Op op) {
  const scan_result<T> sums = cooperative::scan(group, cooperative::fold(items, op), static_cast<T>(init), op);
  detail::native::scan_items<true>(items, items, detail::slot<T>(sums.exclusive), true,
                                   detail::operator_returning<T>(op));
  return sums.total;
}

template <class Group, class T, std::size_t Items, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T exclusive_scan(Group group, T (&items)[Items], Op op) {
  return cooperative::exclusive_scan(group, items, detail::native::identity_of<Op, T>().value, op);
}

/// Reduces several items per thread, in a blocked arrangement, and returns the sum in every thread.
template <class Group, class T, std::size_t Items, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T reduce(Group group, const T (&items)[Items], Op op) {
  return cooperative::reduce(group, cooperative::fold(items, op), op);
}

template <class Group, class Item, std::size_t Items, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T reduce(Group group, const Item (&items)[Items], T init, Op op) {
  return cooperative::reduce(group, cooperative::fold<T>(items, op), init, op);
}

}  // namespace thrust::cooperative
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

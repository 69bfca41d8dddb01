// Scans and reductions of the values that a group's threads hold.
//
// Every thread of the group makes the call, with the same operator and init. The operator need only be associative: it
// sees the threads' values, and sums of them, in order. Values are trivially copyable.
#pragma once

#include <thrust/cooperative/fold.h>
#include <thrust/cooperative/groups.h>
#include <thrust/cooperative/identity.h>

RAMJET_BEGIN_USERS_CONVERSIONS

namespace thrust::detail::native {

/// The known identity, or one clear error.
template <class Op, class T>
__device__ slot<T> identity_of() {
  [[maybe_unused]] constexpr auto identity = cooperative::known_identity_v<Op, T>;
  slot<T> result;
  if constexpr (cooperative::has_known_identity_v<Op, T>) result.set(static_cast<T>(identity));
  return result;
}

/// Scans one thread's items into `results`, which may be the items. If `has_before`, the sums
/// begin with `before`. An exclusive scan writes `before` first in any case.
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

/// The sum of `init` and all before the thread of this rank.
template <class T, class Op>
__device__ slot<T> exclusive_with_init(const T& init, const scanned<T>& sums, int rank, const Op& op) {
  return slot<T>(rank == 0 ? init : op(init, sums.before.value));
}

template <class T, class Group, class Op>
RAMJET_USES_SHARED scanned<T> scan_all(Group group, const T& value, const Op& op) {
  return native::scan_group(group, slot<T>(value), group.size(), detail::operator_returning<T>(op));
}

}  // namespace thrust::detail::native

namespace thrust::cooperative {

/// What `scan` returns.
template <class T>
struct scan_result {
  T inclusive;
  T exclusive;
  T total;
};

/// The sum of the values up to and with the caller's, after `init` if there is one. Sums have the type of `init`.
template <class Group, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T inclusive_scan(Group group, T value, Op op) {
  return detail::native::scan_all(group, value, op).inclusive.value;
}

template <class Group, class Value, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T inclusive_scan(Group group, Value value, T init, Op op) {
  return detail::operator_returning<T>(op)(init, cooperative::inclusive_scan(group, static_cast<T>(value), op));
}

/// Both scans and the sum of all values, in one pass. `init` enters `exclusive` only.
template <class Group, class Value, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED scan_result<T> scan(Group group, Value value, T init, Op op) {
  const auto sums = detail::native::scan_all(group, static_cast<T>(value), op);
  const auto exclusive =
      detail::native::exclusive_with_init(init, sums, group.thread_rank(), detail::operator_returning<T>(op));
  return {sums.inclusive.value, exclusive.value, sums.total.value};
}

/// The sum of `init` and the values before the caller's. With no `init`, the first thread gets the known identity.
template <class Group, class Value, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T exclusive_scan(Group group, Value value, T init, Op op) {
  return cooperative::scan(group, value, init, op).exclusive;
}

template <class Group, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T exclusive_scan(Group group, T value, Op op) {
  const auto sums = detail::native::scan_all(group, value, op);
  return group.thread_rank() == 0 ? detail::native::identity_of<Op, T>().value : sums.before.value;
}

/// The sum of all values, after `init` if there is one, in every thread.
template <class Group, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T reduce(Group group, T value, Op op) {
  return detail::native::reduce_group(group, detail::slot<T>(value), group.size(), detail::operator_returning<T>(op))
      .value;
}

template <class Group, class Value, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T reduce(Group group, Value value, T init, Op op) {
  return detail::operator_returning<T>(op)(init, cooperative::reduce(group, static_cast<T>(value), op));
}

/// The value of the thread of that rank, in every thread.
template <class Group, class T, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T broadcast(Group group, T value, int rank = 0) {
  assert(rank >= 0 && rank < group.size() && "broadcast names a thread outside its group");
  return detail::native::broadcast_in_group(group, detail::slot<T>(value), rank).value;
}

/// Several items a thread: the first thread's come first. The scans work in place, in the items' type, and return the
/// sum of all items, without `init`.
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

template <class Group, class T, std::size_t Items, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T reduce(Group group, const T (&items)[Items], Op op) {
  return cooperative::reduce(group, cooperative::fold(items, op), op);
}

template <class Group, class Item, std::size_t Items, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T reduce(Group group, const Item (&items)[Items], T init, Op op) {
  return cooperative::reduce(group, cooperative::fold<T>(items, op), init, op);
}

}  // namespace thrust::cooperative

RAMJET_END_USERS_CONVERSIONS

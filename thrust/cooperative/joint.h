// Scans and reductions of a range of any length, which the threads of a warp or a block process together.
//
// Every thread of the group must make the same call, with the same arguments. The iterators must have random access,
// and may refer to global or shared memory. The operator must be associative. A call synchronises the group before it
// reads and after it writes, so it needs no barrier on either side.
#pragma once

#include <thrust/cooperative/collectives.h>
#include <thrust/cooperative/detail/items.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail::native {

template <class Iterator>
__device__ std::size_t joint_size(const Iterator& first, const Iterator& last) {
  assert(last - first >= 0 && "a range ends before it begins");
  return static_cast<std::size_t>(native::larger<std::ptrdiff_t>(last - first, 0));
}

/// Scans the range one tile at a time, with the items in a blocked arrangement, and carries each tile's total into the
/// next. If `has_carry` is true, the first tile starts from `carry`.
template <bool Exclusive, class T, class Group, class Input, class Output, class Op>
RAMJET_USES_SHARED Output joint_scan(Group group, Input first, Input last, Output result, slot<T> carry, bool has_carry,
                                     const Op& op) {
  constexpr int items_per_thread = sizeof(T) <= 16 ? 4 : 1;
  const int rank = group.thread_rank();
  group.sync();
  for (std::size_t remaining = native::joint_size(first, last); remaining > 0;) {
    const int tile_size =
        static_cast<int>(native::lesser(remaining, static_cast<std::size_t>(group.size()) * items_per_thread));
    const int size = valid_count(tile_size, rank * items_per_thread, items_per_thread);
    slot<T> sums[items_per_thread];
    RAMJET_UNROLL
    for (int i = 0; i < items_per_thread; ++i) {
      if (i > 0) sums[i] = sums[i - 1];
      if (i >= size) continue;
      const T item = native::load<T>(first, rank * items_per_thread + i);
      sums[i].set(i == 0 ? item : op(sums[i].value, item));
    }

    const scanned<T> thread_sums = native::scan_group(group, sums[items_per_thread - 1],
                                                      (tile_size + items_per_thread - 1) / items_per_thread, op);
    const slot<T> before =
        has_carry && size > 0 ? native::exclusive_with_init(carry.value, thread_sums, rank, op) : thread_sums.before;
    RAMJET_UNROLL
    for (int i = 0; i < items_per_thread; ++i) {
      if (i >= size) continue;
      const T& own = sums[Exclusive && i > 0 ? i - 1 : i].value;
      if (Exclusive && i == 0) {
        native::store(result, rank * items_per_thread, before.value);
      } else {
        native::store(result, rank * items_per_thread + i, has_carry || rank > 0 ? op(before.value, own) : own);
      }
    }

    carry.set(has_carry ? op(carry.value, thread_sums.total.value) : thread_sums.total.value);
    has_carry = true;
    remaining -= static_cast<std::size_t>(tile_size);
    first = native::iterator_at(first, tile_size);
    result = native::iterator_at(result, tile_size);
  }
  group.sync();
  return result;
}

/// Reduces `size` items, where `size` is not 0. If the operator is known to commute, the threads read in a striped
/// arrangement, which is coalesced. Otherwise each reads consecutive items, which keeps their order.
template <class T, class Group, class Input, class Op>
RAMJET_USES_SHARED slot<T> joint_sum(Group group, Input items, std::size_t size, const Op& op) {
  constexpr bool striped = is_commutative_v<T, plain_function_t<Op>>;
  const auto threads = static_cast<std::size_t>(group.size());
  const std::size_t blocked_size = striped ? 1 : (size + threads - 1) / threads;
  const std::size_t first = static_cast<std::size_t>(group.thread_rank()) * blocked_size;
  const std::size_t last = striped ? size : native::lesser(first + blocked_size, size);
  const std::size_t step = striped ? threads : 1;
  slot<T> sum;
  group.sync();
  if (first < last) sum.set(native::load<T>(items, first));
  for (std::size_t i = first + step; i < last; i += step) sum.set(op(sum.value, native::load<T>(items, i)));
  sum = native::reduce_group(group, sum,
                             static_cast<int>(native::lesser((size + blocked_size - 1) / blocked_size, threads)), op);
  group.sync();
  return sum;
}

}  // namespace thrust::detail::native

namespace thrust::cooperative {

/// Writes the inclusive scan of [first, last) to `result`, starting from `init` if it is given, and returns the end of
/// the output. `result` may equal `first`; no other overlap is allowed. Sums have the type of `init`, or without one
/// the type of the items.
///
///     thrust::cooperative::joint_inclusive_scan(block, row, row + length, row, thrust::plus<>());
template <class Group, class Input, class Output, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED Output joint_inclusive_scan(Group group, Input first, Input last, Output result, Op op) {
  using T = detail::value_t<Input>;
  return detail::native::joint_scan<false>(group, first, last, result, detail::slot<T>(), false,
                                           detail::operator_returning<T>(op));
}

template <class Group, class Input, class Output, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED Output joint_inclusive_scan(Group group, Input first, Input last, Output result, T init, Op op) {
  return detail::native::joint_scan<false>(group, first, last, result, detail::slot<T>(init), true,
                                           detail::operator_returning<T>(op));
}

/// Like joint_inclusive_scan, but each sum excludes its own item. `result` may equal `first`; no other overlap is
/// allowed. Without `init`, the operator must have a known_identity.
template <class Group, class Input, class Output, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED Output joint_exclusive_scan(Group group, Input first, Input last, Output result, T init, Op op) {
  return detail::native::joint_scan<true>(group, first, last, result, detail::slot<T>(init), true,
                                          detail::operator_returning<T>(op));
}

template <class Group, class Input, class Output, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED Output joint_exclusive_scan(Group group, Input first, Input last, Output result, Op op) {
  const auto identity = detail::native::identity_of<Op, detail::value_t<Input>>();
  return cooperative::joint_exclusive_scan(group, first, last, result, identity.value, op);
}

/// Returns, in every thread, the sum of `init` and the items in [first, last). Without `init`, the operator must have a
/// known_identity, which is the result for an empty range.
///
///     float sum = thrust::cooperative::joint_reduce(block, row, row + length, 0.0f, thrust::plus<>());
template <class Group, class Input, class T, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED T joint_reduce(Group group, Input first, Input last, T init, Op op) {
  const std::size_t size = detail::native::joint_size(first, last);
  const auto add = detail::operator_returning<T>(op);
  return size == 0 ? init : add(init, detail::native::joint_sum<T>(group, first, size, add).value);
}

template <class Group, class Input, class Op, detail::native::if_group<Group> = 0>
RAMJET_USES_SHARED detail::value_t<Input> joint_reduce(Group group, Input first, Input last, Op op) {
  const auto identity = detail::native::identity_of<Op, detail::value_t<Input>>();
  return cooperative::joint_reduce(group, first, last, identity.value, op);
}

}  // namespace thrust::cooperative
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

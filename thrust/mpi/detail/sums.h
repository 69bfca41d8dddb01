// The step that the reduction and the scans share: each rank reduces its local range, and all ranks gather those sums.
#pragma once

#include <thrust/detail/functor/operator_traits.h>
#include <thrust/detail/vocabulary/slot.h>
#include <thrust/mpi/detail/collective.h>
#include <thrust/mpi/detail/mirror.h>
#include <thrust/reduce.h>

#include <optional>

THRUST_NS_PREFIX
namespace thrust::detail {
namespace primitive {

/// A GPU reduction that keeps the order of its operands. It uses the native kernel, because rocPRIM reorders them.
struct reduce_in_order : reduce {};

#if RAMJET_CAN_LAUNCH
template <class Provider, class Input, class Start, class Op>
RAMJET_HOST_API typename Start::type run_on_gpu(reduce_in_order /*primitive*/, gpu_call& call, Provider /*provider*/,
                                                Input first, Input last, const Start& start, const Op& op) {
  return primitive::run_on_gpu(reduce(), call, native::provider(), first, last, start, op);
}
#endif

}  // namespace primitive

namespace distributed {

/// Reduces a range that is not empty, and keeps the order of the operands.
template <class T, class Policy, class Iterator, class Op>
RAMJET_HOST_API T reduce_locally(Policy& policy, Iterator first, Iterator last, const Op& op) {
  constexpr bool must_keep_order = is_gpu_system_v<Policy> && !is_commutative_v<T, plain_function_t<Op>>;
  return run_on(policy, std::conditional_t<must_keep_order, primitive::reduce_in_order, primitive::reduce>(), first,
                last, from_first<T>(), op);
}

template <class T>
struct rank_sum {
  slot<T> sum;
  bool present = false;
};

/// Returns the local sum of every rank, on every rank. A rank's sum is not `present` if its range is empty, or if it
/// passes false for `needed`.
template <class T, class Policy, class Iterator, class Op>
RAMJET_HOST_API std::vector<rank_sum<T>> gather_sums(collective& call, Policy& policy, Iterator first, Iterator last,
                                                     const Op& op, bool needed = true) {
  static_assert(distributed::require_sendable<T>());
  std::vector<rank_sum<T>> sums;
  call.try_on_all_ranks([&] {
    sums.resize(call.size());
    detail::check_range(first, last);
    if (first == last || !needed) return;
    sums[call.rank()].sum.set(distributed::reduce_locally<T>(policy, first, last, op));
    sums[call.rank()].present = true;
  });
  constexpr int bytes = sizeof(rank_sum<T>);
  check_mpi(MPI_Allgather(MPI_IN_PLACE, bytes, MPI_BYTE, sums.data(), bytes, MPI_BYTE, call.handle()));
  return sums;
}

/// Returns the sum of `*init`, unless `init` is null, and the sums of the ranks below `end`. The result is empty if
/// there is no term. It is computed on the policy's system, because `op` may be device-only.
template <class T, class Policy, class Op>
RAMJET_HOST_API std::optional<T> fold_sums(Policy& policy, const T* init, const std::vector<rank_sum<T>>& sums,
                                           std::size_t end, const Op& op) {
  mirror<slot<T>, Policy> terms(policy, end + 1);
  std::size_t count = 0;
  if (init != nullptr) terms[count++].set(*init);
  for (std::size_t rank = 0; rank < end; ++rank) {
    if (sums[rank].present) terms[count++] = sums[rank].sum;
  }
  if (count == 0) return std::nullopt;
  if (count == 1) return terms[0].value;
  terms.upload(count);
  const T* const first = reinterpret_cast<const T*>(terms.on_system());
  return distributed::reduce_locally<T>(policy, first, first + count, op);
}

}  // namespace distributed
}  // namespace thrust::detail
THRUST_NS_POSTFIX

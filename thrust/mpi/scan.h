// Prefix sums of a range that is distributed over MPI ranks.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/mpi/detail/sums.h>
#include <thrust/scan.h>

THRUST_NS_PREFIX
namespace thrust {
namespace detail::distributed {

/// Scans the local range, starting from the sum of `*init` and the items of all lower ranks. For an inclusive scan,
/// `init` may be null.
template <bool Exclusive, class T, class Policy, class Input, class Output, class Op>
RAMJET_HOST_API Output scan(Policy& policy, const mpi::communicator& ranks, Input first, Input last, Output result,
                            const T* init, const Op& op) {
  static_assert(all_forward_v<Input>, "a scan across ranks reads its input twice, so it needs forward iterators");
  const char* const name = Exclusive ? "thrust::mpi::exclusive_scan" : "thrust::mpi::inclusive_scan";
  const named_call named(name);
  collective call(name, ranks, {sizeof(T)});
  const auto add = detail::returning<T>(policy, op);

  const auto sums = distributed::gather_sums<T>(call, policy, first, last, add, call.rank() + 1 < call.size());
  std::optional<Output> end;
  call.try_on_all_ranks([&] {
    if (first == last) {
      end.emplace(result);
    } else if (const std::optional<T> carry = distributed::fold_sums(policy, init, sums, call.rank(), add)) {
      end.emplace(run_on(policy, primitive::scan<Exclusive>(), first, last, result, from_value<T>{*carry}, add));
    } else if constexpr (!Exclusive) {
      end.emplace(run_on(policy, primitive::scan<false>(), first, last, result, from_first<T>(), add));
    }
    distributed::wait_for(policy);
  });
  return *end;
}

}  // namespace detail::distributed

namespace mpi {

/// Computes the inclusive scan of the global range, and writes this rank's part of it to `result`. The accumulator has
/// the input's value type. Each rank sends one value. Returns the end of this rank's output.
///
/// `op` must be associative. It need not be commutative or have an identity. `result` may equal `first`; no other
/// overlap is allowed.
///
///     thrust::device_vector<int> items{1, 2};  // On each of 2 ranks.
///     thrust::mpi::inclusive_scan(MPI_COMM_WORLD, items.begin(), items.end(), items.begin());
///     // items is {1, 3} on rank 0, and {4, 6} on rank 1
template <class Derived, class ForwardIterator, class OutputIterator,
          class BinaryOp = detail::default_functor_t<plus, iterator_value_t<ForwardIterator>>>
RAMJET_HOST_API OutputIterator inclusive_scan(const detail::execution_policy_base<Derived>& policy,
                                              const communicator& ranks, ForwardIterator first, ForwardIterator last,
                                              OutputIterator result, BinaryOp op = BinaryOp()) {
  return detail::distributed::scan<false, iterator_value_t<ForwardIterator>>(detail::policy_of(policy), ranks, first,
                                                                             last, result, nullptr, op);
}

template <class ForwardIterator, class OutputIterator,
          class BinaryOp = detail::default_functor_t<plus, iterator_value_t<ForwardIterator>>>
RAMJET_HOST_API OutputIterator inclusive_scan(const communicator& ranks, ForwardIterator first, ForwardIterator last,
                                              OutputIterator result, BinaryOp op = BinaryOp()) {
  return mpi::inclusive_scan(detail::system_of<ForwardIterator, OutputIterator>(), ranks, first, last, result, op);
}

/// Computes the inclusive scan of `init` followed by the global range. The accumulator has the type of
/// `op(init, item)`. The preconditions are those of the overload without `init`.
template <class Derived, class ForwardIterator, class OutputIterator, class T, class BinaryOp>
RAMJET_HOST_API OutputIterator inclusive_scan(const detail::execution_policy_base<Derived>& policy,
                                              const communicator& ranks, ForwardIterator first, ForwardIterator last,
                                              OutputIterator result, T init, BinaryOp op) {
  using Item = iterator_value_t<ForwardIterator>;
  using Sum = detail::remove_cvref_t<detail::checked_result_t<detail::device_functor_t<BinaryOp>, T&, Item&>>;
  detail::warn_if_narrow<Sum, Item>();
  const auto start = static_cast<Sum>(init);
  return detail::distributed::scan<false, Sum>(detail::policy_of(policy), ranks, first, last, result,
                                               thrust::addressof(start), op);
}

template <class ForwardIterator, class OutputIterator, class T, class BinaryOp>
RAMJET_HOST_API OutputIterator inclusive_scan(const communicator& ranks, ForwardIterator first, ForwardIterator last,
                                              OutputIterator result, T init, BinaryOp op) {
  return mpi::inclusive_scan(detail::system_of<ForwardIterator, OutputIterator>(), ranks, first, last, result, init,
                             op);
}

/// Computes the exclusive scan of the global range from `init`, and writes this rank's part of it to `result`. The
/// accumulator has the type of `init`. Returns the end of this rank's output.
///
/// The preconditions are those of mpi::inclusive_scan.
///
///     thrust::device_vector<int> items{1, 2};  // On each of 2 ranks.
///     thrust::mpi::exclusive_scan(MPI_COMM_WORLD, items.begin(), items.end(), items.begin());
///     // items is {0, 1} on rank 0, and {3, 4} on rank 1
template <class Derived, class ForwardIterator, class OutputIterator, class T = iterator_value_t<ForwardIterator>,
          class BinaryOp = detail::default_functor_t<plus, T>>
RAMJET_HOST_API OutputIterator exclusive_scan(const detail::execution_policy_base<Derived>& policy,
                                              const communicator& ranks, ForwardIterator first, ForwardIterator last,
                                              OutputIterator result, T init = T(), BinaryOp op = BinaryOp()) {
  detail::warn_if_narrow<T, iterator_value_t<ForwardIterator>>();
  return detail::distributed::scan<true, T>(detail::policy_of(policy), ranks, first, last, result,
                                            thrust::addressof(init), op);
}

template <class ForwardIterator, class OutputIterator, class T = iterator_value_t<ForwardIterator>,
          class BinaryOp = detail::default_functor_t<plus, T>>
RAMJET_HOST_API OutputIterator exclusive_scan(const communicator& ranks, ForwardIterator first, ForwardIterator last,
                                              OutputIterator result, T init = T(), BinaryOp op = BinaryOp()) {
  return mpi::exclusive_scan(detail::system_of<ForwardIterator, OutputIterator>(), ranks, first, last, result, init,
                             op);
}

}  // namespace mpi
}  // namespace thrust
THRUST_NS_POSTFIX

// Running sums of a range that is spread across ranks.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/mpi/detail/sums.h>
#include <thrust/scan.h>

namespace thrust {
namespace detail::distributed {

/// Scans this rank's part from the sum of all that precedes it. An inclusive scan may have a null `init`.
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
  call.together([&] {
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

/// Writes, for each item of this rank, the sum under `op` of all items up to and including it, those of lower ranks
/// first. Sums are kept in the items' type. `op` must be associative; it need not commute or have an identity. `result`
/// may be `first`. Returns the end of this rank's result. Each rank sends one value.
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

/// An inclusive scan in which each sum begins with `init`. Sums are kept in the type that `op` returns.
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

/// As inclusive_scan, but each sum begins with `init` and ends before its item. Sums are kept in the type of `init`.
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

// Reduces a range that is distributed over MPI ranks.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/mpi/detail/sums.h>

THRUST_NS_PREFIX
namespace thrust::mpi {

/// Returns, on every rank, the reduction under `op` of `init` and the items of all ranks. `init` is included once, and
/// the accumulator has its type. Each rank sends one value.
///
/// `op` must be associative. It need not be commutative or have an identity.
///
///     thrust::device_vector<int> items{1, 2};  // On each of 2 ranks.
///     thrust::mpi::reduce(MPI_COMM_WORLD, items.begin(), items.end(), 100);  // returns 106
template <class Derived, class InputIterator, class T = iterator_value_t<InputIterator>, class BinaryOp = plus<T>>
RAMJET_HOST_API T reduce(const detail::execution_policy_base<Derived>& policy, const communicator& ranks,
                         InputIterator first, InputIterator last, T init = T(), BinaryOp op = BinaryOp()) {
  namespace distributed = detail::distributed;
  detail::warn_if_narrow<T, iterator_value_t<InputIterator>>();
  const detail::named_call named("thrust::mpi::reduce");
  distributed::collective call("reduce", ranks, {sizeof(T)});
  Derived& system = detail::policy_of(policy);
  const auto add = detail::returning<T>(system, op);

  const auto sums = distributed::gather_sums<T>(call, system, first, last, add);
  detail::slot<T> total;
  call.try_on_all_ranks(
      [&] { total.set(*distributed::fold_sums(system, thrust::addressof(init), sums, call.size(), add)); });
  return total.value;
}

template <class InputIterator, class T = iterator_value_t<InputIterator>, class BinaryOp = plus<T>>
RAMJET_HOST_API T reduce(const communicator& ranks, InputIterator first, InputIterator last, T init = T(),
                         BinaryOp op = BinaryOp()) {
  return mpi::reduce(detail::system_of<InputIterator>(), ranks, first, last, init, op);
}

}  // namespace thrust::mpi
THRUST_NS_POSTFIX

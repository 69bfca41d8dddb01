// Sums a range that is spread across ranks.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/mpi/detail/sums.h>

namespace thrust::mpi {

/// Returns, on every rank, the sum of `init` and all ranks' items under `op`, in the type of `init`. `init` counts
/// once. `op` must be associative; it need not commute or have an identity. Each rank sends one value.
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
  call.together([&] { total.set(*distributed::fold_sums(system, thrust::addressof(init), sums, call.size(), add)); });
  return total.value;
}

template <class InputIterator, class T = iterator_value_t<InputIterator>, class BinaryOp = plus<T>>
RAMJET_HOST_API T reduce(const communicator& ranks, InputIterator first, InputIterator last, T init = T(),
                         BinaryOp op = BinaryOp()) {
  return mpi::reduce(detail::system_of<InputIterator>(), ranks, first, last, init, op);
}

}  // namespace thrust::mpi

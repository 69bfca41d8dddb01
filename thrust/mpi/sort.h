// Sorts a vector that is distributed over MPI ranks, and balances the local lengths.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/vector/storage.h>
#include <thrust/mpi/detail/exchange.h>
#include <thrust/mpi/detail/splitters.h>
#include <thrust/sort.h>

#include <algorithm>
#include <cstdint>

THRUST_NS_PREFIX
namespace thrust {
namespace detail::distributed {

/// The keys or the values of a sort. `copy` holds the local items while they are sorted and sent, and `share` receives
/// this rank's part of the result. The user's vector is only read until `commit`, which cannot fail.
template <class Policy, class Vector>
struct column {
  using T = typename Vector::value_type;
  static_assert(distributed::require_sendable<T>());

  Vector& items;
  std::optional<scratch_buffer<T, Policy>> copy = std::nullopt;
  std::optional<Vector> share = std::nullopt;

  RAMJET_HOST_API T* make_copy(Policy& policy) {
    T* const memory = copy.emplace(policy, items.size()).get();
    distributed::copy_and_wait(policy, memory, thrust::raw_pointer_cast(items.data()), items.size() * sizeof(T));
    return memory;
  }

  RAMJET_HOST_API void make_share(std::size_t size) {
    if constexpr (std::is_trivially_default_constructible_v<T> &&
                  std::is_constructible_v<Vector, std::size_t, no_init_t, typename Vector::allocator_type>) {
      share.emplace(size, no_init, items.get_allocator());
    } else {
      share.emplace(size, slot<T>().value, items.get_allocator());  // T may have no default constructor.
    }
    // The vector's own stream, which need not be the policy's, may still be filling it or using its memory.
    if constexpr (is_detected_v<vector_policy_t, typename Vector::allocator_type>) {
      auto allocator_policy = items.get_allocator().vector_policy();
      distributed::wait_for(allocator_policy);
    }
  }

  RAMJET_HOST_API void receive_share(collective& call, Policy& policy, mpi::route route, const traffic& offsets,
                                     MPI_Comm channel) {
    call.try_on_all_ranks([&] { make_share(offsets.received.back()); });
    distributed::exchange(call, policy, route, offsets, copy->get(), received(), channel);
    copy.reset();
  }

  T* received() { return thrust::raw_pointer_cast(share->data()); }
  void commit() { items.swap(*share); }
};

template <class Policy, class Compare, class Key, class... Values>
RAMJET_HOST_API void sort_locally(Policy& policy, const Compare& comp, std::size_t size, Key* keys, Values*... values) {
  if constexpr (sizeof...(Values) == 0) {
    thrust::stable_sort(policy, keys, keys + size, comp);
  } else {
    thrust::stable_sort_by_key(policy, keys, keys + size, values..., comp);
  }
}

/// Sorts the local items, splits them into one sorted sequence for each rank, exchanges those, and sorts what arrives.
/// The sequences arrive in rank order, so the whole sort is stable. `values` is one column or none.
template <class Policy, class Compare, class Keys, class... Values>
RAMJET_HOST_API void sort(const char* name, Policy& policy, const mpi::communicator& ranks, const Compare& comp,
                          column<Policy, Keys>&& keys, column<Policy, Values>&&... values) {
  const named_call named(name);
  collective call(name, ranks, {sizeof(typename Keys::value_type), sizeof(typename Values::value_type)...});
  const std::size_t size = keys.items.size();
  call.try_on_all_ranks([&] {
    if (((values.items.size() != size) || ...)) fail<std::invalid_argument>("the keys and the values differ in length");
    distributed::sort_locally(policy, comp, size, keys.make_copy(policy), values.make_copy(policy)...);
  });

  std::uint64_t total = size;
  call.allreduce_sum(&total, 1);
  const auto* const sorted = keys.copy->get();
  const traffic offsets(call, distributed::find_cuts(call, policy, sorted, size, total, comp));
  owned_communicator channel;
  check_mpi(MPI_Comm_dup(call.handle(), &channel.handle));
  keys.receive_share(call, policy, ranks.route, offsets, channel.handle);
  (values.receive_share(call, policy, ranks.route, offsets, channel.handle), ...);
  call.throw_if_any_failed();  // A rank that failed has sent bytes that the comparator must not see.

  call.try_on_all_ranks([&] {
    const std::uint64_t share = offsets.received.back();
    const auto splits_share = [&](std::uint64_t start) { return start > 0 && start < share; };
    if (std::any_of(offsets.received.begin(), offsets.received.end(), splits_share)) {
      distributed::sort_locally(policy, comp, share, keys.received(), values.received()...);
    }
    distributed::wait_for(policy);
  });
  keys.commit();
  (values.commit(), ...);
}

}  // namespace detail::distributed

namespace mpi {

/// Stably sorts the global range, and redistributes it evenly: afterwards the lengths of the ranks' vectors differ by
/// at most one, and the lower ranks have the longer ones. If the call throws, no rank's vector has changed.
///
/// `comp` must be a strict weak order. `Vector` is a Thrust vector or a std::vector. The call invalidates its
/// iterators.
///
///     thrust::device_vector<int> items{9, 1};  // On each of 2 ranks.
///     thrust::mpi::sort(MPI_COMM_WORLD, items);  // items is {1, 1} on rank 0, and {9, 9} on rank 1
template <class Derived, class Vector, class Compare = less<typename Vector::value_type>>
RAMJET_HOST_API void sort(const detail::execution_policy_base<Derived>& policy, const communicator& ranks,
                          Vector& items, Compare comp = Compare()) {
  detail::distributed::sort("thrust::mpi::sort", detail::policy_of(policy), ranks, comp,
                            detail::distributed::column<Derived, Vector>{items});
}

template <class Vector, class Compare = less<typename Vector::value_type>>
RAMJET_HOST_API void sort(const communicator& ranks, Vector& items, Compare comp = Compare()) {
  mpi::sort(detail::system_of<typename Vector::iterator>(), ranks, items, comp);
}

/// Sorts `keys` as mpi::sort does, and moves each value with its key, also between ranks.
///
/// `keys` and `values` must be different vectors. If their lengths differ on some rank, the call throws.
///
///     thrust::device_vector<int> keys{9, 1}, values{90, 10};  // On each of 2 ranks.
///     thrust::mpi::sort_by_key(MPI_COMM_WORLD, keys, values);  // values is {10, 10} on rank 0, and {90, 90} on rank 1
template <class Derived, class KeyVector, class ValueVector, class Compare = less<typename KeyVector::value_type>>
RAMJET_HOST_API void sort_by_key(const detail::execution_policy_base<Derived>& policy, const communicator& ranks,
                                 KeyVector& keys, ValueVector& values, Compare comp = Compare()) {
  detail::distributed::sort("thrust::mpi::sort_by_key", detail::policy_of(policy), ranks, comp,
                            detail::distributed::column<Derived, KeyVector>{keys},
                            detail::distributed::column<Derived, ValueVector>{values});
}

template <class KeyVector, class ValueVector, class Compare = less<typename KeyVector::value_type>>
RAMJET_HOST_API void sort_by_key(const communicator& ranks, KeyVector& keys, ValueVector& values,
                                 Compare comp = Compare()) {
  mpi::sort_by_key(detail::system_of<typename KeyVector::iterator, typename ValueVector::iterator>(), ranks, keys,
                   values, comp);
}

}  // namespace mpi
}  // namespace thrust
THRUST_NS_POSTFIX

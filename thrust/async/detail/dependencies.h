// The dependencies of asynchronous work, which are the arguments of when_all and of a policy's `after`.
#pragma once

#include <thrust/async/detail/future.h>
#include <thrust/system/primitives/default_systems.h>

#include <algorithm>
#include <memory>
#include <tuple>

THRUST_NS_PREFIX
namespace thrust::detail {
namespace futures {

// take_work moves the pending_work out of each kind of dependency. It returns null if there is nothing to wait for or
// to keep alive.

inline std::unique_ptr<pending_work> take_work(const ready_event& /*event*/) { return nullptr; }

template <class T>
std::unique_ptr<pending_work> take_work(const ready_future<T>& /*future*/) {
  return nullptr;
}

template <class T, class Deleter>
std::unique_ptr<pending_work> take_work(std::unique_ptr<T, Deleter>& owner) {
  auto work = std::make_unique<pending_work>();
  work->keep_alive.push_back(std::make_shared<std::unique_ptr<T, Deleter>>(std::move(owner)));
  return work;
}

template <class Dependency>
void check_has_work([[maybe_unused]] const Dependency& dependency) {
  if constexpr (std::is_base_of_v<work_handle, Dependency>) {
    if (!dependency.valid_stream()) throw event_error(event_errc::no_state);
  }
}

/// Moves the work out of all dependencies. If one is an empty event or future, it throws and moves from none.
template <class... Dependencies>
work_list take_all(Dependencies&... dependencies) {
  (futures::check_has_work(dependencies), ...);
  work_list taken;
  taken.reserve(sizeof...(dependencies));
  (taken.push_back(take_work(dependencies)), ...);
  taken.erase(std::remove(taken.begin(), taken.end(), nullptr), taken.end());
  return taken;
}

template <class... Dependencies>
work_list take_all(std::tuple<Dependencies...>& dependencies) {
  return std::apply([](auto&... each) { return futures::take_all(each...); }, dependencies);
}

/// Returns an event that is ready once all the given events and futures are. It moves from its arguments, even from
/// lvalues, and throws event_error if one is empty. An argument may also be a std::unique_ptr, whose object then lives
/// as long as the event.
///
///     thrust::device_vector<int> a{2, 1}, b{4, 3};
///     auto a_sorted = thrust::async::sort(a.begin(), a.end()), b_sorted = thrust::async::sort(b.begin(), b.end());
///     thrust::when_all(a_sorted, b_sorted).wait();  // a is {1, 2}; b is {3, 4}
template <class... Dependencies>
[[nodiscard]] RAMJET_HOST_API unique_eager_event when_all(Dependencies&&... dependencies) {
  const named_call named("thrust::when_all");
  return unique_eager_event(detail::join(futures::take_all(dependencies...)));
}

}  // namespace futures

/// The result of `policy.after(dependencies...)`. It serves as the policy of one call of an algorithm in thrust::async.
template <class Policy>
class policy_after {
 public:
  policy_after(const Policy& policy, work_list dependencies)
      : policy_(policy), dependencies_(std::make_unique<work_list>(std::move(dependencies))) {}

  /// Returns the same policy on another stream, and moves the dependencies into it.
  template <class Stream>
  policy_after on(Stream stream) const {
    return {policy_.on(stream), take()};
  }

  /// Returns the same policy with other dependencies.
  template <class... Dependencies>
  policy_after rebind_after(Dependencies&&... dependencies) const {
    return {policy_, futures::take_all(dependencies...)};
  }

  Policy& policy() const { return policy_; }

  /// Moves the dependencies out. A second call throws event_error, because its algorithm would not wait for them.
  work_list take() const {
    if (!dependencies_) throw event_error(event_errc::no_state);
    return std::move(*std::exchange(dependencies_, nullptr));
  }

 private:
  // These are mutable because algorithms take their policy by const reference.
  mutable Policy policy_;
  mutable std::unique_ptr<work_list> dependencies_;
};

/// Implements a policy's `after`, which finds this function by ADL.
template <class Derived, class... Dependencies>
policy_after<Derived> make_policy_after(const execution_policy_base<Derived>& policy, Dependencies&... dependencies) {
  return {detail::derived_cast(policy), futures::take_all(dependencies...)};
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

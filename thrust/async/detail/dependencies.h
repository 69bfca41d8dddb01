// What new work waits for: the arguments of when_all and of a policy's `after`.
#pragma once

#include <thrust/async/detail/future.h>
#include <thrust/system/primitives/default_systems.h>

#include <algorithm>
#include <tuple>

namespace thrust::detail {
namespace futures {

// Each kind of dependency, as the work that it stands for. That is null if there is nothing to wait for or to keep.

inline std::unique_ptr<pending_work> take_work(const ready_event& /*event*/) { return nullptr; }

template <class T>
std::unique_ptr<pending_work> take_work(const ready_future<T>& /*future*/) {
  return nullptr;
}

template <class T, class Deleter>
std::unique_ptr<pending_work> take_work(std::unique_ptr<T, Deleter>& owner) {
  auto work = std::make_unique<pending_work>();
  work->kept.push_back(std::make_shared<std::unique_ptr<T, Deleter>>(std::move(owner)));
  return work;
}

template <class Dependency>
void check_has_work([[maybe_unused]] const Dependency& dependency) {
  if constexpr (std::is_base_of_v<work_handle, Dependency>) {
    if (!dependency.valid_stream()) throw event_error(event_errc::no_state);
  }
}

/// Moves from all of them or, if one is empty, from none.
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

/// An event that happens once all of these events and futures have. It moves from them, even from lvalues. A
/// std::unique_ptr among them is moved too, and lives as long as the event.
template <class... Dependencies>
[[nodiscard]] RAMJET_HOST_API unique_eager_event when_all(Dependencies&&... dependencies) {
  const named_call named("thrust::when_all");
  return unique_eager_event(detail::join(futures::take_all(dependencies...)));
}

}  // namespace futures

/// What `policy.after(dependencies...)` gives: a policy for one call of an algorithm in thrust::async.
template <class Policy>
class policy_after {
 public:
  policy_after(const Policy& policy, work_list earlier)
      : policy_(policy), earlier_(std::make_unique<work_list>(std::move(earlier))) {}

  /// The same policy, on another stream. It takes this one's dependencies.
  template <class Stream>
  policy_after on(Stream stream) const {
    return {policy_.on(stream), take()};
  }

  /// The same policy, with other dependencies.
  template <class... Dependencies>
  policy_after rebind_after(Dependencies&&... dependencies) const {
    return {policy_, futures::take_all(dependencies...)};
  }

  Policy& policy() const { return policy_; }

  /// A second call would run with nothing to wait for, so it throws.
  work_list take() const {
    if (!earlier_) throw event_error(event_errc::no_state);
    return std::move(*std::exchange(earlier_, nullptr));
  }

 private:
  // Algorithms take policies by const reference.
  mutable Policy policy_;
  mutable std::unique_ptr<work_list> earlier_;
};

/// A policy's `after` finds this by ADL.
template <class Derived, class... Dependencies>
policy_after<Derived> make_policy_after(const execution_policy_base<Derived>& policy, Dependencies&... dependencies) {
  return {detail::derived_cast(policy), futures::take_all(dependencies...)};
}

}  // namespace thrust::detail

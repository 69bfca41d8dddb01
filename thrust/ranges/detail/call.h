// The function object of a range algorithm. It tells ranges from values among the arguments, and finds the policy.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/primitive/dispatch.h>
#include <thrust/ranges/detail/arguments.h>

#include <cstddef>
#include <tuple>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Stands for the policy of a call that was given none.
struct no_policy {};

/// Returns how many of the leading `Args` the algorithm takes as ranges, or 0 if it has no form for them. A value may
/// look like a range, as a string does, so this is the largest count that the algorithm accepts.
template <class Algorithm, class... Args>
constexpr std::size_t range_count() {
  constexpr bool is_range[] = {is_range_v<Args>..., false};
  int ranges = 0;
  while (is_range[ranges]) ++ranges;
  while (ranges > 0 && !Algorithm::accepts(ranges, static_cast<int>(sizeof...(Args)) - ranges)) --ranges;
  return static_cast<std::size_t>(ranges);
}

template <class Algorithm, class... Ranges>
using call_without_policy_t = decltype(Algorithm::call_without_policy(std::declval<Ranges>()...));

/// Wraps each argument at the indices `Ranges` in a range_argument, and calls the algorithm. `args` is a tuple of
/// references, and `Types` is a tuple of the types that they were forwarded as.
template <class Algorithm, class Types, class Policy, class Args, std::size_t... Ranges, std::size_t... Values>
RAMJET_HOST_API auto call_with_indices([[maybe_unused]] const Policy& policy, const Args& args,
                                       std::index_sequence<Ranges...> /*ranges*/,
                                       std::index_sequence<Values...> /*values*/) {
  using wrapped = std::tuple<range_argument<std::tuple_element_t<Ranges, Types>>...>;
  if constexpr (!std::is_same_v<Policy, no_policy>) {
    return Algorithm::call(policy, std::tuple_element_t<Ranges, wrapped>(std::get<Ranges>(args), Ranges)...,
                           std::get<sizeof...(Ranges) + Values>(args)...);
  } else if constexpr (is_detected_v<call_without_policy_t, Algorithm, std::tuple_element_t<Ranges, wrapped>...>) {
    return Algorithm::call_without_policy(std::tuple_element_t<Ranges, wrapped>(std::get<Ranges>(args), Ranges)...);
  } else {
    return detail::call_with_indices<Algorithm, Types>(
        detail::system_of<typename std::tuple_element_t<Ranges, wrapped>::iterator...>(), args,
        std::index_sequence<Ranges...>(), std::index_sequence<Values...>());
  }
}

template <class Algorithm, class Policy, class... Args>
RAMJET_HOST_API auto call_with_ranges([[maybe_unused]] const Policy& policy, [[maybe_unused]] Args&&... args) {
  constexpr std::size_t ranges = detail::range_count<Algorithm, Args...>();
  static_assert(ranges != 0,
                "this algorithm has no form for these arguments: pass whole ranges in place of iterators, in the order "
                "that <thrust/ranges/algorithms.h> gives");
  if constexpr (ranges != 0) {
    const named_call named(Algorithm::name);
    return detail::call_with_indices<Algorithm, std::tuple<Args...>>(
        policy, std::tie(args...), std::make_index_sequence<ranges>(),
        std::make_index_sequence<sizeof...(Args) - ranges>());
  }
}

/// The type of a function object in thrust::ranges. `Algorithm` has these static members:
///
/// - `name` begins its error messages.
/// - `accepts(ranges, values)` says whether it takes that many ranges, followed by that many values and functors.
/// - `call(policy, ranges..., values...)` checks the lengths and calls the iterator algorithm. It gets each range as a
///   range_argument and each value as an lvalue. If the caller gave no policy, it gets the system of the ranges.
/// - `call_without_policy(ranges...)` is optional, for a copy whose ranges need not share a system.
template <class Algorithm>
struct range_algorithm {
  template <class First, class... Args, class = this_build>
  RAMJET_HIDDEN auto operator()(First&& first, Args&&... args) const {
    if constexpr (is_policy_v<remove_cvref_t<First>>) {
      return detail::call_with_ranges<Algorithm>(first, std::forward<Args>(args)...);
    } else {
      return detail::call_with_ranges<Algorithm>(no_policy(), std::forward<First>(first), std::forward<Args>(args)...);
    }
  }
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// Implements the copies and permutations of <thrust/ranges/algorithms.h>. range_algorithm, in call.h, describes the
// members that each struct needs.
#pragma once

#include <thrust/copy.h>
#include <thrust/detail/config/one_thrust.h>
#include <thrust/gather.h>
#include <thrust/ranges/detail/arguments.h>
#include <thrust/ranges/detail/indices.h>
#include <thrust/reverse.h>
#include <thrust/scatter.h>
#include <thrust/shuffle.h>
#include <thrust/swap.h>
#include <thrust/uninitialized_copy.h>
#include <thrust/uninitialized_fill.h>

THRUST_NS_PREFIX
namespace thrust::detail {

struct ranges_copy {
  static constexpr const char* name = "thrust::ranges::copy";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values == 0; }

  template <class Policy, class Items, class Result, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result) {
    result.require(items.size());
    const auto returned = thrust::copy(policy, items.begin(), items.end(), result.begin());
    return detail::to_caller(returned, result);
  }

  /// The two ranges may belong to different systems.
  template <class Items, class Result, class = this_build>
  RAMJET_HIDDEN static auto call_without_policy(range_argument<Items> items, range_argument<Result> result) {
    result.require(items.size());
    const auto returned = thrust::copy(items.begin(), items.end(), result.begin());
    return detail::to_caller(returned, result);
  }
};

struct ranges_uninitialized_copy {
  static constexpr const char* name = "thrust::ranges::uninitialized_copy";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values == 0; }

  template <class Policy, class Items, class Result, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result) {
    result.require(items.size());
    const auto returned = thrust::uninitialized_copy(policy, items.begin(), items.end(), result.begin());
    return detail::to_caller(returned, result);
  }

  /// The two ranges may belong to different systems.
  template <class Items, class Result, class = this_build>
  RAMJET_HIDDEN static auto call_without_policy(range_argument<Items> items, range_argument<Result> result) {
    result.require(items.size());
    const auto returned = thrust::uninitialized_copy(items.begin(), items.end(), result.begin());
    return detail::to_caller(returned, result);
  }
};

struct ranges_uninitialized_fill {
  static constexpr const char* name = "thrust::ranges::uninitialized_fill";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class T, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, T& value) {
    thrust::uninitialized_fill(policy, items.begin(), items.end(), value);
  }
};

struct ranges_swap_ranges {
  static constexpr const char* name = "thrust::ranges::swap_ranges";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values == 0; }

  template <class Policy, class Items1, class Items2, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items1> items1, range_argument<Items2> items2) {
    items2.require(items1.size());
    const auto returned = thrust::swap_ranges(policy, items1.begin(), items1.end(), items2.begin());
    return detail::to_caller(returned, items2);
  }
};

struct ranges_reverse {
  static constexpr const char* name = "thrust::ranges::reverse";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 0; }

  template <class Policy, class Items, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items) {
    thrust::reverse(policy, items.begin(), items.end());
  }
};

struct ranges_reverse_copy {
  static constexpr const char* name = "thrust::ranges::reverse_copy";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values == 0; }

  template <class Policy, class Items, class Result, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result) {
    result.require(items.size());
    const auto returned = thrust::reverse_copy(policy, items.begin(), items.end(), result.begin());
    return detail::to_caller(returned, result);
  }
};

struct ranges_shuffle {
  static constexpr const char* name = "thrust::ranges::shuffle";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class Engine, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, Engine& engine) {
    thrust::shuffle(policy, items.begin(), items.end(), engine);
  }
};

struct ranges_shuffle_copy {
  static constexpr const char* name = "thrust::ranges::shuffle_copy";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values == 1; }

  template <class Policy, class Items, class Result, class Engine, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 Engine& engine) {
    result.require(items.size());
    thrust::shuffle_copy(policy, items.begin(), items.end(), result.begin(), engine);
  }
};

struct ranges_gather {
  static constexpr const char* name = "thrust::ranges::gather";
  static constexpr bool accepts(int ranges, int values) { return ranges == 3 && values == 0; }

  template <class Policy, class Map, class Items, class Result, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Map> map, range_argument<Items> items,
                                 range_argument<Result> result) {
    result.require(map.size());
    detail::check_indices(policy, items, map.begin(), map.size());
    const auto returned = thrust::gather(policy, map.begin(), map.end(), items.begin(), result.begin());
    return detail::to_caller(returned, result);
  }
};

struct ranges_gather_if {
  static constexpr const char* name = "thrust::ranges::gather_if";
  static constexpr bool accepts(int ranges, int values) { return ranges == 4 && values <= 1; }

  template <class Policy, class Map, class Stencil, class Items, class Result, class... Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Map> map, range_argument<Stencil> stencil,
                                 range_argument<Items> items, range_argument<Result> result, Predicate&... pred) {
    stencil.require(map.size());
    result.require(map.size());
    detail::check_indices(policy, items, map.begin(), map.size(), stencil.begin(), pred...);
    const auto returned =
        thrust::gather_if(policy, map.begin(), map.end(), stencil.begin(), items.begin(), result.begin(), pred...);
    return detail::to_caller(returned, result);
  }
};

struct ranges_scatter {
  static constexpr const char* name = "thrust::ranges::scatter";
  static constexpr bool accepts(int ranges, int values) { return ranges == 3 && values == 0; }

  template <class Policy, class Items, class Map, class Result, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, range_argument<Map> map,
                                 range_argument<Result> result) {
    map.require(items.size());
    detail::check_indices(policy, result, map.begin(), items.size());
    thrust::scatter(policy, items.begin(), items.end(), map.begin(), result.begin());
  }
};

struct ranges_scatter_if {
  static constexpr const char* name = "thrust::ranges::scatter_if";
  static constexpr bool accepts(int ranges, int values) { return ranges == 4 && values <= 1; }

  template <class Policy, class Items, class Map, class Stencil, class Result, class... Predicate, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, range_argument<Map> map,
                                 range_argument<Stencil> stencil, range_argument<Result> result, Predicate&... pred) {
    map.require(items.size());
    stencil.require(items.size());
    detail::check_indices(policy, result, map.begin(), items.size(), stencil.begin(), pred...);
    thrust::scatter_if(policy, items.begin(), items.end(), map.begin(), stencil.begin(), result.begin(), pred...);
  }
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// Implements the searches, counts and comparisons of <thrust/ranges/algorithms.h>. range_algorithm, in call.h,
// describes the members that each struct needs.
#pragma once

#include <thrust/count.h>
#include <thrust/detail/config/one_thrust.h>
#include <thrust/equal.h>
#include <thrust/extrema.h>
#include <thrust/find.h>
#include <thrust/logical.h>
#include <thrust/mismatch.h>
#include <thrust/ranges/detail/arguments.h>

THRUST_NS_PREFIX
namespace thrust::detail {

struct ranges_all_of {
  static constexpr const char* name = "thrust::ranges::all_of";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Predicate& pred) {
    return thrust::all_of(policy, items.begin(), items.end(), pred);
  }
};

struct ranges_any_of {
  static constexpr const char* name = "thrust::ranges::any_of";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Predicate& pred) {
    return thrust::any_of(policy, items.begin(), items.end(), pred);
  }
};

struct ranges_none_of {
  static constexpr const char* name = "thrust::ranges::none_of";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Predicate& pred) {
    return thrust::none_of(policy, items.begin(), items.end(), pred);
  }
};

struct ranges_count {
  static constexpr const char* name = "thrust::ranges::count";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class T, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, T& value) {
    return thrust::count(policy, items.begin(), items.end(), value);
  }
};

struct ranges_count_if {
  static constexpr const char* name = "thrust::ranges::count_if";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Predicate& pred) {
    return thrust::count_if(policy, items.begin(), items.end(), pred);
  }
};

struct ranges_equal {
  static constexpr const char* name = "thrust::ranges::equal";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values <= 1; }

  template <class Policy, class Items1, class Items2, class... Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items1> items1, range_argument<Items2> items2,
                                 Predicate&... pred) {
    if (items1.size() != items2.size()) return false;
    return thrust::equal(policy, items1.begin(), items1.end(), items2.begin(), pred...);
  }
};

struct ranges_mismatch {
  static constexpr const char* name = "thrust::ranges::mismatch";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values <= 1; }

  template <class Policy, class Items1, class Items2, class... Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items1> items1, range_argument<Items2> items2,
                                 Predicate&... pred) {
    const auto returned = thrust::mismatch(policy, items1.begin(), items1.end(), items2.begin(), items2.end(), pred...);
    return detail::to_caller(returned, items1, items2);
  }
};

struct ranges_find {
  static constexpr const char* name = "thrust::ranges::find";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class T, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, T& value) {
    const auto returned = thrust::find(policy, items.begin(), items.end(), value);
    return detail::to_caller(returned, items);
  }
};

struct ranges_find_if {
  static constexpr const char* name = "thrust::ranges::find_if";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Predicate& pred) {
    const auto returned = thrust::find_if(policy, items.begin(), items.end(), pred);
    return detail::to_caller(returned, items);
  }
};

struct ranges_find_if_not {
  static constexpr const char* name = "thrust::ranges::find_if_not";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Predicate& pred) {
    const auto returned = thrust::find_if_not(policy, items.begin(), items.end(), pred);
    return detail::to_caller(returned, items);
  }
};

struct ranges_min_element {
  static constexpr const char* name = "thrust::ranges::min_element";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values <= 1; }

  template <class Policy, class Items, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Compare&... comp) {
    const auto returned = thrust::min_element(policy, items.begin(), items.end(), comp...);
    return detail::to_caller(returned, items);
  }
};

struct ranges_max_element {
  static constexpr const char* name = "thrust::ranges::max_element";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values <= 1; }

  template <class Policy, class Items, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Compare&... comp) {
    const auto returned = thrust::max_element(policy, items.begin(), items.end(), comp...);
    return detail::to_caller(returned, items);
  }
};

struct ranges_minmax_element {
  static constexpr const char* name = "thrust::ranges::minmax_element";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values <= 1; }

  template <class Policy, class Items, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Compare&... comp) {
    const auto returned = thrust::minmax_element(policy, items.begin(), items.end(), comp...);
    return detail::to_caller(returned, items, items);
  }
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// Implements the sorts, and the algorithms on sorted sequences of <thrust/ranges/algorithms.h>. range_algorithm, in
// call.h, describes the members that each struct needs.
#pragma once

#include <thrust/binary_search.h>
#include <thrust/detail/config/one_thrust.h>
#include <thrust/merge.h>
#include <thrust/ranges/detail/arguments.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>

#include <algorithm>

THRUST_NS_PREFIX
namespace thrust::detail {

struct ranges_sort {
  static constexpr const char* name = "thrust::ranges::sort";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values <= 1; }

  template <class Policy, class Items, class... Compare, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, Compare&... comp) {
    thrust::sort(policy, items.begin(), items.end(), comp...);
  }
};

struct ranges_stable_sort {
  static constexpr const char* name = "thrust::ranges::stable_sort";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values <= 1; }

  template <class Policy, class Items, class... Compare, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, Compare&... comp) {
    thrust::stable_sort(policy, items.begin(), items.end(), comp...);
  }
};

struct ranges_sort_by_key {
  static constexpr const char* name = "thrust::ranges::sort_by_key";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values <= 1; }

  template <class Policy, class Keys, class Values, class... Compare, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Keys> keys, range_argument<Values> values,
                                 Compare&... comp) {
    values.require(keys.size());
    thrust::sort_by_key(policy, keys.begin(), keys.end(), values.begin(), comp...);
  }
};

struct ranges_stable_sort_by_key {
  static constexpr const char* name = "thrust::ranges::stable_sort_by_key";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values <= 1; }

  template <class Policy, class Keys, class Values, class... Compare, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Keys> keys, range_argument<Values> values,
                                 Compare&... comp) {
    values.require(keys.size());
    thrust::stable_sort_by_key(policy, keys.begin(), keys.end(), values.begin(), comp...);
  }
};

struct ranges_is_sorted {
  static constexpr const char* name = "thrust::ranges::is_sorted";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values <= 1; }

  template <class Policy, class Items, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Compare&... comp) {
    return thrust::is_sorted(policy, items.begin(), items.end(), comp...);
  }
};

struct ranges_is_sorted_until {
  static constexpr const char* name = "thrust::ranges::is_sorted_until";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values <= 1; }

  template <class Policy, class Items, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Compare&... comp) {
    const auto returned = thrust::is_sorted_until(policy, items.begin(), items.end(), comp...);
    return detail::to_caller(returned, items);
  }
};

struct ranges_lower_bound {
  static constexpr const char* name = "thrust::ranges::lower_bound";
  static constexpr bool accepts(int ranges, int values) {
    return (ranges == 1 && (values == 1 || values == 2)) || (ranges == 3 && values <= 1);
  }

  template <class Policy, class Items, class T, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, T& value, Compare&... comp) {
    const auto returned = thrust::lower_bound(policy, items.begin(), items.end(), value, comp...);
    return detail::to_caller(returned, items);
  }

  template <class Policy, class Items, class Values, class Result, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Values> values,
                                 range_argument<Result> result, Compare&... comp) {
    result.require(values.size());
    const auto returned =
        thrust::lower_bound(policy, items.begin(), items.end(), values.begin(), values.end(), result.begin(), comp...);
    return detail::to_caller(returned, result);
  }
};

struct ranges_upper_bound {
  static constexpr const char* name = "thrust::ranges::upper_bound";
  static constexpr bool accepts(int ranges, int values) {
    return (ranges == 1 && (values == 1 || values == 2)) || (ranges == 3 && values <= 1);
  }

  template <class Policy, class Items, class T, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, T& value, Compare&... comp) {
    const auto returned = thrust::upper_bound(policy, items.begin(), items.end(), value, comp...);
    return detail::to_caller(returned, items);
  }

  template <class Policy, class Items, class Values, class Result, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Values> values,
                                 range_argument<Result> result, Compare&... comp) {
    result.require(values.size());
    const auto returned =
        thrust::upper_bound(policy, items.begin(), items.end(), values.begin(), values.end(), result.begin(), comp...);
    return detail::to_caller(returned, result);
  }
};

struct ranges_equal_range {
  static constexpr const char* name = "thrust::ranges::equal_range";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && (values == 1 || values == 2); }

  template <class Policy, class Items, class T, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, T& value, Compare&... comp) {
    const auto returned = thrust::equal_range(policy, items.begin(), items.end(), value, comp...);
    return detail::to_caller(returned, items, items);
  }
};

struct ranges_binary_search {
  static constexpr const char* name = "thrust::ranges::binary_search";
  static constexpr bool accepts(int ranges, int values) {
    return (ranges == 1 && (values == 1 || values == 2)) || (ranges == 3 && values <= 1);
  }

  template <class Policy, class Items, class T, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, T& value, Compare&... comp) {
    return thrust::binary_search(policy, items.begin(), items.end(), value, comp...);
  }

  template <class Policy, class Items, class Values, class Result, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Values> values,
                                 range_argument<Result> result, Compare&... comp) {
    result.require(values.size());
    const auto returned = thrust::binary_search(policy, items.begin(), items.end(), values.begin(), values.end(),
                                                result.begin(), comp...);
    return detail::to_caller(returned, result);
  }
};

struct ranges_merge {
  static constexpr const char* name = "thrust::ranges::merge";
  static constexpr bool accepts(int ranges, int values) { return ranges == 3 && values <= 1; }

  template <class Policy, class Items1, class Items2, class Result, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items1> items1, range_argument<Items2> items2,
                                 range_argument<Result> result, Compare&... comp) {
    result.require(items1.size() + items2.size());
    const auto returned =
        thrust::merge(policy, items1.begin(), items1.end(), items2.begin(), items2.end(), result.begin(), comp...);
    return detail::to_caller(returned, result);
  }
};

struct ranges_merge_by_key {
  static constexpr const char* name = "thrust::ranges::merge_by_key";
  static constexpr bool accepts(int ranges, int values) { return ranges == 6 && values <= 1; }

  template <class Policy, class Keys1, class Keys2, class Values1, class Values2, class KeysResult, class ValuesResult,
            class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Keys1> keys1, range_argument<Keys2> keys2,
                                 range_argument<Values1> values1, range_argument<Values2> values2,
                                 range_argument<KeysResult> keys_result, range_argument<ValuesResult> values_result,
                                 Compare&... comp) {
    values1.require(keys1.size());
    values2.require(keys2.size());
    keys_result.require(keys1.size() + keys2.size());
    values_result.require(keys1.size() + keys2.size());
    const auto returned =
        thrust::merge_by_key(policy, keys1.begin(), keys1.end(), keys2.begin(), keys2.end(), values1.begin(),
                             values2.begin(), keys_result.begin(), values_result.begin(), comp...);
    return detail::to_caller(returned, keys_result, values_result);
  }
};

struct ranges_set_union {
  static constexpr const char* name = "thrust::ranges::set_union";
  static constexpr bool accepts(int ranges, int values) { return ranges == 3 && values <= 1; }

  template <class Policy, class Items1, class Items2, class Result, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items1> items1, range_argument<Items2> items2,
                                 range_argument<Result> result, Compare&... comp) {
    const auto write = [&](auto result_first) {
      return thrust::set_union(policy, items1.begin(), items1.end(), items2.begin(), items2.end(), result_first,
                               comp...);
    };
    return detail::write_at_most(items1.size() + items2.size(), write, result);
  }
};

struct ranges_set_intersection {
  static constexpr const char* name = "thrust::ranges::set_intersection";
  static constexpr bool accepts(int ranges, int values) { return ranges == 3 && values <= 1; }

  template <class Policy, class Items1, class Items2, class Result, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items1> items1, range_argument<Items2> items2,
                                 range_argument<Result> result, Compare&... comp) {
    const auto write = [&](auto result_first) {
      return thrust::set_intersection(policy, items1.begin(), items1.end(), items2.begin(), items2.end(), result_first,
                                      comp...);
    };
    return detail::write_at_most(std::min(items1.size(), items2.size()), write, result);
  }
};

struct ranges_set_difference {
  static constexpr const char* name = "thrust::ranges::set_difference";
  static constexpr bool accepts(int ranges, int values) { return ranges == 3 && values <= 1; }

  template <class Policy, class Items1, class Items2, class Result, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items1> items1, range_argument<Items2> items2,
                                 range_argument<Result> result, Compare&... comp) {
    const auto write = [&](auto result_first) {
      return thrust::set_difference(policy, items1.begin(), items1.end(), items2.begin(), items2.end(), result_first,
                                    comp...);
    };
    return detail::write_at_most(items1.size(), write, result);
  }
};

struct ranges_set_symmetric_difference {
  static constexpr const char* name = "thrust::ranges::set_symmetric_difference";
  static constexpr bool accepts(int ranges, int values) { return ranges == 3 && values <= 1; }

  template <class Policy, class Items1, class Items2, class Result, class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items1> items1, range_argument<Items2> items2,
                                 range_argument<Result> result, Compare&... comp) {
    const auto write = [&](auto result_first) {
      return thrust::set_symmetric_difference(policy, items1.begin(), items1.end(), items2.begin(), items2.end(),
                                              result_first, comp...);
    };
    return detail::write_at_most(items1.size() + items2.size(), write, result);
  }
};

struct ranges_set_union_by_key {
  static constexpr const char* name = "thrust::ranges::set_union_by_key";
  static constexpr bool accepts(int ranges, int values) { return ranges == 6 && values <= 1; }

  template <class Policy, class Keys1, class Keys2, class Values1, class Values2, class KeysResult, class ValuesResult,
            class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Keys1> keys1, range_argument<Keys2> keys2,
                                 range_argument<Values1> values1, range_argument<Values2> values2,
                                 range_argument<KeysResult> keys_result, range_argument<ValuesResult> values_result,
                                 Compare&... comp) {
    values1.require(keys1.size());
    values2.require(keys2.size());
    const auto write = [&](auto keys_result_first, auto values_result_first) {
      return thrust::set_union_by_key(policy, keys1.begin(), keys1.end(), keys2.begin(), keys2.end(), values1.begin(),
                                      values2.begin(), keys_result_first, values_result_first, comp...);
    };
    return detail::write_at_most(keys1.size() + keys2.size(), write, keys_result, values_result);
  }
};

struct ranges_set_intersection_by_key {
  static constexpr const char* name = "thrust::ranges::set_intersection_by_key";
  static constexpr bool accepts(int ranges, int values) { return ranges == 5 && values <= 1; }

  template <class Policy, class Keys1, class Keys2, class Values1, class KeysResult, class ValuesResult,
            class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Keys1> keys1, range_argument<Keys2> keys2,
                                 range_argument<Values1> values1, range_argument<KeysResult> keys_result,
                                 range_argument<ValuesResult> values_result, Compare&... comp) {
    values1.require(keys1.size());
    const auto write = [&](auto keys_result_first, auto values_result_first) {
      return thrust::set_intersection_by_key(policy, keys1.begin(), keys1.end(), keys2.begin(), keys2.end(),
                                             values1.begin(), keys_result_first, values_result_first, comp...);
    };
    return detail::write_at_most(std::min(keys1.size(), keys2.size()), write, keys_result, values_result);
  }
};

struct ranges_set_difference_by_key {
  static constexpr const char* name = "thrust::ranges::set_difference_by_key";
  static constexpr bool accepts(int ranges, int values) { return ranges == 6 && values <= 1; }

  template <class Policy, class Keys1, class Keys2, class Values1, class Values2, class KeysResult, class ValuesResult,
            class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Keys1> keys1, range_argument<Keys2> keys2,
                                 range_argument<Values1> values1, range_argument<Values2> values2,
                                 range_argument<KeysResult> keys_result, range_argument<ValuesResult> values_result,
                                 Compare&... comp) {
    values1.require(keys1.size());
    values2.require(keys2.size());
    const auto write = [&](auto keys_result_first, auto values_result_first) {
      return thrust::set_difference_by_key(policy, keys1.begin(), keys1.end(), keys2.begin(), keys2.end(),
                                           values1.begin(), values2.begin(), keys_result_first, values_result_first,
                                           comp...);
    };
    return detail::write_at_most(keys1.size(), write, keys_result, values_result);
  }
};

struct ranges_set_symmetric_difference_by_key {
  static constexpr const char* name = "thrust::ranges::set_symmetric_difference_by_key";
  static constexpr bool accepts(int ranges, int values) { return ranges == 6 && values <= 1; }

  template <class Policy, class Keys1, class Keys2, class Values1, class Values2, class KeysResult, class ValuesResult,
            class... Compare, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Keys1> keys1, range_argument<Keys2> keys2,
                                 range_argument<Values1> values1, range_argument<Values2> values2,
                                 range_argument<KeysResult> keys_result, range_argument<ValuesResult> values_result,
                                 Compare&... comp) {
    values1.require(keys1.size());
    values2.require(keys2.size());
    const auto write = [&](auto keys_result_first, auto values_result_first) {
      return thrust::set_symmetric_difference_by_key(policy, keys1.begin(), keys1.end(), keys2.begin(), keys2.end(),
                                                     values1.begin(), values2.begin(), keys_result_first,
                                                     values_result_first, comp...);
    };
    return detail::write_at_most(keys1.size() + keys2.size(), write, keys_result, values_result);
  }
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

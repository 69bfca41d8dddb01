// Implements the reductions and scans of <thrust/ranges/algorithms.h>. range_algorithm, in call.h, describes the
// members that each struct needs.
#pragma once

#include <thrust/adjacent_difference.h>
#include <thrust/detail/config/one_thrust.h>
#include <thrust/inner_product.h>
#include <thrust/ranges/detail/arguments.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/transform_reduce.h>
#include <thrust/transform_scan.h>

THRUST_NS_PREFIX
namespace thrust::detail {

struct ranges_reduce {
  static constexpr const char* name = "thrust::ranges::reduce";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values <= 2; }

  template <class Policy, class Items, class... Optional, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Optional&... optional) {
    return thrust::reduce(policy, items.begin(), items.end(), optional...);
  }
};

struct ranges_reduce_into {
  static constexpr const char* name = "thrust::ranges::reduce_into";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values <= 2; }

  template <class Policy, class Items, class Result, class... Optional, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 Optional&... optional) {
    result.require(1);
    thrust::reduce_into(policy, items.begin(), items.end(), result.begin(), optional...);
  }
};

struct ranges_transform_reduce {
  static constexpr const char* name = "thrust::ranges::transform_reduce";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 3; }

  template <class Policy, class Items, class UnaryOp, class T, class Op, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, UnaryOp& unary_op, T& init,
                                 Op& op) {
    return thrust::transform_reduce(policy, items.begin(), items.end(), unary_op, init, op);
  }
};

struct ranges_inner_product {
  static constexpr const char* name = "thrust::ranges::inner_product";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && (values == 1 || values == 3); }

  template <class Policy, class Items1, class Items2, class T, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items1> items1, range_argument<Items2> items2,
                                 T& init) {
    items2.require(items1.size());
    return thrust::inner_product(policy, items1.begin(), items1.end(), items2.begin(), init);
  }

  template <class Policy, class Items1, class Items2, class T, class Op, class Multiply, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items1> items1, range_argument<Items2> items2,
                                 T& init, Op& op, Multiply& multiply) {
    items2.require(items1.size());
    return thrust::inner_product(policy, items1.begin(), items1.end(), items2.begin(), init, op, multiply);
  }
};

struct ranges_reduce_by_key {
  static constexpr const char* name = "thrust::ranges::reduce_by_key";
  static constexpr bool accepts(int ranges, int values) { return ranges == 4 && values <= 2; }

  template <class Policy, class Keys, class Values, class KeysResult, class ValuesResult, class... Optional,
            class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Keys> keys, range_argument<Values> values,
                                 range_argument<KeysResult> keys_result, range_argument<ValuesResult> values_result,
                                 Optional&... optional) {
    values.require(keys.size());
    const auto write = [&](auto keys_result_first, auto values_result_first) {
      return thrust::reduce_by_key(policy, keys.begin(), keys.end(), values.begin(), keys_result_first,
                                   values_result_first, optional...);
    };
    return detail::write_at_most(keys.size(), write, keys_result, values_result);
  }
};

struct ranges_inclusive_scan {
  static constexpr const char* name = "thrust::ranges::inclusive_scan";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values <= 2; }

  template <class Policy, class Items, class Result, class... Optional, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 Optional&... optional) {
    result.require(items.size());
    const auto returned = thrust::inclusive_scan(policy, items.begin(), items.end(), result.begin(), optional...);
    return detail::to_caller(returned, result);
  }
};

struct ranges_exclusive_scan {
  static constexpr const char* name = "thrust::ranges::exclusive_scan";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values <= 2; }

  template <class Policy, class Items, class Result, class... Optional, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 Optional&... optional) {
    result.require(items.size());
    const auto returned = thrust::exclusive_scan(policy, items.begin(), items.end(), result.begin(), optional...);
    return detail::to_caller(returned, result);
  }
};

struct ranges_inclusive_scan_by_key {
  static constexpr const char* name = "thrust::ranges::inclusive_scan_by_key";
  static constexpr bool accepts(int ranges, int values) { return ranges == 3 && values <= 2; }

  template <class Policy, class Keys, class Values, class Result, class... Optional, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Keys> keys, range_argument<Values> values,
                                 range_argument<Result> result, Optional&... optional) {
    values.require(keys.size());
    result.require(keys.size());
    const auto returned =
        thrust::inclusive_scan_by_key(policy, keys.begin(), keys.end(), values.begin(), result.begin(), optional...);
    return detail::to_caller(returned, result);
  }
};

struct ranges_exclusive_scan_by_key {
  static constexpr const char* name = "thrust::ranges::exclusive_scan_by_key";
  static constexpr bool accepts(int ranges, int values) { return ranges == 3 && values <= 3; }

  template <class Policy, class Keys, class Values, class Result, class... Optional, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Keys> keys, range_argument<Values> values,
                                 range_argument<Result> result, Optional&... optional) {
    values.require(keys.size());
    result.require(keys.size());
    const auto returned =
        thrust::exclusive_scan_by_key(policy, keys.begin(), keys.end(), values.begin(), result.begin(), optional...);
    return detail::to_caller(returned, result);
  }
};

struct ranges_transform_inclusive_scan {
  static constexpr const char* name = "thrust::ranges::transform_inclusive_scan";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && (values == 2 || values == 3); }

  template <class Policy, class Items, class Result, class UnaryOp, class Op, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 UnaryOp& unary_op, Op& op) {
    result.require(items.size());
    const auto returned =
        thrust::transform_inclusive_scan(policy, items.begin(), items.end(), result.begin(), unary_op, op);
    return detail::to_caller(returned, result);
  }

  template <class Policy, class Items, class Result, class UnaryOp, class T, class Op, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 UnaryOp& unary_op, T& init, Op& op) {
    result.require(items.size());
    const auto returned =
        thrust::transform_inclusive_scan(policy, items.begin(), items.end(), result.begin(), unary_op, init, op);
    return detail::to_caller(returned, result);
  }
};

struct ranges_transform_exclusive_scan {
  static constexpr const char* name = "thrust::ranges::transform_exclusive_scan";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values == 3; }

  template <class Policy, class Items, class Result, class UnaryOp, class T, class Op, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 UnaryOp& unary_op, T& init, Op& op) {
    result.require(items.size());
    const auto returned =
        thrust::transform_exclusive_scan(policy, items.begin(), items.end(), result.begin(), unary_op, init, op);
    return detail::to_caller(returned, result);
  }
};

struct ranges_adjacent_difference {
  static constexpr const char* name = "thrust::ranges::adjacent_difference";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values <= 1; }

  template <class Policy, class Items, class Result, class... Op, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 Op&... op) {
    result.require(items.size());
    const auto returned = thrust::adjacent_difference(policy, items.begin(), items.end(), result.begin(), op...);
    return detail::to_caller(returned, result);
  }
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

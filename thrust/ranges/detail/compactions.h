// Implements the stream compactions and partitions of <thrust/ranges/algorithms.h>. range_algorithm, in call.h,
// describes the members that each struct needs.
#pragma once

#include <thrust/copy.h>
#include <thrust/detail/config/one_thrust.h>
#include <thrust/partition.h>
#include <thrust/ranges/detail/arguments.h>
#include <thrust/remove.h>
#include <thrust/unique.h>

THRUST_NS_PREFIX
namespace thrust::detail {

struct ranges_copy_if {
  static constexpr const char* name = "thrust::ranges::copy_if";
  static constexpr bool accepts(int ranges, int values) { return (ranges == 2 || ranges == 3) && values == 1; }

  template <class Policy, class Items, class Result, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 Predicate& pred) {
    const auto write = [&](auto result_first) {
      return thrust::copy_if(policy, items.begin(), items.end(), result_first, pred);
    };
    return detail::write_at_most(items.size(), write, result);
  }

  template <class Policy, class Items, class Stencil, class Result, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Stencil> stencil,
                                 range_argument<Result> result, Predicate& pred) {
    stencil.require(items.size());
    const auto write = [&](auto result_first) {
      return thrust::copy_if(policy, items.begin(), items.end(), stencil.begin(), result_first, pred);
    };
    return detail::write_at_most(items.size(), write, result);
  }
};

struct ranges_remove {
  static constexpr const char* name = "thrust::ranges::remove";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class T, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, T& value) {
    const auto returned = thrust::remove(policy, items.begin(), items.end(), value);
    return detail::to_caller(returned, items);
  }
};

struct ranges_remove_if {
  static constexpr const char* name = "thrust::ranges::remove_if";
  static constexpr bool accepts(int ranges, int values) { return (ranges == 1 || ranges == 2) && values == 1; }

  template <class Policy, class Items, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Predicate& pred) {
    const auto returned = thrust::remove_if(policy, items.begin(), items.end(), pred);
    return detail::to_caller(returned, items);
  }

  template <class Policy, class Items, class Stencil, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Stencil> stencil,
                                 Predicate& pred) {
    stencil.require(items.size());
    const auto returned = thrust::remove_if(policy, items.begin(), items.end(), stencil.begin(), pred);
    return detail::to_caller(returned, items);
  }
};

struct ranges_remove_copy {
  static constexpr const char* name = "thrust::ranges::remove_copy";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values == 1; }

  template <class Policy, class Items, class Result, class T, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 T& value) {
    const auto write = [&](auto result_first) {
      return thrust::remove_copy(policy, items.begin(), items.end(), result_first, value);
    };
    return detail::write_at_most(items.size(), write, result);
  }
};

struct ranges_remove_copy_if {
  static constexpr const char* name = "thrust::ranges::remove_copy_if";
  static constexpr bool accepts(int ranges, int values) { return (ranges == 2 || ranges == 3) && values == 1; }

  template <class Policy, class Items, class Result, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 Predicate& pred) {
    const auto write = [&](auto result_first) {
      return thrust::remove_copy_if(policy, items.begin(), items.end(), result_first, pred);
    };
    return detail::write_at_most(items.size(), write, result);
  }

  template <class Policy, class Items, class Stencil, class Result, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Stencil> stencil,
                                 range_argument<Result> result, Predicate& pred) {
    stencil.require(items.size());
    const auto write = [&](auto result_first) {
      return thrust::remove_copy_if(policy, items.begin(), items.end(), stencil.begin(), result_first, pred);
    };
    return detail::write_at_most(items.size(), write, result);
  }
};

struct ranges_unique {
  static constexpr const char* name = "thrust::ranges::unique";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values <= 1; }

  template <class Policy, class Items, class... Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Predicate&... pred) {
    const auto returned = thrust::unique(policy, items.begin(), items.end(), pred...);
    return detail::to_caller(returned, items);
  }
};

struct ranges_unique_copy {
  static constexpr const char* name = "thrust::ranges::unique_copy";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values <= 1; }

  template <class Policy, class Items, class Result, class... Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 Predicate&... pred) {
    const auto write = [&](auto result_first) {
      return thrust::unique_copy(policy, items.begin(), items.end(), result_first, pred...);
    };
    return detail::write_at_most(items.size(), write, result);
  }
};

struct ranges_unique_by_key {
  static constexpr const char* name = "thrust::ranges::unique_by_key";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values <= 1; }

  template <class Policy, class Keys, class Values, class... Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Keys> keys, range_argument<Values> values,
                                 Predicate&... pred) {
    values.require(keys.size());
    const auto returned = thrust::unique_by_key(policy, keys.begin(), keys.end(), values.begin(), pred...);
    return detail::to_caller(returned, keys, values);
  }
};

struct ranges_unique_by_key_copy {
  static constexpr const char* name = "thrust::ranges::unique_by_key_copy";
  static constexpr bool accepts(int ranges, int values) { return ranges == 4 && values <= 1; }

  template <class Policy, class Keys, class Values, class KeysResult, class ValuesResult, class... Predicate,
            class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Keys> keys, range_argument<Values> values,
                                 range_argument<KeysResult> keys_result, range_argument<ValuesResult> values_result,
                                 Predicate&... pred) {
    values.require(keys.size());
    const auto write = [&](auto keys_result_first, auto values_result_first) {
      return thrust::unique_by_key_copy(policy, keys.begin(), keys.end(), values.begin(), keys_result_first,
                                        values_result_first, pred...);
    };
    return detail::write_at_most(keys.size(), write, keys_result, values_result);
  }
};

struct ranges_unique_count {
  static constexpr const char* name = "thrust::ranges::unique_count";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values <= 1; }

  template <class Policy, class Items, class... Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Predicate&... pred) {
    return thrust::unique_count(policy, items.begin(), items.end(), pred...);
  }
};

struct ranges_partition {
  static constexpr const char* name = "thrust::ranges::partition";
  static constexpr bool accepts(int ranges, int values) { return (ranges == 1 || ranges == 2) && values == 1; }

  template <class Policy, class Items, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Predicate& pred) {
    const auto returned = thrust::partition(policy, items.begin(), items.end(), pred);
    return detail::to_caller(returned, items);
  }

  template <class Policy, class Items, class Stencil, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Stencil> stencil,
                                 Predicate& pred) {
    stencil.require(items.size());
    const auto returned = thrust::partition(policy, items.begin(), items.end(), stencil.begin(), pred);
    return detail::to_caller(returned, items);
  }
};

struct ranges_stable_partition {
  static constexpr const char* name = "thrust::ranges::stable_partition";
  static constexpr bool accepts(int ranges, int values) { return (ranges == 1 || ranges == 2) && values == 1; }

  template <class Policy, class Items, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Predicate& pred) {
    const auto returned = thrust::stable_partition(policy, items.begin(), items.end(), pred);
    return detail::to_caller(returned, items);
  }

  template <class Policy, class Items, class Stencil, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Stencil> stencil,
                                 Predicate& pred) {
    stencil.require(items.size());
    const auto returned = thrust::stable_partition(policy, items.begin(), items.end(), stencil.begin(), pred);
    return detail::to_caller(returned, items);
  }
};

struct ranges_partition_copy {
  static constexpr const char* name = "thrust::ranges::partition_copy";
  static constexpr bool accepts(int ranges, int values) { return (ranges == 3 || ranges == 4) && values == 1; }

  template <class Policy, class Items, class OutTrue, class OutFalse, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<OutTrue> out_true,
                                 range_argument<OutFalse> out_false, Predicate& pred) {
    const auto write = [&](auto out_true_first, auto out_false_first) {
      return thrust::partition_copy(policy, items.begin(), items.end(), out_true_first, out_false_first, pred);
    };
    return detail::write_at_most(items.size(), write, out_true, out_false);
  }

  template <class Policy, class Items, class Stencil, class OutTrue, class OutFalse, class Predicate,
            class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Stencil> stencil,
                                 range_argument<OutTrue> out_true, range_argument<OutFalse> out_false,
                                 Predicate& pred) {
    stencil.require(items.size());
    const auto write = [&](auto out_true_first, auto out_false_first) {
      return thrust::partition_copy(policy, items.begin(), items.end(), stencil.begin(), out_true_first,
                                    out_false_first, pred);
    };
    return detail::write_at_most(items.size(), write, out_true, out_false);
  }
};

struct ranges_stable_partition_copy {
  static constexpr const char* name = "thrust::ranges::stable_partition_copy";
  static constexpr bool accepts(int ranges, int values) { return (ranges == 3 || ranges == 4) && values == 1; }

  template <class Policy, class Items, class OutTrue, class OutFalse, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<OutTrue> out_true,
                                 range_argument<OutFalse> out_false, Predicate& pred) {
    const auto write = [&](auto out_true_first, auto out_false_first) {
      return thrust::stable_partition_copy(policy, items.begin(), items.end(), out_true_first, out_false_first, pred);
    };
    return detail::write_at_most(items.size(), write, out_true, out_false);
  }

  template <class Policy, class Items, class Stencil, class OutTrue, class OutFalse, class Predicate,
            class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Stencil> stencil,
                                 range_argument<OutTrue> out_true, range_argument<OutFalse> out_false,
                                 Predicate& pred) {
    stencil.require(items.size());
    const auto write = [&](auto out_true_first, auto out_false_first) {
      return thrust::stable_partition_copy(policy, items.begin(), items.end(), stencil.begin(), out_true_first,
                                           out_false_first, pred);
    };
    return detail::write_at_most(items.size(), write, out_true, out_false);
  }
};

struct ranges_is_partitioned {
  static constexpr const char* name = "thrust::ranges::is_partitioned";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Predicate& pred) {
    return thrust::is_partitioned(policy, items.begin(), items.end(), pred);
  }
};

struct ranges_partition_point {
  static constexpr const char* name = "thrust::ranges::partition_point";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Predicate& pred) {
    const auto returned = thrust::partition_point(policy, items.begin(), items.end(), pred);
    return detail::to_caller(returned, items);
  }
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

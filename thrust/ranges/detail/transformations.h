// Implements the elementwise algorithms of <thrust/ranges/algorithms.h>. range_algorithm, in call.h, describes the
// members that each struct needs.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/fill.h>
#include <thrust/for_each.h>
#include <thrust/generate.h>
#include <thrust/ranges/detail/arguments.h>
#include <thrust/replace.h>
#include <thrust/sequence.h>
#include <thrust/tabulate.h>
#include <thrust/transform.h>

THRUST_NS_PREFIX
namespace thrust::detail {

struct ranges_for_each {
  static constexpr const char* name = "thrust::ranges::for_each";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class Function, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, Function& function) {
    const auto returned = thrust::for_each(policy, items.begin(), items.end(), function);
    return detail::to_caller(returned, items);
  }
};

struct ranges_transform {
  static constexpr const char* name = "thrust::ranges::transform";
  static constexpr bool accepts(int ranges, int values) { return (ranges == 2 || ranges == 3) && values == 1; }

  template <class Policy, class Items, class Result, class Op, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 Op& op) {
    result.require(items.size());
    const auto returned = thrust::transform(policy, items.begin(), items.end(), result.begin(), op);
    return detail::to_caller(returned, result);
  }

  template <class Policy, class Items1, class Items2, class Result, class Op, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items1> items1, range_argument<Items2> items2,
                                 range_argument<Result> result, Op& op) {
    items2.require(items1.size());
    result.require(items1.size());
    const auto returned = thrust::transform(policy, items1.begin(), items1.end(), items2.begin(), result.begin(), op);
    return detail::to_caller(returned, result);
  }
};

struct ranges_transform_if {
  static constexpr const char* name = "thrust::ranges::transform_if";
  static constexpr bool accepts(int ranges, int values) {
    return (ranges == 2 || ranges == 3 || ranges == 4) && values == 2;
  }

  template <class Policy, class Items, class Result, class Op, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 Op& op, Predicate& pred) {
    result.require(items.size());
    const auto returned = thrust::transform_if(policy, items.begin(), items.end(), result.begin(), op, pred);
    return detail::to_caller(returned, result);
  }

  template <class Policy, class Items, class Stencil, class Result, class Op, class Predicate, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Stencil> stencil,
                                 range_argument<Result> result, Op& op, Predicate& pred) {
    stencil.require(items.size());
    result.require(items.size());
    const auto returned =
        thrust::transform_if(policy, items.begin(), items.end(), stencil.begin(), result.begin(), op, pred);
    return detail::to_caller(returned, result);
  }

  template <class Policy, class Items1, class Items2, class Stencil, class Result, class Op, class Predicate,
            class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items1> items1, range_argument<Items2> items2,
                                 range_argument<Stencil> stencil, range_argument<Result> result, Op& op,
                                 Predicate& pred) {
    items2.require(items1.size());
    stencil.require(items1.size());
    result.require(items1.size());
    const auto returned = thrust::transform_if(policy, items1.begin(), items1.end(), items2.begin(), stencil.begin(),
                                               result.begin(), op, pred);
    return detail::to_caller(returned, result);
  }
};

struct ranges_fill {
  static constexpr const char* name = "thrust::ranges::fill";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class T, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, T& value) {
    thrust::fill(policy, items.begin(), items.end(), value);
  }
};

struct ranges_generate {
  static constexpr const char* name = "thrust::ranges::generate";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class Generator, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, Generator& gen) {
    thrust::generate(policy, items.begin(), items.end(), gen);
  }
};

struct ranges_sequence {
  static constexpr const char* name = "thrust::ranges::sequence";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values <= 2; }

  template <class Policy, class Items, class... Optional, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, Optional&... optional) {
    thrust::sequence(policy, items.begin(), items.end(), optional...);
  }
};

struct ranges_tabulate {
  static constexpr const char* name = "thrust::ranges::tabulate";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 1; }

  template <class Policy, class Items, class Op, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, Op& op) {
    thrust::tabulate(policy, items.begin(), items.end(), op);
  }
};

struct ranges_replace {
  static constexpr const char* name = "thrust::ranges::replace";
  static constexpr bool accepts(int ranges, int values) { return ranges == 1 && values == 2; }

  template <class Policy, class Items, class OldValue, class NewValue, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, OldValue& old_value,
                                 NewValue& new_value) {
    thrust::replace(policy, items.begin(), items.end(), old_value, new_value);
  }
};

struct ranges_replace_if {
  static constexpr const char* name = "thrust::ranges::replace_if";
  static constexpr bool accepts(int ranges, int values) { return (ranges == 1 || ranges == 2) && values == 2; }

  template <class Policy, class Items, class Predicate, class NewValue, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, Predicate& pred,
                                 NewValue& new_value) {
    thrust::replace_if(policy, items.begin(), items.end(), pred, new_value);
  }

  template <class Policy, class Items, class Stencil, class Predicate, class NewValue, class = this_build>
  RAMJET_HIDDEN static void call(const Policy& policy, range_argument<Items> items, range_argument<Stencil> stencil,
                                 Predicate& pred, NewValue& new_value) {
    stencil.require(items.size());
    thrust::replace_if(policy, items.begin(), items.end(), stencil.begin(), pred, new_value);
  }
};

struct ranges_replace_copy {
  static constexpr const char* name = "thrust::ranges::replace_copy";
  static constexpr bool accepts(int ranges, int values) { return ranges == 2 && values == 2; }

  template <class Policy, class Items, class Result, class OldValue, class NewValue, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 OldValue& old_value, NewValue& new_value) {
    result.require(items.size());
    const auto returned =
        thrust::replace_copy(policy, items.begin(), items.end(), result.begin(), old_value, new_value);
    return detail::to_caller(returned, result);
  }
};

struct ranges_replace_copy_if {
  static constexpr const char* name = "thrust::ranges::replace_copy_if";
  static constexpr bool accepts(int ranges, int values) { return (ranges == 2 || ranges == 3) && values == 2; }

  template <class Policy, class Items, class Result, class Predicate, class NewValue, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Result> result,
                                 Predicate& pred, NewValue& new_value) {
    result.require(items.size());
    const auto returned = thrust::replace_copy_if(policy, items.begin(), items.end(), result.begin(), pred, new_value);
    return detail::to_caller(returned, result);
  }

  template <class Policy, class Items, class Stencil, class Result, class Predicate, class NewValue, class = this_build>
  RAMJET_HIDDEN static auto call(const Policy& policy, range_argument<Items> items, range_argument<Stencil> stencil,
                                 range_argument<Result> result, Predicate& pred, NewValue& new_value) {
    stencil.require(items.size());
    result.require(items.size());
    const auto returned =
        thrust::replace_copy_if(policy, items.begin(), items.end(), stencil.begin(), result.begin(), pred, new_value);
    return detail::to_caller(returned, result);
  }
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

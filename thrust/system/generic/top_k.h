// top_k for every system. A sorted sample gives a pivot that slightly more than k items precede. One pass copies those
// items out, and only they are sorted. If the sample was misleading, all items are sorted.
#pragma once

#include <thrust/iterator/tabulate_output_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/system/generic/sampling.h>
#include <thrust/system/primitives/select.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail {

/// Returns the reverse of `comp`. `less` and `greater` on numbers become each other, so they still allow a radix sort.
RAMJET_ANY_CALLEE
template <class Key, class Policy, class Compare>
THRUST_HOST_DEVICE auto reverse_comparator(const Policy& policy, [[maybe_unused]] const Compare& comp) {
  if constexpr (is_plain_order_v<less, Key, Compare> && (std::is_arithmetic_v<Key> || is_short_float_v<Key>)) {
    return as_predicate(policy, greater<std::conditional_t<is_specialised_v<greater, Key>, void, Key>>());
  } else if constexpr (is_plain_order_v<greater, Key, Compare> &&
                       (std::is_arithmetic_v<Key> || is_short_float_v<Key>)) {
    return as_predicate(policy, less<std::conditional_t<is_specialised_v<less, Key>, void, Key>>());
  } else {
    return flipped<decltype(as_predicate(policy, comp))>{as_predicate(policy, comp)};
  }
}

/// Tests whether an item precedes the pivot, or with `ties` whether it is equivalent to it. With `Paired`, the item is
/// a tuple of a key and a value.
template <bool Paired, class Key, class Less>
struct pivot_test {
  Key* pivot;
  Less less;
  bool ties;

  RAMJET_ANY_CALLEE
  template <class Item>
  THRUST_HOST_DEVICE bool operator()(Item&& item) const {
    if constexpr (Paired) {
      return test(thrust::get<0>(item));
    } else {
      return test(item);
    }
  }

  RAMJET_ANY_CALLEE
  template <class Item>
  THRUST_HOST_DEVICE bool test(Item& key) const {
    return less(key, *pivot) ? !ties : ties && !less(*pivot, key);
  }
};

/// The function of a tabulate_output_iterator that stores the first `capacity` items, and discards the others.
template <class Target>
struct store_if_fits {
  Target target;
  std::ptrdiff_t capacity;

  RAMJET_ANY_CALLEE
  template <class Item>
  THRUST_HOST_DEVICE void operator()(std::ptrdiff_t index, const Item& item) const {
    if (index < capacity) *(target + index) = item;
  }
};

RAMJET_ANY_CALLEE
template <class Keys, class Values>
THRUST_HOST_DEVICE auto zip_if_present(const Keys& keys, [[maybe_unused]] const Values& values) {
  if constexpr (is_present_v<Values>) {
    return thrust::make_zip_iterator(keys, values);
  } else {
    return keys;
  }
}

/// A temporary_array of `size` assignable objects of the iterator's value type, or nothing if the iterator is absent.
template <class Iterator, class Policy>
class optional_temporary_array {
 public:
  RAMJET_API optional_temporary_array(Policy& policy, Iterator first, std::size_t size)
      : items_(policy, first, size, any_values()) {}

  [[nodiscard]] THRUST_HOST_DEVICE auto begin() const { return items_.begin(); }
  [[nodiscard]] THRUST_HOST_DEVICE auto raw() const { return items_.data().get(); }

 private:
  temporary_array<value_t<Iterator>, Policy> items_;
};

template <class Policy>
class optional_temporary_array<absent, Policy> {
 public:
  THRUST_HOST_DEVICE optional_temporary_array(Policy& /*policy*/, absent /*first*/, std::size_t /*size*/) {}
  [[nodiscard]] THRUST_HOST_DEVICE absent begin() const { return {}; }
  [[nodiscard]] THRUST_HOST_DEVICE absent raw() const { return {}; }
};

RAMJET_ANY_CALLEE
template <class Policy, class Input, class Output>
RAMJET_API void copy_if_present([[maybe_unused]] Policy& policy, [[maybe_unused]] Input first,
                                [[maybe_unused]] std::size_t count, [[maybe_unused]] Output result) {
  if constexpr (is_present_v<Input>) {
    const auto items = detail::counted_range(first, count);
    run_on(policy, copy_for<false, decltype(items.first), Output>(), items.first, items.second, result);
  }
}

/// The outputs of top_k, and the number of items to write to them.
template <class Keys, class Values>
struct top_k_output {
  std::size_t k;
  Keys keys;
  Values values;
};

/// Sorts `count` items in place, and copies the first `result.k` to the outputs.
RAMJET_ANY_CALLEE
template <class Policy, class Keys, class Values, class Result, class Less>
RAMJET_API void sort_and_write(Policy& policy, Keys keys, std::size_t count, Values values, const Result& result,
                               const Less& less) {
  run_on(policy, primitive::sort(), keys, detail::advanced(keys, count), values,
         detail::sort_order<value_t<Keys>>(less));
  detail::copy_if_present(policy, keys, result.k, result.keys);
  detail::copy_if_present(policy, values, result.k, result.values);
}

/// Copies at most `capacity` of the items that satisfy `wanted`, and returns how many satisfy it in all.
RAMJET_ANY_CALLEE
template <class Policy, class Items, class Wanted, class Target>
RAMJET_API std::size_t copy_if_bounded(Policy& policy, Items items, std::size_t size, const Wanted& wanted,
                                       Target target, std::size_t capacity) {
  const auto output =
      thrust::make_tabulate_output_iterator(store_if_fits<Target>{target, static_cast<std::ptrdiff_t>(capacity)});
  const auto ends = run_on(policy, primitive::select(), items, detail::advanced(items, size), absent(),
                           choosing(policy, wanted), output, absent());
  return static_cast<std::size_t>(thrust::get<0>(ends) - output);
}

/// Writes the first `result.k` items of the stable sort by `less`, without sorting all items. Returns false, having
/// written nothing, if too few or too many items precede the sample's pivot.
RAMJET_ANY_CALLEE
template <class Policy, class Keys, class Values, class Result, class Less>
RAMJET_API bool try_top_k_by_sampling(Policy& policy, Keys keys, std::size_t size, Values values, const Result& result,
                                      const Less& less) {
  using Key = value_t<Keys>;
  const std::size_t k = result.k;
  const sampling plan(size);
  const std::size_t rank = plan.sample_rank_above(k, 4);
  const std::size_t capacity = plan.max_items_before(rank);
  if (capacity >= size) return false;
  const sorted_sample<Key, Policy> sample(policy, keys, plan, less);
  const optional_temporary_array<Keys, Policy> some_keys(policy, keys, capacity);
  const optional_temporary_array<Values, Policy> some_values(policy, values, capacity);
  const auto items = detail::zip_if_present(keys, values);
  const auto target = detail::zip_if_present(some_keys.raw(), some_values.raw());
  auto order = detail::merge_order<Key, Key>(less);
  pivot_test<is_present_v<Values>, Key, decltype(order)> wanted{sample.at(rank), order, false};

  std::size_t found = detail::copy_if_bounded(policy, items, size, wanted, target, capacity);
  if (found > capacity) return false;
  if (found < k) {
    wanted.ties = true;
    if (detail::copy_if_bounded(policy, items, size, wanted, detail::advanced(target, found), k - found) < k - found)
      return false;
    found = k;
  }
  detail::sort_and_write(policy, some_keys.begin(), found, some_values.begin(), result, less);
  return true;
}

namespace generic {

/// Implements top_k and top_k_by_key, and returns the number of items written.
RAMJET_ANY_CALLEE
template <class Policy, class Keys, class Values, class Size, class KeysOutput, class ValuesOutput, class Compare>
RAMJET_API std::size_t write_top_k(Policy& policy, Keys keys, Keys keys_last, Values values, Size k,
                                   KeysOutput keys_result, ValuesOutput values_result, const Compare& comp) {
  static_assert(std::is_integral_v<Size>, "k must be an integer");
  static_assert(is_random_access_v<Keys>, "top_k needs random access iterators");
  if constexpr (std::is_signed_v<Size>) {
    if (k < 0) detail::fail<std::invalid_argument>("k is negative");
  }
  const std::size_t size = detail::checked_length(keys, keys_last);
  const std::size_t count = static_cast<std::size_t>(k) < size ? static_cast<std::size_t>(k) : size;
  const auto less = detail::reverse_comparator<value_t<Keys>>(policy, comp);
  const top_k_output<KeysOutput, ValuesOutput> result{count, keys_result, values_result};
  if (count == 0 ||
      (size > few_to_select_v<Policy> && detail::try_top_k_by_sampling(policy, keys, size, values, result, less))) {
    return count;
  }
  const optional_temporary_array<Keys, Policy> all_keys(policy, keys, size);
  const optional_temporary_array<Values, Policy> all_values(policy, values, size);
  detail::copy_if_present(policy, keys, size, all_keys.begin());
  detail::copy_if_present(policy, values, size, all_values.begin());
  detail::sort_and_write(policy, all_keys.begin(), size, all_values.begin(), result, less);
  return count;
}

RAMJET_ANY_CALLEE
template <class Derived, class RandomAccessIterator, class Size, class OutputIterator, class Compare>
RAMJET_API OutputIterator top_k(execution_policy<Derived>& policy, RandomAccessIterator first,
                                RandomAccessIterator last, Size k, OutputIterator result, Compare comp) {
  return detail::advanced(result,
                          generic::write_top_k(derived_cast(policy), first, last, absent(), k, result, absent(), comp));
}

RAMJET_ANY_CALLEE
template <class Derived, class KeyIterator, class ValueIterator, class Size, class KeyOutputIterator,
          class ValueOutputIterator, class Compare>
RAMJET_API pair<KeyOutputIterator, ValueOutputIterator> top_k_by_key(execution_policy<Derived>& policy,
                                                                     KeyIterator keys_first, KeyIterator keys_last,
                                                                     ValueIterator values_first, Size k,
                                                                     KeyOutputIterator keys_result,
                                                                     ValueOutputIterator values_result, Compare comp) {
  static_assert(all_forward_v<ValueIterator>,
                "top_k_by_key reads the values more than once: copy a stream to a vector");
  const std::size_t count = generic::write_top_k(derived_cast(policy), keys_first, keys_last, values_first, k,
                                                 keys_result, values_result, comp);
  return {detail::advanced(keys_result, count), detail::advanced(values_result, count)};
}

}  // namespace generic
}  // namespace thrust::detail
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

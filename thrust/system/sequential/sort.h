// The serial radix sort and merge sort of the host, which take temporary storage from the policy.
#pragma once

#include <thrust/detail/memory/scratch_buffer.h>
#include <thrust/detail/primitive/radix_order.h>
#include <thrust/detail/vocabulary/slot.h>
#include <thrust/system/sequential/sort_in_place.h>
#include <thrust/type_traits/unwrap_contiguous_iterator.h>

#include <cstring>
#include <utility>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Moves item `from` of one range to item `to` of another, unless they are absent.
template <class Source, class Target>
void move_item([[maybe_unused]] const Source& source, [[maybe_unused]] std::size_t from,
               [[maybe_unused]] const Target& target, [[maybe_unused]] std::size_t to) {
  if constexpr (is_present_v<Source>) {
    auto&& item = thrust::raw_reference_cast(*(source + static_cast<difference_t<Source>>(from)));
    thrust::raw_reference_cast(*(target + static_cast<difference_t<Target>>(to))) = std::move(item);
  }
}

/// Temporary storage for `size` objects that the items of a range can be move-assigned to. Objects that need a
/// constructor are created by moving the range's items out and back, so the type needs no default or copy constructor.
template <class Iterator, class Policy>
class serial_sort_buffer {
  using T = value_t<Iterator>;

 public:
  serial_sort_buffer(Policy& policy, Iterator first, std::size_t size) : buffer_(policy, size) {
    if constexpr (!std::is_trivially_copyable_v<T>) {
      constructed_.first = get();
      for (std::size_t i = 0; i < size; ++i) {
        auto&& item = thrust::raw_reference_cast(*detail::advanced(first, i));
        detail::construct_in(get() + i, std::move(item));
        ++constructed_.count;
        detail::move_item(get(), i, first, i);
      }
    }
  }

  [[nodiscard]] T* get() const { return buffer_.get(); }

 private:
  scratch_buffer<T, Policy> buffer_;
  constructed_items<T> constructed_;
};

template <class Policy>
class serial_sort_buffer<absent, Policy> {
 public:
  serial_sort_buffer(Policy& /*policy*/, absent /*first*/, std::size_t /*size*/) {}
  [[nodiscard]] absent get() const { return {}; }
};

/// Keys and their values, which may be absent, accessed and moved together by index.
template <class Keys, class Values>
struct keyed_items {
  Keys keys;
  Values values;

  [[nodiscard]] decltype(auto) key(std::size_t i) const {
    return thrust::raw_reference_cast(*(keys + static_cast<difference_t<Keys>>(i)));
  }

  /// The items from `i` on.
  [[nodiscard]] keyed_items from(std::size_t i) const {
    return {keys + static_cast<std::ptrdiff_t>(i), values + static_cast<std::ptrdiff_t>(i)};
  }

  template <class Target>
  void move_to(std::size_t i, const Target& target, std::size_t to) const {
    detail::move_item(keys, i, target.keys, to);
    detail::move_item(values, i, target.values, to);
  }
};

template <class Keys, class Values>
keyed_items(Keys, Values) -> keyed_items<Keys, Values>;

/// An LSD radix sort with one pass for each byte, between `items` and `spare`. It skips bytes on which all keys agree.
template <class Key, class Items, class Spare, class Order>
void radix_sort_serially(const Items& items, const Spare& spare, std::size_t size, Order order) {
  const auto digit = [order](Key key, int place) { return order.digit(detail::bits_of(key), place); };
  std::size_t counts[Order::digits][Order::radix] = {};
  for (std::size_t i = 0; i < size; ++i) {
    for (int place = 0; place < Order::digits; ++place) ++counts[place][digit(items.key(i), place)];
  }
  const Key any_key = items.key(0);
  bool in_spare = false;
  for (int place = 0; place < Order::digits; ++place) {
    std::size_t* const next = counts[place];
    if (next[digit(any_key, place)] == size) continue;
    std::size_t start = 0;
    for (int d = 0; d < Order::radix; ++d) start += std::exchange(next[d], start);
    const auto distribute = [&](const auto& source, const auto& target) {
      for (std::size_t i = 0; i < size; ++i) source.move_to(i, target, next[digit(source.key(i), place)]++);
    };
    in_spare ? distribute(spare, items) : distribute(items, spare);
    in_spare = !in_spare;
  }
  for (std::size_t i = 0; in_spare && i < size; ++i) spare.move_to(i, items, i);
}

/// Merges the sorted halves of [first, last), each of at least 8 items. The first half is moved to `spare` first.
template <class Items, class Spare, class Less>
void merge_halves(const Items& items, const Spare& spare, std::size_t first, std::size_t last, const Less& less) {
  const std::size_t half = (last - first) / 2;
  for (std::size_t i = 0; i < half; ++i) items.move_to(first + i, spare, i);
  std::size_t left = 0;
  std::size_t right = first + half;
  if constexpr (std::is_same_v<Items, Spare>) {
    // If the halves interleave and keys seldom repeat, a branch on the comparison is often mispredicted, so this loop
    // is branchless. Long halves keep the branch, since speculation overlaps the comparator's cache misses.
    constexpr std::size_t cached = 1024;
    if (half <= cached && less(items.key(right + half / 4), spare.key(half - half / 4)) &&
        less(spare.key(half / 2), spare.key(half / 2 + 3))) {
      while (left < half && right < last) {
        const bool right_wins = less(items.key(right), spare.key(left));
        const Items fronts[] = {spare.from(left), items.from(right)};
        fronts[right_wins].move_to(0, items, first++);
        right += right_wins;
        left += !right_wins;
      }
      if (left == half) return;
    }
  }
  while (right < last) {
    if (less(items.key(right), spare.key(left))) {
      items.move_to(right++, items, first++);
    } else {
      spare.move_to(left++, items, first++);
      if (left == half) return;
    }
  }
  while (left < half) spare.move_to(left++, items, first++);
}

/// Sorts [first, last) of `items` stably. `spare` must hold half as many items.
template <class Items, class Spare, class Less>
void merge_sort_serially(const Items& items, const Spare& spare, std::size_t first, std::size_t last,
                         const Less& less) {
  constexpr std::size_t insertion_sort_items = 32;
  if (last - first <= insertion_sort_items) {
    for (std::size_t next = first + 1; next < last; ++next) {
      if (!less(items.key(next), items.key(next - 1))) continue;
      items.move_to(next, spare, 0);
      std::size_t hole = next;
      do {
        items.move_to(hole - 1, items, hole);
      } while (--hole > first && less(spare.key(0), items.key(hole - 1)));
      spare.move_to(0, items, hole);
    }
    return;
  }
  const std::size_t middle = first + (last - first) / 2;
  detail::merge_sort_serially(items, spare, first, middle, less);
  detail::merge_sort_serially(items, spare, middle, last, less);
  if (less(items.key(middle), items.key(middle - 1))) detail::merge_halves(items, spare, first, last, less);
}

template <class Policy, class Keys, class Values, class Less>
void sort_on_host(Policy& policy, Keys keys, std::size_t size, Values values, [[maybe_unused]] Less less) {
  using Key = value_t<Keys>;
  constexpr bool by_radix = sorts_by_radix_v<Key, Less>;
  if (size < 2) return;
  const std::size_t buffer_size = by_radix ? size : size / 2;
  const serial_sort_buffer<Keys, Policy> spare_keys(policy, keys, buffer_size);
  const serial_sort_buffer<Values, Policy> spare_values(policy, values, buffer_size);
  const keyed_items items{thrust::try_unwrap_contiguous_iterator(keys), thrust::try_unwrap_contiguous_iterator(values)};
  const keyed_items spare{spare_keys.get(), spare_values.get()};
  if constexpr (by_radix) {
    constexpr std::size_t min_radix_items = 16 * sizeof(Key);
    if (size >= min_radix_items)
      return detail::radix_sort_serially<Key>(items, spare, size, radix_order_of<Key, Less>());
    detail::merge_sort_serially(items, spare, 0, size, by_bits<Key, Less>());
  } else {
    detail::merge_sort_serially(items, spare, 0, size, less);
  }
}

}  // namespace thrust::detail

namespace thrust::system::detail::sequential {

RAMJET_ANY_CALLEE
template <class Derived, class Keys, class Values, class Less>
THRUST_HOST_DEVICE Keys run_primitive([[maybe_unused]] execution_policy<Derived>& policy,
                                      thrust::detail::primitive::sort primitive, Keys keys, Keys keys_last,
                                      Values values, Less less) {
#if !RAMJET_DEVICE_PASS
  if (!thrust::detail::in_kernel()) {
    thrust::detail::sort_on_host(thrust::detail::derived_cast(policy), keys, static_cast<std::size_t>(keys_last - keys),
                                 values, less);
    return keys_last;
  }
#endif
  return run_serial(primitive, keys, keys_last, values, less);
}

}  // namespace thrust::system::detail::sequential
THRUST_NS_POSTFIX

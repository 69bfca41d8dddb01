// The radix sort and the merge sort of the parallel host systems. Each pass moves all items from their range to
// temporary storage, or back.
#pragma once

#include <thrust/system/chunked/merge.h>
#include <thrust/system/sequential/sort.h>

#include <array>
#include <cstring>
#include <utility>

THRUST_NS_PREFIX
namespace thrust::detail::chunked {

/// Distributes the items stably by one digit of their keys. If all keys have the same digit, it moves nothing and
/// returns false.
template <class Key, class Policy, class Source, class Target, class Order>
bool radix_pass(Policy& policy, const chunks& parts, const Source& source, const Target& target, Order order,
                int place) {
  using counters = std::array<std::size_t, Order::radix>;
  const auto digit_of = [order, place](Key key) {
    return static_cast<std::size_t>(order.digit(detail::bits_of(key), place));
  };
  // The loops use local copies of the captured objects, so that the compiler knows that no store aliases them.
  const per_chunk<counters, Policy> before(policy, parts);
  parts.each([&](chunk part) {
    const auto digit = digit_of;
    const Source from = source;
    counters counts{};
    for (std::size_t i = part.begin; i < part.end; ++i) ++counts[digit(from.key(i))];
    before[part.index + 1] = counts;
  });
  for (std::size_t i = 1; i <= parts.count(); ++i) {
    for (std::size_t d = 0; d < Order::radix; ++d) before[i][d] += before[i - 1][d];
  }
  const counters& totals = before[parts.count()];
  if (totals[digit_of(source.key(0))] == parts.size()) return false;
  parts.each([&](chunk part) {
    const auto digit = digit_of;
    const Source from = source;
    const Target to = target;
    counters next = before[part.index];
    for (std::size_t d = 0, lower = 0; d < Order::radix; lower += totals[d++]) next[d] += lower;
    for (std::size_t i = part.begin; i < part.end; ++i) from.move_to(i, to, next[digit(from.key(i))]++);
  });
  return true;
}

/// Merges pairs of adjacent sorted sequences, each `width` chunks long.
template <class Policy, class Source, class Target, class Less>
void merge_pass(Policy& policy, const chunks& parts, const Source& source, const Target& target, std::size_t width,
                const Less& less) {
  struct merge_range {
    merge_split from, to;
  };
  // All splits are found first, since a binary search must not read items that another thread is moving.
  const per_chunk<merge_range, Policy> inputs(policy, parts);
  for (std::size_t left = 0; left < parts.count(); left += 2 * width) {
    merge_split at{parts.begin(left), parts.begin(left + width)};
    const merge_split end{at.second, parts.begin(left + 2 * width)};
    for (std::size_t i = left; i < std::min(left + 2 * width, parts.count()); ++i) {
      inputs[i] = {at,
                   chunked::merge_path_split(source.keys, source.keys, at, end, parts[i].end - parts[i].begin, less)};
      at = inputs[i].to;
    }
  }
  parts.each([&](chunk part) {
    const auto own = Less(less);
    const Source from = source;
    auto [at, end] = inputs[part.index];
    std::size_t i = part.begin;
    while (at.first < end.first) {
      while (at.second < end.second && own(from.key(at.second), from.key(at.first)))
        from.move_to(at.second++, target, i++);
      from.move_to(at.first++, target, i++);
    }
    while (at.second < end.second) from.move_to(at.second++, target, i++);
  });
}

template <class Policy, class Keys, class Values, class Less>
Keys run_chunked(primitive::sort /*primitive*/, Policy& policy, const chunks& parts, Keys keys, Keys keys_last,
                 Values values, [[maybe_unused]] const Less& less) {
  using Key = value_t<Keys>;
  const chunked_buffer<Keys, Policy> spare_keys(policy, parts, keys);
  const chunked_buffer<Values, Policy> spare_values(policy, parts, values);
  const keyed_items items{thrust::try_unwrap_contiguous_iterator(keys), thrust::try_unwrap_contiguous_iterator(values)};
  const keyed_items spare{spare_keys.get(), spare_values.get()};
  const auto move_back = [&](chunk part) {
    for (std::size_t i = part.begin; i < part.end; ++i) spare.move_to(i, items, i);
  };
  if constexpr (!std::is_trivially_copyable_v<Key> ||
                !std::is_trivially_copyable_v<std::remove_pointer_t<decltype(spare.values)>>) {
    // The passes assign to the temporary storage, so its objects must be constructed first.
    parts.each([&](chunk part) {
      spare_keys.take(part);
      spare_values.take(part);
      move_back(part);
    });
  }

  bool in_spare = false;
  if constexpr (sorts_by_radix_v<Key, Less>) {
    constexpr auto order = radix_order_of<Key, Less>();
    for (int place = 0; place < order.digits; ++place) {
      in_spare ^= in_spare ? chunked::radix_pass<Key>(policy, parts, spare, items, order, place)
                           : chunked::radix_pass<Key>(policy, parts, items, spare, order, place);
    }
  } else {
    parts.each([&](chunk part) {
      detail::merge_sort_serially(items, spare.from(part.begin), part.begin, part.end, Less(less));
    });
    for (std::size_t width = 1; width < parts.count(); width *= 2, in_spare = !in_spare) {
      in_spare ? chunked::merge_pass(policy, parts, spare, items, width, less)
               : chunked::merge_pass(policy, parts, items, spare, width, less);
    }
  }
  if (in_spare) parts.each(move_back);
  return keys_last;
}

}  // namespace thrust::detail::chunked
THRUST_NS_POSTFIX

// The algorithms on whole ranges. Each may take a policy first, and has the requirements of its namesake in `thrust`.
//
// A signature is written in the roles of detail/roles.h: `iterator<1>(range items, output result, option op)` takes two
// ranges and perhaps a functor, throws unless `result` is as long as `items`, and returns an iterator into `result`.
#pragma once

#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/detail/config/one_thrust.h>
#include <thrust/equal.h>
#include <thrust/extrema.h>
#include <thrust/fill.h>
#include <thrust/find.h>
#include <thrust/for_each.h>
#include <thrust/gather.h>
#include <thrust/generate.h>
#include <thrust/inner_product.h>
#include <thrust/logical.h>
#include <thrust/merge.h>
#include <thrust/mismatch.h>
#include <thrust/partition.h>
#include <thrust/ranges/detail/call.h>
#include <thrust/reduce.h>
#include <thrust/remove.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scan.h>
#include <thrust/scatter.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/shuffle.h>
#include <thrust/sort.h>
#include <thrust/swap.h>
#include <thrust/tabulate.h>
#include <thrust/transform.h>
#include <thrust/transform_reduce.h>
#include <thrust/transform_scan.h>
#include <thrust/uninitialized_copy.h>
#include <thrust/uninitialized_fill.h>
#include <thrust/unique.h>

// Defines the function object `name`. Where several signatures take the arguments, the last is chosen.
#define RAMJET_RANGE_ALGORITHM(name, ...)                          \
  namespace detail {                                               \
  struct name {                                                    \
    static constexpr const char* title = "thrust::ranges::" #name; \
    using signatures = std::tuple<__VA_ARGS__>;                    \
    template <class... Args, class = thrust::detail::this_build>   \
    RAMJET_HIDDEN static auto run(Args&... args) {                 \
      return thrust::name(args...);                                \
    }                                                              \
  };                                                               \
  }                                                                \
  inline constexpr thrust::detail::range_algorithm<detail::name> name {}

namespace thrust::ranges {

// Questions.

/// Whether `pred` holds for every item.
RAMJET_RANGE_ALGORITHM(all_of, value(range items, argument pred));

/// Whether `pred` holds for some item.
RAMJET_RANGE_ALGORITHM(any_of, value(range items, argument pred));

/// Whether `pred` holds for no item.
RAMJET_RANGE_ALGORITHM(none_of, value(range items, argument pred));

/// How many items equal `wanted`.
RAMJET_RANGE_ALGORITHM(count, value(range items, argument wanted));

/// How many items satisfy `pred`.
RAMJET_RANGE_ALGORITHM(count_if, value(range items, argument pred));

/// Whether the ranges have the same length and equal items.
RAMJET_RANGE_ALGORITHM(equal, value(range first, same_length second, option pred));

/// The first items that differ, or the end of the shorter range and its counterpart.
RAMJET_RANGE_ALGORITHM(mismatch, iterators<0, 1>(range first, range second, option pred));

/// The first item that equals `wanted`, or the end.
RAMJET_RANGE_ALGORITHM(find, iterator<0>(range items, argument wanted));

/// The first item that satisfies `pred`, or the end.
RAMJET_RANGE_ALGORITHM(find_if, iterator<0>(range items, argument pred));

/// The first item that does not satisfy `pred`, or the end.
RAMJET_RANGE_ALGORITHM(find_if_not, iterator<0>(range items, argument pred));

/// The first least item.
RAMJET_RANGE_ALGORITHM(min_element, iterator<0>(range items, option comp));

/// The first greatest item.
RAMJET_RANGE_ALGORITHM(max_element, iterator<0>(range items, option comp));

/// The first least item and the first greatest.
RAMJET_RANGE_ALGORITHM(minmax_element, iterators<0, 0>(range items, option comp));

// Sums and scans.

/// The sum of `init` and the items.
RAMJET_RANGE_ALGORITHM(reduce, value(range items, option init, option op));

/// Assigns the sum of `init` and the items to the first item of `result`.
RAMJET_RANGE_ALGORITHM(reduce_into, void(range items, output_for_one result, option init, option op));

/// The sum of `init` and each `unary_op(item)`.
RAMJET_RANGE_ALGORITHM(transform_reduce, value(range items, argument unary_op, argument init, argument op));

/// The sum of `init` and the products of the ranges' items.
RAMJET_RANGE_ALGORITHM(inner_product, value(range first, input second, argument init),
                       value(range first, input second, argument init, argument op, argument multiply));

/// The first key and the sum of the values of each run of equal keys.
RAMJET_RANGE_ALGORITHM(reduce_by_key, iterators<2, 3>(range keys, input values, part_of_first keys_result,
                                                      part_of_first values_result, option equal_keys, option op));

/// The sum up to and including each item. `result` may be `items`.
RAMJET_RANGE_ALGORITHM(inclusive_scan, iterator<1>(range items, output result, option op),
                       iterator<1>(range items, output result, argument init, argument op));

/// The sum of `init` and the items before each one. `result` may be `items`.
RAMJET_RANGE_ALGORITHM(exclusive_scan, iterator<1>(range items, output result, option init, option op));

/// An inclusive scan of the values within each run of equal keys.
RAMJET_RANGE_ALGORITHM(inclusive_scan_by_key,
                       iterator<2>(range keys, input values, output result, option equal_keys, option op));

/// An exclusive scan of the values within each run of equal keys.
RAMJET_RANGE_ALGORITHM(exclusive_scan_by_key,
                       iterator<2>(range keys, input values, output result, option init, option equal_keys, option op));

/// An inclusive scan of each `unary_op(item)`.
RAMJET_RANGE_ALGORITHM(transform_inclusive_scan,
                       iterator<1>(range items, output result, argument unary_op, argument op),
                       iterator<1>(range items, output result, argument unary_op, argument init, argument op));

/// An exclusive scan of each `unary_op(item)`.
RAMJET_RANGE_ALGORITHM(transform_exclusive_scan,
                       iterator<1>(range items, output result, argument unary_op, argument init, argument op));

/// The first item, and then each item less the one before it.
RAMJET_RANGE_ALGORITHM(adjacent_difference, iterator<1>(range items, output result, option op));

// Item by item.

/// Calls `function(item)` for each item, which it may change.
RAMJET_RANGE_ALGORITHM(for_each, iterator<0>(range items, argument function));

/// Writes `op` of each item, or of the items of two ranges.
RAMJET_RANGE_ALGORITHM(transform, iterator<1>(range items, output result, argument op),
                       iterator<2>(range first, input second, output result, argument op));

/// Transforms where `pred` holds for the item, or for the stencil's. Other results keep their values.
RAMJET_RANGE_ALGORITHM(transform_if, iterator<1>(range items, output result, argument op, argument pred),
                       iterator<2>(range items, input stencil, output result, argument op, argument pred),
                       iterator<3>(range first, input second, input stencil, output result, argument op,
                                   argument pred));

/// Assigns `filler` to each item.
RAMJET_RANGE_ALGORITHM(fill, void(range items, argument filler));

/// Assigns `gen()` to each item.
RAMJET_RANGE_ALGORITHM(generate, void(range items, argument gen));

/// Assigns `init + step * index` to each item.
RAMJET_RANGE_ALGORITHM(sequence, void(range items, option init, option step));

/// Assigns `op(index)` to each item.
RAMJET_RANGE_ALGORITHM(tabulate, void(range items, argument op));

/// Assigns `new_value` to each item that equals `old_value`.
RAMJET_RANGE_ALGORITHM(replace, void(range items, argument old_value, argument new_value));

/// Assigns `new_value` where `pred` holds for the item, or for the stencil's.
RAMJET_RANGE_ALGORITHM(replace_if, void(range items, argument pred, argument new_value),
                       void(range items, input stencil, argument pred, argument new_value));

/// Copies the items, with `new_value` for each that equals `old_value`.
RAMJET_RANGE_ALGORITHM(replace_copy, iterator<1>(range items, output result, argument old_value, argument new_value));

/// Copies the items, with `new_value` where `pred` holds for the item, or for the stencil's.
RAMJET_RANGE_ALGORITHM(replace_copy_if, iterator<1>(range items, output result, argument pred, argument new_value),
                       iterator<2>(range items, input stencil, output result, argument pred, argument new_value));

// Copies and permutations.

/// Copies the items. With no policy, one range may be on the host and the other on the device.
RAMJET_RANGE_ALGORITHM(copy, iterator<1>(range items, output result));

/// Constructs copies of the items in raw memory.
RAMJET_RANGE_ALGORITHM(uninitialized_copy, iterator<1>(range items, output result));

/// Constructs copies of `filler` in raw memory.
RAMJET_RANGE_ALGORITHM(uninitialized_fill, void(range places, argument filler));

/// Exchanges each item of `first` with its counterpart.
RAMJET_RANGE_ALGORITHM(swap_ranges, iterator<1>(range first, output second));

/// Reverses the items in place.
RAMJET_RANGE_ALGORITHM(reverse, void(range items));

/// Copies the items from last to first.
RAMJET_RANGE_ALGORITHM(reverse_copy, iterator<1>(range items, output result));

/// Reorders the items at random.
RAMJET_RANGE_ALGORITHM(shuffle, void(range items, argument engine));

/// Copies the items in a random order.
RAMJET_RANGE_ALGORITHM(shuffle_copy, void(range items, output result, argument engine));

/// Writes `items[map[i]]` to `result[i]`. Throws std::out_of_range for an index outside `items`.
RAMJET_RANGE_ALGORITHM(gather, iterator<2>(range map, indexed items, output result));

/// Gathers where the stencil's item is true, or satisfies `pred`. Only those indices are checked.
RAMJET_RANGE_ALGORITHM(gather_if, iterator<3>(range map, input stencil, indexed_if items, output result, option pred));

/// Writes `items[i]` to `result[map[i]]`. Throws std::out_of_range for an index outside `result`.
RAMJET_RANGE_ALGORITHM(scatter, void(range items, input map, indexed result));

/// Scatters where the stencil's item is true, or satisfies `pred`. Only those indices are checked.
RAMJET_RANGE_ALGORITHM(scatter_if, void(range items, input map, input stencil, indexed_if result, option pred));

// Selections.

/// Copies, in order, the items where `pred` holds for the item or the stencil's.
RAMJET_RANGE_ALGORITHM(copy_if, iterator<1>(range items, part_of_first result, argument pred),
                       iterator<2>(range items, input stencil, part_of_first result, argument pred));

/// Moves to the front the items that do not equal `unwanted`, and returns their end.
RAMJET_RANGE_ALGORITHM(remove, iterator<0>(range items, argument unwanted));

/// Moves to the front the items where `pred` fails for the item or the stencil's, and returns their end.
RAMJET_RANGE_ALGORITHM(remove_if, iterator<0>(range items, argument pred),
                       iterator<0>(range items, input stencil, argument pred));

/// Copies the items that do not equal `unwanted`.
RAMJET_RANGE_ALGORITHM(remove_copy, iterator<1>(range items, part_of_first result, argument unwanted));

/// Copies the items where `pred` fails for the item, or for the stencil's.
RAMJET_RANGE_ALGORITHM(remove_copy_if, iterator<1>(range items, part_of_first result, argument pred),
                       iterator<2>(range items, input stencil, part_of_first result, argument pred));

/// Moves to the front the first item of each run, and returns their end.
RAMJET_RANGE_ALGORITHM(unique, iterator<0>(range items, option pred));

/// Copies the first item of each run.
RAMJET_RANGE_ALGORITHM(unique_copy, iterator<1>(range items, part_of_first result, option pred));

/// Moves to the front the first key of each run, with its value.
RAMJET_RANGE_ALGORITHM(unique_by_key, iterators<0, 1>(range keys, output values, option pred));

/// Copies the first key of each run, with its value.
RAMJET_RANGE_ALGORITHM(unique_by_key_copy, iterators<2, 3>(range keys, input values, part_of_first keys_result,
                                                           part_of_first values_result, option pred));

/// How many runs there are.
RAMJET_RANGE_ALGORITHM(unique_count, value(range items, option pred));

/// Moves to the front the items where `pred` holds for the item or the stencil's, and returns their end.
RAMJET_RANGE_ALGORITHM(partition, iterator<0>(range items, argument pred),
                       iterator<0>(range items, input stencil, argument pred));

/// Partitions, and keeps both parts in order.
RAMJET_RANGE_ALGORITHM(stable_partition, iterator<0>(range items, argument pred),
                       iterator<0>(range items, input stencil, argument pred));

/// Copies to `out_true` where `pred` holds for the item or the stencil's, and else to `out_false`.
RAMJET_RANGE_ALGORITHM(partition_copy,
                       iterators<1, 2>(range items, part_of_first out_true, part_of_first out_false, argument pred),
                       iterators<2, 3>(range items, input stencil, part_of_first out_true, part_of_first out_false,
                                       argument pred));

/// Copies the two parts of a partition, each in order.
RAMJET_RANGE_ALGORITHM(stable_partition_copy,
                       iterators<1, 2>(range items, part_of_first out_true, part_of_first out_false, argument pred),
                       iterators<2, 3>(range items, input stencil, part_of_first out_true, part_of_first out_false,
                                       argument pred));

/// Whether all items that satisfy `pred` come before all others.
RAMJET_RANGE_ALGORITHM(is_partitioned, value(range items, argument pred));

/// The end of the items that satisfy `pred`, in a partitioned range.
RAMJET_RANGE_ALGORITHM(partition_point, iterator<0>(range items, argument pred));

// Sorts, and what needs sorted ranges.

/// Sorts the items.
RAMJET_RANGE_ALGORITHM(sort, void(range items, option comp));

/// Sorts the items, and keeps the order of equivalent ones.
RAMJET_RANGE_ALGORITHM(stable_sort, void(range items, option comp));

/// Sorts the keys, and moves each value along.
RAMJET_RANGE_ALGORITHM(sort_by_key, void(range keys, output values, option comp));

/// Sorts the keys with their values, and keeps the order of equivalent ones.
RAMJET_RANGE_ALGORITHM(stable_sort_by_key, void(range keys, output values, option comp));

/// Whether the items are sorted.
RAMJET_RANGE_ALGORITHM(is_sorted, value(range items, option comp));

/// The first item that is less than the one before it, or the end.
RAMJET_RANGE_ALGORITHM(is_sorted_until, iterator<0>(range items, option comp));

/// The first item that is not less than `wanted`. For many, writes the index of each one's bound.
RAMJET_RANGE_ALGORITHM(lower_bound, iterator<0>(range items, argument wanted, option comp),
                       iterator<2>(range items, range wanted, output_for_second result, option comp));

/// The first item that is greater than `wanted`. For many, writes the index of each one's bound.
RAMJET_RANGE_ALGORITHM(upper_bound, iterator<0>(range items, argument wanted, option comp),
                       iterator<2>(range items, range wanted, output_for_second result, option comp));

/// The lower and the upper bound of `wanted`.
RAMJET_RANGE_ALGORITHM(equal_range, iterators<0, 0>(range items, argument wanted, option comp));

/// Whether an item is equivalent to `wanted`. For many, writes that of each.
RAMJET_RANGE_ALGORITHM(binary_search, value(range items, argument wanted, option comp),
                       iterator<2>(range items, range wanted, output_for_second result, option comp));

/// Writes the items of both ranges in order.
RAMJET_RANGE_ALGORITHM(merge, iterator<2>(range first, range second, output_for_both result, option comp));

/// Writes the keys of both ranges in order, each with its value.
RAMJET_RANGE_ALGORITHM(merge_by_key,
                       iterators<4, 5>(range keys1, range keys2, input values1, input_for_second values2,
                                       output_for_both keys_result, output_for_both values_result, option comp));

/// Writes the items that are in either range. Repeated items count, as in all set operations.
RAMJET_RANGE_ALGORITHM(set_union, iterator<2>(range first, range second, part_of_both result, option comp));

/// Writes the items that are in both ranges.
RAMJET_RANGE_ALGORITHM(set_intersection, iterator<2>(range first, range second, part_of_shorter result, option comp));

/// Writes the items that are in the first range alone.
RAMJET_RANGE_ALGORITHM(set_difference, iterator<2>(range first, range second, part_of_first result, option comp));

/// Writes the items that are in just one of the ranges.
RAMJET_RANGE_ALGORITHM(set_symmetric_difference,
                       iterator<2>(range first, range second, part_of_both result, option comp));

/// Writes the keys that are in either range, each with its value.
RAMJET_RANGE_ALGORITHM(set_union_by_key,
                       iterators<4, 5>(range keys1, range keys2, input values1, input_for_second values2,
                                       part_of_both keys_result, part_of_both values_result, option comp));

/// Writes the keys that are in both ranges, each with its value in the first.
RAMJET_RANGE_ALGORITHM(set_intersection_by_key,
                       iterators<3, 4>(range keys1, range keys2, input values1, part_of_shorter keys_result,
                                       part_of_shorter values_result, option comp));

/// Writes the keys that are in the first range alone, each with its value.
RAMJET_RANGE_ALGORITHM(set_difference_by_key,
                       iterators<4, 5>(range keys1, range keys2, input values1, input_for_second values2,
                                       part_of_first keys_result, part_of_first values_result, option comp));

/// Writes the keys that are in just one of the ranges, each with its value.
RAMJET_RANGE_ALGORITHM(set_symmetric_difference_by_key,
                       iterators<4, 5>(range keys1, range keys2, input values1, input_for_second values2,
                                       part_of_both keys_result, part_of_both values_result, option comp));

}  // namespace thrust::ranges

#undef RAMJET_RANGE_ALGORITHM

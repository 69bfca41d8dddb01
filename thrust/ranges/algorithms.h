// The algorithms on whole ranges. <thrust/ranges.h> states the rules that they share.
//
// Each comment begins with the forms of the call, without the optional policy, and shows optional arguments in
// brackets. The struct that each object names has its length checks and its call of the iterator algorithm.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/ranges/detail/call.h>
#include <thrust/ranges/detail/compactions.h>
#include <thrust/ranges/detail/copies.h>
#include <thrust/ranges/detail/queries.h>
#include <thrust/ranges/detail/reductions.h>
#include <thrust/ranges/detail/sorting.h>
#include <thrust/ranges/detail/transformations.h>

THRUST_NS_PREFIX
namespace thrust::ranges {

// Searches, counts and comparisons.

/// `all_of(items, pred)` returns whether every item satisfies `pred`.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{2, 4, 7};
///     thrust::ranges::all_of(items, _1 < 5);  // returns false
inline constexpr detail::range_algorithm<detail::ranges_all_of> all_of{};

/// `any_of(items, pred)` returns whether some item satisfies `pred`.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{2, 4, 7};
///     thrust::ranges::any_of(items, _1 < 5);  // returns true
inline constexpr detail::range_algorithm<detail::ranges_any_of> any_of{};

/// `none_of(items, pred)` returns whether no item satisfies `pred`.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{2, 4, 7};
///     thrust::ranges::none_of(items, _1 < 0);  // returns true
inline constexpr detail::range_algorithm<detail::ranges_none_of> none_of{};

/// `count(items, value)` returns the number of items that equal `value`.
///
///     thrust::device_vector<int> items{4, 1, 4};
///     thrust::ranges::count(items, 4);  // returns 2
inline constexpr detail::range_algorithm<detail::ranges_count> count{};

/// `count_if(items, pred)` returns the number of items that satisfy `pred`.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{4, 1, 9};
///     thrust::ranges::count_if(items, _1 > 3);  // returns 2
inline constexpr detail::range_algorithm<detail::ranges_count_if> count_if{};

/// `equal(items1, items2 [, pred])` returns whether the ranges have the same length and equal items. Different lengths
/// do not throw.
///
///     thrust::device_vector<int> a{1, 2}, b{1, 2, 3};
///     thrust::ranges::equal(a, b);  // returns false
inline constexpr detail::range_algorithm<detail::ranges_equal> equal{};

/// `mismatch(items1, items2 [, pred])` returns iterators to the first pair of items that differ. It stops at the end of
/// the shorter range.
///
///     thrust::device_vector<int> a{1, 2}, b{1, 2, 3};
///     thrust::ranges::mismatch(a, b);  // returns {a.end(), b.begin() + 2}
inline constexpr detail::range_algorithm<detail::ranges_mismatch> mismatch{};

/// `find(items, value)` returns an iterator to the first item that equals `value`, or the end.
///
///     thrust::device_vector<int> items{3, 8, 5};
///     thrust::ranges::find(items, 5);  // returns items.begin() + 2
inline constexpr detail::range_algorithm<detail::ranges_find> find{};

/// `find_if(items, pred)` returns an iterator to the first item that satisfies `pred`, or the end.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{3, 8, 5};
///     thrust::ranges::find_if(items, _1 > 4);  // returns items.begin() + 1
inline constexpr detail::range_algorithm<detail::ranges_find_if> find_if{};

/// `find_if_not(items, pred)` returns an iterator to the first item that does not satisfy `pred`, or the end.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{3, 8, 5};
///     thrust::ranges::find_if_not(items, _1 < 9);  // returns items.end()
inline constexpr detail::range_algorithm<detail::ranges_find_if_not> find_if_not{};

/// `min_element(items [, comp])` returns an iterator to the first smallest item, or the end of an empty range.
///
///     thrust::device_vector<int> items{5, 2, 8};
///     thrust::ranges::min_element(items);  // returns items.begin() + 1
inline constexpr detail::range_algorithm<detail::ranges_min_element> min_element{};

/// `max_element(items [, comp])` returns an iterator to the first largest item, or the end of an empty range.
///
///     thrust::device_vector<int> items{5, 2, 8};
///     thrust::ranges::max_element(items);  // returns items.begin() + 2
inline constexpr detail::range_algorithm<detail::ranges_max_element> max_element{};

/// `minmax_element(items [, comp])` returns the pair of min_element and max_element.
///
///     thrust::device_vector<int> items{5, 2, 8};
///     thrust::ranges::minmax_element(items);  // returns {items.begin() + 1, items.begin() + 2}
inline constexpr detail::range_algorithm<detail::ranges_minmax_element> minmax_element{};

// Reductions and scans.

/// `reduce(items [, init [, op]])` returns the reduction of `init` and the items.
///
///     thrust::device_vector<int> items{5, 1, 8};
///     thrust::ranges::reduce(items);  // returns 14
inline constexpr detail::range_algorithm<detail::ranges_reduce> reduce{};

/// `reduce_into(items, result [, init [, op]])` writes the reduction of `init` and the items to the first item of
/// `result`.
///
///     thrust::device_vector<int> items{5, 1, 8}, sum(1);
///     thrust::ranges::reduce_into(items, sum);  // sum is {14}
inline constexpr detail::range_algorithm<detail::ranges_reduce_into> reduce_into{};

/// `transform_reduce(items, unary_op, init, op)` returns the reduction of `init` and each `unary_op(item)`.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{1, 2, 3};
///     thrust::ranges::transform_reduce(items, _1 * _1, 0, thrust::plus<int>());  // returns 14
inline constexpr detail::range_algorithm<detail::ranges_transform_reduce> transform_reduce{};

/// `inner_product(items1, items2, init)` or `inner_product(items1, items2, init, op, multiply)` returns the reduction
/// of `init` and the products of corresponding items.
///
///     thrust::device_vector<int> a{1, 2, 3}, b{100, 10, 1};
///     thrust::ranges::inner_product(a, b, 0);  // returns 123
inline constexpr detail::range_algorithm<detail::ranges_inner_product> inner_product{};

/// `reduce_by_key(keys, values, keys_result, values_result [, equal_keys [, op]])` writes the first key of each run of
/// equal keys, and the reduction of the run's values. Returns the ends of the two outputs.
///
///     thrust::device_vector<int> keys{7, 7, 2}, values{1, 2, 4}, run_keys(2), sums(2);
///     thrust::ranges::reduce_by_key(keys, values, run_keys, sums);  // run_keys is {7, 2}; sums is {3, 4}
inline constexpr detail::range_algorithm<detail::ranges_reduce_by_key> reduce_by_key{};

/// `inclusive_scan(items, result [, op])` or `inclusive_scan(items, result, init, op)` writes the prefix sums that
/// include each item. `result` may be `items`. Returns the end of the output.
///
///     thrust::device_vector<int> items{3, 1, 4};
///     thrust::ranges::inclusive_scan(items, items);  // items is {3, 4, 8}
inline constexpr detail::range_algorithm<detail::ranges_inclusive_scan> inclusive_scan{};

/// `exclusive_scan(items, result [, init [, op]])` writes the prefix sums that start from `init` and exclude each item.
/// `result` may be `items`. Returns the end of the output.
///
///     thrust::device_vector<int> items{3, 1, 4};
///     thrust::ranges::exclusive_scan(items, items);  // items is {0, 3, 4}
inline constexpr detail::range_algorithm<detail::ranges_exclusive_scan> exclusive_scan{};

/// `inclusive_scan_by_key(keys, values, result [, equal_keys [, op]])` writes an inclusive scan of the values that
/// restarts at each run of equal keys. Returns the end of the output.
///
///     thrust::device_vector<int> keys{7, 7, 2}, values{1, 2, 4};
///     thrust::ranges::inclusive_scan_by_key(keys, values, values);  // values is {1, 3, 4}
inline constexpr detail::range_algorithm<detail::ranges_inclusive_scan_by_key> inclusive_scan_by_key{};

/// `exclusive_scan_by_key(keys, values, result [, init [, equal_keys [, op]]])` writes an exclusive scan of the values
/// that restarts at each run of equal keys. Returns the end of the output.
///
///     thrust::device_vector<int> keys{7, 7, 2}, values{1, 2, 4};
///     thrust::ranges::exclusive_scan_by_key(keys, values, values);  // values is {0, 1, 0}
inline constexpr detail::range_algorithm<detail::ranges_exclusive_scan_by_key> exclusive_scan_by_key{};

/// `transform_inclusive_scan(items, result, unary_op, op)` or
/// `transform_inclusive_scan(items, result, unary_op, init, op)` writes an inclusive scan of each `unary_op(item)`.
/// Returns the end of the output.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{1, 2, 3};
///     thrust::ranges::transform_inclusive_scan(items, items, _1 * _1, thrust::plus<int>());  // items is {1, 5, 14}
inline constexpr detail::range_algorithm<detail::ranges_transform_inclusive_scan> transform_inclusive_scan{};

/// `transform_exclusive_scan(items, result, unary_op, init, op)` writes an exclusive scan of each `unary_op(item)`.
/// Returns the end of the output.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{1, 2, 3};
///     thrust::ranges::transform_exclusive_scan(items, items, _1 * _1, 0, thrust::plus<int>());  // items is {0, 1, 5}
inline constexpr detail::range_algorithm<detail::ranges_transform_exclusive_scan> transform_exclusive_scan{};

/// `adjacent_difference(items, result [, op])` writes the first item, and then each item minus the one before it.
/// Returns the end of the output.
///
///     thrust::device_vector<int> items{2, 5, 9};
///     thrust::ranges::adjacent_difference(items, items);  // items is {2, 3, 4}
inline constexpr detail::range_algorithm<detail::ranges_adjacent_difference> adjacent_difference{};

// Elementwise algorithms.

/// `for_each(items, function)` calls `function(item)` for each item, which it may modify. Returns the end of `items`.
///
///     thrust::device_vector<int> items{1, 2};
///     thrust::ranges::for_each(items, [] __host__ __device__(int& x) { x *= 10; });  // items is {10, 20}
inline constexpr detail::range_algorithm<detail::ranges_for_each> for_each{};

/// `transform(items, result, op)` or `transform(items1, items2, result, op)` writes `op` of each item, or of each pair
/// of corresponding items. Returns the end of the output.
///
///     thrust::device_vector<int> a{1, 2}, b{10, 20};
///     thrust::ranges::transform(a, b, a, thrust::plus<int>());  // a is {11, 22}
inline constexpr detail::range_algorithm<detail::ranges_transform> transform{};

/// `transform_if(items, result, op, pred)` or `transform_if(items, stencil, result, op, pred)` or
/// `transform_if(items1, items2, stencil, result, op, pred)` transforms only where `pred` holds. `pred` tests the
/// stencil's item if there is a stencil. The other outputs keep their values. Returns the end of the output.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{5, -1};
///     thrust::ranges::transform_if(items, items, thrust::negate<int>(), _1 < 0);  // items is {5, 1}
inline constexpr detail::range_algorithm<detail::ranges_transform_if> transform_if{};

/// `fill(items, value)` assigns `value` to each item.
///
///     thrust::device_vector<int> items(2);
///     thrust::ranges::fill(items, 7);  // items is {7, 7}
inline constexpr detail::range_algorithm<detail::ranges_fill> fill{};

/// `generate(items, gen)` assigns `gen()` to each item.
///
///     thrust::device_vector<int> items(2);
///     thrust::ranges::generate(items, [] __host__ __device__() { return 4; });  // items is {4, 4}
inline constexpr detail::range_algorithm<detail::ranges_generate> generate{};

/// `sequence(items [, init [, step]])` assigns `init + step * i` to each `items[i]`.
///
///     thrust::device_vector<int> items(3);
///     thrust::ranges::sequence(items, 10, 5);  // items is {10, 15, 20}
inline constexpr detail::range_algorithm<detail::ranges_sequence> sequence{};

/// `tabulate(items, op)` assigns `op(i)` to each `items[i]`.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items(3);
///     thrust::ranges::tabulate(items, _1 * _1);  // items is {0, 1, 4}
inline constexpr detail::range_algorithm<detail::ranges_tabulate> tabulate{};

/// `replace(items, old_value, new_value)` assigns `new_value` to each item that equals `old_value`.
///
///     thrust::device_vector<int> items{5, 0};
///     thrust::ranges::replace(items, 0, 9);  // items is {5, 9}
inline constexpr detail::range_algorithm<detail::ranges_replace> replace{};

/// `replace_if(items, pred, new_value)` or `replace_if(items, stencil, pred, new_value)` assigns `new_value` where
/// `pred` holds. `pred` tests the stencil's item if there is a stencil.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{5, -1};
///     thrust::ranges::replace_if(items, _1 < 0, 0);  // items is {5, 0}
inline constexpr detail::range_algorithm<detail::ranges_replace_if> replace_if{};

/// `replace_copy(items, result, old_value, new_value)` copies the items, but writes `new_value` for each one that
/// equals `old_value`. Returns the end of the output.
///
///     thrust::device_vector<int> items{5, 0}, out(2);
///     thrust::ranges::replace_copy(items, out, 0, 9);  // out is {5, 9}
inline constexpr detail::range_algorithm<detail::ranges_replace_copy> replace_copy{};

/// `replace_copy_if(items, result, pred, new_value)` or `replace_copy_if(items, stencil, result, pred, new_value)`
/// copies the items, but writes `new_value` where `pred` holds. `pred` tests the stencil's item if there is a stencil.
/// Returns the end of the output.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{5, -1}, out(2);
///     thrust::ranges::replace_copy_if(items, out, _1 < 0, 0);  // out is {5, 0}
inline constexpr detail::range_algorithm<detail::ranges_replace_copy_if> replace_copy_if{};

// Copies and permutations.

/// `copy(items, result)` copies the items. If no policy is given, one range may be on the host and the other on the
/// device. Returns the end of the output.
///
///     std::vector<int> on_host{6, 2};
///     thrust::device_vector<int> on_device(2);
///     thrust::ranges::copy(on_host, on_device);  // on_device is {6, 2}
inline constexpr detail::range_algorithm<detail::ranges_copy> copy{};

/// `uninitialized_copy(items, result)` constructs copies of the items in the uninitialised memory of `result`. Returns
/// the end of the output.
///
///     thrust::device_vector<int> items{6, 2};
///     thrust::device_ptr<int> memory = thrust::device_malloc<int>(2);
///     thrust::ranges::uninitialized_copy(items, thrust::ranges::subrange(memory, 2));  // memory[1] is 2
///     thrust::device_free(memory);
inline constexpr detail::range_algorithm<detail::ranges_uninitialized_copy> uninitialized_copy{};

/// `uninitialized_fill(items, value)` constructs copies of `value` in the uninitialised memory of `items`.
///
///     thrust::device_ptr<int> memory = thrust::device_malloc<int>(2);
///     thrust::ranges::uninitialized_fill(thrust::ranges::subrange(memory, 2), 7);  // memory[1] is 7
///     thrust::device_free(memory);
inline constexpr detail::range_algorithm<detail::ranges_uninitialized_fill> uninitialized_fill{};

/// `swap_ranges(items1, items2)` swaps each `items1[i]` with `items2[i]`. Returns the end of the swapped items in
/// `items2`.
///
///     thrust::device_vector<int> a{1, 2}, b{8, 9};
///     thrust::ranges::swap_ranges(a, b);  // a is {8, 9}; b is {1, 2}
inline constexpr detail::range_algorithm<detail::ranges_swap_ranges> swap_ranges{};

/// `reverse(items)` reverses the items in place.
///
///     thrust::device_vector<int> items{1, 2, 3};
///     thrust::ranges::reverse(items);  // items is {3, 2, 1}
inline constexpr detail::range_algorithm<detail::ranges_reverse> reverse{};

/// `reverse_copy(items, result)` copies the items in reverse order. Returns the end of the output.
///
///     thrust::device_vector<int> items{1, 2, 3}, out(3);
///     thrust::ranges::reverse_copy(items, out);  // out is {3, 2, 1}
inline constexpr detail::range_algorithm<detail::ranges_reverse_copy> reverse_copy{};

/// `shuffle(items, engine)` puts the items in a random order.
///
///     thrust::device_vector<int> items{1, 2, 3};
///     thrust::ranges::shuffle(items, thrust::default_random_engine(42));  // Reorders 1, 2 and 3.
inline constexpr detail::range_algorithm<detail::ranges_shuffle> shuffle{};

/// `shuffle_copy(items, result, engine)` copies the items in a random order.
///
///     thrust::device_vector<int> items{1, 2, 3}, out(3);
///     thrust::ranges::shuffle_copy(items, out, thrust::default_random_engine(42));
///     // Writes 1, 2 and 3 in a random order.
inline constexpr detail::range_algorithm<detail::ranges_shuffle_copy> shuffle_copy{};

/// `gather(map, items, result)` writes `items[map[i]]` to `result[i]`. Returns the end of the output.
///
/// It throws std::out_of_range for an index outside `items`. That check reads the map and synchronises, even under
/// `par_nosync`.
///
///     thrust::device_vector<int> map{2, 0}, items{10, 11, 12}, out(2);
///     thrust::ranges::gather(map, items, out);  // out is {12, 10}
inline constexpr detail::range_algorithm<detail::ranges_gather> gather{};

/// `gather_if(map, stencil, items, result [, pred])` gathers where `stencil[i]` is true, or satisfies `pred` if that is
/// given. It checks the selected indices as `gather` does. Returns the end of the output.
///
///     thrust::device_vector<int> map{2, -1}, stencil{1, 0}, items{10, 11, 12}, out(2);
///     thrust::ranges::gather_if(map, stencil, items, out);  // out is {12, 0}
inline constexpr detail::range_algorithm<detail::ranges_gather_if> gather_if{};

/// `scatter(items, map, result)` writes `items[i]` to `result[map[i]]`.
///
/// It throws std::out_of_range for an index outside `result`. That check reads the map and synchronises, even under
/// `par_nosync`.
///
///     thrust::device_vector<int> items{10, 11}, map{2, 0}, out(3);
///     thrust::ranges::scatter(items, map, out);  // out is {11, 0, 10}
inline constexpr detail::range_algorithm<detail::ranges_scatter> scatter{};

/// `scatter_if(items, map, stencil, result [, pred])` scatters where `stencil[i]` is true, or satisfies `pred` if that
/// is given. It checks the selected indices as `scatter` does.
///
///     thrust::device_vector<int> items{10, 11}, map{2, -1}, stencil{1, 0}, out(3);
///     thrust::ranges::scatter_if(items, map, stencil, out);  // out is {0, 0, 10}
inline constexpr detail::range_algorithm<detail::ranges_scatter_if> scatter_if{};

// Stream compactions and partitions.

/// `copy_if(items, result, pred)` or `copy_if(items, stencil, result, pred)` copies the items for which `pred` holds,
/// in order. `pred` tests the stencil's item if there is a stencil. Returns the end of the output.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{6, 2, 7}, out(2);
///     thrust::ranges::copy_if(items, out, _1 > 5);  // out is {6, 7}
inline constexpr detail::range_algorithm<detail::ranges_copy_if> copy_if{};

/// `remove(items, value)` moves the items that do not equal `value` to the front, and returns their end.
///
///     thrust::device_vector<int> items{5, 0, 6};
///     thrust::ranges::remove(items, 0);  // returns items.begin() + 2; items starts with {5, 6}
inline constexpr detail::range_algorithm<detail::ranges_remove> remove{};

/// `remove_if(items, pred)` or `remove_if(items, stencil, pred)` moves the items for which `pred` fails to the front,
/// and returns their end. `pred` tests the stencil's item if there is a stencil.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{5, -1, 6};
///     thrust::ranges::remove_if(items, _1 < 0);  // returns items.begin() + 2; items starts with {5, 6}
inline constexpr detail::range_algorithm<detail::ranges_remove_if> remove_if{};

/// `remove_copy(items, result, value)` copies the items that do not equal `value`. Returns the end of the output.
///
///     thrust::device_vector<int> items{5, 0, 6}, out(2);
///     thrust::ranges::remove_copy(items, out, 0);  // out is {5, 6}
inline constexpr detail::range_algorithm<detail::ranges_remove_copy> remove_copy{};

/// `remove_copy_if(items, result, pred)` or `remove_copy_if(items, stencil, result, pred)` copies the items for which
/// `pred` fails. `pred` tests the stencil's item if there is a stencil. Returns the end of the output.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{5, -1, 6}, out(2);
///     thrust::ranges::remove_copy_if(items, out, _1 < 0);  // out is {5, 6}
inline constexpr detail::range_algorithm<detail::ranges_remove_copy_if> remove_copy_if{};

/// `unique(items [, pred])` moves the first item of each run of equal items to the front, and returns their end.
///
///     thrust::device_vector<int> items{7, 7, 2};
///     thrust::ranges::unique(items);  // returns items.begin() + 2; items starts with {7, 2}
inline constexpr detail::range_algorithm<detail::ranges_unique> unique{};

/// `unique_copy(items, result [, pred])` copies the first item of each run of equal items. Returns the end of the
/// output.
///
///     thrust::device_vector<int> items{7, 7, 2}, out(2);
///     thrust::ranges::unique_copy(items, out);  // out is {7, 2}
inline constexpr detail::range_algorithm<detail::ranges_unique_copy> unique_copy{};

/// `unique_by_key(keys, values [, pred])` moves the first key of each run of equal keys to the front, and its value
/// with it. Returns the new ends of both ranges.
///
///     thrust::device_vector<int> keys{7, 7, 2}, values{1, 2, 3};
///     thrust::ranges::unique_by_key(keys, values);  // keys starts with {7, 2}; values starts with {1, 3}
inline constexpr detail::range_algorithm<detail::ranges_unique_by_key> unique_by_key{};

/// `unique_by_key_copy(keys, values, keys_result, values_result [, pred])` copies the first key of each run of equal
/// keys, and its value with it. Returns the ends of the two outputs.
///
///     thrust::device_vector<int> keys{7, 7, 2}, values{1, 2, 3}, run_keys(2), run_values(2);
///     thrust::ranges::unique_by_key_copy(keys, values, run_keys, run_values);
///     // run_keys is {7, 2}; run_values is {1, 3}
inline constexpr detail::range_algorithm<detail::ranges_unique_by_key_copy> unique_by_key_copy{};

/// `unique_count(items [, pred])` returns the number of runs of equal items.
///
///     thrust::device_vector<int> items{7, 7, 2};
///     thrust::ranges::unique_count(items);  // returns 2
inline constexpr detail::range_algorithm<detail::ranges_unique_count> unique_count{};

/// `partition(items, pred)` or `partition(items, stencil, pred)` moves the items for which `pred` holds before the
/// others, and returns the start of the others. `pred` tests the stencil's item if there is a stencil.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{8, 1, 9};
///     thrust::ranges::partition(items, _1 < 5);  // returns items.begin() + 1
inline constexpr detail::range_algorithm<detail::ranges_partition> partition{};

/// `stable_partition(items, pred)` or `stable_partition(items, stencil, pred)` partitions as `partition` does, and
/// keeps the order within both parts.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{8, 1, 9};
///     thrust::ranges::stable_partition(items, _1 < 5);  // items is {1, 8, 9}
inline constexpr detail::range_algorithm<detail::ranges_stable_partition> stable_partition{};

/// `partition_copy(items, out_true, out_false, pred)` or `partition_copy(items, stencil, out_true, out_false, pred)`
/// copies the items for which `pred` holds to `out_true`, and the others to `out_false`. `pred` tests the stencil's
/// item if there is a stencil. Returns the ends of the two outputs.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{8, 1, 9}, low(3), high(3);
///     thrust::ranges::partition_copy(items, low, high, _1 < 5);  // returns {low.begin() + 1, high.begin() + 2}
inline constexpr detail::range_algorithm<detail::ranges_partition_copy> partition_copy{};

/// `stable_partition_copy(items, out_true, out_false, pred)` or
/// `stable_partition_copy(items, stencil, out_true, out_false, pred)` copies as `partition_copy` does, and keeps the
/// order within both outputs.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{8, 1, 9}, low(1), high(2);
///     thrust::ranges::stable_partition_copy(items, low, high, _1 < 5);  // low is {1}; high is {8, 9}
inline constexpr detail::range_algorithm<detail::ranges_stable_partition_copy> stable_partition_copy{};

/// `is_partitioned(items, pred)` returns whether all items that satisfy `pred` come before all items that do not.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{1, 9, 8};
///     thrust::ranges::is_partitioned(items, _1 < 5);  // returns true
inline constexpr detail::range_algorithm<detail::ranges_is_partitioned> is_partitioned{};

/// `partition_point(items, pred)` returns the end of the items that satisfy `pred`, in a range that is partitioned by
/// it.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{1, 9, 8};
///     thrust::ranges::partition_point(items, _1 < 5);  // returns items.begin() + 1
inline constexpr detail::range_algorithm<detail::ranges_partition_point> partition_point{};

// Sorts, and algorithms on sorted sequences.

/// `sort(items [, comp])` sorts the items.
///
///     thrust::device_vector<int> items{4, 9, 1};
///     thrust::ranges::sort(items);  // items is {1, 4, 9}
inline constexpr detail::range_algorithm<detail::ranges_sort> sort{};

/// `stable_sort(items [, comp])` sorts the items, and keeps the order of equivalent ones.
///
///     thrust::device_vector<int> items{4, 9, 1};
///     thrust::ranges::stable_sort(items, thrust::greater<int>());  // items is {9, 4, 1}
inline constexpr detail::range_algorithm<detail::ranges_stable_sort> stable_sort{};

/// `sort_by_key(keys, values [, comp])` sorts the keys, and moves each value with its key.
///
///     thrust::device_vector<int> keys{4, 9, 1}, values{0, 1, 2};
///     thrust::ranges::sort_by_key(keys, values);  // keys is {1, 4, 9}; values is {2, 0, 1}
inline constexpr detail::range_algorithm<detail::ranges_sort_by_key> sort_by_key{};

/// `stable_sort_by_key(keys, values [, comp])` sorts as `sort_by_key` does, and keeps the order of equivalent keys.
///
///     thrust::device_vector<int> keys{5, 2, 5}, values{0, 1, 2};
///     thrust::ranges::stable_sort_by_key(keys, values);  // keys is {2, 5, 5}; values is {1, 0, 2}
inline constexpr detail::range_algorithm<detail::ranges_stable_sort_by_key> stable_sort_by_key{};

/// `is_sorted(items [, comp])` returns whether the items are sorted.
///
///     thrust::device_vector<int> items{1, 4, 4};
///     thrust::ranges::is_sorted(items);  // returns true
inline constexpr detail::range_algorithm<detail::ranges_is_sorted> is_sorted{};

/// `is_sorted_until(items [, comp])` returns an iterator to the first item that is less than the item before it, or the
/// end.
///
///     thrust::device_vector<int> items{1, 4, 2};
///     thrust::ranges::is_sorted_until(items);  // returns items.begin() + 2
inline constexpr detail::range_algorithm<detail::ranges_is_sorted_until> is_sorted_until{};

/// `lower_bound(items, value [, comp])` or `lower_bound(items, values, result [, comp])` finds the first item that is
/// not less than a value, in a sorted sequence. The first form returns an iterator to it. The second writes its index
/// for each of `values`, and returns the end of the output.
///
///     thrust::device_vector<int> items{10, 20, 20};
///     thrust::ranges::lower_bound(items, 20);  // returns items.begin() + 1
inline constexpr detail::range_algorithm<detail::ranges_lower_bound> lower_bound{};

/// `upper_bound(items, value [, comp])` or `upper_bound(items, values, result [, comp])` finds the first item that is
/// greater than a value, in a sorted sequence. The first form returns an iterator to it. The second writes its index
/// for each of `values`, and returns the end of the output.
///
///     thrust::device_vector<int> items{10, 20, 20}, values{20, 5}, indices(2);
///     thrust::ranges::upper_bound(items, values, indices);  // indices is {3, 0}
inline constexpr detail::range_algorithm<detail::ranges_upper_bound> upper_bound{};

/// `equal_range(items, value [, comp])` returns the pair of the lower and the upper bound of `value`, in a sorted
/// sequence.
///
///     thrust::device_vector<int> items{10, 20, 20};
///     thrust::ranges::equal_range(items, 20);  // returns {items.begin() + 1, items.end()}
inline constexpr detail::range_algorithm<detail::ranges_equal_range> equal_range{};

/// `binary_search(items, value [, comp])` or `binary_search(items, values, result [, comp])` tests whether a sorted
/// sequence has an item that is equivalent to a value. The first form returns the answer. The second writes it for each
/// of `values`, and returns the end of the output.
///
///     thrust::device_vector<int> items{10, 20, 20};
///     thrust::ranges::binary_search(items, 15);  // returns false
inline constexpr detail::range_algorithm<detail::ranges_binary_search> binary_search{};

/// `merge(items1, items2, result [, comp])` merges two sorted sequences into one. Returns the end of the output.
///
///     thrust::device_vector<int> a{1, 4}, b{2}, out(3);
///     thrust::ranges::merge(a, b, out);  // out is {1, 2, 4}
inline constexpr detail::range_algorithm<detail::ranges_merge> merge{};

/// `merge_by_key(keys1, keys2, values1, values2, keys_result, values_result [, comp])` merges two sorted sequences of
/// keys, and copies each key's value with it. Returns the ends of the two outputs.
///
///     thrust::device_vector<int> keys1{1, 4}, values1{10, 40}, keys2{2}, values2{20}, keys(3), values(3);
///     thrust::ranges::merge_by_key(keys1, keys2, values1, values2, keys, values);  // values is {10, 20, 40}
inline constexpr detail::range_algorithm<detail::ranges_merge_by_key> merge_by_key{};

/// `set_union(items1, items2, result [, comp])` writes the items that are in either of two sorted sequences. Returns
/// the end of the output.
///
///     thrust::device_vector<int> a{1, 3}, b{3, 5}, out(3);
///     thrust::ranges::set_union(a, b, out);  // out is {1, 3, 5}
inline constexpr detail::range_algorithm<detail::ranges_set_union> set_union{};

/// `set_intersection(items1, items2, result [, comp])` writes the items that are in both of two sorted sequences.
/// Returns the end of the output.
///
///     thrust::device_vector<int> a{1, 3}, b{3, 5}, out(1);
///     thrust::ranges::set_intersection(a, b, out);  // out is {3}
inline constexpr detail::range_algorithm<detail::ranges_set_intersection> set_intersection{};

/// `set_difference(items1, items2, result [, comp])` writes the items of the first sorted sequence that are not in the
/// second. Returns the end of the output.
///
///     thrust::device_vector<int> a{1, 3}, b{3, 5}, out(1);
///     thrust::ranges::set_difference(a, b, out);  // out is {1}
inline constexpr detail::range_algorithm<detail::ranges_set_difference> set_difference{};

/// `set_symmetric_difference(items1, items2, result [, comp])` writes the items that are in exactly one of two sorted
/// sequences. Returns the end of the output.
///
///     thrust::device_vector<int> a{1, 3}, b{3, 5}, out(2);
///     thrust::ranges::set_symmetric_difference(a, b, out);  // out is {1, 5}
inline constexpr detail::range_algorithm<detail::ranges_set_symmetric_difference> set_symmetric_difference{};

/// `set_union_by_key(keys1, keys2, values1, values2, keys_result, values_result [, comp])` writes the set_union of the
/// keys, and each kept key's value. Returns the ends of the two outputs.
///
///     thrust::device_vector<int> keys1{1, 3}, values1{10, 30}, keys2{3, 5}, values2{31, 51}, keys(3), values(3);
///     thrust::ranges::set_union_by_key(keys1, keys2, values1, values2, keys, values);  // values is {10, 30, 51}
inline constexpr detail::range_algorithm<detail::ranges_set_union_by_key> set_union_by_key{};

/// `set_intersection_by_key(keys1, keys2, values1, keys_result, values_result [, comp])` writes the set_intersection of
/// the keys, and each kept key's value. Returns the ends of the two outputs.
///
///     thrust::device_vector<int> keys1{1, 3}, values1{10, 30}, keys2{3, 5}, keys(1), values(1);
///     thrust::ranges::set_intersection_by_key(keys1, keys2, values1, keys, values);  // values is {30}
inline constexpr detail::range_algorithm<detail::ranges_set_intersection_by_key> set_intersection_by_key{};

/// `set_difference_by_key(keys1, keys2, values1, values2, keys_result, values_result [, comp])` writes the
/// set_difference of the keys, and each kept key's value. Returns the ends of the two outputs.
///
///     thrust::device_vector<int> keys1{1, 3}, values1{10, 30}, keys2{3, 5}, values2{31, 51}, keys(1), values(1);
///     thrust::ranges::set_difference_by_key(keys1, keys2, values1, values2, keys, values);  // values is {10}
inline constexpr detail::range_algorithm<detail::ranges_set_difference_by_key> set_difference_by_key{};

/// `set_symmetric_difference_by_key(keys1, keys2, values1, values2, keys_result, values_result [, comp])` writes the
/// set_symmetric_difference of the keys, and each kept key's value. Returns the ends of the two outputs.
///
///     thrust::device_vector<int> keys1{1, 3}, values1{10, 30}, keys2{3, 5}, values2{31, 51}, keys(2), values(2);
///     thrust::ranges::set_symmetric_difference_by_key(keys1, keys2, values1, values2, keys, values);
///     // values is {10, 51}
inline constexpr detail::range_algorithm<detail::ranges_set_symmetric_difference_by_key>
    set_symmetric_difference_by_key{};

}  // namespace thrust::ranges
THRUST_NS_POSTFIX

// lanes: host
// Every overload of every algorithm finds a user's own, by a policy and by an iterator's tag.
#include <gtest/gtest.h>
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/equal.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/gather.h>
#include <thrust/inner_product.h>
#include <thrust/iterator/retag.h>
#include <thrust/logical.h>
#include <thrust/merge.h>
#include <thrust/mismatch.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scatter.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/shuffle.h>
#include <thrust/sort.h>
#include <thrust/system/detail/generic/select_system.h>
#include <thrust/tabulate.h>
#include <thrust/transform_scan.h>
#include <thrust/uninitialized_copy.h>
#include <thrust/uninitialized_fill.h>
#include <thrust/unique.h>

#include <string>

namespace dispatch_test {

struct spy : thrust::device_execution_policy<spy> {
  spy() = default;
  spy(const spy&) = delete;
};

struct spy_tag : thrust::device_execution_policy<spy_tag> {};

struct arrival {
  std::string algorithm;
  std::size_t arguments = 0;
  const void* policy = nullptr;
} last_arrival;

/// Stands for whatever an algorithm returns.
struct anything {
  template <class T>
  operator T() const {
    return T();
  }
};

template <class Policy, class... Args>
anything arrive(const char* algorithm, Policy& policy, const Args&... /*args*/) {
  last_arrival = {algorithm, sizeof...(Args), &policy};
  return {};
}

int data[1];
const auto it = thrust::reinterpret_tag<spy_tag>(&data[0]);
const int x = 0;
const thrust::less<> f;

#define SPY_ON(algorithm)                                                                              \
  template <class Policy, class... Args,                                                               \
            std::enable_if_t<std::is_same_v<Policy, spy> || std::is_same_v<Policy, spy_tag>, int> = 0> \
  anything algorithm(Policy& policy, const Args&... args) {                                            \
    return arrive(#algorithm, policy, args...);                                                        \
  }

#define EXPECT_ARRIVAL(name, ...)                                                         \
  {                                                                                       \
    const spy policy;                                                                     \
    const std::size_t count = std::tuple_size_v<decltype(std::make_tuple(__VA_ARGS__))>;  \
    thrust::name(policy, __VA_ARGS__);                                                    \
    EXPECT_TRUE(arrived(#name, count) && last_arrival.policy == &policy) << #__VA_ARGS__; \
    thrust::name(__VA_ARGS__);                                                            \
    EXPECT_TRUE(arrived(#name, count)) << #__VA_ARGS__;                                   \
  }

bool arrived(const char* algorithm, std::size_t arguments) {
  return std::exchange(last_arrival.algorithm, "") == algorithm && last_arrival.arguments == arguments;
}

SPY_ON(for_each)
SPY_ON(for_each_n)
SPY_ON(transform)
SPY_ON(transform_if)
SPY_ON(transform_n)
SPY_ON(transform_if_n)
SPY_ON(copy)
SPY_ON(copy_n)
SPY_ON(copy_if)
SPY_ON(generate)
SPY_ON(generate_n)
SPY_ON(fill)
SPY_ON(fill_n)
SPY_ON(tabulate)
SPY_ON(sequence)
SPY_ON(reduce)
SPY_ON(reduce_into)
SPY_ON(reduce_by_key)
SPY_ON(transform_reduce)
SPY_ON(inclusive_scan)
SPY_ON(exclusive_scan)
SPY_ON(inclusive_scan_by_key)
SPY_ON(exclusive_scan_by_key)
SPY_ON(transform_inclusive_scan)
SPY_ON(transform_exclusive_scan)
SPY_ON(find)
SPY_ON(find_if)
SPY_ON(find_if_not)
SPY_ON(mismatch)
SPY_ON(equal)
SPY_ON(all_of)
SPY_ON(any_of)
SPY_ON(none_of)
SPY_ON(count)
SPY_ON(count_if)
SPY_ON(inner_product)
SPY_ON(min_element)
SPY_ON(max_element)
SPY_ON(minmax_element)
SPY_ON(uninitialized_copy)
SPY_ON(uninitialized_copy_n)
SPY_ON(uninitialized_fill)
SPY_ON(uninitialized_fill_n)
SPY_ON(swap_ranges)
SPY_ON(reverse)
SPY_ON(reverse_copy)
SPY_ON(gather)
SPY_ON(gather_if)
SPY_ON(scatter)
SPY_ON(scatter_if)
SPY_ON(replace)
SPY_ON(replace_if)
SPY_ON(replace_copy)
SPY_ON(replace_copy_if)
SPY_ON(remove)
SPY_ON(remove_if)
SPY_ON(remove_copy)
SPY_ON(remove_copy_if)
SPY_ON(unique)
SPY_ON(unique_copy)
SPY_ON(unique_by_key)
SPY_ON(unique_by_key_copy)
SPY_ON(unique_count)
SPY_ON(stable_partition)
SPY_ON(partition)
SPY_ON(stable_partition_copy)
SPY_ON(partition_copy)
SPY_ON(partition_point)
SPY_ON(is_partitioned)
SPY_ON(adjacent_difference)
SPY_ON(stable_sort)
SPY_ON(stable_sort_by_key)
SPY_ON(sort)
SPY_ON(sort_by_key)
SPY_ON(is_sorted_until)
SPY_ON(is_sorted)
SPY_ON(lower_bound)
SPY_ON(upper_bound)
SPY_ON(equal_range)
SPY_ON(binary_search)
SPY_ON(merge)
SPY_ON(merge_by_key)
SPY_ON(set_union)
SPY_ON(set_union_by_key)
SPY_ON(set_intersection)
SPY_ON(set_intersection_by_key)
SPY_ON(set_difference)
SPY_ON(set_difference_by_key)
SPY_ON(set_symmetric_difference)
SPY_ON(set_symmetric_difference_by_key)
SPY_ON(shuffle)
SPY_ON(shuffle_copy)

TEST(AUsersPolicy, GetsEveryOverloadWithThePolicyUncopied) {
  EXPECT_ARRIVAL(for_each, it, it, f);
  EXPECT_ARRIVAL(for_each_n, it, x, f);
  EXPECT_ARRIVAL(transform, it, it, it, f);
  EXPECT_ARRIVAL(transform, it, it, it, it, f);
  EXPECT_ARRIVAL(transform_if, it, it, it, f, f);
  EXPECT_ARRIVAL(transform_if, it, it, it, it, f, f);
  EXPECT_ARRIVAL(transform_if, it, it, it, it, it, f, f);
  EXPECT_ARRIVAL(transform_n, it, x, it, f);
  EXPECT_ARRIVAL(transform_n, it, x, it, it, f);
  EXPECT_ARRIVAL(transform_if_n, it, x, it, f, f);
  EXPECT_ARRIVAL(transform_if_n, it, x, it, it, f, f);
  EXPECT_ARRIVAL(transform_if_n, it, x, it, it, it, f, f);
  EXPECT_ARRIVAL(copy, it, it, it);
  EXPECT_ARRIVAL(copy_n, it, x, it);
  EXPECT_ARRIVAL(copy_if, it, it, it, f);
  EXPECT_ARRIVAL(copy_if, it, it, it, it, f);
  EXPECT_ARRIVAL(generate, it, it, f);
  EXPECT_ARRIVAL(generate_n, it, x, f);
  EXPECT_ARRIVAL(fill, it, it, x);
  EXPECT_ARRIVAL(fill_n, it, x, x);
  EXPECT_ARRIVAL(tabulate, it, it, f);
  EXPECT_ARRIVAL(sequence, it, it);
  EXPECT_ARRIVAL(sequence, it, it, x);
  EXPECT_ARRIVAL(sequence, it, it, x, x);
  EXPECT_ARRIVAL(reduce, it, it);
  EXPECT_ARRIVAL(reduce, it, it, x);
  EXPECT_ARRIVAL(reduce, it, it, x, f);
  EXPECT_ARRIVAL(reduce_into, it, it, it);
  EXPECT_ARRIVAL(reduce_into, it, it, it, x);
  EXPECT_ARRIVAL(reduce_into, it, it, it, x, f);
  EXPECT_ARRIVAL(reduce_by_key, it, it, it, it, it);
  EXPECT_ARRIVAL(reduce_by_key, it, it, it, it, it, f);
  EXPECT_ARRIVAL(reduce_by_key, it, it, it, it, it, f, f);
  EXPECT_ARRIVAL(transform_reduce, it, it, f, x, f);
  EXPECT_ARRIVAL(inclusive_scan, it, it, it);
  EXPECT_ARRIVAL(inclusive_scan, it, it, it, f);
  EXPECT_ARRIVAL(inclusive_scan, it, it, it, x, f);
  EXPECT_ARRIVAL(exclusive_scan, it, it, it);
  EXPECT_ARRIVAL(exclusive_scan, it, it, it, x);
  EXPECT_ARRIVAL(exclusive_scan, it, it, it, x, f);
  EXPECT_ARRIVAL(inclusive_scan_by_key, it, it, it, it);
  EXPECT_ARRIVAL(inclusive_scan_by_key, it, it, it, it, f);
  EXPECT_ARRIVAL(inclusive_scan_by_key, it, it, it, it, f, f);
  EXPECT_ARRIVAL(exclusive_scan_by_key, it, it, it, it);
  EXPECT_ARRIVAL(exclusive_scan_by_key, it, it, it, it, x);
  EXPECT_ARRIVAL(exclusive_scan_by_key, it, it, it, it, x, f);
  EXPECT_ARRIVAL(exclusive_scan_by_key, it, it, it, it, x, f, f);
  EXPECT_ARRIVAL(transform_inclusive_scan, it, it, it, f, f);
  EXPECT_ARRIVAL(transform_inclusive_scan, it, it, it, f, x, f);
  EXPECT_ARRIVAL(transform_exclusive_scan, it, it, it, f, x, f);
  EXPECT_ARRIVAL(find, it, it, x);
  EXPECT_ARRIVAL(find_if, it, it, f);
  EXPECT_ARRIVAL(find_if_not, it, it, f);
  EXPECT_ARRIVAL(mismatch, it, it, it);
  EXPECT_ARRIVAL(mismatch, it, it, it, f);
  EXPECT_ARRIVAL(mismatch, it, it, it, it);
  EXPECT_ARRIVAL(mismatch, it, it, it, it, f);
  EXPECT_ARRIVAL(equal, it, it, it);
  EXPECT_ARRIVAL(equal, it, it, it, f);
  EXPECT_ARRIVAL(all_of, it, it, f);
  EXPECT_ARRIVAL(any_of, it, it, f);
  EXPECT_ARRIVAL(none_of, it, it, f);
  EXPECT_ARRIVAL(count, it, it, x);
  EXPECT_ARRIVAL(count_if, it, it, f);
  EXPECT_ARRIVAL(inner_product, it, it, it, x);
  EXPECT_ARRIVAL(inner_product, it, it, it, x, f, f);
  EXPECT_ARRIVAL(min_element, it, it);
  EXPECT_ARRIVAL(min_element, it, it, f);
  EXPECT_ARRIVAL(max_element, it, it);
  EXPECT_ARRIVAL(max_element, it, it, f);
  EXPECT_ARRIVAL(minmax_element, it, it);
  EXPECT_ARRIVAL(minmax_element, it, it, f);
  EXPECT_ARRIVAL(uninitialized_copy, it, it, it);
  EXPECT_ARRIVAL(uninitialized_copy_n, it, x, it);
  EXPECT_ARRIVAL(uninitialized_fill, it, it, x);
  EXPECT_ARRIVAL(uninitialized_fill_n, it, x, x);
  EXPECT_ARRIVAL(swap_ranges, it, it, it);
  EXPECT_ARRIVAL(reverse, it, it);
  EXPECT_ARRIVAL(reverse_copy, it, it, it);
  EXPECT_ARRIVAL(gather, it, it, it, it);
  EXPECT_ARRIVAL(gather_if, it, it, it, it, it);
  EXPECT_ARRIVAL(gather_if, it, it, it, it, it, f);
  EXPECT_ARRIVAL(scatter, it, it, it, it);
  EXPECT_ARRIVAL(scatter_if, it, it, it, it, it);
  EXPECT_ARRIVAL(scatter_if, it, it, it, it, it, f);
  EXPECT_ARRIVAL(replace, it, it, x, x);
  EXPECT_ARRIVAL(replace_if, it, it, f, x);
  EXPECT_ARRIVAL(replace_if, it, it, it, f, x);
  EXPECT_ARRIVAL(replace_copy, it, it, it, x, x);
  EXPECT_ARRIVAL(replace_copy_if, it, it, it, f, x);
  EXPECT_ARRIVAL(replace_copy_if, it, it, it, it, f, x);
  EXPECT_ARRIVAL(remove, it, it, x);
  EXPECT_ARRIVAL(remove_if, it, it, f);
  EXPECT_ARRIVAL(remove_if, it, it, it, f);
  EXPECT_ARRIVAL(remove_copy, it, it, it, x);
  EXPECT_ARRIVAL(remove_copy_if, it, it, it, f);
  EXPECT_ARRIVAL(remove_copy_if, it, it, it, it, f);
  EXPECT_ARRIVAL(unique, it, it);
  EXPECT_ARRIVAL(unique, it, it, f);
  EXPECT_ARRIVAL(unique_copy, it, it, it);
  EXPECT_ARRIVAL(unique_copy, it, it, it, f);
  EXPECT_ARRIVAL(unique_by_key, it, it, it);
  EXPECT_ARRIVAL(unique_by_key, it, it, it, f);
  EXPECT_ARRIVAL(unique_by_key_copy, it, it, it, it, it);
  EXPECT_ARRIVAL(unique_by_key_copy, it, it, it, it, it, f);
  EXPECT_ARRIVAL(unique_count, it, it);
  EXPECT_ARRIVAL(unique_count, it, it, f);
  EXPECT_ARRIVAL(stable_partition, it, it, f);
  EXPECT_ARRIVAL(stable_partition, it, it, it, f);
  EXPECT_ARRIVAL(partition, it, it, f);
  EXPECT_ARRIVAL(partition, it, it, it, f);
  EXPECT_ARRIVAL(stable_partition_copy, it, it, it, it, f);
  EXPECT_ARRIVAL(stable_partition_copy, it, it, it, it, it, f);
  EXPECT_ARRIVAL(partition_copy, it, it, it, it, f);
  EXPECT_ARRIVAL(partition_copy, it, it, it, it, it, f);
  EXPECT_ARRIVAL(partition_point, it, it, f);
  EXPECT_ARRIVAL(is_partitioned, it, it, f);
  EXPECT_ARRIVAL(adjacent_difference, it, it, it);
  EXPECT_ARRIVAL(adjacent_difference, it, it, it, f);
  EXPECT_ARRIVAL(stable_sort, it, it);
  EXPECT_ARRIVAL(stable_sort, it, it, f);
  EXPECT_ARRIVAL(stable_sort_by_key, it, it, it);
  EXPECT_ARRIVAL(stable_sort_by_key, it, it, it, f);
  EXPECT_ARRIVAL(sort, it, it);
  EXPECT_ARRIVAL(sort, it, it, f);
  EXPECT_ARRIVAL(sort_by_key, it, it, it);
  EXPECT_ARRIVAL(sort_by_key, it, it, it, f);
  EXPECT_ARRIVAL(is_sorted_until, it, it);
  EXPECT_ARRIVAL(is_sorted_until, it, it, f);
  EXPECT_ARRIVAL(is_sorted, it, it);
  EXPECT_ARRIVAL(is_sorted, it, it, f);
  EXPECT_ARRIVAL(lower_bound, it, it, x);
  EXPECT_ARRIVAL(lower_bound, it, it, x, f);
  EXPECT_ARRIVAL(lower_bound, it, it, it, it, it);
  EXPECT_ARRIVAL(lower_bound, it, it, it, it, it, f);
  EXPECT_ARRIVAL(upper_bound, it, it, x);
  EXPECT_ARRIVAL(upper_bound, it, it, x, f);
  EXPECT_ARRIVAL(upper_bound, it, it, it, it, it);
  EXPECT_ARRIVAL(upper_bound, it, it, it, it, it, f);
  EXPECT_ARRIVAL(equal_range, it, it, x);
  EXPECT_ARRIVAL(equal_range, it, it, x, f);
  EXPECT_ARRIVAL(binary_search, it, it, x);
  EXPECT_ARRIVAL(binary_search, it, it, x, f);
  EXPECT_ARRIVAL(binary_search, it, it, it, it, it);
  EXPECT_ARRIVAL(binary_search, it, it, it, it, it, f);
  EXPECT_ARRIVAL(merge, it, it, it, it, it);
  EXPECT_ARRIVAL(merge, it, it, it, it, it, f);
  EXPECT_ARRIVAL(merge_by_key, it, it, it, it, it, it, it, it);
  EXPECT_ARRIVAL(merge_by_key, it, it, it, it, it, it, it, it, f);
  EXPECT_ARRIVAL(set_union, it, it, it, it, it);
  EXPECT_ARRIVAL(set_union, it, it, it, it, it, f);
  EXPECT_ARRIVAL(set_union_by_key, it, it, it, it, it, it, it, it);
  EXPECT_ARRIVAL(set_union_by_key, it, it, it, it, it, it, it, it, f);
  EXPECT_ARRIVAL(set_intersection, it, it, it, it, it);
  EXPECT_ARRIVAL(set_intersection, it, it, it, it, it, f);
  EXPECT_ARRIVAL(set_intersection_by_key, it, it, it, it, it, it, it);
  EXPECT_ARRIVAL(set_intersection_by_key, it, it, it, it, it, it, it, f);
  EXPECT_ARRIVAL(set_difference, it, it, it, it, it);
  EXPECT_ARRIVAL(set_difference, it, it, it, it, it, f);
  EXPECT_ARRIVAL(set_difference_by_key, it, it, it, it, it, it, it, it);
  EXPECT_ARRIVAL(set_difference_by_key, it, it, it, it, it, it, it, it, f);
  EXPECT_ARRIVAL(set_symmetric_difference, it, it, it, it, it);
  EXPECT_ARRIVAL(set_symmetric_difference, it, it, it, it, it, f);
  EXPECT_ARRIVAL(set_symmetric_difference_by_key, it, it, it, it, it, it, it, it);
  EXPECT_ARRIVAL(set_symmetric_difference_by_key, it, it, it, it, it, it, it, it, f);
  EXPECT_ARRIVAL(shuffle, it, it, f);
  EXPECT_ARRIVAL(shuffle_copy, it, it, it, f);
}

/// Overloads only for_each, and then lets the device system do it.
struct minimal : thrust::device_execution_policy<minimal> {
  int loops = 0;
};

template <class Iterator, class Function>
Iterator for_each(minimal& policy, Iterator first, Iterator last, Function function) {
  ++policy.loops;
  return thrust::for_each(thrust::device, first, last, function);
}

TEST(AMinimalPolicy, SeesTheAlgorithmsThatStandOnForEach) {
  minimal policy;
  int items[3] = {};
  int copied[3] = {};
  thrust::fill(policy, items, items + 3, 9);
  thrust::sequence(policy, items, items + 2);
  thrust::transform(policy, items, items + 3, items, items, thrust::plus<int>());
  thrust::copy(policy, items, items + 3, copied);
  EXPECT_EQ(policy.loops, 4);
  EXPECT_EQ(std::vector<int>(copied, copied + 3), (std::vector<int>{0, 2, 18}));
}

}  // namespace dispatch_test

TEST(SelectSystem, GivesTheObjectOfTheCommonSystem) {
  using thrust::system::detail::generic::select_system;
  thrust::any_system_tag any;
  thrust::host_system_tag host;
  EXPECT_EQ(&select_system(any, host, any), &host);
  testing::StaticAssertTypeEq<decltype(select_system(any)), thrust::device_system_tag>();
}

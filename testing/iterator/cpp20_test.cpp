// lanes: host
// The iterators of C++20, whose categories say less than they can do.
#include <gtest/gtest.h>
#include <thrust/execution_policy.h>
#include <thrust/extrema.h>
#include <thrust/reduce.h>

#include <iterator>
#include <list>
#include <ranges>

namespace iterator_cpp20_test {

static_assert(std::is_same_v<thrust::iterator_traversal_t<std::list<int>::reverse_iterator>,
                             thrust::bidirectional_traversal_tag>);

using gpu_pointer = thrust::pointer<int, thrust::hip::tag>;
static_assert(std::is_same_v<thrust::iterator_system_t<std::reverse_iterator<gpu_pointer>>, thrust::hip::tag>);
static_assert(std::is_same_v<thrust::iterator_system_t<std::move_iterator<gpu_pointer>>, thrust::hip::tag>);

// Before version 16, clang cannot compile libstdc++'s views.
#if !defined(__clang__) || __clang_major__ >= 16
template <class Range>
constexpr bool has_random_access =
    std::is_same_v<thrust::iterator_traversal_t<std::ranges::iterator_t<Range>>, thrust::random_access_traversal_tag>;

TEST(StandardViews, HaveRandomAccess) {
  const auto numbers = std::views::iota(0, 100);
  static_assert(has_random_access<decltype(numbers)>);
  EXPECT_EQ(thrust::reduce(thrust::host, numbers.begin(), numbers.end()), 4950);
  EXPECT_EQ(*thrust::max_element(thrust::host, numbers.begin(), numbers.end()), 99);
}

TEST(StandardViews, MayHaveADifferenceTypeOf128Bits) {
  const auto numbers = std::views::iota(1L << 40, (1L << 40) + 3);
  static_assert(has_random_access<decltype(numbers)>);
  EXPECT_EQ(thrust::reduce(thrust::host, numbers.begin(), numbers.end()), (3L << 40) + 3);
}
#endif

}  // namespace iterator_cpp20_test

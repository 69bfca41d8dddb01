// lanes: hip
#include <thrust/iterator/counting_iterator.h>

#include <array>
#include <functional>
#include <numeric>

#include "testing/cooperative/launch.h"

namespace joint_test {

using namespace support;

/// The first group scans three copies of a range in place, and each of its threads reports the reduction.
template <class T, class Op>
struct joint_calls {
  T* items;
  int size;
  T* sums;
  T init;
  Op op;

  template <class Group>
  RAMJET_USES_SHARED void operator()(Group group, int thread) const {
    if (thread != group.thread_rank()) return;
    sums[thread] = co::joint_reduce(group, items, items + size, init, op);
    T* next = co::joint_inclusive_scan(group, items, items + size, items, op);
    next = co::joint_inclusive_scan(group, next, next + size, next, init, op);
    co::joint_exclusive_scan(group, next, next + size, next, init, op);
  }
};

template <class Layout, class T, class Op>
void check_joint(const std::vector<T>& source, T init, Op op) {
  const int threads = Layout::groups()[0].size;
  for (const int size : {0, 1, threads - 1, threads, 4 * threads, 4 * threads + 1, 128, 1000}) {
    SCOPED_TRACE(size);
    const auto first = source.begin();
    std::vector<T> copies;
    for (int copy = 0; copy < 3; ++copy) copies.insert(copies.end(), first, first + size);
    std::vector<T> expected = copies;
    auto next = std::inclusive_scan(first, first + size, expected.begin(), op);
    next = std::inclusive_scan(first, first + size, next, op, init);
    std::exclusive_scan(first, first + size, next, init, op);

    thrust::device_vector<T> items = copies;
    thrust::device_vector<T> sums(static_cast<std::size_t>(threads));
    launch<Layout>(joint_calls<T, Op>{raw(items), size, raw(sums), init, op});
    EXPECT_TRUE(holds(items, expected));
    EXPECT_TRUE(holds(sums, std::vector<T>(sums.size(), std::accumulate(first, first + size, init, op))));
  }
}

TEST(Joint, KeepsTheOrderOfARangeOfAnyLength) {
  check_joint<warp_of<7>>(random_maps(1000), affine{3, 5}, then());
  check_joint<block_of<100>>(random_maps(1000), affine{3, 5}, then());
}

template <class Op>
class JointOperators : public testing::Test {};
#ifdef RAMJET_TEST_COMPILE_ONLY
using Operators = testing::Types<std::plus<>>;
#else
using Operators = testing::Types<std::plus<>, thrust::plus<unsigned>, thrust::minimum<>, thrust::minimum<unsigned>,
                                 thrust::maximum<>, thrust::maximum<unsigned>, thrust::multiplies<unsigned>,
                                 thrust::bit_or<unsigned>, thrust::bit_xor<unsigned>, thrust::bit_and<unsigned>>;
#endif
TYPED_TEST_SUITE(JointOperators, Operators, );

TYPED_TEST(JointOperators, AgreeWithStd) {
  std::vector<unsigned> values = random_values<unsigned>(1000, 0, 1 << 20);
  for (unsigned& value : values) value |= 0x21;
  check_joint<block_of<64>>(values, 43U, TypeParam());
}

struct without_init {
  long long* output;

  template <class Group>
  RAMJET_USES_SHARED void operator()(Group group, int thread) const {
    if (thread != group.thread_rank()) return;
    const thrust::counting_iterator<int> numbers(2);
    co::joint_exclusive_scan(group, numbers, numbers + 4, output, thrust::multiplies<>());
    const int of_none = co::joint_reduce(group, numbers, numbers, thrust::minimum<>());
    const long long wide = co::joint_reduce(group, numbers, numbers + 19, 1LL, thrust::multiplies<>());
    if (thread == 5) output[4] = of_none;
    if (thread == 9) output[5] = wide;
  }
};

TEST(Joint, StartsFromTheIdentityAndSumsInTheTypeOfInit) {
  thrust::device_vector<long long> output(6);
  launch<warp_of<32>>(without_init{raw(output)});
  EXPECT_TRUE(holds(output, {1, 2, 6, 24, 2147483647, 2432902008176640000}));
}

template <class Item, class Wide>
struct widening {
  std::array<Item, 32> items;
  Wide* output;

  template <class Group>
  __device__ void operator()(Group /*group*/, int thread) const {
    if (thread != 0) return;
    output[0] = co::fold<Wide>(items, std::plus<>());
    output[1] = co::fold<Wide>(items, std::multiplies<>());
    output[2] = co::fold<Wide>(items, thrust::maximum<>());
    output[3] = co::fold<Wide>(items, thrust::minimum<>());
  }
};

template <class Item, class Wide>
void check_fold() {
  std::array<Item, 32> items{};
  items.fill(1);
  items[3] = items[30] = 2;
  items[19] = 32767;
  thrust::device_vector<Wide> output(4);
  launch<block_of<1>>(widening<Item, Wide>{items, raw(output)});
  EXPECT_TRUE(holds(output, {32800, 131068, 32767, 1}));
}

TEST(Fold, WidensEachItemInAKernel) {
  check_fold<std::int16_t, std::int32_t>();
  check_fold<std::uint16_t, std::uint32_t>();
  check_fold<float, float>();
}

}  // namespace joint_test

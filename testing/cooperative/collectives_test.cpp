// lanes: hip
#include <thrust/cooperative.h>

#if RAMJET_ON_NVIDIA
#include <cuda_fp16.h>
#else
#include <hip/hip_fp16.h>
#endif

#include <functional>
#include <limits>
#include <numeric>

#include "testing/cooperative/launch.h"

namespace collectives_test {

using namespace support;

/// Every collective of one value a thread, with no barrier between them.
template <class T, class Op>
struct all_collectives {
  static constexpr int results = 9;
  const T* input;
  T* output;
  T init;
  Op op;

  template <class Group>
  RAMJET_USES_SHARED void operator()(Group group, int thread) const {
    const T value = input[thread];
    T* const out = output + thread * results;
    out[0] = co::inclusive_scan(group, value, op);
    out[1] = co::inclusive_scan(group, value, init, op);
    out[2] = co::exclusive_scan(group, value, init, op);
    const auto [inclusive, exclusive, total] = co::scan(group, value, init, op);
    out[3] = inclusive;
    out[4] = exclusive;
    out[5] = total;
    out[6] = co::reduce(group, value, op);
    out[7] = co::reduce(group, value, init, op);
    out[8] = co::broadcast(group, value, group.size() / 2);
  }
};

template <class Layout, class T, class Op>
void check_collectives(const std::vector<T>& values, T init, Op op, dim3 shape = dim3(Layout::threads)) {
  const auto add = [&](const T& a, const T& b) { return static_cast<T>(op(a, b)); };
  std::vector<T> expected;
  for (const auto [first, size] : Layout::groups()) {
    const auto items = values.begin() + first;
    const T total = std::accumulate(items + 1, items + size, *items, add);
    for (int rank = 0; rank < size; ++rank) {
      const T inclusive = std::accumulate(items + 1, items + rank + 1, *items, add);
      const T exclusive = std::accumulate(items, items + rank, init, add);
      expected.insert(expected.end(), {inclusive, add(init, inclusive), exclusive, inclusive, exclusive, total, total,
                                       add(init, total), items[size / 2]});
    }
  }
  thrust::device_vector<T> input = values;
  thrust::device_vector<T> output(expected.size(), init);
  launch<Layout>(all_collectives<T, Op>{raw(input), raw(output), init, op}, shape);
  EXPECT_TRUE(holds(output, expected));
}

constexpr std::size_t most_threads = 1024 * blocks;

template <class Layout>
class Groups : public testing::Test {
  void SetUp() override {
    if (Layout::lanes_needed > device_wave_size()) GTEST_SKIP() << "the wave is too short for this warp";
  }
};

#ifdef RAMJET_TEST_COMPILE_ONLY
using Layouts = testing::Types<warp_of<7>, warp_of<64>, block_of<1024>>;
#else
using Layouts = testing::Types<warp_of<1>, warp_of<2>, warp_of<3>, warp_of<7>, warp_of<8>, warp_of<15>, warp_of<16>,
                               warp_of<31>, warp_of<32>, warp_of<37>, warp_of<61>, warp_of<64>, block_of<1>,
                               block_of<20>, block_of<64>, block_of<100>, block_of<256>, block_of<300>, block_of<1024>>;
#endif
TYPED_TEST_SUITE(Groups, Layouts, );

TYPED_TEST(Groups, KeepTheOrderOfTheirThreads) {
  check_collectives<TypeParam>(random_maps(most_threads), affine{3, 5}, then());
}

TYPED_TEST(Groups, AddIntegers) {
  check_collectives<TypeParam>(random_values<int>(most_threads, -99, 99), 42, thrust::plus<>());
}

template <class T>
class Numbers : public testing::Test {};
TYPED_TEST_SUITE(Numbers, MostTypes, );

TYPED_TEST(Numbers, AreAddedByWarpsAndBlocks) {
  const auto values = random_values<TypeParam>(most_threads, 0, 100);
  check_collectives<warp_of<16>>(values, TypeParam{42}, thrust::plus<TypeParam>());
  check_collectives<block_of<64>>(values, TypeParam{42}, thrust::plus<TypeParam>());
}

TEST(Collectives, TakeBlocksThatEndWithTheirLastWholeWarp) {
  check_collectives<warp_of<7, 28>>(random_maps(most_threads), affine{3, 5}, then());
  check_collectives<warp_of<15, 30>>(random_values<float>(most_threads, 0, 100), 42.0F, thrust::plus<float>());
  check_collectives<warp_of<8, 24>>(random_values<unsigned char>(most_threads, 0, 100), static_cast<unsigned char>(42),
                                    thrust::plus<>());
}

TEST(Collectives, TakeBlocksOfThreeDimensions) {
  check_collectives<block_of<100>>(random_maps(most_threads), affine{3, 5}, then(), dim3(5, 10, 2));
  check_collectives<warp_of<7>>(random_maps(most_threads), affine{3, 5}, then(), dim3(4, 8, 4));
}

TEST(Collectives, TakeTuplesAndStructsWithoutADefaultConstructor) {
  const auto numbers = random_values<int>(most_threads, 0, 100);
  std::vector<thrust::tuple<short, short>> pairs;
  pairs.reserve(numbers.size());
  for (const int number : numbers) pairs.emplace_back(number, 100 - number);
  check_collectives<block_of<64>>(pairs, {1, 2}, add_pairs());
  check_collectives<warp_of<15>>(made_from<record<12>>(numbers), record<12>(7), thrust::plus<>());
  check_collectives<block_of<100>>(made_from<record<96>>(numbers), record<96>(7), thrust::plus<>());
}

TEST(Collectives, CallTheOperatorOnValuesAndTheirSumsAlone) {
  using Op = only_real_items<thrust::plus<int>>;
  using Body = all_collectives<int, Op>;
  thrust::device_vector<int> input = real_items(most_threads, 9);
  thrust::device_vector<int> output(most_threads * Body::results);
  thrust::device_vector<int> met_other(1);
  const Body body{raw(input), raw(output), Op::unit, {{}, raw(met_other)}};
  launch<warp_of<7>>(body);
  launch<block_of<100>>(body);
  launch<block_of<600>>(body);
  EXPECT_TRUE(holds(met_other, {0}));
}

/// The first group also scans its values jointly.
template <class T, class Op>
struct from_identity {
  const T* input;
  T* output;
  T* joint_output;

  template <class Group>
  RAMJET_USES_SHARED void operator()(Group group, int thread) const {
    output[2 * thread] = co::exclusive_scan(group, input[thread], Op());
    output[2 * thread + 1] = co::reduce(group, input[thread], Op());
    if (thread < group.size()) co::joint_exclusive_scan(group, input, input + 2 * group.size(), joint_output, Op());
  }
};

template <class Op, class T>
void check_identity(T identity) {
  // Few are not 1, so that the product fits.
  std::vector<T> values(128, 1);
  for (std::size_t i = 0; i < values.size(); i += 13) values[i] = static_cast<T>(i % 3 == 1 ? -3 : 5);
  std::vector<T> expected;
  for (auto item = values.begin(); item != values.end(); ++item) {
    const auto first = item - (item - values.begin()) % 64;
    expected.push_back(std::accumulate(first, item, identity, Op()));
    expected.push_back(std::accumulate(first, first + 64, identity, Op()));
  }
  thrust::device_vector<T> input = values;
  thrust::device_vector<T> output(expected.size());
  thrust::device_vector<T> joint_output(values.size());
  launch<block_of<64>>(from_identity<T, Op>{raw(input), raw(output), raw(joint_output)});
  EXPECT_TRUE(holds(output, expected));
  std::exclusive_scan(values.begin(), values.end(), values.begin(), identity, Op());
  EXPECT_TRUE(holds(joint_output, values));
}

TEST(Collectives, StartFromTheKnownIdentity) {
  using limits = std::numeric_limits<int>;
  check_identity<std::plus<>>(0);
  check_identity<thrust::minimum<>>(~0U);
#ifndef RAMJET_TEST_COMPILE_ONLY
  check_identity<thrust::plus<int>>(0);
  check_identity<thrust::multiplies<int>>(1);
  check_identity<thrust::minimum<>>(limits::max());
  check_identity<thrust::minimum<int>>(limits::max());
  check_identity<thrust::maximum<>>(limits::min());
  check_identity<thrust::maximum<unsigned>>(0U);
  check_identity<std::bit_and<int>>(-1);
  check_identity<thrust::bit_or<>>(0);
  check_identity<std::bit_xor<>>(0U);
#endif
  check_identity<thrust::maximum<int>>(limits::min());
}

struct half_sums {
  float* output;

  template <class Group>
  RAMJET_USES_SHARED void operator()(Group group, int thread) const {
    output[2 * thread] = __half2float(co::exclusive_scan(group, __float2half(0.5F), thrust::plus<>()));
    output[2 * thread + 1] = __half2float(co::exclusive_scan(group, __float2half(-3.0F), thrust::maximum<__half>()));
  }
};

TEST(Collectives, TakeHalves) {
  thrust::device_vector<float> output(2 * blocks * 64);
  launch<block_of<64>>(half_sums{raw(output)});
  std::vector<float> expected;
  for (int thread = 0; thread < blocks * 64; ++thread) {
    expected.push_back(0.5F * static_cast<float>(thread % 64));
    expected.push_back(thread % 64 == 0 ? -std::numeric_limits<float>::infinity() : -3.0F);
  }
  EXPECT_TRUE(holds(output, expected));
}

struct every_other_warp {
  int* output;

  template <class Group>
  __device__ void operator()(Group group, int thread) const {
    if (group.meta_group_rank() % 2 == 0) output[thread] = co::inclusive_scan(group, 1, thrust::plus<>());
  }
};

TEST(Collectives, LetOtherWarpsOfTheWaveStayAway) {
  thrust::device_vector<int> output(blocks * 128, -1);
  launch<warp_of<8>>(every_other_warp{raw(output)});
  std::vector<int> expected(output.size());
  for (std::size_t i = 0; i < expected.size(); ++i) expected[i] = i % 16 < 8 ? static_cast<int>(i % 8) + 1 : -1;
  EXPECT_TRUE(holds(output, expected));
}

struct narrow_then_wide {
  int* output;

  template <class Group>
  RAMJET_USES_SHARED void operator()(Group group, int thread) const {
    constexpr int one = 1;
    const int value = thread % 16 < 8 ? co::inclusive_scan(co::warp<8>(), one, thrust::plus<>()) : one;
    output[thread] = co::inclusive_scan(group, value, thrust::plus<>());
  }
};

template <class Layout>
void check_reunion() {
  thrust::device_vector<int> output(blocks * Layout::threads);
  launch<Layout>(narrow_then_wide{raw(output)});
  std::vector<int> expected(output.size());
  for (std::size_t i = 0; i < expected.size(); ++i) expected[i] = i % 16 < 8 ? static_cast<int>(i % 8) + 1 : 1;
  for (const auto [first, size] : Layout::groups()) {
    std::partial_sum(expected.begin() + first, expected.begin() + first + size, expected.begin() + first);
  }
  EXPECT_TRUE(holds(output, expected));
}

TEST(Collectives, WaitForLanesThatAreStillInANarrowerOne) {
  check_reunion<warp_of<32>>();
  check_reunion<block_of<1024>>();
}

struct sum_of_products {
  const float* input;
  float* output;

  template <class Group>
  __device__ void operator()(Group group, int thread) const {
    const float sum = co::reduce(group, input[thread] * 0.1F, thrust::plus<>());
    output[thread] = sum - co::broadcast(group, sum);
  }
};

TEST(Collectives, GiveEveryLaneTheSameFloatingSum) {
  thrust::device_vector<float> input = random_values<float>(blocks * 128, -9999, 9999);
  thrust::device_vector<float> output(input.size(), 1);
  launch<warp_of<4>>(sum_of_products{raw(input), raw(output)});
  EXPECT_TRUE(holds(output, std::vector<float>(input.size(), 0)));
}

#if RAMJET_ON_EMULATOR

struct warps_at_odds {
  template <class Group>
  __device__ void operator()(Group group, int thread) const {
    thread % 2 == 0 ? group.sync() : co::warp<4>::sync();
  }
};

TEST(CollectivesDeathTest, NameAGroupThatDoesNotFit) {
  const narrow_then_wide body{nullptr};
  EXPECT_DEATH(launch<block_of<64>>(body, dim3(32)), "not launched with the N threads");
  EXPECT_DEATH(launch<warp_of<32>>(body, dim3(16)), "the block ends within a warp");
  EXPECT_DEATH(launch<warp_of<8>>(warps_at_odds()), "the lanes of a warp wait in different collectives");
}

#endif

struct three_a_thread {
  const affine* input;
  affine* output;  // for each item: inclusive, inclusive and exclusive after init, and a total

  template <class Group>
  RAMJET_USES_SHARED void operator()(Group group, int thread) const {
    affine items[3][3];
    for (auto& copy : items) {
      for (int i = 0; i < 3; ++i) copy[i] = input[3 * thread + i];
    }
    affine totals[3];
    totals[0] = co::reduce(group, items[0], then());
    if (!(co::reduce(group, items[0], affine{3, 5}, then()) == then()(affine{3, 5}, totals[0]))) totals[0] = {};
    totals[1] = co::inclusive_scan(group, items[0], then());
    co::inclusive_scan(group, items[1], affine{3, 5}, then());
    totals[2] = co::exclusive_scan(group, items[2], affine{3, 5}, then());
    for (int i = 0; i < 3; ++i) {
      for (int kind = 0; kind < 4; ++kind) output[4 * (3 * thread + i) + kind] = kind < 3 ? items[kind][i] : totals[i];
    }
  }
};

template <class Layout>
void check_arrays() {
  const std::vector<affine> values = random_maps(3 * blocks * Layout::threads);
  std::vector<affine> expected;
  for (const auto [first, size] : Layout::groups()) {
    const auto items = values.begin() + 3 * first;
    const auto sum = [&](affine init, int count) { return std::accumulate(items, items + count, init, then()); };
    for (int i = 0; i < 3 * size; ++i) {
      expected.insert(expected.end(), {sum({}, i + 1), sum({3, 5}, i + 1), sum({3, 5}, i), sum({}, 3 * size)});
    }
  }
  thrust::device_vector<affine> input = values;
  thrust::device_vector<affine> output(expected.size());
  launch<Layout>(three_a_thread{raw(input), raw(output)});
  EXPECT_TRUE(holds(output, expected));
}

TEST(Collectives, TakeSeveralItemsAThread) {
  check_arrays<warp_of<7>>();
  check_arrays<block_of<100>>();
}

}  // namespace collectives_test

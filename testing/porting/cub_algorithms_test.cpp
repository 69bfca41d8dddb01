// lanes: hip
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/transform_iterator.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <tuple>

#include "testing/porting/cub_support.h"

namespace cub_algorithms_test {

using namespace support;
using Ints = std::vector<int>;

struct by_last_digit {
  __host__ __device__ bool operator()(int a, int b) const { return a % 10 < b % 10; }
};

struct triple {
  __device__ void operator()(int& item) const { item *= 3; }
};

struct add_index {
  int* items;

  __device__ void operator()(int index) const { items[index] += index; }
};

class CubAlgorithms : public testing::TestWithParam<int> {
 protected:
  int n = GetParam();
  std::size_t size = static_cast<std::size_t>(n);
  Ints values = numbers<int>(size, 0, 9999);
  on_device<int> input{values};
  on_device<int> output{size};
};
INSTANTIATE_TEST_SUITE_P(Lengths, CubAlgorithms, testing::Values(0, 1, 77, 9001));

TEST_P(CubAlgorithms, MergeSortIsStableInPlaceAndIntoACopy) {
  Ints expected = values;
  std::stable_sort(expected.begin(), expected.end(), by_last_digit());
  RUN(DeviceMergeSort::StableSortKeysCopy, input.get(), output.get(), n, by_last_digit());
  EXPECT_EQ(output.front(size), expected);
  EXPECT_EQ(input.front(size), values);

  on_device<int> payload(values);
  RUN(DeviceMergeSort::StableSortPairs, input.get(), payload.get(), n, by_last_digit());
  EXPECT_EQ(input.front(size), expected);
  EXPECT_EQ(payload.front(size), expected);
}

TEST_P(CubAlgorithms, MergePrefersTheFirstSequence) {
  const auto middle = values.begin() + n / 3;
  std::stable_sort(values.begin(), middle, by_last_digit());
  std::stable_sort(middle, values.end(), by_last_digit());
  on_device<int> halves(values);
  RUN(DeviceMerge::MergeKeys, halves.get(), n / 3, halves.get() + n / 3, n - n / 3, output.get(), by_last_digit());
  std::inplace_merge(values.begin(), middle, values.end(), by_last_digit());
  EXPECT_EQ(output.front(size), values);
}

TEST_P(CubAlgorithms, ForVisitsEachItemOnceWithOrWithoutStorage) {
  ASSERT_EQ(cub::DeviceFor::ForEach(input.get(), input.get() + n, triple()), cudaSuccess);
  RUN(DeviceFor::ForEachN, input.get(), n, triple());
  ASSERT_EQ(cub::DeviceFor::Bulk(n, add_index{input.get()}), cudaSuccess);
  for (std::size_t i = 0; i < size; ++i) values[i] = 9 * values[i] + static_cast<int>(i);
  EXPECT_EQ(input.front(size), values);
}

TEST_P(CubAlgorithms, DifferencesKeepTheItemThatHasNoNeighbour) {
  Ints expected(size);
  std::adjacent_difference(values.begin(), values.end(), expected.begin());
  RUN(DeviceAdjacentDifference::SubtractLeftCopy, input.get(), output.get(), n);
  EXPECT_EQ(output.front(size), expected);
  std::adjacent_difference(values.rbegin(), values.rend(), expected.rbegin());
  RUN(DeviceAdjacentDifference::SubtractRight, input.get(), n);
  EXPECT_EQ(input.front(size), expected);
}

TEST_P(CubAlgorithms, EvenHistogramsIgnoreSamplesOutsideTheBins) {
  // Few bins are counted in shared memory, and many in global memory.
  for (const int bins : {7, 5000}) {
    Ints expected(static_cast<std::size_t>(bins));
    for (const int value : values) {
      if (value >= 100 && value < 9000) ++expected[static_cast<std::size_t>((value - 100) * bins / 8900)];
    }
    on_device<int> counters(Ints(expected.size(), 99));
    RUN(DeviceHistogram::HistogramEven, input.get(), counters.get(), bins + 1, 100, 9000, n);
    EXPECT_EQ(counters.front(expected.size()), expected);
  }
}

TEST(CubHistogram, RangesIncludeTheirLowerLevelOnly) {
  using Floats = std::vector<float>;
  using Wide = std::vector<unsigned long long>;
  on_device<float> samples(Floats{-1.0F, 0.0F, 0.4F, 0.5F, 2.9F, 3.0F, 7.9F, 8.0F, std::nanf("")});
  on_device<float> levels(Floats{0.0F, 0.5F, 3.0F, 8.0F});
  on_device<unsigned long long> counters(4);
  RUN(DeviceHistogram::HistogramRange, samples.get(), counters.get(), 4, levels.get(), 9);
  EXPECT_EQ(counters.front(3), (Wide{2, 2, 2}));
  RUN(DeviceHistogram::HistogramEven, samples.get(), counters.get(), 5, 0.0F, 8.0F, 9);
  EXPECT_EQ(counters.front(4), (Wide{3, 2, 0, 1}));
}

TEST(CubHistogram, ChannelsAreCountedApartAndRowPaddingIsSkipped) {
  // Two rows of two pixels of three channels, each followed by one pixel of padding.
  on_device<unsigned char> image({0, 200, 9, 130, 201, 9, 1, 1, 1, 255, 3, 9, 127, 70, 9, 1, 1, 1});
  on_device<int> red(2);
  on_device<int> green(4);
  int* counters[] = {red.get(), green.get()};
  const int level_counts[] = {3, 5};
  const int lowers[] = {0, 0};
  const int uppers[] = {256, 256};
  in_two_steps([&](void* scratch, std::size_t& bytes) {
    return cub::DeviceHistogram::MultiHistogramEven<3, 2>(scratch, bytes, image.get(), counters, level_counts, lowers,
                                                          uppers, 2, 2, 9);
  });
  EXPECT_EQ(red.front(2), (Ints{2, 2}));
  EXPECT_EQ(green.front(4), (Ints{1, 1, 0, 2}));
}

TEST(CubBatches, RangesOfAnyLengthAndAlignmentAreCopied) {
  const Ints sizes{5, 0, 3000, 1, 0, 64};
  const Ints from{9, 0, 4, 3100, 7, 16};
  const Ints values = numbers<int>(3200, 1, 999);
  on_device<int> input(values);
  for (const bool as_bytes : {false, true}) {
    on_device<int> output(3200);
    Ints expected(3200);
    Ints counts;
    std::vector<int*> sources;
    std::vector<int*> targets;
    int to = 2;
    for (std::size_t i = 0; i < sizes.size(); to += sizes[i++] + 1) {
      std::copy_n(values.begin() + from[i], sizes[i], expected.begin() + to);
      sources.push_back(input.get() + from[i]);
      targets.push_back(output.get() + to);
      counts.push_back(as_bytes ? 4 * sizes[i] : sizes[i]);
    }
    on_device<int*> device_sources(sources);
    on_device<int*> device_targets(targets);
    on_device<int> device_counts(counts);
    if (as_bytes) {
      RUN(DeviceMemcpy::Batched, device_sources.get(), device_targets.get(), device_counts.get(), 6);
    } else {
      RUN(DeviceCopy::Batched, device_sources.get(), device_targets.get(), device_counts.get(), 6);
    }
    EXPECT_EQ(output.front(3200), expected);
  }
}

struct needs_a_value {
  explicit needs_a_value(double its_value) : value(its_value) {}
  double value;
};

TEST(CubTypes, UninitializedHoldsAnyTypeWithoutAConstructor) {
  using Storage = cub::Uninitialized<needs_a_value>;
  static_assert(std::is_trivially_default_constructible_v<Storage>);
  static_assert(sizeof(Storage) == sizeof(double) && alignof(Storage) == alignof(double));
  Storage storage;
  new (&storage) needs_a_value(2.5);
  EXPECT_EQ(storage.Alias().value, 2.5);
  static_assert(std::is_same_v<cub::UnitWord<short[3]>::DeviceWord, unsigned short>);
  static_assert(cub::Log2<8>::VALUE == 3 && cub::Log2<9>::VALUE == 4 && !cub::PowerOfTwo<9>::VALUE);
}

TEST(CubAllocator, AFreedBlockServesTheNextRequestOfItsBin) {
  cub::CachingDeviceAllocator allocator;
  void* first = nullptr;
  void* second = nullptr;
  void* third = nullptr;
  ASSERT_EQ(allocator.DeviceAllocate(&first, 600), cudaSuccess);
  ASSERT_EQ(allocator.DeviceFree(first), cudaSuccess);
  ASSERT_EQ(allocator.DeviceAllocate(&second, 4096), cudaSuccess);
  ASSERT_EQ(allocator.DeviceAllocate(&third, 4096), cudaSuccess);
  EXPECT_EQ(second, first);
  EXPECT_NE(third, first);
  EXPECT_EQ(cudaMemset(second, 0, 4096), cudaSuccess);
  EXPECT_EQ(allocator.DeviceFree(second), cudaSuccess);
  EXPECT_EQ(allocator.DeviceFree(third), cudaSuccess);
}

// NVIDIA's CUB takes only the tuples and extents of libcu++.
#ifndef REAL_CUB

struct seven {
  __device__ int operator()() const { return 7; }
};

struct multiply_add {
  __device__ int operator()(int a, int b, int c) const { return a * b + c; }
};

struct index_from_address {
  const int* first;

  __device__ int operator()(const int& item) const { return static_cast<int>(&item - first); }
};

TEST_P(CubAlgorithms, TransformTakesAnyNumberOfInputs) {
  Ints expected(size, 7);
  ASSERT_EQ(cub::DeviceTransform::Transform(std::tuple<>(), output.get(), n, seven()), cudaSuccess);
  EXPECT_EQ(output.front(size), expected);

  std::iota(expected.begin(), expected.end(), 0);
  RUN(DeviceTransform::TransformStableArgumentAddresses, input.get(), output.get(), n, index_from_address{input.get()});
  EXPECT_EQ(output.front(size), expected);

  const auto inputs = thrust::make_tuple(input.get(), output.get(), thrust::counting_iterator<int>(1));
  ASSERT_EQ(cub::DeviceTransform::Transform(inputs, output.get(), n, multiply_add()), cudaSuccess);
  for (std::size_t i = 0; i < size; ++i) expected[i] += values[i] * expected[i] + 1;
  EXPECT_EQ(output.front(size), expected);
}

struct two_by_three {
  using index_type = int;

  static constexpr std::size_t rank() { return 2; }
  static constexpr int extent(std::size_t axis) { return axis == 0 ? 2 : 3; }
};

struct store_coordinates {
  int* items;

  __device__ void operator()(int index, int row, int column) const { items[index] = 10 * row + column; }
};

TEST(CubFor, TheLastCoordinateVariesFastest) {
  on_device<int> items(6);
  ASSERT_EQ(cub::DeviceFor::ForEachInExtents(two_by_three(), store_coordinates{items.get()}), cudaSuccess);
  EXPECT_EQ(items.front(6), (Ints{0, 1, 2, 10, 11, 12}));
}

TEST(CubHistogram, BinsThatCannotBeComputedAreRefused) {
  const long long* const samples = nullptr;
  int* const counters = nullptr;
  std::size_t bytes = 0;
  const long long most = std::numeric_limits<long long>::max();
  EXPECT_EQ(cub::DeviceHistogram::HistogramEven(nullptr, bytes, samples, counters, 3, 0LL, most, 1), cudaSuccess);
  EXPECT_EQ(cub::DeviceHistogram::HistogramEven(nullptr, bytes, samples, counters, 4, 0LL, most, 1),
            cudaErrorInvalidValue);
  EXPECT_EQ(cub::DeviceHistogram::HistogramEven(nullptr, bytes, samples, counters, 0, 0LL, 9LL, 1),
            cudaErrorInvalidValue);
}

#endif
#if RAMJET_ON_EMULATOR

TEST(CubAlgorithmCalls, NeitherWaitNorAllocate) {
  on_device<int> items(Ints{9, 4, 7});
  on_device<int> counters(2);
  on_device<int*> ends(std::vector<int*>{counters.get(), items.get()});
  on_device<int> size(Ints{1});
  expect_only_queues([&](void* scratch, std::size_t bytes, cudaStream_t stream) {
    int* const first = items.get();
    EXPECT_EQ(cub::DeviceFor::ForEachN(first, 3, triple(), stream), cudaSuccess);
    EXPECT_EQ(cub::DeviceMergeSort::SortKeys(scratch, bytes, first, 3, by_last_digit(), stream), cudaSuccess);
    EXPECT_EQ(cub::DeviceHistogram::HistogramEven(scratch, bytes, first, counters.get(), 3, 0, 40, 3, stream),
              cudaSuccess);
    EXPECT_EQ(cub::DeviceCopy::Batched(scratch, bytes, ends.get(), ends.get() + 1, size.get(), 1, stream), cudaSuccess);
    EXPECT_EQ(cub::DeviceTransform::Transform(std::tuple<>(), first + 2, 1, seven(), stream), cudaSuccess);
  });
  EXPECT_EQ(items.front(3), (Ints{1, 12, 7}));
}

TEST(CubAllocator, AnotherStreamGetsABlockOnlyAfterItsLastUse) {
  cub::CachingDeviceAllocator allocator;
  cudaStream_t stream = nullptr;
  ASSERT_EQ(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), cudaSuccess);
  void* blocks[3] = {};
  ASSERT_EQ(allocator.DeviceAllocate(&blocks[0], 8, stream), cudaSuccess);
  ASSERT_EQ(cub::DeviceTransform::Transform(std::tuple<>(), static_cast<int*>(blocks[0]), 2, seven(), stream),
            cudaSuccess);
  ASSERT_EQ(allocator.DeviceFree(blocks[0]), cudaSuccess);
  ASSERT_EQ(allocator.DeviceAllocate(&blocks[1], 8), cudaSuccess);
  EXPECT_NE(blocks[1], blocks[0]);
  ASSERT_EQ(cudaStreamSynchronize(stream), cudaSuccess);
  ASSERT_EQ(allocator.DeviceAllocate(&blocks[2], 8), cudaSuccess);
  EXPECT_EQ(blocks[2], blocks[0]);
  EXPECT_EQ(allocator.DeviceFree(blocks[1]), cudaSuccess);
  EXPECT_EQ(allocator.DeviceFree(blocks[2]), cudaSuccess);
  EXPECT_EQ(cudaStreamDestroy(stream), cudaSuccess);
}

#endif

}  // namespace cub_algorithms_test

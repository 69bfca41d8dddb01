// lanes: hip
#include <algorithm>
#include <cub/device/dispatch/dispatch_radix_sort.cuh>
#include <limits>
#include <numeric>

#include "testing/porting/cub_support.h"

namespace cub_segmented_test {

using namespace support;
using Ints = std::vector<int>;

struct layout {
  const char* name;
  int size;
  Ints begins;
  Ints ends;
};

layout consecutive(const char* name, int first, const Ints& lengths) {
  layout segments{name, first, {}, {}};
  for (const int length : lengths) {
    segments.begins.push_back(segments.size);
    segments.ends.push_back(segments.size += length);
  }
  segments.size += 3;
  return segments;
}

class CubSegments : public testing::TestWithParam<layout> {
 protected:
  const layout& segments = GetParam();
  int n = segments.size;
  std::size_t size = static_cast<std::size_t>(n);
  std::size_t segment_count = segments.begins.size();
  int count = static_cast<int>(segment_count);
  Ints values = numbers<int>(size, -500, 500);
  on_device<int> input{values};
  on_device<int> begins{segments.begins};
  on_device<int> ends{segments.ends};

  /// `result(first, last)` for the indices of each segment.
  template <class Result>
  auto for_each_segment(Result result) const {
    std::vector<decltype(result(0, 0))> results;
    for (std::size_t i = 0; i < segment_count; ++i) {
      results.push_back(result(segments.begins[i], std::max(segments.begins[i], segments.ends[i])));
    }
    return results;
  }

  /// For each position, the index of the item that a stable sort puts there, or -1 outside the segments.
  template <class Less>
  Ints sorted_indices(Less less) const {
    Ints indices(size, -1);
    for_each_segment([&](int first, int last) {
      std::iota(indices.begin() + first, indices.begin() + last, first);
      std::stable_sort(indices.begin() + first, indices.begin() + last,
                       [&](std::size_t a, std::size_t b) { return less(values[a], values[b]); });
      return 0;
    });
    return indices;
  }

  [[nodiscard]] Ints items_at(Ints indices) const {
    for (int& index : indices) index = index < 0 ? -1 : values[static_cast<std::size_t>(index)];
    return indices;
  }

  [[nodiscard]] Ints all_indices() const {
    Ints indices(size);
    std::iota(indices.begin(), indices.end(), 0);
    return indices;
  }
};

INSTANTIATE_TEST_SUITE_P(
    Layouts, CubSegments,
    testing::Values(layout{"None", 4, {}, {}}, consecutive("Empty", 0, {0, 0}),
                    consecutive("Short", 2, numbers<int>(300, 0, 9)),
                    consecutive("Long", 5, {3, 9001, 0, 1, 1500, 900, 2600}),
                    layout{"GapsAndAnyOrder", 6000, {5000, 7, 90, 30, 100}, {5900, 19, 90, 20, 4700}}),
    [](const auto& test) { return test.param.name; });

TEST_P(CubSegments, SumsAndMaximaIncludeEachItemOnce) {
  on_device<int> output(segment_count);
  RUN(DeviceSegmentedReduce::Sum, input.get(), output.get(), count, begins.get(), ends.get());
  EXPECT_EQ(output.front(segment_count), for_each_segment([&](int first, int last) {
              return std::accumulate(values.begin() + first, values.begin() + last, 0);
            }));
  RUN(DeviceSegmentedReduce::Max, input.get(), output.get(), count, begins.get(), ends.get(), nullptr);
  EXPECT_EQ(output.front(segment_count), for_each_segment([&](int first, int last) {
              return first == last ? std::numeric_limits<int>::lowest()
                                   : *std::max_element(values.begin() + first, values.begin() + last);
            }));
}

TEST_P(CubSegments, SortsAreStableAndLeaveTheGapsAlone) {
  on_device<int> indices(all_indices());
  on_device<int> keys(Ints(size, -1));
  on_device<int> sorted(Ints(size, -1));
  RUN(DeviceSegmentedSort::StableSortPairsDescending, input.get(), keys.get(), indices.get(), sorted.get(), n, count,
      begins.get(), ends.get());
  EXPECT_EQ(sorted.front(size), sorted_indices(std::greater<>()));
  EXPECT_EQ(keys.front(size), items_at(sorted_indices(std::greater<>())));
  EXPECT_EQ(input.front(size), values);

  RUN(DeviceSegmentedRadixSort::SortPairs, input.get(), keys.get(), indices.get(), sorted.get(), n, count, begins.get(),
      ends.get(), 2, 5);
  EXPECT_EQ(sorted.front(size), sorted_indices([](int a, int b) { return (a & 28) < (b & 28); }));
}

TEST_P(CubSegments, ADoubleBufferSaysWhereTheResultIs) {
  on_device<int> alternate(values);
  cub::DoubleBuffer<int> keys(input.get(), alternate.get());
  RUN(DeviceSegmentedSort::SortKeys, keys, n, count, begins.get(), ends.get());
  Ints expected = values;
  for_each_segment([&](int first, int last) {
    std::sort(expected.begin() + first, expected.begin() + last);
    return 0;
  });
  EXPECT_EQ((keys.selector == 0 ? input : alternate).front(size), expected);
}

#ifndef REAL_CUB

TEST_P(CubSegments, ArgMinCountsFromTheStartOfTheSegment) {
  using Pair = cub::KeyValuePair<int, int>;
  on_device<Pair> output(segment_count);
  RUN(DeviceSegmentedReduce::ArgMin, input.get(), output.get(), count, begins.get(), ends.get());
  EXPECT_TRUE(output.front(segment_count) == for_each_segment([&](int first, int last) {
                if (first == last) return Pair(1, std::numeric_limits<int>::max());
                const auto least = std::min_element(values.begin() + first, values.begin() + last);
                return Pair(static_cast<int>(least - values.begin()) - first, *least);
              }));
}

TEST(CubSegmentedReduce, SegmentsMayOverlapOrHaveOneSize) {
  on_device<int> input(Ints{1, 2, 4, 8, 16, 32});
  on_device<int> offsets(Ints{0, 4, 1, 6});
  on_device<int> sums(3);
  RUN(DeviceSegmentedReduce::Reduce, input.get(), sums.get(), 3, offsets.get(), offsets.get() + 1, thrust::plus<>(),
      100);
  EXPECT_EQ(sums.front(3), (Ints{115, 100, 162}));
  RUN(DeviceSegmentedReduce::Sum, input.get(), sums.get(), 3, 2);
  EXPECT_EQ(sums.front(3), (Ints{3, 12, 48}));
}

TEST(CubSegmentedSort, FloatsGoByValueAndZerosAreEqual) {
  using Floats = std::vector<float>;
  on_device<float> keys(Floats{2.5F, 0.0F, -1.5F, -0.0F, -7.0F});
  on_device<float> sorted_keys(5);
  on_device<int> indices(Ints{0, 1, 2, 3, 4});
  on_device<int> sorted(5);
  on_device<int> offsets(Ints{0, 5});
  cub::DoubleBuffer<float> key_buffers(keys.get(), sorted_keys.get());
  cub::DoubleBuffer<int> index_buffers(indices.get(), sorted.get());
  in_two_steps([&](void* scratch, std::size_t& bytes) {
    return cub::DispatchSegmentedRadixSort<false, float, int, int*, int*, std::size_t>::Dispatch(
        scratch, bytes, key_buffers, index_buffers, 5, 1, offsets.get(), offsets.get() + 1, 0, 32, false, nullptr);
  });
  EXPECT_EQ(index_buffers.Current(), sorted.get());
  EXPECT_EQ(sorted.front(5), (Ints{4, 2, 1, 3, 0}));
  EXPECT_EQ(sorted_keys.front(5), (Floats{-7.0F, -1.5F, 0.0F, 0.0F, 2.5F}));
}

TEST(CubSegmentedSort, BadArgumentsAreRefusedAndBadOffsetsOverrunNothing) {
  on_device<int> keys(Ints{3, 2, 1});
  on_device<int> sorted(3);
  on_device<int> begins(Ints(2000, 0));
  on_device<int> ends(Ints(2000, 3));
  std::size_t needed = 0;
  const auto sort = [&](int segments, int begin_bit, int end_bit) {
    return cub::DeviceSegmentedRadixSort::SortKeys(nullptr, needed, keys.get(), sorted.get(), 3, segments, begins.get(),
                                                   ends.get(), begin_bit, end_bit);
  };
  EXPECT_EQ(sort(-1, 0, 32), cudaErrorInvalidValue);
  EXPECT_EQ(sort(1, 5, 4), cudaErrorInvalidValue);
  EXPECT_EQ(sort(1, 0, 33), cudaErrorInvalidValue);
  RUN(DeviceSegmentedSort::SortKeys, keys.get(), sorted.get(), 3, 2000, begins.get(), ends.get());
  EXPECT_EQ(sorted.front(3), (Ints{1, 2, 3}));
}

#endif
#if RAMJET_ON_EMULATOR

TEST(CubSegmentedCalls, NeitherWaitNorAllocate) {
  on_device<int> keys(Ints{3, 2, 1, 5, 4});
  on_device<int> offsets(Ints{0, 3, 5});
  on_device<int> sorted(5);
  on_device<int> sums(2);
  expect_only_queues([&](void* scratch, std::size_t bytes, cudaStream_t stream) {
    int* const begins = offsets.get();
    EXPECT_EQ(
        cub::DeviceSegmentedSort::SortKeys(scratch, bytes, keys.get(), sorted.get(), 5, 2, begins, begins + 1, stream),
        cudaSuccess);
    EXPECT_EQ(cub::DeviceSegmentedReduce::Sum(scratch, bytes, keys.get(), sums.get(), 2, begins, begins + 1, stream),
              cudaSuccess);
  });
  EXPECT_EQ(sorted.front(5), (Ints{1, 2, 3, 4, 5}));
  EXPECT_EQ(sums.front(2), (Ints{6, 9}));
}

#endif

}  // namespace cub_segmented_test

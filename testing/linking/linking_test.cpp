// lanes: hip
#include <gtest/gtest.h>
#include <thrust/scan.h>
#include <thrust/system/hip/graph.h>

#include "parts.h"

// The same instantiation as in native.cpp, for the linker to choose from.
int some_item_by_default_reduce(const thrust::device_vector<int>& items) {
  return thrust::reduce(items.begin(), items.end(), 0, keep_later());
}

TEST(Linking, EachFileKeepsItsProvider) {
  // With more items than its grid has threads, the reduction through rocPRIM does not keep the input's order.
  const int size = 256 * thrust::detail::native::tuning.most_blocks + 100;
  const thrust::device_vector<int> items(thrust::counting_iterator<int>(0), thrust::counting_iterator<int>(size));
  EXPECT_EQ(last_by_native_reduce(items), size - 1);
  EXPECT_EQ(some_item_by_default_reduce(items) == size - 1, !RAMJET_USE_ROCPRIM);
}

TEST(Linking, EachFileKeepsItsDefaultStream) {
  thrust::device_vector<int> items(4, 1);
  const thrust::hip::graph scan(hipStreamPerThread, [&] { scan_in_per_thread_file(items); });
  EXPECT_EQ(items.back(), 1);
  scan.launch();
  // The same instantiation as in per_thread.cpp. The legacy stream waits for the graph.
  thrust::inclusive_scan(thrust::hip::par_det_nosync, items.begin(), items.end(), items.begin());
  EXPECT_EQ(items.back(), 1 + 2 + 3 + 4);
}

TEST(Linking, AVectorPassesFromAPlainFile) {
  const thrust::device_vector<int> items = make_in_plain_file(100);
  EXPECT_EQ(thrust::reduce(items.begin(), items.end()), 98 * 7 + 1 + 9);
  EXPECT_EQ(items[1], 1);
}

TEST(Linking, ASharedLibrarySortsWhatTheProgramSums) {
  thrust::device_vector<int> items{3, 1, 2};
  sort_in_library(items);
  EXPECT_EQ(items.front(), 1);
  EXPECT_EQ(items.back(), 3);
  EXPECT_EQ(thrust::reduce(items.begin(), items.end()), 6);
}

TEST(Linking, TheSameScanRunsInTheLibraryAndTheProgram) {
  for (const int length : {31, 32, 33, 63, 64, 65, 30000}) {
    thrust::device_vector<int> ones(static_cast<std::size_t>(length), 1);
    thrust::inclusive_scan(thrust::hip::par_det, ones.begin(), ones.end(), ones.begin());
    EXPECT_EQ(ones.back(), length);
    EXPECT_EQ(count_in_library(length), length);
  }
}

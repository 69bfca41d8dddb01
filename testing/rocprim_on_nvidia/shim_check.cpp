// rocPRIM's device functions, called directly. If these fail, the fault is the shim's and not an adapter's.
#include <gtest/gtest.h>
#include <hip/hip_runtime.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <random>
#include <rocprim/rocprim.hpp>
#include <stdexcept>
#include <vector>

namespace {

using items = std::vector<int>;

void check(hipError_t error) {
  if (error != hipSuccess) throw std::runtime_error(hipGetErrorString(error));
}

class RocprimShim : public testing::Test {
 protected:
  static constexpr unsigned size = 100'003;

  RocprimShim() {
    std::mt19937 random;
    std::generate(input.begin(), input.end(), [&] { return static_cast<int>(random() % 1000); });
    sorted = input;
    std::sort(sorted.begin(), sorted.end());
  }

  int* allocate(size_t bytes) {
    int* memory = nullptr;
    check(hipMalloc(&memory, bytes));
    allocations_.emplace_back(memory, [](void* pointer) { static_cast<void>(hipFree(pointer)); });
    return memory;
  }

  int* upload(const items& values) {
    int* memory = allocate(values.size() * sizeof(int));
    check(hipMemcpy(memory, values.data(), values.size() * sizeof(int), hipMemcpyHostToDevice));
    return memory;
  }

  /// Calls `algorithm(scratch, bytes, output)` as rocPRIM asks, and returns the first `count` outputs.
  template <class Algorithm>
  items run(size_t count, Algorithm algorithm) {
    int* output = allocate(2 * size * sizeof(int));
    size_t bytes = 0;
    check(algorithm(nullptr, bytes, output));
    // rocPRIM 5.3's merge writes past the size that it asks for.
    check(algorithm(allocate(bytes + 1024), bytes, output));
    items result(count);
    check(hipMemcpy(result.data(), output, count * sizeof(int), hipMemcpyDeviceToHost));
    return result;
  }

  items input = items(size);
  items sorted;

 private:
  std::vector<std::shared_ptr<void>> allocations_;
};

struct is_odd {
  __host__ __device__ bool operator()(int value) const { return value % 2 != 0; }
};

TEST_F(RocprimShim, Scans) {
  items expected(size);
  std::partial_sum(input.begin(), input.end(), expected.begin());
  EXPECT_EQ(expected, run(size, [&](void* scratch, size_t& bytes, int* output) {
              return rocprim::inclusive_scan(scratch, bytes, upload(input), output, size);
            }));
}

TEST_F(RocprimShim, Reduces) {
  EXPECT_EQ(items{std::reduce(input.begin(), input.end())}, run(1, [&](void* scratch, size_t& bytes, int* output) {
              return rocprim::reduce(scratch, bytes, upload(input), output, size);
            }));
}

TEST_F(RocprimShim, Selects) {
  items expected;
  std::copy_if(input.begin(), input.end(), std::back_inserter(expected), is_odd());
  EXPECT_EQ(expected, run(expected.size(), [&](void* scratch, size_t& bytes, int* output) {
              return rocprim::select(scratch, bytes, upload(input), output, upload({0}), size, is_odd());
            }));
}

TEST_F(RocprimShim, PartitionsWithTheRejectedItemsReversed) {
  items expected = input;
  std::reverse(std::stable_partition(expected.begin(), expected.end(), is_odd()), expected.end());
  EXPECT_EQ(expected, run(size, [&](void* scratch, size_t& bytes, int* output) {
              return rocprim::partition(scratch, bytes, upload(input), output, upload({0}), size, is_odd());
            }));
}

TEST_F(RocprimShim, Merges) {
  items expected(2 * size);
  std::merge(sorted.begin(), sorted.end(), sorted.begin(), sorted.end(), expected.begin());
  EXPECT_EQ(expected, run(2 * size, [&](void* scratch, size_t& bytes, int* output) {
              return rocprim::merge(scratch, bytes, upload(sorted), upload(sorted), output, size, size);
            }));
}

TEST_F(RocprimShim, Searches) {
  items expected;
  for (int needle : input) {
    expected.push_back(static_cast<int>(std::lower_bound(sorted.begin(), sorted.end(), needle) - sorted.begin()));
  }
  EXPECT_EQ(expected, run(size, [&](void* scratch, size_t& bytes, int* output) {
              return rocprim::lower_bound(scratch, bytes, upload(sorted), upload(input), output, size, size);
            }));
}

TEST_F(RocprimShim, SortsByRadix) {
  EXPECT_EQ(sorted, run(size, [&](void* scratch, size_t& bytes, int* output) {
              return rocprim::radix_sort_keys(scratch, bytes, upload(input), output, size);
            }));
}

TEST_F(RocprimShim, SortsByMerging) {
  EXPECT_EQ(sorted, run(size, [&](void* scratch, size_t& bytes, int* output) {
              return rocprim::merge_sort(scratch, bytes, upload(input), output, size);
            }));
}

}  // namespace

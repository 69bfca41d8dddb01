// lanes: hip
// Streams, scratch memory, threads and calls from kernels.
#include <thrust/binary_search.h>
#include <thrust/extrema.h>
#include <thrust/partition.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/system/cuda/detail/util.h>
#include <thrust/unique.h>

#include <numeric>
#include <thread>

#include "testing/support/values.h"

namespace policy_test {

using namespace support;
using thrust::device_vector;

constexpr std::size_t many = 30000;

class OnAStream : public testing::Test {
 protected:
  void SetUp() override { ASSERT_EQ(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking), hipSuccess); }
  void TearDown() override { EXPECT_EQ(hipStreamDestroy(stream), hipSuccess); }

  hipStream_t stream = nullptr;
};

/// Sets every item to 1, late enough that work on another stream would come first.
__global__ void write_ones_slowly(int* items, std::size_t size) {
  volatile int* const slow = items;
  for (int round = RAMJET_ON_EMULATOR ? 1 : 5; round > 0; --round) {
    for (std::size_t i = 0; i < size; ++i) slow[i] = round;
  }
}

TEST_F(OnAStream, WorkFollowsWhatIsQueuedThere) {
  device_vector<int> items(many);
  hipLaunchKernelGGL(write_ones_slowly, 1, 1, 0, stream, items.data().get(), many);
  thrust::inclusive_scan(thrust::hip::par_nosync.on(stream), items.begin(), items.end(), items.begin());
  EXPECT_EQ(thrust::reduce(thrust::cuda::par_nosync.on(stream), items.begin(), items.end()),
            int{many * (many + 1) / 2});
  thrust::fill(thrust::cuda::par.on(stream), items.begin(), items.end(), 3);
  EXPECT_EQ(hipStreamQuery(stream), hipSuccess);
  EXPECT_EQ(items.back(), 3);
}

TEST_F(OnAStream, ScratchInUseGoesToNoOtherStream) {
  device_vector<int> first(many);
  hipLaunchKernelGGL(write_ones_slowly, 1, 1, 0, stream, first.data().get(), many);
  const auto policy = thrust::hip::par_nosync.on(stream);
  const auto busy = thrust::get_temporary_buffer<int>(policy, many);
  thrust::return_temporary_buffer(policy, busy.first, busy.second);
  const auto other = thrust::get_temporary_buffer<int>(thrust::device, many);
  EXPECT_TRUE(other.first.get() != busy.first.get() || hipStreamQuery(stream) == hipSuccess);
  thrust::return_temporary_buffer(thrust::device, other.first, other.second);
  EXPECT_EQ(hipStreamSynchronize(stream), hipSuccess);
}

/// The least that a scratch allocator can be. Its blocks start at odd addresses.
struct odd_allocator {
  using value_type = char;

  int taken = 0;
  int lent = 0;

  char* allocate(std::ptrdiff_t bytes) {
    ++taken;
    ++lent;
    return thrust::malloc<char>(thrust::device, static_cast<std::size_t>(bytes) + 1).get() + 1;
  }

  void deallocate(char* address, std::size_t /*bytes*/) {
    --lent;
    thrust::free(thrust::device, address - 1);
  }
};

TEST_F(OnAStream, ScratchComesFromThePolicysAllocator) {
  odd_allocator allocator;
  device_vector<int> items(many, 1);
  const auto policy = thrust::hip::par(allocator).on(stream);
  EXPECT_EQ(thrust::hip_rocprim::stream(policy), stream);
  EXPECT_EQ(thrust::cuda_cub::stream(thrust::hip::par_det_nosync.on(stream)(allocator)), stream);
  thrust::inclusive_scan(policy, items.begin(), items.end(), items.begin());
  EXPECT_EQ(items.back(), int{many});
  EXPECT_GT(allocator.taken, 0);
  EXPECT_EQ(allocator.lent, 0);
  thrust::inclusive_scan(thrust::device(thrust::device_allocator<int>()), items.begin(), items.end(), items.begin());
  EXPECT_EQ(items[3], 10);
}

struct empty_allocator {
  using value_type = char;
  char* allocate(std::size_t /*bytes*/) { return nullptr; }
  void deallocate(char* /*address*/, std::size_t /*bytes*/) { ADD_FAILURE(); }
};

TEST(Scratch, ThatCannotBeHadIsABadAllocBeforeAnyWrite) {
  device_vector<int> items(many, 1);
  EXPECT_THAT(
      [&] { thrust::inclusive_scan(thrust::device(empty_allocator()), items.begin(), items.end(), items.begin()); },
      testing::ThrowsMessage<std::bad_alloc>(testing::HasSubstr("thrust::inclusive_scan: ")));
  EXPECT_TRUE(holds(items, std::vector<int>(many, 1)));
}

/// A user's policy with a stream and a malloc of its own.
struct own_policy : thrust::cuda_cub::execute_on_stream_base<own_policy> {
  int* mallocs = nullptr;
};

void* malloc(own_policy& policy, std::size_t bytes) {
  ++*policy.mallocs;
  return thrust::malloc(thrust::device, bytes).get();
}

TEST_F(OnAStream, AUsersPolicyKeepsItsStreamAndItsMalloc) {
  int mallocs = 0;
  own_policy policy = own_policy().on(stream);
  policy.mallocs = &mallocs;
  device_vector<int> items(many);
  hipLaunchKernelGGL(write_ones_slowly, 1, 1, 0, stream, items.data().get(), many);
  thrust::transform(policy, items.begin(), items.end(), items.begin(), twice());
  thrust::inclusive_scan(policy, items.begin(), items.end(), items.begin());
  EXPECT_EQ(items.back(), 2 * int{many});
  EXPECT_GT(mallocs, 0);
}

TEST(Threads, ScanTheirOwnVectorsAtOnce) {
  std::vector<int> wrong(8);
  std::vector<std::thread> threads;
  threads.reserve(8);
  for (int t = 0; t < 8; ++t) {
    threads.emplace_back([t, &errors = wrong.begin()[t]] {
      const device_vector<int> input(many, t);
      device_vector<int> output(many);
      for (int round = 0; round < (runs_fast() ? 1000 : 3); ++round) {
        thrust::inclusive_scan(thrust::hip::par_nosync.on(t % 2 == 0 ? nullptr : hipStreamPerThread), input.begin(),
                               input.end(), output.begin());
        errors += thrust::reduce(thrust::hip::par.on(t % 2 == 0 ? nullptr : hipStreamPerThread), output.end() - 1,
                                 output.end()) != t * int{many};
      }
    });
  }
  for (std::thread& thread : threads) thread.join();
  EXPECT_EQ(wrong, std::vector<int>(8));
}

TEST(RuntimeErrors, OfOtherCallsAreNotOurs) {
  const device_vector<int> items{2, 3, 4};
  EXPECT_NE(hipSetDevice(1000), hipSuccess);
  EXPECT_EQ(thrust::reduce(items.begin(), items.end()), 9);
}

TEST(RuntimeErrors, NameTheCallAndLeaveTheVector) {
  device_vector<char> items{'a'};
  EXPECT_THAT(
      [&] { items.resize(std::size_t{1} << 50); },
      testing::ThrowsMessage<std::bad_alloc>(testing::HasSubstr("thrust::vector::resize: the GPU is out of memory")));
  EXPECT_TRUE(holds(items, {'a'}));
  try {
    thrust::cuda_cub::throw_on_error(hipErrorInvalidValue, "a test");
    ADD_FAILURE();
  } catch (const thrust::system_error& error) {
    EXPECT_EQ(error.code(), thrust::error_code(hipErrorInvalidValue, thrust::hip_category()));
    EXPECT_EQ(error.code().category(), thrust::cuda_category());
    EXPECT_THAT(error.what(), testing::MatchesRegex("a test: .*InvalidValue.*"));
  }
}

TEST(DefaultStream, HasItsOwnHandleOnNvidia) {
#if RAMJET_ON_NVIDIA
  EXPECT_EQ(thrust::cuda_cub::stream(thrust::device), cudaStreamLegacy);
#else
  EXPECT_EQ(thrust::hip_rocprim::stream(thrust::device), nullptr);
#endif
}

constexpr int row_size = 200;

/// Runs algorithms on one row, and returns a digest of what they gave.
struct work_on_row {
  template <class Policy>
  THRUST_HOST_DEVICE static long long digest(Policy policy, int* row) {
    int* const end = row + row_size;
    thrust::partition(policy, row, end, is_odd());  // It is not stable, but it moves the items as on the host.
    int* const middle = thrust::stable_partition(policy, row, end, is_odd());
    thrust::stable_sort(policy, row, middle, by_tens());
    thrust::stable_sort(policy, middle, end, by_tens());
    int merged[row_size] = {};
    int* const merged_end = thrust::set_union(policy, row, middle, middle, end, merged, by_tens());
    thrust::exclusive_scan(policy, merged, thrust::unique(policy, merged, merged_end), merged);
    return thrust::reduce(policy, merged, merged_end, 0LL) +
           (thrust::lower_bound(policy, row, middle, 300, by_tens()) - row) + *thrust::max_element(policy, row, end) +
           thrust::count_if(policy, merged, merged_end, is_odd());
  }

  int* rows;

  THRUST_DEVICE long long operator()(int row) const {
    return row % 2 == 0 ? digest(thrust::seq, rows + row * row_size) : digest(thrust::device, rows + row * row_size);
  }
};

TEST(InAKernel, AlgorithmsGiveWhatTheyGiveOnTheHost) {
#if RAMJET_ON_NVIDIA
  // compute-sanitizer's check of a kernel's malloc needs more stack than the kernel's own frame leaves.
  ASSERT_EQ(cudaDeviceSetLimit(cudaLimitStackSize, 16384), cudaSuccess);
#endif
  constexpr int rows = 70;
  std::vector<int> values = random_values<int>(rows * row_size, 0, 999);
  device_vector<int> items = values;
  device_vector<long long> digests(rows);
  thrust::tabulate(digests.begin(), digests.end(), work_on_row{items.data().get()});
  std::vector<long long> expected(rows);
  for (int row = 0; row < rows; ++row)
    expected.begin()[row] = work_on_row::digest(thrust::host, values.data() + row * row_size);
  EXPECT_TRUE(holds(digests, expected));
  EXPECT_TRUE(holds(items, values));
}

// nvcc lets no such lambda stand in a test's body.
double sum_of_halves(const device_vector<int>& items) {
  device_vector<double> halves(items.size());
  thrust::transform(thrust::hip::par_det, items.begin(), items.end(), halves.begin(),
                    [] __device__(int x) { return x / 2.0; });
  thrust::inclusive_scan(halves.begin(), halves.end(), halves.begin(),
                         [] __device__(double a, double b) { return a + b; });
  return halves.back() + thrust::transform_reduce(
                             items.begin(), items.end(), [] __device__(int x) { return x / 2.0; }, 0.0, std::plus<>());
}

TEST(DeviceLambdas, KeepTheirResultTypes) { EXPECT_EQ(sum_of_halves({1, 2, 4}), 7.0); }

}  // namespace policy_test

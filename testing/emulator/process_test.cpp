// lanes: emulator
// The runtime in its process: host threads, start-up and exit.
#include <array>
#include <cstdlib>
#include <thread>

#include "runtime_fixture.h"

namespace process_test {
namespace {

using emulator_test::device_array;
using emulator_test::Runtime;

TEST_F(Runtime, LastErrorOutlivesSuccessfulCallsAndBelongsToOneThread) {
  EXPECT_EQ(hipSetDevice(1), hipErrorInvalidDevice);
  EXPECT_HIP(hipDeviceSynchronize());
  std::thread([] { EXPECT_HIP(hipGetLastError()); }).join();
  EXPECT_EQ(hipPeekAtLastError(), hipErrorInvalidDevice);
  EXPECT_STREQ(hipGetErrorName(hipGetLastError()), "hipErrorInvalidDevice");
  EXPECT_STREQ(hipGetErrorString(hipGetLastError()), "no error");
}

__global__ void count_through_shared_memory(int* total) {
  __shared__ int count;
  if (threadIdx.x == 0) count = 0;
  __syncthreads();
  atomicAdd(&count, 1);
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(total, count);
}

int count_threads(hipStream_t stream) {
  const device_array<int> total(1);
  hipLaunchKernelGGL(count_through_shared_memory, 5, 70, 0, stream, total.data());
  return total.read()[0];
}

TEST_F(Runtime, ManyHostThreadsShareTheRuntime) {
  std::array<std::thread, 6> threads;
  for (std::thread& thread : threads) {
    thread = std::thread([&] {
      for (int i = 0; i < 40; ++i) EXPECT_EQ(count_threads(i % 2 == 0 ? first : hipStreamPerThread), 350);
    });
  }
  for (std::thread& thread : threads) thread.join();
}

/// Its death tests run in a new process, where the runtime has not started.
class FreshProcessDeathTest : public ::testing::Test {
 protected:
  void SetUp() override { GTEST_FLAG_SET(death_test_style, "threadsafe"); }
};

[[noreturn]] void exit_with_device_count(const char* variable, const char* value) {
  setenv(variable, value, 1);
  int count = 0;
  std::exit(hipGetDeviceCount(&count) == hipSuccess ? count : 100);
}

TEST_F(FreshProcessDeathTest, EnvironmentIsReadAndABadValueIsNamed) {
  using ::testing::ExitedWithCode;
  EXPECT_EXIT(exit_with_device_count("RAMJET_EMULATOR_DEVICE_COUNT", "3"), ExitedWithCode(3), "");
  EXPECT_EXIT(exit_with_device_count("RAMJET_EMULATOR_SEED", "12x"), ExitedWithCode(1),
              "RAMJET_EMULATOR_SEED must be a whole number .*, not \"12x\"");
  EXPECT_EXIT(exit_with_device_count("RAMJET_EMULATOR_BLOCKS_IN_FLIGHT", "0"), ExitedWithCode(1), "from 1 to 128");
  EXPECT_EXIT(exit_with_device_count("RAMJET_EMULATOR_STRICT", "no"), ExitedWithCode(1), "from 0 to 1");
}

// The handler is registered before the runtime starts, so it runs after any destructor of the runtime's would.
[[noreturn]] void launch_before_and_during_exit() {
  std::atexit([] { std::_Exit(count_threads(nullptr) == 350 ? 0 : 2); });
  std::exit(count_threads(nullptr));
}

TEST_F(FreshProcessDeathTest, KernelsRunDuringStaticDestruction) {
  EXPECT_EXIT(launch_before_and_during_exit(), ::testing::ExitedWithCode(0), "");
}

}  // namespace
}  // namespace process_test

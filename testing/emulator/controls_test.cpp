// lanes: emulator
// The emulator's settings, and the failures that a test can ask for.
#include <thrust/count.h>
#include <cstddef>
#include <stdexcept>
#include <vector>

#include "runtime_fixture.h"

namespace controls_test {
namespace {

namespace emulator = ramjet::emulator;
using emulator::call_kind;
using emulator_test::Runtime;
using ints = std::vector<int>;

TEST_F(Runtime, DeviceQueriesAgreeOnTheWaveSize) {
  hipDeviceProp_t properties{};
  int wave_size = 0;
  EXPECT_HIP(hipGetDeviceProperties(&properties, 0));
  EXPECT_HIP(hipDeviceGetAttribute(&wave_size, hipDeviceAttributeWarpSize, 0));
  EXPECT_EQ((ints{properties.warpSize, wave_size, warpSize}), ints(3, RAMJET_WAVE_SIZE));
  EXPECT_HIP_ERROR(hipGetDeviceProperties(&properties, 1), hipErrorInvalidDevice);
}

TEST_F(Runtime, WithNoDeviceEveryCallSaysSo) {
  emulator::set_device_count(0);
  int count = -1;
  void* pointer = nullptr;
  EXPECT_HIP_ERROR(hipGetDeviceCount(&count), hipErrorNoDevice);
  EXPECT_EQ(count, 0);
  EXPECT_HIP_ERROR(hipMalloc(&pointer, 1), hipErrorNoDevice);
  append(nullptr, 1);
  EXPECT_EQ(hipGetLastError(), hipErrorNoDevice);
  emulator::set_device_count(1);
}

TEST_F(Runtime, ChosenCallFailsOnceAndIsCounted) {
  const std::size_t launches = emulator::call_count(call_kind::launch);
  const std::size_t calls = emulator::call_count(call_kind::any);
  emulator::fail_call(call_kind::launch, 1, hipErrorLaunchFailure);
  append(first, 1);
  EXPECT_EQ(digits_after_waiting_for(first), 1);
  append(first, 2);
  append(first, 3);
  EXPECT_EQ(hipGetLastError(), hipErrorLaunchFailure);
  EXPECT_EQ(digits_after_waiting_for(first), 13);
  EXPECT_EQ(emulator::call_count(call_kind::launch), launches + 3);
  EXPECT_EQ(emulator::call_count(call_kind::any), calls + 5);
}

TEST_F(Runtime, EachKindOfCallCanFail) {
  void* pointer = digits;
  emulator::fail_call(call_kind::allocation, 0, hipErrorOutOfMemory);
  EXPECT_HIP_ERROR(hipMalloc(&pointer, 1), hipErrorOutOfMemory);
  EXPECT_EQ(pointer, nullptr);
  emulator::fail_call(call_kind::copy, 0, hipErrorUnknown);
  EXPECT_HIP_ERROR(hipMemset(digits, 1, 1), hipErrorUnknown);
  emulator::fail_call(call_kind::wait, 0, hipErrorIllegalAddress);
  append(first, 1);
  EXPECT_HIP_ERROR(hipStreamSynchronize(first), hipErrorIllegalAddress);
  EXPECT_EQ(*digits, 1);
  emulator::fail_call(call_kind::any, 0, hipErrorUnknown);
  EXPECT_HIP_ERROR(hipSetDevice(0), hipErrorUnknown);
  emulator::fail_call(call_kind::any, 0, hipErrorUnknown);
  EXPECT_TRUE(emulator::cancel_failure());
  EXPECT_HIP(hipSetDevice(0));
}

TEST(Controls, BadValuesAreRefused) {
  EXPECT_THROW(emulator::set_device_count(-1), std::invalid_argument);
  EXPECT_THROW(emulator::set_blocks_in_flight(0), std::invalid_argument);
  EXPECT_THROW(emulator::set_stall_limit(0), std::invalid_argument);
  EXPECT_THROW(emulator::fail_call(call_kind::any, -1, hipErrorUnknown), std::invalid_argument);
  EXPECT_THROW(emulator::fail_call(call_kind::any, 0, hipSuccess), std::invalid_argument);
}

}  // namespace
}  // namespace controls_test

// lanes: emulator
// The order of work on streams and events.
#include <thread>

#include "runtime_fixture.h"

namespace streams_test {
namespace {

using emulator_test::Runtime;

TEST_F(Runtime, WorkRunsOnlyWhenItsOwnStreamIsWaitedFor) {
  append(first, 1);
  append(second, 2);
  append(first, 3);
  EXPECT_EQ(*digits, 0);
  EXPECT_EQ(digits_after_waiting_for(first), 13);
  EXPECT_HIP(hipDeviceSynchronize());
  EXPECT_EQ(*digits, 132);
}

TEST_F(Runtime, NullStreamIsOrderedWithBlockingStreamsOnly) {
  append(non_blocking, 9);
  append(first, 1);
  append(nullptr, 2);
  append(second, 3);
  append(hipStreamPerThread, 4);
  EXPECT_EQ(digits_after_waiting_for(second), 123);
  EXPECT_EQ(digits_after_waiting_for(nullptr), 1234);
  append(nullptr, 5);
  append(non_blocking, 8);
  EXPECT_EQ(digits_after_waiting_for(non_blocking), 123498);
}

TEST_F(Runtime, EachThreadHasItsOwnPerThreadStream) {
  append(hipStreamPerThread, 1);
  std::thread([&] { EXPECT_EQ(digits_after_waiting_for(hipStreamPerThread), 0); }).join();
  EXPECT_EQ(digits_after_waiting_for(hipStreamPerThread), 1);
}

TEST_F(Runtime, StreamWaitsForAnEventAsItWasRecordedThen) {
  append(first, 1);
  EXPECT_HIP(hipEventRecord(event, first));
  EXPECT_HIP(hipStreamWaitEvent(non_blocking, event));
  append(first, 3);
  EXPECT_HIP(hipEventRecord(event, first));
  append(first, 4);
  append(non_blocking, 2);
  EXPECT_EQ(digits_after_waiting_for(non_blocking), 12);
  EXPECT_HIP(hipEventSynchronize(event));
  EXPECT_EQ(*digits, 123);
}

TEST_F(Runtime, QueryIsNotReadyOnceAndThenFinishesTheWork) {
  EXPECT_HIP(hipEventQuery(event));
  append(first, 1);
  EXPECT_HIP(hipEventRecord(event, first));
  append(first, 2);
  EXPECT_EQ(hipEventQuery(event), hipErrorNotReady);
  EXPECT_HIP(hipEventQuery(event));
  EXPECT_EQ(*digits, 1);
  EXPECT_EQ(hipStreamQuery(first), hipErrorNotReady);
  EXPECT_HIP(hipStreamQuery(first));
  EXPECT_EQ(*digits, 12);
}

TEST_F(Runtime, ElapsedTimeNeedsFinishedEvents) {
  hipEvent_t stop = nullptr;
  float milliseconds = -1;
  EXPECT_HIP(hipEventCreate(&stop));
  EXPECT_HIP(hipEventRecord(event, first));
  EXPECT_HIP_ERROR(hipEventElapsedTime(&milliseconds, event, stop), hipErrorInvalidHandle);
  EXPECT_HIP(hipEventRecord(stop, first));
  EXPECT_EQ(hipEventElapsedTime(&milliseconds, event, stop), hipErrorNotReady);
  EXPECT_HIP(hipEventSynchronize(stop));
  EXPECT_HIP(hipEventElapsedTime(&milliseconds, event, stop));
  EXPECT_GE(milliseconds, 0);
  EXPECT_HIP(hipEventDestroy(stop));
  EXPECT_HIP_ERROR(hipEventSynchronize(stop), hipErrorInvalidHandle);
}

TEST_F(Runtime, HostFunctionRunsInOrderAndCannotCallTheRuntime) {
  const auto append_two = [](void* number) {
    *static_cast<int*>(number) = *static_cast<int*>(number) * 10 + 2;
    EXPECT_EQ(hipDeviceSynchronize(), hipErrorNotSupported);
  };
  append(first, 1);
  EXPECT_HIP(hipLaunchHostFunc(first, append_two, digits));
  append(first, 3);
  EXPECT_EQ(digits_after_waiting_for(first), 123);
}

TEST_F(Runtime, DestroyedStreamFinishesItsWorkAndIsRefused) {
  hipStream_t stream = nullptr;
  EXPECT_HIP(hipStreamCreate(&stream));
  append(stream, 1);
  EXPECT_HIP(hipStreamDestroy(stream));
  EXPECT_EQ(*digits, 1);
  append(stream, 2);
  EXPECT_EQ(hipGetLastError(), hipErrorInvalidHandle);
  EXPECT_HIP_ERROR(hipStreamDestroy(nullptr), hipErrorInvalidHandle);
}

}  // namespace
}  // namespace streams_test

// lanes: emulator
// Stream capture and graphs follow the rules that CUDA documents.
#include <functional>
#include <thread>
#include <vector>

#include "support.h"

namespace capture_test {
namespace {

using ints = std::vector<int>;

__global__ void append_digit(int* number, int digit) { *number = *number * 10 + digit; }

class Capture : public emulator_test::fixture {
 protected:
  void SetUp() override {
    EXPECT_HIP(hipHostMalloc(&digits, sizeof(int)));
    *digits = 0;
    EXPECT_HIP(hipStreamCreate(&origin));
    EXPECT_HIP(hipStreamCreate(&other));
    EXPECT_HIP(hipEventCreate(&event));
  }

  void TearDown() override {
    static_cast<void>(hipGetLastError());
    for (hipStream_t stream : {origin, other}) EXPECT_HIP(hipStreamDestroy(stream));
    EXPECT_HIP(hipEventDestroy(event));
    EXPECT_HIP(hipHostFree(digits));
    fixture::TearDown();
  }

  hipError_t append(hipStream_t stream, int digit) const {
    hipLaunchKernelGGL(append_digit, 1, 1, 0, stream, digits, digit);
    return hipGetLastError();
  }

  hipError_t follow(hipStream_t later, hipStream_t earlier) const {
    EXPECT_HIP(hipEventRecord(event, earlier));
    return hipStreamWaitEvent(later, event, 0);
  }

  /// What `call` returns during a capture, and what ending that capture returns.
  ints outcome(const std::function<hipError_t()>& call, hipStreamCaptureMode mode = hipStreamCaptureModeGlobal) const {
    EXPECT_HIP(hipStreamBeginCapture(origin, mode));
    const hipError_t status = call();
    hipGraph_t graph = nullptr;
    const hipError_t ended = hipStreamEndCapture(origin, &graph);
    if (ended == hipSuccess) {
      EXPECT_HIP(hipGraphDestroy(graph));
    }
    static_cast<void>(hipGetLastError());
    return {status, ended};
  }

  static ints refused(hipError_t error = hipErrorStreamCaptureUnsupported) {
    return {error, hipErrorStreamCaptureInvalidated};
  }

  const ints allowed{hipSuccess, hipSuccess};
  int* digits = nullptr;
  hipStream_t origin = nullptr;
  hipStream_t other = nullptr;
  hipEvent_t event = nullptr;
};

hipError_t allocate_and_free() {
  void* memory = nullptr;
  const hipError_t status = hipMalloc(&memory, 8);
  return status != hipSuccess ? status : hipFree(memory);
}

hipError_t allocate_in_another_thread() {
  hipError_t status = hipErrorUnknown;
  std::thread([&] { status = allocate_and_free(); }).join();
  return status;
}

TEST_F(Capture, WorkOfJoinedStreamsRunsAtEachLaunchAndNotBefore) {
  EXPECT_HIP(hipStreamBeginCapture(origin, hipStreamCaptureModeGlobal));
  EXPECT_HIP(append(origin, 1));
  EXPECT_HIP(follow(other, origin));
  EXPECT_HIP(append(other, 2));
  EXPECT_HIP(follow(origin, other));
  hipGraph_t graph = nullptr;
  EXPECT_HIP(hipStreamEndCapture(origin, &graph));
  std::size_t nodes = 0;
  EXPECT_HIP(hipGraphGetNodes(graph, nullptr, &nodes));
  EXPECT_EQ(nodes, 2U);
  hipGraphExec_t instance = nullptr;
  EXPECT_HIP(hipGraphInstantiateWithFlags(&instance, graph, 0));
  EXPECT_HIP(hipGraphDestroy(graph));
  for (const int expected : {0, 12, 1212}) {
    EXPECT_HIP(hipDeviceSynchronize());
    EXPECT_HIP(hipGraphLaunch(instance, other));
    EXPECT_EQ(*digits, expected);
  }
  EXPECT_HIP(hipGraphExecDestroy(instance));
}

TEST_F(Capture, WaitingIsRefusedInEveryMode) {
  for (const auto mode : {hipStreamCaptureModeGlobal, hipStreamCaptureModeRelaxed}) {
    EXPECT_EQ(outcome([&] { return hipStreamSynchronize(origin); }, mode), refused());
    EXPECT_EQ(outcome([&] { return hipStreamQuery(origin); }, mode), refused());
    EXPECT_EQ(outcome(hipDeviceSynchronize, mode), refused());
    const auto query = [&] {
      EXPECT_HIP(hipEventRecord(event, origin));
      return hipEventQuery(event);
    };
    EXPECT_EQ(outcome(query, mode), refused(hipErrorCapturedEvent));
  }
}

TEST_F(Capture, TheModesDecideWhoMayAllocate) {
  EXPECT_EQ(outcome(allocate_and_free), refused());
  EXPECT_EQ(outcome(allocate_and_free, hipStreamCaptureModeThreadLocal), refused());
  EXPECT_EQ(outcome(allocate_and_free, hipStreamCaptureModeRelaxed), allowed);
  EXPECT_EQ(outcome(allocate_in_another_thread), refused());
  EXPECT_EQ(outcome(allocate_in_another_thread, hipStreamCaptureModeThreadLocal), allowed);

  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  EXPECT_HIP(hipThreadExchangeStreamCaptureMode(&mode));
  EXPECT_EQ(outcome(allocate_and_free), allowed);
  EXPECT_HIP(hipThreadExchangeStreamCaptureMode(&mode));
}

TEST_F(Capture, ItIsCutOffFromOtherWork) {
  EXPECT_EQ(hipStreamBeginCapture(nullptr, hipStreamCaptureModeGlobal), hipErrorStreamCaptureUnsupported);
  EXPECT_EQ(outcome([&] { return append(nullptr, 1); }), refused(hipErrorStreamCaptureImplicit));
  EXPECT_EQ(outcome([&] { return follow(origin, other); }), refused(hipErrorStreamCaptureIsolation));
  const auto leave_a_branch = [&] {
    EXPECT_HIP(follow(other, origin));
    return append(other, 1);
  };
  EXPECT_EQ(outcome(leave_a_branch), (ints{hipSuccess, hipErrorStreamCaptureUnjoined}));
}

TEST_F(Capture, AGraphOwnsWhatItAllocatesAndFrees) {
  const auto allocate_in_order = [&] {
    void* memory = nullptr;
    EXPECT_HIP(hipMallocAsync(&memory, 8, origin));
    return hipFreeAsync(memory, origin);
  };
  EXPECT_EQ(outcome(allocate_in_order), allowed);
}

TEST_F(Capture, AUserObjectLastsUntilTheLastLaunchHasRun) {
  EXPECT_HIP(hipStreamBeginCapture(origin, hipStreamCaptureModeGlobal));
  hipGraph_t graph = nullptr;
  EXPECT_HIP(hipStreamEndCapture(origin, &graph));
  hipUserObject_t object = nullptr;
  const hipHostFn_t destroy = [](void* number) { ++*static_cast<int*>(number); };
  EXPECT_HIP(hipUserObjectCreate(&object, digits, destroy, 1, hipUserObjectNoDestructorSync));
  EXPECT_HIP(hipGraphRetainUserObject(graph, object, 1, hipGraphUserObjectMove));
  hipGraphExec_t instance = nullptr;
  EXPECT_HIP(hipGraphInstantiateWithFlags(&instance, graph, 0));
  EXPECT_HIP(hipGraphLaunch(instance, origin));
  EXPECT_HIP(hipGraphDestroy(graph));
  EXPECT_HIP(hipGraphExecDestroy(instance));
  EXPECT_EQ(*digits, 0);
  EXPECT_HIP(hipStreamSynchronize(origin));
  EXPECT_EQ(*digits, 1);
}

}  // namespace
}  // namespace capture_test

// lanes: emulator
// Where HIP's runtime differs from CUDA's, the emulator fails as HIP does, or reports what HIP gets wrong in silence.
#include <gmock/gmock.h>

#include <cstdlib>
#include <string>
#include <thread>

#include "runtime_fixture.h"

namespace hip_hazards_test {
namespace {

using testing::HasSubstr;

class HipHazards : public emulator_test::Runtime {
 protected:
  template <class Calls>
  static std::string reports_of(const Calls& calls) {
    testing::internal::CaptureStderr();
    calls();
    return testing::internal::GetCapturedStderr();
  }

  /// What ending a capture of the non-blocking stream returns after these calls.
  template <class Calls>
  hipError_t capture(const Calls& calls, hipGraph_t* kept = nullptr) const {
    EXPECT_HIP(hipStreamBeginCapture(non_blocking, hipStreamCaptureModeRelaxed));
    calls();
    hipGraph_t graph = nullptr;
    const hipError_t status = hipStreamEndCapture(non_blocking, kept != nullptr ? kept : &graph);
    if (graph != nullptr) {
      EXPECT_HIP(hipGraphDestroy(graph));
    }
    static_cast<void>(hipGetLastError());
    return status;
  }
};

__global__ void do_nothing() {}

// Only the process of one death test launches before main, since other tests need a runtime that has not started.
constexpr const char* launch_before_main = "RAMJET_TEST_LAUNCH_BEFORE_MAIN";

const struct global_launcher {
  global_launcher() {
    if (std::getenv(launch_before_main) != nullptr) hipLaunchKernelGGL(do_nothing, 1, 1, 0, nullptr);
  }
} launcher;

TEST_F(HipHazards, AStreamRefusesWorkAfterAFailedCaptureUntilAnEmptyOne) {
  EXPECT_EQ(capture([&] { static_cast<void>(hipStreamQuery(non_blocking)); }), hipErrorStreamCaptureInvalidated);
  EXPECT_HIP_ERROR(hipStreamSynchronize(non_blocking), hipErrorStreamCaptureInvalidated);
  EXPECT_HIP(capture([] {}));
  append(non_blocking, 1);
  EXPECT_EQ(digits_after_waiting_for(non_blocking), 1);
}

TEST_F(HipHazards, ABlockingCopyInAnyThreadSpoilsEveryCapture) {
  const auto copy = [&] {
    int number = 0;
    EXPECT_HIP_ERROR(hipMemcpy(&number, digits, sizeof(int), hipMemcpyDefault), hipErrorStreamCaptureImplicit);
  };
  EXPECT_EQ(capture([&] { std::thread(copy).join(); }), hipErrorStreamCaptureInvalidated);
}

TEST_F(HipHazards, AnEventFromBeforeACaptureOfItsStreamCannotBeUsedDuringIt) {
  EXPECT_HIP(hipEventRecord(event, non_blocking));
  EXPECT_HIP(capture([&] { EXPECT_HIP_ERROR(hipStreamWaitEvent(first, event, 0), hipErrorStreamCaptureIsolation); }));
  EXPECT_EQ(capture([&] { EXPECT_HIP_ERROR(hipEventQuery(event), hipErrorCapturedEvent); }),
            hipErrorStreamCaptureInvalidated);
}

TEST_F(HipHazards, ACapturedMemsetIsReported) {
  void* on_device = nullptr;
  EXPECT_HIP(hipMalloc(&on_device, 4));
  const auto clear = [&](void* memory) {
    return reports_of([&] { EXPECT_HIP(capture([&] { EXPECT_HIP(hipMemsetAsync(memory, 0, 4, non_blocking)); })); });
  };
  EXPECT_THAT(clear(on_device), HasSubstr("HIP 6 may replay it with the value of a later memset"));
  EXPECT_THAT(clear(digits), HasSubstr("a memset of pinned memory is captured"));
  EXPECT_HIP(hipFree(on_device));
}

TEST_F(HipHazards, AnEventOfADestroyedOrALegacyStreamIsReported) {
  hipStream_t gone = nullptr;
  EXPECT_HIP(hipStreamCreate(&gone));
  EXPECT_HIP(hipEventRecord(event, gone));
  EXPECT_EQ(reports_of([&] { EXPECT_HIP(hipEventSynchronize(event)); }), "");
  EXPECT_HIP(hipStreamDestroy(gone));
  EXPECT_THAT(reports_of([&] { EXPECT_HIP(hipEventQuery(event)); }), HasSubstr("after its stream was destroyed"));
  EXPECT_HIP(hipEventRecord(event, hipStreamLegacy));
  EXPECT_THAT(reports_of([&] { EXPECT_HIP(hipStreamWaitEvent(first, event, 0)); }), HasSubstr("hipStreamLegacy"));
}

TEST_F(HipHazards, LaunchesOfOneGraphThatMayOverlapAreReported) {
  hipGraph_t graph = nullptr;
  hipGraphExec_t instance = nullptr;
  EXPECT_HIP(capture([&] { append(non_blocking, 1); }, &graph));
  EXPECT_HIP(hipGraphInstantiateWithFlags(&instance, graph, 0));
  const auto launch = [&](hipStream_t stream) {
    return reports_of([&] { EXPECT_HIP(hipGraphLaunch(instance, stream)); });
  };
  EXPECT_EQ(launch(first) + launch(first), "");
  EXPECT_HIP(hipEventRecord(event, first));
  EXPECT_HIP(hipStreamWaitEvent(second, event, 0));
  EXPECT_EQ(launch(second), "");
  EXPECT_THAT(launch(first), HasSubstr("the two may overlap"));
  EXPECT_HIP(hipGraphExecDestroy(instance));
  EXPECT_HIP(hipGraphDestroy(graph));
}

TEST(HipHazardsDeathTest, ALaunchFromAGlobalConstructorIsReported) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  setenv(launch_before_main, "1", 1);
  EXPECT_EXIT(std::_Exit(0), testing::ExitedWithCode(0), "a global constructor launches");
  unsetenv(launch_before_main);
}

}  // namespace
}  // namespace hip_hazards_test

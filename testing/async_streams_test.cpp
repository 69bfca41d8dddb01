// lanes: emulator
// The emulator runs queued work only when a call waits for it, so a missing or a needless wait shows every time.
#include <gtest/gtest.h>
#include <ramjet/emulator.h>
#include <thrust/async/copy.h>
#include <thrust/async/for_each.h>
#include <thrust/async/reduce.h>
#include <thrust/mr/device_memory_resource.h>
#include <thrust/per_device_resource.h>
#include <thrust/system/hip/detail/util.h>
#include <thrust/unique_ptr.h>
#include <thrust/universal_vector.h>

#include <vector>

namespace async_streams_test {

namespace async = thrust::async;
namespace emulator = ramjet::emulator;
using thrust::device;
using pinned = thrust::universal_host_pinned_vector<int>;

struct add {
  int amount;
  THRUST_HOST_DEVICE void operator()(int& item) const { item += amount; }
};

struct counting_allocator {
  using value_type = char;
  int lent = 0;

  char* allocate(std::size_t bytes) {
    char* const block = thrust::device_malloc<char>(bytes).get();
    ++lent;
    return block;
  }

  void deallocate(char* block, std::size_t /*bytes*/) {
    --lent;
    thrust::device_free(thrust::device_pointer_cast(block));
  }
};

TEST(Streams, ACallReturnsBeforeItsWorkAndAChainUsesOneStream) {
  pinned a(10, 1);
  pinned b(10, 0);
  const auto waits = emulator::call_count(emulator::call_kind::wait);
  auto added = async::for_each(a.begin(), a.end(), add{1});
  hipStream_t stream = added.stream().native_handle();
  auto copied = async::copy(device.after(added), thrust::host, a.begin(), a.end(), b.data().get());
  auto sum = async::reduce(device.after(copied), b.begin(), b.end());
  EXPECT_EQ(emulator::call_count(emulator::call_kind::wait), waits);
  EXPECT_EQ(sum.stream().native_handle(), stream);
  EXPECT_FALSE(sum.ready());
  EXPECT_EQ(a[9] + b[9], 1);
  EXPECT_EQ(sum.get(), 20);
}

TEST(Streams, AnEventWaitsForItsOwnWorkAloneAlsoWhenItGoes) {
  pinned a(3, 0);
  auto first = async::for_each(a.begin(), a.begin() + 1, add{1});
  auto second = async::for_each(a.begin() + 1, a.begin() + 2, add{2});
  auto third = async::for_each(a.begin() + 2, a.end(), add{3});
  {
    const auto both = thrust::when_all(first, second);
    EXPECT_EQ(a[0] + a[1], 0);
  }
  EXPECT_EQ(std::vector<int>(&a[0], &a[0] + 3), (std::vector<int>{1, 2, 0}));
  third = thrust::device_event();
  EXPECT_EQ(a[2], 3);
}

TEST(Streams, AUsersStreamIsUsedAndMayGoBeforeTheEvent) {
  pinned a(10, 1);
  hipStream_t stream = nullptr;
  ASSERT_EQ(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking), hipSuccess);
  auto done = async::for_each(a.begin(), a.end(), add{1});
  done = async::for_each(device.on(stream).after(done), a.begin(), a.end(), add{2});
  auto sum = async::reduce(device.after(done).on(stream), a.begin(), a.end());
  EXPECT_EQ(sum.stream().native_handle(), stream);
  EXPECT_EQ(a[0], 1);
  EXPECT_EQ(sum.get(), 40);
  ASSERT_EQ(hipStreamDestroy(stream), hipSuccess);
  EXPECT_EQ(sum.get(), 40);
}

TEST(Streams, DependentWorkStaysOnTheUsersStream) {
  pinned a(1, 0);
  hipStream_t stream = nullptr;
  ASSERT_EQ(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking), hipSuccess);
  auto done = async::for_each(device.on(stream), a.begin(), a.end(), add{1});
  for (int step = 0; step < 2; ++step) done = async::for_each(device.after(done), a.begin(), a.end(), add{1});
  EXPECT_EQ(done.stream().native_handle(), stream);
  ASSERT_EQ(hipStreamSynchronize(stream), hipSuccess);
  EXPECT_EQ(a[0], 3);
  done = async::for_each(device.after(done), a.begin(), a.end(), add{1});
  done.wait();
  EXPECT_EQ(a[0], 4);
  ASSERT_EQ(hipStreamDestroy(stream), hipSuccess);
}

TEST(Streams, TheHostWaitsBeforeItReadsWhatADependencyWrites) {
  pinned a(2, 1);
  thrust::universal_vector<long> wide(2);
  int* const raw = a.data().get();
  auto done = async::for_each(a.begin(), a.end(), add{1});
  done = async::copy(thrust::host, device.after(done), raw, raw + 2, wide.begin());
  done = async::for_each(device.after(done), a.begin(), a.end(), add{1});
  EXPECT_EQ(async::reduce(thrust::host.after(done), raw, raw + 2).get(), 6);
  EXPECT_EQ(wide[1], 2);
}

TEST(Streams, AnAllocatorGetsItsScratchBackOnlyWithTheEvent) {
  pinned a(50000, 1);
  counting_allocator allocator;
  auto sum = async::reduce(device(allocator).after(thrust::device_event(thrust::new_stream)), a.begin(), a.end());
  EXPECT_GT(allocator.lent, 0);
  EXPECT_EQ(sum.extract(), 50000);
  EXPECT_EQ(allocator.lent, 0);
}

TEST(Streams, AnOptionalWaitIsUpToThePolicy) {
  pinned a(1, 0);
  thrust::for_each(thrust::hip::par_nosync, a.begin(), a.end(), add{1});
  EXPECT_EQ(thrust::hip::synchronize_optional(thrust::hip::par_nosync), hipSuccess);
  EXPECT_EQ(a[0], 0);
  EXPECT_EQ(thrust::hip::synchronize_optional(thrust::hip::par), hipSuccess);
  EXPECT_EQ(a[0], 1);
}

TEST(Failures, EachIsReportedAndLeaksNothing) {
  pinned a(50000, 1);
  const auto live = [] {
    thrust::hip::release_scratch();
    return emulator::live_allocations();
  };
  const auto before = live();
  for (const auto kind : {emulator::call_kind::allocation, emulator::call_kind::launch, emulator::call_kind::wait}) {
    for (int skip = 0;; ++skip) {
      emulator::fail_call(kind, skip, hipErrorLaunchFailure);
      bool threw = false;
      bool reached = true;
      try {
        const auto seed = thrust::make_unique<int>(0x01020304);
        auto sum = async::reduce(device.after(async::for_each(a.begin(), a.end(), add{0})), a.begin(), a.end());
        EXPECT_EQ(sum.get(), 50000);
        reached = !emulator::cancel_failure();
      } catch (const thrust::system_error&) {
        threw = true;
      }
      EXPECT_EQ(threw, reached) << skip;
      EXPECT_EQ(live(), before) << skip;
      if (!reached) {
        EXPECT_GT(skip, 1);
        break;
      }
    }
  }
}

TEST(Devices, EachHasItsOwnResourceAndItsOwnStreams) {
  emulator::set_device_count(2);
  pinned a(1, 0);
  auto* const first = thrust::get_per_device_resource<thrust::device_memory_resource>(device);
  auto done = async::for_each(a.begin(), a.end(), add{1});
  ASSERT_EQ(hipSetDevice(1), hipSuccess);
  EXPECT_NE(thrust::get_per_device_resource<thrust::device_memory_resource>(device), first);
  done = async::for_each(device.after(done), a.begin(), a.end(), add{2});
  EXPECT_EQ(done.where(), 1);
  ASSERT_EQ(hipSetDevice(0), hipSuccess);
  EXPECT_EQ(thrust::get_per_device_resource<thrust::device_memory_resource>(device), first);
  done.wait();
  EXPECT_EQ(a[0], 3);
}

}  // namespace async_streams_test

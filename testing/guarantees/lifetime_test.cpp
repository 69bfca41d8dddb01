// lanes: hip
// Static destruction and, on the emulator, a change of the current device and a reset.
#include <thrust/reduce.h>
#include <thrust/universal_vector.h>

#include "testing/support/values.h"

namespace lifetime_test {

using namespace support;
using thrust::device_vector;

device_vector<int> global_numbers;
device_vector<guarded> global_objects;

[[noreturn]] void use_globals_and_exit() {
  global_numbers.resize(20000, 2);
  global_objects.resize(100);
  std::exit(thrust::reduce(global_numbers.begin(), global_numbers.end()) == 40000 ? 0 : 1);
}

// Debian's build of AMD's runtime warns of a leaked signal at the end of every program.
TEST(GlobalVectors, OutliveMain) {
  EXPECT_EXIT(use_globals_and_exit(), testing::ExitedWithCode(0), "^(Warning: [^\n]* SharedSignalPool[^\n]*\n)?$");
}

#if RAMJET_ON_AMD

/// What a sum in a global constructor gives: its value, or the message of its error.
const std::string early_sum = []() -> std::string {
  try {
    const device_vector<int> items(100, 3);
    return std::to_string(thrust::reduce(items.begin(), items.end()));
  } catch (const thrust::system_error& error) {
    return error.what();
  }
}();

TEST(GlobalConstructors, GetAnErrorInPlaceOfACrash) {
  EXPECT_NE(early_sum.find("global constructor"), std::string::npos) << early_sum;
}

#endif

#if RAMJET_ON_EMULATOR

namespace emulator = ramjet::emulator;

int current_device() {
  int device = -1;
  EXPECT_EQ(hipGetDevice(&device), hipSuccess);
  return device;
}

int device_of(const void* address) {
  hipPointerAttribute_t attributes{};
  EXPECT_EQ(hipPointerGetAttributes(&attributes, address), hipSuccess);
  return attributes.device;
}

class TwoDevices : public testing::Test {
 protected:
  void SetUp() override { emulator::set_device_count(2); }

  void TearDown() override {
    EXPECT_EQ(current_device(), 1);
    EXPECT_EQ(hipSetDevice(0), hipSuccess);
    thrust::hip::release_scratch();
    emulator::set_device_count(1);
  }
};

TEST_F(TwoDevices, AVectorIsFreedWhileTheOtherIsCurrent) {
  thrust::hip::release_scratch();
  const std::size_t allocations = emulator::live_allocations();
  {
    const device_vector<int> numbers(100);
    const device_vector<guarded> objects(100);
    ASSERT_EQ(hipSetDevice(1), hipSuccess);
  }
  EXPECT_EQ(emulator::live_allocations(), allocations);
}

TEST_F(TwoDevices, AVectorChangesOnItsOwn) {
  device_vector<int> items{1, 2, 3};
  ASSERT_EQ(hipSetDevice(1), hipSuccess);
  items.resize(6, 4);
  items.erase(items.begin());
  items.insert(items.begin(), 9);
  items.reserve(50);
  EXPECT_TRUE(holds(items, {9, 2, 3, 4, 4, 4}));
  items.assign(100, 5);
  EXPECT_EQ(device_of(items.data().get()), 0);
  const device_vector<int> copy = items;
  EXPECT_EQ(device_of(copy.data().get()), 1);
  EXPECT_EQ(thrust::reduce(copy.begin(), copy.end()), 500);
}

int sum_of_ones() {
  const device_vector<int> ones(20000, 1);
  return thrust::reduce(ones.begin(), ones.end());
}

TEST(AReset, LeavesNoStaleScratch) {
  for (int round = 0; round < 3; ++round) {
    EXPECT_EQ(sum_of_ones(), 20000);
    thrust::return_temporary_buffer(thrust::device, thrust::get_temporary_buffer<int>(thrust::device, 9).first, 9);
    ASSERT_EQ(hipDeviceReset(), hipSuccess);
  }
  const device_vector<int> later(1024, 3);
  thrust::hip::release_scratch();
  EXPECT_EQ(emulator::live_allocations(), 1U);
  EXPECT_EQ(hipGetLastError(), hipSuccess);
}

TEST(AReset, LeavesVectorsThatFreeNothingAndTakeNewValues) {
  // A GPU's runtime may hand out a freed address at once. The emulator does after a round of other allocations.
  for (int i = 0; i < 1000; ++i) device_vector<int>(100, thrust::no_init);
  device_vector<int> numbers(100, 1);
  device_vector<guarded> objects(100);
  thrust::universal_vector<int> shared(100);
  ASSERT_EQ(hipDeviceReset(), hipSuccess);
  device_vector<int> later;
  for (int tries = 0; later.data() != numbers.data(); ++tries) {
    ASSERT_LT(tries, 1000);
    later = device_vector<int>(100, 2);
  }
  EXPECT_THROW(numbers.push_back(1), std::logic_error);
  EXPECT_THROW(numbers.erase(numbers.begin()), std::logic_error);
  numbers.assign(3, 7);
  objects.clear();
  objects.resize(2);
  shared = thrust::universal_vector<int>{5};
  EXPECT_TRUE(holds(numbers, {7, 7, 7}));
  EXPECT_TRUE(holds(objects, {guarded(), guarded()}));
  EXPECT_EQ(shared[0], 5);
  EXPECT_TRUE(holds(later, std::vector<int>(100, 2)));
}

#endif

}  // namespace lifetime_test

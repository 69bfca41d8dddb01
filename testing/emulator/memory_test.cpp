// lanes: emulator
// Allocations, copies, and the devices that own them.
#include <array>
#include <cstdint>
#include <set>
#include <vector>

#include "runtime_fixture.h"

namespace memory_test {
namespace {

namespace emulator = ramjet::emulator;
using emulator_test::append_digit;
using emulator_test::device_array;
using emulator_test::Runtime;
using ints = std::vector<int>;

TEST_F(Runtime, AsynchronousCopyIsDeferredUnlessItsMemoryIsPageable) {
  const device_array<int> cell(1);
  int pageable = 7;
  EXPECT_HIP(hipMemcpyAsync(cell.data(), &pageable, sizeof(int), hipMemcpyHostToDevice, first));
  pageable = 0;
  EXPECT_HIP(hipMemcpyAsync(digits, cell.data(), sizeof(int), hipMemcpyDeviceToHost, first));
  EXPECT_EQ(*digits, 0);
  EXPECT_HIP(hipMemcpyAsync(&pageable, cell.data(), sizeof(int), hipMemcpyDefault, first));
  EXPECT_EQ(pageable, 7);
  EXPECT_EQ(*digits, 7);
}

TEST_F(Runtime, RegisteredMemoryIsPinned) {
  std::array<int, 2> words{1, 1};
  EXPECT_HIP_ERROR(hipMemset(words.data(), 0, sizeof(words)), hipErrorInvalidValue);
  EXPECT_HIP(hipHostRegister(&words[1], sizeof(int), hipHostRegisterDefault));
  EXPECT_HIP_ERROR(hipHostRegister(words.data(), sizeof(words), 0), hipErrorHostMemoryAlreadyRegistered);
  EXPECT_HIP(hipMemsetAsync(&words[1], 0xFF, sizeof(int), first));
  EXPECT_EQ(words[1], 1);
  EXPECT_HIP(hipHostUnregister(&words[1]));
  EXPECT_EQ(words[1], -1);
  EXPECT_HIP_ERROR(hipHostUnregister(&words[1]), hipErrorHostMemoryNotRegistered);
}

TEST_F(Runtime, FreshMemoryIsAlignedAndPoisoned) {
  for (int round = 0; round < 2; ++round) {
    unsigned* word = nullptr;
    unsigned value = 0;
    EXPECT_HIP(hipMalloc(&word, sizeof(unsigned)));
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(word) % 256, 0U);
    EXPECT_HIP(hipMemcpy(&value, word, sizeof(unsigned), hipMemcpyDeviceToHost));
    EXPECT_EQ(value, 0xCDCDCDCD);
    EXPECT_HIP(hipMemset(word, 0, sizeof(unsigned)));
    EXPECT_HIP(hipFree(word));
  }
}

// This test and the next each take a device that no other test uses, so that its memory has no history.
TEST_F(Runtime, FreedAddressesAreReusedOnlyAfterAWhile) {
  emulator::set_device_count(4);
  EXPECT_HIP(hipSetDevice(3));
  std::vector<void*> addresses(2000);
  for (void*& address : addresses) {
    EXPECT_HIP(hipMalloc(&address, 1));
    EXPECT_HIP(hipFree(address));
  }
  EXPECT_EQ(std::set<void*>(addresses.begin(), addresses.begin() + 256).size(), 256U);
  EXPECT_LT(std::set<void*>(addresses.begin(), addresses.end()).size(), 600U);
  EXPECT_HIP(hipSetDevice(0));
}

TEST_F(Runtime, FreedNeighboursThenMergeIntoOneRange) {
  emulator::set_device_count(3);
  EXPECT_HIP(hipSetDevice(2));
  std::vector<char*> parts(300);
  for (char*& part : parts) EXPECT_HIP(hipMalloc(&part, 1 << 16));
  std::swap(parts[1], parts[2]);
  for (char* part : parts) EXPECT_HIP(hipFree(part));
  EXPECT_EQ(device_array<char>(1 << 20).data(), parts[0]);
  EXPECT_HIP(hipSetDevice(0));
}

TEST_F(Runtime, AbsurdSizeIsOutOfMemory) {
  for (const std::size_t bytes : {std::size_t{1} << 32, std::size_t{1} << 50, SIZE_MAX}) {
    void* pointer = digits;
    EXPECT_HIP_ERROR(hipMalloc(&pointer, bytes), hipErrorOutOfMemory);
    EXPECT_EQ(pointer, nullptr);
    EXPECT_HIP_ERROR(hipHostMalloc(&pointer, bytes), hipErrorOutOfMemory);
    EXPECT_HIP_ERROR(hipMallocManaged(&pointer, bytes), hipErrorOutOfMemory);
  }
}

TEST_F(Runtime, BadPointersAndRangesAreRefused) {
  char* bytes = nullptr;
  std::array<char, 16> host{};
  EXPECT_HIP(hipMalloc(&bytes, 8));
  EXPECT_HIP_ERROR(hipMemcpy(bytes + 1, host.data(), 8, hipMemcpyHostToDevice), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipMemcpy(bytes, nullptr, 8, hipMemcpyHostToDevice), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipMemcpy(bytes, host.data(), 8, static_cast<hipMemcpyKind>(9)), hipErrorInvalidMemcpyDirection);
  EXPECT_HIP_ERROR(hipMemset(bytes, 0, 9), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipFree(bytes + 1), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipHostFree(bytes), hipErrorInvalidValue);
  EXPECT_HIP(hipFree(bytes));
  EXPECT_HIP_ERROR(hipFree(bytes), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipMemcpy(host.data(), bytes, 8, hipMemcpyDeviceToHost), hipErrorInvalidValue);
}

TEST_F(Runtime, MemoryFreedOnAStreamLastsUntilTheStreamGetsThere) {
  int* cell = nullptr;
  EXPECT_HIP(hipMallocAsync(&cell, sizeof(int), non_blocking));
  EXPECT_HIP(hipMemsetAsync(cell, 1, sizeof(int), non_blocking));
  EXPECT_HIP(hipMemcpyAsync(digits, cell, sizeof(int), hipMemcpyDefault, non_blocking));
  EXPECT_HIP(hipFreeAsync(cell, non_blocking));
  const device_array<int> other(1);
  EXPECT_NE(other.data(), cell);
  EXPECT_EQ(digits_after_waiting_for(non_blocking), 0x01010101);
}

hipPointerAttribute_t attributes_of(const void* pointer) {
  hipPointerAttribute_t attributes{};
  EXPECT_HIP(hipPointerGetAttributes(&attributes, pointer));
  return attributes;
}

TEST_F(Runtime, PointersTellTheirKindOfMemory) {
  const device_array<int> on_device(4);
  void* managed = nullptr;
  EXPECT_HIP(hipMallocManaged(&managed, 4));
  EXPECT_EQ(attributes_of(on_device.data() + 3).type, hipMemoryTypeDevice);
  EXPECT_EQ(attributes_of(digits).type, hipMemoryTypeHost);
  EXPECT_EQ(attributes_of(managed).type, hipMemoryTypeManaged);
  EXPECT_EQ(attributes_of(&managed).type, hipMemoryTypeUnregistered);
  EXPECT_HIP(hipFree(managed));
}

template <class T>
T attribute_of(hipPointer_attribute attribute, void* pointer) {
  T value{};
  EXPECT_HIP(hipPointerGetAttribute(&value, attribute, pointer));
  return value;
}

TEST_F(Runtime, BufferIdTellsAnAllocationFromEveryEarlierOne) {
  emulator::set_device_count(2);
  EXPECT_HIP(hipSetDevice(1));
  char* bytes = nullptr;
  EXPECT_HIP(hipMalloc(&bytes, 9));
  auto id = attribute_of<unsigned long long>(HIP_POINTER_ATTRIBUTE_BUFFER_ID, bytes);
  EXPECT_EQ(attribute_of<unsigned long long>(HIP_POINTER_ATTRIBUTE_BUFFER_ID, bytes + 8), id);
  EXPECT_EQ(attribute_of<void*>(HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR, bytes + 8), bytes);
  EXPECT_EQ(attribute_of<std::size_t>(HIP_POINTER_ATTRIBUTE_RANGE_SIZE, bytes + 8), 9U);
  EXPECT_EQ(attribute_of<int>(HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, bytes + 8), 1);
  EXPECT_EQ(attributes_of(bytes + 8).devicePointer, bytes + 8);
  EXPECT_HIP(hipDeviceReset());
  EXPECT_HIP_ERROR(hipPointerGetAttribute(&id, HIP_POINTER_ATTRIBUTE_BUFFER_ID, bytes), hipErrorInvalidValue);
  EXPECT_NE(attribute_of<unsigned long long>(HIP_POINTER_ATTRIBUTE_BUFFER_ID, device_array<char>(9).data()), id);
  EXPECT_HIP(hipSetDevice(0));
}

__device__ int device_pair[2];

TEST_F(Runtime, SymbolsAreCopiedWithinTheirBounds) {
  int value = 4;
  EXPECT_HIP(hipMemcpyToSymbol(HIP_SYMBOL(device_pair), &value, sizeof(int), sizeof(int)));
  int* address = nullptr;
  EXPECT_HIP(hipGetSymbolAddress(reinterpret_cast<void**>(&address), HIP_SYMBOL(device_pair)));
  hipLaunchKernelGGL(append_digit, 1, 1, 0, nullptr, address + 1, 2);
  EXPECT_HIP(hipMemcpyFromSymbol(&value, HIP_SYMBOL(device_pair), sizeof(int), sizeof(int)));
  EXPECT_EQ(value, 42);
  EXPECT_HIP_ERROR(hipMemcpyToSymbol(HIP_SYMBOL(device_pair), &value, sizeof(int), 5), hipErrorInvalidValue);
}

TEST_F(Runtime, DevicesHaveTheirOwnWorkAndMemoryAndAreResetApart) {
  emulator::set_device_count(2);
  const std::size_t allocations = emulator::live_allocations();
  append(nullptr, 1);
  EXPECT_HIP(hipSetDevice(1));
  void* pointer = nullptr;
  EXPECT_HIP(hipMalloc(&pointer, 1));
  EXPECT_EQ(attributes_of(pointer).device, 1);
  EXPECT_EQ(emulator::live_allocations(), allocations + 1);
  append(nullptr, 2);
  EXPECT_HIP(hipDeviceReset());
  EXPECT_EQ(emulator::live_allocations(), allocations);
  EXPECT_EQ(*digits, 2);
  EXPECT_HIP(hipSetDevice(0));
  EXPECT_EQ(digits_after_waiting_for(nullptr), 21);
}

TEST_F(Runtime, PeerAccessIsRecordedAndPeersCopy) {
  emulator::set_device_count(2);
  EXPECT_HIP_ERROR(hipDeviceDisablePeerAccess(1), hipErrorPeerAccessNotEnabled);
  EXPECT_HIP_ERROR(hipDeviceEnablePeerAccess(0, 0), hipErrorInvalidDevice);
  EXPECT_HIP(hipDeviceEnablePeerAccess(1, 0));
  EXPECT_HIP_ERROR(hipDeviceEnablePeerAccess(1, 0), hipErrorPeerAccessAlreadyEnabled);
  EXPECT_HIP(hipDeviceDisablePeerAccess(1));

  const device_array<int> here(1);
  EXPECT_HIP(hipSetDevice(1));
  const device_array<int> there(ints{0});
  hipLaunchKernelGGL(append_digit, 1, 1, 0, nullptr, there.data(), 7);
  EXPECT_HIP(hipSetDevice(0));
  EXPECT_HIP(hipMemcpyPeer(here.data(), 0, there.data(), 1, sizeof(int)));
  EXPECT_EQ(here.read(), ints{7});
  EXPECT_HIP_ERROR(hipMemcpyPeer(here.data(), 0, there.data(), 2, sizeof(int)), hipErrorInvalidDevice);
  EXPECT_HIP_ERROR(hipMemcpyPeerAsync(here.data(), 2, there.data(), 1, sizeof(int)), hipErrorInvalidDevice);
}

TEST_F(Runtime, APoolKeepsToItsSizeAndOutlivesItsHandle) {
  hipMemPoolProps properties{};
  hipMemPool_t pool = nullptr;
  EXPECT_HIP_ERROR(hipMemPoolCreate(&pool, &properties), hipErrorInvalidValue);
  properties = {hipMemAllocationTypePinned, hipMemHandleTypeNone, {hipMemLocationTypeDevice, 0}, nullptr, 1000};
  EXPECT_HIP(hipMemPoolCreate(&pool, &properties));
  int* kept = nullptr;
  int* refused = nullptr;
  EXPECT_HIP(hipMallocFromPoolAsync(&kept, 600, pool, first));
  EXPECT_HIP_ERROR(hipMallocFromPoolAsync(&refused, 600, pool, first), hipErrorOutOfMemory);
  std::uint64_t bytes = 1;
  EXPECT_HIP_ERROR(hipMemPoolSetAttribute(pool, hipMemPoolAttrUsedMemHigh, &bytes), hipErrorInvalidValue);

  EXPECT_HIP(hipMemPoolDestroy(pool));
  EXPECT_HIP_ERROR(hipMallocFromPoolAsync(&refused, 4, pool, first), hipErrorInvalidValue);
  EXPECT_HIP(hipMemset(kept, 0, 600));
  EXPECT_HIP(hipFree(kept));
  EXPECT_HIP(hipDeviceGetDefaultMemPool(&pool, 0));
  EXPECT_HIP_ERROR(hipMemPoolDestroy(pool), hipErrorInvalidValue);
}

TEST_F(Runtime, APoolCanBeOpenedToAnotherDevice) {
  emulator::set_device_count(2);
  hipMemPool_t pool = nullptr;
  EXPECT_HIP(hipDeviceGetDefaultMemPool(&pool, 0));
  hipMemAccessDesc access{{hipMemLocationTypeDevice, 1}, hipMemAccessFlagsProtReadWrite};
  EXPECT_HIP(hipMemPoolSetAccess(pool, &access, 1));
  int* number = nullptr;
  EXPECT_HIP(hipMallocAsync(&number, sizeof(int), first));
  EXPECT_HIP(hipMemsetAsync(number, 0, sizeof(int), first));
  EXPECT_HIP(hipStreamSynchronize(first));

  EXPECT_HIP(hipSetDevice(1));
  hipLaunchKernelGGL(append_digit, 1, 1, 0, nullptr, number, 7);
  EXPECT_HIP(hipDeviceSynchronize());
  EXPECT_HIP(hipSetDevice(0));
  EXPECT_HIP(hipMemcpy(digits, number, sizeof(int), hipMemcpyDeviceToHost));
  EXPECT_EQ(*digits, 7);
  access.flags = hipMemAccessFlagsProtNone;
  EXPECT_HIP(hipMemPoolSetAccess(pool, &access, 1));
  EXPECT_HIP(hipFree(number));
}

TEST_F(Runtime, BadLimitsAndACooperativeLaunchAreRefused) {
  EXPECT_HIP_ERROR(hipDeviceSetLimit(hipLimitStackSize, 1 << 20), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipDeviceSetLimit(hipLimitPrintfFifoSize, 1), hipErrorUnsupportedLimit);
  char too_short[12];
  EXPECT_HIP_ERROR(hipDeviceGetPCIBusId(too_short, sizeof(too_short), 0), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipLaunchCooperativeKernel(append_digit, 1, 1, nullptr, 0, first), hipErrorNotSupported);
}

TEST_F(Runtime, OnlyManagedMemoryCanBeMadeCoarseGrained) {
  int* managed = nullptr;
  EXPECT_HIP(hipMallocManaged(&managed, sizeof(int)));
  EXPECT_HIP(hipMemAdvise(managed, sizeof(int), hipMemAdviseSetCoarseGrain, 0));
  EXPECT_HIP_ERROR(hipMemAdvise(digits, sizeof(int), hipMemAdviseSetCoarseGrain, 0), hipErrorInvalidValue);
  EXPECT_HIP(hipFree(managed));
}

TEST_F(Runtime, BadHintsAndPitchesAreRefused) {
  const device_array<int> items(4);
  const auto* kernel = reinterpret_cast<const void*>(append_digit);
  EXPECT_HIP_ERROR(hipFuncSetAttribute(kernel, hipFuncAttributeMaxDynamicSharedMemorySize, 65537),
                   hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipFuncSetCacheConfig(nullptr, hipFuncCachePreferL1), hipErrorInvalidDeviceFunction);
  EXPECT_HIP_ERROR(hipSetDeviceFlags(hipDeviceScheduleSpin | hipDeviceScheduleYield), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipMemAdvise(items.data(), 4, hipMemAdviseSetReadMostly, 0), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipMemset2D(items.data(), 8, 1, 4, 3), hipErrorInvalidValue);
  EXPECT_HIP_ERROR(hipMemset2D(items.data(), SIZE_MAX / 2 + 1, 1, 4, 3), hipErrorInvalidValue);
  EXPECT_EQ(items.read(), ints(4, 0));
}

}  // namespace
}  // namespace memory_test

// lanes: hip
// A memory resource made of a program's own allocation functions.
#include <cuda_runtime.h>
#include <gtest/gtest.h>
#include <thrust/device_allocator.h>
#include <thrust/system/cuda/memory_resource.h>

#include <new>
#include <vector>

namespace cuda_memory_resource_test {

template <cudaError_t (*Allocate)(void**, size_t), cudaError_t (*Free)(void*)>
using resource = thrust::system::cuda::detail::cuda_memory_resource<Allocate, Free, thrust::cuda::pointer<void>>;

std::vector<void*> freed;

cudaError_t note_and_free(void* address) {
  freed.push_back(address);
  return cudaFree(address);
}

cudaError_t refuse(void** /*address*/, size_t /*bytes*/) { return cudaErrorInvalidValue; }

alignas(8) char arena[8];

cudaError_t give_odd_address(void** address, size_t /*bytes*/) {
  *address = arena + 1;
  return cudaSuccess;
}

cudaError_t note_and_fail(void* address) {
  freed.push_back(address);
  return cudaSetDevice(1000);
}

class CudaMemoryResource : public testing::Test {
 protected:
  void SetUp() override { freed.clear(); }
  void TearDown() override { EXPECT_EQ(cudaGetLastError(), cudaSuccess); }
};

TEST_F(CudaMemoryResource, ServesAnAllocatorThroughTheGivenFunctions) {
  thrust::mr::stateless_resource_allocator<int, thrust::device_ptr_memory_resource<resource<cudaMalloc, note_and_free>>>
      allocator;
  const thrust::device_ptr<int> items = allocator.allocate(3);
  items[2] = 7;
  int last = 0;
  EXPECT_EQ(cudaMemcpy(&last, items.get() + 2, sizeof(int), cudaMemcpyDeviceToHost), cudaSuccess);
  EXPECT_EQ(last, 7);
  allocator.deallocate(items, 3);
  EXPECT_EQ(freed, std::vector<void*>{items.get()});
}

TEST_F(CudaMemoryResource, AnyFailureToAllocateIsBadAlloc) {
  EXPECT_THROW(static_cast<void>(resource<cudaMalloc, cudaFree>().allocate(size_t{1} << 50)), std::bad_alloc);
  EXPECT_THROW(static_cast<void>(resource<refuse, cudaFree>().allocate(4)), std::bad_alloc);
}

TEST_F(CudaMemoryResource, AMisalignedBlockIsGivenBack) {
  EXPECT_THROW(static_cast<void>(resource<give_odd_address, note_and_fail>().allocate(4, 4)), std::bad_alloc);
  EXPECT_EQ(freed, std::vector<void*>{arena + 1});
}

}  // namespace cuda_memory_resource_test

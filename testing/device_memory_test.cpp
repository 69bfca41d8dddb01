// lanes: device
#include <gtest/gtest.h>
#include <thrust/device_make_unique.h>
#include <thrust/device_new_allocator.h>
#include <thrust/device_vector.h>
#include <thrust/mr/pool.h>
#include <thrust/mr/universal_memory_resource.h>
#include <thrust/per_device_resource.h>
#include <thrust/reduce.h>
#include <thrust/system/cuda/detail/util.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system/cuda/vector.h>
#include <thrust/unique_ptr.h>
#include <thrust/universal_vector.h>

namespace device_memory_test {

using device_pool = thrust::mr::unsynchronized_pool_resource<thrust::device_memory_resource>;

/// A copy of one notes in `*ended` that it was destroyed, and where: 1 on the host, 2 in a kernel.
struct witness {
  int* ended = nullptr;
  bool is_copy = false;

  witness() = default;
  THRUST_HOST_DEVICE explicit witness(int* flag) : ended(flag) {}
  THRUST_HOST_DEVICE witness(const witness& other)
      : ended(other.ended), is_copy(thrust::detail::in_kernel() || !RAMJET_DEVICE_IS_GPU) {}
  witness& operator=(const witness&) = delete;
  THRUST_HOST_DEVICE ~witness() {
    if (is_copy && ended != nullptr) *ended = thrust::detail::in_kernel() ? 2 : 1;
  }
};

constexpr int on_device = RAMJET_DEVICE_IS_GPU ? 2 : 1;

/// Counts the living, and refuses to be the third.
struct scarce {
  static inline int living = 0;
  int value;

  explicit scarce(int initial) : value(initial) {
    if (living == 2) throw std::length_error("no third");
    ++living;
  }
  scarce(const scarce&) = delete;
  scarce& operator=(const scarce&) = delete;
  ~scarce() { --living; }
};

TEST(DeviceMalloc, GivesAlignedRoomOrThrows) {
  struct alignas(128) line {
    char first;
  };
  const thrust::device_ptr<line> lines = thrust::device_malloc<line>(3);
  EXPECT_EQ(reinterpret_cast<std::uintptr_t>(lines.get()) % 128, 0U);
  thrust::device_free(lines);
  thrust::device_free(thrust::device_malloc(0));
  EXPECT_THROW(thrust::device_malloc<int>(SIZE_MAX / 4 + 2), std::bad_alloc);
}

TEST(DeviceNew, ConstructsInPlaceOrInNewMemory) {
  const thrust::device_ptr<void> place = thrust::device_malloc(3 * sizeof(int));
  EXPECT_EQ(thrust::device_new<int>(place, 7, 3)[2], 7);
  const thrust::device_ptr<int> items = thrust::device_new<int>(place, std::size_t{2});
  EXPECT_EQ(items[1], 0);
  EXPECT_EQ(items[2], 7);
  thrust::device_free(place);

  const thrust::device_ptr<int> zeros = thrust::device_new<int>(4);
  EXPECT_EQ(zeros[3], 0);
  thrust::device_delete(zeros, 4);
  EXPECT_THROW(thrust::device_new<int>(nullptr, 7, 1), std::invalid_argument);
  EXPECT_EQ((thrust::device_vector<int, thrust::device_new_allocator<int>>(3, 6)[2]), 6);
}

TEST(Owners, DestroyTheirObjectsOnTheDevice) {
  thrust::universal_vector<int> flag(1);
  int* const ended = flag.data().get();
  const auto check = [&](auto owner) {
    *ended = 0;
    owner.reset();
    EXPECT_EQ(*ended, on_device);
  };
  check(thrust::make_unique<witness>(ended));
  check(thrust::device_make_unique<witness>(witness(ended)));
  check(thrust::allocate_unique<witness>(thrust::device_allocator<char>(), witness(ended)));
  check(thrust::allocate_unique_n<witness>(thrust::device_allocator<char>(), 1, witness(ended)));

  auto array = thrust::make_unique<witness[]>(3);
  thrust::device_new<witness>(array.get() + 2, witness(ended));
  check(std::move(array));
}

TEST(AllocateUnique, ConstructsInDeviceAndManagedMemory) {
  EXPECT_EQ(*thrust::device_make_unique<int>(4).get(), 4);
  EXPECT_EQ(thrust::allocate_unique_n<int>(thrust::device_allocator<int>(), 3, 5).get()[2], 5);
  EXPECT_EQ(thrust::allocate_unique<scarce>(thrust::universal_allocator<int>(), 6)->value, 6);
  EXPECT_EQ(scarce::living, 0);
}

TEST(AllocateUnique, DestroysOnlyWhatItConstructed) {
  const std::allocator<char> heap;
  EXPECT_THROW(thrust::allocate_unique_n<scarce>(heap, 3, 1), std::length_error);
  EXPECT_EQ(scarce::living, 0);
  {
    using allocator = std::allocator<scarce>;
    const std::unique_ptr<scarce, thrust::allocator_delete<scarce, allocator>> one =
        thrust::allocate_unique<scarce>(heap, 1);
    std::unique_ptr<scarce[], thrust::array_allocator_delete<scarce, allocator>> array =
        thrust::allocate_unique_n<scarce>(heap, 1, 2);
    auto none = thrust::allocate_unique_n<scarce>(heap, 0, 0);
    const std::unique_ptr<scarce, thrust::uninitialized_allocator_delete<scarce, allocator>> room =
        thrust::uninitialized_allocate_unique<scarce>(heap);
    const std::unique_ptr<scarce[], thrust::uninitialized_array_allocator_delete<scarce, allocator>> rooms =
        thrust::uninitialized_allocate_unique_n<scarce>(heap, 5);
    array.swap(none);
    EXPECT_EQ(one->value + none[0].value, 3);
    EXPECT_EQ(scarce::living, 2);
  }
  EXPECT_EQ(scarce::living, 0);
}

TEST(AllocateUnique, DeletersConvertAndSwapTheirAllocators) {
  using ints = thrust::mr::allocator<int, device_pool>;
  using chars = thrust::mr::allocator<char, device_pool>;
  device_pool one;
  device_pool other;
  thrust::allocator_delete<int, ints> single = thrust::allocator_delete<char, chars>(chars(&one));
  thrust::allocator_delete<int, ints> second{ints(&other)};
  single.swap(second);
  EXPECT_EQ(second.get_allocator().resource(), &one);

  thrust::array_allocator_delete<int, ints> array = thrust::array_allocator_delete<char, chars>(chars(&one), 100);
  const auto block = ints(&one).allocate(100);
  array(block);
  EXPECT_EQ(ints(&one).allocate(100), block);
}

TEST(MemoryAlgorithms, ConstructAllOrNothingAndDestroy) {
  const std::allocator<char> heap;
  const auto room = thrust::uninitialized_allocate_unique_n<scarce>(heap, 3);
  scarce* const first = room.get();
  EXPECT_THROW(thrust::uninitialized_construct(first, first + 3, 1), std::length_error);
  EXPECT_THROW(thrust::uninitialized_construct_with_allocator(heap, first, first + 3, 1), std::length_error);
  EXPECT_THROW(thrust::uninitialized_construct(first + 1, first, 1), std::invalid_argument);
  EXPECT_EQ(scarce::living, 0);

  thrust::uninitialized_construct_n(first, 2, 4);
  EXPECT_EQ(first[1].value, 4);
  thrust::destroy_at(first);
  EXPECT_EQ(thrust::destroy_n(first + 1, 1), first + 2);
  thrust::uninitialized_construct_n_with_allocator(heap, first, 2, 5);
  EXPECT_EQ(first[1].value, 5);
  EXPECT_EQ(thrust::destroy(heap, first, first + 2), first + 2);
  EXPECT_EQ(scarce::living, 0);
}

TEST(TaggedDeleter, GivesAStdUniquePtrADevicePtr) {
  thrust::device_ptr<int> freed;
  auto deleter =
      thrust::make_tagged_deleter<thrust::device_ptr<int>>([&](thrust::device_ptr<int> item) { freed = item; });
  const auto item = thrust::make_unique<int>();
  std::unique_ptr<int, decltype(deleter)>(item.get(), deleter).reset();
  EXPECT_EQ(freed, item.get());
}

TEST(UniquePtr, MovesSwapsAndCompares) {
  thrust::unique_ptr<int> first = thrust::make_unique<int>(3);
  thrust::unique_ptr<int> second(thrust::device_new<int>().get());
  *second = 4;
  swap(first, second);
  EXPECT_EQ(*first, 4);
  EXPECT_TRUE(first != second && first != nullptr && nullptr < first);
  EXPECT_EQ(first < second, std::less<>()(first.get_raw(), second.get_raw()));

  thrust::unique_ptr<const int> constant;
  EXPECT_TRUE(constant == nullptr);
  constant = std::move(second);
  EXPECT_EQ(*constant, 3);
  thrust::default_delete<int>()(first.release());
  EXPECT_FALSE(first);

  auto items = thrust::make_unique_for_overwrite<int[]>(3);
  items[2] = 9;
  EXPECT_EQ(thrust::unique_ptr<const int[]>(std::move(items))[2], 9);
  EXPECT_EQ(thrust::make_unique<int[]>(2)[1], 0);
  EXPECT_TRUE(thrust::make_unique_for_overwrite<int>());
}

TEST(UniquePtr, CallsADeleterOfTheUsersOnce) {
  int calls = 0;
  auto deleter = [&](thrust::device_ptr<int> item) {
    ++calls;
    thrust::device_free(item);
  };
  {
    thrust::unique_ptr<int, decltype(deleter)&> owner(thrust::device_new<int>(), deleter);
    const auto heir = std::move(owner);
    EXPECT_EQ(&heir.get_deleter(), &deleter);
  }
  EXPECT_EQ(calls, 1);
}

TEST(DevicePool, ServesVectorsAndScratch) {
  device_pool pool;
  using resource = thrust::device_ptr_memory_resource<device_pool>;
  resource tagged(&pool);
  using vector = thrust::device_vector<int, thrust::mr::allocator<int, resource>>;
  const thrust::device_ptr<const int> earlier = vector(1000, 1, &tagged).data();
  const vector values(1000, 2, &tagged);
  EXPECT_EQ(values.data(), earlier);
  EXPECT_EQ(thrust::reduce(thrust::device(&pool), values.begin(), values.end()), 2000);

  const auto scratch = thrust::get_temporary_buffer<int>(thrust::device(&pool), 1000);
  EXPECT_EQ(scratch.first.get(), values.data().get() + 1024);
  thrust::return_temporary_buffer(thrust::device(&pool), scratch.first, scratch.second);

  const thrust::per_device_allocator<int, device_pool, thrust::device_system_tag> allocator;
  EXPECT_EQ(allocator.resource(), thrust::get_per_device_resource<device_pool>(thrust::device));
  EXPECT_EQ(thrust::get_per_device_resource<device_pool>(thrust::host), thrust::mr::get_global_resource<device_pool>());
}

/// The host writes to the memory, and the device reads it.
template <class Resource>
void check_shared_memory() {
  Resource resource;
  resource.deallocate(resource.allocate(0), 0);
  const thrust::universal_ptr<int> items(resource.allocate(2 * sizeof(int)));
  items[0] = 3;
  items[1] = 4;
  EXPECT_EQ(thrust::reduce(items, items + 2), 7);
  resource.deallocate(items, 2 * sizeof(int));
}

TEST(UniversalResources, ServeBothSides) {
  check_shared_memory<thrust::universal_memory_resource>();
  check_shared_memory<thrust::universal_host_pinned_memory_resource>();
}

#if RAMJET_DEVICE_IS_GPU

TEST(GpuSystem, NamesItsMemory) {
  namespace cuda = thrust::cuda;
  static_assert(std::is_same_v<cuda::vector<int>, thrust::hip::vector<int, thrust::system::hip::allocator<int>>>);
  static_assert(std::is_same_v<cuda::universal_vector<int>, thrust::universal_vector<int>>);
  static_assert(std::is_same_v<cuda::universal_host_pinned_vector<int>, thrust::universal_host_pinned_vector<int>>);
  static_assert(std::is_same_v<cuda::universal_pointer<int>, thrust::universal_ptr<int>>);
  static_assert(std::is_same_v<cuda::memory_resource, thrust::device_memory_resource>);
  static_assert(std::is_same_v<cuda::universal_memory_resource, thrust::universal_memory_resource>);
  static_assert(
      std::is_same_v<cuda::universal_host_pinned_memory_resource, thrust::universal_host_pinned_memory_resource>);

  const cuda::vector<int> values(3, 5);
  const cuda::pointer<int> copy = cuda::malloc<int>(3);
  thrust::copy(cuda::par_nosync, values.begin(), values.end(), copy);
  EXPECT_EQ(thrust::cuda_cub::synchronize(cuda::par_nosync), hipSuccess);
  const cuda::reference<int> last = copy[2];
  EXPECT_EQ(last, 5);
  cuda::free(copy);
  cuda::free(cuda::malloc(16));
}

TEST(GpuSystem, ErrorCodesAreTheRuntimes) {
  namespace errc = thrust::cuda::errc;
  const std::pair<errc::errc_t, hipError_t> pairs[] = {{errc::success, hipSuccess},
                                                       {errc::invalid_value, hipErrorInvalidValue},
                                                       {errc::memory_allocation, hipErrorOutOfMemory},
                                                       {errc::no_device, hipErrorNoDevice},
                                                       {errc::not_ready, hipErrorNotReady},
                                                       {errc::launch_failure, hipErrorLaunchFailure},
                                                       {errc::unknown, hipErrorUnknown}};
  for (const auto& [name, number] : pairs) {
    EXPECT_EQ(thrust::make_error_code(name), thrust::error_code(number, thrust::cuda_category()));
    EXPECT_TRUE(thrust::error_code(number, thrust::hip_category()) == name);
  }
}

#endif

}  // namespace device_memory_test

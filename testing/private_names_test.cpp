// lanes: host
// The private names of Thrust that its clients use.
#include <gtest/gtest.h>
#include <thrust/detail/allocator/allocator_traits.h>
#include <thrust/detail/caching_allocator.h>
#include <thrust/detail/cstdint.h>
#include <thrust/detail/integer_traits.h>
#include <thrust/detail/nv_target.h>
#include <thrust/detail/static_assert.h>
#include <thrust/detail/static_map.h>
#include <thrust/device_vector.h>
#include <thrust/system/cpp/detail/par.h>
#include <thrust/system/detail/generic/select_system.h>
#include <thrust/system/detail/generic/shuffle.h>

#include <random>
#include <set>
#include <string>
#include <thrust/rocthrust_version.hpp>

namespace private_names_test {
struct half {};
}  // namespace private_names_test

template <>
struct thrust::detail::is_arithmetic<private_names_test::half> : true_type {};

namespace private_names_test {

namespace detail = thrust::detail;

static_assert(detail::is_non_bool_arithmetic<half>::value && !detail::is_non_bool_integral<bool>::value);
static_assert(detail::and_<detail::is_floating_point<float>, detail::not_<detail::is_pointer<int>>>::value);
static_assert(detail::is_same<detail::disable_if<false, detail::uint8_t>::type, unsigned char>::value);
static_assert(std::is_same_v<detail::eval_if<false, detail::disable_if<true>, detail::identity_<int>>::type, int>);
static_assert(std::is_same_v<thrust::access_traits<int>::const_type, const int&>);
static_assert(std::is_same_v<thrust::access_traits<int&>::const_type, int&>);
static_assert(detail::integer_traits<signed char>::const_min == -128);
static_assert(ROCTHRUST_VERSION / 100000 == ROCTHRUST_VERSION_MAJOR);

using traits = detail::pointer_traits<thrust::device_ptr<int>>;
static_assert(std::is_same_v<traits::raw_pointer, int*>);
static_assert(std::is_same_v<traits::rebind<char>::other, thrust::device_ptr<char>>);
static_assert(std::is_same_v<detail::allocator_system<thrust::device_allocator<int>>::type, thrust::device_system_tag>);
static_assert(std::is_same_v<detail::allocator_traits<std::allocator<int>>::const_reference, const int&>);
static_assert(std::is_same_v<const thrust::system::cpp::detail::par_t, decltype(thrust::cpp::par)>);

using map = detail::static_map<9, detail::key_value<1, 10>, detail::key_value<2, 20>>;
static_assert(detail::static_lookup<2, map>::value == 20 && map::get(3) == 9);

THRUST_STATIC_ASSERT(THRUST_PP_ARITY() == 0 && THRUST_PP_ARITY((a, b), c) == 2 && THRUST_PP_CAT3(1, 2, 3) == 123);

#define PRIVATE_NAMES_STRING(...) std::string("abc" THRUST_PP_COMMA_IF(THRUST_PP_ARITY(__VA_ARGS__)) __VA_ARGS__)

template <class T>
auto doubled(T&& value) THRUST_DECLTYPE_RETURNS(THRUST_FWD(value) + value)

    TEST(PrivateNames, MacrosForwardAndCountArguments) {
  EXPECT_EQ(PRIVATE_NAMES_STRING(), "abc");
  EXPECT_EQ(PRIVATE_NAMES_STRING(1, 1), "b");
  EXPECT_EQ(doubled(4), 8);
}

TEST(PrivateNames, TheCachingAllocatorHandsOutAFreedBlockAgain) {
  auto allocator = detail::single_device_tls_caching_allocator();
  const auto block = allocator.allocate(100);
  allocator.deallocate(block, 100);
  EXPECT_EQ(detail::single_device_tls_caching_allocator().allocate(100), block);
  allocator.deallocate(block, 100);
}

TEST(PrivateNames, TheFeistelBijectionPermutesAPowerOfTwo) {
  const thrust::system::detail::generic::feistel_bijection permute(17, std::minstd_rand());
  ASSERT_EQ(permute.nearest_power_of_two(), 32U);
  std::set<std::uint64_t> images;
  for (std::uint64_t index = 0; index != 32; ++index) images.insert(permute(index));
  EXPECT_EQ(images.size(), 32U);
  EXPECT_EQ(*images.rbegin(), 31U);
}

struct stateful : thrust::device_execution_policy<stateful> {
  explicit stateful(int /*state*/) {}
};

TEST(PrivateNames, SelectSystemConstructsNoPolicy) {
  stateful policy(0);
  thrust::any_system_tag any;
  EXPECT_EQ(&thrust::system::detail::generic::select_system(any, policy, policy), &policy);
}

}  // namespace private_names_test

// lanes: emulator
// HIP's bit intrinsics and number types: vectors, complex numbers and 16-bit floating-point numbers.
#include <gtest/gtest.h>
#include <hip/hip_bfloat16.h>
#include <hip/hip_complex.h>
#include <hip/hip_fp16.h>
#include <hip/hip_runtime.h>

#include <cmath>
#include <cstdint>
#include <type_traits>

namespace numbers_test {
namespace {

TEST(Numbers, BitIntrinsicsAcceptZero) {
  EXPECT_EQ(uint4(__ffs(0), __ffs(8U), __ffsll(1ULL << 63), __brev(1)), uint4(0, 4, 64, 0x80000000));
  EXPECT_EQ(int4(__clz(0), __clz(1), __clzll(0), __clzll(-1)), int4(32, 31, 64, 0));
}

TEST(Numbers, VectorsHaveHipsLayoutAndOperators) {
  static_assert(alignof(uint4) == 16 && alignof(char2) == 2 && sizeof(float3) == 12 && std::is_trivial_v<double2>);
  int3 vector = make_int3(1, 2, 3);
  vector += 2 * vector - 1;
  EXPECT_EQ(-vector, make_int3(-2, -5, -8));
}

TEST(Numbers, ComplexNumbersMultiplyAndDivide) {
  EXPECT_EQ(hipCmulf({1, 2}, {3, 4}), make_hipFloatComplex(-5, 10));
  EXPECT_EQ(hipCdiv({-5, 10}, {3, 4}), make_hipDoubleComplex(1, 2));
  EXPECT_EQ(hipCabs({3, -4}), 5);
}

TEST(Numbers, HalfRoundsToNearestEven) {
  static_assert(sizeof(__half) == 2 && std::is_trivial_v<__half>);
  EXPECT_EQ(__half_as_ushort(1), 0x3C00);
  EXPECT_EQ(__half_as_ushort(-0.0), 0x8000);
  EXPECT_EQ(__half_as_ushort(0x1p-24), 0x0001);
  EXPECT_EQ(__half_as_ushort(0x1p-25), 0x0000);
  EXPECT_EQ(__half_as_ushort(65519), 0x7BFF);
  EXPECT_EQ(__half_as_ushort(65520), 0x7C00);
  EXPECT_EQ(__half2float(__half(2048) + __half(1)), 2048);
  EXPECT_EQ(__half2float(__half(2048) + __half(3)), 2052);
  EXPECT_TRUE(__hisnan(__half(0) / __half(0)));
  EXPECT_TRUE(__half(-2) < __half(1));
}

TEST(Numbers, EveryShortFloatSurvivesATripThroughFloat) {
  for (unsigned pattern = 0; pattern <= 0xFFFF; ++pattern) {
    const auto bits = static_cast<std::uint16_t>(pattern);
    const float from_half = __ushort_as_half(bits);
    ASSERT_EQ(std::isnan(from_half), (bits & 0x7FFF) > 0x7C00);
    ASSERT_TRUE(std::isnan(from_half) || __half_as_ushort(from_half) == bits) << bits;
    const float upper_half = __uint_as_float(pattern << 16);
    const hip_bfloat16 narrowed(upper_half);
    ASSERT_TRUE(std::isnan(upper_half) || (narrowed.data == bits && narrowed == upper_half)) << bits;
  }
}

}  // namespace
}  // namespace numbers_test

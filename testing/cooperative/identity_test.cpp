// lanes: host
#include <thrust/complex.h>
#include <thrust/cooperative.h>

#include <functional>
#include <limits>

#include "testing/support/values.h"

template <>
struct thrust::cooperative::known_identity<support::then, support::affine> {
  static constexpr support::affine value{1, 0};
};

namespace identity_test {

namespace co = thrust::cooperative;

template <class T>
class KnownIdentity : public testing::Test {};
TYPED_TEST_SUITE(KnownIdentity, support::AllTypes, );

template <class T, template <class> class... Ops>
void expect_identities(std::initializer_list<T> values) {
  for (const T value : values) {
    const auto check = [&](auto op) {
      EXPECT_EQ(static_cast<T>(op(co::known_identity_v<decltype(op), T>, value)), value);
    };
    (check(Ops<T>()), ...);
    (check(Ops<void>()), ...);
  }
}

TYPED_TEST(KnownIdentity, LeavesEveryValueAsItIs) {
  using T = TypeParam;
  using limits = std::numeric_limits<T>;
  expect_identities<T, thrust::plus, std::plus, thrust::multiplies, std::multiplies, thrust::minimum, thrust::maximum>(
      {limits::lowest(), T{0}, T{7}, limits::max(), limits::infinity(), static_cast<T>(-limits::infinity())});
  expect_identities<T, thrust::logical_and, std::logical_and, thrust::logical_or, std::logical_or>({T{0}, T{1}});
  if constexpr (std::is_integral_v<T>) {
    expect_identities<T, thrust::bit_and, std::bit_and, thrust::bit_or, std::bit_or, thrust::bit_xor, std::bit_xor>(
        {limits::lowest(), T{7}, limits::max()});
  }
}

TEST(KnownIdentity, IsAbsentWhereNoneHolds) {
  EXPECT_FALSE((co::has_known_identity_v<thrust::minus<>, int>));
  EXPECT_FALSE((co::has_known_identity_v<thrust::bit_and<>, float>));
  EXPECT_FALSE((co::has_known_identity_v<thrust::minimum<short>, int>));
  EXPECT_FALSE((co::has_known_identity_v<thrust::plus<>, support::affine>));
}

TEST(KnownIdentity, CoversComplexNumbersAndUsersOwnTypes) {
  using Complex = thrust::complex<double>;
  EXPECT_EQ(Complex(co::known_identity_v<thrust::multiplies<>, Complex>), Complex(1, 0));
  EXPECT_EQ((co::known_identity_v<support::then, support::affine>), (support::affine{1, 0}));
}

TEST(Fold, GoesFromLeftToRightInTheNamedType) {
  const unsigned char items[] = {200, 100, 50};
  EXPECT_EQ(co::fold(items, thrust::plus<>()), 94);
  EXPECT_EQ(co::fold<int>(items, thrust::plus<>()), 350);
  EXPECT_EQ(co::fold<int>(items, std::minus<>()), 50);
}

}  // namespace identity_test

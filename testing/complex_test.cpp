// lanes: host
#include <thrust/complex.h>
#include <thrust/functional.h>

#include <gtest/gtest.h>

#include <cmath>
#include <complex>
#include <iomanip>
#include <limits>
#include <random>
#include <sstream>
#include <vector>

namespace complex_test {

using complex_float = thrust::complex<float>;
using complex_double = thrust::complex<double>;
using exact = std::complex<long double>;

TEST(Complex, IsTwoPartsAlignedToTheirSize) {
  static_assert(sizeof(complex_float) == 8 && alignof(complex_float) == 8);
  static_assert(sizeof(complex_double) == 16 && alignof(complex_double) == 16);
  static_assert(std::is_trivial_v<complex_double> && std::is_same_v<complex_float::value_type, float>);
  const complex_float z(1, 2);
  EXPECT_EQ(reinterpret_cast<const float*>(&z)[0], 1);
  EXPECT_EQ(reinterpret_cast<const float*>(&z)[1], 2);
}

TEST(Complex, ConstructsAndAssignsFromRealsAndOtherPrecisions) {
  EXPECT_EQ(complex_float(), complex_float(0, 0));
  complex_float z = complex_double(1.5, 2);
  EXPECT_EQ(z, complex_float(1.5, 2));
  EXPECT_EQ(z = 3, complex_float(3, 0));
  EXPECT_EQ(z = complex_double(4, 5), complex_float(4, 5));
  EXPECT_EQ((z = {6, 7}), complex_float(6, 7));
  z.real(8);
  z.imag(9);
  EXPECT_EQ(z, complex_float(8, 9));
}

TEST(Complex, VolatilePartsCanBeReadAndWritten) {
  volatile complex_float z(1, 2);
  z.real(z.imag() + 1);
  z.imag(z.real() + 1);
  EXPECT_EQ(z.real(), 3);
  EXPECT_EQ(z.imag(), 4);
}

TEST(Complex, ConvertsToAndFromTheStandardType) {
  complex_double z = std::complex<float>(1, 2);
  std::complex<double> standard = z;
  EXPECT_EQ(standard, std::complex<double>(1, 2));
  z = std::complex<double>(3, 4);
  EXPECT_TRUE(z != standard && standard != z);
  standard = z;
  EXPECT_TRUE(z == standard && standard == z);
  EXPECT_EQ(standard.imag(), 4);
}

TEST(Complex, ComparesBothParts) {
  const complex_float two = 2;
  EXPECT_TRUE(two == 2 && 2.0 == two && two == complex_double(2, 0));
  EXPECT_TRUE(two != 3 && 3.0 != two && two != complex_double(2, 1) && two != complex_double(1, 0));
  EXPECT_FALSE(complex_float(2, 1) == 2 || 2 == complex_float(2, 1));
}

TEST(Complex, ArithmeticMixesTypes) {
  constexpr complex_float x(1, 2);
  constexpr complex_double y(3, -4);
  static_assert(std::is_same_v<decltype(x + y), complex_double> && std::is_same_v<decltype(x * 2.0), complex_double>);
  static_assert(std::is_same_v<decltype(2 / x), complex_float>);
  static_assert(x + y == complex_double(4, -2) && x - y == complex_double(-2, 6) && x * y == complex_double(11, 2));
  static_assert(x + 1 == complex_float(2, 2) && x - 1 == complex_float(0, 2) && x * 2 == complex_float(2, 4));
  static_assert(1 + x == complex_float(2, 2) && 3U - x == complex_float(2, -2) && 2 * x == complex_float(2, 4));
  static_assert(+x == x && -x == complex_float(-1, -2) && conj(x) == complex_float(1, -2) && norm(y) == 25);
  EXPECT_EQ(y / x, complex_double(-1, -2));
  EXPECT_EQ(x / 2, complex_float(0.5, 1));
  EXPECT_EQ(5 / x, complex_float(1, -2));
  EXPECT_EQ(thrust::complex<int>(11, 2) / thrust::complex<int>(1, 2), thrust::complex<int>(3, -4));
}

TEST(Complex, CompoundAssignmentTakesAnyOperandAndItself) {
  complex_float z(1, 2);
  EXPECT_EQ(z += complex_double(1, 1), complex_float(2, 3));
  EXPECT_EQ(z -= complex_float(1, 1), complex_float(1, 2));
  EXPECT_EQ(z *= z, complex_float(-3, 4));
  EXPECT_EQ(z /= complex_double(1, 2), complex_float(1, 2));
  EXPECT_EQ(z += 1, complex_float(2, 2));
  EXPECT_EQ(z -= 0.5, complex_float(1.5, 2));
  EXPECT_EQ(z *= 4, complex_float(6, 8));
  EXPECT_EQ(z /= 2.0, complex_float(3, 4));
}

TEST(Complex, LeavesPlaceholdersTheirOperators) {
  using thrust::placeholders::_1;
  const complex_float i(0, 1);
  EXPECT_EQ((i * _1 + i)(i), complex_float(-1, 1));
  EXPECT_TRUE((_1 == i)(i));
}

TEST(Complex, PolarFormRoundTrips) {
  const complex_double z = thrust::polar(2.0F, 0.5);
  EXPECT_DOUBLE_EQ(abs(z), 2);
  EXPECT_DOUBLE_EQ(arg(z), 0.5);
  EXPECT_EQ(thrust::polar(3.0), 3);
  EXPECT_EQ(thrust::proj(-HUGE_VAL), HUGE_VAL);
}

TEST(Complex, PowersOfZeroAndWholePowersAreExact) {
  const complex_double zero = 0;
  EXPECT_EQ(pow(zero, zero), 1);
  EXPECT_EQ(pow(zero, 2.5), 0);
  EXPECT_EQ(pow(zero, complex_double(1, 1)), 0);
  EXPECT_EQ(pow(zero, -1), HUGE_VAL);
  EXPECT_EQ(pow(complex_float(1, 2), 3), complex_float(-11, -2));
  EXPECT_EQ(pow(complex_float(1, 1), -2), complex_float(0, -0.5));
  EXPECT_EQ(pow(2, complex_float(10)), 1024);
  EXPECT_TRUE(std::isinf(abs(pow(complex_float(3, 4), 1000))));
}

TEST(Complex, WritesAsTheStandardTypeDoes) {
  std::ostringstream text;
  text << std::setw(10) << complex_float(1.5, -2);
  EXPECT_EQ(text.str(), "  (1.5,-2)");
}

TEST(Complex, ReadsThreeFormsAndKeepsItsValueOnBadInput) {
  complex_double bare;
  complex_double real;
  complex_double both;
  ASSERT_TRUE(std::istringstream("1 (2) ( 3 , -4 )") >> bare >> real >> both);
  EXPECT_EQ(bare, 1);
  EXPECT_EQ(real, 2);
  EXPECT_EQ(both, complex_double(3, -4));
  for (const char* text : {"", "x", "(1", "(1,", "(1,2", "(1;2)", "(,2)"}) {
    EXPECT_FALSE(std::istringstream(text) >> both) << text;
    EXPECT_EQ(both, complex_double(3, -4)) << text;
  }
}

template <class T>
class ComplexMath : public testing::Test {
 protected:
  using limits = std::numeric_limits<T>;
  using complex = thrust::complex<T>;

  /// Both signs of each number at which some function changes its method or its nature.
  static std::vector<complex> edges() {
    const T epsilon = limits::epsilon();
    const T overflow = std::log(limits::max());
    std::vector<T> parts = {limits::quiet_NaN()};
    for (const T part : {T(0),
                         limits::denorm_min(),
                         limits::min(),
                         std::sqrt(limits::min()) / 8,
                         epsilon,
                         T(0.5),
                         T(0.6),
                         std::sqrt(T(0.5)),
                         T(0.8),
                         1 - epsilon,
                         T(1),
                         1 + epsilon,
                         std::acos(T(0)),
                         T(3),
                         T(25),
                         overflow + T(0.25),
                         overflow + 1,
                         2 * overflow + 5,
                         1 / epsilon,
                         2 / epsilon,
                         std::sqrt(limits::max()) * 2,
                         limits::max(),
                         limits::infinity()}) {
      parts.insert(parts.end(), {part, -part});
    }
    std::vector<complex> points;
    for (const T x : parts) {
      for (const T y : parts) points.emplace_back(x, y);
    }
    return points;
  }

  /// Points of ordinary size, and points on the unit circle.
  static std::vector<complex> ordinary(int count) {
    std::mt19937 engine(1);
    std::uniform_real_distribution<T> uniform(-4, 4);
    std::vector<complex> points;
    for (int index = 0; index < count; ++index) {
      const T phase = uniform(engine);
      points.push_back(thrust::polar(index % 2 == 0 ? T(1) : std::exp(2 * uniform(engine)), phase));
    }
    return points;
  }

  static exact widened(complex z) { return {z.real(), z.imag()}; }

  static bool is_close(T actual, long double wanted, bool sign_is_specified) {
    const auto rounded = static_cast<T>(wanted);
    if (std::isnan(rounded)) return std::isnan(actual);
    if (sign_is_specified && std::signbit(actual) != std::signbit(rounded)) return false;
    if (std::isinf(rounded)) return std::isinf(actual);
    return std::fabs(std::fabs(actual) - std::fabs(wanted)) <=
           4 * (limits::epsilon() * std::fabs(wanted) + limits::denorm_min());
  }

  /// Each part must be accurate by itself, however small it is beside the other.
  template <class Ours, class Standard>
  static void expect_same_function(const char* name, Ours ours, Standard standard) {
    for (const auto& points : {edges(), ordinary(2000)}) {
      for (const complex z : points) {
        const complex actual = ours(z);
        const exact wanted = standard(widened(z));
        // Annex G leaves open the signs that would follow from that of a NaN, or from the sine of infinity.
        const bool is_open = std::isnan(z.real()) || std::isnan(z.imag()) || std::isnan(wanted.real()) ||
                             std::isnan(wanted.imag()) ||
                             (std::isinf(z.real()) && std::isinf(z.imag()) && wanted == 0.0L);
        if (!is_close(actual.real(), wanted.real(), !is_open) || !is_close(actual.imag(), wanted.imag(), !is_open)) {
          FAIL() << std::setprecision(limits::max_digits10) << name << z << " is " << actual << ", not " << wanted;
        }
      }
    }
  }

  static long double error_in_epsilons(complex actual, exact wanted) {
    return std::abs(widened(actual) - wanted) / (limits::epsilon() * std::abs(wanted) + limits::denorm_min());
  }
};

using FloatingTypes = testing::Types<float, double>;
TYPED_TEST_SUITE(ComplexMath, FloatingTypes, );

#define EXPECT_AS_STANDARD(function) \
  this->expect_same_function(        \
      #function, [](auto z) { return thrust::function(z); }, [](exact z) { return std::function(z); })

TYPED_TEST(ComplexMath, PolarPartsMatchTheStandardLibrary) {
  EXPECT_AS_STANDARD(abs);
  EXPECT_AS_STANDARD(arg);
  EXPECT_AS_STANDARD(proj);
}

TYPED_TEST(ComplexMath, RootsAndLogarithmsMatchTheStandardLibrary) {
  EXPECT_AS_STANDARD(sqrt);
  EXPECT_AS_STANDARD(exp);
  EXPECT_AS_STANDARD(log);
  EXPECT_AS_STANDARD(log10);
}

TYPED_TEST(ComplexMath, TrigonometryMatchesTheStandardLibrary) {
  EXPECT_AS_STANDARD(sin);
  EXPECT_AS_STANDARD(cos);
  EXPECT_AS_STANDARD(tan);
  EXPECT_AS_STANDARD(sinh);
  EXPECT_AS_STANDARD(cosh);
  EXPECT_AS_STANDARD(tanh);
}

TYPED_TEST(ComplexMath, InverseTrigonometryMatchesTheStandardLibrary) {
  EXPECT_AS_STANDARD(asin);
  EXPECT_AS_STANDARD(acos);
  EXPECT_AS_STANDARD(atan);
  EXPECT_AS_STANDARD(asinh);
  EXPECT_AS_STANDARD(acosh);
  EXPECT_AS_STANDARD(atanh);
}

TYPED_TEST(ComplexMath, DivisionIsRightOverTheWholeRange) {
  const auto points = this->edges();
  // The strides share no factor with the side of the grid, so each edge appears in every place.
  for (std::size_t i = 0; i < points.size(); i += 5) {
    for (std::size_t j = i % 7; j < points.size(); j += 7) {
      const auto actual = points[i] / points[j];
      const exact wanted = this->widened(points[i]) / this->widened(points[j]);
      const long double size = std::abs(wanted);
      const long double limit = TestFixture::limits::max();
      const bool is_right = std::isnan(size)   ? std::isnan(abs(actual))
                            : size > 2 * limit ? std::isinf(abs(actual))
                            : size > limit / 2 ? abs(actual) > limit / 4
                                               : this->error_in_epsilons(actual, wanted) <= 3;
      ASSERT_TRUE(is_right) << points[i] << " / " << points[j] << " is " << actual << ", not " << wanted;
    }
  }
}

TYPED_TEST(ComplexMath, PowersMatchTheStandardLibrary) {
  const thrust::complex<TypeParam> exponent(0.75, -0.5);
  for (const auto z : this->ordinary(200)) {
    const exact base = this->widened(z);
    ASSERT_LE(this->error_in_epsilons(pow(z, exponent), std::pow(base, this->widened(exponent))), 16) << z;
    ASSERT_LE(this->error_in_epsilons(pow(z, exponent.real()), std::pow(base, 0.75L)), 16) << z;
    ASSERT_LE(this->error_in_epsilons(pow(z, -3), std::pow(base, -3.0L)), 16) << z;
    ASSERT_LE(this->error_in_epsilons(pow(z.real(), exponent), std::pow(exact(z.real()), this->widened(exponent))), 16)
        << z;
  }
}

}  // namespace complex_test

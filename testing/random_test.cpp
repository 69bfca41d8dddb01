// lanes: host
#include <thrust/count.h>
#include <thrust/random.h>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <iomanip>
#include <limits>
#include <locale>
#include <map>
#include <random>
#include <sstream>
#include <string>

namespace random_test {

using std::uint32_t;
using std::uint64_t;
using shift_engine = thrust::linear_feedback_shift_engine<uint32_t, 32, 31, 13, 12>;

template <class T>
std::string text_of(const T& object) {
  std::ostringstream stream;
  stream << object;
  return stream.str();
}

template <class T>
void expect_refused(T object, const std::string& text) {
  const T before = object;
  EXPECT_FALSE(std::istringstream(text) >> object) << text;
  EXPECT_EQ(object, before) << text;
}

/// Gives one number for ever.
template <uint64_t Largest>
struct stuck_engine {
  using result_type = uint64_t;
  static constexpr uint64_t min = 0;
  static constexpr uint64_t max = Largest;
  uint64_t value;
  uint64_t operator()() const { return value; }
};

template <class Engine>
class RandomEngine : public testing::Test {};
using Engines = testing::Types<thrust::minstd_rand, thrust::ranlux24_base, thrust::ranlux48, thrust::taus88,
                               shift_engine, thrust::xor_combine_engine<thrust::minstd_rand, 3, thrust::minstd_rand0>>;
TYPED_TEST_SUITE(RandomEngine, Engines, );

TYPED_TEST(RandomEngine, DiscardEqualsDrawing) {
  TypeParam drawn(777);
  for (unsigned long long count = 0; count < 300; ++count) {
    TypeParam jumped(777);
    jumped.discard(count);
    ASSERT_EQ(jumped, drawn) << count;
    const auto number = drawn();
    ASSERT_NE(jumped, drawn);
    ASSERT_TRUE(TypeParam::min <= number && number <= TypeParam::max);
  }
}

TYPED_TEST(RandomEngine, SeedStartsAfresh) {
  TypeParam engine;
  engine();
  engine.seed(777);
  EXPECT_EQ(engine, TypeParam(777));
  engine();
  engine.seed();
  EXPECT_EQ(engine, TypeParam());
}

TYPED_TEST(RandomEngine, TextResumesTheSequenceWhateverTheStreamsFormat) {
  TypeParam saved(777);
  saved.discard(41);
  std::wstringstream stream;
  stream << std::hex << std::showbase << std::noskipws << std::setfill(L'*') << std::setw(30);
  const auto flags = stream.flags();
  stream << saved;
  TypeParam restored;
  restored.discard(5);
  ASSERT_TRUE(stream >> restored);
  EXPECT_EQ(stream.flags(), flags);
  EXPECT_EQ(restored, saved);
  for (int count = 0; count < 50; ++count) ASSERT_EQ(restored(), saved());
}

TYPED_TEST(RandomEngine, BadTextChangesNothing) {
  const std::string good = text_of(TypeParam(777));
  const std::string cut_short = good.substr(0, good.rfind(' ') + 1);
  for (const char* ending : {"", "x", "-1", "99999999999", "99999999999999999999999"}) {
    expect_refused(TypeParam(), cut_short + ending);
  }
}

template <class Engine>
uint64_t ten_thousandth() {
  Engine engine;
  engine.discard(9999);
  return engine();
}

// The C++ standard gives the first four, and Thrust the others.
TEST(RandomEngines, GiveTheirKnownSequences) {
  EXPECT_EQ(ten_thousandth<thrust::minstd_rand0>(), 1043618065U);
  EXPECT_EQ(ten_thousandth<thrust::default_random_engine>(), 399268537U);
  EXPECT_EQ(ten_thousandth<thrust::ranlux24_base>(), 7937952U);
  EXPECT_EQ(ten_thousandth<thrust::ranlux24>(), 9901578U);
  EXPECT_EQ(ten_thousandth<thrust::ranlux48_base>(), 192113843633948U);
  EXPECT_EQ(ten_thousandth<thrust::ranlux48>(), 88229545517833U);
  EXPECT_EQ(ten_thousandth<thrust::random::taus88>(), 3535848941U);
}

template <class Engine>
void expect_stored_as(const std::string& text) {
  Engine engine(2024);
  engine.discard(30);
  EXPECT_EQ(text_of(engine), text);
  Engine restored;
  EXPECT_TRUE(std::istringstream("\r\n " + text + "\r\n") >> restored);
  EXPECT_EQ(restored, engine);
}

// Thrust 3.0.1 wrote these. Users store such text, so every release must read it.
TEST(RandomEngines, KeepTheirStoredFormat) {
  expect_stored_as<thrust::minstd_rand>("233916363");
  expect_stored_as<shift_engine>("177108891");
  expect_stored_as<thrust::taus88>("177108891 8322688 2153806328");
  expect_stored_as<thrust::ranlux48_base>(
      "281470045446784 4082135623 3338199845 281474080206323 281470138403426 281470594453899 8101579321 8019331421 "
      "281472772789275 281469489096545 281471632546302 12872653884 1");
  expect_stored_as<thrust::ranlux24>(
      "6556482 11168156 15162116 123993 9820392 476568 7694115 11972102 10977399 12063282 1743206 6110037 8059549 "
      "8863320 7812080 314025 7611607 955324 6753968 12558589 8045344 396114 8583485 7072064 0 7");
}

TEST(RandomEngines, RefuseStatesThatTheyCannotHave) {
  expect_refused(thrust::minstd_rand(), "0");
  expect_refused(thrust::minstd_rand(), "2147483647");
  expect_refused(thrust::subtract_with_carry_engine<uint32_t, 8, 1, 2>(), "256 1 0");
  expect_refused(thrust::subtract_with_carry_engine<uint32_t, 8, 1, 2>(), "255 1 2");
  expect_refused(thrust::subtract_with_carry_engine<uint32_t, 8, 1, 2>(), "255 255 1");
  expect_refused(thrust::subtract_with_carry_engine<uint32_t, 8, 1, 2>(), "0 0 0");
  thrust::subtract_with_carry_engine<uint32_t, 8, 1, 2> moves_on;
  EXPECT_TRUE(std::istringstream("255 255 0  0 0 1") >> moves_on >> moves_on);
  expect_refused(thrust::discard_block_engine<thrust::minstd_rand, 7, 3>(), "5 4");

  thrust::linear_congruential_engine<uint32_t, 2, 0, 16> reaches_zero;
  EXPECT_TRUE(std::istringstream("0") >> reaches_zero);
}

TEST(RandomEngines, WriteNoSeparatorsOfThousands) {
  struct grouped : std::numpunct<char> {
    std::string do_grouping() const override { return "\3"; }
  };
  std::stringstream stream;
  stream.imbue(std::locale(stream.getloc(), new grouped));
  stream << thrust::minstd_rand(1234567);
  EXPECT_EQ(stream.str(), "1234567");
}

TEST(RandomText, KeepsItsFieldsApartWhereASpaceSeparatesThousands) {
  struct french : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return ' '; }
    std::string do_grouping() const override { return "\3"; }
  };
  std::stringstream stream;
  stream.imbue(std::locale(stream.getloc(), new french));
  stream << thrust::uniform_int_distribution<>(1, 234) << ' ' << thrust::normal_distribution<>(5678, 0.5) << ' '
         << 9000;
  EXPECT_EQ(stream.str(), "1 234 5678,000000 0,500000 9 000");
  thrust::uniform_int_distribution<> whole;
  thrust::normal_distribution<> normal;
  ASSERT_TRUE(stream >> whole >> normal);
  EXPECT_EQ(whole, thrust::uniform_int_distribution<>(1, 234));
  EXPECT_EQ(normal, thrust::normal_distribution<>(5678, 0.5));
}

template <class UInt, UInt Multiplier, UInt Increment, UInt Modulus>
void expect_standard_congruence() {
  thrust::linear_congruential_engine<UInt, Multiplier, Increment, Modulus> ours(99);
  std::linear_congruential_engine<UInt, Multiplier, Increment, Modulus> standard(99);
  EXPECT_EQ(ours.min, standard.min());
  EXPECT_EQ(ours.max, standard.max());
  for (unsigned long long gap = 0; gap < 100; ++gap) {
    ASSERT_EQ(ours(), standard());
    ours.discard(gap);
    standard.discard(gap);
  }
}

TEST(LinearCongruentialEngine, IsExactForEveryKindOfModulus) {
  expect_standard_congruence<std::uint16_t, 25173, 13849, 0>();
  expect_standard_congruence<uint32_t, 1583458089, 5, 2147483647>();
  expect_standard_congruence<uint32_t, 3999999999, 4000000000, 4294967291>();
  expect_standard_congruence<uint64_t, 25214903917, 11, uint64_t{1} << 48>();
  expect_standard_congruence<uint64_t, 6364136223846793005, 1, 0>();
  expect_standard_congruence<uint64_t, 13891176665706064842U, 7, 18446744073709551557U>();
}

TEST(LinearCongruentialEngine, JumpsAWholePeriod) {
  thrust::linear_congruential_engine<uint64_t, 6364136223846793005, 1, 0> engine(5);
  engine.discard(~0ULL);
  EXPECT_EQ(engine(), 5U);
}

TEST(LinearCongruentialEngine, AvoidsASeedThatGivesOnlyZeros) {
  EXPECT_EQ(thrust::minstd_rand(0)(), thrust::minstd_rand::multiplier);
  EXPECT_EQ(thrust::minstd_rand(thrust::minstd_rand::modulus)(), 48271U);
}

TEST(LinearFeedbackShiftEngine, KeepsToItsWordInAWiderType) {
  thrust::linear_feedback_shift_engine<uint64_t, 32, 31, 13, 12> wide;
  shift_engine narrow;
  for (int count = 0; count < 20; ++count) ASSERT_EQ(wide(), narrow());
}

TEST(EngineAdaptors, FollowTheirBases) {
  thrust::minstd_rand first(3);
  thrust::minstd_rand0 second(4);
  thrust::xor_combine_engine<thrust::minstd_rand, 1, thrust::minstd_rand0> mixed(first, second);
  thrust::discard_block_engine<thrust::minstd_rand, 5, 1> thinned(first);
  const uint32_t number = first();
  EXPECT_EQ(mixed(), ((number - 1) << 1) ^ (second() - 1));
  EXPECT_EQ(mixed.base1(), first);
  EXPECT_EQ(mixed.base2(), second);
  EXPECT_EQ(thinned(), number);
  first.discard(4);
  EXPECT_EQ(thinned(), first());
  EXPECT_EQ(thinned.base(), first);
}

template <uint64_t Largest1, std::size_t Shift1, uint64_t Largest2, std::size_t Shift2>
void expect_tight_maximum() {
  uint64_t largest = 0;
  for (uint64_t x = 0; x <= Largest1; ++x) {
    for (uint64_t y = 0; y <= Largest2; ++y) largest = std::max(largest, (x << Shift1) ^ (y << Shift2));
  }
  EXPECT_EQ((thrust::xor_combine_engine<stuck_engine<Largest1>, Shift1, stuck_engine<Largest2>, Shift2>::max), largest);
}

TEST(EngineAdaptors, KnowTheLargestExclusiveOr) {
  expect_tight_maximum<40, 0, 9, 0>();
  expect_tight_maximum<37, 2, 20, 1>();
  expect_tight_maximum<4, 0, 4, 3>();
}

template <class Distribution>
class RandomDistribution : public testing::Test {};
using Distributions = testing::Types<thrust::uniform_int_distribution<>, thrust::uniform_real_distribution<float>,
                                     thrust::normal_distribution<>>;
TYPED_TEST_SUITE(RandomDistribution, Distributions, );

TYPED_TEST(RandomDistribution, TakesParametersInEveryWay) {
  const typename TypeParam::param_type parameters(3, 90);
  TypeParam given(parameters);
  TypeParam other;
  EXPECT_NE(other, given);
  thrust::minstd_rand engine(123456);
  thrust::minstd_rand twin = engine;
  EXPECT_EQ(other(engine, parameters), given(twin));
  other.param(parameters);
  other.reset();
  EXPECT_EQ(other, TypeParam(3, 90));
  EXPECT_TRUE(other.param() == parameters);
}

TYPED_TEST(RandomDistribution, ReadsItsTextAndRefusesBadText) {
  TypeParam restored;
  ASSERT_TRUE(std::istringstream(text_of(TypeParam(-3, 9))) >> restored);
  EXPECT_EQ(restored, TypeParam(-3, 9));
  for (const char* text : {"", "1", "1 x"}) expect_refused(restored, text);
}

TEST(RandomDistributions, ReportTheirParametersAndBounds) {
  const thrust::uniform_int_distribution<short> whole(2);
  EXPECT_TRUE(whole.a() == 2 && whole.min() == 2 && whole.b() == 32767 && whole.max() == 32767);
  const thrust::uniform_real_distribution<> real;
  EXPECT_TRUE(real.a() == 0 && real.min() == 0 && real.b() == 1 && real.max() == 1);
  const thrust::normal_distribution<> normal;
  EXPECT_TRUE(normal.mean() == 0 && normal.stddev() == 1);
  EXPECT_TRUE(normal.max() == std::numeric_limits<double>::max() && normal.min() == -normal.max());
}

TEST(RandomDistributions, TextLosesNoDigits) {
  EXPECT_EQ(text_of(thrust::normal_distribution<float>(0.1F, 2)), "0.100000 2.000000");
  const thrust::uniform_real_distribution<> fine(1e-300, 1.0 / 3);
  thrust::uniform_real_distribution<> restored;
  std::istringstream(text_of(fine)) >> restored;
  EXPECT_EQ(restored, fine);
}

TEST(UniformRealDistribution, ScalesOneNumberAndLeavesOutTheUpperEnd) {
  stuck_engine<7> three_eighths{3};
  EXPECT_EQ(thrust::uniform_real_distribution<>(-1, 3)(three_eighths), 0.5);
  EXPECT_EQ(thrust::uniform_real_distribution<>(2, 2)(three_eighths), 2);
  EXPECT_EQ(thrust::uniform_real_distribution<float>(-0x1p127F, 0x1p127F)(three_eighths), -0x1p125F);
  stuck_engine<0xffffffff> highest{0xffffffff};
  EXPECT_EQ(thrust::uniform_real_distribution<float>()(highest), std::nextafter(1.0F, 0.0F));
  EXPECT_TRUE(std::isfinite(thrust::normal_distribution<float>()(highest)));
}

TEST(UniformRealDistribution, StaysBetweenEndsThatDescend) {
  stuck_engine<7> three_eighths{3};
  EXPECT_EQ(thrust::uniform_real_distribution<>(3, -1)(three_eighths), 1.5);
  EXPECT_EQ(thrust::uniform_real_distribution<float>(0x1p127F, -0x1p127F)(three_eighths), 0x1p125F);
  stuck_engine<0xffffffff> highest{0xffffffff};
  EXPECT_EQ(thrust::uniform_real_distribution<float>(1e13F, 1)(highest), std::nextafter(1.0F, 2.0F));
}

template <class Int>
void expect_even_spread(Int low, Int high) {
  const thrust::uniform_int_distribution<Int> distribution(low, high);
  std::mt19937 engine(1);
  std::map<Int, int> counts;
  for (int draw = 0; draw < 60000; ++draw) ++counts[distribution(engine)];
  EXPECT_EQ(counts.begin()->first, low);
  EXPECT_EQ(counts.rbegin()->first, high);
  for (const auto& [value, count] : counts) EXPECT_NEAR(count, 10000, 400) << value;
}

TEST(UniformIntDistribution, RollsAFairDie) {
  expect_even_spread(1, 6);
  expect_even_spread(-6, -1);
  expect_even_spread(INT64_MAX - 5, INT64_MAX);
  expect_even_spread(INT64_MIN, INT64_MIN + 5);
}

TEST(UniformIntDistribution, WideRangesUseEveryBit) {
  const thrust::uniform_int_distribution<uint64_t> distribution;
  thrust::minstd_rand engine;
  int ones[64] = {};
  for (int draw = 0; draw < 10000; ++draw) {
    const uint64_t number = distribution(engine);
    for (int bit = 0; bit < 64; ++bit) ones[bit] += static_cast<int>((number >> bit) & 1);
  }
  for (const int count : ones) EXPECT_NEAR(count, 5000, 200);
}

TEST(NormalDistribution, FollowsTheBellCurve) {
  thrust::normal_distribution<> distribution(10, 2);
  thrust::taus88 engine;
  constexpr int draws = 100000;
  int below[5] = {};
  for (int draw = 0; draw < draws; ++draw) {
    const double number = distribution(engine);
    for (int step = 0; step < 5; ++step) below[step] += number < 6 + 2 * step ? 1 : 0;
  }
  for (int step = 0; step < 5; ++step)
    EXPECT_NEAR(below[step], draws * std::erfc((2 - step) / std::sqrt(2.0)) / 2, 600);
}

TEST(NormalDistribution, ResetDropsTheSpareNumber) {
  thrust::normal_distribution<> distribution;
  thrust::minstd_rand engine;
  const double first = distribution(engine);
  engine.seed();
  distribution.reset();
  EXPECT_EQ(distribution(engine), first);
}

}  // namespace random_test

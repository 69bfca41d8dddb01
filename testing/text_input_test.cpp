// lanes: host
// Fuzzes every operator>>. For more seeds, run it with --gtest_shuffle --gtest_repeat=100.
#include <gtest/gtest.h>
#include <thrust/complex.h>
#include <thrust/random.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <cstdint>
#include <iterator>
#include <limits>
#include <locale>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "testing/support/text_mutator.h"

namespace text_input_test {

using support::text_mutator;

constexpr int rounds = 2000;

class punctuation : public std::numpunct<char> {
 public:
  punctuation(char point, char separator) : point_(point), separator_(separator) {}

 private:
  char do_decimal_point() const override { return point_; }
  char do_thousands_sep() const override { return separator_; }
  std::string do_grouping() const override { return "\3"; }

  char point_;
  char separator_;
};

/// A stream as a user may have set it up, drawn at random.
struct stream_format {
  explicit stream_format(text_mutator& random)
      : flags(static_cast<std::ios::fmtflags>(random.below(1 << 15))),
        precision(static_cast<std::streamsize>(random.below(20))) {
    static const std::locale others[] = {
        {locale, new punctuation('.', ',')}, {locale, new punctuation(',', '.')}, {locale, new punctuation(',', ' ')}};
    if (random.below(3) == 0) locale = others[random.below(std::size(others))];
  }

  [[nodiscard]] std::stringstream holding(const std::string& text) const {
    std::stringstream stream(text);
    stream.flags(flags);
    stream.precision(precision);
    stream.imbue(locale);
    return stream;
  }

  [[nodiscard]] bool is_kept_by(const std::ios& stream) const {
    return stream.flags() == flags && stream.precision() == precision && stream.getloc() == locale;
  }

  std::ios::fmtflags flags;
  std::streamsize precision;
  std::locale locale = std::locale::classic();
};

std::size_t consumed(const std::ios& stream) {
  return static_cast<std::size_t>(stream.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
}

template <class Object>
std::string text_of(const Object& object) {
  std::ostringstream stream;
  stream << object;
  return stream.str();
}

template <class Number>
std::vector<Number> numbers_in(const std::string& text) {
  std::istringstream stream(text);
  return {std::istream_iterator<Number>(stream), std::istream_iterator<Number>()};
}

/// A fuzzer whose texts are all good, or all bad, tests half of what it should.
void expect_both_outcomes(int accepted) {
  if (testing::Test::HasFailure()) return;
  EXPECT_GT(accepted, rounds / 20);
  EXPECT_LT(accepted, rounds - rounds / 20);
}

/// Reads mutations of the object's text into it, and gives a copy to `use` whenever one is accepted.
template <class Object, class Use>
void fuzz(Object object, Use use) {
  using result = typename Object::result_type;
  using number = std::conditional_t<std::is_integral_v<result>, long double, result>;
  text_mutator texts({text_of(object)});
  int accepted = 0;
  for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
    const std::string text = texts.next();
    SCOPED_TRACE(text);
    const stream_format format(texts);
    const Object before = object;
    std::stringstream input = format.holding(text);
    const bool throws = round % 8 == 0;
    if (throws) input.exceptions(std::ios::failbit);
    try {
      input >> object;
      ASSERT_FALSE(throws && input.fail());
    } catch (const std::ios::failure&) {
      ASSERT_TRUE(throws && input.fail());
    }
    ASSERT_TRUE(format.is_kept_by(input));
    if (input.fail()) {
      ASSERT_EQ(object, before);
      continue;
    }

    ++accepted;
    texts.keep(text_of(object));
    if (format.locale == std::locale::classic()) {
      ASSERT_EQ(numbers_in<number>(text_of(object)), numbers_in<number>(text.substr(0, consumed(input))));
    }
    std::stringstream stored = format.holding("");
    Object restored = before;
    ASSERT_TRUE(stored << object && stored >> restored) << stored.str();
    ASSERT_EQ(restored, object);
    ASSERT_TRUE(format.is_kept_by(stored));
    use(object);
  }
  expect_both_outcomes(accepted);
}

/// Turns a distribution's endless loop into a failure.
template <class Engine>
struct rationed : Engine {
  explicit rationed(const Engine& engine) : Engine(engine) {}

  auto operator()() {
    if (++draws == 10000) throw std::runtime_error("a distribution never ends on " + text_of<Engine>(*this));
    return Engine::operator()();
  }

  int draws = 0;
};

using shift_engine = thrust::linear_feedback_shift_engine<std::uint32_t, 29, 29, 2, 4>;

template <class Engine>
class EngineText : public testing::Test {};
using Engines = testing::Types<thrust::minstd_rand, thrust::linear_congruential_engine<std::uint8_t, 5, 3, 0>,
                               shift_engine, thrust::ranlux48_base, thrust::ranlux24, thrust::taus88>;
TYPED_TEST_SUITE(EngineText, Engines, );

TYPED_TEST(EngineText, GivesAWorkingEngineOrChangesNothing) {
  fuzz(TypeParam(77), [](TypeParam engine) {
    rationed<TypeParam> source(engine);
    // This one refuses half of what it draws.
    ASSERT_LE(thrust::uniform_int_distribution<std::uint64_t>(0, 1ULL << 60)(source), 1ULL << 60);
    ASSERT_TRUE(std::isfinite(thrust::normal_distribution<float>()(source)));

    // As in Thrust, a shift engine's `max` is one short.
    constexpr std::uint64_t largest = std::uint64_t{TypeParam::max} + std::is_same_v<TypeParam, shift_engine>;
    TypeParam skipped = engine;
    skipped.discard(30);
    for (int count = 0; count < 30; ++count) {
      const std::uint64_t drawn = engine();
      ASSERT_TRUE(drawn >= TypeParam::min && drawn <= largest) << drawn;
    }
    ASSERT_EQ(skipped, engine);
  });
}

/// Gives the two ends of its range, and then numbers from all over it.
struct ends_first {
  static constexpr std::uint32_t min = 0;
  static constexpr std::uint32_t max = 0xffffffff;

  std::uint32_t operator()() { return ++draws <= 2 ? 1 - draws : draws * 2654435761U; }

  std::uint32_t draws = 0;
};

template <class Distribution>
class UniformText : public testing::Test {};
using Uniforms =
    testing::Types<thrust::uniform_int_distribution<std::int8_t>, thrust::uniform_int_distribution<unsigned>,
                   thrust::uniform_int_distribution<std::int64_t>, thrust::uniform_int_distribution<std::uint64_t>,
                   thrust::uniform_real_distribution<float>, thrust::uniform_real_distribution<double>>;
TYPED_TEST_SUITE(UniformText, Uniforms, );

TYPED_TEST(UniformText, GivesADistributionThatKeepsItsBoundsOrChangesNothing) {
  fuzz(TypeParam(3, 90), [](TypeParam distribution) {
    // The ends of a real interval may come in either order.
    const auto low = std::min(distribution.min(), distribution.max());
    const auto high = std::max(distribution.min(), distribution.max());
    ends_first engine;
    for (int count = 0; count < 20; ++count) {
      const auto drawn = distribution(engine);
      ASSERT_TRUE(low <= drawn && drawn <= high) << +drawn;
    }
  });
}

template <class Real>
class RealText : public testing::Test {};
using Reals = testing::Types<float, double>;
TYPED_TEST_SUITE(RealText, Reals, );

TYPED_TEST(RealText, GivesAWorkingNormalDistributionOrChangesNothing) {
  fuzz(thrust::normal_distribution<TypeParam>(3, 0.5), [](auto distribution) {
    // No draw is 7 deviations out, but fewer may overflow.
    const TypeParam reach = std::abs(distribution.mean()) + 7 * std::abs(distribution.stddev());
    ends_first engine;
    for (int count = 0; count < 20; ++count) ASSERT_LE(std::abs(distribution(engine)), reach);
  });
}

TYPED_TEST(RealText, GivesTheComplexThatTheStandardTypeReads) {
  text_mutator texts({"1.5", "(2)", "(3,-4e2)", " ( 5 , .6 ) "});
  const std::complex<TypeParam> before(7, 8);
  int accepted = 0;
  for (int round = 0; round < rounds; ++round) {
    const std::string text = texts.next();
    SCOPED_TRACE(text);
    const stream_format format(texts);
    std::stringstream input = format.holding(text);
    std::stringstream standard_input = format.holding(text);
    thrust::complex<TypeParam> ours = before;
    std::complex<TypeParam> standard;
    input >> ours;
    standard_input >> standard;
    ASSERT_EQ(input.rdstate(), standard_input.rdstate());
    ASSERT_EQ(consumed(input), consumed(standard_input));
    ASSERT_EQ(std::complex<TypeParam>(ours.real(), ours.imag()), input.fail() ? before : standard);
    ASSERT_TRUE(format.is_kept_by(input));
    if (input.fail()) continue;

    ++accepted;
    texts.keep(text);
    std::stringstream stored;
    stored.precision(std::numeric_limits<TypeParam>::max_digits10);
    thrust::complex<TypeParam> restored = before;
    ASSERT_TRUE(stored << ours && stored >> restored);
    ASSERT_EQ(restored, ours);
  }
  expect_both_outcomes(accepted);
}

}  // namespace text_input_test

// lanes: host
#include <thrust/functional.h>
#include <thrust/zip_function.h>

#include <gtest/gtest.h>

#include <cstddef>
#include <functional>
#include <string>

namespace functional_test {

struct reversed_key {
  int value;
  bool operator<(const reversed_key& other) const { return value < other.value; }
};

}  // namespace functional_test

template <>
struct std::less<functional_test::reversed_key> {
  using reversed_key = functional_test::reversed_key;
  bool operator()(const reversed_key& left, const reversed_key& right) const { return right < left; }
};

template <>
struct thrust::equal_to<functional_test::reversed_key> {
  using reversed_key = functional_test::reversed_key;
  bool operator()(const reversed_key& left, const reversed_key& right) const { return left.value == -right.value; }
};

namespace functional_test {

using namespace thrust::placeholders;
using thrust::detail::device_functor_t;

template <template <class> class Ours, template <class> class Standard, class Expression>
void expect_binary_operator(Expression expression) {
  static_assert(std::is_same_v<device_functor_t<Standard<int>>, Ours<int>>);
  static_assert(std::is_same_v<device_functor_t<const Standard<void>&>, Ours<void>>);
  static_assert(std::is_same_v<typename Ours<int>::second_argument_type, int>);
  static_assert(std::is_same_v<typename Ours<int>::result_type, decltype(Standard<int>()(1, 1))>);
  for (const int left : {-7, 0, 3, 12}) {
    for (const int right : {-2, 3, 5}) {
      const auto expected = Standard<int>()(left, right);
      EXPECT_EQ(Ours<int>()(left, right), expected);
      EXPECT_EQ(Ours<void>()(left, right), expected);
      EXPECT_EQ(expression(left, right), expected);
    }
  }
}

template <template <class> class Ours, template <class> class Standard, class Expression>
void expect_unary_operator(Expression expression) {
  static_assert(std::is_same_v<device_functor_t<Standard<int>>, Ours<int>>);
  for (const int value : {-7, 0, 3}) {
    EXPECT_EQ(Ours<int>()(value), Standard<int>()(value));
    EXPECT_EQ(Ours<void>()(value), Standard<int>()(value));
    EXPECT_EQ(expression(value), Standard<int>()(value));
  }
}

TEST(Operators, FunctorsAndPlaceholdersMatchTheStandardFunctors) {
  expect_binary_operator<thrust::plus, std::plus>(_1 + _2);
  expect_binary_operator<thrust::minus, std::minus>(_1 - _2);
  expect_binary_operator<thrust::multiplies, std::multiplies>(_1 * _2);
  expect_binary_operator<thrust::divides, std::divides>(_1 / _2);
  expect_binary_operator<thrust::modulus, std::modulus>(_1 % _2);
  expect_binary_operator<thrust::equal_to, std::equal_to>(_1 == _2);
  expect_binary_operator<thrust::not_equal_to, std::not_equal_to>(_1 != _2);
  expect_binary_operator<thrust::less, std::less>(_1 < _2);
  expect_binary_operator<thrust::greater, std::greater>(_1 > _2);
  expect_binary_operator<thrust::less_equal, std::less_equal>(_1 <= _2);
  expect_binary_operator<thrust::greater_equal, std::greater_equal>(_1 >= _2);
  expect_binary_operator<thrust::logical_and, std::logical_and>(_1 && _2);
  expect_binary_operator<thrust::logical_or, std::logical_or>(_1 || _2);
  expect_binary_operator<thrust::bit_and, std::bit_and>(_1 & _2);
  expect_binary_operator<thrust::bit_or, std::bit_or>(_1 | _2);
  expect_binary_operator<thrust::bit_xor, std::bit_xor>(_1 ^ _2);
  expect_unary_operator<thrust::negate, std::negate>(-_1);
  expect_unary_operator<thrust::logical_not, std::logical_not>(!_1);
  expect_unary_operator<thrust::bit_not, std::bit_not>(~_1);
  EXPECT_FALSE(thrust::logical_or<>()(0, 0));
  EXPECT_FALSE((_1 || _2)(0, 0));
}

TEST(Operators, TypedFormsConvertAndTransparentFormsDoNot) {
  EXPECT_EQ(thrust::plus<unsigned char>()(200, 100), 44);
  EXPECT_EQ(thrust::plus<>()(1, 0.5), 1.5);
  EXPECT_EQ(thrust::plus()(std::string("a"), "b"), "ab");
  EXPECT_EQ(thrust::square<int>()(-3), 9);
  EXPECT_EQ(thrust::square<>()(1.5), 2.25);
  static_assert(!std::is_invocable_v<thrust::plus<>, std::string, double>);
}

TEST(Operators, UsersSpecialisationsAreKept) {
  EXPECT_TRUE(thrust::equal_to<reversed_key>()({1}, {-1}));
  EXPECT_TRUE(thrust::detail::device_functor(std::less<reversed_key>())({2}, {1}));
  static_assert(std::is_same_v<device_functor_t<std::less<thrust::tuple<int>>>, thrust::less<thrust::tuple<int>>>);
}

TEST(MinimumAndMaximum, ChooseAsThrustDoes) {
  EXPECT_EQ(thrust::minimum<int>()(4, -1), -1);
  EXPECT_EQ(thrust::maximum<int>()(4, -1), 4);
  EXPECT_EQ(thrust::minimum<>()(1, 1.5), 1.0);
  EXPECT_EQ(thrust::maximum<>()(1, 1.5), 1.5);

  struct tied {
    char side;
    bool operator<(const tied& /*other*/) const { return false; }
  };
  EXPECT_EQ(thrust::minimum<tied>()({'l'}, {'r'}).side, 'r');
  EXPECT_EQ(thrust::maximum<tied>()({'l'}, {'r'}).side, 'l');
}

TEST(IdentityAndProjections, ReturnTheArgumentItself) {
  int first = 1;
  const long second = 2;
  thrust::identity<int>()(first) = 3;
  EXPECT_EQ(first, 3);
  EXPECT_EQ(&thrust::identity<long>()(second), &second);
  EXPECT_EQ(&thrust::identity<>()(first), &first);
  static_assert(std::is_same_v<decltype(thrust::identity<long>()(first)), long>);
  EXPECT_EQ(thrust::identity<long>()(first), 3);
  EXPECT_EQ(&(thrust::project1st<int, long>()(first, second)), &first);
  EXPECT_EQ(&(thrust::project2nd<int, long>()(first, second)), &second);
  EXPECT_EQ(&thrust::project1st<>()(first, second), &first);
  EXPECT_EQ(&thrust::project2nd<>()(first, second), &second);
}

struct is_even : thrust::unary_function<int, bool> {
  bool operator()(int value) const { return value % 2 == 0; }
};

struct divides_evenly : thrust::binary_function<long, int, bool> {
  bool operator()(long value, int divisor) const { return value % divisor == 0; }
};

TEST(Negation, ReturnsTheOpposite) {
  const thrust::unary_negate<is_even> is_odd = thrust::not1(is_even());
  EXPECT_TRUE(is_odd(3));
  EXPECT_FALSE(is_odd(4));
  const thrust::binary_negate<divides_evenly> leaves_rest = thrust::not2(divides_evenly());
  EXPECT_TRUE(leaves_rest(7, 2));
  EXPECT_FALSE(leaves_rest(8, 2));
  EXPECT_TRUE(thrust::not_fn(std::less<>())(2, 2));

  const auto after_first_call = thrust::not_fn([calls = 0]() mutable { return ++calls == 1; });
  EXPECT_FALSE(after_first_call());
  EXPECT_TRUE(after_first_call());

  static_assert(std::is_same_v<thrust::unary_traits<decltype(thrust::not1(is_even()))>::argument_type, int>);
  static_assert(std::is_same_v<thrust::binary_traits<divides_evenly>::first_argument_type, long>);
  static_assert(std::is_same_v<thrust::unary_traits<char (*)(int)>::result_type, char>);
  static_assert(std::is_same_v<thrust::binary_traits<char (*)(int, long)>::second_argument_type, long>);
}

TEST(Placeholders, StandForTheirArgument) {
  const auto digits = _1 + 2 * _2 + 3 * _3 + 4 * _4 + 5 * _5 + 6 * _6 + 7 * _7 + 8 * _8 + 9 * _9 + 10 * _10;
  EXPECT_EQ(digits(1, 2, 3, 4, 5, 6, 7, 8, 9, 10), 385);
  EXPECT_EQ((+_1 << _2 >> 1)(3, 4), 24);
  EXPECT_EQ((_1 + "!")(std::string("a")), "a!");
  EXPECT_TRUE((_1 < 5)(std::size_t{4}));
}

TEST(Placeholders, CopyOtherOperands) {
  int factor = 2;
  const auto scale = _1 * factor;
  ++factor;
  EXPECT_EQ(scale(10), 20);
}

TEST(Placeholders, ChangeTheirArguments) {
  const auto after = [](auto expression) {
    int value = 13;
    const int result = expression(value, 3);
    return std::make_pair(value, result);
  };
  EXPECT_EQ(after(_1 = _2 + 1), std::make_pair(4, 4));
  EXPECT_EQ(after(_1 = _2).first, 3);
  EXPECT_EQ(after(_1 += _2).first, 16);
  EXPECT_EQ(after(_1 -= _2).first, 10);
  EXPECT_EQ(after(_1 *= _2).first, 39);
  EXPECT_EQ(after(_1 /= _2).first, 4);
  EXPECT_EQ(after(_1 %= 5).first, 3);
  EXPECT_EQ(after(_1 &= _2).first, 1);
  EXPECT_EQ(after(_1 |= _2).first, 15);
  EXPECT_EQ(after(_1 ^= _2).first, 14);
  EXPECT_EQ(after(_1 <<= _2).first, 104);
  EXPECT_EQ(after(_1 >>= 1).first, 6);
  EXPECT_EQ(after(++_1), std::make_pair(14, 14));
  EXPECT_EQ(after(--_1), std::make_pair(12, 12));
  EXPECT_EQ(after(_1++), std::make_pair(14, 13));
  EXPECT_EQ(after(_1--), std::make_pair(12, 13));
}

TEST(Placeholders, LogicalOperatorsSkipTheirRightSide) {
  int evaluations = 0;
  EXPECT_FALSE((_1 && ++_2)(false, evaluations));
  EXPECT_TRUE((_1 || ++_2)(true, evaluations));
  EXPECT_EQ(evaluations, 0);
}

TEST(ZipFunction, PassesTheElementsAsArguments) {
  EXPECT_EQ(thrust::make_zip_function(std::minus<>())(thrust::make_pair(5, 3)), 2);

  int sum = 0;
  const thrust::zip_function add([](int left, int right, int& result) { result = left + right; });
  add(thrust::tuple<int, int, int&>(1, 2, sum));
  EXPECT_EQ(sum, 3);
  add.underlying_function()(3, 4, sum);
  EXPECT_EQ(sum, 7);
}

TEST(ZipFunction, IsAssignableWhenItHoldsALambda) {
  const auto appending = [](std::string suffix) {
    return thrust::make_zip_function([suffix](const std::string& word) { return word + suffix; });
  };
  auto function = appending("?");
  function = appending("!");
  EXPECT_EQ(function(thrust::make_tuple("a")), "a!");
}

}  // namespace functional_test

// Thrust's private macros for pasting, quoting and counting arguments.
#pragma once

#pragma GCC system_header  // Before C++20, -Wpedantic objects to __VA_OPT__.

#include <thrust/detail/config/platform.h>

#define THRUST_PP_EMPTY()
#define THRUST_PP_COMMA() ,
#define THRUST_PP_EXPAND(...) __VA_ARGS__
#define THRUST_PP_STRINGIZE(text) RAMJET_QUOTE(text)

#define THRUST_PP_CAT2(a, b) RAMJET_PASTE(a, b)
#define THRUST_PP_CAT3(a, b, c) RAMJET_PASTE(RAMJET_PASTE(a, b), c)
#define THRUST_PP_CAT4(a, b, c, d) RAMJET_PASTE(THRUST_PP_CAT3(a, b, c), d)
#define THRUST_PP_CAT5(a, b, c, d, e) RAMJET_PASTE(THRUST_PP_CAT4(a, b, c, d), e)

/// The number of arguments, from 0 to 16.
#define THRUST_PP_ARITY(...) \
  RAMJET_SEVENTEENTH(__VA_ARGS__ __VA_OPT__(, ) 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, )
#define RAMJET_SEVENTEENTH(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, wanted, ...) wanted

/// 0 for the number 0, and 1 for any other. Only 0 pastes to a macro, whose comma then shifts the arguments.
#define THRUST_PP_BOOL(number) RAMJET_SECOND(RAMJET_PASTE(RAMJET_IS_ZERO_, number), 1, )
#define RAMJET_IS_ZERO_0 ~, 0
#define RAMJET_SECOND(...) RAMJET_SECOND_OF(__VA_ARGS__)
#define RAMJET_SECOND_OF(first, second, ...) second

/// A comma, unless the number is 0.
#define THRUST_PP_COMMA_IF(number) RAMJET_PASTE(RAMJET_COMMA_IF_, THRUST_PP_BOOL(number))
#define RAMJET_COMMA_IF_0
#define RAMJET_COMMA_IF_1 ,

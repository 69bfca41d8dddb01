// The copy, move and destruction of a class that holds a user's type.
#pragma once

#include <thrust/detail/config.h>

/// Declares them all as the compiler would. Left implicit, they make nvcc warn when that type is host-only.
// clang-format off
// NOLINTBEGIN(performance-noexcept-move-constructor): they are noexcept when those of the members are
#define RAMJET_DEFAULT_SPECIAL_MEMBERS(name)                \
  RAMJET_ANY_CALLEE name(const name&) = default;            \
  RAMJET_ANY_CALLEE name(name&&) = default;                 \
  RAMJET_ANY_CALLEE name& operator=(const name&) = default; \
  RAMJET_ANY_CALLEE name& operator=(name&&) = default;      \
  RAMJET_ANY_CALLEE ~name() = default
// NOLINTEND(performance-noexcept-move-constructor)
// clang-format on

// The special member functions of a class that holds a user's type.
#pragma once

#include <thrust/detail/config.h>

/// Defaults the copy and move operations and the destructor. If they are implicit, nvcc warns when the user's type is
/// host-only.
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

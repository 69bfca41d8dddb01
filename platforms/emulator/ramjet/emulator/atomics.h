// Atomics and fences. Each is sequentially consistent whatever order and scope it asks for, and is a point at which
// other lanes and blocks may run.
#pragma once

#include <cstdint>
#include <type_traits>

#include "lane.h"

namespace ramjet::emulator::detail {

/// The type of the value that a `T*` points to. A parameter of this type is not deduced, so the argument converts to
/// it.
template <class T>
using operand = std::remove_cv_t<T>;

template <class T>
RAMJET_EMULATOR_INLINE std::uint64_t differing_bits(const T& left, const T& right) {
  // An unoptimised build would call memcmp, but still turns these copies into moves.
  std::uint64_t left_bits = 0;
  std::uint64_t right_bits = 0;
  __builtin_memcpy(&left_bits, static_cast<const void*>(&left), sizeof(T));
  __builtin_memcpy(&right_bits, static_cast<const void*>(&right), sizeof(T));
  return left_bits ^ right_bits;
}

template <class T>
RAMJET_EMULATOR_INLINE bool same_bits(const T& left, const T& right) {
  return differing_bits(left, right) == 0;
}

template <class T>
operand<T> atomic_read(T* address) {
  static_assert(sizeof(T) <= 8, "HIP has no atomics wider than 8 bytes");
  before_atomic();
  operand<T> value;
  __atomic_load(address, &value, __ATOMIC_SEQ_CST);
  after_atomic(false);
  return value;
}

/// Replaces `*address` by `update(*address)`, and returns the old value. It is atomic with respect to host threads too.
template <class T, class Update>
operand<T> atomic_update(T* address, Update update) {
  static_assert(sizeof(T) <= 8, "HIP has no atomics wider than 8 bytes");
  before_atomic();
  operand<T> old;
  __atomic_load(address, &old, __ATOMIC_RELAXED);
  operand<T> next = update(old);
  while (!__atomic_compare_exchange(address, &old, &next, false, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED)) {
    next = update(old);
  }
  after_atomic_update(address, differing_bits(old, next));
  return old;
}

/// The type in which sums of `T` wrap around, as they do on a GPU.
template <class T>
using wrapping = std::conditional_t<std::is_integral_v<T>, unsigned long long, T>;

template <class T>
bool atomic_compare_exchange(T* address, operand<T>* expected, operand<T> desired) {
  const operand<T> wanted = *expected;
  *expected = atomic_update(address, [=](operand<T> old) { return same_bits(old, wanted) ? desired : old; });
  return same_bits(*expected, wanted);
}

inline void fence() {
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
  after_atomic(false);
}

}  // namespace ramjet::emulator::detail

// Defines an atomic function and its `_system` form. The new value is an expression of `old` and `value`.
#define RAMJET_DEFINE_ATOMIC(name, ...)                                                                      \
  template <class T>                                                                                         \
  auto name(T* address, ramjet::emulator::detail::operand<T> value) {                                        \
    using value_type = decltype(value);                                                                      \
    using wide [[maybe_unused]] = ramjet::emulator::detail::wrapping<value_type>;                            \
    return ramjet::emulator::detail::atomic_update(                                                          \
        address, [value]([[maybe_unused]] value_type old) { return static_cast<value_type>(__VA_ARGS__); }); \
  }                                                                                                          \
  template <class T>                                                                                         \
  auto name##_system(T* address, ramjet::emulator::detail::operand<T> value) {                               \
    return name(address, value);                                                                             \
  }

RAMJET_DEFINE_ATOMIC(atomicAdd, static_cast<wide>(old) + static_cast<wide>(value))
RAMJET_DEFINE_ATOMIC(atomicSub, static_cast<wide>(old) - static_cast<wide>(value))
RAMJET_DEFINE_ATOMIC(atomicExch, value)
RAMJET_DEFINE_ATOMIC(atomicMin, value < old ? value : old)
RAMJET_DEFINE_ATOMIC(atomicMax, old < value ? value : old)
RAMJET_DEFINE_ATOMIC(atomicAnd, (old & value))
RAMJET_DEFINE_ATOMIC(atomicOr, old | value)
RAMJET_DEFINE_ATOMIC(atomicXor, old ^ value)
RAMJET_DEFINE_ATOMIC(atomicInc, old >= value ? 0 : old + 1)
RAMJET_DEFINE_ATOMIC(atomicDec, old == 0 || old > value ? value : old - 1)

#undef RAMJET_DEFINE_ATOMIC

template <class T>
auto atomicCAS(T* address, ramjet::emulator::detail::operand<T> expected,
               ramjet::emulator::detail::operand<T> desired) {
  ramjet::emulator::detail::atomic_compare_exchange(address, &expected, desired);
  return expected;
}

template <class T>
auto atomicCAS_system(T* address, ramjet::emulator::detail::operand<T> expected,
                      ramjet::emulator::detail::operand<T> desired) {
  return atomicCAS(address, expected, desired);
}

#define __HIP_MEMORY_SCOPE_SINGLETHREAD 1
#define __HIP_MEMORY_SCOPE_WAVEFRONT 2
#define __HIP_MEMORY_SCOPE_WORKGROUP 3
#define __HIP_MEMORY_SCOPE_AGENT 4
#define __HIP_MEMORY_SCOPE_SYSTEM 5

// These are macros because clang reserves their names for builtins on every target.
#define RAMJET_IN_ANY_ORDER(order, scope, ...) (static_cast<void>(order), static_cast<void>(scope), __VA_ARGS__)
#define __hip_atomic_load(address, order, scope) \
  RAMJET_IN_ANY_ORDER(order, scope, ::ramjet::emulator::detail::atomic_read(address))
#define __hip_atomic_store(address, value, order, scope) \
  RAMJET_IN_ANY_ORDER(order, scope, static_cast<void>(::atomicExch(address, value)))
#define __hip_atomic_exchange(address, value, order, scope) \
  RAMJET_IN_ANY_ORDER(order, scope, ::atomicExch(address, value))
#define __hip_atomic_fetch_add(address, value, order, scope) \
  RAMJET_IN_ANY_ORDER(order, scope, ::atomicAdd(address, value))
#define __hip_atomic_fetch_sub(address, value, order, scope) \
  RAMJET_IN_ANY_ORDER(order, scope, ::atomicSub(address, value))
#define __hip_atomic_fetch_min(address, value, order, scope) \
  RAMJET_IN_ANY_ORDER(order, scope, ::atomicMin(address, value))
#define __hip_atomic_fetch_max(address, value, order, scope) \
  RAMJET_IN_ANY_ORDER(order, scope, ::atomicMax(address, value))
#define __hip_atomic_fetch_and(address, value, order, scope) \
  RAMJET_IN_ANY_ORDER(order, scope, ::atomicAnd(address, value))
#define __hip_atomic_fetch_or(address, value, order, scope) \
  RAMJET_IN_ANY_ORDER(order, scope, ::atomicOr(address, value))
#define __hip_atomic_fetch_xor(address, value, order, scope) \
  RAMJET_IN_ANY_ORDER(order, scope, ::atomicXor(address, value))
#define __hip_atomic_compare_exchange_strong(address, expected, desired, order, failure_order, scope) \
  RAMJET_IN_ANY_ORDER((order) + (failure_order), scope,                                               \
                      ::ramjet::emulator::detail::atomic_compare_exchange(address, expected, desired))
#define __hip_atomic_compare_exchange_weak __hip_atomic_compare_exchange_strong

// One OS thread runs all lanes of a block, so the CPU needs no fence between them.
RAMJET_EMULATOR_INLINE void __threadfence_block() { ramjet::emulator::detail::after_block_fence(); }
inline void __threadfence() { ramjet::emulator::detail::fence(); }
inline void __threadfence_system() { ramjet::emulator::detail::fence(); }
inline void __builtin_amdgcn_fence(int /*order*/, const char* /*scope*/) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

// Fits unmodified rocPRIM to the emulator. Only files that include rocPRIM see this.
#pragma once

// rocPRIM 5.3 uses these without including them.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <tuple>

#include "lane.h"

// The cache modifiers are AMD assembly.
#define ROCPRIM_THREAD_LOAD_USE_CACHE_MODIFIERS 0
#define ROCPRIM_THREAD_STORE_USE_CACHE_MODIFIERS 0

// g++ 12 reports values that rocPRIM 5.3's block scans leave unset, even though they are in system headers.
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

// rocPRIM names _Float16 in one alias, and clang 14 rejects that type on x86.
#ifndef __FLT16_MAX__
#define _Float16 struct ramjet_missing_float16
#endif

namespace ramjet::emulator::detail {

/// Holds a lane back until the rest of its wave has caught up.
struct lock_step {
  using as_parameter = lock_step (*)();

  explicit lock_step(call_site site = call_site::here()) { meet_wave(wave_operation::lock_step, site); }
  operator as_parameter() const { return nullptr; }
};

}  // namespace ramjet::emulator::detail

// rocPRIM 5.3 polls through these two functions, and its warp collectives of odd sizes give wrong results unless a wave
// runs them in lock-step. Where rocPRIM defines them, the added `lock_step()` declares a parameter of function type.
// Where it calls them, the same tokens make an object, which waits and then converts to that parameter.
#define load_volatile(...) load_volatile(__VA_ARGS__, ::ramjet::emulator::detail::lock_step())
#define store_volatile(...) store_volatile(__VA_ARGS__, ::ramjet::emulator::detail::lock_step())

namespace rocprim::detail {

// The look-back state calls `store_volatile<T>(...)`, which the macro does not match.
template <class T>
void(store_volatile)(T* target, T value) {
  ::ramjet::emulator::detail::before_atomic();
  *static_cast<volatile T*>(target) = value;
  ::ramjet::emulator::detail::after_atomic(true);
}

}  // namespace rocprim::detail

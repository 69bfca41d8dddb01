// Makes the lanes of a wave run in lock-step where unmodified rocPRIM 5.3 relies on that.
#pragma once

#include "lane.h"

namespace ramjet::emulator::detail {

/// Constructing one makes a lane wait until the rest of its wave has reached the same line.
struct lock_step {
  using as_parameter = lock_step (*)();

  explicit lock_step(call_site site = call_site::here()) { wait_for_lock_step(site); }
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

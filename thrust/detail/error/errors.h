// Reports errors, with the name of the public function that the user called.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/config/profiler.h>

#include <cstdio>
#include <cstdlib>
#include <new>
#include <stdexcept>
#include <string>

THRUST_NS_PREFIX
namespace thrust {
namespace system::detail {

/// A std::bad_alloc that says which call failed, and why.
class bad_alloc : public std::bad_alloc {
 public:
  explicit bad_alloc(const std::string& message) : message_(message) {}
  [[nodiscard]] const char* what() const noexcept override { return message_.what(); }

 private:
  std::runtime_error message_;  // Unlike a std::string, it can be copied without throwing.
};

}  // namespace system::detail

namespace detail {

/// The name of the outermost public function that this thread is executing, or null.
inline thread_local const char* current_call_name = nullptr;

/// A scope guard that names the current public call, for error messages and for the profiler's range. When calls nest,
/// the outermost name is kept.
class RAMJET_ABI_TAG_PROFILING named_call {
 public:
  THRUST_HOST_DEVICE explicit named_call([[maybe_unused]] const char* name) noexcept {
#if !RAMJET_DEVICE_PASS
    outermost_ = current_call_name == nullptr && !in_kernel();
    if (!outermost_) return;
    current_call_name = name;
    RAMJET_BEGIN_RANGE(name);
#endif
  }

  THRUST_HOST_DEVICE ~named_call() {
#if !RAMJET_DEVICE_PASS
    if (!outermost_) return;
    RAMJET_END_RANGE();
    current_call_name = nullptr;
#endif
  }

  named_call(const named_call&) = delete;
  named_call& operator=(const named_call&) = delete;

 private:
  [[maybe_unused]] bool outermost_ = false;
};

RAMJET_COLD inline std::string error_message(const std::string& cause) {
  return (current_call_name == nullptr ? "thrust" : current_call_name) + (": " + cause);
}

/// Throws an `Exception` on the host. A kernel cannot throw, so there it prints the cause and traps. The parentheses
/// keep a program's own macro `fail` from expanding here.
template <class Exception>
[[noreturn]] THRUST_HOST_DEVICE void(fail)(const char* cause) {
#if !RAMJET_DEVICE_PASS
  if (!in_kernel()) throw Exception(error_message(cause));
#endif
  printf("thrust, called in a kernel: %s\n", cause);
  detail::stop_kernel();
}

}  // namespace detail
}  // namespace thrust
THRUST_NS_POSTFIX

// What a function calls after compiler_launcher.py has merged its host pass and its device pass.
//
// The launcher puts this text before the preprocessor's output, so it can have no directive and use no macro.

namespace ramjet::emulator::detail {

/// Whether the caller is a GPU thread.
bool is_gpu_thread() noexcept;

/// Reports a call of the function at `place`, which the caller's pass does not define, and aborts.
[[noreturn]] void report_function_of_other_pass(const char* place);

/// It has no definition, and the compiler's error about a call of it in a constant expression shows its name.
void constant_differs_between_host_pass_and_device_pass();

/// A constant expression is evaluated as in the host pass.
constexpr bool in_device_pass() noexcept { return __builtin_is_constant_evaluated() ? false : is_gpu_thread(); }

constexpr void require_pass(bool device, const char* place) {
  if (!__builtin_is_constant_evaluated() && is_gpu_thread() != device) report_function_of_other_pass(place);
}

// These two compare the passes' values of a constant expression, if they are numbers or enumerators.

template <class Host, class Device>
constexpr auto constants_differ(Host& host, Device& device, int /*preferred*/)
    -> decltype(static_cast<long double>(host()) != static_cast<long double>(device())) {
  return static_cast<long double>(host()) < static_cast<long double>(device()) ||
         static_cast<long double>(host()) > static_cast<long double>(device());
}

template <class Host, class Device>
constexpr bool constants_differ(Host& /*host*/, Device& /*device*/, long /*fallback*/) {
  return false;
}

template <class Host, class Device>
constexpr void require_same_constant(Host host, Device device) {
  if (__builtin_is_constant_evaluated() && constants_differ(host, device, 0)) {
    constant_differs_between_host_pass_and_device_pass();
  }
}

}  // namespace ramjet::emulator::detail

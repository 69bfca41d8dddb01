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

/// Keeps the caller from being a constant expression, if its passes may differ.
constexpr void refuse_constant(bool may_differ = true) {
  if (may_differ && __builtin_is_constant_evaluated()) constant_differs_between_host_pass_and_device_pass();
}

/// What a function's body returns, in a form to compare. Only numbers and enumerators have a value here.
struct number {
  bool has_value = false;
  long double value = 0;

  template <class T>
  constexpr number(const T& result) : number(result, 0) {}

 private:
  template <class T, class = decltype(static_cast<long double>(T()))>
  constexpr number(const T& result, int /*preferred*/) : has_value(true), value(static_cast<long double>(result)) {}

  template <class T>
  constexpr number(const T& /*result*/, long /*fallback*/) {}
};

/// Whether a parameter of this type is a number or an enumerator through which a function can change nothing.
template <class T, class = long double>
inline constexpr bool is_read_only_number = false;
template <class T>
inline constexpr bool is_read_only_number<T, decltype(static_cast<long double>(T()))> = !__is_class(T);
template <class T>
inline constexpr bool is_read_only_number<const T&, long double> = is_read_only_number<T>;

template <class... Types>
inline constexpr bool are_read_only_numbers = (is_read_only_number<Types> && ...);

// These two compare the passes' values of a constant expression. Values that cannot be compared may differ.

template <class Host, class Device>
constexpr auto constants_agree(Host& host, Device& device, int /*preferred*/)
    -> decltype(number(host()).has_value && number(device()).has_value) {
  const number left = host();
  const number right = device();
  return left.has_value && right.has_value && !(left.value < right.value) && !(left.value > right.value);
}

template <class Host, class Device>
constexpr bool constants_agree(Host& /*host*/, Device& /*device*/, long /*fallback*/) {
  return false;
}

template <class Host, class Device>
constexpr void require_same_constant(Host host, Device device) {
  if (__builtin_is_constant_evaluated()) refuse_constant(!constants_agree(host, device, 0));
}

}  // namespace ramjet::emulator::detail

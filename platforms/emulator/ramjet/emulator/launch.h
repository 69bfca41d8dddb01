// Turns a kernel launch into one type-erased call of the runtime.
//
// With any optimisation, the wrappers here are inlined into the launching function. A launch then adds only
// `run_closure` to an object file, and `destroy_closure` if an argument has a destructor.
#pragma once

#include <cstddef>
#include <new>
#include <type_traits>

#include "../../hip/driver_types.h"
#include "../../hip/hip_common.h"
#include "lane.h"

namespace ramjet::emulator::detail {

/// Everything about a launch except the kernel's code and its arguments.
struct launch_config {
  const char* kernel_name;
  source_line site;
  int wave_size;
  dim3 grid_size;
  dim3 block_size;
  std::size_t shared_bytes;
  hipStream_t stream;
};

/// Describes a closure: an object that holds copies of a kernel's arguments, and calls the kernel with them.
struct closure_type {
  std::size_t bytes;
  std::size_t alignment;
  std::size_t argument_bytes;  // The arguments come first. The checks of pointers look only at them.
  bool trivially_copyable;     // Whether copying and destroying the arguments runs no code of the program.
  void (*run)(const void* closure);
  void (*destroy)(void* closure);  // Null if the destructor is trivial.
};

/// Owns the memory in which a launch constructs its closure, until `submit` passes it to the stream.
class pending_launch {
 public:
  explicit pending_launch(const closure_type& type);
  pending_launch(const pending_launch&) = delete;
  pending_launch& operator=(const pending_launch&) = delete;
  ~pending_launch();

  /// Queues the launch. A refusal becomes the last error. `kernel` is the kernel's address, or null if it is not known.
  void submit(const launch_config& config, const void* kernel);

  void* storage;

 private:
  const closure_type& type_;
};

/// `arguments` is a lambda that captures the arguments and passes them to a kernel.
template <class Arguments, class Kernel>
struct closure {
  Arguments arguments;
  Kernel kernel;
};

template <class Closure>
void run_closure(const void* address) {
  // A GPU gets its arguments as bytes, at an address at which they were never constructed.
  constexpr bool moves = !std::is_trivially_copy_constructible_v<Closure>;
  alignas(Closure) unsigned char bytes[moves ? sizeof(Closure) : 1];
  if constexpr (moves) address = __builtin_memcpy(bytes, address, sizeof(Closure));
  const Closure& self = *static_cast<const Closure*>(address);
  self.arguments(self.kernel);
}

template <class Closure>
void destroy_closure(void* address) {
  static_cast<Closure*>(address)->~Closure();
}

template <class Kernel, class... Arguments>
RAMJET_EMULATOR_INLINE void submit_launch(const launch_config& config, const void* address, const Kernel& kernel,
                                          const Arguments&... arguments) {
  const auto copy_arguments = [&]() __attribute__((always_inline)) {
    return [arguments...](const Kernel& target) __attribute__((always_inline)) { target(arguments...); };
  };
  using Copies = decltype(copy_arguments());
  using Closure = closure<Copies, Kernel>;
  closure_type type{sizeof(Closure),      alignof(Closure),
                    sizeof(Copies),       std::is_trivially_copy_constructible_v<Copies>,
                    run_closure<Closure>, nullptr};
  if constexpr (!std::is_trivially_destructible_v<Closure>) type.destroy = destroy_closure<Closure>;
  pending_launch launch(type);
  ::new (launch.storage) Closure{copy_arguments(), kernel};
  launch.submit(config, address);
}

/// Takes the arguments of a kernel that is overloaded, or whose template arguments are deduced.
template <class CallByName, class Pointer>
struct launcher {
  launch_config config;
  CallByName call_by_name;
  Pointer kernel;

  template <class... Arguments>
  RAMJET_EMULATOR_INLINE void operator()(Arguments... arguments) const {
    detail::submit_launch(config, nullptr, call_by_name, arguments...);
  }
};

/// Takes the arguments of a kernel whose parameters are known, so that they are converted at the launch, on the host.
template <class CallByName, class... Parameters>
struct launcher<CallByName, void (*)(Parameters...)> {
  launch_config config;
  CallByName call_by_name;
  void (*kernel)(Parameters...);

  RAMJET_EMULATOR_INLINE void operator()(Parameters... arguments) const {
    detail::submit_launch(config, reinterpret_cast<const void*>(kernel), kernel, arguments...);
  }

  // Default arguments and deduced parameter packs are not part of the pointer's type, so these calls go by name.
  template <class... Arguments, std::enable_if_t<sizeof...(Arguments) != sizeof...(Parameters), int> = 0>
  RAMJET_EMULATOR_INLINE void operator()(Arguments... arguments) const {
    detail::submit_launch(config, nullptr, call_by_name, arguments...);
  }
};

/// Takes the four values between `<<<` and `>>>`.
template <class CallByName, class Pointer>
struct named_kernel {
  const char* name;
  source_line site;
  int wave_size;
  CallByName call_by_name;
  Pointer kernel;

  RAMJET_EMULATOR_INLINE launcher<CallByName, Pointer> operator()(dim3 grid_size, dim3 block_size,
                                                                  std::size_t shared_bytes = 0,
                                                                  hipStream_t stream = nullptr) const {
    return {{name, site, wave_size, grid_size, block_size, shared_bytes, stream}, call_by_name, kernel};
  }
};

/// Can be called with a kernel's name only if that name denotes exactly one function, and returns its address.
struct address_probe {
  template <class... Parameters>
  RAMJET_EMULATOR_INLINE auto operator()(void (*kernel)(Parameters...)) const {
    return kernel;
  }
};

/// `take_address` passes the kernel's name to an `address_probe`, and `call_by_name` calls the kernel.
template <class TakeAddress, class CallByName>
RAMJET_EMULATOR_INLINE auto name_kernel(const char* name, int wave_size, [[maybe_unused]] TakeAddress take_address,
                                        CallByName call_by_name, source_line site = source_line::here()) {
  if constexpr (std::is_invocable_v<TakeAddress, address_probe>) {
    auto kernel = take_address(address_probe{});
    return named_kernel<CallByName, decltype(kernel)>{name, site, wave_size, call_by_name, kernel};
  } else {
    return named_kernel<CallByName, std::nullptr_t>{name, site, wave_size, call_by_name, nullptr};
  }
}

}  // namespace ramjet::emulator::detail

// With this, a warning about a narrowed argument is attributed to the file that wrote the launch. That is often one of
// rocPRIM's system headers, in which the compiler suppresses it.
#pragma GCC system_header

/// `RAMJET_EMULATOR_KERNEL(kernel)(grid, block)(arguments)` stands for `kernel<<<grid, block>>>(arguments)`.
/// The second lambda outlives the caller. That is safe, because it is called only for a function's name, and then it
/// reads nothing that it captured. rewrite_preprocessed.py holds a copy of this macro's expansion.
#define RAMJET_EMULATOR_KERNEL(...)                                                                \
  ::ramjet::emulator::detail::name_kernel(                                                         \
      #__VA_ARGS__, RAMJET_WAVE_SIZE,                                                              \
      [&](auto ramjet_probe) __attribute__((always_inline))->decltype(ramjet_probe(__VA_ARGS__)) { \
        return ramjet_probe(__VA_ARGS__);                                                          \
      },                                                                                           \
      [&](const auto&... ramjet_arguments) __attribute__((always_inline)) { __VA_ARGS__(ramjet_arguments...); })

#define HIP_KERNEL_NAME(...) __VA_ARGS__
#define hipLaunchKernelGGL(kernel, grid, block, shared_bytes, stream, ...) \
  RAMJET_EMULATOR_KERNEL(kernel)(grid, block, shared_bytes, stream)(__VA_ARGS__)

// Under -Wpedantic, clang 14 otherwise objects to every launch of a kernel that has no arguments.
#ifdef __clang__
#pragma clang diagnostic ignored "-Wgnu-zero-variadic-macro-arguments"
#endif

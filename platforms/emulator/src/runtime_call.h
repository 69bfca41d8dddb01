// What every call of the runtime does: it takes the lock, is counted, may get an injected failure, and sets the last
// error.
#pragma once

#include <functional>
#include <mutex>

#include "../hip/driver_types.h"
#include "../ramjet/emulator.h"

namespace ramjet::emulator::detail {

/// Returns the process's only `T`. It is never destroyed, so static destructors can still call the runtime.
template <class T>
T& singleton() {
  static T* const instance = new T();
  return *instance;
}

/// Takes the lock that guards all state of the runtime, and that is held while queued work runs. It is recursive,
/// because the destructor of a kernel's argument may call the runtime.
std::unique_lock<std::recursive_mutex> lock_runtime();

/// Runs `body` as one call of the runtime, unless `fail_call` has chosen this call to fail.
hipError_t runtime_call(call_kind kind, const std::function<hipError_t()>& body);

/// Writes `value` to the output parameter of a runtime call, or returns an error if that is null.
template <class T>
hipError_t store_result(T* result, T value) {
  if (result == nullptr) return hipErrorInvalidValue;
  *result = value;
  return hipSuccess;
}

/// Runs a stream's host function. As in HIP, any runtime call that it makes gives `hipErrorNotSupported`.
void run_host_function(const std::function<void()>& function);

/// Returns the device that the calling thread has selected.
int current_device();
hipError_t select_device(int device);
bool is_device(int device);

}  // namespace ramjet::emulator::detail

// The one way into the runtime: it locks, counts calls, injects failures and keeps the last error.
#pragma once

#include <functional>
#include <mutex>

#include "../hip/driver_types.h"
#include "../ramjet/emulator.h"

namespace ramjet::emulator::detail {

/// The one `T` of the process. It is never destroyed, so that static destructors can still call the runtime.
template <class T>
T& lasting() {
  static T* const instance = new T();
  return *instance;
}

/// Guards all state of the runtime, and is held while queued work runs. It is recursive because the destructor of a
/// kernel's argument may call the runtime.
std::unique_lock<std::recursive_mutex> lock_runtime();

/// Runs the body of a runtime call, unless that call is to fail.
hipError_t gate(call_kind kind, const std::function<hipError_t()>& body);

/// A runtime call that only writes `value` to `*result`.
template <class T>
hipError_t answer(T* result, T value) {
  if (result == nullptr) return hipErrorInvalidValue;
  *result = value;
  return hipSuccess;
}

/// Runs a stream's host function. As in HIP, it may not call the runtime: the gate refuses.
void run_host_function(const std::function<void()>& function);

/// The device that the calling thread has selected.
int current_device();
hipError_t select_device(int device);
bool is_device(int device);

}  // namespace ramjet::emulator::detail

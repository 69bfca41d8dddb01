#include "runtime_call.h"

#include <array>
#include <optional>
#include <stdexcept>
#include <utility>

#include "../hip/hip_runtime_api.h"
#include "settings.h"

namespace ramjet::emulator {
namespace detail {
namespace {

struct planned_failure {
  call_kind kind;
  int skip;
  hipError_t error;
};

std::optional<planned_failure> failure;
std::array<std::size_t, static_cast<std::size_t>(call_kind::any) + 1> call_counts;

thread_local hipError_t last_error = hipSuccess;
thread_local int selected_device = 0;
thread_local bool in_host_function = false;

std::size_t& count_of(call_kind kind) { return call_counts.at(static_cast<std::size_t>(kind)); }

hipError_t injected_error(call_kind kind) {
  if (!failure || (failure->kind != kind && failure->kind != call_kind::any) || failure->skip-- > 0) return hipSuccess;
  const hipError_t error = failure->error;
  failure.reset();
  return error;
}

hipError_t run_unless_failing(call_kind kind, const std::function<hipError_t()>& body) {
  if (in_kernel() || in_host_function) return hipErrorNotSupported;
  const auto lock = lock_runtime();
  ++count_of(call_kind::any);
  if (kind != call_kind::any) ++count_of(kind);
  if (current_settings().device_count == 0) return hipErrorNoDevice;
  const hipError_t injected = injected_error(kind);
  if (injected == hipSuccess) return body();
  // A real synchronisation reports an error only after the work has stopped, and callers then free what that work used.
  if (kind == call_kind::wait) body();
  return injected;
}

}  // namespace

std::unique_lock<std::recursive_mutex> lock_runtime() { return std::unique_lock(singleton<std::recursive_mutex>()); }

hipError_t runtime_call(call_kind kind, const std::function<hipError_t()>& body) {
  const hipError_t error = run_unless_failing(kind, body);
  if (error != hipSuccess && error != hipErrorNotReady) last_error = error;
  return error;
}

void run_host_function(const std::function<void()>& function) {
  const hipError_t error_of_waiting_thread = last_error;
  in_host_function = true;
  function();
  in_host_function = false;
  last_error = error_of_waiting_thread;
}

bool is_device(int device) { return 0 <= device && device < current_settings().device_count; }

int current_device() { return is_device(selected_device) ? selected_device : 0; }

hipError_t select_device(int device) {
  if (!is_device(device)) return hipErrorInvalidDevice;
  selected_device = device;
  return hipSuccess;
}

}  // namespace detail

void fail_call(call_kind kind, int skip, hipError_t error) {
  if (skip < 0) throw std::invalid_argument("fail_call cannot skip a negative number of calls");
  if (error == hipSuccess) throw std::invalid_argument("fail_call needs an error, not hipSuccess");
  const auto lock = detail::lock_runtime();
  detail::failure = {kind, skip, error};
}

bool cancel_failure() {
  const auto lock = detail::lock_runtime();
  return std::exchange(detail::failure, std::nullopt).has_value();
}

std::size_t call_count(call_kind kind) {
  const auto lock = detail::lock_runtime();
  return detail::count_of(kind);
}

}  // namespace ramjet::emulator

hipError_t hipGetLastError() { return std::exchange(ramjet::emulator::detail::last_error, hipSuccess); }

hipError_t hipPeekAtLastError() { return ramjet::emulator::detail::last_error; }

const char* hipGetErrorName(hipError_t error) {
#define RAMJET_RETURN_NAME(name, number, description) \
  if (error == (name)) return #name;
  RAMJET_EMULATOR_ERRORS(RAMJET_RETURN_NAME)
  return "hipErrorUnknown";
}

const char* hipGetErrorString(hipError_t error) {
#define RAMJET_RETURN_DESCRIPTION(name, number, description) \
  if (error == (name)) return description;
  RAMJET_EMULATOR_ERRORS(RAMJET_RETURN_DESCRIPTION)
  return "unknown error";
}

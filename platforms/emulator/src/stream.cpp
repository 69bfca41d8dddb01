// The runtime's calls on streams.
#include "../hip/hip_runtime_api.h"
#include "queue.h"
#include "runtime_call.h"

using ramjet::emulator::call_kind;
using namespace ramjet::emulator::detail;

hipError_t hipStreamCreate(hipStream_t* stream) { return hipStreamCreateWithFlags(stream, hipStreamDefault); }

hipError_t hipStreamCreateWithFlags(hipStream_t* stream, unsigned flags) {
  return runtime_call(call_kind::any, [&] {
    if (stream == nullptr || flags > hipStreamNonBlocking) return hipErrorInvalidValue;
    return store_result(stream, create_stream(flags));
  });
}

// There is one priority, and HIP clamps a request to the device's range.
hipError_t hipStreamCreateWithPriority(hipStream_t* stream, unsigned flags, int /*priority*/) {
  return hipStreamCreateWithFlags(stream, flags);
}

hipError_t hipDeviceGetStreamPriorityRange(int* least, int* greatest) {
  return runtime_call(call_kind::any, [&] {
    if (least != nullptr) *least = 0;
    if (greatest != nullptr) *greatest = 0;
    return hipSuccess;
  });
}

hipError_t hipStreamDestroy(hipStream_t stream) {
  return runtime_call(call_kind::any, [&] { return destroy_stream(stream); });
}

hipError_t hipStreamGetDevice(hipStream_t stream, hipDevice_t* device) {
  return stream_call(call_kind::any, stream, [&](stream_queue& found) { return store_result(device, found.device()); });
}

int hipGetStreamDeviceId(hipStream_t stream) {
  hipDevice_t device = 0;
  return hipStreamGetDevice(stream, &device) == hipSuccess ? device : -1;
}

hipError_t hipStreamGetFlags(hipStream_t stream, unsigned* flags) {
  return stream_call(call_kind::any, stream, [&](stream_queue& found) { return store_result(flags, found.flags()); });
}

hipError_t hipStreamQuery(hipStream_t stream) {
  return stream_work_call(call_kind::any, stream, [](stream_queue& found) {
    const hipError_t error = check_stream_sync(found);
    return error != hipSuccess ? error : found.sync_position().query();
  });
}

hipError_t hipStreamSynchronize(hipStream_t stream) {
  return stream_work_call(call_kind::wait, stream, [](stream_queue& found) {
    const hipError_t error = check_stream_sync(found);
    if (error == hipSuccess) found.sync_position().synchronize();
    return error;
  });
}

hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void* data, unsigned flags) {
  return stream_work_call(call_kind::any, stream, [&](stream_queue& target) {
    if (callback == nullptr || flags != 0) return hipErrorInvalidValue;
    if (capture* const found = target.captured().active()) return found->invalidate();
    target.push([=] { run_host_function([=] { callback(stream, hipSuccess, data); }); });
    return hipSuccess;
  });
}

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void* data) {
  return stream_work_call(call_kind::any, stream, [&](stream_queue& target) {
    if (function == nullptr) return hipErrorInvalidValue;
    target.push([=] { run_host_function([=] { function(data); }); });
    return hipSuccess;
  });
}

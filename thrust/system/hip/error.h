// The GPU runtime's errors as error codes. This header also provides hip_category and cuda_category.
#pragma once

#include <thrust/detail/error/runtime_error.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::system::hip::errc {

/// Values to compare with the `code()` of a system_error. An error that HIP and CUDA both have has the same number in
/// both.
///
///     if (error.code() == thrust::system::hip::errc::no_device) use_the_host();
enum errc_t {
  success = 0,
  invalid_value = 1,
  memory_allocation = 2,
  initialization_error = 3,
  cuda_runtime_unloading = 4,
  profiler_disabled = 5,
  invalid_configuration = 9,
  invalid_pitch_value = 12,
  invalid_symbol = 13,
  invalid_texture = 18,
  invalid_texture_binding = 19,
  invalid_channel_descriptor = 20,
  invalid_memcpy_direction = 21,
  invalid_filter_setting = 26,
  invalid_norm_setting = 27,
  insufficient_driver = 35,
  duplicate_variable_name = 43,
  duplicate_texture_name = 44,
  duplicate_surface_name = 45,
  devices_unavailable = 46,
  incompatible_driver_context = 49,
  missing_configuration = 52,
  launch_max_depth_exceeded = 65,
  launch_file_scoped_texture_used = 66,
  launch_file_scoped_surface_used = 67,
  sync_depth_exceeded = 68,
  invalid_device_function = 98,
  no_device = 100,
  invalid_device = 101,
  startup_failure = 127,
  invalid_kernel_image = 200,
  map_buffer_object_failed = 205,
  unmap_buffer_object_failed = 206,
  no_kernel_image_for_device = 209,
  ecc_uncorrectable = 214,
  unsupported_limit = 215,
  device_already_in_use = 216,
  peer_access_unsupported = 217,
  shared_object_symbol_not_found = 302,
  shared_object_init_failed = 303,
  operating_system_error = 304,
  invalid_resource_handle = 400,
  not_ready = 600,
  launch_out_of_resources = 701,
  launch_timeout = 702,
  peer_access_already_enabled = 704,
  peer_access_not_enabled = 705,
  set_on_active_process_error = 708,
  assert_triggered = 710,
  too_many_peers = 711,
  host_memory_already_registered = 712,
  host_memory_not_registered = 713,
  launch_failure = 719,
  attempted_operation_not_permitted = 800,
  attempted_operation_not_supported = 801,
  unknown = 999,
};

/// Returns `error` as a value of hip_category().
inline error_code make_error_code(errc_t error) { return {error, hip_category()}; }
inline error_condition make_error_condition(errc_t error) { return {error, hip_category()}; }

}  // namespace thrust::system::hip::errc

namespace thrust {
namespace system {

using hip::errc::make_error_code;
using hip::errc::make_error_condition;

}  // namespace system

using system::make_error_code;
using system::make_error_condition;

}  // namespace thrust
THRUST_NS_POSTFIX

template <>
struct std::is_error_code_enum<THRUST_NS_QUALIFIER::system::hip::errc::errc_t> : std::true_type {};

#endif

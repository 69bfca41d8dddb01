// The private macros of Thrust and rocThrust that programs use in their own code.
#pragma once

#include <thrust/detail/config.h>
#include <thrust/detail/preprocessor.h>

#include <utility>

#define THRUST_FALSE 0
#define THRUST_TRUE 1

#define THRUST_CONSTEXPR constexpr
#define THRUST_IF_CONSTEXPR if constexpr
#define THRUST_NOEXCEPT noexcept
#define THRUST_OVERRIDE override
#define THRUST_FINAL final
#define THRUST_DEFAULT = default;
#define THRUST_NODISCARD [[nodiscard]]
#define THRUST_MAYBE_UNUSED [[maybe_unused]]
#define THRUST_DEPRECATED [[deprecated]]
#define THRUST_DEPRECATED_BECAUSE(reason) [[deprecated(reason)]]
#define THRUST_ALIGNOF(...) alignof(__VA_ARGS__)
#define THRUST_INLINE_CONSTANT RAMJET_CONSTANT
#define THRUST_INLINE_INTEGRAL_MEMBER_CONSTANT static constexpr

#define THRUST_STATIC_ASSERT(...) static_assert(__VA_ARGS__)
#define THRUST_STATIC_ASSERT_MSG(...) static_assert(__VA_ARGS__)

#define THRUST_FWD(name) ::std::forward<decltype(name)>(name)
#define THRUST_RETURNS(...) \
  noexcept(noexcept(__VA_ARGS__)) { return (__VA_ARGS__); }
#define THRUST_DECLTYPE_RETURNS(...) \
  noexcept(noexcept(__VA_ARGS__))->decltype(__VA_ARGS__) { return (__VA_ARGS__); }

#define THRUST_EXEC_CHECK_DISABLE RAMJET_ANY_CALLEE
#define __thrust_exec_check_disable__ RAMJET_ANY_CALLEE

// Ramjet does not support MSVC, so these have no warning to turn off.
#define THRUST_DISABLE_MSVC_WARNING_BEGIN(number)
#define THRUST_DISABLE_MSVC_WARNING_END(number)
#define THRUST_DISABLE_MSVC_POSSIBLE_LOSS_OF_DATA_WARNING_BEGIN
#define THRUST_DISABLE_MSVC_POSSIBLE_LOSS_OF_DATA_WARNING_END
#define THRUST_DISABLE_MSVC_POSSIBLE_LOSS_OF_DATA_WARNING(statement) statement;

#define THRUST_FUNCTION THRUST_HOST_DEVICE THRUST_FORCEINLINE
#define THRUST_DEVICE_FUNCTION THRUST_DEVICE THRUST_FORCEINLINE
#define THRUST_RUNTIME_FUNCTION THRUST_HOST THRUST_FORCEINLINE
#define THRUST_HIP_FUNCTION THRUST_FUNCTION
#define THRUST_HIP_DEVICE_FUNCTION THRUST_DEVICE_FUNCTION
#define THRUST_HIP_HOST_FUNCTION THRUST_HOST THRUST_FORCEINLINE
#define THRUST_HIP_RUNTIME_FUNCTION THRUST_RUNTIME_FUNCTION

#ifndef THRUST_HIP_DEFAULT_MAX_BLOCK_SIZE
#define THRUST_HIP_DEFAULT_MAX_BLOCK_SIZE 256
#endif
#define THRUST_HIP_LAUNCH_BOUNDS(threads) __launch_bounds__(threads, 1)
#define THRUST_HIP_LAUNCH_BOUNDS_DEFAULT THRUST_HIP_LAUNCH_BOUNDS(THRUST_HIP_DEFAULT_MAX_BLOCK_SIZE)

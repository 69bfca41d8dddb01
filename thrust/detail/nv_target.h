// NV_IF_TARGET and its conditions, which choose between the host's code and the device's. It is a private path of
// rocThrust, and <nv/target> in porting/ includes it too.
//
// A condition is a word that pasting turns into one of the RAMJET_TARGET_ macros. The compute capability is 6.0, as
// `__CUDA_ARCH__` says with CUDA's names.
#pragma once

#include <thrust/detail/vocabulary/libcudacxx.h>

#if RAMJET_HAS_LIBCUDACXX
#include <nv/target>
#else

#define NV_ANY_TARGET RAMJET_TARGET_ANY
#define NV_NO_TARGET RAMJET_TARGET_NONE
#define NV_IS_HOST RAMJET_TARGET_HOST
#define NV_IS_DEVICE RAMJET_TARGET_DEVICE
#define NV_PROVIDES_SM_35 RAMJET_TARGET_DEVICE
#define NV_PROVIDES_SM_50 RAMJET_TARGET_DEVICE
#define NV_PROVIDES_SM_52 RAMJET_TARGET_DEVICE
#define NV_PROVIDES_SM_53 RAMJET_TARGET_DEVICE
#define NV_PROVIDES_SM_60 RAMJET_TARGET_DEVICE
#define NV_PROVIDES_SM_61 RAMJET_TARGET_NONE
#define NV_PROVIDES_SM_70 RAMJET_TARGET_NONE
#define NV_PROVIDES_SM_75 RAMJET_TARGET_NONE
#define NV_PROVIDES_SM_80 RAMJET_TARGET_NONE
#define NV_PROVIDES_SM_86 RAMJET_TARGET_NONE
#define NV_PROVIDES_SM_89 RAMJET_TARGET_NONE
#define NV_PROVIDES_SM_90 RAMJET_TARGET_NONE
#define NV_PROVIDES_SM_100 RAMJET_TARGET_NONE
#define NV_PROVIDES_SM_120 RAMJET_TARGET_NONE

/// Runs the first statements if the condition holds, and otherwise the second, if there are any. Each argument after
/// the condition is in parentheses.
#define NV_IF_TARGET(condition, ...) RAMJET_IF_TARGET(condition, __VA_ARGS__, (), )
#define NV_IF_ELSE_TARGET(condition, then, otherwise) RAMJET_IF_TARGET(condition, then, otherwise, )

/// Takes up to four pairs of a condition and statements, and runs those of the first condition that holds.
#define NV_DISPATCH_TARGET(...) \
  RAMJET_DISPATCH_TARGET(__VA_ARGS__, NV_NO_TARGET, (), NV_NO_TARGET, (), NV_NO_TARGET, (), )
#define RAMJET_DISPATCH_TARGET(if1, then1, if2, then2, if3, then3, if4, then4, ...) \
  RAMJET_IF_TARGET(                                                                 \
      if1, then1,                                                                   \
      (RAMJET_IF_TARGET(if2, then2, (RAMJET_IF_TARGET(if3, then3, (RAMJET_IF_TARGET(if4, then4, (), )), )), )), )

#define RAMJET_IF_TARGET(condition, then, otherwise, ...) condition##_CHOOSES(then, otherwise)
#define RAMJET_STATEMENTS(...) __VA_ARGS__
#define RAMJET_TARGET_ANY_CHOOSES(then, otherwise) \
  { RAMJET_STATEMENTS then }
#define RAMJET_TARGET_NONE_CHOOSES(then, otherwise) \
  { RAMJET_STATEMENTS otherwise }
#define RAMJET_TARGET_HOST_CHOOSES(then, otherwise) RAMJET_TARGET_DEVICE_CHOOSES(otherwise, then)

#if RAMJET_ON_EMULATOR
#define RAMJET_TARGET_DEVICE_CHOOSES(then, otherwise) \
  if (THRUST_NS_QUALIFIER::detail::in_kernel()) {     \
    RAMJET_STATEMENTS then                            \
  } else {                                            \
    RAMJET_STATEMENTS otherwise                       \
  }
#elif RAMJET_DEVICE_PASS
#define RAMJET_TARGET_DEVICE_CHOOSES RAMJET_TARGET_ANY_CHOOSES
#else
#define RAMJET_TARGET_DEVICE_CHOOSES RAMJET_TARGET_NONE_CHOOSES
#endif

#endif

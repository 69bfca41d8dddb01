// The macros that every header uses.
#pragma once

#if __cplusplus < 201703L
#error "Ramjet needs C++17 or later: compile with -std=c++17"
#endif

#include <thrust/detail/config/compiler.h>
#include <thrust/detail/config/platform.h>
#include <thrust/version.h>

#if __cplusplus >= 202002L
#define THRUST_CPP_DIALECT 2020
#else
#define THRUST_CPP_DIALECT 2017
#endif

#define THRUST_HOST __host__
#define THRUST_DEVICE __device__
#define THRUST_HOST_DEVICE __host__ __device__
#define THRUST_FORCEINLINE inline __attribute__((always_inline))
#define THRUST_UNUSED_VAR(name) static_cast<void>(name)

// Defining THRUST_DEBUG turns on the precondition checks, unless it is defined as 0. The arithmetic gives 1 for an
// empty macro, and -1 only for 0.
#if defined(THRUST_DEBUG) && (0 - THRUST_DEBUG - 1) != -1
#define RAMJET_DEBUG 1
#define RAMJET_DEBUG_CHECK(...) THRUST_NS_QUALIFIER::detail::debug::__VA_ARGS__
#else
#define RAMJET_DEBUG 0
#define RAMJET_DEBUG_CHECK(...) static_cast<void>(0)
#endif

#if defined(RAMJET_PROFILE_RANGES) && (0 - RAMJET_PROFILE_RANGES - 1) != -1
#define RAMJET_PROFILING 1
#else
#define RAMJET_PROFILING 0
#endif

// ABI tags
//
// The linker keeps one copy of each inline function and template, but the files of one program may be compiled with
// different versions of Ramjet, providers, default streams, or debug and profiler settings. An ABI tag puts such
// settings into a symbol's name, so each file gets the code that it asked for, whatever the link order.
//
//   RAMJET_API, RAMJET_HOST_API   For each function that can reach a launch. They tag it with all of the settings, and
//                                 hide it from other shared libraries. RAMJET_API is also __host__ __device__.
//   RAMJET_HIDDEN and this_build  The same for a member template or an inherited constructor; see this_build.
//   RAMJET_ABI_TAG_<SETTING>      For a class or function that depends on just that setting.
//
// Types that files exchange, such as device_vector, have no tag, so they can be passed between any two files.
#define RAMJET_ABI_TAG(name) __attribute__((abi_tag(name)))

#define RAMJET_VERSION_NAME                                                                            \
  "ramjet" RAMJET_QUOTE(RAMJET_VERSION_MAJOR) "_" RAMJET_QUOTE(RAMJET_VERSION_MINOR) "_" RAMJET_QUOTE( \
      RAMJET_VERSION_PATCH)
#define RAMJET_ABI_TAG_VERSION RAMJET_ABI_TAG(RAMJET_VERSION_NAME)

#if RAMJET_PER_THREAD_DEFAULT_STREAM
#define RAMJET_DEFAULT_STREAM_NAME "_perthread"
#else
#define RAMJET_DEFAULT_STREAM_NAME ""
#endif
#define RAMJET_ABI_TAG_VERSION_AND_STREAM RAMJET_ABI_TAG(RAMJET_VERSION_NAME RAMJET_DEFAULT_STREAM_NAME)

#if RAMJET_DEBUG
#define RAMJET_DEBUG_NAME "_debug"
#define RAMJET_ABI_TAG_DEBUG RAMJET_ABI_TAG("debug")
#else
#define RAMJET_DEBUG_NAME ""
#define RAMJET_ABI_TAG_DEBUG
#endif

#if RAMJET_PROFILING
#define RAMJET_PROFILING_NAME "_ranges"
#define RAMJET_ABI_TAG_PROFILING RAMJET_ABI_TAG("ranges")
#else
#define RAMJET_PROFILING_NAME ""
#define RAMJET_ABI_TAG_PROFILING
#endif

// Only on the emulator can two files that are linked together differ in their wavefront size.
#if RAMJET_ON_EMULATOR
#define RAMJET_BY_WAVE RAMJET_ABI_TAG("wave" RAMJET_QUOTE(RAMJET_WAVE_SIZE))
#else
#define RAMJET_BY_WAVE
#endif

#define RAMJET_HIDDEN __attribute__((visibility("hidden")))
#define RAMJET_HOST_API         \
  RAMJET_HIDDEN RAMJET_ABI_TAG( \
      RAMJET_VERSION_NAME "_" RAMJET_PROVIDER_NAME RAMJET_DEBUG_NAME RAMJET_PROFILING_NAME RAMJET_DEFAULT_STREAM_NAME)
#define RAMJET_API RAMJET_HOST_API THRUST_HOST_DEVICE

// nvcc 13.0 objects to the visibility of a member whose template argument comes from an anonymous namespace.
#if RAMJET_NEEDS_DEVICE_CHECKS
#pragma nv_diag_suppress 1407
#endif

THRUST_NS_PREFIX
namespace thrust::detail {

/// Carries the tag of RAMJET_HOST_API where the attribute does not work: nvcc 13.0 warns about it on a member template,
/// and an inherited constructor loses it. Such a member is RAMJET_HIDDEN and has the template parameter
/// `class = this_build`, which puts the tag into its symbol.
struct RAMJET_HOST_API this_build {};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// For host functions that are rarely called, such as those that report an error. The compiler optimises them for size,
// which shortens the compilation of every file. Call one only under a condition, since the code after the call counts
// as rare too.
#define RAMJET_COLD __attribute__((cold))

// Declares a global constant of an empty type, such as a policy or a placeholder, so that device code can also bind a
// reference to it.
#if RAMJET_DEVICE_PASS && RAMJET_ON_NVIDIA
#define RAMJET_CONSTANT [[maybe_unused]] static constexpr __device__
#else
#define RAMJET_CONSTANT inline constexpr
#endif

// Silences conversion warnings in code that converts between users' types. The standard algorithms get no such warnings
// because they are in system headers. Ramjet's headers must not be system headers, so they need this.
#define RAMJET_BEGIN_USERS_CONVERSIONS                                              \
  _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wconversion\"") \
      _Pragma("GCC diagnostic ignored \"-Wfloat-conversion\"") _Pragma("GCC diagnostic ignored \"-Wsign-conversion\"")
#define RAMJET_END_USERS_CONVERSIONS _Pragma("GCC diagnostic pop")

// Silences -Wdangling-reference in functions that return a reference to what a temporary iterator points at, as
// `begin()[0]` does. Outside system headers, g++ 13 mistakes that for a reference into the temporary.
#if __GNUC__ >= 13 && !defined(__clang__)
#define RAMJET_BEGIN_BORROWED_REFERENCES \
  _Pragma("GCC diagnostic push") _Pragma("GCC diagnostic ignored \"-Wdangling-reference\"")
#define RAMJET_END_BORROWED_REFERENCES _Pragma("GCC diagnostic pop")
#else
#define RAMJET_BEGIN_BORROWED_REFERENCES
#define RAMJET_END_BORROWED_REFERENCES
#endif

#include <thrust/detail/compatibility/customary_names.h>

// Adapts rocPRIM to the emulator. Only files that include rocPRIM include this header.
#pragma once

#include <rocprim/rocprim_version.hpp>

// rocPRIM 5.3 uses these without including them.
#include <algorithm>
#include <chrono>
#include <iostream>
#include <string>
#include <tuple>

// The cache modifiers are AMD assembly.
#define ROCPRIM_THREAD_LOAD_USE_CACHE_MODIFIERS 0
#define ROCPRIM_THREAD_STORE_USE_CACHE_MODIFIERS 0

// g++ 12 reports values that rocPRIM 5.3's block scans leave unset, even though they are in system headers.
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

// rocPRIM names _Float16 in one alias, and clang 14 rejects that type on x86.
#ifndef __FLT16_MAX__
#define _Float16 struct ramjet_missing_float16
#endif

#if ROCPRIM_VERSION_MAJOR < 3
#include "older_rocprim_hooks.h"
#elif defined(RAMJET_ROCPRIM_IS_PREPARED)
#include "newer_rocprim_hooks.h"
#else
#error \
    "the emulator needs a copy of this rocPRIM, which platforms/emulator/prepare_rocprim.py makes: see docs/emulator.md"
#endif

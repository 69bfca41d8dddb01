// What a GPU compiler predefines: the target, and the keywords of the kernel language.
#pragma once

#ifndef RAMJET_WAVE_SIZE
#define RAMJET_WAVE_SIZE 64
#endif

// Functions that depend on the wave size live in the inline namespace RAMJET_WAVE_NAMESPACE, so that files built for
// different sizes do not share them.
#if RAMJET_WAVE_SIZE == 64
#define RAMJET_WAVE_NAMESPACE ramjet_wave64
#elif RAMJET_WAVE_SIZE == 32
#define RAMJET_WAVE_NAMESPACE ramjet_wave32
#define __gfx1030__ 1  // rocPRIM 5.3 takes its wave 32 instructions from the name of the chip.
#else
#error "RAMJET_WAVE_SIZE must be 32 or 64"
#endif

#define __AMDGCN_WAVEFRONT_SIZE RAMJET_WAVE_SIZE
#ifndef __HIP_PLATFORM_AMD__
#define __HIP_PLATFORM_AMD__ 1
#endif

// HIP's feature tests, which are all 0 in the host pass.
#ifdef __HIP_DEVICE_COMPILE__
#define RAMJET_EMULATOR_HAS_FEATURE 1
#else
#define RAMJET_EMULATOR_HAS_FEATURE 0
#endif
#define __HIP_ARCH_HAS_3DGRID__ RAMJET_EMULATOR_HAS_FEATURE
#define __HIP_ARCH_HAS_DOUBLES__ RAMJET_EMULATOR_HAS_FEATURE
#define __HIP_ARCH_HAS_FLOAT_ATOMIC_ADD__ RAMJET_EMULATOR_HAS_FEATURE
#define __HIP_ARCH_HAS_GLOBAL_FLOAT_ATOMIC_EXCH__ RAMJET_EMULATOR_HAS_FEATURE
#define __HIP_ARCH_HAS_GLOBAL_INT32_ATOMICS__ RAMJET_EMULATOR_HAS_FEATURE
#define __HIP_ARCH_HAS_GLOBAL_INT64_ATOMICS__ RAMJET_EMULATOR_HAS_FEATURE
#define __HIP_ARCH_HAS_SHARED_FLOAT_ATOMIC_EXCH__ RAMJET_EMULATOR_HAS_FEATURE
#define __HIP_ARCH_HAS_SHARED_INT32_ATOMICS__ RAMJET_EMULATOR_HAS_FEATURE
#define __HIP_ARCH_HAS_SHARED_INT64_ATOMICS__ RAMJET_EMULATOR_HAS_FEATURE
#define __HIP_ARCH_HAS_THREAD_FENCE_SYSTEM__ RAMJET_EMULATOR_HAS_FEATURE
#define __HIP_ARCH_HAS_WARP_BALLOT__ RAMJET_EMULATOR_HAS_FEATURE
#define __HIP_ARCH_HAS_WARP_SHUFFLE__ RAMJET_EMULATOR_HAS_FEATURE
#define __HIP_ARCH_HAS_WARP_VOTE__ RAMJET_EMULATOR_HAS_FEATURE
#define __HIP_ARCH_HAS_DYNAMIC_PARALLEL__ 0
#define __HIP_ARCH_HAS_SURFACE_FUNCS__ 0
#define __HIP_ARCH_HAS_SYNC_THREAD_EXT__ 0
#define __HIP_ARCH_HAS_WARP_FUNNEL_SHIFT__ 0

// compiler_launcher.py defines these five before a file's first line, as hipcc does.
#ifndef __host__
#define __host__
#endif
#ifndef __device__
#define __device__
#endif
#ifndef __global__
#define __global__
#endif
#ifndef __constant__
#define __constant__
#endif
#ifndef __managed__
#define __managed__
#endif

#define __launch_bounds__(...)
#define __forceinline__ inline
#define __noinline__  // Empty, because libstdc++ writes `__attribute__((__noinline__))`.
#define __align__(bytes) __attribute__((aligned(bytes)))

// Each resident block has its own OS thread, so shared memory is thread-local. The ABI tag marks the variable in the
// symbol table, where the runtime finds it in order to poison it. compiler_launcher.py leaves `__shared__` unexpanded
// while it preprocesses, so rewrite_preprocessed.py holds a copy of this expansion.
#define RAMJET_EMULATOR_SHARED_TAG "ramjet_shared"
#ifndef __shared__
#define __shared__ thread_local __attribute__((abi_tag(RAMJET_EMULATOR_SHARED_TAG)))
#endif

# Compiler settings for a build of this repository itself. A project that only uses the library keeps its own.
#
# Sets ramjet_can_run, which says whether this machine can run the platform's programs, and ramjet_architecture_flags.

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

set(ramjet_can_run ON)
if(RAMJET_PLATFORM MATCHES "amd|nvidia")
  execute_process(COMMAND "${PROJECT_SOURCE_DIR}/scripts/lib/has-gpu" ${RAMJET_PLATFORM} RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    set(ramjet_can_run OFF)
    message(STATUS "No ${RAMJET_PLATFORM} GPU here: programs are compiled and linked, but not run")
  endif()
endif()

if(RAMJET_PLATFORM STREQUAL "amd")
  if(NOT CMAKE_CXX_COMPILER MATCHES "hipcc$")
    message(FATAL_ERROR "The amd build needs -DCMAKE_CXX_COMPILER=hipcc, which `cmake --preset amd` sets")
  endif()
  # hipcc finds the chips of this machine by itself. Without any, take one of each wave size.
  if(NOT GPU_TARGETS AND NOT ramjet_can_run)
    set(GPU_TARGETS gfx90a gfx1030)
  endif()
  list(TRANSFORM GPU_TARGETS PREPEND --offload-arch= OUTPUT_VARIABLE ramjet_architecture_flags)
  add_compile_options(${ramjet_architecture_flags})
  add_link_options(${ramjet_architecture_flags})
elseif(RAMJET_PLATFORM STREQUAL "nvidia")
  if(ramjet_can_run)
    set(architecture native)
    set(ramjet_architecture_flags -arch=native)
  else()
    set(architecture 90)
    set(ramjet_architecture_flags -arch=sm_${architecture})
  endif()
  set(CMAKE_CUDA_ARCHITECTURES ${architecture} CACHE STRING "The NVIDIA architectures to compile for")
  enable_language(CUDA)
endif()

# Depend mode spares a cache miss the extra run of the preprocessor. The base folder lets two clones share results.
find_program(RAMJET_CCACHE ccache)
if(RAMJET_CCACHE)
  set(ramjet_ccache env CCACHE_DEPEND=1 CCACHE_SLOPPINESS=pch_defines,time_macros)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${ramjet_ccache} "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" "${RAMJET_CCACHE}")
  set(CMAKE_CUDA_COMPILER_LAUNCHER ${CMAKE_CXX_COMPILER_LAUNCHER})
  list(APPEND ramjet_ccache "${RAMJET_CCACHE}")
endif()

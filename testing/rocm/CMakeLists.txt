# The checks that need ROCm 6 or later, besides adapters_test.cpp.

if(RAMJET_PLATFORM STREQUAL "emulator")
  # On gfx942, 7.2 has other look-back kernels, which draw their tiles from a counter. This variable asks for them.
  file(STRINGS "${RAMJET_ROCPRIM_INCLUDE_DIR}/rocprim/rocprim_version.hpp" is_6 REGEX "ROCPRIM_VERSION_MAJOR 3$")
  if(NOT is_6)
    foreach(test scan_test by_key_test select_test rocm.adapters_test)
      add_test(NAME ${test}.tickets COMMAND ${test}.rocprim-64)
      set_tests_properties(${test}.tickets PROPERTIES ENVIRONMENT ROCPRIM_USE_ATOMIC_BLOCK_ID=2)
    endforeach()
  endif()
  return()
endif()

option(RAMJET_TEST_HIPCUB "Compile hipCUB beside our headers" OFF)
set(RAMJET_TEST_NAMED_ROCM "" CACHE PATH "An unpacked ROCm 7, to test CMake projects that name it")

if(RAMJET_TEST_NAMED_ROCM)
  add_test(NAME rocm.cmake_projects
           COMMAND "${PROJECT_SOURCE_DIR}/testing/cmake/amd/named_rocm_test.py" "${RAMJET_TEST_NAMED_ROCM}")
  ramjet_test_reads(rocm.cmake_projects ${ramjet_build_system} ../kernels/check_kernels.py)
endif()

# Each detector of checked_compile.py must catch the fault that is planted for it. Clang 19 has only the first fault.
set(planted_faults lost_flag)
if(CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
  list(APPEND planted_faults misplaced_object)
endif()
foreach(fault IN LISTS planted_faults)
  set(compile ${ramjet_checked_compile} "${CMAKE_CXX_COMPILER}" --offload-arch=gfx942 --cuda-device-only)
  add_test(NAME rocm.planted.${fault}
           COMMAND "${CMAKE_COMMAND}" "-DCOMPILE=${compile}" "-DFILE=${CMAKE_CURRENT_SOURCE_DIR}/planted/${fault}.hip"
                   -P "${PROJECT_SOURCE_DIR}/cmake/checks/ExpectCompileError.cmake")
endforeach()

ramjet_add_target(rocm.per_thread_stream PRIMITIVES rocprim SOURCES per_thread_stream.hip)
target_compile_options(rocm.per_thread_stream PRIVATE -fgpu-default-stream=per-thread)
ramjet_add_test(rocm.per_thread_stream)

# hipCUB's iterators take Thrust's categories only if Thrust's headers come first.
if(RAMJET_TEST_HIPCUB)
  ramjet_add_target(rocm.hipcub_last LIBRARY OBJECT PRIMITIVES rocprim SOURCES hipcub.hip)
  ramjet_add_target(rocm.hipcub_first LIBRARY OBJECT PRIMITIVES rocprim SOURCES hipcub.hip)
  set_target_properties(rocm.hipcub_first PROPERTIES CXX_COMPILER_LAUNCHER "${ramjet_ccache}")
  target_compile_options(rocm.hipcub_first PRIVATE -includehipcub/hipcub.hpp --cuda-host-only)
endif()

# A generic target is refused with rocPRIM, and builds with the native kernels, as the message says.
set(file "${CMAKE_CURRENT_SOURCE_DIR}/must_not_compile/generic_target.cpp")
set(compile "${CMAKE_CXX_COMPILER}" -std=c++17 ${ramjet_preprocessor_flags} --offload-arch=gfx11-generic
            -mcode-object-version=6 -nogpulib --cuda-device-only -fsyntax-only)
add_test(NAME must_not_compile.generic_target
         COMMAND "${CMAKE_COMMAND}" "-DCOMPILE=${compile}" "-DFILE=${file}"
                 -P "${PROJECT_SOURCE_DIR}/cmake/checks/ExpectCompileError.cmake")
add_test(NAME rocm.generic_target.native COMMAND ${compile} -DRAMJET_PRIMITIVES=native -c "${file}")

# The target rocprim_on_nvidia, which lets nvcc compile the rocPRIM in the folder RAMJET_ROCPRIM_ON_NVIDIA.

cmake_path(ABSOLUTE_PATH RAMJET_ROCPRIM_ON_NVIDIA BASE_DIRECTORY "${PROJECT_SOURCE_DIR}" OUTPUT_VARIABLE folder)
if(NOT RAMJET_PLATFORM STREQUAL "nvidia")
  message(FATAL_ERROR "RAMJET_ROCPRIM_ON_NVIDIA needs RAMJET_PLATFORM=nvidia")
elseif(NOT EXISTS "${folder}/rocprim/rocprim.hpp")
  message(FATAL_ERROR "RAMJET_ROCPRIM_ON_NVIDIA must name the folder that holds rocprim/, and ${folder} does not")
endif()

add_library(rocprim_on_nvidia INTERFACE)
# The shim is included by force, because platforms/nvidia/ comes first in the search for <hip/hip_runtime.h>.
# Warning 20012 is for the __host__ __device__ that rocPRIM puts on defaulted functions.
target_compile_options(rocprim_on_nvidia INTERFACE --expt-relaxed-constexpr --diag-suppress=20012
                       "SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/hip/hip_runtime.h\"")
target_include_directories(rocprim_on_nvidia INTERFACE "${CMAKE_CURRENT_SOURCE_DIR}")
target_include_directories(rocprim_on_nvidia SYSTEM INTERFACE "${folder}")
target_compile_definitions(rocprim_on_nvidia INTERFACE RAMJET_TEST_ROCPRIM_ON_NVIDIA)

ramjet_add_target(shim_check.rocprim SOURCES shim_check.cpp)
target_link_libraries(shim_check.rocprim PRIVATE ramjet_test_main rocprim_on_nvidia)
ramjet_add_test(shim_check.rocprim)

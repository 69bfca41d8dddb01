# Each benchmark is built as NAME_ramjet, and under nvcc also as NAME_thrust, against the toolkit's own Thrust.
# Under hipcc, suite_thrust is built against rocThrust if that is installed.

include(../cmake/DeviceSources.cmake)
find_package(benchmark CONFIG REQUIRED)

option(RAMJET_BENCHMARK_THRUST "Also build the benchmarks against the toolkit's Thrust or against rocThrust" ON)

if(RAMJET_PLATFORM STREQUAL "amd" AND RAMJET_BENCHMARK_THRUST)
  # Ramjet has no header of this name, so an installed Ramjet is not taken for rocThrust.
  find_path(RAMJET_ROCTHRUST_INCLUDE_DIR thrust/system/hip/detail/reduce_by_key.h
            HINTS ${rocthrust_ROOT} ENV rocthrust_ROOT ${RAMJET_ROCPRIM_INCLUDE_DIR} PATH_SUFFIXES include
            DOC "The folder that holds rocThrust's thrust/")
  if(NOT RAMJET_ROCTHRUST_INCLUDE_DIR)
    message(WARNING "rocThrust was not found, so there is no target suite_thrust. Install it, or set rocthrust_ROOT "
                    "to the folder that holds its include/thrust/.")
  endif()
endif()

# ramjet_add_benchmark(<name> <file>...)
function(ramjet_add_benchmark name)
  set(targets ${name}_ramjet)
  if(RAMJET_BENCHMARK_THRUST AND
     (RAMJET_PLATFORM STREQUAL "nvidia" OR (RAMJET_ROCTHRUST_INCLUDE_DIR AND name STREQUAL "suite")))
    list(APPEND targets ${name}_thrust)
  endif()
  foreach(target IN LISTS targets)
    add_executable(${target})
    ramjet_device_sources(${target} ${ARGN})
    target_link_libraries(${target} PRIVATE benchmark::benchmark)
    target_compile_options(${target} PRIVATE -O3 $<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>)
    target_compile_definitions(${target} PRIVATE NDEBUG)
  endforeach()
  target_link_libraries(${name}_ramjet PRIVATE ramjet::thrust ramjet_warnings)
  if(TARGET ${name}_thrust AND RAMJET_PLATFORM STREQUAL "amd")
    target_include_directories(${name}_thrust PRIVATE ${RAMJET_ROCTHRUST_INCLUDE_DIR} ${RAMJET_ROCPRIM_INCLUDE_DIR})
  elseif(TARGET ${name}_thrust)
    # HIP's names for the CUDA runtime, without our thrust/.
    target_include_directories(${name}_thrust PRIVATE "${PROJECT_SOURCE_DIR}/platforms/nvidia")
  endif()
endfunction()

file(GLOB suite_sources CONFIGURE_DEPENDS suite/*.cpp)
ramjet_add_benchmark(suite ${suite_sources})
if(TARGET suite_thrust)
  # Make builds the targets of one command in turn, and the dependencies of one target side by side.
  add_custom_target(suite_both)
  add_dependencies(suite_both suite_ramjet suite_thrust)
endif()

file(GLOB benchmarks CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM name)
  ramjet_add_benchmark(${name} "${source}")
  if(name STREQUAL "block_collectives")
    target_link_libraries(${name}_ramjet PRIVATE ramjet::cuda_names)
  endif()
endforeach()
add_subdirectory(omp)

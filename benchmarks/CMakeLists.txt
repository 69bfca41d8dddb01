# Each benchmark is built as NAME_ramjet, and under nvcc also as NAME_thrust, against the toolkit's own Thrust.

include(../cmake/DeviceSources.cmake)
find_package(benchmark CONFIG REQUIRED)

option(RAMJET_BENCHMARK_THRUST "Under nvcc, also build the benchmarks against the toolkit's Thrust" ON)

# ramjet_add_benchmark(<name> <file>...)
function(ramjet_add_benchmark name)
  set(targets ${name}_ramjet)
  if(RAMJET_PLATFORM STREQUAL "nvidia" AND RAMJET_BENCHMARK_THRUST)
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
  if(TARGET ${name}_thrust)
    # HIP's names for the CUDA runtime, without our thrust/.
    target_include_directories(${name}_thrust PRIVATE "${PROJECT_SOURCE_DIR}/platforms/nvidia")
  endif()
endfunction()

file(GLOB suite_sources CONFIGURE_DEPENDS suite/*.cpp)
ramjet_add_benchmark(suite ${suite_sources})

file(GLOB benchmarks CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM name)
  ramjet_add_benchmark(${name} "${source}")
  if(name STREQUAL "block_collectives")
    target_link_libraries(${name}_ramjet PRIVATE ramjet::cuda_names)
  endif()
endforeach()
add_subdirectory(omp)

# Each benchmark is built as NAME_ramjet, and under nvcc also as NAME_thrust, against the toolkit's own Thrust.

include(../cmake/DeviceSources.cmake)
find_package(benchmark CONFIG REQUIRED)

function(ramjet_add_benchmark target source)
  add_executable(${target})
  ramjet_device_sources(${target} "${source}")
  target_link_libraries(${target} PRIVATE benchmark::benchmark ${ARGN})
  target_compile_options(${target} PRIVATE -O3 $<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>)
  target_compile_definitions(${target} PRIVATE NDEBUG)
endfunction()

option(RAMJET_BENCHMARK_THRUST "Under nvcc, also build the benchmarks against the toolkit's Thrust" ON)

file(GLOB benchmarks CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS benchmarks)
  cmake_path(GET source STEM name)
  ramjet_add_benchmark(${name}_ramjet "${source}" ramjet::thrust ramjet_warnings)
  if(RAMJET_PLATFORM STREQUAL "nvidia" AND RAMJET_BENCHMARK_THRUST)
    ramjet_add_benchmark(${name}_thrust "${source}")
    # HIP's names for the CUDA runtime, without our thrust/.
    target_include_directories(${name}_thrust PRIVATE "${PROJECT_SOURCE_DIR}/platforms/nvidia")
  endif()
endforeach()
add_subdirectory(omp)

# The omp system needs no GPU compiler, so both programs are plain C++ with OpenMP as their device system.

if(RAMJET_PLATFORM STREQUAL "amd")
  return()
endif()
find_package(OpenMP REQUIRED COMPONENTS CXX)

function(ramjet_add_omp_benchmark target thrust_folder)
  add_executable(${target} omp.cpp)
  target_include_directories(${target} PRIVATE "${thrust_folder}")
  target_link_libraries(${target} PRIVATE benchmark::benchmark OpenMP::OpenMP_CXX ${ARGN})
  target_compile_features(${target} PRIVATE cxx_std_17)
  # A short loop that happens to straddle a cache line is a fifth slower, whichever library it comes from.
  target_compile_options(${target} PRIVATE -O3 -falign-loops=64)
  target_compile_definitions(${target} PRIVATE NDEBUG THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_OMP)
endfunction()

ramjet_add_omp_benchmark(omp_ramjet "${PROJECT_SOURCE_DIR}" ramjet_warnings)
if(RAMJET_PLATFORM STREQUAL "nvidia" AND RAMJET_BENCHMARK_THRUST)
  find_path(RAMJET_TOOLKIT_THRUST_DIR thrust/version.h PATHS ${CUDAToolkit_INCLUDE_DIRS} PATH_SUFFIXES cccl
            NO_DEFAULT_PATH REQUIRED)
  ramjet_add_omp_benchmark(omp_thrust "${RAMJET_TOOLKIT_THRUST_DIR}")
endif()

# A project with the habits of real ones that use CMake's HIP language. It knows nothing of Ramjet.
cmake_minimum_required(VERSION 3.21)
project(app LANGUAGES HIP)

set(CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}")
include(CheckLanguage)
check_language(HIP)
enable_language(HIP)
include(CheckSourceCompiles)
check_source_compiles(HIP "#include <hip/hip_runtime.h>\n__global__ void kernel() {}\nint main() {}" has_hip)
if(NOT has_hip)
  message(FATAL_ERROR "The HIP compiler does not work")
endif()

set(ROCM_PATH /opt/rocm CACHE PATH "")
set(CMAKE_HIP_ARCHITECTURES gfx942 gfx1100)
add_compile_options($<$<COMPILE_LANGUAGE:HIP>:-munsafe-fp-atomics> $<$<COMPILE_LANGUAGE:HIP>:-fgpu-rdc>)
add_library(kernels SHARED kernels.hip)
target_compile_features(kernels PRIVATE hip_std_20)

find_package(hipcub REQUIRED)
add_executable(app main.hip)
target_link_options(app PRIVATE --hip-link)
target_link_libraries(app PRIVATE kernels hip::hipcub amdhip64 "${ROCM_PATH}/lib/libamdhip64.so")

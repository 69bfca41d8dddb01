# The target header_checks: the headers under thrust/ and porting/ compile, each alone and all together.
#
# One file a header is dear, so by default only the emulator, where every header applies, does that, as C++17 and
# for those directly in thrust/. It defines RAMJET_NO_CUSTOMARY_INCLUDES, so that no header can lean on those.
# Every platform compiles them all in one file as C++20.

file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/thrust/*.h")
if(RAMJET_PLATFORM STREQUAL "host")
  list(FILTER headers EXCLUDE REGEX "^thrust/(system/hip|system/cuda|cooperative)/")
elseif(RAMJET_PLATFORM MATCHES "amd|nvidia")
  list(FILTER headers EXCLUDE REGEX "^thrust/system/(omp|tbb)/")
endif()
if(RAMJET_PLATFORM STREQUAL "nvidia")
  list(FILTER headers EXCLUDE REGEX "/rocprim/")
endif()
if(NOT RAMJET_TEST_MPI)
  list(FILTER headers EXCLUDE REGEX "^thrust/mpi[./]")
endif()

if(TARGET ramjet::cuda_names)
  include("${CMAKE_CURRENT_LIST_DIR}/PortingHeaders.cmake")
  string(REPLACE "${ramjet_porting_folder}/" "" porting_headers "${ramjet_porting_headers}")
  # These are parts of cuda_runtime.h, for HIP alone.
  list(FILTER porting_headers EXCLUDE REGEX "^cuda_names/")
  list(APPEND headers ${porting_headers})
endif()

add_custom_target(header_checks)

function(ramjet_add_header_check target standard primitives)
  ramjet_add_target(${target} LIBRARY OBJECT PRIMITIVES "${primitives}" SOURCES ${ARGN})
  set_target_properties(${target} PROPERTIES CXX_STANDARD ${standard})
  # Not CUDA_STANDARD: CMake 3.25.1 does not know nvcc's flag for C++20.
  target_compile_options(${target} PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-std=c++${standard}>)
  if(TARGET TBB::tbb)
    target_link_libraries(${target} PRIVATE OpenMP::OpenMP_CXX TBB::tbb)
  endif()
  if(TARGET ramjet::cuda_names)
    target_link_libraries(${target} PRIVATE ramjet::cuda_names)
  endif()
  if(RAMJET_TEST_MPI)
    target_link_libraries(${target} PRIVATE MPI::MPI_CXX)
  endif()
  target_compile_options(${target} PRIVATE ${ramjet_first_chip_only})
  add_dependencies(header_checks ${target})
endfunction()

set(all_includes "")
set(lone_files "")
foreach(header IN LISTS headers)
  string(APPEND all_includes "#include <${header}>\n")
  file(CONFIGURE OUTPUT headers/${header}.cpp CONTENT "#include <${header}>\n")
  list(APPEND lone_files "${CMAKE_CURRENT_BINARY_DIR}/headers/${header}.cpp")
endforeach()
if(RAMJET_PLATFORM STREQUAL "amd")
  # As HIP and C++20, clang 15 crashes on GoogleTest 1.12's own header.
  string(REPLACE "#include <thrust/gtest.h>\n" "" all_includes "${all_includes}")
endif()
string(APPEND all_includes "#include \"testing/ranges/concepts.h\"\n")
file(CONFIGURE OUTPUT headers/all.cpp CONTENT "${all_includes}")

ramjet_add_header_check(headers_together 20 "" "${CMAKE_CURRENT_BINARY_DIR}/headers/all.cpp")
if(RAMJET_TEST_ALL)
  ramjet_add_header_check(headers_alone 17 "" ${lone_files})
  if(RAMJET_PLATFORM MATCHES "host|emulator")
    ramjet_add_header_check(headers_alone_20 20 "" ${lone_files})
  endif()
endif()
if(RAMJET_PLATFORM STREQUAL "emulator")
  list(FILTER lone_files INCLUDE REGEX "/headers/thrust/[^/]+$")
  ramjet_add_header_check(headers_lean 17 native ${lone_files})
  target_compile_definitions(headers_lean PRIVATE RAMJET_NO_CUSTOMARY_INCLUDES)
endif()

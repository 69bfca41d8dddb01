# find_package(rocthrust), answered by Ramjet. Without a GPU build, the package counts as not found.

cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/package/Platform.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/package/Rocm.cmake")

# These checks come before Ramjet's own package, so that an optional search that fails has chosen no platform.
set(_ramjet_problem "")
_ramjet_choose_platform(_ramjet_platform _ramjet_is_detected amd)
if(_ramjet_platform STREQUAL "host" AND _ramjet_is_detected)
  string(CONCAT _ramjet_problem "An earlier find_package or add_subdirectory has set Ramjet up for the CPU. "
                                "Look for rocthrust first, or configure with -DRAMJET_PLATFORM=amd.")
elseif(_ramjet_platform STREQUAL "amd")
  _ramjet_check_hip_compiler()
  if(NOT _ramjet_problem)
    _ramjet_find_hip(ANYWHERE)
  endif()
  if(NOT _ramjet_problem AND NOT RAMJET_PRIMITIVES STREQUAL "native")
    _ramjet_find_rocprim(amd "${_ramjet_hip_prefix}")
  endif()
endif()
if(_ramjet_problem)
  set(${CMAKE_FIND_PACKAGE_NAME}_FOUND FALSE)
  string(CONCAT ${CMAKE_FIND_PACKAGE_NAME}_NOT_FOUND_MESSAGE
         "This project asks for rocThrust, but cannot be built for a GPU. ${_ramjet_problem}\n"
         "To build for the CPU on purpose, configure with -DRAMJET_PLATFORM=host or -DRAMJET_PLATFORM=emulator.")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/ramjet-config.cmake")

# rocThrust's package brings those of HIP and rocPRIM, and projects rely on their targets.
if(_ramjet_platform STREQUAL "emulator")
  find_package(hip CONFIG REQUIRED HINTS "${CMAKE_CURRENT_LIST_DIR}/..")
  find_package(rocprim CONFIG REQUIRED HINTS "${CMAKE_CURRENT_LIST_DIR}/..")
elseif(_ramjet_platform STREQUAL "amd")
  # Ramjet itself needs only rocPRIM's headers, and none with the native kernels.
  find_package(rocprim CONFIG QUIET PATHS "${RAMJET_ROCPRIM_INCLUDE_DIR}/.." "${_ramjet_hip_prefix}" NO_DEFAULT_PATH)

  # When a project names no HIP architectures, CMake guesses one, and caches it with this help text.
  get_property(_ramjet_help CACHE CMAKE_HIP_ARCHITECTURES PROPERTY HELPSTRING)
  _ramjet_named_chips(_ramjet_chips)
  if(_ramjet_chips AND _ramjet_help STREQUAL "HIP architectures"
     AND CMAKE_HIP_ARCHITECTURES STREQUAL "$CACHE{CMAKE_HIP_ARCHITECTURES}")
    set(CMAKE_HIP_ARCHITECTURES ${_ramjet_chips})
  endif()
endif()

set(rocthrust_TARGET_FILE "${CMAKE_CURRENT_LIST_DIR}/rocthrust-targets.cmake")
include("${rocthrust_TARGET_FILE}")
foreach(_ramjet_name rocthrust ROCTHRUST)
  set(${_ramjet_name}_INCLUDE_DIR "${ramjet_INCLUDE_DIR}")
  set(${_ramjet_name}_INCLUDE_DIRS "${ramjet_INCLUDE_DIR}")
  set(${_ramjet_name}_LIBRARY roc::rocthrust)
  set(${_ramjet_name}_LIBRARIES roc::rocthrust)
endforeach()

# find_package(hip), answered by the emulator.

cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/ramjet-config.cmake")
set(hip_INCLUDE_DIR "${ramjet_INCLUDE_DIR}/platforms/emulator")
set(hip_INCLUDE_DIRS "${hip_INCLUDE_DIR}")
set(hip_LIBRARIES hip::host hip::device)
foreach(_ramjet_name INCLUDE_DIR INCLUDE_DIRS LIBRARIES)
  set(HIP_${_ramjet_name} "${hip_${_ramjet_name}}")
endforeach()
set(HIP_PLATFORM amd)

if(NOT TARGET hip::host)
  add_library(hip::host ALIAS ramjet::thrust)
  add_library(hip::device ALIAS ramjet::thrust)
  add_library(hip::amdhip64 ALIAS ramjet::thrust)
endif()

# A launcher cannot come from a linked target, so every later target gets it, for the sake of <<< >>>.
if(NOT CMAKE_CXX_COMPILER_LAUNCHER MATCHES "/compiler_launcher\\.py")
  _ramjet_emulator_launcher(_ramjet_launcher)
  list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER ${_ramjet_launcher})
endif()

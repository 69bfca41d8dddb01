# find_package(rocprim), answered by the emulator.

cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")

if(NOT TARGET roc::rocprim)
  add_library(roc::rocprim ALIAS ramjet::thrust)
  add_library(roc::rocprim_hip ALIAS ramjet::thrust)
endif()

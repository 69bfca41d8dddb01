# find_package(hipcub), answered by the emulator.

cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config.cmake")

if(NOT TARGET hip::hipcub)
  add_library(hip::hipcub ALIAS ramjet::thrust)
endif()

# Makes a whole project use Ramjet, however it looks for Thrust, and even if it never does:
#
#   cmake -DCMAKE_PROJECT_TOP_LEVEL_INCLUDES=PREFIX/share/ramjet/drop-in/inject.cmake ...
#
# CMake reads this file inside the first project() call, before it enables any language. AfterProject.cmake
# follows that call.

cmake_policy(VERSION 3.25)
cmake_path(SET _ramjet_package NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../cmake/package")
set(_ramjet_stand_in "${CMAKE_BINARY_DIR}/ramjet-prefix")
list(PREPEND CMAKE_PREFIX_PATH "${CMAKE_CURRENT_LIST_DIR}" "${_ramjet_stand_in}")

if(RAMJET_PLATFORM STREQUAL "emulator")
  list(PREPEND CMAKE_MODULE_PATH "${_ramjet_package}/emulated-hip")
endif()

set(_ramjet_projects_own_include "${CMAKE_PROJECT_${PROJECT_NAME}_INCLUDE}")
set(CMAKE_PROJECT_${PROJECT_NAME}_INCLUDE "${_ramjet_package}/AfterProject.cmake")

cmake_minimum_required(VERSION 3.25)

file(READ thrust/version.h version_header)
string(REGEX MATCH "RAMJET_VERSION_MAJOR ([0-9]+).*RAMJET_VERSION_MINOR ([0-9]+).*RAMJET_VERSION_PATCH ([0-9]+)" _
       "${version_header}")
project(ramjet VERSION ${CMAKE_MATCH_1}.${CMAKE_MATCH_2}.${CMAKE_MATCH_3} LANGUAGES CXX
        DESCRIPTION "Thrust's containers and algorithms on HIP")

include(cmake/Options.cmake)
if(PROJECT_IS_TOP_LEVEL)
  include(cmake/Toolchain.cmake)
endif()
include(cmake/Library.cmake)
include(cmake/DeviceSources.cmake)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

option(RAMJET_TESTS "Build the tests and the examples" ON)
option(RAMJET_BENCHMARKS "Build the benchmarks" OFF)
option(RAMJET_TIDY "Define the target tidy, in place of the tests" OFF)

include(cmake/Commands.cmake)
include(cmake/Warnings.cmake)
if(RAMJET_TIDY)
  include(cmake/Tidy.cmake)
  return()
endif()
if(RAMJET_TESTS)
  enable_testing()
  include(cmake/Testing.cmake)
  add_subdirectory(examples)
  add_subdirectory(testing)
endif()
if(RAMJET_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()

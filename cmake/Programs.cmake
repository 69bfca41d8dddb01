# Reads testing/programs.cmake, which groups the GoogleTest files into programs.
#
# Sets ramjet_programs to their names. For each name, files_of_<name> holds paths under testing/, and <name>_<OPTION> is
# true for each option that the table gives it.

include("${CMAKE_CURRENT_LIST_DIR}/Lanes.cmake")

# Sets <result> to the name of the program that is made of one file: its path, with dots.
function(ramjet_name_of_test file result)
  cmake_path(REMOVE_EXTENSION file)
  string(REPLACE "/" "." name "${file}")
  set(${result} ${name} PARENT_SCOPE)
endfunction()

# ramjet_program(<name> [ONE_VARIANT] [ALWAYS_COMPILE] FILES <path without _test.cpp>...)
macro(ramjet_program name)
  cmake_parse_arguments(${name} "ONE_VARIANT;ALWAYS_COMPILE" "" FILES ${ARGN})
  list(TRANSFORM ${name}_FILES APPEND _test.cpp OUTPUT_VARIABLE files_of_${name})
  list(REMOVE_ITEM ungrouped_tests ${files_of_${name}})
  list(APPEND ramjet_programs ${name})
endmacro()

file(GLOB_RECURSE ungrouped_tests CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}/testing"
     "${PROJECT_SOURCE_DIR}/testing/*_test.cpp")
# These folders say for themselves how their files are built.
list(FILTER ungrouped_tests EXCLUDE REGEX "^(linking|mpi)/")
set(ramjet_programs "")
include("${PROJECT_SOURCE_DIR}/testing/programs.cmake")
foreach(test IN LISTS ungrouped_tests)
  ramjet_name_of_test(${test} name)
  set(files_of_${name} ${test})
  list(APPEND ramjet_programs ${name})
endforeach()

# Tells scripts/test what a test reads, so that a second run can leave the test out. A plain ctest runs every test.

include_guard()

# ramjet_test_reads(<test> [<file or folder>...])
#
# Declares that a test's result depends only on its command, the files that the command names, the given files, and
# those of our headers that any of them includes.
function(ramjet_test_reads test)
  set_property(TEST ${test} APPEND PROPERTY LABELS repeatable)
  foreach(path IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH path NORMALIZE)
    set_property(TEST ${test} APPEND PROPERTY REQUIRED_FILES "${path}")
  endforeach()
endfunction()

# What a test reads if it installs Ramjet, or builds a project of its own on it.
set(ramjet_build_system CMakeLists.txt CMakePresets.json LICENSE cmake platforms scripts testing/cmake thrust/version.h
                        tools)
list(TRANSFORM ramjet_build_system PREPEND "${CMAKE_CURRENT_LIST_DIR}/../")

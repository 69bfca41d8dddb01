# A project of its own, which makes a CTest test of each testing/*/*_test.py for the lanes python and docs.
cmake_minimum_required(VERSION 3.25)
project(python_tests LANGUAGES NONE)
enable_testing()

cmake_path(SET root NORMALIZE "${PROJECT_SOURCE_DIR}/../..")
include("${root}/cmake/TestInputs.cmake")

file(GLOB tests RELATIVE "${root}" "${root}/testing/*/*_test.py")
foreach(test IN LISTS tests)
  add_test(NAME ${test} COMMAND python3 -B -m unittest ${test} WORKING_DIRECTORY "${root}")
  # The other tests take a few seconds at most, so they always run.
  if(test MATCHES "^testing/(cmake/|scripts/run_test)")
    ramjet_test_reads(${test} "${root}/${test}" "${root}/porting/cuda_runtime.h" ${ramjet_build_system})
  elseif(test MATCHES "^testing/docs/")
    set(manual README.md CHANGELOG.md docs examples porting reference testing/docs thrust)
    list(TRANSFORM manual PREPEND "${root}/")
    ramjet_test_reads(${test} ${manual} ${ramjet_build_system})
  endif()
endforeach()

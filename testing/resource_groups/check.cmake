# Runs CTest over two emulated GPUs, and checks that each test works on the one that it is given.

cmake_minimum_required(VERSION 3.25)
set(ENV{RAMJET_EMULATOR_DEVICE_COUNT} 2)
set(folder "${CMAKE_CURRENT_BINARY_DIR}/two_devices")

file(WRITE "${folder}/CTestTestfile.cmake" "
  add_test(first \"${PROBE}\")
  add_test(second \"${PROBE}\")
  set_tests_properties(first second PROPERTIES RESOURCE_GROUPS gpus:1)")
execute_process(COMMAND "${WRITE_SPEC}" "${folder}/resources.json" COMMAND_ERROR_IS_FATAL ANY)
# CTest starts both tests before it looks for one that has ended, so they cannot get the same GPU.
execute_process(COMMAND "${CMAKE_CTEST_COMMAND}" --verbose --parallel 2 --resource-spec-file "${folder}/resources.json"
                WORKING_DIRECTORY "${folder}" OUTPUT_VARIABLE log ECHO_OUTPUT_VARIABLE COMMAND_ERROR_IS_FATAL ANY)
if(NOT log MATCHES "on device 0" OR NOT log MATCHES "on device 1")
  message(FATAL_ERROR "The two tests did not run on two GPUs")
endif()

function(expect_refusal assignment expected)
  set(ENV{CTEST_RESOURCE_GROUP_0} gfx90a)
  set(ENV{CTEST_RESOURCE_GROUP_0_GFX90A} "${assignment}")
  execute_process(COMMAND "${PROBE}" RESULT_VARIABLE status ERROR_VARIABLE log OUTPUT_QUIET)
  if(status EQUAL 0 OR NOT log MATCHES "${expected}")
    message(FATAL_ERROR "'${assignment}' gave status ${status} and: ${log}")
  endif()
endfunction()

expect_refusal("id:2,slots:1" "cannot use GPU 2")
expect_refusal("id:left,slots:1" "CTEST_RESOURCE_GROUP_0_GFX90A must read")

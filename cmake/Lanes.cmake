# Reads the `// KEY: VALUE` comments that open a test file and say where it is built.

include_guard()

# Sets <result> to the value of a key in the file's leading comments, or to "" if the key is not there.
function(ramjet_read_comment file key result)
  file(READ "${file}" text)
  string(REGEX MATCH "^(//[^\n]*\n)+" comments "${text}")
  set(${result} "" PARENT_SCOPE)
  if("\n${comments}" MATCHES "\n// ${key}: ([^\r\n]*)")
    set(${result} "${CMAKE_MATCH_1}" PARENT_SCOPE)
  endif()
endfunction()

# Sets test_kind, test_is_gpu_with_all and test_has_one_variant from a test's `// lanes:` line.
function(ramjet_read_test_kind file)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  ramjet_read_comment("${file}" lanes lanes)
  if(NOT lanes MATCHES "^(host|device|hip|emulator|parallel|huge)(, gpu-with-all)?(, one-variant)?$")
    message(FATAL_ERROR "${file} must begin with `// lanes: KIND[, gpu-with-all][, one-variant]`, "
                        "where KIND is host, device, hip, emulator, parallel or huge")
  endif()
  set(test_kind ${CMAKE_MATCH_1} PARENT_SCOPE)
  set(test_is_gpu_with_all "${CMAKE_MATCH_2}" PARENT_SCOPE)
  set(test_has_one_variant "${CMAKE_MATCH_3}" PARENT_SCOPE)
endfunction()

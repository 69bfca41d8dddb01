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

# Sets <result> to the kind that the `// lanes:` line of a test names. <test> is a path under testing/.
function(ramjet_read_test_kind test result)
  set(file "${PROJECT_SOURCE_DIR}/testing/${test}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
  ramjet_read_comment("${file}" lanes kind)
  if(NOT kind MATCHES "^(host|parallel|device|hip|emulator|gpu|huge)$")
    message(FATAL_ERROR "${file} must begin with `// lanes: KIND`, "
                        "where KIND is host, parallel, device, hip, emulator, gpu or huge")
  endif()
  set(${result} ${kind} PARENT_SCOPE)
endfunction()

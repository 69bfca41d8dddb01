# Completes the HIP language that CMakeDetermineHIPCompiler.cmake declared, from what CMake knows about C++.

# Sets <result> to the arguments as one command for the shell.
function(_ramjet_shell_command result)
  list(TRANSFORM ARGN REPLACE "'" "'\\\\''")
  list(JOIN ARGN "' '" words)
  set(${result} "'${words}'" PARENT_SCOPE)
endfunction()

# Writes the script that CMake calls as the HIP compiler. A try_compile gets no targets, so the script itself names the
# emulator's headers and their standard, which a later option overrides.
function(_ramjet_write_hip_compiler)
  set(emulator "${ramjet_INCLUDE_DIR}/platforms/emulator")
  separate_arguments(own_arguments UNIX_COMMAND "${CMAKE_CXX_COMPILER_ARG1}")
  _ramjet_shell_command(command python3 -S "${emulator}/hip_compiler.py" ${CMAKE_CXX_COMPILER_ID} "${CMAKE_CXX_COMPILER}"
                        ${own_arguments} -std=gnu++17 "-I${ramjet_INCLUDE_DIR}" "-I${emulator}")
  file(WRITE "${CMAKE_HIP_COMPILER}" "#!/bin/sh\nexec ${command} \"$@\"\n")
  file(CHMOD "${CMAKE_HIP_COMPILER}" PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endfunction()

# Writes a file that gives each of CMake's rules and compiler facts for C++ its name for HIP.
function(_ramjet_write_hip_rules file)
  set(not_shared FLAGS FLAGS_.* STANDARD STANDARD_REQUIRED EXTENSIONS VISIBILITY_PRESET COMPILER COMPILER_ARG1
                 COMPILER_ENV_VAR .*_LAUNCHER .*_FILE_EXTENSIONS IGNORE_EXTENSIONS LINKER_PREFERENCE.* .*PCH.*)
  list(JOIN not_shared "|" not_shared)
  get_cmake_property(names VARIABLES)
  list(FILTER names INCLUDE REGEX "^CMAKE_(.*_)?CXX")
  list(FILTER names EXCLUDE REGEX "^CMAKE_CXX_(${not_shared})$")
  set(lines "")
  foreach(name IN LISTS names)
    set(value "${${name}}")
    if(name MATCHES "_COMPILE_FEATURES$")
      list(FILTER value INCLUDE REGEX "^cxx_std_")
      list(TRANSFORM value REPLACE "^cxx" hip)
    endif()
    string(REGEX REPLACE "(<CMAKE_[A-Z_]*)CXX" "\\1HIP" value "${value}")
    string(REPLACE CXX HIP name ${name})
    string(APPEND lines "set(${name} [==[${value}]==])\n")
  endforeach()
  file(WRITE "${file}.new" "${lines}")
  file(COPY_FILE "${file}.new" "${file}" ONLY_IF_DIFFERENT)
endfunction()

_ramjet_write_hip_compiler()
_ramjet_write_hip_rules("${CMAKE_PLATFORM_INFO_DIR}/RamjetHIPRules.cmake")
include("${CMAKE_PLATFORM_INFO_DIR}/RamjetHIPRules.cmake")

# CMake insists on a chip. hip_compiler.py drops the option that names it.
set(CMAKE_HIP_ARCHITECTURES gfx90a CACHE STRING "The chips to build for, which the emulator ignores")
set(CMAKE_HIP_FLAGS "$ENV{HIPFLAGS}" CACHE STRING "Flags for the HIP language")
foreach(_ramjet_name DEBUG RELEASE RELWITHDEBINFO MINSIZEREL)
  set(CMAKE_HIP_FLAGS_${_ramjet_name} "${CMAKE_CXX_FLAGS_${_ramjet_name}}" CACHE STRING "Flags for the HIP language")
endforeach()

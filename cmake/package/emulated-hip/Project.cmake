# Sets a whole project up for the emulator, as if ROCm were installed and hipcc were its C++ compiler.

if(ROCM_PATH STREQUAL _ramjet_stand_in)
  unset(ROCM_PATH CACHE)
endif()

# HIP is enabled now, while CMAKE_MODULE_PATH still has this folder. The project's own call then changes nothing.
enable_language(CXX)
enable_language(HIP)
list(REMOVE_ITEM CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
if(NOT CMAKE_HIP_COMPILER STREQUAL "${_ramjet_stand_in}/bin/hip-compiler")
  message(FATAL_ERROR "This build folder has the HIP compiler ${CMAKE_HIP_COMPILER}. Use a new one for the emulator.")
endif()
set(ramjet_INCLUDE_DIR "${_ramjet_headers}")
include("${CMAKE_CURRENT_LIST_DIR}/Language.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../../../drop-in/hip/hip-config.cmake")
link_libraries(ramjet::thrust)

# Projects also name ROCm's libraries directly. Each is an empty linker script, since ramjet::thrust is the runtime.
set(ROCM_PATH "${_ramjet_stand_in}" CACHE PATH "The emulator's stand-in for a ROCm")
file(CREATE_LINK "${_ramjet_headers}/platforms/emulator/hip" "${_ramjet_stand_in}/include/hip" SYMBOLIC)
foreach(_ramjet_name amdhip64 roctracer64 roctx64)
  file(CONFIGURE OUTPUT "${_ramjet_stand_in}/lib/lib${_ramjet_name}.so" CONTENT "/* The emulator needs no library here. */")
endforeach()
link_directories("${_ramjet_stand_in}/lib")

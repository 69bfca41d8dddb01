# Files built with other providers or compilers share a program, in either link order and with no optimisation.

set(other_provider rocprim)
if(RAMJET_PLATFORM STREQUAL "nvidia")
  set(other_provider native)
elseif(RAMJET_PLATFORM STREQUAL "emulator")
  set(other_wave 32)
endif()

ramjet_add_target(linking.native LIBRARY OBJECT PRIMITIVES native SOURCES native.cpp)
ramjet_add_target(linking.per_thread LIBRARY OBJECT PRIMITIVES ${other_provider} SOURCES per_thread.cpp)
ramjet_add_target(linking.other LIBRARY OBJECT PRIMITIVES ${other_provider} SOURCES linking_test.cpp)
ramjet_add_target(linking.plain LIBRARY OBJECT PLAIN_SOURCES plain.cpp)
ramjet_add_target(linking.library LIBRARY SHARED PRIMITIVES native WAVE_SIZE "${other_wave}" SOURCES library.cpp)
set(parts linking.native linking.per_thread linking.other linking.plain)
foreach(part IN LISTS parts ITEMS linking.library)
  target_link_libraries(${part} PRIVATE no_optimisation)
  target_compile_options(${part} PRIVATE ${ramjet_first_chip_only})
endforeach()
list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>")
list(APPEND parts linking.library)

foreach(order forward backward)
  add_executable(linking.${order} $<TARGET_OBJECTS:ramjet_test_main>)
  target_link_libraries(linking.${order} PRIVATE ${parts} ramjet_test_settings)
  add_dependencies(linking.${order} linking.native linking.per_thread linking.other linking.plain)
  ramjet_add_test(linking.${order})
  if(RAMJET_PLATFORM STREQUAL "emulator")
    set_tests_properties(linking.${order} PROPERTIES REQUIRED_FILES $<TARGET_FILE:linking.library>)
  endif()
  list(REVERSE parts)
endforeach()

# On the emulator every file can launch.
if(RAMJET_PLATFORM STREQUAL "nvidia")
  list(TRANSFORM CUDAToolkit_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE flags)
  list(APPEND flags -DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CUDA)
elseif(RAMJET_PLATFORM STREQUAL "amd")
  set(flags -x c++ -Qunused-arguments -DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_HIP)
else()
  return()
endif()
set(compile "${CMAKE_CXX_COMPILER}" -std=c++17 "-I${PROJECT_SOURCE_DIR}" ${flags})
add_test(NAME must_not_compile.kernel_in_plain_file
         COMMAND "${CMAKE_COMMAND}" "-DCOMPILE=${compile}"
                 "-DFILE=${CMAKE_CURRENT_SOURCE_DIR}/must_not_compile/kernel_in_plain_file.cpp"
                 -P "${PROJECT_SOURCE_DIR}/cmake/checks/ExpectCompileError.cmake")

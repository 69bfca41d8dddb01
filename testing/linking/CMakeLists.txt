# Files built with other providers or compilers share a program, in either link order and with nothing inlined.

if(RAMJET_PLATFORM STREQUAL "host")
  return()
endif()
set(other_provider rocprim)
if(RAMJET_PLATFORM STREQUAL "nvidia")
  set(other_provider native)
endif()

ramjet_add_target(linking.native LIBRARY OBJECT PRIMITIVES native SOURCES native.cpp)
ramjet_add_target(linking.other LIBRARY OBJECT PRIMITIVES ${other_provider} SOURCES linking_test.cpp)
ramjet_add_target(linking.plain LIBRARY OBJECT PLAIN_SOURCES plain.cpp)
set(parts linking.native linking.other linking.plain)
foreach(part IN LISTS parts)
  set_target_properties(${part} PROPERTIES COMPILE_OPTIONS -fno-inline)
endforeach()
if(RAMJET_PLATFORM STREQUAL "nvidia")
  set_target_properties(linking.native linking.other PROPERTIES COMPILE_OPTIONS -Xcompiler=-fno-inline)
endif()

foreach(order forward backward)
  list(TRANSFORM parts REPLACE ".+" "$<TARGET_OBJECTS:\\0>" OUTPUT_VARIABLE objects)
  add_executable(linking.${order} ${objects})
  target_link_libraries(linking.${order} PRIVATE ramjet_test_main ramjet_test_settings)
  ramjet_add_test(linking.${order})
  list(REVERSE parts)
endforeach()

if(RAMJET_PLATFORM STREQUAL "nvidia")
  list(TRANSFORM CUDAToolkit_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE toolkit)
  set(compile "${CMAKE_CXX_COMPILER}" -std=c++17 "-I${PROJECT_SOURCE_DIR}" ${toolkit}
              -DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CUDA)
  add_test(NAME must_not_compile.kernel_in_plain_file
           COMMAND "${CMAKE_COMMAND}" "-DCOMPILE=${compile}" "-DFILE=${CMAKE_CURRENT_SOURCE_DIR}/must_not_compile/kernel_in_plain_file.cpp"
                   -P "${PROJECT_SOURCE_DIR}/cmake/checks/ExpectCompileError.cmake")
endif()

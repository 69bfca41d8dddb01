# Sets of compiler flags for single tests. They are libraries, because a library's flags come after the tests' own.

add_library(no_optimisation INTERFACE)
target_compile_options(no_optimisation INTERFACE -O0)
add_library(full_optimisation INTERFACE)
target_compile_options(full_optimisation INTERFACE -O2)
add_library(uninitialised_variables INTERFACE)
target_compile_options(uninitialised_variables INTERFACE -ftrivial-auto-var-init=uninitialized)
add_library(sanitizers INTERFACE)
target_compile_options(sanitizers INTERFACE -g1 -fsanitize=address,undefined -fno-sanitize-recover=all)
target_link_options(sanitizers INTERFACE -fsanitize=address,undefined)

if(RAMJET_PLATFORM STREQUAL "host")
  set(library_of_omp OpenMP::OpenMP_CXX)
  set(library_of_tbb TBB::tbb)
  foreach(system omp tbb)
    string(TOUPPER ${system} SYSTEM)
    add_library(device_system_${system} INTERFACE)
    target_link_libraries(device_system_${system} INTERFACE ${library_of_${system}})
    # With tiny chunks, short inputs are split among the threads too.
    target_compile_definitions(device_system_${system} INTERFACE THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_${SYSTEM}
                                                                 RAMJET_HOST_CHUNK_ITEMS=7)
  endforeach()
endif()

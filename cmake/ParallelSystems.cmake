# Builds the tests of the algorithms again, with omp or tbb as the device system.

set(parallel_systems omp)
if(RAMJET_TEST_ALL OR RAMJET_TEST_THREADS)
  list(APPEND parallel_systems tbb)
endif()
set(programs scan by_key reduce transform select search sort merge segmented_sums segmented_sort
             guarantees/values guarantees/key_order)
list(TRANSFORM programs APPEND _test)
if(RAMJET_TEST_THREADS)
  list(APPEND programs system/planted_race)
elseif(RAMJET_TEST_ALL)
  list(APPEND programs guarantees/size_test into_test ranges/algorithms_test ranges/views_test)
endif()
file(GLOB awkward_tests RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" awkward/*_test.cpp)
foreach(test IN LISTS awkward_tests)
  ramjet_read_test_kind("${CMAKE_CURRENT_SOURCE_DIR}/${test}")
  if(test_kind STREQUAL "device")
    cmake_path(REMOVE_EXTENSION test)
    list(APPEND programs ${test})
  endif()
endforeach()

set(library_of_omp OpenMP::OpenMP_CXX)
set(library_of_tbb TBB::tbb)

foreach(system IN LISTS parallel_systems)
  string(TOUPPER ${system} SYSTEM)
  foreach(program IN LISTS programs)
    string(REPLACE "/" "." target ${program}.${system})
    ramjet_add_target(${target} SOURCES ${program}.cpp)
    target_link_libraries(${target} PRIVATE ramjet_test_main ${library_of_${system}})
    # With tiny chunks, short inputs split too.
    target_compile_definitions(${target} PRIVATE THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_${SYSTEM}
                                                 RAMJET_TEST_CHUNK_ITEMS=7
                                                 $<$<BOOL:${is_quick}>:RAMJET_TEST_FEWER_TYPES>)
    if(program MATCHES "size_test")
      target_compile_options(${target} PRIVATE -O2)
    endif()
    ramjet_add_test(${target})
    # Threads that spin while they wait are slow where there are more of them than cores.
    set_tests_properties(${target} PROPERTIES ENVIRONMENT "OMP_NUM_THREADS=3;OMP_WAIT_POLICY=passive")
  endforeach()
endforeach()

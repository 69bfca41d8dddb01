# The program all_algorithms, which calls every algorithm and vector operation, and checks itself without GoogleTest.

file(GLOB sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)

# Compiles the named files as one, because a GPU compiler spends several seconds on the headers of each file.
function(ramjet_join_sources name)
  list(TRANSFORM ARGN APPEND .cpp OUTPUT_VARIABLE files)
  ramjet_join(joined ${name} ${files})
  list(REMOVE_ITEM sources ${files})
  set(sources ${sources} "${joined}" PARENT_SCOPE)
endfunction()

ramjet_join_sources(loops main elementwise vectors collectives shuffles)
ramjet_join_sources(scans scans partitions segments selections)
ramjet_join_sources(reductions reductions compactions)
ramjet_join_sources(sorts sorts searches)

# Its sources take the default provider and the native kernels through policies. The vectors take no policy, so they
# are compiled once more.
function(ramjet_add_all_algorithms name)
  cmake_parse_arguments(arg "" "PRIMITIVES;WAVE_SIZE" "OPTIONS" ${ARGN})
  ramjet_add_target(${name} PRIMITIVES ${arg_PRIMITIVES} WAVE_SIZE "${arg_WAVE_SIZE}" SOURCES ${sources})
  target_link_libraries(${name} PRIVATE ramjet::cuda_names)
  list(APPEND arg_OPTIONS -DRAMJET_NO_CUSTOMARY_INCLUDES)
  target_compile_options(${name} PRIVATE ${arg_OPTIONS})
  if(arg_PRIMITIVES STREQUAL "rocprim")
    ramjet_add_target(${name}.vectors LIBRARY OBJECT PRIMITIVES native WAVE_SIZE "${arg_WAVE_SIZE}" SOURCES vectors.cpp)
    target_compile_options(${name}.vectors PRIVATE ${arg_OPTIONS})
    target_link_libraries(${name} PRIVATE ${name}.vectors)
  endif()
  ramjet_add_test(${name})
endfunction()

if(RAMJET_PLATFORM STREQUAL "emulator")
  # The other tests have the emulator's own small tiles.
  ramjet_add_all_algorithms(all_algorithms.amd-tiles PRIMITIVES native WAVE_SIZE 64 OPTIONS -DRAMJET_TUNING=amd)
  ramjet_add_all_algorithms(all_algorithms.nvidia-tiles PRIMITIVES native WAVE_SIZE 32 OPTIONS -DRAMJET_TUNING=nvidia)
elseif(RAMJET_PLATFORM STREQUAL "amd")
  set(RAMJET_TEST_FURTHER_CHIPS "" CACHE STRING "AMD chips that all_algorithms is built for, besides GPU_TARGETS")
  list(TRANSFORM RAMJET_TEST_FURTHER_CHIPS PREPEND --offload-arch= OUTPUT_VARIABLE further_chips)
  ramjet_add_all_algorithms(all_algorithms PRIMITIVES rocprim OPTIONS ${ramjet_first_chip_only} ${further_chips})
else()
  ramjet_add_all_algorithms(all_algorithms PRIMITIVES native)
endif()

# What tests and examples are made and registered with.

include("${CMAKE_CURRENT_LIST_DIR}/TestInputs.cmake")

option(RAMJET_TEST_ALL "Build the full matrix of variants, types and header checks" OFF)
option(RAMJET_TEST_ALL_VARIANTS "On the emulator, build both providers at both wave sizes, with no more types" OFF)
option(RAMJET_TEST_NEWER_ROCM "Build the tests that depend on the version of ROCm, for ROCm 6 or later" OFF)
option(RAMJET_TEST_THREADS "Build only the tests of the parallel host systems, for ThreadSanitizer" OFF)
set(RAMJET_TEST_SEED "" CACHE STRING "On the emulator, run the tests a second time with this RAMJET_EMULATOR_SEED")
ramjet_choice(RAMJET_COMPUTE_SANITIZER "" "The tool of NVIDIA's compute-sanitizer to run the tests under"
              memcheck racecheck synccheck initcheck)

# The default lanes take fewer variants, and where there is no GPU they give hipcc and nvcc few files and one chip.
set(ramjet_test_is_quick ON)
if(RAMJET_TEST_ALL OR RAMJET_TEST_ALL_VARIANTS OR RAMJET_TEST_NEWER_ROCM OR
   (ramjet_can_run AND RAMJET_PLATFORM MATCHES "amd|nvidia"))
  set(ramjet_test_is_quick OFF)
elseif(RAMJET_PLATFORM STREQUAL "amd")
  set(ramjet_first_chip_only ${GPU_TARGETS})
  list(POP_FRONT ramjet_first_chip_only)
  list(TRANSFORM ramjet_first_chip_only PREPEND --no-offload-arch=)
endif()

set(ramjet_test_launcher "")
if(RAMJET_COMPUTE_SANITIZER)
  find_program(RAMJET_COMPUTE_SANITIZER_PROGRAM compute-sanitizer HINTS "${CUDAToolkit_BIN_DIR}" REQUIRED)
  # Some tests make no runtime call at all, and the tool hangs if it follows the child process of a death test.
  set(ramjet_test_launcher "${RAMJET_COMPUTE_SANITIZER_PROGRAM}" --tool ${RAMJET_COMPUTE_SANITIZER} --error-exitcode 1
                           --require-cuda-init no --target-processes application-only)
endif()

# A simulator is slow, so the tests keep to short ranges there.
if(RAMJET_TEST_LAUNCHER)
  separate_arguments(ramjet_test_launcher UNIX_COMMAND "env RAMJET_TEST_SHORT=1 ${RAMJET_TEST_LAUNCHER}")
endif()

# Clang 19 and 22 miscompile some AMD kernels, in ways that this launcher sees.
if(RAMJET_PLATFORM STREQUAL "amd" AND RAMJET_TEST_NEWER_ROCM)
  set(ramjet_compile_checker "${PROJECT_SOURCE_DIR}/testing/kernels/checked_compile.py")
  set(ramjet_checked_compile python3 -B "${ramjet_compile_checker}")
  list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER ${ramjet_checked_compile})
endif()

if(RAMJET_TEST_THREADS)
  set(ramjet_test_launcher env "TSAN_OPTIONS=suppressions='${CMAKE_CURRENT_LIST_DIR}/thread_sanitizer.supp'")
endif()

# Compiling costs more than running, so these are low. They apply only where no build type asks for another level.
set(ramjet_test_optimisation "")
if(NOT CMAKE_BUILD_TYPE)
  if(RAMJET_PLATFORM STREQUAL "emulator" AND RAMJET_TEST_NEWER_ROCM)
    # clang has no level between this and -O1, which takes it minutes on one test of the newer kernels.
    set(ramjet_test_optimisation -O0)
  elseif(RAMJET_PLATFORM STREQUAL "emulator")
    set(ramjet_test_optimisation -Og)
  elseif(RAMJET_PLATFORM STREQUAL "amd" AND NOT ramjet_can_run AND NOT RAMJET_TEST_NEWER_ROCM)
    set(ramjet_test_optimisation -O1)
  elseif(RAMJET_PLATFORM STREQUAL "nvidia" AND ramjet_can_run)
    set(ramjet_test_optimisation -O1)
  endif()
endif()

# GCC spends up to a quarter of a test's compile time on collecting garbage, unless it may first fill a larger heap
# (here 1 GiB).
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:--param=ggc-min-heapsize=1048576>)
endif()

# ramjet_join(<result> <name> <file>...)
#
# Sets <result> to a source file that includes the given files of this folder, or to the file itself if there is one.
function(ramjet_join result name)
  list(TRANSFORM ARGN PREPEND "${CMAKE_CURRENT_SOURCE_DIR}/" OUTPUT_VARIABLE source)
  if(ARGC GREATER 3)
    list(TRANSFORM source REPLACE ".+" "#include \"\\0\"\n")
    string(JOIN "" includes ${source})
    set(source "${CMAKE_CURRENT_BINARY_DIR}/joined/${name}.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "${includes}")
  endif()
  set(${result} "${source}" PARENT_SCOPE)
endfunction()

# ramjet_add_target(<name> [LIBRARY STATIC|SHARED|OBJECT] [PRIMITIVES rocprim|native] [WAVE_SIZE 32|64] [LAUNCHES]
#                   [SOURCES <file>...] [PLAIN_SOURCES <file>...])
#
# Makes an executable, or a library, for this platform. SOURCES go to the GPU compiler. PLAIN_SOURCES are the plain
# .cpp files of a GPU project. It can use GoogleTest; link ramjet_test_main to get a main function. With
# LAUNCHES, the sources may use <<< >>> and extern __shared__ on the emulator too.
function(ramjet_add_target name)
  cmake_parse_arguments(arg LAUNCHES "LIBRARY;PRIMITIVES;WAVE_SIZE" "SOURCES;PLAIN_SOURCES" ${ARGN})
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "ramjet_add_target does not know: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  if(arg_LIBRARY)
    add_library(${name} ${arg_LIBRARY} ${arg_PLAIN_SOURCES})
  else()
    add_executable(${name} ${arg_PLAIN_SOURCES})
  endif()
  ramjet_device_sources(${name} ${arg_SOURCES})
  # The emulator's launcher costs a run of the preprocessor, and our headers must build without it.
  if(NOT arg_LAUNCHES)
    set_target_properties(${name} PROPERTIES CXX_COMPILER_LAUNCHER "${CMAKE_CXX_COMPILER_LAUNCHER}")
  endif()
  if(RAMJET_PLATFORM STREQUAL "amd")
    set_source_files_properties(${arg_PLAIN_SOURCES} PROPERTIES COMPILE_OPTIONS "-x;c++;-Qunused-arguments")
  endif()
  if(ramjet_compile_checker)
    set_property(SOURCE ${arg_SOURCES} APPEND PROPERTY OBJECT_DEPENDS "${ramjet_compile_checker}")
  endif()
  set_target_properties(${name} PROPERTIES RAMJET_PRIMITIVES "${arg_PRIMITIVES}" RAMJET_WAVE_SIZE "${arg_WAVE_SIZE}")
  target_link_libraries(${name} PRIVATE ramjet_test_settings)
endfunction()

function(ramjet_register_run name target)
  # Many tests make runtime calls fail on purpose. The awkward ones do not, so there a failed call is Ramjet's fault.
  if(RAMJET_COMPUTE_SANITIZER AND NOT name MATCHES "^awkward")
    list(APPEND ramjet_test_launcher --report-api-errors no)
  endif()
  add_test(NAME ${name} COMMAND ${ramjet_test_launcher} $<TARGET_FILE:${target}> ${ARGN})
  if(NOT RAMJET_PLATFORM STREQUAL "host")
    set_tests_properties(${name} PROPERTIES RESOURCE_GROUPS gpus:1)
  endif()
  if(RAMJET_PLATFORM STREQUAL "emulator")
    set_tests_properties(${name} PROPERTIES FAIL_REGULAR_EXPRESSION "ramjet emulator: unsafe on HIP")
  endif()
  if(RAMJET_PLATFORM MATCHES "host|emulator" AND NOT RAMJET_TEST_THREADS)
    ramjet_test_reads(${name})
  endif()
endfunction()

# ramjet_add_test(<target> [<argument>...])
#
# Registers an executable with CTest, if this machine can run it.
function(ramjet_add_test target)
  if(ramjet_can_run)
    ramjet_register_run(${target} ${target} ${ARGN})
  endif()
endfunction()

# Registers <target>.seeded, a second run in which the emulator schedules threads, blocks and streams at random.
function(ramjet_add_seeded_test target)
  ramjet_register_run(${target}.seeded ${target})
  set_tests_properties(${target}.seeded PROPERTIES ENVIRONMENT RAMJET_EMULATOR_SEED=${RAMJET_TEST_SEED})
endfunction()

find_package(GTest CONFIG REQUIRED)
add_library(ramjet_test_settings INTERFACE)
target_link_libraries(ramjet_test_settings INTERFACE ramjet::thrust ramjet_warnings GTest::gmock GTest::gtest)
target_compile_options(ramjet_test_settings INTERFACE ${ramjet_test_optimisation}
                       $<$<COMPILE_LANGUAGE:CUDA>:--extended-lambda>)
if(RAMJET_TEST_ALL OR (ramjet_can_run AND RAMJET_PLATFORM MATCHES "amd|nvidia" AND NOT RAMJET_TEST_LAUNCHER))
  target_compile_definitions(ramjet_test_settings INTERFACE RAMJET_TEST_ALL)
endif()
if(NOT ramjet_can_run)
  target_compile_definitions(ramjet_test_settings INTERFACE RAMJET_TEST_COMPILE_ONLY)
endif()

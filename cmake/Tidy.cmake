# The target tidy, which runs clang-tidy over all C++ files. tidy.<path with dots> checks one file.
#
# clang-tidy spends most of its time in the headers that a file includes, and in the templates that it instantiates. So
# files are checked in groups, each group once, in its cheapest variant.

include("${CMAKE_CURRENT_LIST_DIR}/Programs.cmake")

if(NOT RAMJET_PLATFORM STREQUAL "emulator")
  message(FATAL_ERROR "RAMJET_TIDY needs RAMJET_PLATFORM=emulator, where device code is plain C++")
endif()
find_program(RAMJET_CLANG_TIDY clang-tidy REQUIRED)

set(host_flags -x c++ -std=c++17 "-I${PROJECT_SOURCE_DIR}")
set(emulator_flags ${host_flags} ${ramjet_preprocessor_flags} "-I${ramjet_porting_folder}")
include(cmake/PortingHeaders.cmake)
file(GLOB_RECURSE library_headers CONFIGURE_DEPENDS thrust/*.h)
list(APPEND library_headers ${ramjet_porting_headers} "${PROJECT_SOURCE_DIR}/platforms/emulator/hipcub/hipcub.hpp")
file(GLOB_RECURSE unchecked CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" platforms/*.cpp testing/*.cpp
     examples/*.cpp examples/*.cu benchmarks/*.cpp)
list(FILTER unchecked EXCLUDE REGEX "/must_not_compile/")
if(RAMJET_TEST_MPI)
  list(TRANSFORM MPI_CXX_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE mpi_folders)
  list(TRANSFORM MPI_CXX_COMPILE_DEFINITIONS PREPEND -D OUTPUT_VARIABLE mpi_macros)
  list(APPEND emulator_flags ${mpi_folders} ${mpi_macros})
else()
  list(FILTER library_headers EXCLUDE REGEX "/thrust/mpi(\\.h|/(detail/)?[^/]+)$")
  list(FILTER unchecked EXCLUDE REGEX "/mpi/")
endif()
add_custom_target(tidy)

# ramjet_tidy_target(<target> [NAMESPACES] FILES <file>... FLAGS <compiler flag>...)
function(ramjet_tidy_target target)
  cmake_parse_arguments(arg NAMESPACES "" "FILES;FLAGS" ${ARGN})
  set(stem "${CMAKE_CURRENT_BINARY_DIR}/${target}")
  set(sources "")
  foreach(source IN LISTS arg_FILES)
    cmake_path(ABSOLUTE_PATH source)
    cmake_path(GET source PARENT_PATH folder)
    list(APPEND sources "${source}")
    list(APPEND arg_FLAGS "-iquote${folder}")
  endforeach()
  if(arg_NAMESPACES)
    set(namespaces --namespaces)
  endif()
  set(joiner "${PROJECT_SOURCE_DIR}/cmake/checks/tidy_joined.py")
  # clang-tidy drops the usual options for a dependency file, but not those that go straight to the preprocessor.
  add_custom_command(OUTPUT ${target}.clean
                     COMMAND python3 "${joiner}" "${stem}.cpp" ${sources} ${namespaces} --
                             "${RAMJET_CLANG_TIDY}" --quiet "--config-file=${PROJECT_SOURCE_DIR}/.clang-tidy"
                             "${stem}.cpp" -- ${arg_FLAGS} -fno-caret-diagnostics
                             "-Wp,-dependency-file,${stem}.d,-MT,${target}.clean"
                     COMMAND "${CMAKE_COMMAND}" -E touch ${target}.clean
                     DEPENDS ${sources} "${joiner}" .clang-tidy platforms/emulator/rewrite_launches.py
                     DEPFILE "${stem}.d" COMMENT "clang-tidy ${target}" VERBATIM)
  add_custom_target(${target} DEPENDS ${target}.clean)
endfunction()

# Sets <result> to the cheapest flags under which all of the files compile.
function(ramjet_tidy_flags result)
  set(flags ${host_flags})
  set(lean "")
  foreach(file IN LISTS ARGN)
    set(kind hip)
    if(file MATCHES "^testing/(.*_test\\.cpp)$")
      set(test ${CMAKE_MATCH_1})
      ramjet_read_test_kind(${test} kind)
      if(NOT test IN_LIST ungrouped_tests AND NOT test MATCHES "^(linking|mpi)/")
        set(lean -DRAMJET_NO_CUSTOMARY_INCLUDES)
      endif()
    endif()
    if(file MATCHES "cpp20_test")
      list(APPEND flags -std=c++20)
    elseif(kind STREQUAL "parallel" OR file MATCHES "^benchmarks/omp/")
      list(APPEND flags -fopenmp)
    elseif(NOT kind MATCHES "host|device")
      set(flags ${emulator_flags} -DRAMJET_PRIMITIVES=native)
    endif()
  endforeach()
  if(ARGN MATCHES "^testing/emulator/")
    list(REMOVE_ITEM flags "-I${ramjet_porting_folder}")
  endif()
  set(${result} ${flags} ${lean} -DRAMJET_TEST_COMPILE_ONLY -fdelayed-template-parsing PARENT_SCOPE)
endfunction()

# ramjet_tidy_group(<name> <regex> [NAMESPACES])
#
# Checks the matching files that no earlier group has, as one. Files that are separate programs need NAMESPACES.
function(ramjet_tidy_group name regex)
  set(files ${unchecked})
  list(FILTER files INCLUDE REGEX "${regex}")
  if(NOT files)
    return()
  endif()
  list(REMOVE_ITEM unchecked ${files})
  set(unchecked ${unchecked} PARENT_SCOPE)
  ramjet_tidy_flags(flags ${files})
  ramjet_tidy_target(tidy.${name} ${ARGN} FILES ${files} FLAGS ${flags})
  add_dependencies(tidy tidy.${name})
endfunction()

list(TRANSFORM library_headers REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" includes ${library_headers})
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
ramjet_tidy_target(tidy.thrust FILES "${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp" FLAGS ${emulator_flags} -fopenmp)
add_dependencies(tidy tidy.thrust)

foreach(file IN LISTS unchecked)
  string(REPLACE "/" "." target tidy.${file})
  ramjet_tidy_flags(flags ${file})
  ramjet_tidy_target(${target} FILES ${file} FLAGS ${flags})
endforeach()

# ramjet_tidy_programs(<name> <program>...)
#
# Checks test programs as one group, unless an earlier group has them.
function(ramjet_tidy_programs name)
  set(files "")
  foreach(program IN LISTS ARGN)
    list(APPEND files ${files_of_${program}})
  endforeach()
  list(JOIN files "|" files)
  ramjet_tidy_group(${name} "^testing/(${files})$")
  set(unchecked ${unchecked} PARENT_SCOPE)
endfunction()

# Each group costs several seconds for its headers, so programs with the same flags and similar includes share one.
ramjet_tidy_programs(all_calls_on_gpu guarantees guarantees.size_test rocm.adapters_test)
ramjet_tidy_programs(all_calls_on_host ranges merges awkward.sorts host_algorithms)
ramjet_tidy_programs(runtime streams guarantees.lifetime_test guarantees.progress_test)
ramjet_tidy_programs(primitives basics segments sorts select_test awkward.functors)
ramjet_tidy_programs(types vocabulary numerics)
foreach(program IN LISTS ramjet_programs)
  ramjet_tidy_programs(${program} ${program})
endforeach()
ramjet_tidy_group(all_algorithms "^testing/all_algorithms/")
ramjet_tidy_group(linking "^testing/linking/")
ramjet_tidy_group(emulator "^platforms/emulator/src/")
ramjet_tidy_group(examples "^examples/" NAMESPACES)
ramjet_tidy_group(differential "^testing/((differential|kernels|resource_groups)/|includes/(customary|only))" NAMESPACES)
ramjet_tidy_group(benchmarks.suite "^benchmarks/suite/")
ramjet_tidy_group(benchmarks "^benchmarks/[^/]+$" NAMESPACES)

list(TRANSFORM unchecked REPLACE "/" ".")
list(TRANSFORM unchecked PREPEND tidy.)
add_dependencies(tidy ${unchecked})

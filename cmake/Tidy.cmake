# The target tidy, which runs clang-tidy over all C++ files, and tidy.<path with dots> for each file.
#
# Its time goes with the number of template instantiations. So the library's headers are checked in one file, and
# each test once, in its cheapest variant, with only the templates that it instantiates.

include("${CMAKE_CURRENT_LIST_DIR}/Lanes.cmake")

if(NOT RAMJET_PLATFORM STREQUAL "emulator")
  message(FATAL_ERROR "RAMJET_TIDY needs RAMJET_PLATFORM=emulator, where device code is plain C++")
endif()
find_program(RAMJET_CLANG_TIDY clang-tidy REQUIRED)

set(host_flags -x c++ -std=c++17 "-I${PROJECT_SOURCE_DIR}")
set(emulator_flags ${host_flags} ${ramjet_preprocessor_flags} "-I${ramjet_porting_folder}")
file(GLOB_RECURSE all_headers CONFIGURE_DEPENDS thrust/*.h platforms/*.h platforms/*.hpp testing/*.h examples/*.h
     benchmarks/*.h porting/*.h porting/*.cuh)
if(RAMJET_TEST_MPI)
  list(TRANSFORM MPI_CXX_INCLUDE_DIRS PREPEND -isystem OUTPUT_VARIABLE mpi_folders)
  list(TRANSFORM MPI_CXX_COMPILE_DEFINITIONS PREPEND -D OUTPUT_VARIABLE mpi_macros)
  list(APPEND emulator_flags ${mpi_folders} ${mpi_macros})
else()
  list(FILTER all_headers EXCLUDE REGEX "/thrust/mpi(\\.h|/(detail/)?[^/]+)$")
endif()
add_custom_target(tidy)

# If the file named by the variable uses <<< >>> or extern __shared__, points the variable at a copy in plain C++.
# The launcher cannot serve: it expands macros and drops comments, and clang-tidy checks both.
function(ramjet_rewrite_for_tidy target variable)
  set(source "${${variable}}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(STRINGS "${source}" launches REGEX "<<<|extern +__shared__")
  if(launches STREQUAL "")
    return()
  endif()

  cmake_path(GET source FILENAME name)
  set(copy_folder "${CMAKE_CURRENT_BINARY_DIR}/rewritten/${target}")
  set(copy "${copy_folder}/${name}.cpp")
  file(MAKE_DIRECTORY "${copy_folder}")
  set(rewriter "${ramjet_SOURCE_DIR}/platforms/emulator/rewrite_launches.py")
  add_custom_command(OUTPUT "${copy}" COMMAND python3 "${rewriter}" "${source}" "${copy}"
                     DEPENDS "${source}" "${rewriter}" VERBATIM)
  set(${variable} "${copy}" PARENT_SCOPE)
endfunction()

# ramjet_tidy(<name> <file> <compiler flag>...)
function(ramjet_tidy name source)
  string(REPLACE "/" "." target "tidy.${name}")
  cmake_path(GET source PARENT_PATH folder)
  if(NOT source MATCHES "/platforms/")
    ramjet_rewrite_for_tidy(${target} source)
  endif()
  add_custom_command(OUTPUT ${target}.clean
                     COMMAND "${RAMJET_CLANG_TIDY}" --quiet "--config-file=${PROJECT_SOURCE_DIR}/.clang-tidy" "${source}"
                             -- ${ARGN} "-iquote${folder}" -fno-caret-diagnostics
                     COMMAND "${CMAKE_COMMAND}" -E touch ${target}.clean
                     DEPENDS "${source}" ${all_headers} .clang-tidy COMMENT "clang-tidy ${name}" VERBATIM)
  add_custom_target(${target} DEPENDS ${target}.clean)
  add_dependencies(tidy ${target})
endfunction()

set(library_headers ${all_headers})
list(FILTER library_headers INCLUDE REGEX "/(thrust|porting)/.*\\.(h|cuh)$")
list(TRANSFORM library_headers REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" includes ${library_headers})
file(CONFIGURE OUTPUT all_headers.cpp CONTENT "${includes}")
ramjet_tidy(thrust "${CMAKE_CURRENT_BINARY_DIR}/all_headers.cpp" ${emulator_flags} -fopenmp)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" platforms/*.cpp testing/*.cpp
     examples/*.cpp examples/*.cu benchmarks/*.cpp)
list(FILTER sources EXCLUDE REGEX "/must_not_compile/")
if(NOT RAMJET_TEST_MPI)
  list(FILTER sources EXCLUDE REGEX "/mpi/")
endif()
foreach(source IN LISTS sources)
  set(flags ${emulator_flags} -DRAMJET_PRIMITIVES=native)
  if(source MATCHES "_test\\.cpp$" AND NOT source MATCHES "^testing/linking/")
    ramjet_read_test_kind("${PROJECT_SOURCE_DIR}/${source}")
    if(test_kind MATCHES "host|device")
      set(flags ${host_flags})
    elseif(test_kind STREQUAL "parallel")
      set(flags ${host_flags} -fopenmp)
    endif()
    if(source MATCHES "cpp20_test")
      list(APPEND flags -std=c++20)
    endif()
  elseif(source MATCHES "^benchmarks/omp/")
    set(flags ${host_flags} -fopenmp)
  endif()
  ramjet_tidy(${source} "${PROJECT_SOURCE_DIR}/${source}" ${flags} -DRAMJET_TEST_COMPILE_ONLY
              -fdelayed-template-parsing)
endforeach()

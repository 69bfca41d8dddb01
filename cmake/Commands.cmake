# Spells ramjet::thrust out as command lines, for files that are no part of this build.
#
# Sets ramjet_compile_command and ramjet_preprocessor_flags. For scripts/run, writes compile-command, link-command and
# link-libraries to the build folder, with one argument a line.

if(RAMJET_PLATFORM STREQUAL "nvidia")
  # nvcc optimises device code by default, and warns if the user's flags name a second level.
  set(compiler "${CMAKE_CUDA_COMPILER}" -forward-unknown-to-host-compiler ${ramjet_architecture_flags})
  set(language -x cu --extended-lambda)
elseif(RAMJET_PLATFORM STREQUAL "amd")
  set(compiler "${CMAKE_CXX_COMPILER}" ${ramjet_architecture_flags})
  set(language -x hip)
else()
  set(compiler "${CMAKE_CXX_COMPILER}" -O1)
  set(language -x c++)
endif()

list(TRANSFORM ramjet_include_folders PREPEND -I OUTPUT_VARIABLE includes)
foreach(folder IN LISTS ramjet_system_include_folders)
  list(APPEND includes -isystem "${folder}")
endforeach()
list(TRANSFORM ramjet_definitions PREPEND -D OUTPUT_VARIABLE definitions)
set(ramjet_preprocessor_flags ${includes} ${definitions})
set(ramjet_compile_command ${compiler} ${language} -std=c++17 ${ramjet_preprocessor_flags} ${ramjet_options})

set(launcher "")
set(link_libraries "")
if(RAMJET_PLATFORM STREQUAL "emulator")
  _ramjet_emulator_launcher(launcher)
  set(link_libraries $<TARGET_FILE:ramjet_emulator> $<TARGET_LINKER_FILE:Boost::context> -pthread)
elseif(RAMJET_PLATFORM STREQUAL "amd")
  _ramjet_amd_launcher(launcher)
endif()

function(ramjet_write_arguments name)
  list(TRANSFORM ARGN APPEND "\n")
  string(JOIN "" lines ${ARGN})
  file(GENERATE OUTPUT ${name} CONTENT "${lines}")
endfunction()

ramjet_write_arguments(compile-command ${launcher} ${ramjet_ccache} ${ramjet_compile_command})
ramjet_write_arguments(link-command ${compiler})
ramjet_write_arguments(link-libraries ${link_libraries})

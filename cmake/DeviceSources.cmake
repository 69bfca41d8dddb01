# ramjet_device_sources(<target> <file>...)
#
# Adds files that hold kernels or call device algorithms, whatever their extension, to a target of this platform.

include_guard()

function(ramjet_device_sources target)
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source)
    if(RAMJET_PLATFORM STREQUAL "emulator")
      _ramjet_rewrite_launches(${target} source)
    endif()
    if(RAMJET_PLATFORM STREQUAL "nvidia")
      set_source_files_properties("${source}" PROPERTIES LANGUAGE CUDA)
    elseif(NOT source MATCHES "\\.cpp$")
      set_source_files_properties("${source}" PROPERTIES LANGUAGE CXX)
    endif()
    target_sources(${target} PRIVATE "${source}")
  endforeach()
endfunction()

# If the file named by the variable uses <<< >>> or extern __shared__, points the variable at a copy that plain C++ can compile.
function(_ramjet_rewrite_launches target variable)
  set(source "${${variable}}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${source}")
  file(STRINGS "${source}" launches REGEX "<<<|extern +__shared__")
  if(launches STREQUAL "")
    return()
  endif()

  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET source FILENAME name)
  set(copy_folder "${CMAKE_CURRENT_BINARY_DIR}/rewritten/${target}")
  set(copy "${copy_folder}/${name}.cpp")
  file(MAKE_DIRECTORY "${copy_folder}")
  set(rewriter "${ramjet_SOURCE_DIR}/platforms/emulator/rewrite_launches.py")
  add_custom_command(OUTPUT "${copy}" COMMAND python3 "${rewriter}" "${source}" "${copy}"
                     DEPENDS "${source}" "${rewriter}" VERBATIM)
  set_source_files_properties("${copy}" PROPERTIES COMPILE_OPTIONS "-iquote${folder}")
  set(${variable} "${copy}" PARENT_SCOPE)
endfunction()

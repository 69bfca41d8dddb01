# ramjet_device_sources(<target> <file>...)
#
# Adds files that hold kernels or call device algorithms, whatever their extension, to a target of this platform.
# On the emulator, all C++ files of that target may then use <<< >>> and extern __shared__.

include_guard()

function(ramjet_device_sources target)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  set(amd_options "")
  # Ramjet's own build gives the chips to every target.
  if(ARGN AND RAMJET_PLATFORM STREQUAL "amd" AND NOT "HIP" IN_LIST languages AND NOT ramjet_IS_TOP_LEVEL)
    _ramjet_compile_as_hip(${target} amd_options)
  endif()
  foreach(source IN LISTS ARGN)
    cmake_path(ABSOLUTE_PATH source)
    target_sources(${target} PRIVATE "${source}")
    set(file SOURCE "${source}" TARGET_DIRECTORY ${target})
    if(RAMJET_PLATFORM STREQUAL "nvidia")
      set_property(${file} PROPERTY LANGUAGE CUDA)
    elseif(RAMJET_PLATFORM STREQUAL "amd" AND "HIP" IN_LIST languages)
      set_property(${file} PROPERTY LANGUAGE HIP)
    elseif(NOT source MATCHES "\\.cpp$")
      set_property(${file} PROPERTY LANGUAGE CXX)
      # CMake adds `-x c++` only from policy CMP0119 on, and hipcc takes that for a file without kernels.
      set_property(${file} APPEND PROPERTY COMPILE_OPTIONS $<IF:$<STREQUAL:${RAMJET_PLATFORM},amd>,-xhip,-xc++>)
    endif()
    set_property(${file} APPEND PROPERTY COMPILE_OPTIONS ${amd_options})
    set_property(${file} APPEND PROPERTY COMPILE_OPTIONS $<TARGET_PROPERTY:RAMJET_CU_PRELUDE>)
  endforeach()
  if(RAMJET_PLATFORM STREQUAL "amd" AND ARGN MATCHES "\\.cu(;|$)")
    _ramjet_use_amd_launcher(${target})
  elseif(RAMJET_PLATFORM STREQUAL "emulator" AND ARGN)
    _ramjet_use_launcher(${target})
    file(GLOB_RECURSE rewriter "${ramjet_INCLUDE_DIR}/platforms/emulator/*.py")
    set_property(SOURCE ${ARGN} TARGET_DIRECTORY ${target} APPEND PROPERTY OBJECT_DEPENDS ${rewriter})
  endif()
endfunction()

# Sets <result> to the options with which the C++ compiler builds a file's kernels for the project's chips.
function(_ramjet_compile_as_hip target result)
  _ramjet_check_hip_compiler()
  if(_ramjet_problem)
    message(FATAL_ERROR "The device sources of ${target} cannot be built for an AMD GPU. ${_ramjet_problem}")
  endif()
  _ramjet_named_chips(options)
  list(TRANSFORM options PREPEND --offload-arch=)
  if(CMAKE_CXX_COMPILER MATCHES "hipcc$")
    # Without them, hipcc looks for this machine's GPUs when it links.
    set_property(TARGET ${target} APPEND PROPERTY LINK_OPTIONS ${options})
  else()
    list(APPEND options -xhip)
  endif()
  set(${result} ${options} PARENT_SCOPE)
endfunction()

# Sets <result> to the words that go before a compiler, so that the emulator accepts <<< >>> and extern __shared__.
function(_ramjet_emulator_launcher result)
  set(${result} python3 -S "${ramjet_INCLUDE_DIR}/platforms/emulator/compiler_launcher.py" ${CMAKE_CXX_COMPILER_ID}
      PARENT_SCOPE)
endfunction()

# The target's own launcher, such as ccache, stays, and runs after ours.
function(_ramjet_use_launcher target)
  _ramjet_emulator_launcher(ours)
  get_property(theirs TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER)
  if(NOT theirs MATCHES "/compiler_launcher\\.py;")
    set_property(TARGET ${target} PROPERTY CXX_COMPILER_LAUNCHER ${ours} ${theirs})
  endif()
endfunction()

# Sets <result> to the words that go before an AMD compiler, so that it accepts `<< <` and `>> >` as nvcc does.
# ROCm does not need Python, so without it the result is empty.
function(_ramjet_amd_launcher result)
  find_program(RAMJET_PYTHON python3)
  set(${result} "" PARENT_SCOPE)
  if(RAMJET_PYTHON)
    set(${result} "${RAMJET_PYTHON}" -S "${ramjet_INCLUDE_DIR}/platforms/amd/join_chevrons.py" PARENT_SCOPE)
  endif()
endfunction()

function(_ramjet_use_amd_launcher target)
  _ramjet_amd_launcher(ours)
  foreach(property CXX_COMPILER_LAUNCHER HIP_COMPILER_LAUNCHER)
    get_property(theirs TARGET ${target} PROPERTY ${property})
    if(NOT theirs MATCHES "/join_chevrons\\.py")
      set_property(TARGET ${target} PROPERTY ${property} ${ours} ${theirs})
    endif()
  endforeach()
endfunction()

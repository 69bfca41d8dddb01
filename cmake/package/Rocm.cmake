# Finds the ROCm that a project named: its HIP, its rocPRIM and the chips to build for.
#
# A command that can fail sets _ramjet_problem to a message, or else to "". Its caller decides whether that is fatal.

include_guard(GLOBAL)

function(_ramjet_check_hip_compiler)
  set(_ramjet_problem "")
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(NOT "HIP" IN_LIST languages AND NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    string(CONCAT _ramjet_problem
           "The C++ compiler ${CMAKE_CXX_COMPILER} does not compile HIP, and CMake's HIP language is not enabled. "
           "Configure a new build folder with -DCMAKE_CXX_COMPILER=hipcc or ROCm's clang++, or call "
           "enable_language(HIP) before you look for the package.")
  endif()
  return(PROPAGATE _ramjet_problem)
endfunction()

# Sets <result> to GPU_TARGETS, or else to its older name AMDGPU_TARGETS.
function(_ramjet_named_chips result)
  set(${result} ${AMDGPU_TARGETS})
  if(GPU_TARGETS)
    set(${result} ${GPU_TARGETS})
  endif()
  set(${result} "${${result}}" PARENT_SCOPE)
endfunction()

# Sets <result> to the prefixes that rocprim_DIR, which find_package(rocprim) also sets, and rocprim_ROOT name.
function(_ramjet_rocprim_prefixes result)
  set(prefixes ${rocprim_ROOT} $ENV{rocprim_ROOT})
  if(rocprim_DIR)
    string(REGEX REPLACE "/(lib[^/]*(/[^/]+)?|share)/cmake/rocprim/?$" "" prefix "${rocprim_DIR}")
    set(prefixes "${prefix}")
  endif()
  set(${result} "${prefixes}" PARENT_SCOPE)
endfunction()

# Sets <result> to the prefixes where the compiler's own ROCm may be: it keeps hipcc in bin/, and clang++ in llvm/bin/.
function(_ramjet_compiler_prefixes result)
  string(REGEX REPLACE "(/lib)?(/llvm)?/bin/[^/]+$" "" prefix "${CMAKE_CXX_COMPILER}")
  set(${result} ${CMAKE_HIP_COMPILER_ROCM_ROOT} "${prefix}" PARENT_SCOPE)
endfunction()

# _ramjet_find_hip(ANYWHERE|IF_NAMED)
#
# Loads HIP's package, and sets _ramjet_hip_prefix to its prefix or to "". It is a macro, so that the caller gets the
# package's variables.
macro(_ramjet_find_hip where)
  set(_ramjet_rocm_path "${ROCM_PATH}")
  if(NOT _ramjet_rocm_path)
    set(_ramjet_rocm_path "$ENV{ROCM_PATH}")
  endif()
  _ramjet_rocprim_prefixes(_ramjet_search)
  if("${where}" STREQUAL "ANYWHERE")
    _ramjet_compiler_prefixes(_ramjet_beside_compiler)
    list(APPEND _ramjet_search ${_ramjet_beside_compiler} PATHS /opt/rocm)
  else()
    list(APPEND _ramjet_search NO_SYSTEM_ENVIRONMENT_PATH NO_CMAKE_SYSTEM_PATH)
  endif()
  find_package(hip CONFIG QUIET HINTS ${_ramjet_rocm_path} ${_ramjet_search})
  # HIP's package overwrites the variable with the environment's.
  if(_ramjet_rocm_path)
    set(ROCM_PATH "${_ramjet_rocm_path}")
  endif()
  _ramjet_check_found_hip(${where} ${hip_ROOT} $ENV{hip_ROOT} ${_ramjet_rocm_path})
endmacro()

# _ramjet_check_found_hip(ANYWHERE|IF_NAMED [<prefix that the project named>...])
function(_ramjet_check_found_hip where)
  set(_ramjet_problem "")
  set(_ramjet_hip_prefix "")
  set(named "")
  if(ARGN)
    file(REAL_PATH "${ARGV1}" named)
  endif()
  if(hip_FOUND)
    cmake_path(GET hip_INCLUDE_DIR PARENT_PATH _ramjet_hip_prefix)
    file(REAL_PATH "${_ramjet_hip_prefix}" _ramjet_hip_prefix)
  endif()

  if(NOT hip_FOUND AND (named OR hip_DIR OR where STREQUAL "ANYWHERE"))
    string(CONCAT _ramjet_problem "HIP's CMake package was not found. Set ROCM_PATH to the folder that holds ROCm's "
                                  "include/ and lib/; it is now '${ROCM_PATH}'. ${hip_NOT_FOUND_MESSAGE}")
  elseif(named AND _ramjet_hip_prefix STREQUAL "/usr" AND NOT named MATCHES "^/(usr)?$")
    # find_package falls back on the system's package without a word, and the project's own calls ignore ROCM_PATH.
    string(CONCAT _ramjet_problem
           "ROCM_PATH or hip_ROOT names the ROCm in ${ARGV1}, but CMake found the system's HIP in ${hip_DIR}. Check "
           "that folder, add it to CMAKE_PREFIX_PATH, and configure with --fresh.")
  endif()
  return(PROPAGATE _ramjet_problem _ramjet_hip_prefix)
endfunction()

# _ramjet_find_rocprim(amd|emulator <HIP's prefix, or "">)
#
# Sets RAMJET_ROCPRIM_INCLUDE_DIR. This is not find_package(rocprim), because that loads HIP's package, which neither
# the emulator nor hipcc needs.
function(_ramjet_find_rocprim platform rocm)
  if(NOT rocm)
    set(rocm "${ROCM_PATH}")
  endif()
  # The environment's ROCM_PATH is meant for GPU builds. The emulator's compiler may reject that rocPRIM.
  if(NOT rocm AND platform STREQUAL "amd")
    set(rocm "$ENV{ROCM_PATH}")
  endif()

  _ramjet_rocprim_prefixes(named)
  if(named)
    set(search PATHS ${named} NO_DEFAULT_PATH)
  elseif(rocm AND NOT rocm STREQUAL "/usr")
    # The system's rocPRIM belongs to another HIP.
    set(named "${rocm}")
    set(search HINTS "${rocm}" NO_SYSTEM_ENVIRONMENT_PATH NO_CMAKE_SYSTEM_PATH)
  else()
    set(named "the system's folders")
    set(search PATHS $ENV{ROCM_PATH} /opt/rocm)
    if(NOT rocm AND platform STREQUAL "amd")
      _ramjet_compiler_prefixes(beside_compiler)
      list(APPEND search HINTS ${beside_compiler})
    endif()
  endif()
  find_path(RAMJET_ROCPRIM_INCLUDE_DIR rocprim/rocprim.hpp ${search} PATH_SUFFIXES include
            DOC "The folder that holds rocprim/")

  set(_ramjet_problem "")
  if(NOT RAMJET_ROCPRIM_INCLUDE_DIR)
    string(CONCAT _ramjet_problem "rocPRIM was not found in ${named}. Install it, set rocprim_ROOT to the folder that "
                                  "holds include/rocprim/, or set RAMJET_PRIMITIVES=native.")
  endif()
  return(PROPAGATE _ramjet_problem)
endfunction()

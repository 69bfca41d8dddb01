# The three choices that a user of the library makes.

function(ramjet_choice name default help)
  set(${name} "${default}" CACHE STRING "${help}")
  set_property(CACHE ${name} PROPERTY STRINGS ${ARGN})
  if(NOT ${name} STREQUAL default AND NOT ${name} IN_LIST ARGN)
    list(JOIN ARGN ", " choices)
    message(FATAL_ERROR "${name} is '${${name}}', but must be one of: ${choices}")
  endif()
endfunction()

include("${CMAKE_CURRENT_LIST_DIR}/package/Platform.cmake")
block()
  _ramjet_choose_platform(chosen was_detected host)
  _ramjet_record_platform("${chosen}" ${was_detected})
endblock()

ramjet_choice(RAMJET_PLATFORM host "Where thrust::device runs" host emulator amd nvidia)
ramjet_choice(RAMJET_PRIMITIVES "" "Who provides the primitives; empty for the platform's default" rocprim native)
ramjet_choice(RAMJET_WAVE_SIZE "" "The emulator's wave size; empty for 64" 32 64)

if(RAMJET_PRIMITIVES AND RAMJET_PLATFORM STREQUAL "host")
  message(FATAL_ERROR "RAMJET_PRIMITIVES chooses between GPU kernels, and RAMJET_PLATFORM=host has none")
elseif(RAMJET_PRIMITIVES STREQUAL "rocprim" AND RAMJET_PLATFORM STREQUAL "nvidia")
  message(FATAL_ERROR "rocPRIM does not support NVIDIA GPUs: use RAMJET_PRIMITIVES=native")
elseif(RAMJET_WAVE_SIZE AND NOT RAMJET_PLATFORM STREQUAL "emulator")
  message(FATAL_ERROR "RAMJET_WAVE_SIZE needs RAMJET_PLATFORM=emulator: a real GPU has its own wave size")
endif()

# Tells a platform that the project asked for from one that Ramjet detected.
#
# Both are in the cache, where projects read them. A detected one has a help text of its own, which -DRAMJET_PLATFORM
# replaces. It is detected anew on each configure, so that it never passes for a request.

include_guard(GLOBAL)

# _ramjet_choose_platform(<platform> <is_detected> <fallback>)
#
# Once ramjet::thrust exists, the answer is the one that it was made for.
function(_ramjet_choose_platform platform is_detected fallback)
  if(TARGET ramjet::thrust)
    get_property(${platform} GLOBAL PROPERTY RAMJET_CHOSEN_PLATFORM)
    get_property(${is_detected} GLOBAL PROPERTY RAMJET_PLATFORM_IS_DETECTED)
    return(PROPAGATE ${platform} ${is_detected})
  endif()

  get_property(help CACHE RAMJET_PLATFORM PROPERTY HELPSTRING)
  if(help STREQUAL "Where thrust::device runs (detected: $CACHE{RAMJET_PLATFORM})")
    unset(RAMJET_PLATFORM CACHE)
  endif()

  set(${is_detected} TRUE)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(RAMJET_PLATFORM)
    set(${platform} "${RAMJET_PLATFORM}")
    set(${is_detected} FALSE)
  elseif("CUDA" IN_LIST languages)
    set(${platform} nvidia)
  elseif("HIP" IN_LIST languages OR CMAKE_CXX_COMPILER MATCHES "hipcc$" OR TARGET hip::device)
    set(${platform} amd)
  else()
    set(${platform} ${fallback})
  endif()
  return(PROPAGATE ${platform} ${is_detected})
endfunction()

# Puts the platform in the cache, and keeps it for later calls of _ramjet_choose_platform.
function(_ramjet_record_platform platform is_detected)
  set_property(GLOBAL PROPERTY RAMJET_CHOSEN_PLATFORM "${platform}")
  set_property(GLOBAL PROPERTY RAMJET_PLATFORM_IS_DETECTED ${is_detected})
  # A request that is only a normal variable must not outlive that variable either.
  if("$CACHE{RAMJET_PLATFORM}" STREQUAL "")
    set(RAMJET_PLATFORM "${platform}" CACHE STRING "Where thrust::device runs (detected: ${platform})" FORCE)
  endif()
endfunction()

# Sets ramjet_porting_headers to the headers of porting/ that compile, which leaves out those that only refuse.

file(GLOB_RECURSE ramjet_porting_headers CONFIGURE_DEPENDS "${ramjet_porting_folder}/*.h" "${ramjet_porting_folder}/*.cuh")
foreach(header IN LISTS ramjet_porting_headers)
  file(STRINGS "${header}" refusal REGEX "^#include (.*detail/unsupported\\.cuh|<Ramjet does not offer)")
  if(refusal)
    list(REMOVE_ITEM ramjet_porting_headers "${header}")
  endif()
endforeach()

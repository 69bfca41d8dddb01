# find_package(libcudacxx), answered by Ramjet. On NVIDIA the library is the toolkit's own, and elsewhere Ramjet's part.

cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../../cmake/ramjet-config.cmake")

if(NOT TARGET libcudacxx::libcudacxx)
  add_library(libcudacxx::libcudacxx INTERFACE IMPORTED GLOBAL)
  target_include_directories(libcudacxx::libcudacxx INTERFACE "${ramjet_INCLUDE_DIR}/porting")
  set_target_properties(libcudacxx::libcudacxx PROPERTIES SYSTEM OFF)
  target_link_libraries(libcudacxx::libcudacxx INTERFACE ramjet::headers $<TARGET_NAME_IF_EXISTS:ramjet::toolkit_cccl>)
endif()

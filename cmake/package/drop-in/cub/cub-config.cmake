# find_package(CUB), answered by Ramjet.

cmake_policy(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../libcudacxx/libcudacxx-config.cmake")

if(NOT TARGET CUB::CUB)
  add_library(CUB::CUB INTERFACE IMPORTED GLOBAL)
  # With no GPU platform chosen yet, as before enable_language(CUDA), each file's compiler decides.
  target_link_libraries(CUB::CUB INTERFACE libcudacxx::libcudacxx $<TARGET_NAME_IF_EXISTS:ramjet::cuda_names>)
endif()

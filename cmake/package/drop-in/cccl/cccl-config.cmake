# find_package(CCCL), answered by Ramjet. All three components are always there.

cmake_policy(VERSION 3.25)
foreach(_ramjet_name IN LISTS ${CMAKE_FIND_PACKAGE_NAME}_FIND_COMPONENTS)
  string(TOLOWER "${_ramjet_name}" _ramjet_component)
  if(_ramjet_component MATCHES "^(thrust|cub|libcudacxx)$")
    set(${CMAKE_FIND_PACKAGE_NAME}_${_ramjet_name}_FOUND TRUE)
  elseif(${CMAKE_FIND_PACKAGE_NAME}_FIND_REQUIRED_${_ramjet_name})
    set(${CMAKE_FIND_PACKAGE_NAME}_FOUND FALSE)
    set(${CMAKE_FIND_PACKAGE_NAME}_NOT_FOUND_MESSAGE
        "Ramjet offers the components Thrust, CUB and libcudacxx, but not ${_ramjet_name}.")
    return()
  endif()
endforeach()

include("${CMAKE_CURRENT_LIST_DIR}/../thrust/thrust-config.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../cub/cub-config.cmake")

if(NOT TARGET CCCL::CCCL)
  add_library(CCCL::libcudacxx ALIAS libcudacxx::libcudacxx)
  add_library(CCCL::CUB ALIAS CUB::CUB)
  thrust_create_target(CCCL::Thrust FROM_OPTIONS ADVANCED GLOBAL HOST_OPTION CCCL_THRUST_HOST_SYSTEM
                       DEVICE_OPTION CCCL_THRUST_DEVICE_SYSTEM)
  target_link_libraries(CCCL::Thrust INTERFACE CCCL::libcudacxx)
  add_library(CCCL::CCCL INTERFACE IMPORTED GLOBAL)
  target_link_libraries(CCCL::CCCL INTERFACE CCCL::Thrust)
  # CUB would bring the GPU's device system, against the one that the project chose.
  if(CCCL_THRUST_DEVICE_SYSTEM MATCHES "CUDA|HIP")
    target_link_libraries(CCCL::CCCL INTERFACE CCCL::CUB)
  endif()
endif()

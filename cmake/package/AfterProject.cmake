# The part of drop-in/inject.cmake that runs after the first project() call. It puts Ramjet first in the include path of
# every target.

cmake_policy(VERSION 3.25)
set(CMAKE_PROJECT_${PROJECT_NAME}_INCLUDE "${_ramjet_projects_own_include}")
cmake_path(SET _ramjet_headers NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../../../include/ramjet")

# A project's own find module searches the prefix path for a header, and usually makes its folder a system folder. Ours
# would then lose to the vendor's, so the search finds a folder of links instead.
file(MAKE_DIRECTORY "${_ramjet_stand_in}/include")
foreach(_ramjet_folder thrust porting/cub porting/cuda)
  cmake_path(GET _ramjet_folder FILENAME _ramjet_name)
  file(CREATE_LINK "${_ramjet_headers}/${_ramjet_folder}" "${_ramjet_stand_in}/include/${_ramjet_name}" SYMBOLIC)
endforeach()

if(RAMJET_PLATFORM STREQUAL "emulator")
  include("${CMAKE_CURRENT_LIST_DIR}/emulated-hip/Project.cmake")
else()
  # A plain C++ file must see the same device_vector as the GPU's files. The project may enable their language later.
  add_library(ramjet::project_defaults INTERFACE IMPORTED GLOBAL)
  add_compile_definitions("$<TARGET_PROPERTY:ramjet::project_defaults,INTERFACE_COMPILE_DEFINITIONS>")
  include("${CMAKE_CURRENT_LIST_DIR}/Platform.cmake")
  function(_ramjet_set_project_defaults)
    _ramjet_choose_platform(chosen was_detected host)
    set(system_of_amd HIP)
    set(system_of_nvidia CUDA)
    if(system_of_${chosen})
      target_compile_definitions(ramjet::project_defaults
                                 INTERFACE RAMJET_DEFAULT_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_${system_of_${chosen}})
    endif()
    if(RAMJET_PRIMITIVES)
      target_compile_definitions(ramjet::project_defaults INTERFACE RAMJET_PRIMITIVES=${RAMJET_PRIMITIVES})
    endif()
  endfunction()
  cmake_language(DEFER CALL _ramjet_set_project_defaults)
endif()

# nvcc gets Ramjet's CUB too, because the toolkit's works only with the toolkit's Thrust.
include_directories(BEFORE "$<$<COMPILE_LANGUAGE:CUDA>:${_ramjet_headers}/porting>")
include_directories(BEFORE "${_ramjet_headers}")
message(STATUS "Every target gets Ramjet's Thrust: ${_ramjet_headers}")

foreach(_ramjet_file IN LISTS _ramjet_projects_own_include)
  include("${_ramjet_file}")
endforeach()

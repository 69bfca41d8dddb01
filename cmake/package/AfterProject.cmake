# The part of drop-in/inject.cmake that runs after the first project() call. It puts Ramjet first in the include path of
# every target.

cmake_policy(VERSION 3.25)
set(CMAKE_PROJECT_${PROJECT_NAME}_INCLUDE "${_ramjet_projects_own_include}")
cmake_path(SET _ramjet_headers NORMALIZE "${CMAKE_CURRENT_LIST_DIR}/../../../../include/ramjet")

# A project's own find module searches the prefix path for a header, and usually makes its folder a system folder. Ours
# would then lose to the vendor's, so the search finds a folder of links instead.
file(MAKE_DIRECTORY "${_ramjet_stand_in}/include")
file(CREATE_LINK "${_ramjet_headers}/thrust" "${_ramjet_stand_in}/include/thrust" SYMBOLIC)
file(CREATE_LINK "${_ramjet_headers}/porting/cub" "${_ramjet_stand_in}/include/cub" SYMBOLIC)
# A link to porting/cuda/ would hide the toolkit's libcu++, to which those headers forward.
file(CONFIGURE OUTPUT "${_ramjet_stand_in}/include/cuda/std/version" CONTENT "#include_next <cuda/std/version>\n")

if(RAMJET_PLATFORM STREQUAL "emulator")
  include("${CMAKE_CURRENT_LIST_DIR}/emulated-hip/Project.cmake")
else()
  # This target holds what depends on the platform. It is filled in last, since the project may yet enable a language.
  add_library(ramjet::project_defaults INTERFACE IMPORTED GLOBAL)
  add_compile_definitions("$<TARGET_PROPERTY:ramjet::project_defaults,INTERFACE_COMPILE_DEFINITIONS>")
  include_directories(BEFORE "$<TARGET_PROPERTY:ramjet::project_defaults,INTERFACE_INCLUDE_DIRECTORIES>")
  include("${CMAKE_CURRENT_LIST_DIR}/Platform.cmake")
  function(_ramjet_set_project_defaults)
    _ramjet_choose_platform(chosen was_detected host)
    # NVIDIA's Thrust comes with CUB and libcu++, and rocThrust does not.
    if(NOT chosen STREQUAL "amd")
      target_include_directories(ramjet::project_defaults INTERFACE "${_ramjet_headers}/porting")
    endif()
    # A plain C++ file must see the same device_vector as the GPU's files.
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

include_directories(BEFORE "${_ramjet_headers}")
message(STATUS "Every target gets Ramjet's Thrust: ${_ramjet_headers}")

foreach(_ramjet_file IN LISTS _ramjet_projects_own_include)
  include("${_ramjet_file}")
endforeach()

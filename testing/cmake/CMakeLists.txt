# The project of examples/port/ that is written for this platform's own Thrust builds on the drop-in.

if(RAMJET_PLATFORM STREQUAL "nvidia")
  set(project cuda)
  set(options "-DCMAKE_CUDA_COMPILER=${CMAKE_CUDA_COMPILER}" "-DCMAKE_CUDA_ARCHITECTURES=${CMAKE_CUDA_ARCHITECTURES}")
else()
  set(project hip)
  set(options "-DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER}")
  if(GPU_TARGETS)
    list(GET GPU_TARGETS 0 chip)
    list(APPEND options -DGPU_TARGETS=${chip})
  endif()
endif()
add_test(NAME drop_in
         COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/drop_in.sh" "${PROJECT_BINARY_DIR}"
                 "${PROJECT_SOURCE_DIR}/examples/port/${project}" $<IF:$<BOOL:${ramjet_can_run}>,run,build>
                 "-G${CMAKE_GENERATOR}" ${options})
if(NOT ramjet_can_run)
  ramjet_test_reads(drop_in "${PROJECT_SOURCE_DIR}/examples/port/${project}" ${ramjet_build_system})
endif()

if(RAMJET_PLATFORM STREQUAL "nvidia")
  find_path(RAMJET_TOOLKIT_THRUST thrust/version.h PATHS ${CUDAToolkit_INCLUDE_DIRS} PATH_SUFFIXES cccl NO_DEFAULT_PATH
            REQUIRED)
  add_test(NAME vendor_first COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/vendor_first.sh" "${RAMJET_TOOLKIT_THRUST}"
                                     "${CMAKE_CXX_COMPILER}" -x c++)
endif()

if(RAMJET_PLATFORM STREQUAL "amd")
  add_test(NAME cmake_projects COMMAND python3 -B -m unittest testing.cmake.amd.system_rocm_test
           WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
  ramjet_test_reads(cmake_projects ${ramjet_build_system} ../kernels/check_kernels.py)
endif()

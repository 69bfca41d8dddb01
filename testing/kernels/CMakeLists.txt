# Checks of the device code that hipcc and nvcc generate. None of them needs a GPU.

add_test(NAME kernels COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/check_kernels.py" ${RAMJET_PLATFORM}
                              $<TARGET_FILE:example.tour> ${GPU_TARGETS})
if(NOT RAMJET_PLATFORM STREQUAL "amd")
  return()
endif()

if(GPU_TARGETS)
  add_test(NAME assembly COMMAND python3 -B "${CMAKE_CURRENT_SOURCE_DIR}/check_assembly.py" "${CMAKE_CXX_COMPILER}"
                                 ${GPU_TARGETS})
  ramjet_test_reads(assembly plain_types.cpp check_kernels.py)
endif()

# Users debug without optimisation, where clang lays out shared memory and lowers votes differently.
if(NOT ramjet_can_run)
  ramjet_add_target(unoptimised.native LIBRARY OBJECT PRIMITIVES native SOURCES plain_types.cpp)
  target_link_libraries(unoptimised.native PRIVATE no_optimisation)
endif()

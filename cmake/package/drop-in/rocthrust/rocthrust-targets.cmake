# The target roc::rocthrust, for rocthrust-config.cmake.

if(TARGET roc::rocthrust)
  return()
endif()
add_library(roc::rocthrust INTERFACE IMPORTED GLOBAL)
target_include_directories(roc::rocthrust INTERFACE "${ramjet_INCLUDE_DIR}")
# As a system folder, ours would lose to the thrust/ that comes with ROCm.
set_target_properties(roc::rocthrust PROPERTIES SYSTEM OFF)
target_link_libraries(roc::rocthrust INTERFACE ramjet::thrust)
# hip::device compiles every C++ file as HIP, for GPU_TARGETS. Beside g++, only the HIP language's files hold kernels.
if(_ramjet_platform STREQUAL "amd" AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  target_link_libraries(roc::rocthrust INTERFACE hip::device)
endif()

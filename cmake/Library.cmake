# The target ramjet::thrust, and with it the one statement of what each platform needs.

include("${CMAKE_CURRENT_LIST_DIR}/package/Rocm.cmake")

set(ramjet_include_folders "${ramjet_INCLUDE_DIR}")
set(ramjet_system_include_folders "")
set(ramjet_definitions "")
set(ramjet_options "")
set(ramjet_libraries "")
set(_ramjet_hip_prefix "")

if(RAMJET_PLATFORM STREQUAL "emulator")
  find_package(Boost CONFIG REQUIRED COMPONENTS context)
  find_package(Threads REQUIRED)
  file(GLOB emulator_sources CONFIGURE_DEPENDS "${ramjet_INCLUDE_DIR}/platforms/emulator/src/*.cpp")
  add_library(ramjet_emulator STATIC ${emulator_sources})
  target_compile_features(ramjet_emulator PUBLIC cxx_std_17)
  target_include_directories(ramjet_emulator PRIVATE "${ramjet_INCLUDE_DIR}/platforms/emulator")
  target_link_libraries(ramjet_emulator PRIVATE Boost::context Threads::Threads)
  # The scheduler is the inner loop of every kernel, so it is optimised even where the kernels are being debugged.
  target_compile_options(ramjet_emulator PRIVATE -O2)
  set_property(SOURCE "${ramjet_INCLUDE_DIR}/platforms/emulator/src/faults.cpp" PROPERTY COMPILE_DEFINITIONS
               "RAMJET_UBSAN_SUPPRESSIONS=\"${ramjet_INCLUDE_DIR}/platforms/emulator/ubsan_suppressions.txt\"")
  set_target_properties(ramjet_emulator PROPERTIES POSITION_INDEPENDENT_CODE ON)

  list(APPEND ramjet_include_folders "${ramjet_INCLUDE_DIR}/platforms/emulator")
  set(ramjet_definitions THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_HIP)
  # rocPRIM 5.3 breaks strict aliasing, and 6.4 reads uninitialised values. g++ 12 cannot have the flag for the latter:
  # in a struct that has padding after a long array of structs, it then zeroes bytes of that array.
  set(ramjet_options -fno-strict-aliasing)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND ramjet_options -ftrivial-auto-var-init=pattern)
  elseif(CMAKE_CXX_FLAGS MATCHES "-fsanitize=[^ ]*undefined")
    # rocPRIM hands such values to the caller's operator, where UBSan would report that their sums overflow. Under this
    # flag, g++ 12 takes a scalar temporary that is bound to a local reference for uninitialised.
    list(APPEND ramjet_options -ftrivial-auto-var-init=zero -Wno-uninitialized -Wno-maybe-uninitialized)
  endif()
  set(ramjet_libraries ramjet_emulator)
elseif(RAMJET_PLATFORM STREQUAL "amd")
  set(ramjet_definitions THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_HIP)
  # hipcc brings its own runtime. It needs HIP's package only in a project that names a ROCm.
  set(_ramjet_problem "")
  if(NOT CMAKE_CXX_COMPILER MATCHES "hipcc$")
    _ramjet_find_hip(ANYWHERE)
  elseif(NOT ramjet_IS_TOP_LEVEL)
    _ramjet_find_hip(IF_NAMED)
  endif()
  if(_ramjet_problem)
    message(FATAL_ERROR "${_ramjet_problem}")
  elseif(_ramjet_hip_prefix)
    set(ramjet_libraries hip::host)
  endif()
elseif(RAMJET_PLATFORM STREQUAL "nvidia")
  # In a project that requires 3.25, CMake 3.25.1's module fails on a toolkit without nvToolsExt, such as CUDA 13.
  set(_ramjet_minimum "${CMAKE_MINIMUM_REQUIRED_VERSION}")
  set(CMAKE_MINIMUM_REQUIRED_VERSION 3.24)
  find_package(CUDAToolkit REQUIRED)
  set(CMAKE_MINIMUM_REQUIRED_VERSION "${_ramjet_minimum}")
  list(APPEND ramjet_include_folders "${ramjet_INCLUDE_DIR}/platforms/nvidia")
  set(ramjet_definitions THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CUDA)
  set(runtime "$<UPPER_CASE:$<TARGET_PROPERTY:CUDA_RUNTIME_LIBRARY>>")
  set(ramjet_libraries "$<IF:$<STREQUAL:${runtime},SHARED>,CUDA::cudart,CUDA::cudart_static>")

  # The toolkit's libcu++, for the drop-in. CUDA 13 keeps it in a folder that only nvcc searches by itself.
  add_library(ramjet::toolkit_cccl INTERFACE IMPORTED GLOBAL)
  foreach(folder IN LISTS CUDAToolkit_INCLUDE_DIRS)
    if(EXISTS "${folder}/cccl")
      target_include_directories(ramjet::toolkit_cccl INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:${folder}/cccl>")
    endif()
  endforeach()
endif()

if(RAMJET_PLATFORM MATCHES "emulator|amd" AND NOT RAMJET_PRIMITIVES STREQUAL "native")
  _ramjet_find_rocprim(${RAMJET_PLATFORM} "${_ramjet_hip_prefix}")
  if(_ramjet_problem)
    message(FATAL_ERROR "${_ramjet_problem}")
  endif()
  set(ramjet_system_include_folders "${RAMJET_ROCPRIM_INCLUDE_DIR}")
  list(REMOVE_ITEM ramjet_system_include_folders ${CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES})
  if(RAMJET_PLATFORM STREQUAL "emulator")
    include("${CMAKE_CURRENT_LIST_DIR}/EmulatedRocprim.cmake")
  endif()
endif()

# The targets are imported ones even in a subproject, so that a project can export libraries that link them.
foreach(target ramjet::headers ramjet::thrust)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  # As a system folder, ours would lose to the thrust/ that comes with nvcc or ROCm, and no message would say so.
  set_target_properties(${target} PROPERTIES SYSTEM OFF)
endforeach()

# ramjet::headers chooses no platform, so each file's compiler does.
target_include_directories(ramjet::headers INTERFACE "${ramjet_INCLUDE_DIR}")
target_compile_features(ramjet::headers INTERFACE cxx_std_17)
foreach(language CUDA HIP)
  if(CMAKE_${language}_COMPILER_LOADED)
    string(TOLOWER ${language}_std_17 feature)
    target_compile_features(ramjet::headers INTERFACE ${feature})
  endif()
endforeach()

target_include_directories(ramjet::thrust INTERFACE ${ramjet_include_folders})
target_include_directories(ramjet::thrust SYSTEM INTERFACE ${ramjet_system_include_folders})
target_compile_definitions(ramjet::thrust INTERFACE ${ramjet_definitions})
target_compile_options(ramjet::thrust INTERFACE "$<$<COMPILE_LANGUAGE:CXX,HIP>:${ramjet_options}>")
target_link_libraries(ramjet::thrust INTERFACE ramjet::headers ${ramjet_libraries})
if(_ramjet_hip_prefix)
  # hipcc and clang's --hip-link add -lamdhip64, which must not find the runtime of another ROCm.
  target_link_directories(ramjet::thrust INTERFACE "${hip_LIB_INSTALL_DIR}")
endif()

# A target's property of the same name overrides each option.
foreach(choice RAMJET_PRIMITIVES RAMJET_WAVE_SIZE)
  set(value "$<IF:$<BOOL:$<TARGET_PROPERTY:${choice}>>,$<TARGET_PROPERTY:${choice}>,${${choice}}>")
  target_compile_definitions(ramjet::thrust INTERFACE "$<$<BOOL:${value}>:${choice}=${value}>")
endforeach()

# ramjet::cuda_names adds CUDA's and CUB's names. The host platform has no runtime for them to stand for.
if(NOT RAMJET_PLATFORM STREQUAL "host")
  set(ramjet_porting_folder "${ramjet_INCLUDE_DIR}/porting")
  add_library(ramjet::cuda_names INTERFACE IMPORTED GLOBAL)
  target_include_directories(ramjet::cuda_names INTERFACE "${ramjet_porting_folder}")
  target_link_libraries(ramjet::cuda_names INTERFACE ramjet::thrust)
  set_target_properties(ramjet::cuda_names PROPERTIES SYSTEM OFF)
endif()

# nvcc includes cuda_runtime.h by itself. Elsewhere ramjet_device_sources reads this property, for .cu files.
if(RAMJET_PLATFORM MATCHES "emulator|amd")
  set_target_properties(ramjet::cuda_names PROPERTIES COMPATIBLE_INTERFACE_STRING RAMJET_CU_PRELUDE
                        INTERFACE_RAMJET_CU_PRELUDE "-include${ramjet_porting_folder}/cuda_runtime.h")
endif()

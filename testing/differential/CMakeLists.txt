# Each program here prints the same whether it is built against this library or against the CUDA toolkit's Thrust.
# Without a GPU, both run on the serial system.

find_path(RAMJET_TOOLKIT_THRUST thrust/version.h PATHS ${CUDAToolkit_INCLUDE_DIRS} PATH_SUFFIXES cccl NO_DEFAULT_PATH REQUIRED)

# The tests of CUB's names also run on NVIDIA's CUB, which shows that they expect the right things.
if(ramjet_can_run)
  foreach(name cub_collectives_test cub_device_test)
    add_executable(differential.${name})
    ramjet_device_sources(differential.${name} "${PROJECT_SOURCE_DIR}/testing/porting/${name}.cpp")
    # Only quoted includes see the project, so <cub/...> and <thrust/...> are the toolkit's.
    target_compile_options(differential.${name} PRIVATE "-Xcompiler=-iquote${PROJECT_SOURCE_DIR}")
    target_compile_definitions(differential.${name} PRIVATE REAL_CUB)
    target_link_libraries(differential.${name} PRIVATE GTest::gtest_main)
    add_test(NAME differential.${name} COMMAND differential.${name})
  endforeach()
endif()

file(GLOB programs CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS programs)
  cmake_path(GET source STEM name)
  foreach(library ramjet thrust)
    set(target differential.${name}.${library})
    add_executable(${target})
    target_compile_features(${target} PRIVATE cxx_std_17)
    if(ramjet_can_run)
      ramjet_device_sources(${target} "${source}")
    else()
      target_sources(${target} PRIVATE "${source}")
      target_compile_definitions(${target} PRIVATE THRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CPP)
    endif()
  endforeach()
  target_include_directories(differential.${name}.ramjet PRIVATE "${PROJECT_SOURCE_DIR}")
  target_link_libraries(differential.${name}.ramjet PRIVATE ramjet_warnings)
  target_include_directories(differential.${name}.thrust SYSTEM PRIVATE "${RAMJET_TOOLKIT_THRUST}")
  add_test(NAME differential.${name}
           COMMAND bash -c [[set -e; "$1" > "$1.out"; "$2" > "$2.out"; test -s "$1.out"; diff "$1.out" "$2.out"]] compare
                   $<TARGET_FILE:differential.${name}.ramjet> $<TARGET_FILE:differential.${name}.thrust>)
endforeach()

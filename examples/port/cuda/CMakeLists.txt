# A project written for NVIDIA's Thrust. It knows nothing of Ramjet; docs/building.md shows how it builds on it.
cmake_minimum_required(VERSION 3.18)
project(grades LANGUAGES CXX CUDA)

find_package(CUDAToolkit REQUIRED)
find_package(Thrust REQUIRED CONFIG)
thrust_create_target(Thrust)

add_executable(grades grades.cu)
target_link_libraries(grades PRIVATE CUDA::cudart Thrust)

# The same project, ported to rocThrust. It knows nothing of Ramjet; docs/building.md shows how it builds on it.
cmake_minimum_required(VERSION 3.18)
project(grades LANGUAGES CXX)

find_package(hip REQUIRED CONFIG)
find_package(rocthrust REQUIRED CONFIG)

add_executable(grades grades.cpp)
target_link_libraries(grades PRIVATE hip::device roc::rocthrust)

# What arrives with the customary includes, and what compiles without them.

if(RAMJET_PLATFORM STREQUAL "nvidia")
  ramjet_add_target(includes.libcudacxx_last SOURCES libcudacxx_last.cpp)
  ramjet_add_test(includes.libcudacxx_last)
  return()
endif()

foreach(program customary only_an_algorithm own_names)
  ramjet_add_target(includes.${program} SOURCES ${program}.cpp)
  ramjet_add_test(includes.${program})
endforeach()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md")
file(READ "${PROJECT_SOURCE_DIR}/README.md" readme)
if(NOT readme MATCHES "```cpp\n([^`]*int main[^`]*)```")
  message(FATAL_ERROR "README.md has no cpp block with a main function")
endif()
file(CONFIGURE OUTPUT readme.cpp CONTENT "@CMAKE_MATCH_1@" @ONLY)
ramjet_add_target(includes.readme SOURCES "${CMAKE_CURRENT_BINARY_DIR}/readme.cpp")
target_compile_definitions(includes.readme PRIVATE RAMJET_NO_CUSTOMARY_INCLUDES)
ramjet_add_test(includes.readme)

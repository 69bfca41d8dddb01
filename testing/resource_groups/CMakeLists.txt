# The target resource_spec writes resources.json, for `ctest --resource-spec-file`.
ramjet_add_target(write_resource_spec PLAIN_SOURCES write_spec.cpp)
add_custom_target(resource_spec COMMAND write_resource_spec "${PROJECT_BINARY_DIR}/resources.json" VERBATIM)

if(RAMJET_PLATFORM STREQUAL "emulator")
  ramjet_add_target(resource_probe PLAIN_SOURCES probe.cpp)
  target_link_libraries(resource_probe PRIVATE ramjet_test_main)
  add_test(NAME resource_groups
           COMMAND "${CMAKE_COMMAND}" -DWRITE_SPEC=$<TARGET_FILE:write_resource_spec>
                   -DPROBE=$<TARGET_FILE:resource_probe> -P "${CMAKE_CURRENT_SOURCE_DIR}/check.cmake")
endif()

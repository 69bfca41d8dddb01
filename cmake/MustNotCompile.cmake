# Makes a CTest test of each file in testing/must_not_compile/ that names this platform.

file(GLOB refused_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/testing/must_not_compile/*.cpp")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${refused_files})
foreach(file IN LISTS refused_files)
  ramjet_read_comment("${file}" lanes lanes)
  if(NOT "${lanes} " MATCHES "^((host|emulator|amd|nvidia),? )+$")
    message(FATAL_ERROR "${file} must begin with `// lanes:` and some of: host emulator amd nvidia")
  endif()
  if(lanes MATCHES "${RAMJET_PLATFORM}")
    cmake_path(GET file STEM name)
    add_test(NAME must_not_compile.${name}
             COMMAND "${CMAKE_COMMAND}" "-DCOMPILE=${ramjet_compile_command}" "-DFILE=${file}"
                     -P "${CMAKE_CURRENT_LIST_DIR}/checks/ExpectCompileError.cmake")
    ramjet_test_reads(must_not_compile.${name} "${CMAKE_CURRENT_LIST_DIR}/Lanes.cmake")
  endif()
endforeach()

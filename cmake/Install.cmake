# What `cmake --install` and CPack deliver: one tree for all platforms, with nothing compiled, that may be moved.

include(CMakePackageConfigHelpers)

# The headers have a folder of their own, so that no other Thrust is overwritten or found by accident.
install(DIRECTORY thrust porting platforms DESTINATION include/ramjet USE_SOURCE_PERMISSIONS PATTERN __pycache__ EXCLUDE)

write_basic_package_version_file(ramjet-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES cmake/package/ramjet-config.cmake "${PROJECT_BINARY_DIR}/ramjet-config-version.cmake" cmake/Options.cmake
              cmake/Library.cmake cmake/EmulatedRocprim.cmake cmake/DeviceSources.cmake
        DESTINATION share/ramjet/cmake)
install(FILES cmake/package/Platform.cmake cmake/package/Rocm.cmake cmake/package/AfterProject.cmake
        DESTINATION share/ramjet/cmake/package)
install(DIRECTORY cmake/package/emulated-hip DESTINATION share/ramjet/cmake/package)
install(DIRECTORY cmake/package/drop-in DESTINATION share/ramjet)
install(FILES tools/ramjet_gdb.py DESTINATION share/ramjet)

configure_file(cmake/package/ramjet.pc.in ramjet.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/ramjet.pc" DESTINATION share/pkgconfig)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION share/doc/ramjet)
install(DIRECTORY docs DESTINATION share/doc/ramjet)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_FILE_NAME ramjet-${PROJECT_VERSION})
set(CPACK_PACKAGE_CONTACT "The Ramjet project")
set(CPACK_DEBIAN_PACKAGE_NAME libramjet-dev)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE all)
set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "hipcc, librocprim-dev, libboost-context-dev, python3")
include(CPack)

include("${CMAKE_CURRENT_LIST_DIR}/../hip/hip-config-version.cmake")
set(PACKAGE_VERSION 3.4.0)  # The rocPRIM of that ROCm.

include("${CMAKE_CURRENT_LIST_DIR}/../thrust/thrust-config-version.cmake")

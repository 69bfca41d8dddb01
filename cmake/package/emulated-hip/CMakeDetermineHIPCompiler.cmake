# Takes the place of CMake's module of this name, which looks for ROCm's compiler when the HIP language is enabled.
#
# The emulator's HIP language is the C++ language under another name. But project() may enable HIP before anything is
# known about the C++ compiler, so this only declares the language, and Language.cmake completes it afterwards.

set(CMAKE_HIP_COMPILER "${_ramjet_stand_in}/bin/hip-compiler")
set(CMAKE_HIP_COMPILER "${CMAKE_HIP_COMPILER}" CACHE FILEPATH "The emulator's HIP compiler" FORCE)
set(CMAKE_HIP_COMPILER_ENV_VAR HIPCXX)
file(WRITE "${CMAKE_HIP_COMPILER}" "")

# CMake reads this file whenever it enables the language, also in a try_compile.
file(CONFIGURE OUTPUT "${CMAKE_PLATFORM_INFO_DIR}/CMakeHIPCompiler.cmake" @ONLY CONTENT [=[
set(CMAKE_HIP_COMPILER [==[@CMAKE_HIP_COMPILER@]==])
set(CMAKE_HIP_COMPILER_ENV_VAR HIPCXX)
set(CMAKE_HIP_COMPILER_FORCED TRUE)
set(CMAKE_HIP_COMPILER_LOADED TRUE)
set(CMAKE_HIP_INFORMATION_LOADED TRUE)
set(CMAKE_HIP_PLATFORM amd)
set(CMAKE_HIP_SOURCE_FILE_EXTENSIONS hip)
set(CMAKE_HIP_OUTPUT_EXTENSION .o)
set(CMAKE_HIP_LINKER_PREFERENCE 90)
set(CMAKE_HIP_LINKER_PREFERENCE_PROPAGATES TRUE)
include("${CMAKE_CURRENT_LIST_DIR}/RamjetHIPRules.cmake" OPTIONAL)
]=])

// CUB has its macros for the size of a warp here.
#pragma once

#include "detail/config.cuh"

// CUB has its macros for its namespace here.
#pragma once

#include "detail/config.cuh"

// CUB's configuration macros.
#pragma once

#include "detail/config.cuh"

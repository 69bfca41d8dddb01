// The version of CUB whose interface these headers follow. Programs expect it to be Thrust's.
#pragma once

#include <thrust/version.h>

#define CUB_VERSION THRUST_VERSION
#define CUB_MAJOR_VERSION THRUST_MAJOR_VERSION
#define CUB_MINOR_VERSION THRUST_MINOR_VERSION
#define CUB_SUBMINOR_VERSION THRUST_SUBMINOR_VERSION

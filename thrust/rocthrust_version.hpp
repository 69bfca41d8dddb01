// The release of rocThrust that version checks should assume, which is that of ROCm 7.2.
#pragma once

#define ROCTHRUST_VERSION_MAJOR 4
#define ROCTHRUST_VERSION_MINOR 2
#define ROCTHRUST_VERSION_PATCH 0
#define ROCTHRUST_VERSION (ROCTHRUST_VERSION_MAJOR * 100000 + ROCTHRUST_VERSION_MINOR * 100 + ROCTHRUST_VERSION_PATCH)

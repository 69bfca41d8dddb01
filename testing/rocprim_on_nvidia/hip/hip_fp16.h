// CUDA has __half under the same name.
#pragma once

#include <cuda_fp16.h>

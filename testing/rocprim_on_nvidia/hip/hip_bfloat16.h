// HIP's bfloat16, made of CUDA's. It is a class of its own, because the library declares it as one.
#pragma once

#include <cuda_bf16.h>

struct hip_bfloat16 : __nv_bfloat16 {
  using __nv_bfloat16::__nv_bfloat16;
};

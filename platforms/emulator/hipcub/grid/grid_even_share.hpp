#include "../../../../porting/cub/detail/unsupported.cuh"

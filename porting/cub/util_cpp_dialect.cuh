#include "detail/unsupported.cuh"

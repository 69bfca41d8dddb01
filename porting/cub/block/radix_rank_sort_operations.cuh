#include "../detail/unsupported.cuh"

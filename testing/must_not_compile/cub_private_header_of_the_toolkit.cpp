// lanes: nvidia
// error: Ramjet does not offer this CUB header
// errors: 1
#include "porting/cub/config.cuh"
// Each header of the toolkit's CUB begins in this way.
CUB_NAMESPACE_BEGIN

// lanes: emulator amd nvidia
// error: Ramjet does not offer this CUB header
// errors: 1
#include "porting/cub/device/device_spmv.cuh"

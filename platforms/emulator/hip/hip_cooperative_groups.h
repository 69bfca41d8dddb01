// HIP's cooperative groups. They have CUDA's interface, so one implementation serves both.
#pragma once

#include "../../cooperative_groups/collectives.h"

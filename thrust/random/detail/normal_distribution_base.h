// A private path of Thrust that programs include for normal_distribution.
#pragma once

#include <thrust/random/normal_distribution.h>

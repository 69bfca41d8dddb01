// Constructing a range in raw memory, which the systems that can throw do in the calling thread.
#pragma once

#include <thrust/system/sequential/construct.h>

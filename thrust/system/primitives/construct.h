// The construction of a range in uninitialised memory. Host systems do it in the calling thread, so that they can undo
// it if a constructor throws.
#pragma once

#include <thrust/system/sequential/construct.h>

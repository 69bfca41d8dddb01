// hipcc includes these before a file's first line, and programs rely on that. So does compiler_launcher.py.
#pragma once

// NOLINTBEGIN(modernize-deprecated-headers): these forms declare the global names.
#include <limits.h>
#include <math.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
// NOLINTEND(modernize-deprecated-headers)

#include <algorithm>
#include <new>

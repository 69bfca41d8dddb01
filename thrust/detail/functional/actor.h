// A private path of Thrust that programs include for the type of a placeholder expression.
#pragma once

#include <thrust/functional.h>

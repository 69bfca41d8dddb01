// A private path of Thrust that programs include for any_system_tag.
#pragma once

#include <thrust/iterator/iterator_traits.h>

// A private path of Thrust that programs include for the type of a zip_iterator's reference.
#pragma once

#include <thrust/iterator/zip_iterator.h>

// The version of this library, and the version of Thrust whose interface it offers.
#pragma once

// A program may define a stand-in for files that do not include Thrust, as CuPy does.
#undef THRUST_VERSION

/// The Thrust release that version checks should assume: major * 100000 + minor * 100 + subminor.
#define THRUST_VERSION 200800
#define THRUST_MAJOR_VERSION (THRUST_VERSION / 100000)
#define THRUST_MINOR_VERSION (THRUST_VERSION / 100 % 1000)
#define THRUST_SUBMINOR_VERSION (THRUST_VERSION % 100)
#define THRUST_PATCH_NUMBER 0

#define RAMJET_VERSION_MAJOR 0
#define RAMJET_VERSION_MINOR 2
#define RAMJET_VERSION_PATCH 0

/// This library's release, encoded as THRUST_VERSION is.
#define RAMJET_VERSION (RAMJET_VERSION_MAJOR * 100000 + RAMJET_VERSION_MINOR * 100 + RAMJET_VERSION_PATCH)

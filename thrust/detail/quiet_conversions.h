// Silences conversion warnings in code that only passes users' values on.
//
// Our headers are never system headers, so without this `_1 < 5` on unsigned items would warn where std::less<> does
// not.
#pragma once

// clang-format off
#define RAMJET_QUIET_CONVERSIONS_BEGIN                     \
  _Pragma("GCC diagnostic push")                           \
  _Pragma("GCC diagnostic ignored \"-Wconversion\"")       \
  _Pragma("GCC diagnostic ignored \"-Wfloat-conversion\"") \
  _Pragma("GCC diagnostic ignored \"-Wsign-conversion\"")  \
  _Pragma("GCC diagnostic ignored \"-Wsign-compare\"")
#define RAMJET_QUIET_CONVERSIONS_END _Pragma("GCC diagnostic pop")
// clang-format on

// Refuses a file that mixes Ramjet's headers with those of another Thrust.
//
// An #error would be followed by hundreds of others. Only a missing file stops a compiler, so the message is its name.
#pragma once

#include <thrust/version.h>

#ifndef RAMJET_VERSION
#include <another Thrust is found before Ramjet: name the folder of Ramjet first, with -I and not -isystem>
#endif

namespace thrust::detail {

constexpr bool contains(const char* text, const char* part) {
  for (; *text != '\0'; ++text) {
    int same = 0;
    while (part[same] != '\0' && text[same] == part[same]) ++same;
    if (part[same] == '\0') return true;
  }
  return false;
}

/// A private header that Ramjet lacks is taken from any Thrust further down the include path. Those open their
/// namespace by THRUST_NAMESPACE_BEGIN, which ours never do.
constexpr bool is_in_private_folder(const char* file) {
  return contains(file, "/thrust/detail/") || contains(file, "/thrust/system/") ||
         contains(file, "/thrust/iterator/detail/") || contains(file, "/thrust/random/detail/");
}

}  // namespace thrust::detail

#define RAMJET_REFUSE_FOREIGN_HEADER                                                                           \
  static_assert(!::thrust::detail::is_in_private_folder(__FILE__),                                             \
                "this header belongs to another Thrust, and cannot be mixed with Ramjet: include only public " \
                "headers");

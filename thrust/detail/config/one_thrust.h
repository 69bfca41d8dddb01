// Rejects a translation unit that mixes Ramjet's headers with those of another Thrust.
//
// An #error would be followed by hundreds of other errors. Only a missing include file stops the compiler at once, so
// the message is written as the name of one.
#pragma once

#include <thrust/version.h>

#ifndef RAMJET_VERSION
#include <another Thrust is found before Ramjet: name the folder of Ramjet first, with -I and not -isystem>
#endif

#include <thrust/detail/config/namespace.h>

THRUST_NS_PREFIX
namespace thrust::detail {

constexpr bool contains(const char* text, const char* part) {
  for (; *text != '\0'; ++text) {
    int same = 0;
    while (part[same] != '\0' && text[same] == part[same]) ++same;
    if (part[same] == '\0') return true;
  }
  return false;
}

/// If a program includes a private header that Ramjet lacks, the compiler takes it from any Thrust later in the include
/// path. Such a header uses THRUST_NAMESPACE_BEGIN, which Ramjet's never do, so that macro checks its `__FILE__` here.
constexpr bool is_in_private_folder(const char* file) {
  return contains(file, "/thrust/detail/") || contains(file, "/thrust/system/") ||
         contains(file, "/thrust/iterator/detail/") || contains(file, "/thrust/random/detail/");
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

#define RAMJET_REFUSE_FOREIGN_HEADER                                                                           \
  static_assert(!THRUST_NS_QUALIFIER::detail::is_in_private_folder(__FILE__),                                  \
                "this header belongs to another Thrust, and cannot be mixed with Ramjet: include only public " \
                "headers");

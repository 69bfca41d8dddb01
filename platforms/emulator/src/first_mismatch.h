#pragma once

#include <algorithm>
#include <cstring>

namespace ramjet::emulator::detail {

/// Returns the first byte of a range that differs from `fill`, or null.
inline const char* first_mismatch(const char* begin, const char* end, unsigned char fill) {
  const auto differs = [fill](char byte) { return static_cast<unsigned char>(byte) != fill; };
  if (begin == end) return nullptr;
  // A range that equals itself shifted by one byte is uniform. `memcmp` tests that much faster than a loop does.
  if (!differs(*begin) && std::memcmp(begin, begin + 1, static_cast<std::size_t>(end - begin - 1)) == 0) return nullptr;
  return std::find_if(begin, end, differs);
}

}  // namespace ramjet::emulator::detail

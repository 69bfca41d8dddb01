#include "arena.h"

#include <sys/mman.h>

#include <algorithm>
#include <cstring>
#include <functional>
#include <iterator>

#include "hardware.h"
#include "sanitizer.h"

namespace ramjet::emulator::detail {
namespace {

constexpr std::size_t alignment = 256;

/// An allocation with its gap.
std::size_t footprint(std::size_t bytes) { return (bytes + alignment - 1) / alignment * alignment + alignment; }

void forbid(char* address, std::size_t bytes) {
  if (__asan_poison_memory_region != nullptr) __asan_poison_memory_region(address, bytes);
}

void allow(char* address, std::size_t bytes) {
  if (__asan_unpoison_memory_region != nullptr) __asan_unpoison_memory_region(address, bytes);
}

}  // namespace

char* arena::allocate(std::size_t bytes) {
  if (bytes > device_memory_bytes) return nullptr;
  if (base_ == nullptr) {
    void* base =
        mmap(nullptr, device_memory_bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (base == MAP_FAILED) return nullptr;
    base_ = static_cast<char*>(base);
    // The first allocation has a gap before it too.
    forbid(base_, alignment);
    free_ranges_.emplace(base_ + alignment, device_memory_bytes - alignment);
  }

  const std::size_t needed = footprint(bytes);
  const auto found =
      std::find_if(free_ranges_.begin(), free_ranges_.end(), [&](const auto& range) { return range.second >= needed; });
  if (found == free_ranges_.end()) return nullptr;
  const auto [address, available] = *found;
  free_ranges_.erase(found);
  if (available > needed) free_ranges_.emplace(address + needed, available - needed);
  used_bytes_ += needed;

  allow(address, needed);
  std::memset(address, poison, needed);
  forbid(address + bytes, needed - bytes);
  return address;
}

void arena::release(char* address, std::size_t bytes) {
  std::memset(address, poison, bytes);
  forbid(address, footprint(bytes));
  used_bytes_ -= footprint(bytes);

  const auto absorb_next = [&](auto range) {
    const auto next = std::next(range);
    if (next == free_ranges_.end() || range->first + range->second != next->first) return;
    range->second += next->second;
    free_ranges_.erase(next);
  };
  const auto added = free_ranges_.emplace(address, footprint(bytes)).first;
  absorb_next(added);
  if (added != free_ranges_.begin()) absorb_next(std::prev(added));
}

std::size_t arena::free_bytes() const { return device_memory_bytes - used_bytes_; }

bool arena::contains(const void* address) const {
  const std::less<const void*> before;
  return base_ != nullptr && !before(address, base_) && before(address, base_ + device_memory_bytes);
}

}  // namespace ramjet::emulator::detail

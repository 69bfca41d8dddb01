#include "arena.h"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdint>
#include <cstring>
#include <iterator>

#include "access.h"
#include "first_mismatch.h"
#include "hardware.h"
#include "report.h"
#include "sanitizer.h"
#include "settings.h"

namespace ramjet::emulator::detail {
namespace {

constexpr std::size_t alignment = 256;
constexpr std::size_t reserved_bytes = 4 * device_memory_bytes;
constexpr std::size_t quarantine_length = 256;
constexpr std::size_t max_resident_bytes_when_freed = std::size_t{1} << 20;
constexpr std::size_t max_protected_without_key = 32;
constexpr std::size_t max_bytes_protected_without_key = std::size_t{16} << 20;
constexpr int read_and_write = PROT_READ | PROT_WRITE;

// By default, Linux allows a process 65,530 mappings. Each guard takes two of them, and so does each fiber.
constexpr std::size_t max_guards = 8192;
std::size_t guard_count = 0;

std::size_t round_up(std::size_t bytes, std::size_t unit) { return (bytes + unit - 1) / unit * unit; }

// Consecutive allocations get different canaries, so that a copy from one margin to another is detected. No canary
// equals `poison`.
unsigned char next_canary() {
  static unsigned count = 0;
  return static_cast<unsigned char>(0x81 + count++ % 61);
}

void fill_with_poison_and_canary(const allocation& added) {
  sanitizer_allow(added.pages, added.page_bytes);
  std::memset(added.begin, poison, added.bytes);
  for (const auto& [first, last] : {std::pair(added.pages, added.begin), std::pair(added.end(), added.pages_end())}) {
    std::fill(first, last, static_cast<char>(added.canary));
    sanitizer_forbid(first, static_cast<std::size_t>(last - first));
  }
}

}  // namespace

const char* allocation::overwritten_canary() const {
  if (has_address_sanitizer()) return nullptr;
  const char* behind = first_mismatch(end(), pages_end(), canary);
  return behind != nullptr ? behind : first_mismatch(pages, begin, canary);
}

char* arena::allocate(std::size_t bytes, bool device_only) {
  if (bytes >= free_bytes() || (base_ == nullptr && !reserve_addresses())) return nullptr;
  if (device_only && key_ == no_key) key_ = pkey_alloc(0, PKEY_DISABLE_ACCESS);

  const bool guarded = guard_count < max_guards;
  const std::size_t to_end_of_pages =
      !guarded ? round_up(bytes + 1, alignment) : round_up(bytes, current_settings().tight_bounds ? 1 : alignment);
  const std::size_t page_bytes = round_up(to_end_of_pages, static_cast<std::size_t>(getpagesize()));
  const std::size_t guard_bytes = guarded ? full_guard_bytes : 0;
  char* pages = take_range(page_bytes + guard_bytes);
  if (pages == nullptr) return nullptr;
  const allocation added{pages, page_bytes,    guard_bytes, pages + page_bytes - to_end_of_pages,
                         bytes, next_canary(), false};

  protect(pages, page_bytes, read_and_write, device_only);
  if (guarded && has_unprotected_ranges_) protect(added.pages_end(), guard_bytes, PROT_NONE);
  set_key_access(true);
  fill_with_poison_and_canary(added);
  set_key_access(false);
  if (device_only && guarded && key_ == no_key) protect_without_key(added);

  guard_count += guarded ? 1 : 0;
  used_bytes_ += round_up(bytes, alignment);
  allocations_.emplace(added.begin, added);
  return added.begin;
}

void arena::release(char* address) {
  allocation& freed = allocations_.at(address);
  if (protected_without_key_.erase(freed.pages) != 0) protect(freed.pages, freed.page_bytes, read_and_write);
  set_key_access(true);
  if (const char* overwritten = freed.overwritten_canary()) {
    report_and_abort(overwritten_canary_text("before its allocation was freed", overwritten));
  }
  if (freed.guard_bytes != 0) {
    protect(freed.pages, freed.page_bytes, PROT_NONE);
    if (freed.page_bytes > max_resident_bytes_when_freed) madvise(freed.pages, freed.page_bytes, MADV_DONTNEED);
    --guard_count;
  } else {
    // Protecting these pages between two live allocations would take two more mappings, as a guard does.
    std::memset(freed.begin, poison, freed.bytes);
    sanitizer_forbid(freed.pages, freed.page_bytes);
    has_unprotected_ranges_ = true;
  }
  set_key_access(false);

  freed.freed = true;
  used_bytes_ -= round_up(freed.bytes, alignment);
  quarantine_.push_back(address);
  if (quarantine_.size() > quarantine_length) end_oldest_quarantine();
}

void arena::set_open(bool open) {
  open_ = open;
  apply_to_this_thread();
  for (const auto& [pages, bytes] : protected_without_key_)
    protect(pages, bytes, open ? read_and_write : PROT_NONE, true);
}

void arena::set_range_open(const void* begin, std::size_t bytes, bool open) const {
  set_key_access(open);
  char* const first = const_cast<char*>(static_cast<const char*>(begin));
  const auto next = protected_without_key_.upper_bound(first);
  if (next == protected_without_key_.begin()) return;
  const auto& [pages, page_bytes] = *std::prev(next);
  const auto offset = static_cast<std::size_t>(first - pages);
  if (offset >= page_bytes) return;
  const auto page = static_cast<std::size_t>(getpagesize());
  const std::size_t skipped = offset / page * page;
  const std::size_t end = std::min(round_up(offset + bytes, page), page_bytes);
  protect(pages + skipped, end - skipped, open ? read_and_write : PROT_NONE, true);
}

std::size_t arena::free_bytes() const { return device_memory_bytes - used_bytes_; }

bool arena::contains(const void* address) const {
  const auto base = reinterpret_cast<std::uintptr_t>(base_.load());
  return base != 0 && reinterpret_cast<std::uintptr_t>(address) - base < reserved_bytes;
}

const allocation* arena::nearest(const void* address) const {
  const auto next = allocations_.upper_bound(address);
  const allocation* above = next != allocations_.end() ? &next->second : nullptr;
  const allocation* below = next != allocations_.begin() ? &std::prev(next)->second : nullptr;
  if (above == nullptr || below == nullptr) return above != nullptr ? above : below;
  const auto* byte = static_cast<const char*>(address);
  return byte < above->pages && (byte < below->pages_end() || byte - below->end() < above->begin - byte) ? below
                                                                                                         : above;
}

bool arena::reserve_addresses() {
  void* base = mmap(nullptr, reserved_bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (base == MAP_FAILED) return false;
  base_ = static_cast<char*>(base);
  // The first allocation has a guard before it too.
  free_ranges_.emplace(base_ + full_guard_bytes, reserved_bytes - full_guard_bytes);
  return true;
}

char* arena::take_range(std::size_t bytes) {
  for (;; end_oldest_quarantine()) {
    const auto fits = [&](const auto& range) { return range.second >= bytes; };
    if (const auto found = std::find_if(free_ranges_.begin(), free_ranges_.end(), fits); found != free_ranges_.end()) {
      const auto [address, available] = *found;
      free_ranges_.erase(found);
      if (available > bytes) free_ranges_.emplace(address + bytes, available - bytes);
      return address;
    }
    if (quarantine_.empty()) return nullptr;
  }
}

void arena::end_oldest_quarantine() {
  const allocation oldest = allocations_.extract(quarantine_.front()).mapped();
  quarantine_.pop_front();

  const auto absorb_next = [&](auto range) {
    const auto next = std::next(range);
    if (next == free_ranges_.end() || range->first + range->second != next->first) return;
    range->second += next->second;
    free_ranges_.erase(next);
  };
  const auto added = free_ranges_.emplace(oldest.pages, oldest.page_bytes + oldest.guard_bytes).first;
  absorb_next(added);
  if (added != free_ranges_.begin()) absorb_next(std::prev(added));
}

void arena::protect_without_key(const allocation& added) {
  std::size_t total = added.page_bytes;
  for (const auto& range : protected_without_key_) total += range.second;
  if (protected_without_key_.size() == max_protected_without_key || total > max_bytes_protected_without_key) return;
  protected_without_key_.emplace(added.pages, added.page_bytes);
  protect(added.pages, added.page_bytes, PROT_NONE);
}

void arena::set_key_access(bool granted) const {
  if (key_ != no_key) pkey_set(key_, granted ? 0 : PKEY_DISABLE_ACCESS);
}

void arena::protect(char* pages, std::size_t bytes, int rights, bool device_only) const {
  constexpr int public_key = 0;
  if (pkey_mprotect(pages, bytes, rights, device_only || key_ == no_key ? key_ : public_key) == 0) return;
  report_and_abort(std::string("cannot protect memory: ") + std::strerror(errno) + ". Try a higher vm.max_map_count.");
}

}  // namespace ramjet::emulator::detail

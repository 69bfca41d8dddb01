// Lays allocations out so that an access out of bounds either faults or overwrites a canary.
#pragma once

#include <atomic>
#include <cstddef>
#include <deque>
#include <map>

namespace ramjet::emulator::detail {

constexpr std::size_t full_guard_bytes = std::size_t{64} << 10;

/// One allocation, on pages of its own: | margin | bytes | margin | guard |
/// The margins are the unused parts of those pages, and are filled with a canary byte. Any access to the guard faults.
struct allocation {
  char* pages;
  std::size_t page_bytes;
  std::size_t guard_bytes;  // Zero once the process has too many guards.
  char* begin;
  std::size_t bytes;
  unsigned char canary;
  bool freed;

  char* end() const { return begin + bytes; }
  char* pages_end() const { return pages + page_bytes; }

  /// Returns an overwritten byte of the margins, or null. Under AddressSanitizer, which checks the margins itself, it
  /// always returns null.
  const char* overwritten_canary() const;
};

/// A first-fit allocator over one mapping, which holds the memory of one device, or all pinned and managed memory.
///
/// An access to a device-only allocation faults unless the arena is open. With a memory protection key, opening needs
/// no system call and affects only the calling thread. Without a key it needs one system call for each allocation, so
/// only a few small allocations are protected.
class arena {
 public:
  /// Returns memory that is filled with `poison`, or null if there is no room.
  char* allocate(std::size_t bytes, bool device_only);

  /// Frees an allocation, and reports it if its canary was overwritten. The memory stays in quarantine, where any
  /// access faults, until many later allocations have been freed.
  void release(char* address);

  void set_open(bool open);

  /// Opens or closes memory for a copy that touches only this range, which lies in one allocation.
  void set_range_open(const void* begin, std::size_t bytes, bool open) const;

  /// Gives the calling thread the same access as the thread that called `set_open`.
  void apply_to_this_thread() const { set_key_access(open_); }

  bool is_open() const { return open_; }
  std::size_t free_bytes() const;

  /// This may be called without the runtime's lock.
  bool contains(const void* address) const;

  /// Returns the live or quarantined allocation that is closest to an address in the arena, or null if there is none.
  const allocation* nearest(const void* address) const;

 private:
  static constexpr int no_key = -1;

  bool reserve_addresses();
  char* take_range(std::size_t bytes);
  void end_oldest_quarantine();
  void protect_without_key(const allocation& added);
  void set_key_access(bool granted) const;
  void protect(char* pages, std::size_t bytes, int rights, bool device_only = false) const;

  std::atomic<char*> base_ = nullptr;
  int key_ = no_key;
  bool open_ = false;
  bool has_unprotected_ranges_ = false;
  std::size_t used_bytes_ = 0;
  std::map<char*, std::size_t> free_ranges_;
  std::map<const void*, allocation> allocations_;  // The key is `allocation::begin`.
  std::deque<char*> quarantine_;
  std::map<char*, std::size_t> protected_without_key_;
};

}  // namespace ramjet::emulator::detail

// Places allocations so that a stray access faults or leaves a trace.
#pragma once

#include <atomic>
#include <cstddef>
#include <deque>
#include <map>

namespace ramjet::emulator::detail {

constexpr std::size_t full_guard_bytes = std::size_t{64} << 10;

/// One allocation on pages of its own: | margin | bytes | margin | guard |
/// The margins fill the pages up and hold a canary. Any access to the guard faults.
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

  /// The changed byte of the margins, or null. AddressSanitizer watches the margins itself, so there it is null.
  const char* broken_canary() const;
};

/// The memory of one device, or the host's pinned and managed memory: one mapping, handed out first fit.
///
/// A device's memory faults unless it is open. With a protection key that holds for each thread apart and costs
/// nothing. Without one it takes a system call for each allocation, so only a few small ones are hidden.
class arena {
 public:
  /// Returns poisoned memory, or null if there is no room. `hidden` memory can be used only while the arena is open.
  char* allocate(std::size_t bytes, bool hidden);

  /// Reports a broken canary. The memory then faults until many later allocations have been released.
  void release(char* address);

  void set_open(bool open);

  /// Opens or closes memory for a copy that touches only this range, which lies in one allocation.
  void set_range_open(const void* begin, std::size_t bytes, bool open) const;

  /// Gives the calling thread the rights of the one that called `set_open`.
  void share_rights() const { set_rights(open_); }

  bool is_open() const { return open_; }
  std::size_t free_bytes() const;

  /// Needs no lock.
  bool contains(const void* address) const;

  /// The live or lately freed allocation that is closest to an address in the arena, or null if there is none.
  const allocation* nearest(const void* address) const;

 private:
  static constexpr int no_key = -1;

  bool reserve_addresses();
  char* take_range(std::size_t bytes);
  void end_oldest_quarantine();
  void hide_without_key(const allocation& added);
  void set_rights(bool granted) const;
  void protect(char* pages, std::size_t bytes, int rights, bool hidden = false) const;

  std::atomic<char*> base_ = nullptr;
  int key_ = no_key;
  bool open_ = false;
  bool has_unprotected_ranges_ = false;
  std::size_t used_bytes_ = 0;
  std::map<char*, std::size_t> free_ranges_;
  std::map<const void*, allocation> allocations_;  // by `begin`
  std::deque<char*> quarantine_;
  std::map<char*, std::size_t> hidden_without_key_;
};

}  // namespace ramjet::emulator::detail

// Tracks which memory blocks each captured graph holds, so that a pool can reuse them once the graph is destroyed.
#pragma once

#include <thrust/detail/config/light_std.h>
#include <thrust/system/hip/runtime/capture.h>

#if RAMJET_HAS_HIP

#include <vector>

// <mutex> also brings <chrono>, and is slow to compile.
#ifdef __GLIBCXX__
#include <bits/std_mutex.h>
#else
#include <mutex>
#endif

THRUST_NS_PREFIX
namespace thrust::detail {

/// A graph has "ended" once it and all its clones, instances and launches are gone. The number of live graphs affects a
/// call only through a binary search. The owner must serialise all calls except has_ended.
template <class Block>
class __attribute__((abi_tag(RAMJET_VERSION_NAME))) graph_blocks {
 public:
  using list = std::vector<Block*>;

  graph_blocks() = default;
  graph_blocks(const graph_blocks&) = delete;
  graph_blocks& operator=(const graph_blocks&) = delete;

  /// The runtime may report the end of a graph after this, so the records of live graphs are left for report_end to
  /// delete.
  ~graph_blocks() {
    const std::lock_guard<std::mutex> lock(reports_mutex());
    for (const entry& own : entries_) {
      if (own.graph != nullptr) own.graph->owner = nullptr;
    }
    while (ended_ != nullptr) delete std::exchange(ended_, ended_->next_ended);
  }

  /// Returns the list of blocks of the graph that is being captured. It has spare capacity, so one push_back cannot
  /// throw.
  RAMJET_COLD list& of(const stream_capture& capture) {
    if (!capture.is_active()) check(hipErrorStreamCaptureInvalidated, "reserving memory");
    auto found = position_of(capture.id());
    if (found == entries_.end() || found->id != capture.id()) found = add(found, capture);
    list& blocks = found->graph->blocks;
    if (blocks.size() == blocks.capacity()) blocks.reserve(2 * blocks.size() + 2);
    return blocks;
  }

  /// Whether collect_ended would find a graph. Any thread may call it at any time.
  [[nodiscard]] bool has_ended() const noexcept { return __atomic_load_n(&ended_, __ATOMIC_RELAXED) != nullptr; }

  /// Calls `release(block)` for each block of each graph that has ended since the last call.
  template <class Release>
  void collect_ended(const Release& release) noexcept {
    if (!has_ended()) return;
    record* ended = nullptr;
    {
      const std::lock_guard<std::mutex> lock(reports_mutex());
      ended = __atomic_exchange_n(&ended_, nullptr, __ATOMIC_RELAXED);
    }
    while (ended != nullptr) {
      for (Block* const block : ended->blocks) release(block);
      position_of(ended->id)->graph = nullptr;
      ++empty_entries_;
      delete std::exchange(ended, ended->next_ended);
    }
    if (2 * empty_entries_ <= entries_.size()) return;
    auto kept = entries_.begin();
    for (const entry& own : entries_) {
      if (own.graph != nullptr) *kept++ = own;
    }
    entries_.erase(kept, entries_.end());
    empty_entries_ = 0;
  }

 private:
  struct record {
    graph_blocks* owner;
    unsigned long long id;  // The id of the capture.
    list blocks = list();
    record* next_ended = nullptr;
  };

  struct entry {
    unsigned long long id;
    record* graph;  // Null once the graph has ended.

    bool operator<(unsigned long long other_id) const { return id < other_id; }
  };

  using position = typename std::vector<entry>::iterator;

  /// Guards `owner` and `ended_`. The runtime is never called while it is held, and it is never destroyed.
  static std::mutex& reports_mutex() {
    static auto* const mutex = new std::mutex;
    return *mutex;
  }

  /// The callback of the graph's user object. It runs on one of the runtime's threads, and must not call the runtime.
  RAMJET_COLD static void report_end(void* data) {
    auto* const graph = static_cast<record*>(data);
    const std::lock_guard<std::mutex> lock(reports_mutex());
    if (graph->owner == nullptr) {
      delete graph;
    } else {
      graph->next_ended = __atomic_exchange_n(&graph->owner->ended_, graph, __ATOMIC_RELAXED);
    }
  }

  position position_of(unsigned long long id) noexcept {
    return std::lower_bound(entries_.begin(), entries_.end(), id);
  }

  /// Ids increase, so a new entry goes at or near the end. If the callback cannot be registered, the record stays
  /// forever, since it is safer to keep the memory than to reuse it.
  RAMJET_COLD position add(position place, const stream_capture& capture) {
    record created{this, capture.id()};
    place = entries_.insert(place, {created.id, nullptr});
    try {
      place->graph = new record(created);
    } catch (...) {
      entries_.erase(place);
      throw;
    }
    capture.call_at_end_of_graph(report_end, place->graph);
    return place;
  }

  std::vector<entry> entries_;  // Sorted by id.
  std::size_t empty_entries_ = 0;
  record* ended_ = nullptr;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

#endif

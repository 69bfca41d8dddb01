// The state of the lanes of one wave, and the rules by which their wave operations complete.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../ramjet/emulator/lane.h"

namespace ramjet::emulator::detail {

class fiber;

/// A set of lanes of one wave, with one bit for each.
using lane_mask = std::uint64_t;

inline unsigned lowest_lane(lane_mask lanes) { return static_cast<unsigned>(__builtin_ctzll(lanes)); }
inline lane_mask lane_bit(std::size_t position) { return lane_mask{1} << position; }

/// A wave operation and its call site in one word, as `sync_wave` packs them.
struct operation_key {
  std::uint64_t bits;

  wave_operation operation() const { return static_cast<wave_operation>(bits >> operation_shift); }
  unsigned line() const { return static_cast<std::uint32_t>(bits); }

  /// The logical warp that the caller named with `call_site::among`, or no lanes if it named none.
  lane_mask logical_warp() const {
    const unsigned first = static_cast<unsigned char>(bits >> call_site::first_lane_shift);
    const unsigned count = static_cast<unsigned char>(bits >> call_site::lane_count_shift);
    return count == 0 ? 0 : ~lane_mask{0} >> (64 - count) << first;
  }

  /// Whether both have the same operation and logical warp, on whichever lines.
  bool same_collective(operation_key other) const { return (bits ^ other.bits) >> call_site::first_lane_shift == 0; }
};

/// One GPU thread. It fills one cache line.
struct alignas(64) lane_state {
  fiber* stack;      // Null unless the lane has started and has not exited.
  lane_state* next;  // The lane that runs after this one.
  coordinates index;
  unsigned char position;     // Its number in the wave.
  unsigned char other_lane;   // The source of its gather, or the target of its scatter.
  std::uint8_t spent_budget;  // On polls and fences. The lane yields when it has spent all.
  std::uint8_t changes;       // Its atomics that changed memory, since it last yielded for that reason.

  // The wave operation at which the lane waits.
  operation_key key;
  const char* function;
  std::uint64_t value;
  std::uint64_t result;
};

/// The lanes of one wave. A lane that is in none of the masks is running, is about to run, or has exited.
class wave_state {
 public:
  wave_state() = default;
  wave_state(lane_state* first, unsigned count, unsigned wave_size)
      : lanes(first), ready(~lane_mask{0} >> (64 - count)), wave_size_(wave_size) {}

  /// Notes that `lane` waits at a wave operation in `function`.
  void add_waiting_lane(lane_state& lane, const char* function, operation_key key) {
    at_wave_operation |= lane_bit(lane.position);
    lane.key = key;
    lane.function = function;
    bits_in_any_key_ |= key.bits;
    bits_in_all_keys_ &= key.bits;
  }

  /// Completes the operation of one or more groups of waiting lanes, and returns those lanes. Returns none if the
  /// lanes wait for each other in different collectives. No lane of the wave may be able to run.
  lane_mask complete_operation();

  /// Called for each turn in which some lanes poll while others wait at a wave operation. After many such turns, it
  /// completes the `__activemask` of one group without the polling lanes, and returns that group.
  ///
  /// Lanes run ahead of each other, which they would not do in lock-step. So one may reach `__activemask` with a claim
  /// on something for which an earlier lane polls.
  lane_mask give_up_on_polling_lanes();

  lane_state* lanes = nullptr;
  lane_mask ready = 0;
  lane_mask at_wave_operation = 0;
  lane_mask at_barrier = 0;
  lane_mask votes = 0;   // The lanes that wait at a ballot with a true predicate.
  lane_mask linked = 0;  // The lanes that `lane_state::next` chains together in ascending order, if it does.

 private:
  lane_mask release(lane_mask completed);
  lane_mask complete_in_diverged_wave();
  lane_mask complete_logical_warps(lane_mask in_logical_warps);
  lane_mask earliest_group(lane_mask candidates) const;
  void deliver_results(lane_mask group);

  unsigned wave_size_ = 0;
  unsigned polling_turns_ = 0;  // Since the last operation was completed.

  // These two are equal if all waiting lanes are at the same operation, which is the common case.
  std::uint64_t bits_in_any_key_ = 0;
  std::uint64_t bits_in_all_keys_ = ~std::uint64_t{0};
};

}  // namespace ramjet::emulator::detail

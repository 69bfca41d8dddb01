// Schedules the threads of one block, a wave at a time.
#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "../ramjet/emulator/lane.h"
#include "fiber.h"
#include "hardware.h"
#include "kernel.h"
#include "margin_watch.h"
#include "wave_state.h"

namespace ramjet::emulator::detail {

/// What a block needs from the scheduler of its grid.
class block_owner {
 public:
  /// Lets another resident block run, if there is one. Returns when the caller's block is scheduled again.
  virtual void switch_block() = 0;

  /// Counts lane switches and polls since a lane last exited or an atomic last changed memory, in any block.
  std::uint64_t stalled_steps = 0;

 protected:
  ~block_owner() = default;
};

/// Runs one resident block at a time.
///
/// The schedule has three levels:
/// - In a pass, each ready lane of one wave runs until it waits or exits, and then switches straight to the next lane.
/// - In a turn, one wave has a pass, completes a wave operation, has another pass, and so on for as long as it can.
/// - In a round, every wave has one turn. The block's barrier completes after a round that leaves no lane ready.
class block {
 public:
  explicit block(block_owner& owner);

  /// Prepares for the blocks of a grid, which the calling OS thread will run.
  void begin_grid(const kernel_launch& launch, const margin_watch& watch);

  /// Runs one block to its end. Before its atomic number `preempt_at`, counted from 1, another block gets to run.
  /// `order_seed` decides the order of waves and lanes, which is ascending for 0.
  void run(coordinates index, int preempt_at, std::uint64_t order_seed);

  // The running lane calls these. lane.h describes them.
  std::uint64_t wait_at_wave_operation(const char* function, operation_key key, std::uint64_t value,
                                       unsigned other_lane);
  std::uint64_t wait_at_ballot(const char* function, operation_key key, bool predicate);
  void wait_at_barrier(source_line site);
  int sync_block_and_count(bool predicate, source_line site);
  void before_atomic();
  void after_atomic(bool changed_memory);
  void after_atomic_update(const volatile void* address, std::uint64_t flipped_bits);
  void after_block_fence();
  void sleep_lane();

  /// Counts one step without progress, and reports a deadlock at the stall limit.
  void count_poll() {
    if (++owner_.stalled_steps > stall_limit_) report_stall();
  }

  unsigned wave_size() const { return wave_size_; }

  /// Returns a report that names the kernel, block and thread that are running.
  std::string report_text(const diagnosis& found) const;
  [[noreturn]] void report_lane(const diagnosis& found) const;

  /// Whether `address` lies just past the running lane's stack.
  bool overflows_stack_at(const void* address) const;

 private:
  static constexpr unsigned max_waves = max_threads_per_block / 32;

  [[noreturn]] void run_lanes(fiber& self) noexcept;
  std::uint64_t suspend(lane_mask& waiting_set);
  std::uint64_t switch_lane();
  void switch_lane_slowly();
  void spend_yield_budget(int cost);
  void select_lane(lane_state& lane);
  lane_state* next_lane();
  lane_state* begin_pass();
  lane_state* link_lanes(lane_mask runnable);
  void complete_wave_operation();
  bool finish_round();
  void check_margins() const;
  void wait_at_unknown_barrier(source_line site);
  [[noreturn]] void report_stall() const;
  [[noreturn]] void report_overwritten_margin() const;
  unsigned next_random();
  void shuffle_waves();
  void begin_turn(unsigned turn);

  block_owner& owner_;
  fiber_pool fibers_;
  fiber os_thread_;  // The stack of the OS thread itself.
  const kernel_launch* launch_ = nullptr;
  const margin_watch* watch_ = nullptr;
  std::uint64_t stall_limit_ = 0;
  unsigned thread_count_ = 0;
  unsigned wave_size_ = 0;
  unsigned wave_count_ = 0;

  // The addresses of two thread-local variables. An idle fiber may resume on another OS thread, so it must not keep an
  // address that the compiler computed before the switch.
  coordinates* thread_index_ = nullptr;
  unsigned* lane_in_wave_ = nullptr;

  lane_state* lane_ = nullptr;  // The running lane.
  wave_state* wave_ = nullptr;  // The wave whose turn it is.
  int wave_budget_ = 0;         // Wave operations use it up, and the turn then ends.
  unsigned turn_ = 0;           // The wave's position in `wave_order_`.
  std::array<unsigned, max_waves> wave_order_{};
  std::uint64_t random_state_ = 0;
  bool round_left_ready_lanes_ = false;
  std::uint64_t rounds_since_block_switch_ = 0;
  int atomics_until_preempted_ = 0;

  // The block's last read-modify-write that changed memory.
  struct {
    const lane_state* lane;
    const volatile void* address;
    std::uint64_t flipped_bits;
    int times;  // In a row.
  } last_update_{};

  int true_predicates_ = 0;  // Among the lanes that wait at the barrier.
  int barrier_result_ = 0;
  source_line barrier_site_{};
  coordinates first_at_barrier_{};

  lane_state end_of_pass_{};  // Follows the last lane of a pass. It never starts.
  std::array<wave_state, max_waves> waves_{};
  std::array<lane_state, max_threads_per_block> lanes_{};
};

[[noreturn]] void report_host_caller();

/// Returns `*caller`, which is `running_block`. Ends the process with a report if the caller is host code.
inline block& require_kernel(block* caller) {
  if (caller == nullptr) report_host_caller();
  return *caller;
}

}  // namespace ramjet::emulator::detail

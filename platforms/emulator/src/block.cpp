#include "block.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <utility>

#include "../ramjet/emulator.h"
#include "report.h"
#include "settings.h"

namespace ramjet::emulator::detail {
namespace {

// Every loop that can spin yields eventually. A lane yields after 16 polls or 256 block fences with no atomic between
// them that changes memory. A wave yields after 16 lock-step accesses or 256 other wave operations, and a block after
// 256 barriers. A yield switches OS threads, which is slow, so only a random schedule has it after 4 polls.
constexpr int full_budget = 256;
constexpr int poll_cost = 16;
constexpr int random_schedule_poll_cost = 64;
// A lane also yields after this many atomics that change memory. The number is prime, so that a loop that takes a lock,
// tests and releases it does not always yield at the same point, where it might hold the lock.
constexpr int changes_per_yield = 251;
constexpr int lock_step_cost = 16;
constexpr std::uint64_t barriers_per_block_switch = 256;

std::string line_text(source_line site) { return std::string(site.file) + ":" + std::to_string(site.line); }

}  // namespace

block::block(block_owner& owner) : owner_(owner), fibers_([this](fiber& self) { run_lanes(self); }) {
  end_of_pass_.next = &end_of_pass_;
}

void block::begin_grid(const kernel_launch& launch, const margin_watch& watch) {
  const launch_config& config = launch.config;
  const dim3 size = config.block_size;
  launch_ = &launch;
  watch_ = &watch;
  stall_limit_ = current_settings().stall_limit;
  thread_count_ = size.x * size.y * size.z;
  wave_size_ = static_cast<unsigned>(config.wave_size);
  wave_count_ = (thread_count_ + wave_size_ - 1) / wave_size_;
  thread_index_ = &threadIdx;
  lane_in_wave_ = &lane_in_wave;
  blockDim = {size.x, size.y, size.z};
  gridDim = {config.grid_size.x, config.grid_size.y, config.grid_size.z};

  unsigned thread = 0;
  for (unsigned z = 0; z < size.z; ++z) {
    for (unsigned y = 0; y < size.y; ++y) {
      for (unsigned x = 0; x < size.x; ++x, ++thread) {
        lanes_[thread].index = {x, y, z};
        lanes_[thread].position = static_cast<unsigned char>(thread & (wave_size_ - 1));
      }
    }
  }
}

// Returns a number below 64. The generator is multiplicative, so a state of 0 always gives 0.
inline unsigned block::next_random() {
  random_state_ *= 0xD1342543DE82EF95;
  return static_cast<unsigned>(random_state_ >> 58);
}

void block::shuffle_waves() {
  std::iota(wave_order_.begin(), wave_order_.begin() + wave_count_, 0U);
  if (random_state_ == 0) return;
  for (unsigned i = 0; i < wave_count_; ++i) {
    std::swap(wave_order_[i], wave_order_[i + next_random() % (wave_count_ - i)]);
  }
}

void block::begin_turn(unsigned turn) {
  turn_ = turn;
  wave_ = &waves_[wave_order_[turn]];
  wave_budget_ = full_budget;
}

// Chains the lanes of a pass together in the order in which they will run, and returns the first.
lane_state* block::link_lanes(lane_mask runnable) {
  if (runnable == wave_->linked) return &wave_->lanes[lowest_lane(runnable)];
  wave_->linked = random_state_ == 0 ? runnable : 0;
  lane_state* first = nullptr;
  lane_state** link = &first;
  while (runnable != 0) {
    const lane_mask from_random_lane = runnable & ~lane_mask{0} << (next_random() & (wave_size_ - 1));
    const unsigned position = lowest_lane(from_random_lane != 0 ? from_random_lane : runnable);
    runnable ^= lane_bit(position);
    *link = &wave_->lanes[position];
    link = &(*link)->next;
  }
  *link = &end_of_pass_;
  return first;
}

// Begins the next pass, of this wave or a later one, and returns its first lane. Returns null once all have exited.
lane_state* block::begin_pass() {
  for (;;) {
    // A lane that is ready here has yielded in a polling loop. The rest of its wave waits for it, as in lock-step.
    if (wave_->ready == 0 && wave_->at_wave_operation != 0) {
      complete_wave_operation();
      if (wave_budget_ > 0) break;
    } else if (wave_->at_wave_operation != 0) {
      wave_->ready |= wave_->give_up_on_polling_lanes();
    }
    round_left_ready_lanes_ = round_left_ready_lanes_ || wave_->ready != 0;
    const unsigned next_turn = turn_ + 1 < wave_count_ ? turn_ + 1 : 0;
    if (next_turn == 0 && !finish_round()) return nullptr;
    begin_turn(next_turn);
    if (wave_->ready != 0) break;
  }
  return link_lanes(std::exchange(wave_->ready, 0));
}

inline lane_state* block::next_lane() { return lane_->next != &end_of_pass_ ? lane_->next : begin_pass(); }

[[gnu::always_inline]] inline void block::select_lane(lane_state& lane) {
  lane_ = &lane;
  *thread_index_ = lane.index;
  *lane_in_wave_ = lane.position;
}

// This runs before any other lane can, so an overwritten canary is the work of the running lane.
[[gnu::always_inline]] inline void block::check_margins() const {
  if (watch_->overwritten_word() != nullptr) report_overwritten_margin();
}

// Runs other lanes until the running one is selected again, and returns the result of its wave operation.
//
// A sort gets here a hundred times for each item, so every instruction counts. All callers share one copy and reach it
// by a tail call: the resumed lane then returns through the same code as the suspended one, which the CPU predicts.
[[gnu::noinline]] std::uint64_t block::switch_lane() {
  check_margins();
  ++owner_.stalled_steps;
  lane_state& self = *lane_;
  lane_state& next = *self.next;
  if (fiber* const target = next.stack; target != nullptr && !has_address_sanitizer()) {
    if (const fiber* after_next = next.next->stack) after_next->prefetch();
    select_lane(next);
    self.stack->switch_without_sanitizer(*target);
  } else {
    switch_lane_slowly();
  }
  return self.result;
}

// Handles the end of a pass, a lane that has not started, and AddressSanitizer.
[[gnu::noinline]] void block::switch_lane_slowly() {
  fiber& origin = *lane_->stack;
  select_lane(*next_lane());
  origin.switch_to(lane_->stack != nullptr ? *lane_->stack : fibers_.take_idle());
}

[[gnu::always_inline]] inline std::uint64_t block::suspend(lane_mask& waiting_set) {
  waiting_set |= lane_bit(lane_->position);
  return switch_lane();
}

void block::run(coordinates index, int preempt_at, std::uint64_t order_seed) {
  blockIdx = index;
  for (unsigned i = 0; i < wave_count_; ++i) {
    waves_[i] = wave_state(&lanes_[i * wave_size_], std::min(wave_size_, thread_count_ - i * wave_size_), wave_size_);
  }
  atomics_until_preempted_ = preempt_at;
  last_update_ = {};
  rounds_since_block_switch_ = 0;
  random_state_ = order_seed;
  shuffle_waves();
  begin_turn(0);
  select_lane(*link_lanes(std::exchange(wave_->ready, 0)));

  running_block = this;
  os_thread_.switch_to(fibers_.take_idle());
  running_block = nullptr;
}

// This is the body of every fiber. Lanes that never wait run one after another on the same fiber, without a switch.
void block::run_lanes(fiber& self) noexcept {
  for (;;) {
    lane_->stack = &self;
    lane_->spent_budget = 0;
    lane_->changes = 0;
    launch_->run_thread();
    check_margins();
    lane_->stack = nullptr;
    owner_.stalled_steps = 0;

    lane_state* const next = next_lane();
    if (next != nullptr) {
      select_lane(*next);
      if (next->stack == nullptr) continue;
    }
    fibers_.mark_idle(self);
    self.switch_to(next != nullptr ? *next->stack : os_thread_);
  }
}

void block::complete_wave_operation() {
  wave_->ready = wave_->complete_operation();
  if (wave_->ready == 0) report_lane({"deadlock", "the lanes of a warp wait in different collectives."});
  const wave_operation completed = wave_->lanes[lowest_lane(wave_->ready)].key.operation();
  wave_budget_ -= completed == wave_operation::lock_step ? lock_step_cost : 1;
}

// Completes the barrier if no lane can run, and lets another block run if it is time. Returns false once all lanes have
// exited.
bool block::finish_round() {
  // A grid that has stalled for long is probably deadlocked. Switches between OS threads would only delay the report,
  // so they become rarer.
  std::uint64_t rounds_per_switch = owner_.stalled_steps >> 14;
  if (!std::exchange(round_left_ready_lanes_, false)) {
    lane_mask alive = 0;
    for (unsigned i = 0; i < wave_count_; ++i) {
      waves_[i].ready = std::exchange(waves_[i].at_barrier, 0);
      alive |= waves_[i].ready;
    }
    if (alive == 0) return false;
    barrier_result_ = std::exchange(true_predicates_, 0);
    barrier_site_ = {};
    shuffle_waves();
    rounds_per_switch = barriers_per_block_switch;
  }
  if (++rounds_since_block_switch_ > std::min(rounds_per_switch, barriers_per_block_switch)) {
    rounds_since_block_switch_ = 0;
    owner_.switch_block();
  }
  return true;
}

[[gnu::always_inline]] inline std::uint64_t block::wait_at_wave_operation(const char* function, operation_key key,
                                                                          std::uint64_t value, unsigned other_lane) {
  lane_state& self = *lane_;
  self.value = value;
  self.other_lane = static_cast<unsigned char>(other_lane);
  wave_->add_waiting_lane(self, function, key);
  return switch_lane();
}

[[gnu::always_inline]] inline std::uint64_t block::wait_at_ballot(const char* function, operation_key key,
                                                                  bool predicate) {
  lane_state& self = *lane_;
  wave_->votes |= lane_mask{predicate} << self.position;
  wave_->add_waiting_lane(self, function, key);
  return switch_lane();
}

[[gnu::always_inline]] inline void block::wait_at_barrier(source_line site) {
  if (site.file != barrier_site_.file || site.line != barrier_site_.line) return wait_at_unknown_barrier(site);
  suspend(wave_->at_barrier);
}

// The first lane to arrive sets the barrier's site. Later ones must match it, perhaps with another copy of the name.
[[gnu::noinline]] void block::wait_at_unknown_barrier(source_line site) {
  if (barrier_site_.file == nullptr) {
    barrier_site_ = site;
    first_at_barrier_ = lane_->index;
  } else if (site.file != nullptr && current_settings().strict &&
             (site.line != barrier_site_.line || std::strcmp(site.file, barrier_site_.file) != 0)) {
    report_lane({"different barriers", "it waits at " + line_text(site) + ", but thread " +
                                           point_text(first_at_barrier_) + " waits at " + line_text(barrier_site_) +
                                           "."});
  }
  suspend(wave_->at_barrier);
}

int block::sync_block_and_count(bool predicate, source_line site) {
  true_predicates_ += predicate ? 1 : 0;
  wait_at_barrier(site);
  return barrier_result_;
}

inline void block::spend_yield_budget(int cost) {
  const int spent = lane_->spent_budget + cost;
  lane_->spent_budget = static_cast<std::uint8_t>(spent < full_budget ? spent : 0);
  if (spent >= full_budget) suspend(wave_->ready);
}

void block::before_atomic() {
  if (atomics_until_preempted_ == 0 || --atomics_until_preempted_ > 0) return;
  check_margins();
  owner_.switch_block();
}

void block::after_atomic(bool changed_memory) {
  if (changed_memory) {
    owner_.stalled_steps = 0;
    lane_->spent_budget = 0;
    if (++lane_->changes < changes_per_yield) return;
    lane_->changes = 0;
    suspend(wave_->ready);
  } else {
    count_poll();
    spend_yield_budget(random_state_ != 0 ? random_schedule_poll_cost : poll_cost);
  }
}

// A lane that flips the same bits four times in a row has taken and released a lock twice, and is probably waiting for
// something. It yields at once, since that is the one moment at which another lane can get the lock.
void block::after_atomic_update(const volatile void* address, std::uint64_t flipped_bits) {
  if (flipped_bits == 0) return after_atomic(false);
  auto& last = last_update_;
  const bool repeats = last.lane == lane_ && last.address == address && last.flipped_bits == flipped_bits;
  last = {lane_, address, flipped_bits, repeats ? last.times + 1 : 1};
  if (last.times == 4) {
    last = {};
    lane_->changes = changes_per_yield - 1;
  }
  after_atomic(true);
}

// Most block fences surround a wave barrier and are in no polling loop, so they cost less than a poll.
[[gnu::always_inline]] inline void block::after_block_fence() {
  count_poll();
  spend_yield_budget(1);
}

void block::sleep_lane() {
  count_poll();
  suspend(wave_->ready);
}

void block::report_stall() const {
  report_lane(
      {"deadlock", "the grid has polled for " + std::to_string(stall_limit_) +
                       " steps (RAMJET_EMULATOR_STALL_LIMIT), and no thread has exited or changed an atomic. At most " +
                       std::to_string(current_settings().blocks_in_flight) +
                       " blocks are resident (RAMJET_EMULATOR_BLOCKS_IN_FLIGHT)."});
}

std::string block::report_text(const diagnosis& found) const {
  return launch_->report_text(found, ", block " + point_text(blockIdx) + ", thread " + point_text(lane_->index));
}

void block::report_lane(const diagnosis& found) const { report_and_abort(report_text(found)); }

void block::report_overwritten_margin() const {
  report_lane({"write out of bounds", diagnose(watch_->overwritten_word()).detail + canary_advice});
}

bool block::overflows_stack_at(const void* address) const {
  return lane_->stack != nullptr && lane_->stack->overflows_at(address);
}

void report_host_caller() { report_and_abort("host code called a barrier, a shuffle or a vote"); }

// These entry points are here, and not in lane.cpp, so that the member functions are inlined into them.

std::uint64_t wait_at_wave_operation(block* caller, const char* function, std::uint64_t key, std::uint64_t value,
                                     unsigned other_lane) {
  return require_kernel(caller).wait_at_wave_operation(function, {key}, value, other_lane);
}

std::uint64_t wait_at_ballot(block* caller, const char* function, std::uint64_t key, bool predicate) {
  return require_kernel(caller).wait_at_ballot(function, {key}, predicate);
}

void wait_at_barrier(block* caller, const char* file, int line) {
  require_kernel(caller).wait_at_barrier({file, line});
}

void after_block_fence(block* caller) {
  if (caller != nullptr) caller->after_block_fence();
}

}  // namespace ramjet::emulator::detail

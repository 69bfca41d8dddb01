// Schedules the blocks of a grid, several of which are resident at once.
#include "grid.h"

#include <pthread.h>
#include <semaphore.h>

#include <cstring>
#include <deque>
#include <numeric>
#include <string_view>
#include <vector>

#include "block.h"
#include "faults.h"
#include "report.h"
#include "runtime_call.h"
#include "settings.h"
#include "shared_memory.h"

namespace ramjet::emulator::detail {
namespace {

std::uint64_t random_below(std::uint64_t count) { return current_settings().random() % count; }

/// The order in which the blocks of a grid start. It steps through them modulo their count, with a stride that is
/// coprime to that count, and so visits each block once.
class start_order {
 public:
  start_order() = default;

  explicit start_order(const kernel_launch& launch)
      : size_(launch.config.grid_size), count_(std::uint64_t{size_.x} * size_.y * size_.z), left_(count_) {
    // rocPRIM's decoupled look-back takes its tile index from blockIdx, so it needs blocks to start in ascending order.
    const bool is_rocprim = std::string_view(launch.config.site.file).find("rocprim/") != std::string_view::npos;
    if (current_settings().seed == 0 || is_rocprim) return;
    next_ = random_below(count_);
    do {
      step_ = random_below(count_);
    } while (std::gcd(step_, count_) != 1);
  }

  bool empty() const { return left_ == 0; }

  coordinates take() {
    const std::uint64_t number = std::exchange(next_, (next_ + step_) % count_);
    --left_;
    return {static_cast<unsigned>(number % size_.x), static_cast<unsigned>(number / size_.x % size_.y),
            static_cast<unsigned>(number / size_.x / size_.y)};
  }

 private:
  dim3 size_;
  std::uint64_t count_ = 0;
  std::uint64_t left_ = 0;
  std::uint64_t next_ = 0;
  std::uint64_t step_ = 1;
};

/// Each resident block occupies a slot. A slot has its own OS thread, and therefore its own `__shared__` variables.
/// Slot 0 uses the host thread that waits for the kernel, so a grid whose blocks never yield needs no other thread.
/// Exactly one slot runs at any time, and only that slot accesses this object.
class grid_scheduler final : public block_owner {
 public:
  void run(const kernel_launch& launch, const margin_watch& watch, shared_memory& shared) {
    launch_ = &launch;
    watch_ = &watch;
    shared_ = &shared;
    unstarted_ = start_order(launch);
    slot_count_ = static_cast<std::size_t>(current_settings().blocks_in_flight);
    stalled_steps = 0;

    slot& first = slot_at(0);
    running_ = &first;
    run_blocks(first);
    if (slot* other = choose_other_slot()) {
      wake(*other);
      first.sleep_until_woken();
    }
  }

  void switch_block() override {
    slot& self = *running_;
    if (slot* other = choose_other_slot()) {
      wake(*other);
      self.sleep_until_woken();
    }
  }

 private:
  struct slot {
    explicit slot(grid_scheduler& scheduler) : owner(scheduler), resident(scheduler) { sem_init(&wakeup, 0, 0); }

    void sleep_until_woken() {
      while (sem_wait(&wakeup) != 0) continue;  // A signal interrupted the wait.
    }

    grid_scheduler& owner;
    block resident;
    sem_t wakeup{};
    bool busy = false;
  };

  void run_blocks(slot& self) {
    install_signal_stack();
    device_access::grant_to_this_thread();
    self.resident.begin_grid(*launch_, *watch_);
    self.busy = true;
    while (!unstarted_.empty()) {
      // Half of the blocks are preempted before one of their first three atomics. In a decoupled look-back, those
      // atomics take the tile index, publish the tile's aggregate and read a predecessor's state. Later tiles therefore
      // see their predecessors in every possible state.
      const auto atomic_number = static_cast<int>(random_below(6));  // 0, 4 and 5 mean no preemption.
      const std::uint64_t order_seed = current_settings().seed != 0 ? current_settings().random() | 1 : 0;
      const bool full_check = shared_->begin_block();
      self.resident.run(unstarted_.take(), atomic_number <= 3 ? atomic_number : 0, order_seed);
      shared_->end_block(full_check);
    }
    self.busy = false;
  }

  /// Returns a random other slot that holds a block or could start one, or null if there is none.
  slot* choose_other_slot() {
    candidates_.clear();
    for (std::size_t i = 0; i < slot_count_; ++i) {
      const bool exists = i < slots_.size();
      if (exists && &slots_[i] == running_) continue;
      if (!unstarted_.empty() || (exists && slots_[i].busy)) candidates_.push_back(i);
    }
    return candidates_.empty() ? nullptr : &slot_at(candidates_[random_below(candidates_.size())]);
  }

  void wake(slot& target) {
    running_ = &target;
    sem_post(&target.wakeup);
  }

  slot& slot_at(std::size_t index) {
    while (slots_.size() <= index) {
      slot& added = slots_.emplace_back(*this);
      if (slots_.size() > 1) start_thread(added);
    }
    return slots_[index];
  }

  [[noreturn]] static void* slot_thread_main(void* argument) {
    slot& self = *static_cast<slot*>(argument);
    grid_scheduler& owner = self.owner;
    for (;;) {
      self.sleep_until_woken();
      owner.run_blocks(self);
      slot* other = owner.choose_other_slot();
      owner.wake(other != nullptr ? *other : owner.slots_.front());
    }
  }

  static void start_thread(slot& target) {
    // glibc allocates thread-local storage, and so every __shared__ variable of the program, from a thread's stack. The
    // default stack size covers that storage, but may leave almost nothing for the stack itself.
    pthread_attr_t attributes;
    std::size_t default_bytes = 0;
    pthread_attr_init(&attributes);
    pthread_attr_getstacksize(&attributes, &default_bytes);
    pthread_attr_setstacksize(&attributes, default_bytes + (std::size_t{1} << 20));
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_t thread{};
    const int error = pthread_create(&thread, &attributes, slot_thread_main, &target);
    pthread_attr_destroy(&attributes);
    if (error != 0) report_and_abort(std::string("cannot start a thread for a block: ") + std::strerror(error));
  }

  const kernel_launch* launch_ = nullptr;
  const margin_watch* watch_ = nullptr;
  shared_memory* shared_ = nullptr;
  start_order unstarted_;
  std::size_t slot_count_ = 0;
  slot* running_ = nullptr;
  std::deque<slot> slots_;
  std::vector<std::size_t> candidates_;
};

/// A forked child, such as a death test, inherits none of the slots' threads, so it starts a new scheduler.
struct schedulers {
  schedulers() {
    pthread_atfork(nullptr, nullptr, [] { singleton<schedulers>().by_generation.emplace_back(); });
  }

  std::deque<grid_scheduler> by_generation{1};
};

}  // namespace

void run_grid(const kernel_launch& launch, const margin_watch& watch) {
  shared_memory shared(launch);
  singleton<schedulers>().by_generation.back().run(launch, watch, shared);
}

}  // namespace ramjet::emulator::detail

// Shares the processor among the resident blocks of a grid.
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
#include "gate.h"
#include "report.h"
#include "settings.h"
#include "shared_memory.h"

namespace ramjet::emulator::detail {
namespace {

std::uint64_t choose(std::uint64_t count) { return current_settings().choices() % count; }

/// The order in which the blocks of a grid start: steps of one length around a ring, which meet each block once.
class start_order {
 public:
  start_order() = default;

  explicit start_order(const kernel_launch& launch)
      : size_(launch.config.grid_size), count_(std::uint64_t{size_.x} * size_.y * size_.z), left_(count_) {
    // rocPRIM's look-back takes its tile from blockIdx, and so needs the ascending order.
    const bool is_rocprim = std::string_view(launch.config.site.file).find("rocprim/") != std::string_view::npos;
    if (current_settings().seed == 0 || is_rocprim) return;
    next_ = choose(count_);
    do {
      step_ = choose(count_);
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

/// Each resident block sits in a slot with an OS thread of its own, which gives it its own `__shared__` variables.
/// Slot 0 borrows the thread that waits for the kernel, so a grid whose blocks never give way needs no other.
/// Exactly one slot runs at any time, and it alone touches this object.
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
      first.await_turn();
    }
  }

  void switch_block() override {
    slot& self = *running_;
    if (slot* other = choose_other_slot()) {
      wake(*other);
      self.await_turn();
    }
  }

 private:
  struct slot {
    explicit slot(grid_scheduler& scheduler) : owner(scheduler), resident(scheduler) { sem_init(&turn, 0, 0); }

    void await_turn() {
      while (sem_wait(&turn) != 0) continue;  // A signal interrupted the wait.
    }

    grid_scheduler& owner;
    block resident;
    sem_t turn{};
    bool busy = false;
  };

  void run_blocks(slot& self) {
    provide_signal_stack();
    device_access::join();
    self.resident.begin_grid(*launch_, *watch_);
    self.busy = true;
    while (!unstarted_.empty()) {
      // Half of the blocks are stopped before one of their first three atomics. In a look-back those draw the ticket,
      // publish the tile's total and read a neighbour's, so later tiles meet every state that a tile can be in.
      const auto draw = static_cast<int>(choose(6));
      const std::uint64_t shuffle = current_settings().seed != 0 ? current_settings().choices() | 1 : 0;
      const bool surveyed = shared_->begin_block();
      self.resident.run(unstarted_.take(), draw <= 3 ? draw : 0, shuffle);
      shared_->end_block(surveyed);
    }
    self.busy = false;
  }

  /// A slot that holds a block or could start one.
  slot* choose_other_slot() {
    candidates_.clear();
    for (std::size_t i = 0; i < slot_count_; ++i) {
      const bool exists = i < slots_.size();
      if (exists && &slots_[i] == running_) continue;
      if (!unstarted_.empty() || (exists && slots_[i].busy)) candidates_.push_back(i);
    }
    return candidates_.empty() ? nullptr : &slot_at(candidates_[choose(candidates_.size())]);
  }

  void wake(slot& target) {
    running_ = &target;
    sem_post(&target.turn);
  }

  slot& slot_at(std::size_t index) {
    while (slots_.size() <= index) {
      slot& added = slots_.emplace_back(*this);
      if (slots_.size() > 1) start_thread(added);
    }
    return slots_[index];
  }

  [[noreturn]] static void* serve(void* argument) {
    slot& self = *static_cast<slot*>(argument);
    grid_scheduler& owner = self.owner;
    for (;;) {
      self.await_turn();
      owner.run_blocks(self);
      slot* other = owner.choose_other_slot();
      owner.wake(other != nullptr ? *other : owner.slots_.front());
    }
  }

  static void start_thread(slot& served) {
    // glibc takes thread-local storage, and so every __shared__ variable of the program, out of a thread's stack. Its
    // default size covers that storage and may leave almost nothing else.
    pthread_attr_t attributes;
    std::size_t default_bytes = 0;
    pthread_attr_init(&attributes);
    pthread_attr_getstacksize(&attributes, &default_bytes);
    pthread_attr_setstacksize(&attributes, default_bytes + (std::size_t{1} << 20));
    pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
    pthread_t thread{};
    const int error = pthread_create(&thread, &attributes, serve, &served);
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

/// A forked child, such as a death test, has none of the slots' threads, so it starts a scheduler of its own.
struct schedulers {
  schedulers() {
    pthread_atfork(nullptr, nullptr, [] { lasting<schedulers>().by_generation.emplace_back(); });
  }

  std::deque<grid_scheduler> by_generation{1};
};

}  // namespace

void run_grid(const kernel_launch& launch, const margin_watch& watch) {
  shared_memory shared(launch);
  lasting<schedulers>().by_generation.back().run(launch, watch, shared);
}

}  // namespace ramjet::emulator::detail

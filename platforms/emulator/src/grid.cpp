// Launches a kernel, and shares the processor among the resident blocks of its grid.
#include <pthread.h>
#include <semaphore.h>

#include <cstring>
#include <deque>
#include <memory>
#include <vector>

#include "../ramjet/emulator/launch.h"
#include "block.h"
#include "gate.h"
#include "queue.h"
#include "report.h"
#include "settings.h"

namespace ramjet::emulator::detail {
namespace {

/// Each resident block sits in a slot with an OS thread of its own, which gives it its own `__shared__` variables.
/// Slot 0 borrows the thread that waits for the kernel, so a grid whose blocks never give way needs no other.
/// Exactly one slot runs at any time, and it alone touches this object.
class grid_scheduler final : public block_owner {
 public:
  void run(const launch_config& config, const kernel_call& call) {
    config_ = &config;
    call_ = &call;
    next_block_ = 0;
    block_count_ = std::uint64_t{config.grid_size.x} * config.grid_size.y * config.grid_size.z;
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

  static std::uint64_t choose(std::uint64_t count) { return current_settings().choices() % count; }

  // Blocks start in ascending order, which rocPRIM's look-back needs where it takes its tile from blockIdx.
  void run_blocks(slot& self) {
    const dim3 size = config_->grid_size;
    self.resident.begin_grid(*config_, *call_);
    self.busy = true;
    while (next_block_ < block_count_) {
      const std::uint64_t number = next_block_++;
      const coordinates index{static_cast<unsigned>(number % size.x), static_cast<unsigned>(number / size.x % size.y),
                              static_cast<unsigned>(number / size.x / size.y)};
      // Half of the blocks are stopped before one of their first three atomics. In a look-back those draw the ticket,
      // publish the tile's total and read a neighbour's, so later tiles meet every state that a tile can be in.
      const auto draw = static_cast<int>(choose(6));
      self.resident.run(index, draw <= 3 ? draw : 0);
    }
    self.busy = false;
  }

  /// A slot that holds a block or could start one.
  slot* choose_other_slot() {
    candidates_.clear();
    for (std::size_t i = 0; i < slot_count_; ++i) {
      const bool exists = i < slots_.size();
      if (exists && &slots_[i] == running_) continue;
      if (next_block_ < block_count_ || (exists && slots_[i].busy)) candidates_.push_back(i);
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

  const launch_config* config_ = nullptr;
  const kernel_call* call_ = nullptr;
  std::uint64_t next_block_ = 0;
  std::uint64_t block_count_ = 0;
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

hipError_t check_limits(const launch_config& config) {
  const auto fits = [](unsigned blocks, unsigned threads) {
    const std::uint64_t total = std::uint64_t{blocks} * threads;
    return threads <= max_threads_per_block && blocks <= INT32_MAX && 0 < total && total <= UINT32_MAX;
  };
  const dim3 grid = config.grid_size;
  const dim3 size = config.block_size;
  const bool valid = fits(grid.x, size.x) && fits(grid.y, size.y) && fits(grid.z, size.z) &&
                     size.x * size.y * size.z <= max_threads_per_block;
  if (!valid) return hipErrorInvalidConfiguration;
  return config.shared_bytes <= max_shared_bytes ? hipSuccess : hipErrorInvalidValue;
}

}  // namespace

void submit(const launch_config& config, const kernel_call* call) {
  const std::shared_ptr<const kernel_call> owned(call);
  on_stream(call_kind::launch, config.stream, [&](queue& target) {
    if (const hipError_t error = check_limits(config); error != hipSuccess) return error;
    target.push([config, owned] { lasting<schedulers>().by_generation.back().run(config, *owned); });
    return hipSuccess;
  });
}

}  // namespace ramjet::emulator::detail

#include "pageable.h"

#include <sys/auxv.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdint>
#include <cstdio>
#include <map>
#include <utility>
#include <vector>

#include "gate.h"
#include "memory.h"
#include "module.h"
#include "report.h"

namespace ramjet::emulator::detail {
namespace {

/// A trial costs a fork, and a word that a kernel has left alone this often is most likely padding.
constexpr int trials_per_word = 2;
constexpr unsigned trial_seconds = 5;
constexpr int followed_a_decoy = 77;

std::uintptr_t number_of(const void* address) { return reinterpret_cast<std::uintptr_t>(address); }

// Globals do not count, because a `__device__` variable is one.
bool is_pageable(const void* address) {
  // Heaps and stacks lie above the program or high up. Below are numbers, and AddressSanitizer's shadow.
  static const std::uintptr_t lowest = std::min<std::uintptr_t>(getauxval(AT_PHDR), std::uintptr_t{1} << 45);
  const std::uintptr_t number = number_of(address);
  if (number < lowest || number >> 56 != 0) return false;
  if (arena_holding(address) != nullptr || find_region(address) != nullptr || module_holding(address)) return false;
  unsigned char resident = 0;
  return mincore(reinterpret_cast<void*>(number - number % static_cast<unsigned>(getpagesize())), 1, &resident) == 0;
}

/// Windows of addresses that fault. Each stands for the memory around one pointer, so distances within it hold.
class decoys {
 public:
  /// Returns `pointer` itself if there is no room.
  const void* stand_in_for(const void* pointer) {
    const auto is_near = [&](std::uintptr_t start) {
      return number_of(pointer) - start - window_bytes / 4 < window_bytes / 2;
    };
    const auto index =
        static_cast<std::size_t>(std::find_if(starts_.begin(), starts_.end(), is_near) - starts_.begin());
    if (base_ == MAP_FAILED || index == most_windows) return pointer;
    if (index == starts_.size()) starts_.push_back((number_of(pointer) & ~std::uintptr_t{0xFFF}) - window_bytes / 2);
    return static_cast<char*>(base_) + index * window_bytes + (number_of(pointer) - starts_[index]);
  }

  const void* original_of(const void* address) const {
    const std::uintptr_t offset = number_of(address) - number_of(base_);
    const std::size_t index = offset / window_bytes;
    return index < starts_.size() ? reinterpret_cast<const void*>(starts_[index] + offset % window_bytes) : nullptr;
  }

 private:
  static constexpr std::size_t most_windows = 8;
  static constexpr std::size_t window_bytes = std::size_t{4} << 30;

  void* base_ =
      mmap(nullptr, most_windows* window_bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  std::vector<std::uintptr_t> starts_;
};

/// Null but in a process that is about to end.
const decoys* planted = nullptr;

using suspects = std::vector<std::pair<std::size_t, const void*>>;

void plant_decoys(const kernel_launch& launch, const suspects& words) {
  auto& table = lasting<decoys>();
  for (const auto& [offset, pointer] : words) {
    const void* decoy = table.stand_in_for(pointer);
    std::memcpy(static_cast<char*>(launch.closure) + offset, &decoy, sizeof(decoy));
  }
  planted = &table;
}

// Registered memory may be shared with other processes, and so with the parent.
bool make_shared_mappings_read_only() {
  std::FILE* mappings = std::fopen("/proc/self/maps", "r");
  if (mappings == nullptr) return false;
  void* first = nullptr;
  void* last = nullptr;
  std::array<char, 5> rights{};
  while (std::fscanf(mappings, "%p-%p %4s%*[^\n]", &first, &last, rights.data()) == 3) {
    if (rights[1] == 'w' && rights[3] == 's') mprotect(first, number_of(last) - number_of(first), PROT_READ);
  }
  return std::fclose(mappings) == 0;
}

/// In the forked copy. It prints nothing, leaves no core file and changes nothing that the parent can see.
[[noreturn]] void run_trial(const kernel_launch& launch, const suspects& words, const std::function<void()>& run) {
  struct sigaction action {};
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  action.sa_sigaction = [](int signal, siginfo_t* info, void*) {
    _exit(signal == SIGSEGV && behind_decoy(info->si_addr) != nullptr ? followed_a_decoy : 0);
  };
  sigset_t others;
  sigfillset(&others);
  for (const int signal : {SIGSEGV, SIGBUS, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGALRM}) {
    sigaction(signal, &action, nullptr);
    sigdelset(&others, signal);
  }
  sigprocmask(SIG_SETMASK, &others, nullptr);
  alarm(trial_seconds);
  if (make_shared_mappings_read_only()) {
    close(STDOUT_FILENO);
    close(STDERR_FILENO);
    plant_decoys(launch, words);
    run();
  }
  _exit(0);
}

bool trial_follows_a_decoy(const kernel_launch& launch, const suspects& words, const std::function<void()>& run) {
  const pid_t child = fork();
  if (child == 0) run_trial(launch, words, run);
  int status = 0;
  while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return WIFEXITED(status) && WEXITSTATUS(status) == followed_a_decoy;
}

}  // namespace

void check_pageable_arguments(const kernel_launch& launch, const std::function<void()>& run) {
  // A GPU copies arguments bit by bit. Here each thread runs their constructors, which may count references on the
  // heap.
  if (!launch.type.trivially_copyable) return;
  auto& trials = lasting<std::map<std::pair<const void*, std::size_t>, int>>();
  suspects words;
  bool deserves_trial = false;
  launch.for_each_word([&](std::size_t offset, const void* word) {
    if (!is_pageable(word)) return;
    words.emplace_back(offset, word);
    int& count = trials[{launch.kernel, offset}];
    if (count == trials_per_word) return;
    ++count;
    deserves_trial = true;
  });
  if (!deserves_trial || !trial_follows_a_decoy(launch, words, run)) return;
  plant_decoys(launch, words);
  run();
  // Only a kernel that races with a host thread can differ from its trial.
  report_and_abort(launch.report_text(
      {"access to pageable host memory", "an argument holds address " + address_text(words.front().second) + "."}));
}

// The pointer may have been the end of a registered range, or lain before one.
const void* behind_decoy(const void* address) {
  const void* original = planted != nullptr ? planted->original_of(address) : nullptr;
  return is_pageable(original) ? original : nullptr;
}

}  // namespace ramjet::emulator::detail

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

#include "memory.h"
#include "module.h"
#include "report.h"
#include "runtime_call.h"

namespace ramjet::emulator::detail {
namespace {

/// A trial costs a fork. A word that a kernel has not dereferenced in this many trials is most likely padding.
constexpr int trials_per_word = 2;
constexpr unsigned trial_seconds = 5;
constexpr int trap_exit_status = 77;

std::uintptr_t to_integer(const void* address) { return reinterpret_cast<std::uintptr_t>(address); }

// Global variables do not count as pageable, because a `__device__` variable is an ordinary global here.
bool is_pageable(const void* address) {
  // Heaps and stacks lie above the program or near the top of the address space. Lower values are integers, or
  // AddressSanitizer's shadow memory.
  static const std::uintptr_t lowest = std::min<std::uintptr_t>(getauxval(AT_PHDR), std::uintptr_t{1} << 45);
  const std::uintptr_t number = to_integer(address);
  if (number < lowest || number >> 56 != 0) return false;
  if (arena_holding(address) != nullptr || find_region(address) != nullptr || module_holding(address)) return false;
  unsigned char resident = 0;
  return mincore(reinterpret_cast<void*>(number - number % static_cast<unsigned>(getpagesize())), 1, &resident) == 0;
}

/// Ranges of addresses that fault. Each window mirrors the memory around one pageable pointer, so the distance between
/// two nearby pointers is preserved.
class trap_windows {
 public:
  /// Returns the trap pointer for `pointer`, or `pointer` itself if no window is left.
  const void* trap_for(const void* pointer) {
    const auto is_near = [&](std::uintptr_t start) {
      return to_integer(pointer) - start - window_bytes / 4 < window_bytes / 2;
    };
    const auto index =
        static_cast<std::size_t>(std::find_if(starts_.begin(), starts_.end(), is_near) - starts_.begin());
    if (base_ == MAP_FAILED || index == max_windows) return pointer;
    if (index == starts_.size()) starts_.push_back((to_integer(pointer) & ~std::uintptr_t{0xFFF}) - window_bytes / 2);
    return static_cast<char*>(base_) + index * window_bytes + (to_integer(pointer) - starts_[index]);
  }

  const void* original_of(const void* address) const {
    const std::uintptr_t offset = to_integer(address) - to_integer(base_);
    const std::size_t index = offset / window_bytes;
    return index < starts_.size() ? reinterpret_cast<const void*>(starts_[index] + offset % window_bytes) : nullptr;
  }

 private:
  static constexpr std::size_t max_windows = 8;
  static constexpr std::size_t window_bytes = std::size_t{4} << 30;

  void* base_ = mmap(nullptr, max_windows* window_bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  std::vector<std::uintptr_t> starts_;
};

/// This is set only in a trial, or in a process that is about to report the access.
const trap_windows* traps_in_use = nullptr;

using pageable_words = std::vector<std::pair<std::size_t, const void*>>;

void replace_with_traps(const kernel_launch& launch, const pageable_words& words) {
  auto& table = singleton<trap_windows>();
  for (const auto& [offset, pointer] : words) {
    const void* trap = table.trap_for(pointer);
    std::memcpy(static_cast<char*>(launch.closure) + offset, &trap, sizeof(trap));
  }
  traps_in_use = &table;
}

// Registered memory may be a shared mapping, through which a trial would change the memory of its parent.
bool make_shared_mappings_read_only() {
  std::FILE* mappings = std::fopen("/proc/self/maps", "r");
  if (mappings == nullptr) return false;
  void* first = nullptr;
  void* last = nullptr;
  std::array<char, 5> rights{};
  while (std::fscanf(mappings, "%p-%p %4s%*[^\n]", &first, &last, rights.data()) == 3) {
    if (rights[1] == 'w' && rights[3] == 's') mprotect(first, to_integer(last) - to_integer(first), PROT_READ);
  }
  return std::fclose(mappings) == 0;
}

/// Runs in the forked child. It prints nothing, leaves no core file and changes nothing that the parent can see.
[[noreturn]] void run_trial(const kernel_launch& launch, const pageable_words& words,
                            const std::function<void()>& run) {
  struct sigaction action {};
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  action.sa_sigaction = [](int signal, siginfo_t* info, void*) {
    _exit(signal == SIGSEGV && address_behind_trap(info->si_addr) != nullptr ? trap_exit_status : 0);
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
    replace_with_traps(launch, words);
    run();
  }
  _exit(0);
}

bool trial_hits_a_trap(const kernel_launch& launch, const pageable_words& words, const std::function<void()>& run) {
  const pid_t child = fork();
  if (child == 0) run_trial(launch, words, run);
  int status = 0;
  while (child > 0 && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  return WIFEXITED(status) && WEXITSTATUS(status) == trap_exit_status;
}

}  // namespace

void check_pageable_arguments(const kernel_launch& launch, const std::function<void()>& run) {
  // A GPU copies arguments bit by bit. Here each thread runs their copy constructors, which may legitimately access the
  // heap, for example to count references.
  if (!launch.type.trivially_copyable) return;
  auto& trials = singleton<std::map<std::pair<const void*, std::size_t>, int>>();
  pageable_words words;
  bool needs_trial = false;
  launch.for_each_word([&](std::size_t offset, const void* word) {
    if (!is_pageable(word)) return;
    words.emplace_back(offset, word);
    int& count = trials[{launch.kernel, offset}];
    if (count == trials_per_word) return;
    ++count;
    needs_trial = true;
  });
  if (!needs_trial || !trial_hits_a_trap(launch, words, run)) return;
  replace_with_traps(launch, words);
  run();
  // The real kernel gets this far only if it raced with a host thread, and so behaved differently from its trial.
  report_and_abort(launch.report_text(
      {"access to pageable host memory", "an argument holds address " + address_text(words.front().second) + "."}));
}

// The original pointer may have been just outside a registered range, in which case the access itself may be valid.
const void* address_behind_trap(const void* address) {
  const void* original = traps_in_use != nullptr ? traps_in_use->original_of(address) : nullptr;
  return is_pageable(original) ? original : nullptr;
}

}  // namespace ramjet::emulator::detail

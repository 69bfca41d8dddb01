#include "faults.h"

#include <array>
#include <csignal>

#include "access.h"
#include "block.h"
#include "pageable.h"
#include "report.h"
#include "runtime_call.h"
#include "sanitizer.h"

extern "C" [[gnu::weak]] void __ubsan_get_current_report_data();

#ifdef RAMJET_UBSAN_SUPPRESSIONS
// UBSan applies suppressions only to recoverable findings. `halt_on_error` makes the remaining findings fatal.
extern "C" [[gnu::weak]] const char* __ubsan_default_options() {
  return "halt_on_error=1:suppressions=\"" RAMJET_UBSAN_SUPPRESSIONS "\"";
}
#endif

namespace ramjet::emulator::detail {

bool has_undefined_behavior_sanitizer() { return __ubsan_get_current_report_data != nullptr; }

namespace {

struct sigaction earlier_on_segv;
struct sigaction earlier_on_bus;

// AddressSanitizer's handler may run after the emulator's. This flag keeps the same fault from being reported twice.
thread_local bool in_earlier_handler = false;

diagnosis diagnose_in_kernel(const void* address) {
  if (const void* pageable = address_behind_trap(address)) {
    return {"access to pageable host memory",
            "address " + address_text(pageable) + " is not device, managed, pinned or registered memory."};
  }
  if (running_block->overflows_stack_at(address)) {
    return {"stack overflow", "address " + address_text(address) + " is past the end of the thread's stack."};
  }
  return diagnose(address);
}

void report_access(const void* address) {
  if (in_kernel()) {
    // The thread that waits for the kernel holds the lock.
    report(running_block->report_text(diagnose_in_kernel(address)));
  } else if (arena_holding(address) != nullptr) {
    const auto lock = lock_runtime();
    const diagnosis found = diagnose(address);
    report(found.problem + " in host code: " + found.detail);
  }
}

void on_fault(int signal, siginfo_t* info, void* context) {
  const bool is_fault = info->si_code > 0;
  if (info->si_code == SI_KERNEL && in_kernel()) {
    // For a general protection fault, x86 does not supply the address.
    report(running_block->report_text(
        {"invalid access", "the address is misaligned or impossible, as that of a pointer made of poison is."}));
  } else if (is_fault) {
    report_access(info->si_addr);
  }

  const struct sigaction& earlier = signal == SIGSEGV ? earlier_on_segv : earlier_on_bus;
  if (earlier.sa_handler == SIG_DFL || earlier.sa_handler == SIG_IGN) {
    // After this handler returns, the instruction faults again, so a core file shows it without the handler on the
    // stack.
    sigaction(signal, &earlier, nullptr);
    if (!is_fault) raise(signal);
    return;
  }
  if ((earlier.sa_flags & SA_RESETHAND) != 0) std::signal(signal, SIG_DFL);
  in_earlier_handler = true;
  if ((earlier.sa_flags & SA_SIGINFO) != 0) {
    earlier.sa_sigaction(signal, info, context);
  } else {
    earlier.sa_handler(signal);
  }
  in_earlier_handler = false;
}

void on_sanitizer_error(const char* /*text*/) {
  if (!in_earlier_handler) report_access(__asan_get_report_address());
}

}  // namespace

void install_fault_handlers() {
  static std::once_flag installed;
  std::call_once(installed, [] {
    struct sigaction action {};
    action.sa_sigaction = on_fault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaction(SIGSEGV, &action, &earlier_on_segv);
    sigaction(SIGBUS, &action, &earlier_on_bus);
    if (has_address_sanitizer()) __asan_set_error_report_callback(on_sanitizer_error);
  });
}

void install_signal_stack() {
  thread_local std::array<char, std::size_t{64} << 10> storage;
  thread_local bool provided = false;
  if (std::exchange(provided, true)) return;
  stack_t stack{};
  sigaltstack(nullptr, &stack);
  if ((stack.ss_flags & SS_DISABLE) == 0) return;
  stack = {storage.data(), 0, storage.size()};
  sigaltstack(&stack, nullptr);
}

}  // namespace ramjet::emulator::detail

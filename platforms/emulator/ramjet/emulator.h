// Controls the emulator from a program or a test. docs/emulator.md is the manual.
#pragma once

#include <cstddef>
#include <cstdint>

#include "../hip/driver_types.h"

namespace ramjet::emulator {
namespace detail {

class block;

/// The block that this OS thread is running, or null in host code.
extern __thread block* running_block;

bool has_undefined_behavior_sanitizer();

/// Reports a call that breaks a rule of the kernel language, and aborts.
[[noreturn]] void report_misuse(const char* message);

}  // namespace detail

/// Whether the caller is a GPU thread.
inline bool in_kernel() noexcept { return detail::running_block != nullptr; }

/// The kinds of runtime call. Fills count as `copy`. `any` matches every call, including those of no other kind.
enum class call_kind { allocation, copy, launch, wait, any };

/// Lets `skip` more calls of this kind pass, then fails one with `error`. Replaces a failure that is still pending.
/// Throws `std::invalid_argument` if `skip` is negative or `error` is `hipSuccess`.
void fail_call(call_kind kind, int skip, hipError_t error);

/// Withdraws the failure that `fail_call` asked for, and returns whether it was still pending.
bool cancel_failure();

/// Returns the number of calls of this kind that the process has made, including failed ones.
std::size_t call_count(call_kind kind);

/// Returns the number of device, pinned and managed allocations that have not been freed.
std::size_t live_allocations();

/// Sets the number of devices, from 0 (a missing GPU) to 16. Throws `std::invalid_argument` for any other.
void set_device_count(int count);

/// Seeds the random choice of which block, wave and lane runs next. With 0, they start in ascending order.
void set_seed(std::uint64_t seed);

/// Sets how many blocks of a grid can be resident at once, from 1 to 128. Throws `std::invalid_argument` for any other.
void set_blocks_in_flight(int count);

/// Sets how many steps a kernel may poll without progress before a deadlock is reported.
/// Throws `std::invalid_argument` for 0.
void set_stall_limit(std::uint64_t steps);

/// Turns on or off the reports of behaviour that some GPUs allow. docs/debugging.md lists them. An allocation keeps the
/// setting that it was made with.
void set_strict(bool strict);

/// Makes later allocations end at a page that faults, so that an access even one byte past the end stops at once.
/// They are then aligned only to the largest power of two that divides their size.
void set_tight_bounds(bool tight);

}  // namespace ramjet::emulator

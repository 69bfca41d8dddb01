// Detects a kernel that dereferences an argument that points to pageable host memory. Page protection cannot detect
// that, because the host needs the same pages.
//
// A word of the arguments that points there may also be padding, or a pointer that the kernel never dereferences. A
// forked copy of the process therefore runs a trial of the kernel, in which each such word is replaced by a trap
// pointer: an address that faults. Only if the trial faults on one does the real kernel get trap pointers too, so that
// it faults on the same line.
#pragma once

#include <functional>

#include "kernel.h"

namespace ramjet::emulator::detail {

/// Returns only if the kernel dereferences no such argument. `run` runs the grid.
void check_pageable_arguments(const kernel_launch& launch, const std::function<void()>& run);

/// Returns the pageable address that the trap pointer `address` replaced, or null if `address` is not a trap pointer.
const void* address_behind_trap(const void* address);

}  // namespace ramjet::emulator::detail

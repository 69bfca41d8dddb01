#pragma once

#include "kernel.h"
#include "margin_watch.h"

namespace ramjet::emulator::detail {

/// Runs every block of a launch. The caller must hold the runtime's lock.
void run_grid(const kernel_launch& launch, const margin_watch& watch);

}  // namespace ramjet::emulator::detail

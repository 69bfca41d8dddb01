// Turns memory faults into reports.
#pragma once

namespace ramjet::emulator::detail {

/// Installs handlers that report a fault or an AddressSanitizer error in a kernel or in the runtime's memory. After the
/// report, the signal goes to the handler that the program had before.
void install_fault_handlers();

/// Gives the calling thread an alternate stack for those handlers, since a lane may have overflowed its own stack.
void install_signal_stack();

}  // namespace ramjet::emulator::detail

#pragma once

namespace ramjet::emulator::detail {

/// Needs the runtime's lock.
void destroy_events_of(int device);

}  // namespace ramjet::emulator::detail

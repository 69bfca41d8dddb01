#pragma once

namespace ramjet::emulator::detail {

/// Destroys the events of a device that is being reset. The caller must hold the runtime's lock.
void destroy_events_of(int device);

}  // namespace ramjet::emulator::detail

// The limits of the emulated device.
#pragma once

#include <cstddef>

namespace ramjet::emulator::detail {

constexpr int max_devices = 16;
constexpr int multiprocessor_count = 4;
constexpr unsigned max_threads_per_block = 1024;
constexpr std::size_t max_shared_bytes = std::size_t{64} << 10;
constexpr std::size_t device_memory_bytes = std::size_t{4} << 30;
constexpr std::size_t max_stack_limit = (std::size_t{128} << 10) - 16;
constexpr std::size_t pitch_alignment = 256;

/// The byte that fills uninitialised and freed memory.
constexpr unsigned char poison = 0xCD;

}  // namespace ramjet::emulator::detail

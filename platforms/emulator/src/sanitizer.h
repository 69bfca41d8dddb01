// AddressSanitizer's interface. The symbols are weak, so one build of the emulator serves programs with and without it.
#pragma once

#include <cstddef>

extern "C" {
[[gnu::weak]] void __sanitizer_start_switch_fiber(void** fake_stack, const void* bottom, std::size_t size);
[[gnu::weak]] void __sanitizer_finish_switch_fiber(void* fake_stack, const void** old_bottom, std::size_t* old_size);
[[gnu::weak]] void __asan_poison_memory_region(const volatile void* address, std::size_t size);
[[gnu::weak]] void __asan_unpoison_memory_region(const volatile void* address, std::size_t size);
[[gnu::weak]] void __asan_set_error_report_callback(void (*callback)(const char* text));
[[gnu::weak]] void* __asan_get_report_address();
}

namespace ramjet::emulator::detail {

inline bool has_address_sanitizer() { return __asan_poison_memory_region != nullptr; }

inline void sanitizer_forbid(const void* address, std::size_t bytes) {
  if (has_address_sanitizer()) __asan_poison_memory_region(address, bytes);
}

inline void sanitizer_allow(const void* address, std::size_t bytes) {
  if (has_address_sanitizer()) __asan_unpoison_memory_region(address, bytes);
}

}  // namespace ramjet::emulator::detail

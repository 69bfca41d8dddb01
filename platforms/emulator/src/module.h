// The program and its shared libraries, as the dynamic loader and their symbol tables describe them.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

namespace ramjet::emulator::detail {

/// A variable's place in the thread-local storage of its module.
struct thread_variable {
  std::size_t offset;
  std::size_t bytes;
};

struct loaded_module {
  const char* path;
  std::size_t storage_id;
  std::size_t storage_bytes;
  unsigned long long unloads;  // How many modules the process had unloaded. Addresses and ids are reused after that.

  /// Returns the calling thread's copy of the module's thread-local storage. The module must have such storage.
  char* thread_storage() const;

  /// Returns the thread-local variables whose mangled names contain `tag`. A stripped file has none.
  std::vector<thread_variable> thread_variables_tagged(std::string_view tag) const;
};

/// Returns the module whose code, constants or globals contain `address`.
std::optional<loaded_module> module_holding(const void* address);

}  // namespace ramjet::emulator::detail

// Initialises and checks the shared memory of blocks.
#pragma once

#include <optional>
#include <vector>

#include "kernel.h"
#include "module.h"

namespace ramjet::emulator::detail {

/// Poisons the shared memory of each block of a launch, and checks how much of it the block wrote.
///
/// The symbol table does not say which `__shared__` variables belong to which kernel, and a program may have megabytes
/// of them. Only some blocks therefore get a full check: they start with all variables poisoned, and the variables that
/// they change are attributed to the kernel. The other blocks start with only the attributed variables poisoned.
class shared_memory {
 public:
  explicit shared_memory(const kernel_launch& launch);

  /// Prepares the calling thread for a block, and returns whether that block gets a full check.
  bool begin_block();
  void end_block(bool full_check);

 private:
  struct kernel_record;
  struct module_record;

  void attribute_and_count_variables();
  [[noreturn]] void report_block(const diagnosis& found) const;

  const kernel_launch& launch_;
  std::optional<loaded_module> module_;
  module_record* variables_ = nullptr;
  kernel_record* kernel_ = nullptr;
};

}  // namespace ramjet::emulator::detail

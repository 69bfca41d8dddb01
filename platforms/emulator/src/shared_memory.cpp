#include "shared_memory.h"

#include <map>
#include <set>
#include <utility>

#include "../ramjet/emulator/lane.h"
#include "first_mismatch.h"
#include "hardware.h"
#include "report.h"
#include "runtime_call.h"
#include "sanitizer.h"
#include "settings.h"

namespace ramjet::emulator::detail {
namespace {

/// If a module's `__shared__` variables take no more than this, every block gets a full check.
constexpr std::size_t cheap_check_bytes = std::size_t{32} << 10;

constexpr std::size_t dynamic_margin_bytes = 1024;
constexpr unsigned char dynamic_canary = 0xBD;

char* dynamic_storage() { return static_cast<char*>(dynamic_shared_memory()); }

}  // namespace

void* dynamic_shared_memory() {
  alignas(256) thread_local std::array<char, max_shared_bytes + dynamic_margin_bytes> storage;
  return storage.data();
}

struct shared_memory::kernel_record {
  std::set<const thread_variable*> written;
  std::uint64_t blocks = 0;
  std::uint64_t next_full_check = 0;
};

struct shared_memory::module_record {
  std::vector<thread_variable> all;
  std::size_t bytes = 0;
  std::map<const void*, kernel_record> kernels;
};

shared_memory::shared_memory(const kernel_launch& launch) : launch_(launch), module_(module_holding(launch.kernel)) {
  if (!module_) return;
  auto& records = singleton<std::map<std::pair<unsigned long long, std::size_t>, module_record>>();
  const auto [entry, is_new] = records.try_emplace({module_->unloads, module_->storage_id});
  module_record& record = entry->second;
  if (is_new) {
    record.all = module_->thread_variables_tagged(RAMJET_EMULATOR_SHARED_TAG);
    for (const thread_variable& variable : record.all) record.bytes += variable.bytes;
  }
  if (record.all.empty()) return;
  variables_ = &record;
  kernel_ = &record.kernels[launch.kernel];
}

bool shared_memory::begin_block() {
  char* margin = dynamic_storage() + launch_.config.shared_bytes;
  std::memset(dynamic_storage(), poison, launch_.config.shared_bytes);
  std::memset(margin, dynamic_canary, dynamic_margin_bytes);
  sanitizer_forbid(margin, dynamic_margin_bytes);
  if (kernel_ == nullptr) return false;

  thread_local const module_record* poisoned_on_this_thread = nullptr;
  const bool first_on_this_thread = std::exchange(poisoned_on_this_thread, variables_) != variables_;
  const bool full_check =
      kernel_->blocks++ >= kernel_->next_full_check || first_on_this_thread || variables_->bytes <= cheap_check_bytes;
  char* storage = module_->thread_storage();
  const auto fill = [&](const thread_variable& variable) {
    std::memset(storage + variable.offset, poison, variable.bytes);
  };
  if (full_check) {
    for (const thread_variable& variable : variables_->all) fill(variable);
  } else {
    for (const thread_variable* variable : kernel_->written) fill(*variable);
  }
  return full_check;
}

void shared_memory::end_block(bool full_check) {
  const char* margin = dynamic_storage() + launch_.config.shared_bytes;
  sanitizer_allow(margin, dynamic_margin_bytes);
  if (const char* overwritten = first_mismatch(margin, margin + dynamic_margin_bytes, dynamic_canary)) {
    report_block({"write out of bounds", "address " + address_text(overwritten) + " is " +
                                             std::to_string(overwritten - margin) + " bytes past the end of the " +
                                             std::to_string(launch_.config.shared_bytes) +
                                             " bytes of dynamic shared memory that the launch asked for."});
  }
  if (full_check) attribute_and_count_variables();
}

void shared_memory::attribute_and_count_variables() {
  const char* storage = module_->thread_storage();
  std::size_t static_bytes = 0;
  for (const thread_variable& variable : variables_->all) {
    const char* begin = storage + variable.offset;
    if (first_mismatch(begin, begin + variable.bytes, poison) == nullptr) continue;
    kernel_->written.insert(&variable);
    static_bytes += variable.bytes;
  }
  if (kernel_->blocks >= kernel_->next_full_check) kernel_->next_full_check = 4 * kernel_->blocks;
  if (static_bytes + launch_.config.shared_bytes <= max_shared_bytes || !current_settings().strict) return;
  report_block({"too much shared memory",
                std::to_string(static_bytes) + " static and " + std::to_string(launch_.config.shared_bytes) +
                    " dynamic bytes pass the limit of " + std::to_string(max_shared_bytes) + "."});
}

void shared_memory::report_block(const diagnosis& found) const {
  report_and_abort(launch_.report_text(found, ", block " + point_text(blockIdx)));
}

}  // namespace ramjet::emulator::detail

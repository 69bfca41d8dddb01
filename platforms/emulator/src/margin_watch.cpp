#include "margin_watch.h"

#include <algorithm>

#include "report.h"
#include "sanitizer.h"

namespace ramjet::emulator::detail {

margin_watch::margin_watch(const kernel_launch& launch) : launch_(launch) {
  if (has_address_sanitizer()) return;
  launch.for_each_word([&](std::size_t, const char* word) {
    const arena* source = arena_holding(word);
    if (source == nullptr || (source != &host_arena() && !source->is_open())) return;
    const allocation* near = source->nearest(word);
    if (near != nullptr && !near->freed && std::count(watched_.begin(), watched_.end(), near) == 0) watch(*near);
  });
}

void margin_watch::watch(const allocation& target) {
  if (const char* overwritten = target.overwritten_canary()) {
    report_and_abort(overwritten_canary_text("before " + launch_.name() + " started", overwritten) + launch_.origin());
  }
  watched_.push_back(&target);
  const auto add = [&](const char* address) {
    if (words_end_ != words_.data() + max_words) *words_end_++ = {address, target.canary * 0x01010101U};
  };
  constexpr std::ptrdiff_t word_bytes = sizeof(std::uint32_t);
  if (target.pages_end() - target.end() >= word_bytes) add(target.end());
  if (target.begin - target.pages >= word_bytes) add(target.begin - word_bytes);
}

void margin_watch::check_whole_margins() const {
  for (const allocation* target : watched_) {
    if (const char* overwritten = target->overwritten_canary()) {
      report_and_abort(overwritten_canary_text("in " + launch_.name(), overwritten) + launch_.origin());
    }
  }
}

}  // namespace ramjet::emulator::detail

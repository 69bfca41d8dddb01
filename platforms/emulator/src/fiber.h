// The stacks of GPU threads, and the context switch between them.
#pragma once

#include <boost/context/fiber.hpp>
#include <boost/context/protected_fixedsize_stack.hpp>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <new>
#include <utility>
#include <vector>

#include "sanitizer.h"

namespace ramjet::emulator::detail {

/// A stack, and the point at which execution on it was suspended.
class fiber {
 public:
  /// Suspends this fiber, which must be running, and resumes `target`. Returns when another fiber switches back.
  void switch_to(fiber& target) {
    if (&target == this) return;
    suspended_frame_ = static_cast<const char*>(__builtin_frame_address(0));
    if (!has_address_sanitizer()) return switch_without_sanitizer(target);
    __sanitizer_start_switch_fiber(&fake_stack_, target.stack_bottom_, target.stack_bytes_);
    resume(target,
           [this, &target] { __sanitizer_finish_switch_fiber(target.fake_stack_, &stack_bottom_, &stack_bytes_); });
  }

  /// The same for a `target` that is another fiber, in a program without AddressSanitizer.
  [[gnu::always_inline]] void switch_without_sanitizer(fiber& target) {
    resume(target, [] {});
  }

  /// Starts to load the part of the stack that the fiber reads first when it resumes. The stacks of a block do not fit
  /// in the first-level cache.
  void prefetch() const {
    __builtin_prefetch(suspended_frame_ - 64);
    __builtin_prefetch(suspended_frame_);
    __builtin_prefetch(suspended_frame_ + 64);
  }

  /// Whether `address` lies just past the end of the stack.
  bool overflows_at(const void* address) const {
    // The lowest page of a stack is its guard page, but a large frame may skip that page.
    const auto middle = reinterpret_cast<std::uintptr_t>(stack_bottom_) + stack_bytes_ / 2;
    return middle - reinterpret_cast<std::uintptr_t>(address) < stack_bytes_;
  }

 private:
  friend class fiber_pool;

  // Boost's plain `resume` is entered by a call and left by a jump. That unbalances the CPU's return address predictor,
  // which then mispredicts every later return. `resume_with` is left by a return. It runs the lambda on the new stack.
  template <class OnArrival>
  [[gnu::always_inline]] void resume(fiber& target, OnArrival on_arrival) {
    std::move(target.continuation_).resume_with([this, on_arrival](boost::context::fiber&& suspended) {
      // The old value is empty. Constructing over it spares the test that an assignment would make.
      ::new (&continuation_) boost::context::fiber(std::move(suspended));
      on_arrival();
      return boost::context::fiber();
    });
  }

  boost::context::fiber continuation_;
  const char* suspended_frame_ = nullptr;  // Where `switch_to` last ran. It is only a hint for `prefetch`.
  const void* stack_bottom_ = nullptr;
  std::size_t stack_bytes_ = 0;
  void* fake_stack_ = nullptr;  // Where AddressSanitizer keeps the locals of a suspended fiber.
};

/// The fibers of one resident block. They are created on demand and reused for later blocks.
class fiber_pool {
 public:
  /// Every fiber runs `body`, which must not return.
  explicit fiber_pool(std::function<void(fiber&)> body) : body_(std::move(body)) {}

  fiber& take_idle() {
    if (idle_.empty()) return create();
    fiber& result = *idle_.back();
    idle_.pop_back();
    return result;
  }

  void mark_idle(fiber& finished) { idle_.push_back(&finished); }

 private:
  static constexpr std::size_t stack_bytes = std::size_t{512} << 10;

  fiber& create() {
    boost::context::protected_fixedsize_stack allocator(stack_bytes);
    const boost::context::stack_context stack = allocator.allocate();
    char* top = static_cast<char*>(stack.sp);
    // Stacks that all start at the same offset in a page would compete for the same few cache sets.
    const std::size_t stagger = all_.size() % 16 * 256;
    fiber& result = all_.emplace_back();
    result.suspended_frame_ = top - stagger;
    result.stack_bottom_ = top - stack.size;
    result.stack_bytes_ = stack.size;
    result.continuation_ = {std::allocator_arg,
                            boost::context::preallocated(top - stagger, stack.size - stagger, stack), allocator,
                            [this, &result](boost::context::fiber&& /*empty*/) {
                              body_(result);
                              return boost::context::fiber();
                            }};
    return result;
  }

  std::function<void(fiber&)> body_;
  std::deque<fiber> all_;
  std::vector<fiber*> idle_;
};

}  // namespace ramjet::emulator::detail

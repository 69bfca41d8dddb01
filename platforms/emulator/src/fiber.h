// Stacks for GPU threads, and the switch between them.
#pragma once

#include <boost/context/fiber.hpp>
#include <boost/context/protected_fixedsize_stack.hpp>
#include <cstddef>
#include <deque>
#include <functional>
#include <utility>
#include <vector>

#include "sanitizer.h"

namespace ramjet::emulator::detail {

/// A stack, and where execution stopped on it.
struct fiber {
  boost::context::fiber continuation;
  const void* stack_bottom = nullptr;
  std::size_t stack_bytes = 0;
};

/// The fibers of one resident block. They are made on demand and kept for later blocks.
class fiber_pool {
 public:
  /// Every fiber runs `body`, which must not return.
  explicit fiber_pool(std::function<void()> body) : body_(std::move(body)) {}

  /// The stack of the OS thread itself.
  fiber& home() { return home_; }
  fiber& running() { return *running_; }

  fiber& take_idle() {
    if (idle_.empty()) return create();
    fiber& result = *idle_.back();
    idle_.pop_back();
    return result;
  }

  void mark_idle(fiber& finished) { idle_.push_back(&finished); }

  /// Returns when another fiber switches back to the caller's.
  void switch_to(fiber& target) {
    if (&target == running_) return;
    previous_ = std::exchange(running_, &target);
    void* fake_stack = nullptr;
    if (__sanitizer_start_switch_fiber != nullptr) {
      __sanitizer_start_switch_fiber(&fake_stack, target.stack_bottom, target.stack_bytes);
    }
    arrive(std::move(target.continuation).resume(), fake_stack);
  }

 private:
  static constexpr std::size_t stack_bytes = std::size_t{512} << 10;

  void arrive(boost::context::fiber&& origin, void* fake_stack) {
    previous_->continuation.swap(origin);
    if (__sanitizer_finish_switch_fiber != nullptr) {
      __sanitizer_finish_switch_fiber(fake_stack, &previous_->stack_bottom, &previous_->stack_bytes);
    }
  }

  fiber& create() {
    boost::context::protected_fixedsize_stack allocator(stack_bytes);
    const boost::context::stack_context stack = allocator.allocate();
    char* top = static_cast<char*>(stack.sp);
    // Stacks that all start at one offset in a page would compete for the same few cache sets.
    const std::size_t stagger = all_.size() % 16 * 256;
    fiber& result = all_.emplace_back();
    result.stack_bottom = top - stack.size;
    result.stack_bytes = stack.size;
    result.continuation = {std::allocator_arg, boost::context::preallocated(top - stagger, stack.size - stagger, stack),
                           allocator, [this](boost::context::fiber&& origin) {
                             arrive(std::move(origin), nullptr);
                             body_();
                             return boost::context::fiber();
                           }};
    return result;
  }

  std::function<void()> body_;
  fiber home_;
  fiber* running_ = &home_;
  fiber* previous_ = nullptr;
  std::deque<fiber> all_;
  std::vector<fiber*> idle_;
};

}  // namespace ramjet::emulator::detail

// Tells ThreadSanitizer about the fork and join of a parallel loop, which it cannot see inside the OpenMP and oneTBB
// libraries.
#pragma once

#include <thrust/detail/config/namespace.h>

#include <cstddef>
#include <functional>

#if defined(__SANITIZE_THREAD__)
#define RAMJET_THREAD_SANITIZER
#elif defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define RAMJET_THREAD_SANITIZER
#endif
#endif

#ifdef RAMJET_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#define RAMJET_NO_RACE_CHECK __attribute__((no_sanitize("thread")))
#else
#define RAMJET_NO_RACE_CHECK
#endif

THRUST_NS_PREFIX
namespace thrust::detail::chunked {

/// Wraps the task of one loop. Every call happens after the constructor and before the destructor. The calls are not
/// ordered among themselves, so a race between two of them is still reported.
class fork_join {
 public:
  explicit fork_join(const std::function<void(std::size_t)>& task) : task_(&task) { release(&fork_); }
  ~fork_join() { acquire(&join_); }

  fork_join(const fork_join&) = delete;
  fork_join& operator=(const fork_join&) = delete;

  void operator()(std::size_t index) const {
    acquire(&fork_);
    (*task_)(index);
    release(&join_);
  }

 private:
#ifdef RAMJET_THREAD_SANITIZER
  static void acquire(char* edge) { __tsan_acquire(edge); }
  static void release(char* edge) { __tsan_release(edge); }
#else
  static void acquire(char* /*edge*/) {}
  static void release(char* /*edge*/) {}
#endif

  const std::function<void(std::size_t)>* task_;
  // Only their addresses are used.
  mutable char fork_ = 0;
  mutable char join_ = 0;
};

}  // namespace thrust::detail::chunked
THRUST_NS_POSTFIX

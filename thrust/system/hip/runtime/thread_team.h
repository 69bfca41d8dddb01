// Host threads that help one call, and end before it returns. It uses POSIX threads, as <thread> is slow to compile.
#pragma once

#include <pthread.h>
#include <thrust/system/hip/runtime/host_cores.h>

THRUST_NS_PREFIX
namespace thrust::detail {

// Before glibc 2.34 these functions are in libpthread. Weak references let a program link without it, and are then
// null.
#if defined(__GLIBC__) && __GLIBC__ == 2 && __GLIBC_MINOR__ < 34
[[maybe_unused]] static decltype(pthread_create) create_thread __attribute__((weakref("pthread_create")));
[[maybe_unused]] static decltype(pthread_join) join_thread __attribute__((weakref("pthread_join")));
#else
inline constexpr auto* create_thread = pthread_create;
inline constexpr auto* join_thread = pthread_join;
#endif

/// Runs `work.help()` in threads of its own. On destruction it calls `work.stop()`, and joins them.
///
/// All teams of the process share the usable cores, and the thread that owns a team counts as one of its members.
template <class Work>
class thread_team {
 public:
  static constexpr int max_size = 32;

  /// Reserves cores for up to `wanted` members, and starts no thread yet.
  RAMJET_COLD thread_team(Work& work, int wanted) noexcept : work_(work) {
    const int cores = usable_cores();
    int busy = __atomic_load_n(&busy_cores(), __ATOMIC_RELAXED);
    do {
      size_ = std::max(1, std::min(std::min(wanted, max_size), cores - busy));
    } while (
        !__atomic_compare_exchange_n(&busy_cores(), &busy, busy + size_, true, __ATOMIC_RELAXED, __ATOMIC_RELAXED));
  }

  ~thread_team() {
    work_.stop();
    for (int i = 0; i < started_; ++i) join_thread(threads_[i], nullptr);
    __atomic_sub_fetch(&busy_cores(), size_, __ATOMIC_RELAXED);
  }

  thread_team(const thread_team&) = delete;
  thread_team& operator=(const thread_team&) = delete;

  /// The number of cores reserved, including the owner's.
  [[nodiscard]] int size() const noexcept { return size_; }

  /// Starts as many of the other members as the system allows, and returns whether that is at least one.
  RAMJET_COLD bool start() noexcept {
    auto* volatile create = create_thread;  // Without `volatile`, compilers warn that the test below is always false.
    if (create == nullptr) return false;
    while (started_ + 1 < size_ && create(&threads_[started_], nullptr, run, &work_) == 0) ++started_;
    return started_ > 0;
  }

 private:
  static int& busy_cores() noexcept {
    static int count = 0;
    return count;
  }

  static void* run(void* work) noexcept {
    static_cast<Work*>(work)->help();
    return nullptr;
  }

  Work& work_;
  int size_ = 1;
  int started_ = 0;
  pthread_t threads_[max_size - 1] = {};
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

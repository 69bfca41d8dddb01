// Starts to sum a range.
#pragma once

#include <thrust/async/detail/start.h>
#include <thrust/reduce.h>

namespace thrust {
namespace detail {

#if RAMJET_HAS_HIP

/// A T in pinned memory, which the GPU writes and the host reads with no copy between. It must outlive the work on it.
template <class T>
std::shared_ptr<T> make_pinned(const T& value, hipStream_t stream) {
  const std::shared_ptr<void> room(scratch_cache::instance().take(gpu_memory_kind::pinned, sizeof(T), stream),
                                   [](void* address) { scratch_cache::instance().give_back(address, nullptr, false); });
  return std::shared_ptr<T>(::new (room.get()) T(value), [room](T* object) { object->~T(); });
}

#endif

struct async_reduce {
  template <class Policy, class Iterator, class T = value_t<Iterator>, class BinaryOp = plus<T>,
            std::enable_if_t<is_async_policy_v<Policy>, int> = 0, class = this_build>
  [[nodiscard]] RAMJET_HIDDEN device_future<T> operator()(const Policy& policy, Iterator first, Iterator last,
                                                          T init = T(), BinaryOp op = BinaryOp()) const {
    const named_call named("thrust::async::reduce");
    T* sum = nullptr;
    auto started = detail::start(
        detail::policy_of(policy), detail::take_dependencies(policy),
        [&](auto& running, pending_work& work) { sum = async_reduce::run(running, work, first, last, init, op); });
    return {std::move(started), sum};
  }

  template <class Iterator, class... Args, std::enable_if_t<!is_async_policy_v<Iterator>, int> = 0, class = this_build>
  [[nodiscard]] RAMJET_HIDDEN auto operator()(Iterator first, Iterator last, Args... args) const {
    return (*this)(detail::system_of<Iterator>(), first, last, args...);
  }

 private:
  /// Returns where the sum will be.
  template <class Policy, class Iterator, class T, class BinaryOp, class = this_build>
  RAMJET_HIDDEN static T* run(Policy& policy, pending_work& work, Iterator first, Iterator last, const T& init,
                              const BinaryOp& op) {
    std::shared_ptr<T> sum;
    if constexpr (is_gpu_system_v<Policy>) {
#if RAMJET_HAS_HIP
      work.kept.push_front(sum = detail::make_pinned(init, work.stream->get()));
      thrust::reduce_into(policy, first, last, sum.get(), init, op);
#endif
    } else {
      work.kept.push_front(sum = std::make_shared<T>(thrust::reduce(policy, first, last, init, op)));
    }
    return sum.get();
  }
};

}  // namespace detail

namespace async {

/// `async::reduce([policy,] first, last [, init [, op]])` starts thrust::reduce, and returns the future of its sum.
inline constexpr thrust::detail::async_reduce reduce{};

}  // namespace async
}  // namespace thrust

/// `async::reduce_into([policy,] first, last, result [, init [, op]])` starts thrust::reduce_into, and returns its
/// event.
RAMJET_ASYNC_ALGORITHM(reduce_into, 3)

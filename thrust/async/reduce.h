// Reduces a range asynchronously.
#pragma once

#include <thrust/async/detail/start.h>
#include <thrust/reduce.h>

#include <memory>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

#if RAMJET_HAS_HIP

/// Returns a copy of `value` in pinned host memory, which the GPU can write and the host can read without a memcpy. The
/// caller must keep it alive until the work that uses it is done.
template <class T>
std::shared_ptr<T> make_pinned(const T& value, hipStream_t stream) {
  const std::shared_ptr<void> memory(
      scratch_cache::instance().take(gpu_memory_kind::pinned, sizeof(T), stream),
      [](void* address) { scratch_cache::instance().give_back(address, nullptr, false); });
  return std::shared_ptr<T>(::new (memory.get()) T(value), [memory](T* object) { object->~T(); });
}

#endif

struct async_reduce {
  template <class Policy, class Iterator, class T = value_t<Iterator>, class BinaryOp = plus<T>,
            std::enable_if_t<is_async_policy_v<Policy>, int> = 0, class = this_build>
  [[nodiscard]] RAMJET_HIDDEN device_future<T> operator()(const Policy& policy, Iterator first, Iterator last,
                                                          T init = T(), BinaryOp op = BinaryOp()) const {
    const named_call named("thrust::async::reduce");
    T* sum = nullptr;
    auto started = detail::start_async(detail::policy_of(policy), detail::take_dependencies(policy),
                                       [&](auto& call_policy, pending_work& work) {
                                         sum = async_reduce::enqueue(call_policy, work, first, last, init, op);
                                       });
    return {std::move(started), sum};
  }

  template <class Iterator, class... Args, std::enable_if_t<!is_async_policy_v<Iterator>, int> = 0, class = this_build>
  [[nodiscard]] RAMJET_HIDDEN auto operator()(Iterator first, Iterator last, Args... args) const {
    return (*this)(detail::system_of<Iterator>(), first, last, args...);
  }

 private:
  /// Starts the reduction, and returns the address that its result will have. `work` owns that memory.
  template <class Policy, class Iterator, class T, class BinaryOp, class = this_build>
  RAMJET_HIDDEN static T* enqueue(Policy& policy, pending_work& work, Iterator first, Iterator last, const T& init,
                                  const BinaryOp& op) {
    std::shared_ptr<T> sum;
    if constexpr (is_gpu_system_v<Policy>) {
#if RAMJET_HAS_HIP
      work.keep_alive.push_front(sum = detail::make_pinned(init, work.stream->get()));
      thrust::reduce_into(policy, first, last, sum.get(), init, op);
#endif
    } else {
      work.keep_alive.push_front(sum = std::make_shared<T>(thrust::reduce(policy, first, last, init, op)));
    }
    return sum.get();
  }
};

struct async_reduce_into {
  static constexpr const char* name = "thrust::async::reduce_into";
  static constexpr std::size_t iterator_count(std::size_t /*arguments*/) { return 3; }

  template <class... Args, class = this_build>
  RAMJET_HIDDEN static void call(Args&... args) {
    thrust::reduce_into(args...);
  }
};

}  // namespace detail

namespace async {

/// `async::reduce([policy,] first, last [, init [, op]])` starts thrust::reduce, and returns a future of its result.
/// The range must stay valid until the future is ready.
///
///     thrust::device_vector<int> items{5, 1, 8};
///     auto sum = thrust::async::reduce(items.begin(), items.end());
///     sum.get();  // returns 14
inline constexpr thrust::detail::async_reduce reduce{};

/// `async::reduce_into([policy,] first, last, result [, init [, op]])` starts thrust::reduce_into, and returns its
/// event. The range and `*result` must stay valid until the event is ready.
///
///     thrust::device_vector<int> items{5, 1, 8}, sum(1);
///     thrust::async::reduce_into(items.begin(), items.end(), sum.begin()).wait();  // sum is {14}
inline constexpr detail::async_algorithm<detail::async_reduce_into> reduce_into{};

}  // namespace async
}  // namespace thrust
THRUST_NS_POSTFIX

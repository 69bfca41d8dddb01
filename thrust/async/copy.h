// Copies a range asynchronously, also between the host and the device.
#pragma once

#include <thrust/async/detail/start.h>
#include <thrust/copy.h>

#include <tuple>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

struct async_copy {
  template <class From, class To, class Input, class Output, class = this_build>
  [[nodiscard]] RAMJET_HIDDEN device_event operator()(const From& from, const To& to, Input first, Input last,
                                                      Output result) const {
    const named_call named("thrust::async::copy");
    constexpr bool from_gpu = is_gpu_system_v<plain_policy_t<From>>;
    constexpr bool to_gpu = is_gpu_system_v<plain_policy_t<To>>;
    work_list dependencies = detail::take_dependencies(from);
    for (auto& work : detail::take_dependencies(to)) dependencies.push_back(std::move(work));
    auto& chosen =
        std::get < (to_gpu && !from_gpu) ? 1 : 0 > (std::tie(detail::policy_of(from), detail::policy_of(to)));
    return device_event(detail::start_async(chosen, dependencies, [&](auto& call_policy, pending_work& work) {
      async_copy::enqueue<from_gpu, to_gpu>(call_policy, work, first, last, result);
    }));
  }

  template <class Policy, class Input, class Output, class = this_build>
  [[nodiscard]] RAMJET_HIDDEN device_event operator()(const Policy& policy, Input first, Input last,
                                                      Output result) const {
    using same_side = std::conditional_t<is_gpu_system_v<plain_policy_t<Policy>>, system::hip::tag, system::cpp::tag>;
    return (*this)(policy, same_side(), first, last, result);
  }

  template <class Input, class Output, class = this_build>
  [[nodiscard]] RAMJET_HIDDEN device_event operator()(Input first, Input last, Output result) const {
    if constexpr (generic::crosses_systems_v<Input, Output>) {
      return (*this)(detail::system_of<Input>(), detail::system_of<Output>(), first, last, result);
    } else {
      return (*this)(detail::system_of<Input, Output>(), first, last, result);
    }
  }

 private:
  template <bool FromGpu, bool ToGpu, class Policy, class Input, class Output, class = this_build>
  RAMJET_HIDDEN static void enqueue(Policy& policy, [[maybe_unused]] pending_work& work, Input first, Input last,
                                    Output result) {
    constexpr bool as_bytes = primitive::copies_as_bytes<Input, Output>();
    // Unless the copy is a memcpy, the host itself reads or writes the host-side range, so it must wait for the
    // dependencies first.
    if constexpr (!as_bytes && (FromGpu != ToGpu || !all_random_access_v<Input, Output>)) work.wait();

    if constexpr (FromGpu == ToGpu || (as_bytes && is_library_policy_v<Policy>)) {
      thrust::copy(policy, first, last, result);
    } else {
      run_on(policy, std::conditional_t<ToGpu, primitive::upload<false>, primitive::download<false>>(), first, last,
             result);
    }
  }
};

}  // namespace detail

namespace async {

/// `async::copy([policy, [result_policy,]] first, last, result)` starts thrust::copy, and returns its event. With two
/// policies, the first names the input's system and the second the output's; the first GPU policy supplies the stream
/// and the allocator.
///
/// The ranges must stay valid until the event is ready, and have the overlap rules of thrust::copy. A copy between the
/// host and a GPU returns before it is done only if it is a bytewise copy between contiguous ranges. Even then, the
/// runtime may block unless the host memory is pinned.
///
///     thrust::device_vector<int> items{6, 2}, out(2);
///     thrust::async::copy(items.begin(), items.end(), out.begin()).wait();  // out is {6, 2}
inline constexpr thrust::detail::async_copy copy{};

}  // namespace async
}  // namespace thrust
THRUST_NS_POSTFIX

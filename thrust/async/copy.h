// Starts to copy a range, also between the host and the device.
#pragma once

#include <thrust/async/detail/start.h>
#include <thrust/copy.h>

namespace thrust {
namespace detail {

struct async_copy {
  template <class From, class To, class Input, class Output, class = this_build>
  [[nodiscard]] RAMJET_HIDDEN device_event operator()(const From& from, const To& to, Input first, Input last,
                                                      Output result) const {
    const named_call named("thrust::async::copy");
    constexpr bool from_gpu = is_gpu_system_v<plain_policy_t<From>>;
    constexpr bool to_gpu = is_gpu_system_v<plain_policy_t<To>>;
    work_list earlier = detail::take_dependencies(from);
    for (auto& work : detail::take_dependencies(to)) earlier.push_back(std::move(work));
    auto& chosen =
        std::get < (to_gpu && !from_gpu) ? 1 : 0 > (std::tie(detail::policy_of(from), detail::policy_of(to)));
    return device_event(detail::start(chosen, earlier, [&](auto& running, pending_work& work) {
      async_copy::run<from_gpu, to_gpu>(running, work, first, last, result);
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
  RAMJET_HIDDEN static void run(Policy& policy, [[maybe_unused]] pending_work& work, Input first, Input last,
                                Output result) {
    constexpr bool as_bytes = primitive::copies_as_bytes<Input, Output>();
    // The host itself reads or writes any other range that crosses, so it must wait for the dependencies first.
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

/// `async::copy([policy, [result_policy,]] first, last, result)` starts thrust::copy, and returns its event. Two
/// policies name the sides of the input and of the result; the first one of a GPU gives the stream and the allocator.
///
/// A copy between the host and a GPU returns early only if it copies bytes between contiguous ranges, and the runtime
/// may wait even then unless the host's memory is pinned.
inline constexpr thrust::detail::async_copy copy{};

}  // namespace async
}  // namespace thrust

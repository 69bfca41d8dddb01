// How an ordinary algorithm becomes an asynchronous one.
//
// On a GPU it runs with par_nosync: on the policy's stream if that names one, else on that of its first dependency,
// else on a new stream that the event owns. A host system waits for the dependencies and runs it at once. A user's own
// policy is passed on as it is, so that its overloads are found, and it decides itself whether the call waits.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/future.h>

namespace thrust::detail {

template <class Argument>
inline constexpr bool is_async_policy_v = is_policy_v<Argument>;
template <class Policy>
inline constexpr bool is_async_policy_v<policy_after<Policy>> = true;

template <class Policy>
Policy& policy_of(const policy_after<Policy>& policy) {
  return policy.policy();
}

template <class Policy>
using plain_policy_t = std::remove_reference_t<decltype(detail::policy_of(std::declval<const Policy&>()))>;

template <class Policy>
work_list take_dependencies(const Policy& /*policy*/) {
  return {};
}

template <class Policy>
work_list take_dependencies(const policy_after<Policy>& policy) {
  return policy.take();
}

/// Calls `algorithm(policy, work)` behind `earlier`. It may add to what `work` keeps.
template <class Policy, class Algorithm, std::enable_if_t<!is_gpu_system_v<Policy>, int> = 0>
RAMJET_HOST_API std::unique_ptr<pending_work> start(Policy& policy, const work_list& earlier, Algorithm algorithm) {
  auto work = detail::join_on_host(earlier);
  algorithm(policy, *work);
  return work;
}

#if RAMJET_HAS_HIP

/// An allocator that gives its blocks back to the policy's only when it is destroyed, since that knows no streams.
template <class Policy>
class held_scratch {
 public:
  using value_type = char;

  explicit held_scratch(const Policy& policy) : policy_(policy) {}
  held_scratch(const held_scratch&) = delete;
  held_scratch& operator=(const held_scratch&) = delete;

  ~held_scratch() {
    for (const auto& [address, bytes] : blocks_) policy_.deallocate_bytes(address, bytes);
  }

  char* allocate(std::size_t bytes) {
    blocks_.reserve(blocks_.size() + 1);
    void* const address = policy_.allocate_bytes(bytes);
    if (address != nullptr) blocks_.emplace_back(address, bytes);
    return static_cast<char*>(address);
  }

  void deallocate(char* /*address*/, std::size_t /*bytes*/) noexcept {}

 private:
  Policy policy_;
  std::vector<std::pair<void*, std::size_t>> blocks_;
};

/// The policy that does what `policy` does, on the stream of `work` and without waiting.
template <class Policy>
decltype(auto) without_waiting([[maybe_unused]] Policy& policy, [[maybe_unused]] pending_work& work) {
  using nosync = std::conditional_t<std::is_base_of_v<system::hip::deterministic_policy, Policy>,
                                    system::hip::par_det_nosync_t, system::hip::par_nosync_t>;
  if constexpr (!is_library_policy_v<Policy>) {
    return policy;
  } else if constexpr (has_allocator_v<Policy>) {
    const auto scratch = std::make_shared<held_scratch<Policy>>(policy);
    work.kept.push_front(scratch);
    return nosync(work.stream->get())(*scratch);
  } else {
    return nosync(work.stream->get());
  }
}

template <class Policy, class Algorithm, std::enable_if_t<is_gpu_system_v<Policy>, int> = 0>
RAMJET_HOST_API std::unique_ptr<pending_work> start(Policy& policy, const work_list& earlier, Algorithm algorithm) {
  hipStream_t named = system::hip::stream(policy);
  const bool borrows = named != nullptr || !is_library_policy_v<Policy>;
  auto work =
      detail::join_on_gpu(earlier, borrows ? detail::borrow_stream(named, earlier) : detail::stream_after(earlier));
  try {
    auto&& running = detail::without_waiting(policy, *work);
    algorithm(running, *work);
    if (!work->stream->owned()) work->stream->mark();
  } catch (...) {
    // What was queued lies past the last mark, and must end before the memory that is kept for it goes.
    if (hipStreamSynchronize(work->stream->get()) != hipSuccess) clear_last_error();
    throw;
  }
  return work;
}

#endif

template <class Arguments, std::size_t... Indices>
constexpr auto system_of_arguments(std::index_sequence<Indices...> /*iterators*/) {
  return detail::system_of<std::tuple_element_t<Indices, Arguments>...>();
}

/// The function object of an algorithm that gives no value.
template <class Algorithm>
struct async_algorithm {
  template <class Policy, class... Args, std::enable_if_t<is_async_policy_v<Policy>, int> = 0, class = this_build>
  [[nodiscard]] RAMJET_HIDDEN device_event operator()(const Policy& policy, Args... args) const {
    const named_call named(Algorithm::name);
    return device_event(
        detail::start(detail::policy_of(policy), detail::take_dependencies(policy),
                      [&](auto& running, pending_work& /*work*/) { Algorithm::run(running, args...); }));
  }

  template <class Iterator, class... Args, std::enable_if_t<!is_async_policy_v<Iterator>, int> = 0, class = this_build>
  [[nodiscard]] RAMJET_HIDDEN device_event operator()(Iterator first, Args... args) const {
    const std::make_index_sequence<Algorithm::template iterators<1 + sizeof...(Args)>> iterators;
    return (*this)(detail::system_of_arguments<std::tuple<Iterator, Args...>>(iterators), first, args...);
  }
};

}  // namespace thrust::detail

// Defines thrust::async::algorithm, which takes the arguments of thrust::algorithm. Of its `Count` arguments after any
// policy, the first `leading_iterators` choose the system.
#define RAMJET_ASYNC_ALGORITHM(algorithm, leading_iterators)                                       \
  namespace thrust::detail {                                                                       \
  struct async_##algorithm {                                                                       \
    static constexpr const char* name = "thrust::async::" #algorithm;                              \
    template <std::size_t Count>                                                                   \
    static constexpr std::size_t iterators = leading_iterators;                                    \
    template <class... Args, class = this_build>                                                   \
    RAMJET_HIDDEN static void run(Args&... args) {                                                 \
      thrust::algorithm(args...);                                                                  \
    }                                                                                              \
  };                                                                                               \
  }                                                                                                \
  namespace thrust::async {                                                                        \
  inline constexpr thrust::detail::async_algorithm<thrust::detail::async_##algorithm> algorithm{}; \
  }

// Turns a blocking algorithm into an asynchronous one.
//
// On a GPU the algorithm runs under par_nosync. It uses the policy's stream if there is one, else the stream of its
// first dependency, else a new stream that the event owns. A host system waits for the dependencies and then runs the
// algorithm at once. A user-defined policy is passed on unchanged, so that its overloads are found; that policy decides
// whether the call synchronises.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/future.h>

#include <memory>
#include <tuple>

THRUST_NS_PREFIX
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

/// Calls `algorithm(policy, work)` so that its work follows `dependencies`, and returns that pending_work. `algorithm`
/// may add objects to `work.keep_alive`.
template <class Policy, class Algorithm, std::enable_if_t<!is_gpu_system_v<Policy>, int> = 0>
RAMJET_HOST_API std::unique_ptr<pending_work> start_async(Policy& policy, const work_list& dependencies,
                                                          Algorithm algorithm) {
  auto work = detail::join_on_host(dependencies);
  algorithm(policy, *work);
  return work;
}

#if RAMJET_HAS_HIP

/// Allocates temporary storage from the policy's allocator, and frees it only when this object is destroyed. A user's
/// allocator is not stream-ordered, so it must not get back memory that a queued kernel still uses.
template <class Policy>
class deferred_free_allocator {
 public:
  using value_type = char;

  explicit deferred_free_allocator(const Policy& policy) : policy_(policy) {}
  deferred_free_allocator(const deferred_free_allocator&) = delete;
  deferred_free_allocator& operator=(const deferred_free_allocator&) = delete;

  ~deferred_free_allocator() {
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

/// Returns a policy with the settings of `policy` that runs on the stream of `work` and does not synchronise.
template <class Policy>
decltype(auto) nosync_policy_for([[maybe_unused]] Policy& policy, [[maybe_unused]] pending_work& work) {
  using nosync = std::conditional_t<std::is_base_of_v<system::hip::deterministic_policy, Policy>,
                                    system::hip::par_det_nosync_t, system::hip::par_nosync_t>;
  if constexpr (!is_library_policy_v<Policy>) {
    return policy;
  } else if constexpr (has_allocator_v<Policy>) {
    const auto allocator = std::make_shared<deferred_free_allocator<Policy>>(policy);
    work.keep_alive.push_front(allocator);
    return nosync(work.stream->get())(*allocator);
  } else {
    return nosync(work.stream->get());
  }
}

template <class Policy, class Algorithm, std::enable_if_t<is_gpu_system_v<Policy>, int> = 0>
RAMJET_HOST_API std::unique_ptr<pending_work> start_async(Policy& policy, const work_list& dependencies,
                                                          Algorithm algorithm) {
  hipStream_t user_stream = system::hip::stream(policy);
  const bool borrows = user_stream != nullptr || !is_library_policy_v<Policy>;
  auto work = detail::join_on_gpu(dependencies, borrows ? detail::borrow_stream(user_stream, dependencies)
                                                        : detail::inherited_stream(dependencies));
  try {
    auto&& call_policy = detail::nosync_policy_for(policy, *work);
    algorithm(call_policy, *work);
    if (!work->stream->owned()) work->stream->mark();
  } catch (...) {
    // Work that was already queued comes after the stream's last recorded event. It must finish before `work` frees the
    // memory that it uses.
    if (hipStreamSynchronize(work->stream->get()) != hipSuccess) clear_last_error();
    throw;
  }
  return work;
}

#endif

template <class Arguments, std::size_t... Indices>
constexpr auto system_of_iterators_among(std::index_sequence<Indices...> /*iterators*/) {
  return detail::system_of<std::tuple_element_t<Indices, Arguments>...>();
}

/// The type of a function object in thrust::async that returns an event. `Algorithm` has these static members:
///
/// - `name` begins its error messages.
/// - `iterator_count(arguments)` is how many leading arguments are iterators, in a call with that many arguments and no
///   policy. Those iterators choose the system.
/// - `call(policy, args...)` calls the blocking algorithm.
template <class Algorithm>
struct async_algorithm {
  template <class Policy, class... Args, std::enable_if_t<is_async_policy_v<Policy>, int> = 0, class = this_build>
  [[nodiscard]] RAMJET_HIDDEN device_event operator()(const Policy& policy, Args... args) const {
    const named_call named(Algorithm::name);
    return device_event(
        detail::start_async(detail::policy_of(policy), detail::take_dependencies(policy),
                            [&](auto& call_policy, pending_work& /*work*/) { Algorithm::call(call_policy, args...); }));
  }

  template <class Iterator, class... Args, std::enable_if_t<!is_async_policy_v<Iterator>, int> = 0, class = this_build>
  [[nodiscard]] RAMJET_HIDDEN device_event operator()(Iterator first, Args... args) const {
    const std::make_index_sequence<Algorithm::iterator_count(1 + sizeof...(Args))> iterators;
    return (*this)(detail::system_of_iterators_among<std::tuple<Iterator, Args...>>(iterators), first, args...);
  }
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

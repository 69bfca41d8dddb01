// Finds the system of a public algorithm's call, and dispatches the call to its implementation.
#pragma once

#include <thrust/advance.h>
#include <thrust/detail/error/errors.h>
#include <thrust/detail/policy/system_tags.h>
#include <thrust/distance.h>
#include <thrust/iterator/detail/read_item.h>

THRUST_NS_PREFIX
namespace thrust::detail {

template <class Policy>
inline constexpr bool is_policy_v = std::is_base_of_v<execution_policy_marker, Policy>;

template <class Policy>
inline constexpr bool is_library_policy_v = std::is_base_of_v<library_policy, Policy>;

/// Removes an overload without a policy from overload resolution when the first argument is a policy.
template <class FirstArgument>
using unless_policy = std::enable_if_t<!is_policy_v<FirstArgument>, int>;

template <class... Iterators>
inline constexpr bool all_random_access_v = (is_random_access_v<Iterators> && ...);

template <class... Iterators>
inline constexpr bool all_forward_v = (std::is_convertible_v<iterator_traversal_t<Iterators>, forward_traversal_tag> &&
                                       ...);

/// Whether an algorithm may call its primitive directly. With a user's policy it calls simpler algorithms instead (copy
/// calls transform, which calls for_each), so that the user's overloads of those are found by ADL. Single-pass
/// iterators always take the direct path.
template <class Policy, class... Iterators>
inline constexpr bool takes_shortcuts_v = is_library_policy_v<Policy> || !all_forward_v<Iterators...>;

/// Whether a call runs in the calling thread. Parallel host systems do so too if an iterator lacks random access.
template <class Policy, class... Iterators>
inline constexpr bool runs_serially_v = is_serial_system_v<Policy> ||
                                        (!is_gpu_system_v<Policy> && !all_random_access_v<Iterators...>);

template <class Common>
struct runnable_system : type_tag<Common> {};
template <>
struct runnable_system<any_system_tag> : type_tag<device_system_tag> {};
// It accepts any iterators, so no further errors follow that of shared_system.
template <>
struct runnable_system<unrelated_systems> : type_tag<system::detail::sequential::tag> {};

template <class... Systems>
struct shared_system : runnable_system<common_system_t<Systems...>> {
  static_assert(!std::is_same_v<common_system_t<Systems...>, unrelated_systems>,
                "these iterators belong to different systems, such as the host and the device: copy the data to one "
                "side first, or pass a policy such as thrust::device if that side can reach all of it");
};

/// The policy for a call that has none: the tag of the common system of `Systems`.
template <class... Systems>
using shared_system_t = typename shared_system<Systems...>::type;

template <class... Iterators>
THRUST_HOST_DEVICE constexpr auto system_of() {
  return shared_system_t<iterator_system_t<Iterators>...>();
}

/// Throws std::invalid_argument if `last` comes before `first`. Only random access iterators can be checked.
RAMJET_ANY_CALLEE
template <class Iterator>
THRUST_HOST_DEVICE void check_range([[maybe_unused]] const Iterator& first, [[maybe_unused]] const Iterator& last) {
  if constexpr (is_random_access_v<Iterator>) {
    if (last - first < 0) detail::fail<std::invalid_argument>("the range is reversed: last comes before first");
  }
}

/// Returns the length of a range, after check_range.
RAMJET_ANY_CALLEE
template <class Iterator>
THRUST_HOST_DEVICE std::size_t checked_length(Iterator first, Iterator last) {
  detail::check_range(first, last);
  return static_cast<std::size_t>(thrust::distance(first, last));
}

/// Returns `iterator` advanced by `count`, of any integer type. A negative count is taken as zero, as in the standard's
/// `_n` algorithms.
RAMJET_ANY_CALLEE
template <class Iterator, class Size>
THRUST_HOST_DEVICE Iterator advanced(Iterator iterator, Size count) {
  if (count > 0) thrust::advance(iterator, static_cast<difference_t<Iterator>>(count));
  return iterator;
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// The body of a public algorithm. It records the algorithm's name for error messages, and then makes an unqualified
// call, so that ADL prefers an overload for the user's policy to the generic one.
#define RAMJET_DISPATCH_THEN(action, algorithm, policy, ...)                  \
  const THRUST_NS_QUALIFIER::detail::named_call named("thrust::" #algorithm); \
  using THRUST_NS_QUALIFIER::detail::generic::algorithm;                      \
  action algorithm(THRUST_NS_QUALIFIER::detail::policy_of(policy), __VA_ARGS__)
#define RAMJET_DISPATCH(...) RAMJET_DISPATCH_THEN(return, __VA_ARGS__)
#define RAMJET_DISPATCH_VOID(...) RAMJET_DISPATCH_THEN((void), __VA_ARGS__)

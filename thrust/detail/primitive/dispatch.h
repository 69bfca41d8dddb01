// How a public algorithm finds its system, and then its implementation.
#pragma once

#include <thrust/advance.h>
#include <thrust/detail/error/errors.h>
#include <thrust/detail/policy/system_tags.h>
#include <thrust/distance.h>
#include <thrust/iterator/detail/read_item.h>

namespace thrust::detail {

template <class Policy>
inline constexpr bool is_policy_v = std::is_base_of_v<execution_policy_marker, Policy>;

template <class Policy>
inline constexpr bool is_library_policy_v = std::is_base_of_v<library_policy, Policy>;

/// Keeps an overload that takes no policy from matching a call that has one.
template <class FirstArgument>
using unless_policy = std::enable_if_t<!is_policy_v<FirstArgument>, int>;

template <class... Iterators>
inline constexpr bool all_random_access_v = (is_random_access_v<Iterators> && ...);

template <class... Iterators>
inline constexpr bool all_forward_v = (std::is_convertible_v<iterator_traversal_t<Iterators>, forward_traversal_tag> &&
                                       ...);

/// Whether a call may go straight to a primitive. For a user's policy it goes through the simpler algorithms, so that
/// their overloads see it, unless an iterator allows only one pass.
template <class Policy, class... Iterators>
inline constexpr bool takes_shortcuts_v = is_library_policy_v<Policy> || !all_forward_v<Iterators...>;

/// Whether a call runs in one thread, as it must on a host system if an iterator has no random access.
template <class Policy, class... Iterators>
inline constexpr bool runs_serially_v = is_serial_system_v<Policy> ||
                                        (!is_gpu_system_v<Policy> && !all_random_access_v<Iterators...>);

/// The policy for a call that names none: the tag of the system that these systems share.
template <class... Systems>
THRUST_HOST_DEVICE constexpr auto shared_system() {
  using common = common_system_t<Systems...>;
  static_assert(!std::is_same_v<common, unrelated_systems>,
                "these iterators belong to different systems, such as the host and the device: copy the data to one "
                "side first, or pass a policy such as thrust::device if that side can reach all of it");
  if constexpr (std::is_same_v<common, unrelated_systems>) {
    return system::detail::sequential::tag();  // takes any iterators, so the message above is the only one
  } else if constexpr (std::is_same_v<common, any_system_tag>) {
    return device_system_tag();
  } else {
    return common();
  }
}

template <class... Iterators>
THRUST_HOST_DEVICE constexpr auto system_of() {
  return detail::shared_system<iterator_system_t<Iterators>...>();
}

/// Throws std::invalid_argument if `last` comes before `first`, which only random access iterators can show.
RAMJET_ANY_CALLEE
template <class Iterator>
THRUST_HOST_DEVICE void check_range([[maybe_unused]] const Iterator& first, [[maybe_unused]] const Iterator& last) {
  if constexpr (is_random_access_v<Iterator>) {
    if (last - first < 0) detail::fail<std::invalid_argument>("the range is reversed: last comes before first");
  }
}

/// The length of a range, which check_range has accepted.
RAMJET_ANY_CALLEE
template <class Iterator>
THRUST_HOST_DEVICE std::size_t checked_length(Iterator first, Iterator last) {
  detail::check_range(first, last);
  return static_cast<std::size_t>(thrust::distance(first, last));
}

/// `iterator`, moved on by `count` of any integer type. A negative count is none, as in the standard's `_n` algorithms.
RAMJET_ANY_CALLEE
template <class Iterator, class Size>
THRUST_HOST_DEVICE Iterator advanced(Iterator iterator, Size count) {
  if (count > 0) thrust::advance(iterator, static_cast<difference_t<Iterator>>(count));
  return iterator;
}

}  // namespace thrust::detail

// The body of a public algorithm. The call is unqualified, so that an overload for the user's own policy wins.
#define RAMJET_DISPATCH_THEN(action, algorithm, policy, ...)       \
  const ::thrust::detail::named_call named("thrust::" #algorithm); \
  using ::thrust::detail::generic::algorithm;                      \
  action algorithm(::thrust::detail::policy_of(policy), __VA_ARGS__)
#define RAMJET_DISPATCH(...) RAMJET_DISPATCH_THEN(return, __VA_ARGS__)
#define RAMJET_DISPATCH_VOID(...) RAMJET_DISPATCH_THEN((void), __VA_ARGS__)

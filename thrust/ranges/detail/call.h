// The one body of the range algorithms: choose a signature, check the lengths, and call the iterator algorithm.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/pair.h>
#include <thrust/ranges/detail/arguments.h>
#include <thrust/ranges/detail/indices.h>

#include <cstddef>
#include <tuple>

namespace thrust::detail {

template <class Signature>
struct range_signature;

template <class Result, class... Roles>
struct range_signature<Result(Roles...)> {
  using result = Result;

  template <std::size_t Place>
  using role = std::tuple_element_t<Place, std::tuple<Roles...>>;

  template <class... Args>
  static constexpr bool accepts() {
    constexpr std::size_t options = (std::size_t{Roles::used == ranges::detail::use::option} + ...);
    if constexpr (sizeof...(Args) > sizeof...(Roles) || sizeof...(Args) + options < sizeof...(Roles)) {
      return false;
    } else {
      return has_ranges<Args...>(std::index_sequence_for<Args...>());
    }
  }

  template <class... Args, std::size_t... Places>
  static constexpr bool has_ranges(std::index_sequence<Places...> /*places*/) {
    return ((!role<Places>::takes_range || is_range_v<Args>)&&...);
  }
};

/// The last of the signatures that accepts `Args`, or void.
template <class Signatures, class... Args>
struct chosen_signature : type_tag<void> {};
template <class Signature, class... Others, class... Args>
struct chosen_signature<std::tuple<Signature, Others...>, Args...> {
  using later = typename chosen_signature<std::tuple<Others...>, Args...>::type;
  using type = std::conditional_t<std::is_void_v<later> && range_signature<Signature>::template accepts<Args...>(),
                                  range_signature<Signature>, later>;
};

/// Gives the caller what `call()` returns, with its iterators in terms of the caller's ranges.
template <class Result, class Arguments, class Call>
auto finish(type_tag<Result> /*void or value*/, const Arguments& /*all*/, const Call& call) {
  return call();
}
template <std::size_t Place, class Arguments, class Call>
auto finish(type_tag<ranges::detail::iterator<Place>> /*result*/, const Arguments& all, const Call& call) {
  return std::get<Place>(all).position(call());
}
template <std::size_t First, std::size_t Second, class Arguments, class Call>
auto finish(type_tag<ranges::detail::iterators<First, Second>> /*result*/, const Arguments& all, const Call& call) {
  const auto ends = call();
  const auto first = std::get<First>(all).position(ends.first);
  return thrust::make_pair(first, std::get<Second>(all).position(ends.second));
}

/// The place of the argument that a map indexes, or 0 if there is none.
template <class... Arguments>
constexpr std::size_t indexed_place() {
  using use = ranges::detail::use;
  constexpr use uses[] = {Arguments::used...};
  for (std::size_t place = 0; place != sizeof...(Arguments); ++place) {
    if (uses[place] == use::indexed || uses[place] == use::indexed_if) return place;
  }
  return 0;
}

/// `policy` is a tuple of the policy, or an empty one.
template <class Form, class Result, class Policy, class... Arguments>
RAMJET_HOST_API auto call_checked(const Policy& policy, const Arguments&... arguments) {
  using use = ranges::detail::use;
  const auto all = std::tie(arguments...);
  const std::size_t sizes[] = {arguments.size()..., 0};
  const leading_lengths lengths{sizes[0], sizes[1]};
  const auto run = [&](const auto&... passed) {
    return detail::finish(type_tag<Result>(), all, [&] {
      return std::apply([](auto&&... args) { return Form::run(args...); }, std::tuple_cat(policy, passed...));
    });
  };

  (arguments.check_length(lengths), ...);
  if constexpr (((Arguments::used == use::same_length) || ...)) {
    if (lengths.first != lengths.second) return false;
  }
  if constexpr (constexpr std::size_t place = detail::indexed_place<Arguments...>(); place != 0) {
    if constexpr (std::tuple_size_v<Policy> == 0) {
      detail::check_indices<place>(detail::shared_system<typename Arguments::system...>(), all);
    } else {
      detail::check_indices<place>(std::get<0>(policy), all);
    }
  }
  if constexpr (((Arguments::used == use::partial) || ...)) {
    if ((arguments.may_overflow(lengths) || ...)) {
      // The first run only counts, and throws if there is too much. The second is clipped too, since a predicate may
      // answer differently when it is asked again.
      run(arguments.clipped(false)...);
      return run(arguments.clipped(true)...);
    }
  }
  return run(arguments.passed()...);
}

template <class Form, class Policy, std::size_t... Places, class... Args>
RAMJET_HOST_API auto call_with_ranges(const Policy& policy, std::index_sequence<Places...> /*places*/, Args&&... args) {
  using signature = typename chosen_signature<typename Form::signatures, Args...>::type;
  static_assert(!std::is_void_v<signature>,
                "this algorithm has no form for these arguments: pass whole ranges in place of iterators, in the order "
                "that <thrust/ranges/algorithms.h> gives");
  if constexpr (!std::is_void_v<signature>) {
    const named_call named(Form::title);
    return detail::call_checked<Form, typename signature::result>(
        policy, bound_argument<typename signature::template role<Places>, Places, Args>(args)...);
  }
}

/// The function object of an algorithm. `Form` has its title, its signatures and a call of its iterator form.
template <class Form>
struct range_algorithm {
  template <class First, class... Args, class = this_build>
  RAMJET_HIDDEN auto operator()(First&& first, Args&&... args) const {
    if constexpr (is_policy_v<remove_cvref_t<First>>) {
      return detail::call_with_ranges<Form>(std::tie(first), std::index_sequence_for<Args...>(),
                                            std::forward<Args>(args)...);
    } else {
      return detail::call_with_ranges<Form>(std::tuple<>(), std::index_sequence_for<First, Args...>(),
                                            std::forward<First>(first), std::forward<Args>(args)...);
    }
  }
};

}  // namespace thrust::detail

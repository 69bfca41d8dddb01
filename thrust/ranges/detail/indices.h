// Checks the map of a gather or a scatter against the range that it indexes.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/detail/functor/user_function.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/mismatch.h>
#include <thrust/ranges/detail/arguments.h>

namespace thrust::detail {

template <class Selects>
struct is_safe_index {
  std::size_t size;
  Selects selects;

  RAMJET_ANY_CALLEE
  template <class Index, class Flag>
  THRUST_HOST_DEVICE bool operator()(const Index& index, Flag&& flag) const {
    return !selects(std::forward<Flag>(flag)) || static_cast<std::size_t>(static_cast<std::ptrdiff_t>(index)) < size;
  }
};

/// Throws std::out_of_range unless the argument at `Place` has each index that will be used. `all` is a tuple of the
/// call's bound arguments, in which the map, or the map and the stencil, come just before that one.
template <std::size_t Place, class Policy, class Arguments>
RAMJET_HOST_API void check_indices(const Policy& policy, const Arguments& all) {
  using use = ranges::detail::use;
  constexpr bool has_stencil = remove_cvref_t<std::tuple_element_t<Place, Arguments>>::used == use::indexed_if;
  const std::size_t size = std::get<Place>(all).size();
  const auto map = std::get<Place - (has_stencil ? 2 : 1)>(all).begin();
  const auto map_last = detail::advanced(map, std::get<0>(all).size());

  const auto check = [&](auto stencil, const auto& pred) {
    auto selects = detail::as_predicate(policy, pred);
    const auto stray =
        thrust::mismatch(policy, map, map_last, stencil, is_safe_index<decltype(selects)>{size, selects}).first;
    if (stray == map_last) return;
    throw std::out_of_range(error_message(describe_range(Place, size) + ", and item " +
                                          std::to_string(thrust::distance(map, stray)) + " of the map is outside it"));
  };

  const auto& last = std::get<std::tuple_size_v<Arguments> - 1>(all);
  if constexpr (!has_stencil) {
    check(constant_iterator<bool>(true), pass_through());
  } else if constexpr (remove_cvref_t<decltype(last)>::used == use::option) {
    check(std::get<Place - 1>(all).begin(), last.get());
  } else {
    check(std::get<Place - 1>(all).begin(), pass_through());
  }
}

}  // namespace thrust::detail

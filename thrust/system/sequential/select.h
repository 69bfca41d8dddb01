// The serial stream compactions: select and unique.
#pragma once

#include <thrust/detail/functor/user_function.h>
#include <thrust/system/sequential/execution_policy.h>
#include <thrust/tuple.h>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail {

/// Writes `item` to `result` and increments it, unless `result` is absent.
RAMJET_ANY_CALLEE
template <class Output, class T>
THRUST_HOST_DEVICE void append([[maybe_unused]] Output& result, [[maybe_unused]] T&& item) {
  if constexpr (is_present_v<Output>) {
    *result = std::forward<T>(item);
    ++result;
  }
}

/// As append, for the item at `input`. If `result` is absent, `input` may be too.
RAMJET_ANY_CALLEE
template <class Output, class Input>
THRUST_HOST_DEVICE void append_from([[maybe_unused]] Output& result, [[maybe_unused]] const Input& input) {
  if constexpr (is_present_v<Output>) detail::append(result, detail::read_item(input));
}

RAMJET_ANY_CALLEE
template <class T, class Stencil, class Choose, class... Outputs>
THRUST_HOST_DEVICE void append_chosen(T&& item, [[maybe_unused]] const Stencil& stencil, const Choose& choose,
                                      Outputs&... results) {
  int way = 0;
  if constexpr (is_present_v<Stencil>) {
    way = choose(*stencil);
  } else {
    way = choose(item);
  }
  ((way-- == 0 ? detail::append(results, item) : void()), ...);
}

namespace primitive {

RAMJET_ANY_CALLEE
template <class Input, class Stencil, class Choose, class... Outputs>
THRUST_HOST_DEVICE tuple<Outputs...> run_serial(select /*primitive*/, Input first, Input last, Stencil stencil,
                                                Choose choose, Outputs... results) {
  for (; first != last; ++first, ++stencil)
    detail::append_chosen(detail::read_item(first), stencil, choose, results...);
  return tuple<Outputs...>(results...);
}

RAMJET_ANY_CALLEE
template <class Keys, class Values, class KeysOutput, class ValuesOutput, class Equal>
THRUST_HOST_DEVICE pair<KeysOutput, ValuesOutput> run_serial(unique /*primitive*/, Keys keys, Keys keys_last,
                                                             Values values, KeysOutput keys_result,
                                                             ValuesOutput values_result, Equal equal) {
  if (keys == keys_last) return {keys_result, values_result};
  value_t<Keys> previous = *keys;
  detail::append(keys_result, previous);
  detail::append_from(values_result, values);
  for (++keys, ++values; keys != keys_last; ++keys, ++values) {
    value_t<Keys> key = *keys;
    if (!equal(previous, key)) {
      detail::append(keys_result, key);
      detail::append_from(values_result, values);
    }
    previous = std::move(key);
  }
  return {keys_result, values_result};
}

}  // namespace primitive
}  // namespace thrust::detail
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

// The serial elementwise primitives.
#pragma once

#include <thrust/detail/functor/element_functions.h>
#include <thrust/system/sequential/execution_policy.h>
#include <thrust/type_traits/is_trivially_relocatable.h>
#include <thrust/type_traits/unwrap_contiguous_iterator.h>

#include <cstring>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust::detail::primitive {

RAMJET_ANY_CALLEE
template <class Iterator, class Function>
THRUST_HOST_DEVICE Iterator run_serial(for_each /*primitive*/, Iterator first, Iterator last, Function function) {
  for (; first != last; ++first) {
    if constexpr (has_lazy_items_v<Iterator>) {
      first.read_then(pass_to<Function, convert_to<void>>{function, {}});
    } else {
      function(*first);
    }
  }
  return first;
}

RAMJET_ANY_CALLEE
template <class Input, class Output, class Op, class... Others>
THRUST_HOST_DEVICE Output run_serial(transform /*primitive*/, Input first, Input last, Output result, Op op,
                                     Others... others) {
  for (; first != last; ++first, ++result, (static_cast<void>(++others), ...)) {
    if constexpr ((has_lazy_items_v<Input> || ... || has_lazy_items_v<Others>)) {
      detail::call_on_items(detail::assigning(*result), op, thrust::tie(first, others...));
    } else {
      detail::call_then(detail::assigning(*result), op, *first, *others...);
    }
  }
  return result;
}

/// Whether a copy from `Input` to `Output` can be done bytewise.
template <class Input, class Output>
THRUST_HOST_DEVICE constexpr bool copies_as_bytes() {
  if constexpr (is_contiguous_iterator_v<Input> && is_contiguous_iterator_v<Output>) {
    using T = value_t<Input>;
    return std::is_same_v<T*, unwrap_contiguous_iterator_t<Output>> && is_trivially_relocatable_v<T>;
  } else {
    return false;
  }
}

RAMJET_ANY_CALLEE
template <bool MayShift, class Input, class Output>
THRUST_HOST_DEVICE Output run_serial(copy_items<MayShift> /*primitive*/, Input first, Input last, Output result) {
#if !RAMJET_DEVICE_PASS
  if constexpr (copies_as_bytes<Input, Output>() && std::is_trivially_copyable_v<value_t<Input>> &&
                !is_gpu_system_v<iterator_system_t<Input>> && !is_gpu_system_v<iterator_system_t<Output>>) {
    if (first == last) return result;
    std::memmove(static_cast<void*>(thrust::unwrap_contiguous_iterator(result)),
                 thrust::unwrap_contiguous_iterator(first),
                 static_cast<std::size_t>(last - first) * sizeof(value_t<Input>));
    return result + (last - first);
  } else
#endif
  {
    for (; first != last; ++first, ++result) {
      if constexpr (has_lazy_items_v<Input>) {
        first.read_then(pass_as<value_t<Input>, assign_to<decltype(*result)>>{{*result}});
      } else {
        *result = detail::read_item(first);
      }
    }
    return result;
  }
}

RAMJET_ANY_CALLEE
template <class Iterator, class T>
THRUST_HOST_DEVICE Iterator run_serial(fill /*primitive*/, Iterator first, Iterator last, const T& value) {
  for (; first != last; ++first) *first = value;
  return first;
}

}  // namespace thrust::detail::primitive
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

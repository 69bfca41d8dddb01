// Small functors that the algorithms share: those that assign, construct and destroy elements, and some adaptors.
#pragma once

#include <thrust/addressof.h>
#include <thrust/detail/functor/user_function.h>
#include <thrust/detail/vocabulary/slot.h>
#include <thrust/detail/vocabulary/value_argument.h>
#include <thrust/tuple.h>

THRUST_NS_PREFIX
namespace thrust::detail {

// Each of these functors calls a member of the element's type, which may be host-only; see device_check.h. `checked` is
// a statement that calls the same member directly, so that nvcc checks it.
#define RAMJET_ELEMENT_FUNCTION(name, statement, checked)                                                           \
  struct name {                                                                                                     \
    RAMJET_ANY_CALLEE                                                                                               \
    template <class Element, class... Args>                                                                         \
    THRUST_HOST_DEVICE void operator()([[maybe_unused]] Element&& element, [[maybe_unused]] Args&&... args) const { \
      statement;                                                                                                    \
    }                                                                                                               \
    template <class Element, class... Args>                                                                         \
    THRUST_DEVICE void check_on_device(type_tag<name> /*self*/, [[maybe_unused]] Element&& element,                 \
                                       [[maybe_unused]] Args&&... args) const {                                     \
      checked;                                                                                                      \
    }                                                                                                               \
  }
#define RAMJET_ASSIGN_ELEMENT                           \
  static_assert(detail::require_writable<Element&&>()); \
  (static_cast<void>(std::forward<Element>(element) = std::forward<Args>(args)), ...)

RAMJET_BEGIN_USERS_CONVERSIONS
RAMJET_ELEMENT_FUNCTION(assign_element, RAMJET_ASSIGN_ELEMENT, RAMJET_ASSIGN_ELEMENT);
RAMJET_ELEMENT_FUNCTION(construct_element,
                        detail::construct_in(thrust::addressof(element), std::forward<Args>(args)...),
                        ::new (static_cast<void*>(thrust::addressof(element)))
                            remove_cvref_t<Element>(std::forward<Args>(args)...));
RAMJET_ELEMENT_FUNCTION(default_construct_element, detail::default_construct_in(thrust::addressof(element)),
                        ::new (static_cast<void*>(thrust::addressof(element))) remove_cvref_t<Element>);
RAMJET_ELEMENT_FUNCTION(destroy_element, using T = remove_cvref_t<Element>;
                        element.~T(), using T = remove_cvref_t<Element>; element.~T());
RAMJET_END_USERS_CONVERSIONS

#undef RAMJET_ASSIGN_ELEMENT
#undef RAMJET_ELEMENT_FUNCTION

/// Whether assigning a `From` to uninitialised memory is equivalent to constructing a T there from it.
template <class T, class From>
inline constexpr bool constructs_by_assignment_v =
    std::conjunction_v<std::is_trivially_copyable<T>, std::is_trivially_copy_assignable<T>,
                       std::is_convertible<const From&, T>, std::disjunction<std::is_same<T, From>, std::is_scalar<T>>>;

/// The identity function. It returns an lvalue argument by reference, and an rvalue by value.
struct pass_through {
  RAMJET_ANY_CALLEE
  template <class T>
  THRUST_HOST_DEVICE T operator()(T&& value) const {
    return std::forward<T>(value);
  }
};

/// Returns a copy of `value`, whatever it is called with.
template <class T>
struct always {
  value_argument_t<T> value;

  RAMJET_ANY_CALLEE
  template <class... Args>
  THRUST_HOST_DEVICE T operator()(const Args&... /*ignored*/) const {
    return *detail::read_argument(value);
  }
};

/// Binds the second argument: a call with x returns `function(x, value)`.
template <class Function, class T>
struct with_second {
  Function function;
  value_argument_t<T> value;

  RAMJET_ANY_CALLEE
  template <class Argument>
  THRUST_HOST_DEVICE auto operator()(Argument&& argument) const {
    return function(std::forward<Argument>(argument), *detail::read_argument(value));
  }
};

RAMJET_ANY_CALLEE
template <class Function, class T>
THRUST_HOST_DEVICE with_second<Function, stored_t<T>> bind_second(const Function& function, const T& value) {
  return {function, value};
}

/// Exchanges the arguments: a call with (a, b) returns `function(b, a)`. This reverses a comparator's order.
template <class Function>
struct flipped {
  Function function;

  RAMJET_ANY_CALLEE
  template <class First, class Second>
  THRUST_HOST_DEVICE auto operator()(First&& first, Second&& second) const {
    return function(std::forward<Second>(second), std::forward<First>(first));
  }
};

template <class Predicate>
struct negated {
  Predicate predicate;

  RAMJET_ANY_CALLEE
  template <class... Args>
  THRUST_HOST_DEVICE bool operator()(Args&&... args) const {
    return !predicate(std::forward<Args>(args)...);
  }
};

/// Returns the negation of a user's predicate, wrapped for the policy's system.
RAMJET_ANY_CALLEE
template <class Policy, class Predicate>
THRUST_HOST_DEVICE auto opposite(const Policy& policy, const Predicate& predicate) {
  return negated<decltype(detail::as_predicate(policy, predicate))>{detail::as_predicate(policy, predicate)};
}

/// Returns a predicate that tests whether an item equals `value`.
RAMJET_ANY_CALLEE
template <class Policy, class T>
THRUST_HOST_DEVICE auto equals(const Policy& policy, const T& value) {
  return detail::bind_second(detail::as_predicate(policy, equal_to<>()), value);
}

/// Calls `function` with the two members of a zip's tuple.
template <class Function>
struct unpack_pair {
  Function function;

  RAMJET_ANY_CALLEE
  template <class Tuple>
  THRUST_HOST_DEVICE auto operator()(Tuple&& pair) const {
    return function(thrust::get<0>(pair), thrust::get<1>(pair));
  }
};

/// Adapts a binary function to the pairs that a zip_iterator gives.
RAMJET_ANY_CALLEE
template <class Function>
THRUST_HOST_DEVICE unpack_pair<Function> unzipping(const Function& function) {
  return {function};
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

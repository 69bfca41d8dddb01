// Placeholder expressions: `2 * _1 + _2` is a functor of two arguments.
#pragma once

#include <thrust/detail/config/special_members.h>
#include <thrust/detail/functor/device_check.h>
#include <thrust/detail/functor/operator_functors.h>
#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/self_contained.h>
#include <thrust/tuple.h>

#include <cstddef>

RAMJET_BEGIN_USERS_CONVERSIONS

THRUST_NS_PREFIX
namespace thrust {
namespace detail::functional {

// An expression is a tree whose nodes are `argument`, `constant`, `unary` and `binary`. `evaluate` takes a tuple of
// references to the call's arguments, and `check` is the node's part of the check in device_check.h.

template <std::size_t Index>
struct argument {
  template <class... Args>
  THRUST_HOST_DEVICE constexpr auto& evaluate(const tuple<Args&...>& args) const {
    static_assert(Index < sizeof...(Args), "this placeholder expression needs more arguments than it was called with");
    return thrust::get<Index>(args);
  }
  template <class Args>
  THRUST_DEVICE void check(const Args& /*args*/) const {}
};

template <class T>
struct constant {
  RAMJET_ANY_CALLEE
  constant() = default;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr explicit constant(const T& operand) : value(operand) {}
  RAMJET_DEFAULT_SPECIAL_MEMBERS(constant);

  template <class Args>
  THRUST_HOST_DEVICE constexpr const T& evaluate(const Args& /*args*/) const {
    return value;
  }
  template <class Args>
  THRUST_DEVICE void check(const Args& /*args*/) const {}

  T value;
};

/// The type that a node returns, given its operator's `Result`. If an operand is a temporary, the result could refer to
/// it, and so is returned by value.
template <class Result, class... Operands>
using node_result_t = std::conditional_t<(std::is_reference_v<Operands> && ...), Result, detached_t<Result>>;

template <class Operator, class Operand>
struct unary {
  RAMJET_ANY_CALLEE
  template <class Args>
  THRUST_HOST_DEVICE constexpr decltype(auto) evaluate(const Args& args) const {
    using Result = decltype(Operator()(operand.evaluate(args)));
    return static_cast<node_result_t<Result, decltype(operand.evaluate(args))>>(Operator()(operand.evaluate(args)));
  }
  template <class Args>
  THRUST_DEVICE void check(const Args& args) const {
    operand.check(args);
    detail::check_call(Operator(), operand.evaluate(args));
  }

  Operand operand;
};

template <class Operator, class Left, class Right>
struct binary {
  RAMJET_ANY_CALLEE
  template <class Args>
  THRUST_HOST_DEVICE constexpr decltype(auto) evaluate(const Args& args) const {
    // `&&` and `||` short-circuit, so that `_1 != 0 && 8 / _1 > 2` is safe.
    if constexpr (std::is_same_v<Operator, logical_and<>>) {
      return left.evaluate(args) && right.evaluate(args);
    } else if constexpr (std::is_same_v<Operator, logical_or<>>) {
      return left.evaluate(args) || right.evaluate(args);
    } else {
      using Result = decltype(Operator()(left.evaluate(args), right.evaluate(args)));
      return static_cast<node_result_t<Result, decltype(left.evaluate(args)), decltype(right.evaluate(args))>>(
          Operator()(left.evaluate(args), right.evaluate(args)));
    }
  }
  template <class Args>
  THRUST_DEVICE void check(const Args& args) const {
    left.check(args);
    right.check(args);
    detail::check_call(Operator(), left.evaluate(args), right.evaluate(args));
  }

  Left left;
  Right right;
};

template <class Node>
struct actor;

template <class T>
inline constexpr bool is_actor_v = false;
template <class Node>
inline constexpr bool is_actor_v<actor<Node>> = true;

RAMJET_ANY_CALLEE
template <class T>
THRUST_HOST_DEVICE constexpr auto to_node(const T& operand) {
  if constexpr (is_actor_v<T>) {
    return operand.node;
  } else {
    return constant<std::decay_t<const T>>(operand);
  }
}

RAMJET_ANY_CALLEE
template <class Operator, class Left, class Right>
THRUST_HOST_DEVICE constexpr auto combine(const Left& left, const Right& right) {
  using node = binary<Operator, decltype(functional::to_node(left)), decltype(functional::to_node(right))>;
  return actor<node>{{functional::to_node(left), functional::to_node(right)}};
}

// clang-format off
#define RAMJET_UNARY_ACTION(name, expression)                                               \
  struct name {                                                                             \
    RAMJET_ANY_CALLEE                                                                       \
    template <class T>                                                                      \
    THRUST_HOST_DEVICE constexpr decltype(auto) operator()(T&& value) const {               \
      return expression;                                                                    \
    }                                                                                       \
    template <class T>                                                                      \
    THRUST_DEVICE void check_on_device(type_tag<name>, T&& value) const {                   \
      static_cast<void>(expression);                                                        \
    }                                                                                       \
  }

#define RAMJET_BINARY_ACTION(name, op)                                                      \
  struct name {                                                                             \
    RAMJET_ANY_CALLEE                                                                       \
    template <class Left, class Right>                                                      \
    THRUST_HOST_DEVICE constexpr decltype(auto) operator()(Left&& left, Right&& right) const { \
      return left op right;                                                                 \
    }                                                                                       \
    template <class Left, class Right>                                                      \
    THRUST_DEVICE void check_on_device(type_tag<name>, Left&& left, Right&& right) const {  \
      static_cast<void>(left op right);                                                     \
    }                                                                                       \
  }

#define RAMJET_UNARY_OPERATOR(op, Operator, ...)                                            \
  RAMJET_ANY_CALLEE                                                                         \
  template <class Node>                                                                     \
  THRUST_HOST_DEVICE constexpr actor<unary<Operator, Node>> operator op(__VA_ARGS__) {      \
    return {{operand.node}};                                                                \
  }

#define RAMJET_BINARY_OPERATOR(op, Operator)                                                \
  RAMJET_ANY_CALLEE                                                                         \
  template <class Left, class Right, std::enable_if_t<is_actor_v<Left> || is_actor_v<Right>, int> = 0> \
  THRUST_HOST_DEVICE constexpr auto operator op(const Left& left, const Right& right) {     \
    return functional::combine<Operator>(left, right);                                      \
  }

#define RAMJET_NEW_BINARY_OPERATOR(op, name) \
  RAMJET_BINARY_ACTION(name, op);            \
  RAMJET_BINARY_OPERATOR(op, name)
// clang-format on

RAMJET_BINARY_ACTION(assign, =);

/// Wraps the root of an expression tree as a functor.
template <class Node>
struct actor {
  RAMJET_ANY_CALLEE
  template <class... Args>
  THRUST_HOST_DEVICE constexpr decltype(auto) operator()(Args&&... args) const {
    return node.evaluate(thrust::tie(args...));
  }

  /// Returns an assignment expression, as in `_1 = _2`. It does not assign to the actor.
  RAMJET_ANY_CALLEE
  template <class Right>
  THRUST_HOST_DEVICE constexpr auto operator=(const Right& right) const {
    return functional::combine<assign>(*this, right);
  }

  template <class... Args>
  THRUST_DEVICE void check_on_device(type_tag<actor> /*tag*/, Args&&... args) const {
    node.check(thrust::tie(args...));
  }

  Node node;
};

RAMJET_UNARY_ACTION(unary_plus, +value);
RAMJET_UNARY_ACTION(pre_increment, ++value);
RAMJET_UNARY_ACTION(pre_decrement, --value);
RAMJET_UNARY_ACTION(post_increment, value++);
RAMJET_UNARY_ACTION(post_decrement, value--);

// clang-format off
RAMJET_UNARY_OPERATOR(+, unary_plus, const actor<Node>& operand)
RAMJET_UNARY_OPERATOR(-, negate<>, const actor<Node>& operand)
RAMJET_UNARY_OPERATOR(!, logical_not<>, const actor<Node>& operand)
RAMJET_UNARY_OPERATOR(~, bit_not<>, const actor<Node>& operand)
RAMJET_UNARY_OPERATOR(++, pre_increment, const actor<Node>& operand)
RAMJET_UNARY_OPERATOR(--, pre_decrement, const actor<Node>& operand)
RAMJET_UNARY_OPERATOR(++, post_increment, const actor<Node>& operand, int)
RAMJET_UNARY_OPERATOR(--, post_decrement, const actor<Node>& operand, int)

RAMJET_BINARY_OPERATOR(+, plus<>)
RAMJET_BINARY_OPERATOR(-, minus<>)
RAMJET_BINARY_OPERATOR(*, multiplies<>)
RAMJET_BINARY_OPERATOR(/, divides<>)
RAMJET_BINARY_OPERATOR(%, modulus<>)
RAMJET_BINARY_OPERATOR(==, equal_to<>)
RAMJET_BINARY_OPERATOR(!=, not_equal_to<>)
RAMJET_BINARY_OPERATOR(<, less<>)
RAMJET_BINARY_OPERATOR(>, greater<>)
RAMJET_BINARY_OPERATOR(<=, less_equal<>)
RAMJET_BINARY_OPERATOR(>=, greater_equal<>)
RAMJET_BINARY_OPERATOR(&&, logical_and<>)
RAMJET_BINARY_OPERATOR(||, logical_or<>)
RAMJET_BINARY_OPERATOR(&, bit_and<>)
RAMJET_BINARY_OPERATOR(|, bit_or<>)
RAMJET_BINARY_OPERATOR(^, bit_xor<>)

RAMJET_NEW_BINARY_OPERATOR(<<, shift_left)
RAMJET_NEW_BINARY_OPERATOR(>>, shift_right)
RAMJET_NEW_BINARY_OPERATOR(+=, plus_assign)
RAMJET_NEW_BINARY_OPERATOR(-=, minus_assign)
RAMJET_NEW_BINARY_OPERATOR(*=, multiplies_assign)
RAMJET_NEW_BINARY_OPERATOR(/=, divides_assign)
RAMJET_NEW_BINARY_OPERATOR(%=, modulus_assign)
RAMJET_NEW_BINARY_OPERATOR(&=, bit_and_assign)
RAMJET_NEW_BINARY_OPERATOR(|=, bit_or_assign)
RAMJET_NEW_BINARY_OPERATOR(^=, bit_xor_assign)
RAMJET_NEW_BINARY_OPERATOR(<<=, shift_left_assign)
RAMJET_NEW_BINARY_OPERATOR(>>=, shift_right_assign)
// clang-format on

#undef RAMJET_UNARY_ACTION
#undef RAMJET_BINARY_ACTION
#undef RAMJET_UNARY_OPERATOR
#undef RAMJET_BINARY_OPERATOR
#undef RAMJET_NEW_BINARY_OPERATOR

template <std::size_t Index>
using placeholder = actor<argument<Index>>;

}  // namespace detail::functional

/// `_1` to `_10` stand for the arguments of a functor, so an expression that uses them is a functor.
///
/// Other operands are copied into the expression. It must be called with at least as many arguments as its highest
/// placeholder.
///
/// ```
/// using namespace thrust::placeholders;
/// thrust::transform(x.begin(), x.end(), y.begin(), y.begin(), 2 * _1 + _2);
/// ```
namespace placeholders {
RAMJET_CONSTANT detail::functional::placeholder<0> _1{};
RAMJET_CONSTANT detail::functional::placeholder<1> _2{};
RAMJET_CONSTANT detail::functional::placeholder<2> _3{};
RAMJET_CONSTANT detail::functional::placeholder<3> _4{};
RAMJET_CONSTANT detail::functional::placeholder<4> _5{};
RAMJET_CONSTANT detail::functional::placeholder<5> _6{};
RAMJET_CONSTANT detail::functional::placeholder<6> _7{};
RAMJET_CONSTANT detail::functional::placeholder<7> _8{};
RAMJET_CONSTANT detail::functional::placeholder<8> _9{};
RAMJET_CONSTANT detail::functional::placeholder<9> _10{};
}  // namespace placeholders

}  // namespace thrust
THRUST_NS_POSTFIX

RAMJET_END_USERS_CONVERSIONS

// Iterator categories. A category combines a traversal, which says how an iterator can move, with the system that can
// dereference it.
#pragma once

#include <thrust/detail/config/light_std.h>
#include <thrust/detail/policy/system_tags.h>
#include <thrust/detail/type_traits.h>

THRUST_NS_PREFIX
namespace thrust {

struct no_traversal_tag {};
struct incrementable_traversal_tag : no_traversal_tag {};
struct single_pass_traversal_tag : incrementable_traversal_tag {};
struct forward_traversal_tag : single_pass_traversal_tag {};
struct bidirectional_traversal_tag : forward_traversal_tag {};
struct random_access_traversal_tag : bidirectional_traversal_tag {};

namespace detail {

template <class StandardCategory, class System, class Traversal>
struct iterator_category_with_system_and_traversal : StandardCategory {
  using system_type = System;
};

// Overload resolution picks the nearest base of a tag.
std::output_iterator_tag standard_category_of(no_traversal_tag);
std::input_iterator_tag standard_category_of(single_pass_traversal_tag);
std::forward_iterator_tag standard_category_of(forward_traversal_tag);
std::bidirectional_iterator_tag standard_category_of(bidirectional_traversal_tag);
std::random_access_iterator_tag standard_category_of(random_access_traversal_tag);

template <class Tag, class Base>
inline constexpr bool refines_v = std::is_convertible_v<Tag, Base>;

template <class Traversal>
using standard_category_t = decltype(detail::standard_category_of(Traversal()));

/// The category of an iterator of `System`. It derives from the matching standard tag, and for the host it is that tag.
template <class System, class Traversal>
using iterator_category_t =
    std::conditional_t<std::is_same_v<System, host_system_tag>, standard_category_t<Traversal>,
                       iterator_category_with_system_and_traversal<standard_category_t<Traversal>, System, Traversal>>;

template <class Category>
using system_type_t = typename Category::system_type;

/// The system of a category. That of a standard category is the host.
template <class Category>
struct iterator_category_to_system : type_tag<detected_or_t<host_system_tag, system_type_t, Category>> {};

/// The traversal of a category. A traversal tag maps to itself.
template <class Category>
struct iterator_category_to_traversal {
  // clang-format off
  using type =
      std::conditional_t<refines_v<Category, no_traversal_tag>, Category,
      std::conditional_t<refines_v<Category, std::random_access_iterator_tag>, random_access_traversal_tag,
      std::conditional_t<refines_v<Category, std::bidirectional_iterator_tag>, bidirectional_traversal_tag,
      std::conditional_t<refines_v<Category, std::forward_iterator_tag>, forward_traversal_tag,
      std::conditional_t<refines_v<Category, std::input_iterator_tag>, single_pass_traversal_tag,
                         incrementable_traversal_tag>>>>>;
  // clang-format on
};

}  // namespace detail

using output_host_iterator_tag = detail::iterator_category_t<host_system_tag, incrementable_traversal_tag>;
using input_host_iterator_tag = detail::iterator_category_t<host_system_tag, single_pass_traversal_tag>;
using forward_host_iterator_tag = detail::iterator_category_t<host_system_tag, forward_traversal_tag>;
using bidirectional_host_iterator_tag = detail::iterator_category_t<host_system_tag, bidirectional_traversal_tag>;
using random_access_host_iterator_tag = detail::iterator_category_t<host_system_tag, random_access_traversal_tag>;

using output_device_iterator_tag = detail::iterator_category_t<device_system_tag, incrementable_traversal_tag>;
using input_device_iterator_tag = detail::iterator_category_t<device_system_tag, single_pass_traversal_tag>;
using forward_device_iterator_tag = detail::iterator_category_t<device_system_tag, forward_traversal_tag>;
using bidirectional_device_iterator_tag = detail::iterator_category_t<device_system_tag, bidirectional_traversal_tag>;
using random_access_device_iterator_tag = detail::iterator_category_t<device_system_tag, random_access_traversal_tag>;

using output_universal_iterator_tag = detail::iterator_category_t<any_system_tag, incrementable_traversal_tag>;
using input_universal_iterator_tag = detail::iterator_category_t<any_system_tag, single_pass_traversal_tag>;
using forward_universal_iterator_tag = detail::iterator_category_t<any_system_tag, forward_traversal_tag>;
using bidirectional_universal_iterator_tag = detail::iterator_category_t<any_system_tag, bidirectional_traversal_tag>;
using random_access_universal_iterator_tag = detail::iterator_category_t<any_system_tag, random_access_traversal_tag>;

}  // namespace thrust
THRUST_NS_POSTFIX

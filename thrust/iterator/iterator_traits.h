// The traits of an iterator, including its system and its traversal.
#pragma once

#include <thrust/detail/policy/system_tags.h>
#include <thrust/detail/type_traits.h>
#include <thrust/iterator/iterator_categories.h>

#include <cstddef>
#include <iterator>

THRUST_NS_PREFIX
namespace thrust {

using std::false_type;
using std::integral_constant;
using std::true_type;

/// The same as std::iterator_traits, unless you specialise it. The other iterator traits are all derived from it.
template <class Iterator>
struct iterator_traits : std::iterator_traits<Iterator> {};

// Unlike std::iterator_traits, this also works for `void*`.
template <class T>
struct iterator_traits<T*> {
  using difference_type = std::ptrdiff_t;
  using value_type = std::remove_cv_t<T>;
  using pointer = T*;
  using reference = std::add_lvalue_reference_t<T>;
  using iterator_category = std::random_access_iterator_tag;
};

/// The iterator's value type, which may be void for an output iterator.
template <class Iterator>
using iterator_value_t = typename iterator_traits<Iterator>::value_type;
template <class Iterator>
using iterator_reference_t = typename iterator_traits<Iterator>::reference;
template <class Iterator>
using iterator_pointer_t = typename iterator_traits<Iterator>::pointer;
template <class Iterator>
using iterator_difference_t = typename iterator_traits<Iterator>::difference_type;

template <class Iterator>
struct iterator_value : detail::type_tag<iterator_value_t<Iterator>> {};
template <class Iterator>
struct iterator_reference : detail::type_tag<iterator_reference_t<Iterator>> {};
template <class Iterator>
struct iterator_pointer : detail::type_tag<iterator_pointer_t<Iterator>> {};
template <class Iterator>
struct iterator_difference : detail::type_tag<iterator_difference_t<Iterator>> {};

namespace detail {

template <class Iterator>
using category_of_t = typename iterator_traits<Iterator>::iterator_category;

template <class T>
inline constexpr bool is_iterator_v = is_detected_v<category_of_t, T>;

template <template <class> class Trait, class Iterator, class = void>
struct trait_of_category {};
template <template <class> class Trait, class Iterator>
struct trait_of_category<Trait, Iterator, std::void_t<category_of_t<Iterator>>> : Trait<category_of_t<Iterator>> {};

// The names that Thrust 3 gives these traits.
template <class Iterator>
using it_value_t = iterator_value_t<Iterator>;
template <class Iterator>
using it_reference_t = iterator_reference_t<Iterator>;
template <class Iterator>
using it_difference_t = iterator_difference_t<Iterator>;

}  // namespace detail

/// The tag of the system that can dereference the iterator. It is the host for raw pointers and standard iterators.
/// There is no member `type` if the argument is not an iterator.
template <class Iterator>
struct iterator_system : detail::trait_of_category<detail::iterator_category_to_system, Iterator> {};
template <class Iterator>
using iterator_system_t = typename iterator_system<Iterator>::type;

/// The iterator's traversal tag. There is no member `type` if the argument is not an iterator.
template <class Iterator>
struct iterator_traversal : detail::trait_of_category<detail::iterator_category_to_traversal, Iterator> {};
template <class Iterator>
using iterator_traversal_t = typename iterator_traversal<Iterator>::type;

namespace detail {

template <class Iterator>
inline constexpr bool is_random_access_v = refines_v<iterator_traversal_t<Iterator>, random_access_traversal_tag>;

}  // namespace detail
}  // namespace thrust
THRUST_NS_POSTFIX

// The traits of an iterator, including its system and its traversal.
#pragma once

#include <thrust/detail/config/light_std.h>
#include <thrust/detail/policy/system_tags.h>
#include <thrust/detail/type_traits.h>
#include <thrust/detail/vocabulary/libcudacxx.h>
#include <thrust/iterator/iterator_categories.h>

#include <cstddef>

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

#if THRUST_CPP_DIALECT >= 2020
// std::iterator_traits takes a C++20 iterator for an output iterator if it fails one of the older requirements. That
// of `std::views::iota(0L, n)` does, by its 128-bit difference type.
template <class Iterator>
requires std::is_base_of_v<std::random_access_iterator_tag, typename Iterator::iterator_concept>&&
    std::is_void_v<typename std::iterator_traits<Iterator>::value_type>&&
        std::input_iterator<Iterator> struct iterator_traits<Iterator> {
  using difference_type = std::ptrdiff_t;
  using value_type = std::iter_value_t<Iterator>;
  using pointer = void;
  using reference = std::iter_reference_t<Iterator>;
  using iterator_category = std::random_access_iterator_tag;
};
#endif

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

template <class Iterator>
struct iterator_system;

namespace detail {

template <class Iterator>
using category_of_t = typename iterator_traits<Iterator>::iterator_category;

template <class T>
inline constexpr bool is_iterator_v = is_detected_v<category_of_t, T>;

template <class Iterator>
using random_access_concept_t =
    std::enable_if_t<refines_v<typename Iterator::iterator_concept, std::random_access_iterator_tag>>;

template <class Iterator>
using indexed_t = decltype(std::declval<Iterator&>() = std::declval<const Iterator&>() + std::ptrdiff_t(),
                           void(std::declval<Iterator&>()[std::ptrdiff_t()]));

template <class Iterator>
using facade_hint_t = typename Iterator::iterator_facade_hint;

/// Whether `iterator + n` and `iterator[n]` are declared. iterator_facade declares them whatever its traversal is.
template <class Iterator>
inline constexpr bool is_indexable_v = !is_detected_v<facade_hint_t, Iterator> && is_detected_v<indexed_t, Iterator>;

/// Whether an iterator has random access although its category is weaker. C++20's views and libcu++'s iterators say so
/// in `iterator_concept`. An output iterator has no way to say so, and only offers the operators.
template <class Iterator>
constexpr bool hides_random_access() {
  if constexpr (is_detected_v<random_access_concept_t, Iterator>) {
    return true;
  } else if constexpr (std::is_same_v<category_of_t<Iterator>, std::output_iterator_tag>) {
    return is_indexable_v<Iterator>;
  } else {
    return false;
  }
}

template <class Iterator, class = void>
struct traversal_of {};
template <class T>
struct traversal_of<T*> : type_tag<random_access_traversal_tag> {};
template <class Iterator>
struct traversal_of<Iterator, std::enable_if_t<!std::is_pointer_v<Iterator>, std::void_t<category_of_t<Iterator>>>>
    : iterator_category_to_traversal<std::conditional_t<detail::hides_random_access<Iterator>(),
                                                        random_access_traversal_tag, category_of_t<Iterator>>> {};

template <class Iterator, class = void>
struct system_of_iterator {};

#if RAMJET_HAS_LIBCUDACXX

template <class T, bool = is_iterator_v<T> && !std::is_function_v<std::remove_pointer_t<T>>>
struct system_if_iterator : iterator_system<T> {};
template <class T>
struct system_if_iterator<T, false> : type_tag<any_system_tag> {};

/// The common system of the iterators among a template's arguments, for an iterator whose category has no system.
template <class Iterator>
struct system_of_arguments : type_tag<any_system_tag> {};
template <template <class...> class Template, class... Arguments>
struct system_of_arguments<Template<Arguments...>> : common_system<typename system_if_iterator<Arguments>::type...> {};

/// Whether it is one of libcu++'s fancy iterators, or one of its standard adaptors around another iterator.
template <class Iterator>
inline constexpr bool is_libcudacxx_iterator_v = is_in_cuda_v<Iterator>;
template <template <class...> class Template, class First, class... Others>
inline constexpr bool is_libcudacxx_iterator_v<Template<First, Others...>> =
    is_in_cuda_v<Template<First, Others...>> || (is_in_cuda_std_v<Template<First, Others...>> && is_iterator_v<First>);

template <class Iterator>
struct system_of_iterator<Iterator, std::void_t<category_of_t<Iterator>>>
    : std::conditional_t<is_libcudacxx_iterator_v<Iterator>, system_of_arguments<Iterator>,
                         iterator_category_to_system<category_of_t<Iterator>>> {};

#else

template <class Iterator>
struct system_of_iterator<Iterator, std::void_t<category_of_t<Iterator>>>
    : iterator_category_to_system<category_of_t<Iterator>> {};

#endif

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
struct iterator_system : detail::system_of_iterator<Iterator> {};
// From C++20 on, these two replace the category of the iterator that they wrap with a standard one.
template <class Iterator>
struct iterator_system<std::reverse_iterator<Iterator>> : iterator_system<Iterator> {};
template <class Iterator>
struct iterator_system<std::move_iterator<Iterator>> : iterator_system<Iterator> {};
template <class Iterator>
using iterator_system_t = typename iterator_system<Iterator>::type;

/// The iterator's traversal tag. There is no member `type` if the argument is not an iterator.
template <class Iterator>
struct iterator_traversal : detail::traversal_of<Iterator> {};
template <class Iterator>
using iterator_traversal_t = typename iterator_traversal<Iterator>::type;

namespace detail {

/// The iterator's difference type, or ptrdiff_t for an output iterator that declares it as void.
template <class Iterator>
using difference_t = std::conditional_t<std::is_void_v<iterator_difference_t<Iterator>>, std::ptrdiff_t,
                                        iterator_difference_t<Iterator>>;

/// The iterator's reference, or the type of `*iterator` for an output iterator that declares it as void.
template <class Iterator>
using reference_t = std::conditional_t<std::is_void_v<iterator_reference_t<Iterator>>,
                                       decltype(*std::declval<Iterator&>()), iterator_reference_t<Iterator>>;

template <class Iterator>
inline constexpr bool is_random_access_v = refines_v<iterator_traversal_t<Iterator>, random_access_traversal_tag>;

}  // namespace detail
}  // namespace thrust
THRUST_NS_POSTFIX

#ifndef RAMJET_NO_CUSTOMARY_INCLUDES
#include <iterator>
#endif

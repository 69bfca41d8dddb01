// Changes an iterator's system tag, which selects where algorithms on it run.
#pragma once

#include <thrust/detail/pointer.h>
#include <thrust/detail/type_traits.h>
#include <thrust/iterator/iterator_adaptor.h>
#include <thrust/type_traits/is_contiguous_iterator.h>

THRUST_NS_PREFIX
namespace thrust {
namespace detail {

/// Behaves as `Iterator`, but belongs to the system `Tag`.
template <class Iterator, class Tag>
class tagged_iterator : public iterator_adaptor<tagged_iterator<Iterator, Tag>, Iterator, use_default, Tag> {
  using super_t = iterator_adaptor<tagged_iterator, Iterator, use_default, Tag>;

 public:
  tagged_iterator() = default;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE constexpr explicit tagged_iterator(Iterator wrapped) : super_t(wrapped) {}
};

template <class Iterator>
inline constexpr bool is_tagged_iterator_v = false;
template <class Iterator, class Tag>
inline constexpr bool is_tagged_iterator_v<tagged_iterator<Iterator, Tag>> = true;

template <class Element, class Tag, class Reference, class Derived>
true_type derives_from_tagged_pointer(const pointer<Element, Tag, Reference, Derived>*);
false_type derives_from_tagged_pointer(...);

}  // namespace detail

template <class Iterator, class Tag>
struct proclaim_contiguous_iterator<detail::tagged_iterator<Iterator, Tag>> : is_contiguous_iterator<Iterator> {};

/// Returns an iterator to the same item that belongs to the system `Tag`.
///
/// Nothing is copied, so that system must be able to access the memory. A raw or tagged pointer gives a
/// `pointer<T, Tag>`.
///
/// ```
/// auto first = thrust::reinterpret_tag<thrust::cpp::tag>(on_host.begin());
/// ```
RAMJET_ANY_CALLEE
template <class Tag, class Iterator>
THRUST_HOST_DEVICE constexpr auto reinterpret_tag(Iterator iterator) {
  if constexpr (std::is_pointer_v<Iterator>) {
    return pointer<std::remove_pointer_t<Iterator>, Tag>(iterator);
  } else if constexpr (decltype(detail::derives_from_tagged_pointer(std::declval<Iterator*>()))::value) {
    return pointer<typename Iterator::element_type, Tag>(iterator.get());
  } else if constexpr (detail::is_tagged_iterator_v<Iterator>) {
    return detail::tagged_iterator<typename Iterator::base_type, Tag>(iterator.base());
  } else {
    return detail::tagged_iterator<Iterator, Tag>(iterator);
  }
}

/// As reinterpret_tag, but `Tag` must convert to or from the iterator's own tag.
RAMJET_ANY_CALLEE
template <class Tag, class Iterator>
THRUST_HOST_DEVICE constexpr auto retag(Iterator iterator) {
  using system = iterator_system_t<Iterator>;
  static_assert(std::is_convertible_v<system, Tag> || std::is_convertible_v<Tag, system>,
                "retag needs a tag that converts to or from the iterator's own: use reinterpret_tag for any other");
  return thrust::reinterpret_tag<Tag>(iterator);
}

}  // namespace thrust
THRUST_NS_POSTFIX

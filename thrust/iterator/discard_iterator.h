// discard_iterator: an output that keeps nothing.

// Every part of NVIDIA's CUB includes this header. It has no `#pragma once`, so that the check below detects CUB on any
// inclusion. one_thrust.h explains the form of the message.
#if defined(CUB_NAMESPACE_BEGIN) && !defined(RAMJET_REFUSES_FOREIGN_CUB)
#include <the CUB of the CUDA toolkit needs its own Thrust: take CUB from the porting folder of Ramjet, or keep the two in different files>
#endif

#ifndef RAMJET_DISCARD_ITERATOR_H
#define RAMJET_DISCARD_ITERATOR_H

#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/detail/any_assign.h>
#include <thrust/iterator/iterator_adaptor.h>

#include <cstddef>

THRUST_NS_PREFIX
namespace thrust {

template <class System = use_default>
class discard_iterator;

namespace detail {

template <class System>
using discard_base_t = iterator_adaptor<discard_iterator<System>, counting_iterator<std::ptrdiff_t, System>, any_assign,
                                        use_default, use_default, any_assign>;

}  // namespace detail

/// An output iterator that discards whatever is written to it.
///
/// It still has a position, so the end that an algorithm returns gives the length of the output. By default it is
/// compatible with every system.
///
/// ```
/// auto nowhere = thrust::make_discard_iterator();
/// auto distinct = thrust::unique_copy(v.begin(), v.end(), nowhere) - nowhere;
/// ```
template <class System>
class discard_iterator : public detail::discard_base_t<System> {
  using super_t = detail::discard_base_t<System>;

 public:
  /// Begins at `position`.
  THRUST_HOST_DEVICE constexpr discard_iterator(std::ptrdiff_t position = 0)
      : super_t(typename super_t::base_type(position)) {}

 private:
  THRUST_HOST_DEVICE constexpr detail::any_assign dereference() const { return {}; }

  friend class iterator_core_access;
};

/// Returns a discard_iterator at `position`.
THRUST_HOST_DEVICE constexpr discard_iterator<> make_discard_iterator(std::ptrdiff_t position = 0) { return position; }

}  // namespace thrust
THRUST_NS_POSTFIX

#endif

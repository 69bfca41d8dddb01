// shuffle_iterator: a random permutation that takes no memory.
#pragma once

#include <thrust/detail/type_traits.h>
#include <thrust/iterator/iterator_adaptor.h>
#include <thrust/random/detail/random_bijection.h>

#include <cstddef>
#include <cstdint>

THRUST_NS_PREFIX
namespace thrust {

template <class Index, class Bijection = detail::random_bijection<Index>>
class shuffle_iterator;

namespace detail {

template <class Index, class Bijection>
using shuffle_base_t = iterator_adaptor<shuffle_iterator<Index, Bijection>, Index, Index, any_system_tag,
                                        random_access_traversal_tag, Index, std::ptrdiff_t>;

}  // namespace detail

/// A read-only iterator over a random permutation of the integers in [0, size), which accesses no memory.
///
/// Only the first `size` positions may be read. Its first k items are a sample without replacement.
///
/// ```
/// auto order = thrust::make_shuffle_iterator(1000, thrust::default_random_engine(42));
/// thrust::copy_n(order, 10, out.begin());  // 10 distinct numbers below 1000
/// ```
template <class Index, class Bijection>
class shuffle_iterator : public detail::shuffle_base_t<Index, Bijection> {
  using super_t = detail::shuffle_base_t<Index, Bijection>;
  static_assert(std::is_integral_v<Index>, "the index of a shuffle_iterator must be an integer");

 public:
  shuffle_iterator() = default;

  /// Draws a permutation from `engine`, which is not used afterwards. A negative size throws std::invalid_argument.
  RAMJET_ANY_CALLEE
  template <class Engine>
  THRUST_HOST_DEVICE shuffle_iterator(Index size, Engine&& engine)
      : super_t(Index(0)), bijection_(size, std::forward<Engine>(engine)) {}

  /// Iterates over `bijection(0)`, `bijection(1)` and so on.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE explicit shuffle_iterator(Bijection bijection)
      : super_t(Index(0)), bijection_(std::move(bijection)) {}

  template <class = void>
  THRUST_DEVICE void check_on_device() const {
    detail::check_call(bijection_, this->base());
  }

 private:
  friend class iterator_core_access;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE Index dereference() const { return static_cast<Index>(bijection_(this->base())); }

  // Subtracting in `Index` would lose the sign if that is unsigned.
  THRUST_HOST_DEVICE std::ptrdiff_t distance_to(const shuffle_iterator& other) const {
    return static_cast<std::ptrdiff_t>(static_cast<std::uint64_t>(other.base()) -
                                       static_cast<std::uint64_t>(this->base()));
  }

  Bijection bijection_;
};

/// Returns a shuffle_iterator over [0, size).
template <class Index, class Engine>
THRUST_HOST_DEVICE shuffle_iterator<Index> make_shuffle_iterator(Index size, Engine&& engine) {
  return shuffle_iterator<Index>(size, std::forward<Engine>(engine));
}

}  // namespace thrust
THRUST_NS_POSTFIX

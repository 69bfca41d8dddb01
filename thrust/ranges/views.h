// Views, which are ranges whose items are computed as they are read.
//
// Each view is a subrange of fancy iterators, so it needs a random-access range, and a pipeline of views runs inside
// the kernel of the algorithm that reads it. The underlying items must outlive a view; the intermediate views of a
// pipeline need not.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/reverse_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/ranges/detail/pipe.h>
#include <thrust/ranges/detail/transformed.h>
#include <thrust/zip_function.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Returns `number` as a size. Throws std::invalid_argument, naming `view` and `what`, if it is less than `least`.
template <class Integer>
std::size_t checked_count(const char* view, const char* what, Integer number, int least) {
  static_assert(std::is_integral_v<Integer>, "a view's count or stride must be an integer");
  if (number >= static_cast<Integer>(least)) return static_cast<std::size_t>(number);
  const named_call named(view);
  throw std::invalid_argument(error_message(std::string(what) + " is " + std::to_string(number) +
                                            ", but must be at least " + std::to_string(least)));
}

template <class... Views>
auto zip_views(const Views&... views) {
  using iterators = tuple<kernel_iterator_t<typename Views::iterator>...>;
  return ranges::subrange(zip_iterator<iterators>(iterators(detail::kernel_iterator(views.begin())...)),
                          std::min({views.size()...}));
}

template <class Function>
struct transform_stage {
  Function function;

  template <class View>
  auto operator()(const View& view) const {
    return ranges::subrange(detail::transform_view_iterator(detail::kernel_iterator(view.begin()), function),
                            view.size());
  }
};

struct take_stage {
  std::size_t count;

  template <class View>
  View operator()(const View& view) const {
    return {view.begin(), std::min(count, view.size())};
  }
};

struct drop_stage {
  std::size_t count;

  template <class View>
  View operator()(const View& view) const {
    return {detail::advanced(view.begin(), std::min(count, view.size())), view.end()};
  }
};

struct times_step {
  std::size_t step;

  THRUST_HOST_DEVICE std::size_t operator()(std::size_t index) const { return index * step; }
};

struct stride_stage {
  std::size_t step;

  // The last step of a strided_iterator would go beyond the end of the underlying range, so this multiplies an index at
  // each read instead.
  template <class View>
  auto operator()(const View& view) const {
    const auto indices = thrust::make_transform_iterator(counting_iterator<std::size_t>(0), times_step{step});
    return ranges::subrange(thrust::make_permutation_iterator(detail::kernel_iterator(view.begin()), indices),
                            view.empty() ? 0 : (view.size() - 1) / step + 1);
  }
};

struct reverse_stage {
  template <class View>
  auto operator()(const View& view) const {
    const auto after = detail::kernel_iterator(view.end());
    return ranges::subrange(reverse_iterator<std::remove_const_t<decltype(after)>>(after), view.size());
  }
};

struct enumerate_stage {
  template <class View>
  auto operator()(const View& view) const {
    return detail::zip_views(ranges::subrange(counting_iterator<std::ptrdiff_t>(0), view.size()), view);
  }
};

}  // namespace thrust::detail

namespace thrust::views {

/// Returns a view of the integers in `[first, last)`, in the common type of the bounds. It can be used on any system.
///
/// Throws std::invalid_argument if `last` is less than `first`, if a bound is negative and the common type is unsigned,
/// or if the bounds are more than PTRDIFF_MAX apart.
///
///     thrust::ranges::reduce(thrust::views::iota(2, 5));  // returns 9
template <class First, class Last>
[[nodiscard]] auto iota(First first, Last last) {
  static_assert(std::is_integral_v<First> && std::is_integral_v<Last>, "the bounds of views::iota must be integers");
  using T = std::common_type_t<First, Last>;
  if constexpr (std::is_unsigned_v<T>) {
    detail::checked_count("thrust::views::iota", "beside an unsigned bound, the first", first, 0);
    detail::checked_count("thrust::views::iota", "beside an unsigned bound, the last", last, 0);
  }
  const detail::named_call named("thrust::views::iota");
  const counting_iterator<T> start(static_cast<T>(first));
  const counting_iterator<T> stop(static_cast<T>(last));
  if (*stop < *start) detail::fail<std::invalid_argument>("the last bound is less than the first");
  if (stop - start < 0) detail::fail<std::invalid_argument>("the bounds are more than PTRDIFF_MAX apart");
  return ranges::subrange(start, stop);
}

/// Returns a view of tuples of the ranges' corresponding items. It is as long as the shortest range, and writing to it
/// writes to the ranges.
///
///     thrust::device_vector<int> a{2, 1}, b{20, 10};
///     thrust::ranges::sort(thrust::views::zip(a, b));  // a is {1, 2}; b is {10, 20}
template <class Range, class... Others>
[[nodiscard]] auto zip(Range&& range, Others&&... others) {
  return detail::zip_views(detail::view_of(std::forward<Range>(range)),
                           detail::view_of(std::forward<Others>(others))...);
}

/// A view of `function(item)` for each item, which is computed at each read.
///
/// The view is writable if `function` returns a mutable reference into the item. If the items are on a GPU, such a
/// function must not read the item, because host code also calls it to find the address.
///
///     using thrust::placeholders::_1;
///     thrust::device_vector<int> items{1, 2, 3};
///     thrust::ranges::reduce(items | thrust::views::transform(_1 * _1));  // returns 14
template <class Function>
[[nodiscard]] detail::adaptor<detail::transform_stage<Function>> transform(Function function) {
  return {{std::move(function)}};
}
template <class Range, class Function>
[[nodiscard]] auto transform(Range&& range, Function function) {
  return views::transform(std::move(function))(std::forward<Range>(range));
}

/// A view of the first `count` items, or of all if there are fewer. Throws std::invalid_argument if `count` is
/// negative.
///
///     thrust::device_vector<int> items(4);
///     thrust::ranges::fill(items | thrust::views::take(2), 7);  // items is {7, 7, 0, 0}
template <class Integer>
[[nodiscard]] detail::adaptor<detail::take_stage> take(Integer count) {
  return {{detail::checked_count("thrust::views::take", "the count", count, 0)}};
}
template <class Range, class Integer>
[[nodiscard]] auto take(Range&& range, Integer count) {
  return views::take(count)(std::forward<Range>(range));
}

/// A view of the items after the first `count`, which is empty if there are fewer. Throws std::invalid_argument if
/// `count` is negative.
///
///     thrust::device_vector<int> items(4);
///     thrust::ranges::fill(items | thrust::views::drop(1), 7);  // items is {0, 7, 7, 7}
template <class Integer>
[[nodiscard]] detail::adaptor<detail::drop_stage> drop(Integer count) {
  return {{detail::checked_count("thrust::views::drop", "the count", count, 0)}};
}
template <class Range, class Integer>
[[nodiscard]] auto drop(Range&& range, Integer count) {
  return views::drop(count)(std::forward<Range>(range));
}

/// A view of the items at the indices 0, `step`, `2 * step` and so on. Throws std::invalid_argument unless `step` is
/// positive.
///
///     thrust::device_vector<int> items(4);
///     thrust::ranges::fill(items | thrust::views::stride(3), 7);  // items is {7, 0, 0, 7}
template <class Integer>
[[nodiscard]] detail::adaptor<detail::stride_stage> stride(Integer step) {
  return {{detail::checked_count("thrust::views::stride", "the step", step, 1)}};
}
template <class Range, class Integer>
[[nodiscard]] auto stride(Range&& range, Integer step) {
  return views::stride(step)(std::forward<Range>(range));
}

/// A view of the items in reverse order.
///
///     thrust::device_vector<int> items(3);
///     thrust::ranges::sequence(items | thrust::views::reverse);  // items is {2, 1, 0}
inline constexpr detail::adaptor<detail::reverse_stage> reverse{};

/// A view of tuples of each item's index, as a std::ptrdiff_t, and the item.
///
///     thrust::device_vector<int> items{7, 8};
///     thrust::get<0>((items | thrust::views::enumerate)[1]);  // returns 1
inline constexpr detail::adaptor<detail::enumerate_stage> enumerate{};

}  // namespace thrust::views

namespace thrust::ranges {
namespace views = thrust::views;  // NOLINT(misc-unused-alias-decls)
}  // namespace thrust::ranges
THRUST_NS_POSTFIX

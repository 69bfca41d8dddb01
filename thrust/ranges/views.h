// Views: ranges that are computed as they are read. Each is a subrange of fancy iterators, so a pipeline runs inside
// the kernel of the algorithm that takes it. The items of its base must outlive a view; the views in between need not.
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

namespace thrust::detail {

/// `number` as a size, if it is at least `least`.
template <class Integer>
std::size_t checked_count(const char* view, const char* what, Integer number, int least) {
  static_assert(std::is_integral_v<Integer>, "a view's count or stride must be an integer");
  if (number >= static_cast<Integer>(least)) return static_cast<std::size_t>(number);
  const named_call named(view);
  throw std::invalid_argument(error_message(std::string(what) + " is " + std::to_string(number) +
                                            ", but must be at least " + std::to_string(least)));
}

template <class... Views>
auto zipped(const Views&... views) {
  using iterators = tuple<for_kernels_t<typename Views::iterator>...>;
  return ranges::subrange(zip_iterator<iterators>(iterators(detail::for_kernels(views.begin())...)),
                          std::min({views.size()...}));
}

template <class Function>
struct transform_stage {
  Function function;

  template <class View>
  auto operator()(const View& view) const {
    return ranges::subrange(detail::transformed(detail::for_kernels(view.begin()), function), view.size());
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

  // A strided_iterator's last step would leave the base's range, so an index is scaled at each read instead.
  template <class View>
  auto operator()(const View& view) const {
    const auto indices = thrust::make_transform_iterator(counting_iterator<std::size_t>(0), times_step{step});
    return ranges::subrange(thrust::make_permutation_iterator(detail::for_kernels(view.begin()), indices),
                            view.empty() ? 0 : (view.size() - 1) / step + 1);
  }
};

struct reverse_stage {
  template <class View>
  auto operator()(const View& view) const {
    const auto after = detail::for_kernels(view.end());
    return ranges::subrange(reverse_iterator<std::remove_const_t<decltype(after)>>(after), view.size());
  }
};

struct enumerate_stage {
  template <class View>
  auto operator()(const View& view) const {
    return detail::zipped(ranges::subrange(counting_iterator<std::ptrdiff_t>(0), view.size()), view);
  }
};

}  // namespace thrust::detail

namespace thrust::views {

/// The integers from `first` up to but not including `last`, in their common type. It belongs to any system. Throws
/// std::invalid_argument if `last` is less than `first`, or if that type or a distance cannot hold the bounds.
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

/// Tuples of the ranges' items, as many as the shortest has.
template <class Range, class... Others>
[[nodiscard]] auto zip(Range&& range, Others&&... others) {
  return detail::zipped(detail::view_of(std::forward<Range>(range)), detail::view_of(std::forward<Others>(others))...);
}

/// `function(item)` for each item, computed at each read. It is writable if `function` returns a mutable reference to a
/// part of the item. For an item on a GPU, such a function must not read it, since it may be called on the host.
template <class Function>
[[nodiscard]] detail::adaptor<detail::transform_stage<Function>> transform(Function function) {
  return {{std::move(function)}};
}
template <class Range, class Function>
[[nodiscard]] auto transform(Range&& range, Function function) {
  return views::transform(std::move(function))(std::forward<Range>(range));
}

/// The first `count` items, or all if there are fewer. Throws std::invalid_argument if `count` is negative.
template <class Integer>
[[nodiscard]] detail::adaptor<detail::take_stage> take(Integer count) {
  return {{detail::checked_count("thrust::views::take", "the count", count, 0)}};
}
template <class Range, class Integer>
[[nodiscard]] auto take(Range&& range, Integer count) {
  return views::take(count)(std::forward<Range>(range));
}

/// The items after the first `count`, or none if there are fewer. Throws std::invalid_argument if `count` is negative.
template <class Integer>
[[nodiscard]] detail::adaptor<detail::drop_stage> drop(Integer count) {
  return {{detail::checked_count("thrust::views::drop", "the count", count, 0)}};
}
template <class Range, class Integer>
[[nodiscard]] auto drop(Range&& range, Integer count) {
  return views::drop(count)(std::forward<Range>(range));
}

/// The items at 0, `step`, 2 * `step` and so on. Throws std::invalid_argument unless `step` is positive.
template <class Integer>
[[nodiscard]] detail::adaptor<detail::stride_stage> stride(Integer step) {
  return {{detail::checked_count("thrust::views::stride", "the step", step, 1)}};
}
template <class Range, class Integer>
[[nodiscard]] auto stride(Range&& range, Integer step) {
  return views::stride(step)(std::forward<Range>(range));
}

/// The items from last to first.
inline constexpr detail::adaptor<detail::reverse_stage> reverse{};

/// Tuples of each item's index, a std::ptrdiff_t, and the item.
inline constexpr detail::adaptor<detail::enumerate_stage> enumerate{};

}  // namespace thrust::views

namespace thrust::ranges {
namespace views = thrust::views;  // NOLINT(misc-unused-alias-decls)
}  // namespace thrust::ranges

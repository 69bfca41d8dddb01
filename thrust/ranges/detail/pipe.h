// The range adaptors of thrust::views, and their `|` operator.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/ranges/subrange.h>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Returns a subrange of all of `range`, for a view to build on.
template <class Range>
auto view_of(Range&& range) {
  static_assert(is_range_v<Range>, "a view needs a range, whose begin and end have one type");
  static_assert(is_borrowed_v<Range>,
                "this view would outlive the temporary that holds its items: keep the container in a variable");
  return ranges::subrange(detail::begin_of(range), detail::end_of(range));
}

/// Applies the stage `first`, and then the stage `second`.
template <class First, class Second>
struct composed_stage {
  First first;
  Second second;

  template <class View>
  auto operator()(const View& view) const {
    return second(first(view));
  }
};

/// A range adaptor, such as `views::take(2)`, that has not been applied to a range yet. `Stage` is a function object
/// that makes one subrange from another.
template <class Stage>
struct adaptor {
  Stage stage;

  template <class Range>
  [[nodiscard]] auto operator()(Range&& range) const {
    return stage(detail::view_of(std::forward<Range>(range)));
  }

  template <class Range, std::enable_if_t<is_range_v<Range>, int> = 0>
  [[nodiscard]] friend auto operator|(Range&& range, const adaptor& next) {
    return next(std::forward<Range>(range));
  }

  template <class Next>
  [[nodiscard]] adaptor<composed_stage<Stage, Next>> operator|(const adaptor<Next>& next) const {
    return {{stage, next.stage}};
  }
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

// How adaptors take ranges, and join with `|`.
#pragma once

#include <thrust/detail/config/one_thrust.h>
#include <thrust/ranges/subrange.h>

namespace thrust::detail {

/// All of a range, as the base of a view.
template <class Range>
auto view_of(Range&& range) {
  static_assert(is_range_v<Range>, "a view needs a range, whose begin and end have one type");
  static_assert(is_borrowed_v<Range>,
                "this view would outlive the temporary that holds its items: keep the container in a variable");
  return ranges::subrange(detail::begin_of(range), detail::end_of(range));
}

template <class First, class Second>
struct in_turn {
  First first;
  Second second;

  template <class View>
  auto operator()(const View& view) const {
    return second(first(view));
  }
};

/// A stage of a pipeline that waits for its range. `Stage` makes one subrange from another.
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
  [[nodiscard]] adaptor<in_turn<Stage, Next>> operator|(const adaptor<Next>& next) const {
    return {{stage, next.stage}};
  }
};

}  // namespace thrust::detail

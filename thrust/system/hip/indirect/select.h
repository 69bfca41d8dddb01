// Compactions of items that cannot be copied as bytes. The kernel selects indices, and storing an index to an output
// copies that item.
#pragma once

#include <thrust/system/hip/indirect/items.h>
#include <thrust/system/hip/native/select.h>

THRUST_NS_PREFIX
namespace thrust::detail::indirect {

template <class Input, class Output>
struct copy_selected {
  Input input;
  Output output;

  __device__ void operator()(std::ptrdiff_t place, std::size_t index) const {
    indirect::copy_item(input, index, output, static_cast<std::size_t>(place));
  }
};

/// An output iterator to which an index is assigned, and which stores that item of `input` in `output`.
template <class Input, class Output>
auto output_of_indices([[maybe_unused]] const Input& input, const Output& output) {
  if constexpr (is_present_v<Output>) {
    return thrust::make_tabulate_output_iterator(copy_selected<Input, Output>{input, output});
  } else {
    return output;
  }
}

/// In place, one tile could overwrite items that another has yet to copy, so the input is copied first.
template <class Input, class Stencil, class Choose, class... Outputs>
RAMJET_HOST_API void select(primitive::select primitive, gpu_call& call, Input input, std::size_t size, Stencil stencil,
                            const Choose& choose, std::size_t* totals, Outputs... results) {
  const auto select_from = [&](auto items) {
    const auto select_by = [&](auto tested) {
      provide(native::provider(), primitive, call, counting_iterator<std::size_t>(0), size, tested, choose, totals,
              indirect::output_of_indices(items, results)...);
    };
    if constexpr (is_present_v<Stencil>) {
      select_by(stencil);
    } else {
      select_by(items);
    }
  };
  if (!primitive.in_place) return select_from(input);
  scratch_array<value_t<Input>> copies(call, call.scratch<value_t<Input>>(size));
  copies.construct(size, native::item_as<value_t<Input>, Input>{input});
  select_from(copies.data());
  copies.destroy();
}

}  // namespace thrust::detail::indirect
THRUST_NS_POSTFIX

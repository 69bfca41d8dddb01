// Compactions of items that cannot be copied as bytes: the kernel selects indices, and each output copies its item.
#pragma once

#include <thrust/system/hip/indirect/items.h>
#include <thrust/system/hip/native/select.h>

namespace thrust::detail::indirect {

template <class Input, class Output>
struct copy_selected {
  Input input;
  Output output;

  __device__ void operator()(std::ptrdiff_t place, std::size_t index) const {
    indirect::copy_item(input, index, output, static_cast<std::size_t>(place));
  }
};

/// An output that takes an index, and stores that item of `input`.
template <class Input, class Output>
auto output_of_indices([[maybe_unused]] const Input& input, const Output& output) {
  if constexpr (is_present_v<Output>) {
    return thrust::make_tabulate_output_iterator(copy_selected<Input, Output>{input, output});
  } else {
    return output;
  }
}

template <class Input>
struct item_copy {
  Input input;

  __device__ value_t<Input> operator()(std::size_t index) const { return native::load<value_t<Input>>(input, index); }
};

/// In place, one tile may overwrite items that another has yet to copy, so the outputs read from copies.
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
  copies.construct(size, item_copy<Input>{input});
  select_from(copies.data());
  copies.destroy();
}

}  // namespace thrust::detail::indirect

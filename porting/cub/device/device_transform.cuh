// cub::DeviceTransform. detail/device_call.cuh describes the calling convention.
#pragma once

#include <thrust/system/primitives/transform.h>

#include <cstdint>
#include <tuple>
#include <utility>

#include "../detail/device_call.cuh"

CUB_NS_PREFIX
namespace cub {
namespace detail {

template <class Function>
struct ignoring_index {
  Function function;

  THRUST_HOST_DEVICE auto operator()(std::size_t /*index*/) const { return function(); }
};

/// Queues the transform of any number of inputs. Without one, it calls the function once for each item of the output.
template <class Provider, class Output, class Function>
RAMJET_HOST_API void queue_transform(gpu_call& call, Provider provider, std::size_t size, Output output,
                                     const Function& function) {
  const thrust::counting_iterator<std::size_t> indices(0);
  run_on_gpu(primitive::transform(), call, provider, indices, core::advanced(indices, size), output,
             ignoring_index<Function>{function});
}

template <class Provider, class Output, class Function, class Input, class... Others>
RAMJET_HOST_API void queue_transform(gpu_call& call, Provider provider, std::size_t size, Output output,
                                     const Function& function, Input input, Others... others) {
  run_on_gpu(primitive::transform(), call, provider, input, core::advanced(input, size), output, function, others...);
}

/// `Inputs` is a tuple of the standard library, of libcu++ or of Thrust.
template <class Provider, class Inputs, class Output, class Function, std::size_t... Indices>
RAMJET_HOST_API hipError_t transform(void* scratch, std::size_t& bytes, [[maybe_unused]] const Inputs& inputs,
                                     Output output, std::int64_t size, const Function& function, hipStream_t stream,
                                     std::index_sequence<Indices...> /*indices*/) {
  using std::get;
  const auto run = [&](const auto&... each) {
    return detail::run_two_phase(scratch, bytes, size, stream, [&](gpu_call& call, std::size_t count) {
      detail::queue_transform(call, Provider(), count, output, core::operator_returning<core::deduced>(function),
                              each...);
    });
  };
  return run(get<Indices>(inputs)...);
}

template <class Provider, class Inputs, class Output, class Function>
RAMJET_HOST_API hipError_t transform(void* scratch, std::size_t& bytes, const Inputs& inputs, Output output,
                                     std::int64_t size, const Function& function, hipStream_t stream) {
  if constexpr (core::is_detected_v<dereferenced_t, Inputs>) {
    return detail::transform<Provider>(scratch, bytes, std::tuple<Inputs>(inputs), output, size, function, stream);
  } else {
    return detail::transform<Provider>(scratch, bytes, inputs, output, size, function, stream,
                                       std::make_index_sequence<std::tuple_size<Inputs>::value>());
  }
}

}  // namespace detail

/// Sets `output[i] = function(inputs[i]...)`, where `inputs` is one iterator or a tuple of any number of them. The
/// output may equal an input, but must not overlap it otherwise. No temporary storage is needed, so each function also
/// has a form without `scratch` and `bytes`.
///
///     cub::DeviceTransform::Transform(cuda::std::make_tuple(x, y), sums, size, cuda::std::plus<>());
struct DeviceTransform {
  template <class Inputs, class Output, class Function>
  RAMJET_HOST_API static hipError_t Transform(void* scratch, std::size_t& bytes, Inputs inputs, Output output,
                                              std::int64_t size, Function function, hipStream_t stream = nullptr) {
    return detail::transform<detail::core::default_provider>(scratch, bytes, inputs, output, size, function, stream);
  }

  template <class Inputs, class Output, class Function>
  RAMJET_HOST_API static hipError_t Transform(Inputs inputs, Output output, std::int64_t size, Function function,
                                              hipStream_t stream = nullptr) {
    detail::no_storage none;
    return Transform(&none, none.bytes, inputs, output, size, function, stream);
  }

  /// The function gets references to the items themselves, so it can derive their indices from their addresses.
  template <class Inputs, class Output, class Function>
  RAMJET_HOST_API static hipError_t TransformStableArgumentAddresses(void* scratch, std::size_t& bytes, Inputs inputs,
                                                                     Output output, std::int64_t size,
                                                                     Function function, hipStream_t stream = nullptr) {
    return detail::transform<detail::native::provider>(scratch, bytes, inputs, output, size, function, stream);
  }

  template <class Inputs, class Output, class Function>
  RAMJET_HOST_API static hipError_t TransformStableArgumentAddresses(Inputs inputs, Output output, std::int64_t size,
                                                                     Function function, hipStream_t stream = nullptr) {
    detail::no_storage none;
    return TransformStableArgumentAddresses(&none, none.bytes, inputs, output, size, function, stream);
  }
};

}  // namespace cub
CUB_NS_POSTFIX

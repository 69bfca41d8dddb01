// The policies of the GPU system.
#pragma once

#include <thrust/detail/error/runtime_error.h>
#include <thrust/detail/execute_with_allocator.h>

#if RAMJET_HAS_HIP

namespace thrust::system::hip {

// A user's policy may overload these two.

/// The null stream, for a policy that names none.
template <class Derived>
THRUST_HOST_DEVICE hipStream_t get_stream(const execution_policy<Derived>& /*policy*/) {
  return nullptr;
}

/// Whether a call waits for its work even if it has no result to return.
template <class Derived>
THRUST_HOST_DEVICE bool must_perform_optional_synchronization(const execution_policy<Derived>& /*policy*/) {
  return true;
}

/// The stream that a policy's work goes to.
RAMJET_ANY_CALLEE
template <class Derived>
THRUST_HOST_DEVICE hipStream_t stream(const execution_policy<Derived>& policy) {
  return get_stream(thrust::detail::policy_of(policy));
}

/// The base of a policy that holds a stream.
template <class Derived>
class execute_on_stream_base : public execution_policy<Derived> {
 public:
  /// Queues work on `stream`.
  THRUST_HOST_DEVICE constexpr execute_on_stream_base(hipStream_t stream = nullptr) : stream_(stream) {}

  /// The same policy, on another stream.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE Derived on(hipStream_t stream) const {
    Derived copy = thrust::detail::derived_cast(*this);
    static_cast<execute_on_stream_base&>(copy).stream_ = stream;
    return copy;
  }

  /// For thrust::async: the same policy, whose work starts after that of these events and futures. It moves from them.
  template <class... Dependencies>
  auto after(Dependencies&&... dependencies) const {
    return make_policy_after(*this, dependencies...);  // in detail/dependencies.h
  }

  /// The policy's stream.
  friend THRUST_HOST_DEVICE hipStream_t get_stream(const execute_on_stream_base& policy) { return policy.stream_; }

 private:
  hipStream_t stream_;
};

/// The base of a policy that holds a stream, and waits only where it must return a result.
template <class Derived>
struct execute_on_stream_nosync_base : execute_on_stream_base<Derived> {
  using execute_on_stream_base<Derived>::execute_on_stream_base;

  /// Always false.
  friend THRUST_HOST_DEVICE bool must_perform_optional_synchronization(
      const execute_on_stream_nosync_base& /*policy*/) {
    return false;
  }
};

/// A base of the policies that always use our own kernels.
struct deterministic_policy {};

template <class Derived>
struct execute_on_stream_deterministic_base : execute_on_stream_base<Derived>, deterministic_policy {
  using execute_on_stream_base<Derived>::execute_on_stream_base;
};

template <class Derived>
struct execute_on_stream_nosync_deterministic_base : execute_on_stream_nosync_base<Derived>, deterministic_policy {
  using execute_on_stream_nosync_base<Derived>::execute_on_stream_nosync_base;
};

/// The type of `par` and its variants. It has `on` and `after` from execute_on_stream_base.
template <template <class> class Base>
struct basic_par : Base<basic_par<Base>>, thrust::detail::library_policy {
  /// Queues work on `stream`.
  THRUST_HOST_DEVICE constexpr basic_par(hipStream_t stream = nullptr) : Base<basic_par>(stream) {}

  /// The same policy, with scratch memory from an allocator or from a pointer to a memory resource.
  RAMJET_ANY_CALLEE
  template <class Source>
  THRUST_HOST_DEVICE auto operator()(Source&& source) const {
    return thrust::detail::with_allocator<Base>(std::forward<Source>(source)).on(get_stream(*this));
  }
};

using par_t = basic_par<execute_on_stream_base>;
using par_nosync_t = basic_par<execute_on_stream_nosync_base>;
using par_det_t = basic_par<execute_on_stream_deterministic_base>;
using par_det_nosync_t = basic_par<execute_on_stream_nosync_deterministic_base>;
using execute_on_stream = par_t;
using execute_on_stream_nosync = par_nosync_t;

/// Runs an algorithm on the GPU and waits for it. `par.on(stream)` chooses the stream, `par(allocator)` where scratch
/// memory comes from, and the two combine.
RAMJET_CONSTANT par_t par{};

/// As `par`, but returns once the work is queued, unless there is a value to return. An allocator gets its memory back
/// at that time, so it must be ordered by the stream or wait itself.
RAMJET_CONSTANT par_nosync_t par_nosync{};

/// As `par` and `par_nosync`, with the same bits in floating results on every run, and `reduce` in the input's order.
RAMJET_CONSTANT par_det_t par_det{};
RAMJET_CONSTANT par_det_nosync_t par_det_nosync{};

}  // namespace thrust::system::hip

#endif

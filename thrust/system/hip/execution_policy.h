// The execution policies of the GPU system.
#pragma once

#include <thrust/detail/error/runtime_error.h>
#include <thrust/detail/execute_with_allocator.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::system::hip {

// A user's policy may overload get_stream and must_perform_optional_synchronization.

/// Returns the null stream, which is the default for a policy that names none.
template <class Derived>
THRUST_HOST_DEVICE hipStream_t get_stream(const execution_policy<Derived>& /*policy*/) {
  return nullptr;
}

/// Whether an algorithm synchronises its stream even if it has no result to return. By default it does.
template <class Derived>
THRUST_HOST_DEVICE bool must_perform_optional_synchronization(const execution_policy<Derived>& /*policy*/) {
  return true;
}

/// Returns the stream on which algorithms with this policy queue their work.
RAMJET_ANY_CALLEE
template <class Derived>
THRUST_HOST_DEVICE hipStream_t stream(const execution_policy<Derived>& policy) {
  return get_stream(thrust::detail::policy_of(policy));
}

/// The base class of a policy that holds a stream.
template <class Derived>
class execute_on_stream_base : public execution_policy<Derived> {
 public:
  /// Queues work on `stream`.
  THRUST_HOST_DEVICE constexpr execute_on_stream_base(hipStream_t stream = nullptr) : stream_(stream) {}

  /// Returns a copy of the policy that uses `stream`. The policy does not own the stream.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE Derived on(hipStream_t stream) const {
    Derived copy = thrust::detail::derived_cast(*this);
    static_cast<execute_on_stream_base&>(copy).stream_ = stream;
    return copy;
  }

  /// For thrust::async: returns a copy of the policy whose work starts after these events and futures are ready. It
  /// moves from them.
  template <class... Dependencies>
  auto after(Dependencies&&... dependencies) const {
    return make_policy_after(*this, dependencies...);  // It is defined in async/detail/dependencies.h.
  }

  /// The policy's stream.
  friend THRUST_HOST_DEVICE hipStream_t get_stream(const execute_on_stream_base& policy) { return policy.stream_; }

 private:
  hipStream_t stream_;
};

/// The base class of a policy that holds a stream, and synchronises it only to return a result.
template <class Derived>
struct execute_on_stream_nosync_base : execute_on_stream_base<Derived> {
  using execute_on_stream_base<Derived>::execute_on_stream_base;

  /// Always false.
  friend THRUST_HOST_DEVICE bool must_perform_optional_synchronization(
      const execute_on_stream_nosync_base& /*policy*/) {
    return false;
  }
};

/// A base class that makes a policy always use the native kernels, and never rocPRIM.
struct deterministic_policy {};

template <class Derived>
struct execute_on_stream_deterministic_base : execute_on_stream_base<Derived>, deterministic_policy {
  using execute_on_stream_base<Derived>::execute_on_stream_base;
};

template <class Derived>
struct execute_on_stream_nosync_deterministic_base : execute_on_stream_nosync_base<Derived>, deterministic_policy {
  using execute_on_stream_nosync_base<Derived>::execute_on_stream_nosync_base;
};

/// The type of `par` and its variants. It inherits `on` and `after` from execute_on_stream_base.
template <template <class> class Base>
struct basic_par : Base<basic_par<Base>>, thrust::detail::library_policy {
  /// Queues work on `stream`.
  THRUST_HOST_DEVICE constexpr basic_par(hipStream_t stream = nullptr) : Base<basic_par>(stream) {}

  /// Returns a policy on the same stream that takes its temporary storage from `source`, which is an allocator or a
  /// pointer to a memory resource.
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

/// Runs an algorithm on the GPU and waits for it to finish. The ranges must be in memory that the GPU can access.
/// `par.on(stream)` chooses the stream, and `par(allocator)` chooses where temporary storage comes from.
///
///     thrust::sort(thrust::hip::par(allocator).on(stream), keys.begin(), keys.end());
RAMJET_CONSTANT par_t par{};

/// Like `par`, but returns as soon as the work is queued, unless the algorithm has a result to return. The ranges must
/// stay valid until the work has run. An allocator gets its memory back when the call returns, so it must either be
/// stream-ordered or synchronise by itself.
RAMJET_CONSTANT par_nosync_t par_nosync{};

/// Like `par` and `par_nosync`, but floating-point results are bitwise reproducible, and `reduce` keeps the order of
/// its input.
RAMJET_CONSTANT par_det_t par_det{};
RAMJET_CONSTANT par_det_nosync_t par_det_nosync{};

}  // namespace thrust::system::hip
THRUST_NS_POSTFIX

#endif

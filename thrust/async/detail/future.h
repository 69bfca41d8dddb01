// The event and future classes. All systems share them, so work on one system can depend on work on another.
#pragma once

#include <thrust/addressof.h>
#include <thrust/async/detail/pending_work.h>
#include <thrust/detail/event_error.h>

#include <memory>

THRUST_NS_PREFIX
namespace thrust {

/// The tag that constructs an event or a future with a new stream and no work.
struct new_stream_t final {};
inline constexpr new_stream_t new_stream{};

namespace detail::futures {

/// The common base of the event and the future. Destroying one, or assigning to it, waits for its work.
class work_handle {
 public:
  /// Constructs an empty handle, a handle with a new idle stream, or a handle that owns work that the library has
  /// started.
  work_handle() = default;
  explicit work_handle(new_stream_t /*tag*/) : work_(detail::join({})) {}
  explicit work_handle(std::unique_ptr<pending_work> work) noexcept : work_(std::move(work)) {}

  /// Returns whether the handle is not empty. If it is empty, wait() and stream() throw event_error.
  [[nodiscard]] bool valid_stream() const noexcept { return work_ != nullptr; }

  /// Returns whether the work is done, without blocking. It is false for an empty handle.
  [[nodiscard]] bool ready() const {
    const named_call named("thrust::event::ready");
    return work_ && work_->ready();
  }

  /// Blocks until the work is done. Throws system_error if the work failed.
  void wait() const {
    const named_call named("thrust::event::wait");
    if (!work_) throw event_error(event_errc::no_state);
    work_->wait();
  }

  /// Returns the stream of the work, whose `native_handle()` is the hipStream_t. Throws event_error unless the work is
  /// on a GPU.
  [[nodiscard]] unique_stream& stream() const {
    if (!work_ || !work_->stream) throw event_error(event_errc::no_state);
    return *work_->stream;
  }

  /// Returns the device number of the GPU that the work runs on, or 0 if it is not on a GPU.
  [[nodiscard]] int where() const noexcept {
#if RAMJET_HAS_HIP
    if (work_ && work_->stream) return work_->stream->device();
#endif
    return 0;
  }

  friend std::unique_ptr<pending_work> take_work(work_handle& handle) noexcept { return std::move(handle.work_); }

 private:
  std::unique_ptr<pending_work> work_;
};

/// A move-only handle to asynchronous work that has been started, and to the value that it produces.
template <class T>
class unique_eager_future final : public work_handle {
  static_assert(!std::is_void_v<T>, "use an event for work that gives no value");

 public:
  using value_type = T;
  using raw_const_pointer = const T*;

  /// Constructs a future without a value, which is either empty or has a new stream.
  unique_eager_future() = default;
  explicit unique_eager_future(new_stream_t tag) : work_handle(tag) {}

  /// Takes over `work`, which will write `*value` and which owns that memory.
  unique_eager_future(std::unique_ptr<pending_work> work, T* value) noexcept
      : work_handle(std::move(work)), value_(value) {}

  /// Returns whether the future has a value or will get one. If not, get() and extract() throw event_error.
  [[nodiscard]] bool valid_content() const noexcept { return valid_stream() && value_ != nullptr; }

  /// Waits for the work, and returns a copy of the value.
  T get() const { return wait_for_value(); }

  /// Waits for the work, moves the value out, and leaves the future empty.
  [[nodiscard]] T extract() {
    T value = std::move(wait_for_value());
    *this = unique_eager_future();
    return value;
  }

  /// Returns the address that the value will have. Work that depends on this future may read it there, also on the GPU.
  [[nodiscard]] raw_const_pointer raw_data() const {
    if (!valid_stream()) throw event_error(event_errc::no_state);
    return value_;
  }

 private:
  T& wait_for_value() const {
    const named_call named("thrust::future::get");
    if (!valid_content()) throw event_error(event_errc::no_content);
    wait();
    return *value_;
  }

  T* value_ = nullptr;
};

/// A move-only handle to asynchronous work that has been started and produces no value.
class unique_eager_event final : public work_handle {
 public:
  using work_handle::work_handle;

  /// Takes over the work of a future, and drops its value.
  template <class T>
  explicit unique_eager_event(unique_eager_future<T>&& future) noexcept : work_handle(take_work(future)) {}
};

/// A future that is constructed with its value, and so is always ready.
template <class T>
class ready_future final {
 public:
  using value_type = T;
  using raw_const_pointer = const T*;

  ready_future() = default;

  /// Holds `value`.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE explicit ready_future(T value) : value_(std::move(value)) {}

  /// Always returns true.
  THRUST_HOST_DEVICE static constexpr bool valid_content() noexcept { return true; }
  THRUST_HOST_DEVICE static constexpr bool ready() noexcept { return true; }

  /// Copies the value.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE T get() const { return value_; }

  /// Moves the value out.
  RAMJET_ANY_CALLEE
  [[nodiscard]] THRUST_HOST_DEVICE T extract() { return std::move(value_); }

  /// Returns the address of the value.
  [[nodiscard]] THRUST_HOST_DEVICE raw_const_pointer data() const { return thrust::addressof(value_); }

 private:
  T value_{};
};

/// An event that is always ready.
struct ready_event final {
  ready_event() = default;

  /// Drops the future's value.
  template <class T>
  THRUST_HOST_DEVICE explicit ready_event(const ready_future<T>& /*future*/) {}

  /// Always returns true.
  THRUST_HOST_DEVICE static constexpr bool valid_content() noexcept { return true; }
  THRUST_HOST_DEVICE static constexpr bool ready() noexcept { return true; }
};

}  // namespace detail::futures
}  // namespace thrust
THRUST_NS_POSTFIX

// The event and the future. All systems share them, so the work of one can follow that of another.
#pragma once

#include <thrust/addressof.h>
#include <thrust/async/detail/pending_work.h>
#include <thrust/detail/event_error.h>

namespace thrust {

/// Asks for an event or a future with a new stream and no work.
struct new_stream_t final {};
inline constexpr new_stream_t new_stream{};

namespace detail::futures {

/// What the event and the future share. Destroying one, or assigning to it, waits for its work.
class work_handle {
 public:
  /// Stands for no work, for a new stream with none, or for work that the library has started.
  work_handle() = default;
  explicit work_handle(new_stream_t /*tag*/) : work_(detail::join({})) {}
  explicit work_handle(std::unique_ptr<pending_work> work) noexcept : work_(std::move(work)) {}

  /// Whether it stands for any work. If not, wait() and stream() throw an event_error.
  [[nodiscard]] bool valid_stream() const noexcept { return work_ != nullptr; }

  /// Whether there is work, and it is done. It does not wait.
  [[nodiscard]] bool ready() const {
    const named_call named("thrust::event::ready");
    return work_ && work_->ready();
  }

  /// Throws a system_error if the work has failed.
  void wait() const {
    const named_call named("thrust::event::wait");
    if (!work_) throw event_error(event_errc::no_state);
    work_->wait();
  }

  /// The stream of work on a GPU. Its `native_handle()` is the hipStream_t.
  [[nodiscard]] unique_stream& stream() const {
    if (!work_ || !work_->stream) throw event_error(event_errc::no_state);
    return *work_->stream;
  }

  /// The number of the GPU that the work runs on, or 0.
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

/// Work that has been started, and the value that it gives.
template <class T>
class unique_eager_future final : public work_handle {
  static_assert(!std::is_void_v<T>, "use an event for work that gives no value");

 public:
  using value_type = T;
  using raw_const_pointer = const T*;

  /// Has no value, and no work or a new stream.
  unique_eager_future() = default;
  explicit unique_eager_future(new_stream_t tag) : work_handle(tag) {}

  /// `work` writes `*value`, and keeps it alive.
  unique_eager_future(std::unique_ptr<pending_work> work, T* value) noexcept
      : work_handle(std::move(work)), value_(value) {}

  /// Whether it has or will have a value. If not, get() and extract() throw an event_error.
  [[nodiscard]] bool valid_content() const noexcept { return valid_stream() && value_ != nullptr; }

  /// Waits, and copies the value.
  T get() const { return awaited(); }

  /// Waits, moves the value out, and leaves the future empty.
  [[nodiscard]] T extract() {
    T value = std::move(awaited());
    *this = unique_eager_future();
    return value;
  }

  /// Where the value will be. Work that follows this future may read it there, also on the GPU.
  [[nodiscard]] raw_const_pointer raw_data() const {
    if (!valid_stream()) throw event_error(event_errc::no_state);
    return value_;
  }

 private:
  T& awaited() const {
    const named_call named("thrust::future::get");
    if (!valid_content()) throw event_error(event_errc::no_content);
    wait();
    return *value_;
  }

  T* value_ = nullptr;
};

/// Work that has been started.
class unique_eager_event final : public work_handle {
 public:
  using work_handle::work_handle;

  /// Takes over the work of a future, and drops its value.
  template <class T>
  explicit unique_eager_event(unique_eager_future<T>&& future) noexcept : work_handle(take_work(future)) {}
};

/// A future whose value is there from the start.
template <class T>
class ready_future final {
 public:
  using value_type = T;
  using raw_const_pointer = const T*;

  ready_future() = default;

  /// Holds `value`.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE explicit ready_future(T value) : value_(std::move(value)) {}

  /// Always true.
  THRUST_HOST_DEVICE static constexpr bool valid_content() noexcept { return true; }
  THRUST_HOST_DEVICE static constexpr bool ready() noexcept { return true; }

  /// Copies the value.
  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE T get() const { return value_; }

  /// Moves the value out.
  RAMJET_ANY_CALLEE
  [[nodiscard]] THRUST_HOST_DEVICE T extract() { return std::move(value_); }

  /// The address of the value.
  [[nodiscard]] THRUST_HOST_DEVICE raw_const_pointer data() const { return thrust::addressof(value_); }

 private:
  T value_{};
};

/// An event that has happened from the start.
struct ready_event final {
  ready_event() = default;

  /// Drops the future's value.
  template <class T>
  THRUST_HOST_DEVICE explicit ready_event(const ready_future<T>& /*future*/) {}

  /// Always true.
  THRUST_HOST_DEVICE static constexpr bool valid_content() noexcept { return true; }
  THRUST_HOST_DEVICE static constexpr bool ready() noexcept { return true; }
};

}  // namespace detail::futures
}  // namespace thrust

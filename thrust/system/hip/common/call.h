// gpu_call, the context of one primitive on the GPU: its stream, its temporary storage and the memory for its result.
#pragma once

#include <thrust/detail/memory/scratch_buffer.h>
#include <thrust/detail/primitive/dispatch.h>
#include <thrust/system/hip/execution_policy.h>
#include <thrust/system/hip/runtime/scratch_cache.h>

#if RAMJET_HAS_HIP

THRUST_NS_PREFIX
namespace thrust::detail {

/// An allocator of temporary storage with its type erased. A null `owner` means that scratch_cache is used instead.
struct scratch_source {
  void* owner = nullptr;
  scratch_block (*borrow)(void* owner, std::size_t bytes) = nullptr;
  void (*give_back)(void* owner, scratch_block block) = nullptr;
};

/// A dry run queues no work and only requests the temporary storage that the real call will need, which is how CUB's
/// size query is answered. The amount may depend on whether the real call will be captured in a graph.
enum class call_mode { real, dry_run, dry_run_for_capture };

/// Lives for one call of a primitive, and returns all memory that the call took when it is destroyed. It erases the
/// policy's type, so that all policies share one instantiation of each primitive.
class __attribute__((abi_tag(RAMJET_VERSION_NAME RAMJET_DEFAULT_STREAM_NAME))) gpu_call {
 public:
  template <class Policy>
  explicit gpu_call(Policy& policy)
      : stream_(explicit_handle(hip::stream(policy))), blocking_(must_perform_optional_synchronization(policy)) {
    if (blocking_) will_wait();
    if constexpr (!is_library_policy_v<Policy> || has_allocator_v<Policy>) {
      source_.owner = &policy;
      source_.borrow = [](void* self, std::size_t bytes) {
        return detail::borrow_scratch(*static_cast<Policy*>(self), bytes);
      };
      source_.give_back = [](void* self, scratch_block block) {
        detail::return_scratch(*static_cast<Policy*>(self), block);
      };
    }
  }

  /// A call that does not synchronise when it finishes, for CUB's Device classes.
  gpu_call(hipStream_t stream, const scratch_source& source, call_mode mode)
      : stream_(explicit_handle(stream)), blocking_(false), mode_(mode), source_(source) {}

  gpu_call(const gpu_call&) = delete;
  gpu_call& operator=(const gpu_call&) = delete;

  /// If the call failed, this synchronises first, so that no queued work uses the memory after it is returned.
  ~gpu_call() {
    if (queued_ && !finished_ && !capture()) {
      queued_ = hipStreamSynchronize(stream_) != hipSuccess;
      clear_last_error();
    }
    for (void* const block : pinned_) {
      if (block != nullptr) scratch_cache::instance().give_back(block, stream_, queued_);
    }
    release_scratch(0);
    if (state_.address != nullptr) return_state();
    if (may_wait_) scratch_cache::instance().trim();
  }

  /// Whether finish() synchronises the stream, as it does for `par` but not for `par_nosync`.
  [[nodiscard]] bool is_blocking() const { return blocking_; }
  [[nodiscard]] bool is_dry_run() const { return mode_ != call_mode::real; }

  /// Whether the call synchronises, because it is blocking or because it returns a value.
  [[nodiscard]] bool waits() const { return may_wait_; }

  /// Whether the call has queued work that it has not yet waited for.
  [[nodiscard]] bool has_queued() const { return queued_; }

  /// The stream's capture state. The runtime is asked at most once, and only by a call that needs to know.
  const stream_capture& capture() noexcept {
    if (!knows_capture_) capture_ = stream_capture(stream_);
    knows_capture_ = true;
    return capture_;
  }

  [[nodiscard]] bool is_captured() noexcept {
    return is_dry_run() ? mode_ == call_mode::dry_run_for_capture : static_cast<bool>(capture());
  }

  /// Declares that the call will synchronise, and throws if the stream is being captured. Call it before queueing any
  /// work, so that the exception leaves the graph unchanged.
  void will_wait() {
    capture().forbid_waiting();
    may_wait_ = true;
  }

  /// Returns the stream, and notes that the caller is about to queue work on it.
  hipStream_t queue() noexcept {
    if (!is_dry_run()) clear_last_error();
    queued_ = true;
    return stream_;
  }

  /// Uninitialised temporary storage for `count` objects on the GPU, which is valid until the call ends.
  template <class T>
  T* scratch(std::size_t count) {
    return static_cast<T*>(scratch_memory(count, sizeof(T)));
  }

  /// Device memory of `bytes` bytes, the same in all calls, for one kernel. Its `epoch` is not 0, and differs from that
  /// of every kernel since `zero(address)` last cleared it. The address is null unless the call waits, takes its
  /// storage from scratch_cache, and that cache's limit has room for it.
  template <class Zero>
  const idle_allocation& reusable_state(std::size_t bytes, const Zero& zero) {
    if (state_.address == nullptr && may_wait_ && source_.owner == nullptr) take_state(bytes);
    if (state_.address != nullptr && (state_.epoch == 0 || state_.epoch == ~0U)) {
      zero(state_.address);
      state_.epoch = 0;
    }
    ++state_.epoch;
    return state_;
  }

  /// The number of blocks of temporary storage that the call holds.
  [[nodiscard]] int scratch_blocks() const { return block_count_; }

  /// Gives back all but the first `kept` blocks of temporary storage.
  void release_scratch(int kept) {
    while (block_count_ > kept) {
      const scratch_block block = blocks_[--block_count_];
      if (source_.owner != nullptr) {
        source_.give_back(source_.owner, block);
      } else {
        scratch_cache::instance().give_back(block.address, stream_, queued_);
      }
    }
  }

  /// Pinned host memory that the host may write immediately and the call's kernels may read. A call may take
  /// max_pinned_blocks such blocks, including those from result().
  template <class T>
  T* pinned(std::size_t count) {
    if (pinned_count_ == max_pinned_blocks) fail<std::logic_error>("a primitive asked for too many pinned blocks");
    void* const block = scratch_cache::instance().take(gpu_memory_kind::pinned, count * sizeof(T), capture());
    pinned_[pinned_count_++] = block;
    return static_cast<T*>(block);
  }

  /// Pinned memory for a result. A kernel writes it, and the host reads it after wait() without a copy.
  template <class T>
  T* result(std::size_t count = 1) {
    will_wait();
    return pinned<T>(count);
  }

  void copy_bytes(void* to, const void* from, std::size_t bytes, hipMemcpyKind direction) {
    if (bytes > 0 && !is_dry_run()) check(hipMemcpyAsync(to, from, bytes, direction, queue()), "copying memory");
  }

  void wait() {
    will_wait();
    if (queued_) check(hipStreamSynchronize(stream_), "waiting for the GPU");
    queued_ = false;
  }

  /// For THRUST_DEBUG: synchronises, so that a kernel's failure is reported by the call that launched it. It does
  /// nothing during a capture, where no work has run.
  void wait_to_debug() {
    if (queued_ && !capture()) wait();
  }

  /// Ends a successful call, and synchronises if the policy asks for that.
  void finish() {
    if (blocking_) wait();
    finished_ = true;
  }

 private:
  static constexpr std::size_t alignment = 256;
  static constexpr int max_scratch_blocks = 12;
  static constexpr int max_pinned_blocks = 4;

  /// With per-thread default streams, replaces the null stream with hipStreamPerThread. scratch_cache is shared with
  /// files in which the null stream means the legacy default stream.
  static hipStream_t explicit_handle(hipStream_t stream) noexcept {
    return RAMJET_PER_THREAD_DEFAULT_STREAM && stream == nullptr ? hipStreamPerThread : stream;
  }

  void take_state(std::size_t bytes) {
    int device = 0;
    check(hipGetDevice(&device), "finding the current GPU");
    state_ = scratch_cache::instance().withdraw(block_use::kernel_state, device, bytes, bytes);
    if (state_.address != nullptr || bytes > scratch_cache::instance().limit(device)) return;
    const relaxed_capture_mode relaxed;
    void* const fresh = allocate_gpu_memory(gpu_memory_kind::device, bytes);
    state_ = {fresh, bytes, device, allocation_id(fresh)};
  }

  /// A call that failed may have left the state half used.
  void return_state() noexcept {
    if (finished_ && !queued_ && scratch_cache::instance().deposit(block_use::kernel_state, state_)) return;
    const relaxed_capture_mode relaxed;
    if (!state_.id.is_lost(state_.address)) runtime_free(gpu_memory_kind::device, state_.address);
  }

  void* scratch_memory(std::size_t count, std::size_t item_bytes) {
    if (block_count_ == max_scratch_blocks) fail<std::logic_error>("a primitive asked for too many scratch blocks");
    const std::size_t bytes = scratch_bytes(count, item_bytes, alignment);
    scratch_block block;
    if (source_.owner != nullptr) {
      block = source_.borrow(source_.owner, bytes);
    } else {
      block.address = static_cast<char*>(scratch_cache::instance().take(gpu_memory_kind::device, bytes, capture()));
    }
    blocks_[block_count_++] = block;
    return block.aligned(alignment);
  }

  hipStream_t stream_;
  bool blocking_;
  bool may_wait_ = false;
  bool queued_ = false;
  bool finished_ = false;
  bool knows_capture_ = false;
  stream_capture capture_;

  call_mode mode_ = call_mode::real;
  scratch_source source_;
  scratch_block blocks_[max_scratch_blocks];
  int block_count_ = 0;
  void* pinned_[max_pinned_blocks] = {};
  int pinned_count_ = 0;
  idle_allocation state_;
};

}  // namespace thrust::detail
THRUST_NS_POSTFIX

#endif

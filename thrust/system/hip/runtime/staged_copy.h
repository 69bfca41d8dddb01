// Copies long ranges between pageable memory and the GPU through pinned buffers, which several threads fill or empty.
//
// CUDA stages such a copy too, but with one thread, whose memcpy is much slower than the bus. HIP's runtime on AMD pins
// the pages of a long range instead, so Ramjet leaves the copy to it. The emulator stages, so that this code is tested.
#pragma once

#include <thrust/system/hip/runtime/scratch_cache.h>

#define RAMJET_STAGES_COPIES (RAMJET_ON_NVIDIA || RAMJET_ON_EMULATOR)

#if RAMJET_STAGES_COPIES
#include <thrust/system/hip/runtime/staging_ring.h>
#include <thrust/system/hip/runtime/thread_team.h>
#endif

THRUST_NS_PREFIX
namespace thrust::detail {

enum class copy_direction { upload, download };

#if RAMJET_STAGES_COPIES

/// When and how a copy is staged. The emulator's sizes are small, so that short tests go round the ring many times.
struct staging_tuning {
  static constexpr std::size_t mebibyte = (std::size_t{1} << 20) / (RAMJET_ON_EMULATOR ? 16 : 1);

  std::size_t min_bytes = 8 * mebibyte;         // A shorter copy is a plain one.
  std::size_t buffer_bytes = 4 * mebibyte;      // The size of each of the ring's buffers.
  std::size_t piece_bytes = mebibyte / 4;       // What a thread copies at a time. It must divide buffer_bytes.
  std::size_t bytes_per_thread = 2 * mebibyte;  // The least work that is worth starting a thread for.
  int max_threads = 8;                          // This includes the calling thread.

  /// Pinning the buffers takes longer than one short copy gains, so copies are plain until they add up to this.
  std::size_t bytes_before_pinning = RAMJET_ON_EMULATOR ? 0 : 32 * mebibyte;
};

/// Whether `host` is pageable memory, and all `bytes` at `device` lie in one allocation of device memory. Pinned,
/// registered and managed memory need no staging, and the runtime itself should report a range that is invalid.
inline bool needs_staging(const void* host, const char* device, std::size_t bytes) noexcept {
  hipPointerAttribute_t of_host{};
  hipPointerAttribute_t of_device{};
  if (hipPointerGetAttributes(&of_host, host) != hipSuccess ||
      hipPointerGetAttributes(&of_device, device) != hipSuccess) {
    clear_last_error();
    return false;
  }
  return host != nullptr && of_host.type == hipMemoryTypeUnregistered && of_device.type == hipMemoryTypeDevice &&
         !allocation_id(device).is_lost(device + bytes - 1);
}

/// Adds to the bytes of all copies so far that could have been staged, and returns the sum.
inline std::size_t count_stageable_bytes(std::size_t bytes) noexcept {
  static std::size_t sum = 0;
  return __atomic_add_fetch(&sum, bytes, __ATOMIC_RELAXED);
}

/// The GPU's half of a staged copy. It borrows the pinned buffers from scratch_cache, and transfers them on the stream.
/// Only the calling thread uses the runtime, so the other threads need neither its current device nor its default
/// stream.
template <copy_direction Direction>
class RAMJET_ABI_TAG_VERSION_AND_STREAM staged_copy {
 public:
  staged_copy(staging_ring& ring, char* device, hipStream_t stream) noexcept
      : ring_(ring), device_(device), stream_(stream) {}

  ~staged_copy() {
    for (hipEvent_t event : transferred_) {
      if (event != nullptr && hipEventDestroy(event) != hipSuccess) clear_last_error();
    }
    if (pinned_ != nullptr) scratch_cache::instance().give_back(pinned_, stream_, busy_);
  }

  staged_copy(const staged_copy&) = delete;
  staged_copy& operator=(const staged_copy&) = delete;

  /// Gets the buffers and the events, and returns whether it could.
  RAMJET_COLD bool prepare(std::size_t buffer_bytes) {
    const std::size_t bytes = buffers * buffer_bytes;
    int device = 0;
    if (!succeeded(hipGetDevice(&device)) || bytes > scratch_cache::instance().limit(device)) return false;
    for (hipEvent_t& event : transferred_) {
      if (!succeeded(hipEventCreateWithFlags(&event, hipEventDisableTiming))) return false;
    }
    // This fails for a stream of another device, on which a plain copy works.
    if (!succeeded(hipEventRecord(transferred_[0], stream_))) return false;
    try {
      pinned_ = scratch_cache::instance().take(gpu_memory_kind::pinned, bytes, stream_capture());
    } catch (const std::exception&) {
      return false;  // If the cause is not a lack of pinned memory, the plain copy reports it.
    }
    ring_.use_buffers(static_cast<char*>(pinned_));
    return true;
  }

  /// Copies the range with the help of `team`. Returns false if no thread could start or a transfer was refused.
  template <class Team>
  RAMJET_COLD bool run(Team& team) {
    // Earlier work on the stream may still use the pageable range, and threads should not spin while it runs.
    check(hipStreamSynchronize(stream_), "waiting for the GPU");
    busy_ = true;
    if constexpr (Direction == copy_direction::upload) {
      ring_.open_through(buffers - 1);
      busy_ = !(team.start() && upload());
    } else {
      busy_ = !(transfer_first_chunks() && team.start() && download());
    }
    return !busy_;
  }

 private:
  static constexpr std::size_t buffers = staging_ring::buffers;

  static bool succeeded(hipError_t status) noexcept {
    if (status != hipSuccess) clear_last_error();
    return status == hipSuccess;
  }

  /// Enqueues the transfer of a chunk between its buffer and the GPU. It does nothing for a chunk past the end.
  bool transfer(std::size_t chunk) noexcept {
    if (chunk >= ring_.chunks()) return true;
    char* to = device_ + ring_.begin_of(chunk);
    char* from = ring_.buffer_of(chunk);
    if constexpr (Direction == copy_direction::download) std::swap(to, from);
    return succeeded(hipMemcpyAsync(to, from, ring_.bytes_of(chunk), hipMemcpyDefault, stream_)) &&
           succeeded(hipEventRecord(transferred_[chunk % buffers], stream_));
  }

  void wait_for_transfer(std::size_t chunk) {
    if (chunk < ring_.chunks()) check(hipEventSynchronize(transferred_[chunk % buffers]), "waiting for the GPU");
  }

  /// Up to two buffers are in transfer, while the threads fill the others.
  bool upload() {
    for (std::size_t chunk = 0; chunk < ring_.chunks(); ++chunk) {
      ring_.finish(chunk);
      if (!transfer(chunk)) return false;
      if (chunk == 0) continue;
      wait_for_transfer(chunk - 1);
      ring_.open_through(chunk - 1 + buffers);
    }
    wait_for_transfer(ring_.chunks() - 1);
    return true;
  }

  bool transfer_first_chunks() noexcept {
    for (std::size_t chunk = 0; chunk < buffers; ++chunk) {
      if (!transfer(chunk)) return false;
    }
    return true;
  }

  /// The threads empty up to two buffers, while the others are in transfer.
  bool download() {
    wait_for_transfer(0);
    ring_.open_through(0);
    for (std::size_t chunk = 0; chunk < ring_.chunks(); ++chunk) {
      wait_for_transfer(chunk + 1);
      ring_.open_through(chunk + 1);
      ring_.finish(chunk);
      if (!transfer(chunk + buffers)) return false;
    }
    return true;
  }

  staging_ring& ring_;
  char* device_;
  hipStream_t stream_;
  void* pinned_ = nullptr;
  bool busy_ = false;  // Whether a transfer may still be using the buffers.
  hipEvent_t transferred_[buffers] = {};
};

/// Copies `bytes` after the earlier work of `stream`, which must not be capturing, and waits until they have arrived.
///
/// If the result is false, the caller must make a plain copy of the whole range. That is also the answer to a transfer
/// that the runtime refuses midway, because throwing would leave a vector with a mixture of old and new values.
template <copy_direction Direction>
RAMJET_HOST_API RAMJET_COLD bool try_staged_copy(void* to, const void* from, std::size_t bytes, hipStream_t stream,
                                                 const staging_tuning& tuning = staging_tuning()) {
  constexpr bool uploads = Direction == copy_direction::upload;
  auto* const host = static_cast<char*>(uploads ? const_cast<void*>(from) : to);
  auto* const device = static_cast<char*>(uploads ? to : const_cast<void*>(from));
  if (!needs_staging(host, device, bytes) || count_stageable_bytes(bytes) < tuning.bytes_before_pinning) return false;
  const std::size_t threads = std::min(bytes / tuning.bytes_per_thread, static_cast<std::size_t>(tuning.max_threads));
  // These are destroyed in reverse order, so the threads have ended before the buffers return to the cache.
  staging_ring ring(uploads, host, bytes, tuning.buffer_bytes, tuning.piece_bytes);
  staged_copy<Direction> copy(ring, device, stream);
  thread_team<staging_ring> team(ring, static_cast<int>(threads));
  return team.size() > 1 && copy.prepare(tuning.buffer_bytes) && copy.run(team);
}

#endif

}  // namespace thrust::detail
THRUST_NS_POSTFIX

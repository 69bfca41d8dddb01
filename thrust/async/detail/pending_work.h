// What an event owns, and how new work is ordered behind earlier work.
#pragma once

#include <thrust/system/hip/runtime/scratch_cache.h>
#include <thrust/system/hip/runtime/unique_stream.h>

#include <list>
#include <memory>
#include <vector>

namespace thrust::detail {

/// Work on a stream, and the objects that must live until it is done. With no stream, it is done already.
struct __attribute__((abi_tag(RAMJET_VERSION_NAME))) pending_work {
  std::shared_ptr<unique_stream> stream;
  std::list<std::shared_ptr<const void>> kept;

#if RAMJET_HAS_HIP
  /// A failure is dropped, as by every destructor. Call wait() to see it.
  ~pending_work() {
    if (stream && stream->try_wait() != hipSuccess) clear_last_error();
  }
#endif

  [[nodiscard]] bool ready() const {
#if RAMJET_HAS_HIP
    if (stream) return stream->ready();
#endif
    return true;
  }

  void wait() const {
#if RAMJET_HAS_HIP
    if (!stream) return;
    stream->wait();
    scratch_cache::instance().trim();
#endif
  }
};

using work_list = std::vector<std::unique_ptr<pending_work>>;

/// Waits for all of `earlier`, and takes over what they keep.
inline std::unique_ptr<pending_work> join_on_host(const work_list& earlier) {
  auto joined = std::make_unique<pending_work>();
  for (const auto& work : earlier) {
    work->wait();
    joined->kept.splice(joined->kept.end(), work->kept);
  }
  return joined;
}

#if RAMJET_HAS_HIP

/// The object for a user's stream: that of an earlier call on it, so that a chain of any length needs one, or a new
/// one.
inline std::shared_ptr<unique_stream> borrow_stream(hipStream_t stream, const work_list& earlier) {
  auto borrowed = std::make_shared<unique_stream>(stream);
  for (const auto& work : earlier) {
    if (!work->stream || !work->stream->borrows(stream) || work->stream->device() != borrowed->device()) continue;
    work->stream->depend_on(*work->stream);  // The handle may belong to a new stream by now.
    return work->stream;
  }
  return borrowed;
}

/// The stream of the first of `earlier` that has one on the current GPU, if that is a user's. As in Thrust, dependent
/// work stays there. Otherwise the result is null.
inline std::shared_ptr<unique_stream> stream_after(const work_list& earlier) {
  int device = 0;
  check(hipGetDevice(&device), "finding the current GPU");
  for (const auto& work : earlier) {
    if (!work->stream || work->stream->device() != device) continue;
    // A handle such as hipStreamPerThread may mean another stream in this thread.
    return work->stream->borrows(work->stream->get()) ? work->stream : nullptr;
  }
  return nullptr;
}

/// Orders `stream` behind all of `earlier`, and takes over what they keep. With no `stream` it goes on in one that they
/// own, so that a chain of any length needs one, or else in a new one.
inline std::unique_ptr<pending_work> join_on_gpu(const work_list& earlier, std::shared_ptr<unique_stream> stream = {}) {
  int device = 0;
  check(hipGetDevice(&device), "finding the current GPU");
  for (const auto& work : earlier) {
    if (!stream && work->stream && work->stream->owned() && work->stream->device() == device) stream = work->stream;
  }
  if (!stream) stream = std::make_shared<unique_stream>();

  auto joined = std::make_unique<pending_work>();
  for (const auto& work : earlier) {
    if (!work->stream || work->stream == stream) continue;
    stream->depend_on(*work->stream);
    joined->kept.push_back(work->stream);  // destroying a stream may wait for it
  }
  stream->mark();

  // Nothing fails from here on. Until here, each of `earlier` would have waited for its own work.
  joined->stream = std::move(stream);
  for (const auto& work : earlier) {
    joined->kept.splice(joined->kept.end(), work->kept);
    work->stream.reset();
  }
  return joined;
}

#endif

/// Joins on the device system.
RAMJET_HOST_API inline std::unique_ptr<pending_work> join(const work_list& earlier) {
#if RAMJET_DEVICE_IS_GPU
  return join_on_gpu(earlier);
#else
  return join_on_host(earlier);
#endif
}

}  // namespace thrust::detail

// The state that an event owns, and the functions that order new work after its dependencies.
#pragma once

#include <thrust/system/hip/runtime/scratch_cache.h>
#include <thrust/system/hip/runtime/unique_stream.h>

#include <list>
#include <memory>
#include <vector>

THRUST_NS_PREFIX
namespace thrust::detail {

/// Work that is queued on a stream, and the objects that must live until it is done. If `stream` is null, the work is
/// already done.
struct __attribute__((abi_tag(RAMJET_VERSION_NAME))) pending_work {
  std::shared_ptr<unique_stream> stream;
  std::list<std::shared_ptr<const void>> keep_alive;

#if RAMJET_HAS_HIP
  /// Waits for the work. A destructor cannot report a failure, so call wait() first to see one.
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

/// Blocks until all `dependencies` are done, and takes over the objects that they keep alive.
inline std::unique_ptr<pending_work> join_on_host(const work_list& dependencies) {
  auto joined = std::make_unique<pending_work>();
  for (const auto& work : dependencies) {
    work->wait();
    joined->keep_alive.splice(joined->keep_alive.end(), work->keep_alive);
  }
  return joined;
}

#if RAMJET_HAS_HIP

/// Returns a non-owning unique_stream for a user's stream. It reuses that of a dependency on the same stream, so that a
/// chain of calls of any length needs only one.
inline std::shared_ptr<unique_stream> borrow_stream(hipStream_t stream, const work_list& dependencies) {
  auto borrowed = std::make_shared<unique_stream>(stream);
  for (const auto& work : dependencies) {
    if (!work->stream || !work->stream->borrows(stream) || work->stream->device() != borrowed->device()) continue;
    work->stream->depend_on(*work->stream);  // The user may have reused the handle for a new stream since.
    return work->stream;
  }
  return borrowed;
}

/// Finds the first dependency that has a stream on the current GPU, and returns that stream if it is a user's. As in
/// Thrust, dependent work stays on it. Otherwise the result is null.
inline std::shared_ptr<unique_stream> inherited_stream(const work_list& dependencies) {
  int device = 0;
  check(hipGetDevice(&device), "finding the current GPU");
  for (const auto& work : dependencies) {
    if (!work->stream || work->stream->device() != device) continue;
    // A handle such as hipStreamPerThread may mean another stream in this thread.
    return work->stream->borrows(work->stream->get()) ? work->stream : nullptr;
  }
  return nullptr;
}

/// Makes `stream` wait for all `dependencies`, and takes over the objects that they keep alive. If `stream` is null, it
/// reuses a stream that a dependency owns, so that a chain of calls of any length needs only one, or else creates one.
inline std::unique_ptr<pending_work> join_on_gpu(const work_list& dependencies,
                                                 std::shared_ptr<unique_stream> stream = {}) {
  int device = 0;
  check(hipGetDevice(&device), "finding the current GPU");
  for (const auto& work : dependencies) {
    if (!stream && work->stream && work->stream->owned() && work->stream->device() == device) stream = work->stream;
  }
  if (!stream) stream = std::make_shared<unique_stream>();

  auto joined = std::make_unique<pending_work>();
  for (const auto& work : dependencies) {
    if (!work->stream || work->stream == stream) continue;
    stream->depend_on(*work->stream);
    joined->keep_alive.push_back(work->stream);  // Destroying the stream now could block the host.
  }
  stream->mark();

  // Nothing below throws. If anything above did, each dependency still has its stream, and waits for its own work when
  // it is destroyed.
  joined->stream = std::move(stream);
  for (const auto& work : dependencies) {
    joined->keep_alive.splice(joined->keep_alive.end(), work->keep_alive);
    work->stream.reset();
  }
  return joined;
}

#endif

/// Calls join_on_gpu if the device system is a GPU, and otherwise join_on_host.
RAMJET_HOST_API inline std::unique_ptr<pending_work> join(const work_list& dependencies) {
#if RAMJET_DEVICE_IS_GPU
  return join_on_gpu(dependencies);
#else
  return join_on_host(dependencies);
#endif
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

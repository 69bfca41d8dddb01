#include "queue.h"

#include <algorithm>
#include <array>
#include <map>
#include <thread>
#include <utility>

#include "gate.h"
#include "hardware.h"

namespace ramjet::emulator::detail {
namespace {

/// A longer queue runs its oldest record, as a full hardware queue blocks the host.
constexpr std::size_t max_pending_records = 4096;

struct stream_table {
  std::vector<std::shared_ptr<queue>> all;  // In order of creation, which keeps a replay exact.
  std::array<std::weak_ptr<queue>, max_devices> null_streams;
  std::map<std::pair<std::thread::id, int>, std::weak_ptr<queue>> per_thread_streams;
};

stream_table& table() { return lasting<stream_table>(); }

auto find_created(hipStream_t handle) {
  auto& all = table().all;
  return std::find_if(all.begin(), all.end(), [&](const auto& stream) { return handle_of(*stream) == handle; });
}

std::shared_ptr<queue> add_stream(unsigned flags) {
  return table().all.emplace_back(std::make_shared<queue>(current_device(), flags));
}

std::weak_ptr<queue>& null_stream_of(int device) { return table().null_streams.at(static_cast<std::size_t>(device)); }

std::shared_ptr<queue> built_in_stream(std::weak_ptr<queue>& place) {
  if (place.expired()) place = add_stream(hipStreamDefault);
  return place.lock();
}

}  // namespace

hipStream_t handle_of(queue& stream) { return reinterpret_cast<hipStream_t>(&stream); }

std::shared_ptr<queue> find_stream(hipStream_t handle) {
  if (handle == nullptr || handle == hipStreamLegacy) return built_in_stream(null_stream_of(current_device()));
  if (handle == hipStreamPerThread) {
    return built_in_stream(table().per_thread_streams[{std::this_thread::get_id(), current_device()}]);
  }
  const auto found = find_created(handle);
  return found != table().all.end() ? *found : nullptr;
}

bool milestone::reached() const {
  const auto source = stream.lock();
  return !source || source->finished_ >= count;
}

bool milestone::follows(const milestone& earlier) const {
  if (earlier.reached()) return true;
  std::map<const queue*, std::uint64_t> visited;  // how many records of each stream
  for (std::vector<milestone> open{*this}; !open.empty();) {
    const milestone point = open.back();
    open.pop_back();
    const auto source = point.stream.lock();
    if (!source) continue;
    if (source == earlier.stream.lock() && point.count >= earlier.count) return true;
    std::uint64_t& next = visited.try_emplace(source.get(), source->finished_).first->second;
    for (; next < point.count && next - source->finished_ < source->pending_.size(); ++next) {
      const auto& prerequisites = source->pending_[next - source->finished_].prerequisites;
      open.insert(open.end(), prerequisites.begin(), prerequisites.end());
    }
  }
  return false;
}

// A record depends only on older ones, so this recursion visits no stream twice.
void milestone::reach() const {
  const auto source = stream.lock();
  while (source && source->finished_ < count) source->advance();
}

hipError_t milestone::poll() const {
  if (reached()) return hipSuccess;
  const auto source = stream.lock();
  if (source->polled_ <= source->finished_) {
    source->polled_ = count;
    return hipErrorNotReady;
  }
  reach();
  return hipSuccess;
}

// A device's null stream and its blocking streams wait for each other's earlier work.
std::vector<milestone> queue::implicit_prerequisites() {
  std::vector<milestone> result;
  if (flags_ == hipStreamNonBlocking) return result;
  const auto null_stream = null_stream_of(device_).lock();
  for (const auto& other : table().all) {
    const bool blocking = other.get() != this && other->device_ == device_ && other->flags_ != hipStreamNonBlocking;
    const bool either_is_null = null_stream.get() == this || null_stream == other;
    if (blocking && either_is_null && !other->pending_.empty()) result.push_back(other->tail());
  }
  return result;
}

void queue::push(std::function<void()> work, const milestone& prerequisite) {
  if (capture* const recording = captured_.ongoing()) {
    recording->graph->nodes.push_back(std::move(work));
    captured_.after[this] = ++recording->node_counts[this];
    return;
  }
  std::vector<milestone> prerequisites = implicit_prerequisites();
  if (!prerequisite.reached()) prerequisites.push_back(prerequisite);
  pending_.push_back({std::move(work), std::move(prerequisites)});
  if (pending_.size() > max_pending_records) milestone{weak_from_this(), finished_ + 1}.reach();
}

bool queue::is_null_stream() const { return null_stream_of(device_).lock().get() == this; }

milestone queue::end() {
  if (is_null_stream() && !implicit_prerequisites().empty()) push([] {});
  return tail();
}

void queue::advance() {
  // Destroying a kernel's arguments may re-enter the runtime, so a record stays queued while its prerequisites run, and
  // is counted as finished before it is destroyed.
  auto& prerequisites = pending_.front().prerequisites;
  if (!prerequisites.empty()) {
    const milestone prerequisite = prerequisites.back();
    if (prerequisite.reached()) prerequisites.pop_back();
    prerequisite.reach();
    return;
  }
  const record oldest = std::move(pending_.front());
  pending_.pop_front();
  oldest.work();
  ++finished_;
}

const std::vector<std::shared_ptr<queue>>& all_streams() { return table().all; }

hipStream_t create_stream(unsigned flags) { return handle_of(*add_stream(flags)); }

hipError_t destroy_stream(hipStream_t handle) {
  if (find_created(handle) == table().all.end()) return hipErrorInvalidHandle;
  find_stream(handle)->end().reach();
  abandon_capture(*find_stream(handle));
  table().all.erase(find_created(handle));
  return hipSuccess;
}

void destroy_streams_of(int device) {
  drain_device(device);
  for (const auto& stream : std::vector(table().all)) {
    if (stream->device() == device) abandon_capture(*stream);
  }
  auto& all = table().all;
  all.erase(std::remove_if(all.begin(), all.end(), [&](const auto& stream) { return stream->device() == device; }),
            all.end());
}

hipError_t about_stream(call_kind kind, hipStream_t handle, const std::function<hipError_t(queue&)>& body) {
  return gate(kind, [&] {
    const auto stream = find_stream(handle);
    return stream ? body(*stream) : hipErrorInvalidHandle;
  });
}

hipError_t on_stream(call_kind kind, hipStream_t handle, const std::function<hipError_t(queue&)>& body) {
  return about_stream(kind, handle, [&](queue& stream) {
    const hipError_t error = check_usable(stream);
    return error != hipSuccess ? error : body(stream);
  });
}

// The newest stream goes first, so that work which relies on the order of unrelated streams shows it.
void drain_device(int device) {
  const auto streams = table().all;
  std::for_each(streams.rbegin(), streams.rend(), [&](const auto& stream) {
    if (stream->device() == device) stream->end().reach();
  });
}

void drain_all_devices() {
  for (int device = 0; device < max_devices; ++device) drain_device(device);
}

}  // namespace ramjet::emulator::detail

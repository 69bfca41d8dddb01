#include "queue.h"

#include <algorithm>
#include <array>
#include <map>
#include <thread>
#include <utility>

#include "hardware.h"
#include "runtime_call.h"

namespace ramjet::emulator::detail {
namespace {

/// A stream with more pending commands runs its oldest one, just as a full hardware queue blocks the host.
constexpr std::size_t max_pending_commands = 4096;

struct stream_table {
  std::vector<std::shared_ptr<stream_queue>> all;  // In order of creation, which keeps a replay exact.
  std::array<std::weak_ptr<stream_queue>, max_devices> null_streams;
  std::map<std::pair<std::thread::id, int>, std::weak_ptr<stream_queue>> per_thread_streams;
};

stream_table& table() { return singleton<stream_table>(); }

auto find_created(hipStream_t handle) {
  auto& all = table().all;
  return std::find_if(all.begin(), all.end(), [&](const auto& stream) { return handle_of(*stream) == handle; });
}

std::shared_ptr<stream_queue> add_stream(unsigned flags) {
  return table().all.emplace_back(std::make_shared<stream_queue>(current_device(), flags));
}

std::weak_ptr<stream_queue>& null_stream_of(int device) {
  return table().null_streams.at(static_cast<std::size_t>(device));
}

std::shared_ptr<stream_queue> built_in_stream(std::weak_ptr<stream_queue>& place) {
  if (place.expired()) place = add_stream(hipStreamDefault);
  return place.lock();
}

}  // namespace

hipStream_t handle_of(stream_queue& stream) { return reinterpret_cast<hipStream_t>(&stream); }

std::shared_ptr<stream_queue> find_stream(hipStream_t handle) {
  if (handle == nullptr || handle == hipStreamLegacy) return built_in_stream(null_stream_of(current_device()));
  if (handle == hipStreamPerThread) {
    return built_in_stream(table().per_thread_streams[{std::this_thread::get_id(), current_device()}]);
  }
  const auto found = find_created(handle);
  return found != table().all.end() ? *found : nullptr;
}

bool stream_position::is_reached() const {
  const auto source = stream.lock();
  return !source || source->finished_ >= count;
}

bool stream_position::is_ordered_after(const stream_position& earlier) const {
  if (earlier.is_reached()) return true;
  std::map<const stream_queue*, std::uint64_t> visited;  // How many commands of each stream have been visited.
  for (std::vector<stream_position> to_visit{*this}; !to_visit.empty();) {
    const stream_position position = to_visit.back();
    to_visit.pop_back();
    const auto source = position.stream.lock();
    if (!source) continue;
    if (source == earlier.stream.lock() && position.count >= earlier.count) return true;
    std::uint64_t& next = visited.try_emplace(source.get(), source->finished_).first->second;
    for (; next < position.count && next - source->finished_ < source->pending_.size(); ++next) {
      const auto& prerequisites = source->pending_[next - source->finished_].prerequisites;
      to_visit.insert(to_visit.end(), prerequisites.begin(), prerequisites.end());
    }
  }
  return false;
}

// A command depends only on older commands, so this recursion visits no stream twice.
void stream_position::synchronize() const {
  const auto source = stream.lock();
  while (source && source->finished_ < count) source->run_one_step();
}

hipError_t stream_position::query() const {
  if (is_reached()) return hipSuccess;
  const auto source = stream.lock();
  if (source->queried_ <= source->finished_) {
    source->queried_ = count;
    return hipErrorNotReady;
  }
  synchronize();
  return hipSuccess;
}

// A device's null stream and its blocking streams wait for each other's earlier work.
std::vector<stream_position> stream_queue::implicit_prerequisites() {
  std::vector<stream_position> result;
  if (flags_ == hipStreamNonBlocking) return result;
  const auto null_stream = null_stream_of(device_).lock();
  for (const auto& other : table().all) {
    const bool blocking = other.get() != this && other->device_ == device_ && other->flags_ != hipStreamNonBlocking;
    const bool either_is_null = null_stream.get() == this || null_stream == other;
    if (blocking && either_is_null && !other->pending_.empty()) result.push_back(other->tail());
  }
  return result;
}

void stream_queue::push(std::function<void()> work, const stream_position& prerequisite) {
  if (capture* const recording = captured_.active()) {
    recording->graph->nodes.push_back(std::move(work));
    captured_.after[this] = ++recording->node_counts[this];
    return;
  }
  std::vector<stream_position> prerequisites = implicit_prerequisites();
  if (!prerequisite.is_reached()) prerequisites.push_back(prerequisite);
  pending_.push_back({std::move(work), std::move(prerequisites)});
  if (pending_.size() > max_pending_commands) stream_position{weak_from_this(), finished_ + 1}.synchronize();
}

bool stream_queue::is_null_stream() const { return null_stream_of(device_).lock().get() == this; }

stream_position stream_queue::sync_position() {
  if (is_null_stream() && !implicit_prerequisites().empty()) push([] {});
  return tail();
}

void stream_queue::run_one_step() {
  // Destroying a kernel's arguments may re-enter the runtime. A command therefore stays queued while its prerequisites
  // run, and is counted as finished before it is destroyed.
  auto& prerequisites = pending_.front().prerequisites;
  if (!prerequisites.empty()) {
    const stream_position prerequisite = prerequisites.back();
    if (prerequisite.is_reached()) prerequisites.pop_back();
    prerequisite.synchronize();
    return;
  }
  const command oldest = std::move(pending_.front());
  pending_.pop_front();
  oldest.work();
  ++finished_;
}

const std::vector<std::shared_ptr<stream_queue>>& all_streams() { return table().all; }

hipStream_t create_stream(unsigned flags) { return handle_of(*add_stream(flags)); }

hipError_t destroy_stream(hipStream_t handle) {
  if (find_created(handle) == table().all.end()) return hipErrorInvalidHandle;
  find_stream(handle)->sync_position().synchronize();
  abandon_capture(*find_stream(handle));
  table().all.erase(find_created(handle));
  return hipSuccess;
}

void destroy_streams_of(int device) {
  synchronize_device(device);
  for (const auto& stream : std::vector(table().all)) {
    if (stream->device() == device) abandon_capture(*stream);
  }
  auto& all = table().all;
  all.erase(std::remove_if(all.begin(), all.end(), [&](const auto& stream) { return stream->device() == device; }),
            all.end());
}

hipError_t stream_call(call_kind kind, hipStream_t handle, const std::function<hipError_t(stream_queue&)>& body) {
  return runtime_call(kind, [&] {
    const auto stream = find_stream(handle);
    return stream ? body(*stream) : hipErrorInvalidHandle;
  });
}

hipError_t stream_work_call(call_kind kind, hipStream_t handle, const std::function<hipError_t(stream_queue&)>& body) {
  return stream_call(kind, handle, [&](stream_queue& stream) {
    const hipError_t error = check_usable(stream);
    return error != hipSuccess ? error : body(stream);
  });
}

// The newest stream runs first, which exposes a program that relies on the order of independent streams.
void synchronize_device(int device) {
  const auto streams = table().all;
  std::for_each(streams.rbegin(), streams.rend(), [&](const auto& stream) {
    if (stream->device() == device) stream->sync_position().synchronize();
  });
}

void synchronize_all_devices() {
  for (int device = 0; device < max_devices; ++device) synchronize_device(device);
}

}  // namespace ramjet::emulator::detail

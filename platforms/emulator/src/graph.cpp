// The runtime's calls on graphs, and on the objects that they own.
#include <algorithm>
#include <map>
#include <memory>
#include <utility>

#include "../hip/hip_runtime_api.h"
#include "capture.h"
#include "queue.h"
#include "report.h"
#include "runtime_call.h"

using ramjet::emulator::call_kind;
using namespace ramjet::emulator::detail;

struct hipGraphExec {
  std::shared_ptr<const ihipGraph> contents;  // Pending launches keep it alive.
  hipGraph_t source;
  stream_position last_launch = {};
};

struct hipUserObject {
  std::shared_ptr<void> payload;  // Graphs that retain the object keep it alive.
  unsigned references;            // The number of references that the program holds.
};

namespace {

template <class T>
auto& live() {
  return singleton<std::map<const T*, std::unique_ptr<T>>>();
}

template <class T>
bool exists(const T* handle) {
  return live<T>().count(handle) != 0;
}

template <class T>
T* add(T contents) {
  auto created = std::make_unique<T>(std::move(contents));
  T* const handle = created.get();
  live<T>().emplace(handle, std::move(created));
  return handle;
}

// The entry leaves the table before it is destroyed, since destroying a kernel's arguments may re-enter the runtime.
template <class T>
hipError_t remove_entry(const T* handle) {
  return live<T>().extract(handle).empty() ? hipErrorInvalidValue : hipSuccess;
}

bool is_being_captured(hipGraph_t graph) {
  return std::any_of(all_streams().begin(), all_streams().end(), [&](const auto& stream) {
    const capture* const found = stream->captured().active();
    return found != nullptr && !found->failed_to_end && found->graph == graph;
  });
}

hipError_t release(hipUserObject_t object, unsigned count) {
  if (!exists(object) || count == 0 || count > object->references) return hipErrorInvalidValue;
  object->references -= count;
  return object->references == 0 ? remove_entry(object) : hipSuccess;
}

}  // namespace

hipGraph_t ramjet::emulator::detail::add_graph(ihipGraph contents) { return add(std::move(contents)); }

void ramjet::emulator::detail::remove_graph(hipGraph_t graph) {
  for (const auto& entry : live<hipGraphExec>()) {
    if (entry.second->source == graph) entry.second->source = nullptr;
  }
  remove_entry(graph);
}

hipError_t hipGraphClone(hipGraph_t* clone, hipGraph_t graph) {
  return runtime_call(call_kind::any, [&] {
    if (clone == nullptr || !exists(graph)) return hipErrorInvalidValue;
    return graph->allocates ? hipErrorNotSupported : store_result(clone, add(*graph));
  });
}

hipError_t hipGraphDestroy(hipGraph_t graph) {
  return runtime_call(call_kind::any, [&] {
    if (!exists(graph)) return hipErrorInvalidValue;
    if (is_being_captured(graph)) return hipErrorIllegalState;
    remove_graph(graph);
    return hipSuccess;
  });
}

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t* nodes, std::size_t* count) {
  return runtime_call(call_kind::any, [&] {
    if (!exists(graph)) return hipErrorInvalidValue;
    return nodes != nullptr ? hipErrorNotSupported : store_result(count, graph->nodes.size());
  });
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t* executable, hipGraph_t graph, unsigned long long flags) {
  return runtime_call(call_kind::any, [&] {
    if (executable == nullptr || !exists(graph) || flags != 0) return hipErrorInvalidValue;
    // Two instances would allocate the same addresses.
    for (const auto& entry : live<hipGraphExec>()) {
      if (graph->allocates && entry.second->source == graph) return hipErrorNotSupported;
    }
    return store_result(executable, add(hipGraphExec{std::make_shared<const ihipGraph>(*graph), graph}));
  });
}

hipError_t hipGraphInstantiate(hipGraphExec_t* executable, hipGraph_t graph, hipGraphNode_t* /*failed_node*/,
                               char* /*log*/, std::size_t /*log_bytes*/) {
  return hipGraphInstantiateWithFlags(executable, graph, 0);
}

hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
  return stream_work_call(call_kind::launch, stream, [&](stream_queue& target) {
    if (!exists(executable)) return hipErrorInvalidValue;
    if (capture* const found = target.captured().active()) return found->invalidate();
    target.push([contents = executable->contents] {
      for (const auto& node : contents->nodes) node();
    });
    const stream_position earlier = std::exchange(executable->last_launch, target.tail());
    if (!target.tail().is_ordered_after(earlier)) {
      report_unsafe_on_hip(
          "a graph is launched on a stream that does not wait for its last launch, and the two may overlap.");
    }
    return hipSuccess;
  });
}

hipError_t hipGraphExecDestroy(hipGraphExec_t executable) {
  return runtime_call(call_kind::any, [&] { return remove_entry(executable); });
}

hipError_t hipUserObjectCreate(hipUserObject_t* object, void* data, hipHostFn_t destroy, unsigned references,
                               unsigned flags) {
  return runtime_call(call_kind::any, [&] {
    if (object == nullptr || destroy == nullptr || references == 0 || flags != hipUserObjectNoDestructorSync) {
      return hipErrorInvalidValue;
    }
    const auto deleter = [destroy](void* payload) { run_host_function([&] { destroy(payload); }); };
    return store_result(object, add(hipUserObject{std::shared_ptr<void>(data, deleter), references}));
  });
}

hipError_t hipUserObjectRelease(hipUserObject_t object, unsigned count) {
  return runtime_call(call_kind::any, [&] { return release(object, count); });
}

hipError_t hipGraphRetainUserObject(hipGraph_t graph, hipUserObject_t object, unsigned count, unsigned flags) {
  return runtime_call(call_kind::any, [&] {
    if (!exists(graph) || !exists(object) || count == 0 || flags > hipGraphUserObjectMove) return hipErrorInvalidValue;
    graph->owned.push_back(object->payload);
    return flags == hipGraphUserObjectMove ? release(object, count) : hipSuccess;
  });
}

// Checks and times each case, as cells named CASE/VARIANT/log2:SIZE. run_suite.py sets the two builds side by side.
//
// A cell's time is that of the default policy. Its counters:
//   digest     of all that the call wrote and returned
//   input      bytes
//   scratch    the most bytes that the call holds of its policy's allocator
//   bump_us    the time with a bump allocator (Thrust's build)
//   copy_us    the time of a copy that moves the bytes that the case must (Ramjet's build, round and ordinary cells)
//   launch_us  the time of an empty launch and wait (likewise)
#include <thrust/version.h>
#if !defined(RAMJET_VERSION_MAJOR) && __has_include(<thrust/rocthrust_version.hpp>)
#include <thrust/rocthrust_version.hpp>
#endif

#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>

#include "../timing.h"
#include "cases.h"

namespace suite {
namespace {

using harness::check;
using harness::median_seconds;

#ifdef RAMJET_VERSION_MAJOR
constexpr bool is_ramjet = true;
constexpr const char* library_name = "Ramjet";
constexpr int version[] = {RAMJET_VERSION_MAJOR, RAMJET_VERSION_MINOR, RAMJET_VERSION_PATCH};
#elif defined(ROCTHRUST_VERSION_MAJOR)
constexpr bool is_ramjet = false;
constexpr const char* library_name = "rocThrust";
constexpr int version[] = {ROCTHRUST_VERSION_MAJOR, ROCTHRUST_VERSION_MINOR, ROCTHRUST_VERSION_PATCH};
#else
constexpr bool is_ramjet = false;
constexpr const char* library_name = "Thrust";
constexpr int version[] = {THRUST_MAJOR_VERSION, THRUST_MINOR_VERSION, THRUST_SUBMINOR_VERSION};
#endif

struct variant {
  variant_group group;
  std::string name;
  std::vector<int> log2_sizes;
  std::size_t extra_items;
  std::size_t offset;
  std::optional<pattern> skew;
};

__global__ void do_nothing() {}

double launch_seconds() {
  const auto launch = [] {
    hipLaunchKernelGGL(do_nothing, 1, 1, 0, nullptr);
    check(hipStreamSynchronize(nullptr));
  };
  return median_seconds(launch, [] {});
}

/// Reads half of the bytes and writes half, in pieces that bound the memory and are still far larger than any cache.
double copy_seconds(double moved_bytes) {
  const auto bytes = std::max(static_cast<std::size_t>(moved_bytes / 2), std::size_t{1});
  const std::size_t piece = std::min(bytes, std::size_t{1} << 31);
  const device_bytes from = allocate_on_device(piece);
  const device_bytes to = allocate_on_device(piece);
  check(hipMemset(from.get(), 1, piece));
  const auto copy = [&] {
    for (std::size_t done = 0; done < bytes; done += piece) {
      check(hipMemcpyAsync(to.get(), from.get(), std::min(piece, bytes - done), hipMemcpyDeviceToDevice, nullptr));
    }
    check(hipStreamSynchronize(nullptr));
  };
  return median_seconds(copy, [] {});
}

std::string device_name() {
  hipDeviceProp_t properties{};
  check(hipGetDeviceProperties(&properties, 0));
  return properties.name;
}

/// The digest of one call on fresh data. With a `reference`, the call must also do what that does to the mirrors.
std::uint32_t digest_of(workload& work, const std::function<std::int64_t()>& call,
                        const std::function<std::int64_t()>& reference = nullptr) {
  work.restore_inputs();
  work.clear_outputs();
  if (reference) work.copy_to_mirrors();
  const std::int64_t returned = call();
  if (reference && (reference() != returned || !work.equals_mirrors())) {
    throw std::runtime_error("the result differs from the host's");
  }
  return work.digest() + scramble(static_cast<std::uint64_t>(returned));
}

void measure(benchmark::State& state, const benchmark_case& subject, const variant& shape, int log2_size) {
  static const std::string device = device_name();
  state.SetLabel(device);
  workload work((std::size_t{1} << log2_size) + shape.extra_items, shape.offset, shape.skew);
  const calls call = subject.prepare(work);
  const auto size = static_cast<double>(work.size());
  const auto restore = [&] { work.restore_inputs(); };

  const std::uint32_t digest = digest_of(work, call.keeping_result ? call.keeping_result : call.with_default_policy,
                                         work.is_mirrored() ? call.on_mirrors : nullptr);
  state.counters["digest"] = digest;
  state.counters["input"] = size * subject.input_bytes;
  const double seconds = median_seconds(call.with_default_policy, restore);

  scratch_allocator scratch;
  const auto with_allocator = [&] {
    scratch.rewind();
    return call.with_allocator(scratch);
  };
  const auto check_with_allocator = [&] {
    if (!call.keeping_result && digest_of(work, with_allocator) != digest) {
      throw std::runtime_error("the result changes with the allocator");
    }
  };
  check_with_allocator();
  state.counters["scratch"] = static_cast<double>(scratch.peak_bytes());
  if (!is_ramjet) {
    scratch.start_bumping();
    check_with_allocator();
    state.counters["bump_us"] = 1e6 * median_seconds(with_allocator, restore);
  } else if (shape.name == "round" || shape.name == "ordinary") {
    state.counters["launch_us"] = 1e6 * launch_seconds();
    state.counters["copy_us"] = 1e6 * copy_seconds(size * subject.moved_bytes);
  }
  for ([[maybe_unused]] const auto iteration : state) state.SetIterationTime(seconds);
}

void register_cell(const benchmark_case& subject, const variant& shape, int log2_size) {
  const std::string name = subject.name + ('/' + shape.name) + "/log2:" + std::to_string(log2_size);
  harness::report_median(benchmark::RegisterBenchmark(name.c_str(), [=](benchmark::State& state) {
    try {
      measure(state, subject, shape, log2_size);
    } catch (const std::exception& error) {
      // A kernel's fault spoils the device for this process. run_suite.py starts another for the remaining cases.
      if (hipDeviceSynchronize() != hipSuccess) {
        std::fprintf(stderr, "%s: %s\n", name.c_str(), error.what());
        std::_Exit(EXIT_FAILURE);
      }
      static_cast<void>(hipGetLastError());
      state.SkipWithError(error.what());
    }
  }));
}

const std::vector<int> every_size{10, 16, 20, 24, 28};

std::vector<variant> all_variants() {
  std::vector<variant> variants{{basic, "round", every_size, 0, 0, std::nullopt},
                                {basic, "odd", {20, 28}, 37, 0, std::nullopt},
                                {basic, "unaligned", {20, 28}, 0, 1, std::nullopt},
                                {ordinary, "ordinary", {15}, 0, 0, std::nullopt},
                                {ordinary, "ordinary", {21}, 12345, 0, std::nullopt},
                                {ordinary, "ordinary", {26}, 0, 0, std::nullopt},
                                {longest, "longest", {28}, 0, 0, std::nullopt},
                                {three_million, "three_million", {21}, 3000000 - (1 << 21), 0, std::nullopt}};
  const auto add_skew = [&](const char* name, pattern skew, bool is_for_sorts_only) {
    if (!is_for_sorts_only) variants.push_back({skewed, name, {20, 24}, 0, 0, skew});
    variants.push_back({skewed_sort, name, {16, 21, 24}, 0, 0, skew});
  };
  add_skew("all_equal", pattern::all_equal, false);
  add_skew("sorted", pattern::sorted, false);
  add_skew("few_distinct", pattern::few_distinct, false);
  add_skew("long_runs", pattern::long_runs, false);
  add_skew("power_law", pattern::power_law, true);
  add_skew("duplicates", pattern::duplicates, true);
  add_skew("clusters", pattern::clusters, true);
  add_skew("nearly_sorted", pattern::nearly_sorted, true);
  return variants;
}

/// With `at_every_size`, the variants of the basic cases all take the five lengths of the round one.
void register_cells(bool at_every_size) {
  const std::vector<variant> variants = all_variants();
  for (const auto& family : {scans(), reductions(), copies(), orderings(), number_sorts(), sorts_with_values(),
                             compound_sorts(), computed_scans(), statistics(), elementwise_calls(), compactions(),
                             calls_on_runs(), pipelines(), transfers()}) {
    for (const benchmark_case& subject : family) {
      for (const variant& shape : variants) {
        if ((subject.variant_groups & shape.group) == 0) continue;
        const bool widens = at_every_size && (subject.variant_groups & basic) != 0 && shape.group != three_million;
        for (const int log2_size : widens ? every_size : shape.log2_sizes) register_cell(subject, shape, log2_size);
      }
    }
  }
}

std::string library() {
  return library_name + (' ' + std::to_string(version[0])) + '.' + std::to_string(version[1]) + '.' +
         std::to_string(version[2]);
}

}  // namespace
}  // namespace suite

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  const bool at_every_size = argc == 2 && argv[1] == std::string_view("--every_size");
  if (!at_every_size && benchmark::ReportUnrecognizedArguments(argc, argv)) return EXIT_FAILURE;
  benchmark::AddCustomContext("library", suite::library());
  suite::register_cells(at_every_size);
  benchmark::RunSpecifiedBenchmarks();
}

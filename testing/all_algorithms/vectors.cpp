// The operations of device_vector, beside those of std::vector. They take no policy, so CMake builds this file once for
// each provider.
#include <thrust/device_vector.h>

#include "inputs.h"

namespace all_algorithms {
namespace {

// These are constructed before `main`, when HIP has not yet registered this file's kernels.
const thrust::device_vector<int> global_sevens(100, 7);
const thrust::device_vector<double> global_zeros(5000);
const thrust::device_vector<bytes12> global_rows(1000, make<bytes12>(1, 2));

/// Its constructors store the result of a function in a member.
struct converted {
  bytes68 row = make<bytes68>(4, 5);

  converted() = default;
  THRUST_HOST_DEVICE explicit converted(int key) : row(make<bytes68>(key, 6)) {}
  friend bool operator==(const converted& a, const converted& b) { return a.row == b.row; }
};

/// It becomes a `copied` by a conversion operator.
struct becomes_copied {
  int key;
  THRUST_HOST_DEVICE operator copied() const { return {key, 8}; }
};

template <class T>
void check_vector(int length) {
  const computed<T> source(scattered(length));
  std::vector<T> host(length / 2);
  thrust::device_vector<T> device(length / 2);
  EXPECT(holds(device, host));
  // Runs the statement with `v` for each of the two vectors.
  const auto on_both = [&](const auto& statement) {
    statement(host);
    statement(device);
    return holds(device, host);
  };
  const T one = make<T>(1, 2);
  const T other = make<T>(3, 4);

  EXPECT(on_both([&](auto& v) { v.assign(length / 3, one); }));
  EXPECT(on_both([&](auto& v) { v.assign(HOST(source)); }));
  EXPECT(on_both([&](auto& v) { v.resize(length + 7, other); }));
  EXPECT(on_both([&](auto& v) { v.resize(length + 9); }));
  EXPECT(on_both([&](auto& v) { v.reserve(2 * length); }));
  EXPECT(on_both([&](auto& v) { v.insert(v.begin() + 3, 5, one); }));
  EXPECT(on_both([&](auto& v) { v.insert(v.begin() + 1, {one, other}); }));
  EXPECT(on_both([&](auto& v) { v.emplace(v.begin(), other); }));
  EXPECT(on_both([&](auto& v) { v.erase(v.begin() + 2, v.begin() + 11); }));
  EXPECT(on_both([&](auto& v) {
    v.push_back(one);
    v.emplace_back(other);
    v.pop_back();
    v.front() = v.back();
    v[1] = v.at(7);
    v.shrink_to_fit();
  }));
  host.insert(host.begin() + 5, HOST(source));
  device.insert(device.begin() + 5, ALL(source));
  EXPECT(holds(device, host));

  thrust::device_vector<T> copy = device;
  EXPECT(holds(copy, host) && copy == device);
  copy.clear();
  copy.swap(device);
  EXPECT(holds(copy, host) && device.empty());
  device = copy;
  const thrust::device_vector<T> moved = std::move(device);
  EXPECT(holds(moved, host));
}

void check_vectors(int length) {
  check_vector<int>(length);
  check_vector<bytes68>(fewer(length));
  check_vector<copied>(length);

  EXPECT(holds(global_sevens, std::vector<int>(100, 7)));
  EXPECT(holds(global_zeros, std::vector<double>(5000)));
  EXPECT(holds(global_rows, std::vector<bytes12>(1000, make<bytes12>(1, 2))));

  plain<int> keys(scattered(fewer(length)));
  EXPECT(holds(thrust::device_vector<converted>(ALL(keys)), std::vector<converted>(HOST(keys))));
  EXPECT(holds(thrust::device_vector<converted>(9, thrust::default_init), std::vector<converted>(9)));
  const thrust::device_vector<becomes_copied> sources(length, becomes_copied{3});
  EXPECT(holds(thrust::device_vector<copied>(ALL(sources)), std::vector<copied>(length, copied(3, 8))));
}

const bool is_added = add_check("vectors_on_" RAMJET_PROVIDER_NAME, [](int length) {
  set_provider(RAMJET_PROVIDER_NAME);
  check_vectors(length);
});

}  // namespace
}  // namespace all_algorithms

// A program wraps Thrust in a namespace of its own, and defines macros whose names Thrust leaves free.
#include <complex>
#include <fstream>
#include <iostream>
#include <sstream>

#define THRUST_WRAPPED_NAMESPACE solver
#define THRUST_VERSION 0  // A stand-in, which Thrust's headers replace without a warning.

// NOLINTBEGIN(readability-identifier-naming)
#define fail(message) 1
#define report(message) 1
#define debug(message) 1
#define emit
#define signals public
#define slots
#define Real double
#define Scalar double
#define Int long
#define UInt unsigned long
#define Byte unsigned char
#define D1 1
#define D2 2
// NOLINTEND(readability-identifier-naming)

#include <thrust/complex.h>
#include <thrust/device_vector.h>
#include <thrust/random.h>
#include <thrust/sort.h>

static_assert(THRUST_VERSION > 0);

// Nothing of the library is left in the global namespace.
const int thrust = 12;

struct length {
  int metres;
};

namespace solver::thrust {
template <>
struct less<length> {
  bool operator()(length left, length right) const { return left.metres < right.metres; }
};
}  // namespace solver::thrust

THRUST_NAMESPACE_BEGIN
inline int total(const host_vector<int>& items) { return thrust::reduce(items.begin(), items.end()); }
THRUST_NAMESPACE_END

int main() {
  length lengths[] = {{2}, {1}};
  solver::thrust::sort(solver::thrust::seq, lengths, lengths + 2);
  if (lengths[0].metres != 1) return fail("the specialisation was not used");
  return THRUST_NS_QUALIFIER::total(solver::thrust::host_vector<int>(4, 3)) == thrust ? 0 : fail("wrong sum");
}

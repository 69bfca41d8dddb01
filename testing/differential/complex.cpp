// Prints rounded results of the complex operators and functions. Ramjet and Thrust must print the same.
#include <thrust/complex.h>

#include <cmath>
#include <complex>
#include <iostream>
#include <sstream>

namespace {

// The last digits and the sign of a zero may differ, so neither is shown.
double rounded(double value) { return std::round(value * 128) / 128 + 0.0; }

template <class T>
void print(const char* name, thrust::complex<T> z) {
  std::cout << "  " << name << ' ' << sizeof(T) << ' ' << rounded(z.real()) << ' ' << rounded(z.imag()) << '\n';
}

#define PRINT(...) print(#__VA_ARGS__, __VA_ARGS__)

template <class T>
void print_operators(thrust::complex<T> z) {
  const thrust::complex<float> narrow(0.75F, -1.25F);
  const thrust::complex<double> wide(-2.5, 0.5);
  PRINT(+z);
  PRINT(-z);
  PRINT(z + narrow);
  PRINT(wide - z);
  PRINT(z * wide);
  PRINT(z / narrow);
  PRINT(z + 2.0);
  PRINT(z - 2.0F);
  PRINT(z * 3.0F);
  PRINT(z / 4.0);
  PRINT(2.0F + z);
  PRINT(2.0 - z);
  PRINT(3.0 * z);
  PRINT(4.0F / z);
  PRINT(z += wide);
  PRINT(z -= narrow);
  PRINT(z *= narrow);
  PRINT(z /= wide);
  PRINT(z *= T(2));
  const std::complex<T> standard = z;
  std::cout << "  " << (z == standard) << (standard != z) << (z == wide) << (z != T(1)) << (T(1) == z) << '\n';
}

template <class T>
void print_functions(thrust::complex<T> z) {
  PRINT(thrust::complex<T>(abs(z), arg(z)));
  PRINT(thrust::complex<T>(norm(z)));
  PRINT(conj(z));
  PRINT(thrust::polar(abs(z), z.imag()));
  PRINT(sqrt(z));
  PRINT(exp(z));
  PRINT(log(z));
  PRINT(log10(z));
  PRINT(pow(z, thrust::complex<float>(0.5F, 0.25F)));
  PRINT(pow(z, 1.5));
  PRINT(pow(z, 3));
  PRINT(pow(2.0F, z));
  PRINT(sin(z));
  PRINT(cos(z));
  PRINT(tan(z));
  PRINT(sinh(z));
  PRINT(cosh(z));
  PRINT(tanh(z));
  PRINT(asin(z));
  PRINT(acos(z));
  PRINT(atan(z));
  PRINT(asinh(z));
  PRINT(acosh(z));
  PRINT(atanh(z));
}

template <class T>
void print_all() {
  std::cout << "size " << sizeof(thrust::complex<T>) << ", alignment " << alignof(thrust::complex<T>) << '\n';
  std::istringstream points("(0.3,0.7) (-1.3,0.4) (2.1,-1.7) (-0.2,-2.9) (0.6) 0.9 (0,0.7)");
  for (thrust::complex<T> z; points >> z;) {
    std::cout << z << '\n';
    print_operators(z);
    print_functions(z);
  }
}

}  // namespace

int main() {
  print_all<float>();
  print_all<double>();
}

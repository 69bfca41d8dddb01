// <cuda/std/complex>: Ramjet's complex. Each function also keeps the standard's overloads for real numbers.
#pragma once

#include <thrust/complex.h>

#include <cmath>
#include <complex>
#include <cstdlib>

#include "standard.h"

namespace cuda::std {

using THRUST_NS_QUALIFIER::complex;
using THRUST_NS_QUALIFIER::polar;

#define RAMJET_REAL_AND_COMPLEX(name) \
  using ::std::name;                  \
  using THRUST_NS_QUALIFIER::name

RAMJET_REAL_AND_COMPLEX(abs);
RAMJET_REAL_AND_COMPLEX(acos);
RAMJET_REAL_AND_COMPLEX(acosh);
RAMJET_REAL_AND_COMPLEX(arg);
RAMJET_REAL_AND_COMPLEX(asin);
RAMJET_REAL_AND_COMPLEX(asinh);
RAMJET_REAL_AND_COMPLEX(atan);
RAMJET_REAL_AND_COMPLEX(atanh);
RAMJET_REAL_AND_COMPLEX(conj);
RAMJET_REAL_AND_COMPLEX(cos);
RAMJET_REAL_AND_COMPLEX(cosh);
RAMJET_REAL_AND_COMPLEX(exp);
RAMJET_REAL_AND_COMPLEX(log);
RAMJET_REAL_AND_COMPLEX(log10);
RAMJET_REAL_AND_COMPLEX(norm);
RAMJET_REAL_AND_COMPLEX(pow);
RAMJET_REAL_AND_COMPLEX(proj);
RAMJET_REAL_AND_COMPLEX(sin);
RAMJET_REAL_AND_COMPLEX(sinh);
RAMJET_REAL_AND_COMPLEX(sqrt);
RAMJET_REAL_AND_COMPLEX(tan);
RAMJET_REAL_AND_COMPLEX(tanh);

#undef RAMJET_REAL_AND_COMPLEX

/// Returns the real or the imaginary part.
template <class T>
THRUST_HOST_DEVICE constexpr T real(const complex<T>& number) {
  return number.real();
}
template <class T>
THRUST_HOST_DEVICE constexpr T imag(const complex<T>& number) {
  return number.imag();
}

}  // namespace cuda::std

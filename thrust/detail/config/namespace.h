// The macros that name Thrust's namespace, which a program may put inside one of its own.
//
// With THRUST_WRAPPED_NAMESPACE or THRUST_CUB_WRAPPED_NAMESPACE defined as `name`, the library is `name::thrust`, and
// there is no `::thrust`. A program may instead define THRUST_NS_PREFIX, THRUST_NS_POSTFIX and THRUST_NS_QUALIFIER.
//
// So every header puts its `namespace thrust` between THRUST_NS_PREFIX and THRUST_NS_POSTFIX, and says
// THRUST_NS_QUALIFIER outside it. A namespace alias would not do, because programs reopen `name::thrust` to specialise
// templates.
#pragma once

#if defined(THRUST_CUB_WRAPPED_NAMESPACE) && !defined(THRUST_WRAPPED_NAMESPACE)
#define THRUST_WRAPPED_NAMESPACE THRUST_CUB_WRAPPED_NAMESPACE
#endif

#ifdef THRUST_WRAPPED_NAMESPACE
#define THRUST_NS_PREFIX namespace THRUST_WRAPPED_NAMESPACE {
#define THRUST_NS_POSTFIX }
#define THRUST_NS_QUALIFIER ::THRUST_WRAPPED_NAMESPACE::thrust
#elif !defined(THRUST_NS_PREFIX)
#define THRUST_NS_PREFIX
#define THRUST_NS_POSTFIX
#define THRUST_NS_QUALIFIER ::thrust
#elif !defined(THRUST_NS_POSTFIX) || !defined(THRUST_NS_QUALIFIER)
#error "THRUST_NS_PREFIX needs THRUST_NS_POSTFIX and THRUST_NS_QUALIFIER: define THRUST_WRAPPED_NAMESPACE=name instead"
#endif

// For programs that add to the namespace. Ramjet's own headers do not use these two; see one_thrust.h.
#define THRUST_NAMESPACE_BEGIN                  \
  RAMJET_REFUSE_FOREIGN_HEADER THRUST_NS_PREFIX \
  namespace thrust {
#define THRUST_NAMESPACE_END \
  }                          \
  THRUST_NS_POSTFIX

// This comes last because it uses the macros above.
#include <thrust/detail/config/one_thrust.h>

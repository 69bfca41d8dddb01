// The exception that reports a failure of the GPU runtime.
#pragma once

#include <thrust/system/error_code.h>

THRUST_NS_PREFIX
namespace thrust {
namespace system {

/// `what()` names the call that failed and the cause; `code()` holds the runtime's error number.
class system_error : public std::system_error {
 public:
  using std::system_error::system_error;
};

}  // namespace system

using system::system_error;

}  // namespace thrust
THRUST_NS_POSTFIX

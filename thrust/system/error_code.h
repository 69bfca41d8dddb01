// Error codes and categories. They are the standard library's, so they mix with every other library's.
#pragma once

#include <thrust/detail/config.h>

#include <system_error>

THRUST_NS_PREFIX
namespace thrust {
namespace system {

using std::errc;
using std::error_category;
using std::error_code;
using std::error_condition;
using std::generic_category;
using std::is_error_code_enum;
using std::is_error_condition_enum;
using std::make_error_code;
using std::make_error_condition;
using std::system_category;

}  // namespace system

using system::errc;
using system::error_category;
using system::error_code;
using system::error_condition;
using system::generic_category;
using system::is_error_code_enum;
using system::is_error_condition_enum;
using system::make_error_code;
using system::make_error_condition;
using system::system_category;

}  // namespace thrust
THRUST_NS_POSTFIX

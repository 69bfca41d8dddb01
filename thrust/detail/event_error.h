// The exception that reports the use of an empty event or future.
#pragma once

#include <thrust/system/error_code.h>

#include <stdexcept>
#include <string>

THRUST_NS_PREFIX
namespace thrust {

enum class event_errc { unknown_event_error, no_state, no_content, last_event_error };

/// The type of event_category().
struct event_error_category : error_category {
  /// Returns "event".
  [[nodiscard]] const char* name() const noexcept override { return "event"; }

  /// Describes an event_errc.
  [[nodiscard]] std::string message(int code) const override {
    if (code == static_cast<int>(event_errc::no_state)) {
      return "no_state: this event or future stands for no work: it is new or moved from, or after(), when_all() or "
             "extract() has taken it";
    }
    if (code == static_cast<int>(event_errc::no_content)) return "no_content: this future holds no value";
    return "unknown_event_error";
  }
};

/// The category of event_errc.
inline const error_category& event_category() noexcept {
  static const event_error_category category;
  return category;
}

/// Converts `error` to a code or condition of event_category().
inline error_code make_error_code(event_errc error) { return {static_cast<int>(error), event_category()}; }
inline error_condition make_error_condition(event_errc error) { return {static_cast<int>(error), event_category()}; }

/// Thrown on the use of an event or a future that has no work or no value.
class event_error : public std::logic_error {
 public:
  /// Takes its message from the error.
  explicit event_error(error_code error) : std::logic_error(error.message()), code_(error) {}
  explicit event_error(event_errc error) : event_error(make_error_code(error)) {}

  /// Returns the error's code.
  [[nodiscard]] const error_code& code() const noexcept { return code_; }

  /// Errors compare by their codes.
  friend bool operator==(const event_error& left, const event_error& right) { return left.code_ == right.code_; }
  friend bool operator<(const event_error& left, const event_error& right) { return left.code_ < right.code_; }

 private:
  error_code code_;
};

}  // namespace thrust
THRUST_NS_POSTFIX

template <>
struct std::is_error_code_enum<THRUST_NS_QUALIFIER::event_errc> : std::true_type {};

// The text format of engines and distributions, which is decimal numbers separated by single spaces.
//
// Users store this text, so each release must read what earlier releases and Thrust wrote.
#pragma once

#include <thrust/detail/type_traits.h>

#include <cmath>
#include <istream>
#include <limits>
#include <locale>
#include <ostream>
#include <string>

THRUST_NS_PREFIX
namespace thrust::detail {

/// A numpunct facet with a given decimal point and no digit grouping.
template <class Char>
class ungrouped_numpunct : public std::numpunct<Char> {
 public:
  explicit ungrouped_numpunct(Char point) : point_(point) {}

 private:
  Char do_decimal_point() const override { return point_; }

  Char point_;
};

/// Sets a stream to plain decimal formatting, and restores the user's flags, precision and locale when it is destroyed.
class format_guard {
 public:
  template <class Char, class Traits>
  explicit format_guard(std::basic_ios<Char, Traits>& stream)
      : stream_(stream),
        flags_(stream.flags(std::ios_base::dec | std::ios_base::skipws)),
        precision_(stream.precision()),
        locale_(stream.getloc()) {
    stream.width(0);
    // A space as the thousands separator would join two fields. Other separators are kept, because Thrust writes them.
    const auto& punctuation = std::use_facet<std::numpunct<Char>>(locale_);
    if (punctuation.thousands_sep() == stream.widen(' ')) {
      stream_.imbue(std::locale(locale_, new ungrouped_numpunct<Char>(punctuation.decimal_point())));
    }
  }

  ~format_guard() {
    stream_.flags(flags_);
    stream_.precision(precision_);
    if (stream_.getloc() != locale_) stream_.imbue(locale_);
  }

  format_guard(const format_guard&) = delete;
  format_guard& operator=(const format_guard&) = delete;

 private:
  std::ios_base& stream_;
  std::ios_base::fmtflags flags_;
  std::streamsize precision_;
  std::locale locale_;
};

template <class Stream, class Field>
void write_field(Stream& stream, const Field& field) {
  const format_guard format(stream);
  if constexpr (std::is_integral_v<Field>) {
    stream << std::to_string(field).c_str();  // with no separators of thousands, whatever the locale
  } else if constexpr (std::is_floating_point_v<Field>) {
    // Thrust writes six decimals. If that would lose precision, all significant digits are written.
    const bool is_short = std::round(field * 1'000'000) / 1'000'000 == field;
    stream.precision(is_short ? 6 : std::numeric_limits<Field>::max_digits10);
    stream << (is_short ? std::fixed : std::defaultfloat) << field;
  } else {
    stream << field;
  }
}

/// Writes each field, which is a number or an engine, with spaces between them.
template <class Stream, class First, class... Rest>
Stream& write_fields(Stream& stream, const First& first, const Rest&... rest) {
  detail::write_field(stream, first);
  ((detail::write_field(stream, " "), detail::write_field(stream, rest)), ...);
  return stream;
}

/// Sets failbit unless `is_valid`. Returns true if the stream has not failed.
template <class Stream>
bool fail_unless(Stream& stream, bool is_valid) {
  if (!is_valid) stream.setstate(std::ios_base::failbit);
  return static_cast<bool>(stream);
}

template <class Stream, class Field>
bool read_field(Stream& stream, Field& field) {
  const format_guard format(stream);
  if constexpr (std::is_integral_v<Field>) {
    // A stream would take "-1" for the largest unsigned number, and would read a character into a one-byte type.
    using traits = typename Stream::traits_type;
    const bool is_negative = (stream >> std::ws).peek() == traits::to_int_type(stream.widen('-'));
    std::conditional_t<std::is_signed_v<Field>, long long, unsigned long long> number = 0;
    stream >> number;
    field = static_cast<Field>(number);
    return detail::fail_unless(stream, field == number && (std::is_signed_v<Field> || !is_negative));
  } else {
    return static_cast<bool>(stream >> field);
  }
}

/// Reads each field, which is a number or an engine, and returns whether all were read. If not, the fields have
/// unspecified values.
template <class Stream, class... Fields>
bool read_fields(Stream& stream, Fields&... fields) {
  return (detail::read_field(stream, fields) && ...);
}

}  // namespace thrust::detail
THRUST_NS_POSTFIX

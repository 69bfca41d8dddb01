// Packs keys that are tuples or pairs of numbers into one word each, whose ascending order is the order of the sort.
#pragma once

#include <thrust/pair.h>
#include <thrust/system/hip/native/sort/survey.h>
#include <thrust/system/hip/native/transform.h>

THRUST_NS_PREFIX
namespace thrust::detail::native {

template <class Key>
inline constexpr bool is_tuple_of_numbers_v = false;
template <class First, class... Rest>
inline constexpr bool is_tuple_of_numbers_v<tuple<First, Rest...>> = (sorts_by_radix_v<First, less<>> && ... &&
                                                                      sorts_by_radix_v<Rest, less<>>);
template <class First, class Second>
inline constexpr bool is_tuple_of_numbers_v<pair<First, Second>> = is_tuple_of_numbers_v<tuple<First, Second>>;

template <class Key, class Less>
inline constexpr bool can_pack_v = is_tuple_of_numbers_v<Key> &&
                                   (is_plain_order_v<less, Key, Less> || is_plain_order_v<greater, Key, Less>);

/// The bits of one member of each key, for a survey.
template <std::size_t Member, class Keys>
struct bits_of_member {
  Keys keys;

  __device__ auto operator()(std::size_t index) const {
    return detail::bits_of(thrust::get<Member>(native::load<value_t<Keys>>(keys, index)));
  }
};

/// A word holds each member's offset in the range of that member, with the first member in the highest bits.
template <class Key, class Less, class Members = std::make_index_sequence<std::tuple_size_v<Key>>>
class key_packing;

template <class Key, class Less, std::size_t... Members>
class key_packing<Key, Less, std::index_sequence<Members...>> {
  template <std::size_t Member>
  using member_t = std::tuple_element_t<Member, Key>;
  template <std::size_t Member>
  using bits_t = unsigned_of_size_t<sizeof(member_t<Member>)>;

  static constexpr std::size_t all_bytes = (sizeof(member_t<Members>) + ...);

 public:
  using word = std::conditional_t<(all_bytes > 4), std::uint64_t, std::uint32_t>;

  /// Whether any keys can be packed and unpacked without a survey. A floating-point member could be -0.0.
  static constexpr bool always_fits = all_bytes <= sizeof(word) && (std::is_integral_v<member_t<Members>> && ...);

  /// Gives each member all its bits.
  key_packing() : ranges_{key_range<std::uint64_t>::of_all<bits_t<Members>>()...} { lay_out(); }

  /// Narrows each member to the range that it has in these keys, which waits for the GPU. Returns whether they fit.
  template <class Keys, class = this_build>
  RAMJET_HIDDEN bool fit_to(gpu_call& call, const Keys& keys, std::size_t size) {
    surveyor members(call, sizeof...(Members));
    (members.queue<bits_t<Members>>(Members, bits_of_member<Members, Keys>{keys}, size, order_of<Members>()), ...);
    bool has_negative_zero = false;
    for (std::size_t member = 0; member < sizeof...(Members); ++member) {
      const key_survey survey = members.result(member);
      ranges_[member] = survey.range;
      has_negative_zero = has_negative_zero || survey.saw(key_survey::negative_zero);
    }
    return lay_out() <= 8 * int{sizeof(word)} && !has_negative_zero;
  }

  [[nodiscard]] __device__ word pack(const Key& key) const { return (pack_member<Members>(key) | ...); }

  [[nodiscard]] __device__ Key unpack(word packed) const { return Key(unpack_member<Members>(packed)...); }

 private:
  struct field {
    int shared_low_bits;
    int position;  // Of its lowest bit in the word.
    word mask;     // Before it is shifted there.
  };

  template <std::size_t Member>
  __host__ __device__ static constexpr auto order_of() {
    return radix_order_of<member_t<Member>, std::conditional_t<is_plain_order_v<less, Key, Less>, less<>, greater<>>>();
  }

  /// Returns the number of bits in use.
  int lay_out() {
    int used = 0;
    for (std::size_t member = sizeof...(Members); member-- > 0;) {
      const int bits = ranges_[member].offset_bits();
      const auto mask = static_cast<word>(bits == 0 ? 0 : ~std::uint64_t{0} >> (64 - bits));
      fields_[member] = {ranges_[member].shared_low_bits(), bits == 0 ? 0 : used, mask};
      used += bits;
    }
    return used;
  }

  template <std::size_t Member>
  [[nodiscard]] __device__ word pack_member(const Key& key) const {
    const word number = order_of<Member>().number(detail::bits_of(thrust::get<Member>(key)));
    return (number - static_cast<word>(ranges_[Member].low)) >> fields_[Member].shared_low_bits
                                                                    << fields_[Member].position;
  }

  template <std::size_t Member>
  [[nodiscard]] __device__ member_t<Member> unpack_member(word packed) const {
    const word offset = packed >> fields_[Member].position & fields_[Member].mask;
    const auto number = static_cast<bits_t<Member>>(ranges_[Member].low + (offset << fields_[Member].shared_low_bits));
    const bits_t<Member> bits = order_of<Member>().key(number);
    slot<member_t<Member>> member;
    memcpy(member.bytes, &bits, sizeof(bits));
    return member.value;
  }

  key_range<std::uint64_t> ranges_[sizeof...(Members)];
  field fields_[sizeof...(Members)] = {};
};

template <class Packing, class Keys>
struct pack_key {
  Packing packing;
  Keys keys;
  typename Packing::word* words;

  __device__ void operator()(std::size_t index) const {
    words[index] = packing.pack(native::load<value_t<Keys>>(keys, index));
  }
};

template <class Packing, class Keys>
struct unpack_key {
  Packing packing;
  Keys keys;
  const typename Packing::word* words;

  __device__ void operator()(std::size_t index) const { native::store(keys, index, packing.unpack(words[index])); }
};

}  // namespace thrust::detail::native
THRUST_NS_POSTFIX

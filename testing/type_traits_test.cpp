// lanes: host
#include <thrust/device_ptr.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/iterator_adaptor.h>
#include <thrust/iterator/iterator_categories.h>
#include <thrust/iterator/iterator_traits.h>
#include <thrust/limits.h>
#include <thrust/tuple.h>
#include <thrust/type_traits/integer_sequence.h>
#include <thrust/type_traits/is_contiguous_iterator.h>
#include <thrust/type_traits/is_execution_policy.h>
#include <thrust/type_traits/is_operator_less_or_greater_function_object.h>
#include <thrust/type_traits/is_operator_plus_function_object.h>
#include <thrust/type_traits/is_trivially_relocatable.h>
#include <thrust/type_traits/logical_metafunctions.h>
#include <thrust/type_traits/remove_cvref.h>
#include <thrust/type_traits/unwrap_contiguous_iterator.h>
#include <thrust/type_traits/void_t.h>

#include <gtest/gtest.h>

#include <cmath>
#include <list>
#include <string>
#include <vector>

namespace type_traits_test {

struct bare_iterator {
  int* address;
  int& operator*() const { return *address; }
};

struct own_system : thrust::execution_policy<own_system> {};

struct copied_by_hand {
  copied_by_hand(const copied_by_hand& /*other*/) {}
};

}  // namespace type_traits_test

template <>
struct thrust::iterator_traits<type_traits_test::bare_iterator> : std::iterator_traits<int*> {
  using iterator_category = detail::iterator_category_t<type_traits_test::own_system, forward_traversal_tag>;
};

THRUST_PROCLAIM_CONTIGUOUS_ITERATOR(type_traits_test::bare_iterator)
THRUST_PROCLAIM_TRIVIALLY_RELOCATABLE(type_traits_test::copied_by_hand)

namespace type_traits_test {

using namespace thrust;
using std::is_same_v;

// The types of an iterator.
static_assert(is_same_v<iterator_value<const int*>::type, int> && is_same_v<iterator_value_t<bare_iterator>, int>);
static_assert(is_same_v<iterator_reference<const int*>::type, const int&>);
static_assert(is_same_v<iterator_pointer<std::list<int>::iterator>::type, int*>);
static_assert(is_same_v<iterator_difference<int*>::type, std::ptrdiff_t>);
static_assert(is_same_v<iterator_system_t<void*>, host_system_tag>);
static_assert(is_same_v<iterator_system_t<std::list<int>::iterator>, host_system_tag>);
static_assert(is_same_v<iterator_system_t<counting_iterator<int>>, any_system_tag>);
static_assert(is_same_v<iterator_system_t<bare_iterator>, own_system>);
static_assert(!detail::is_detected_v<iterator_system_t, int> && !detail::is_detected_v<iterator_traversal_t, int>);
static_assert(is_same_v<iterator_traversal_t<bare_iterator>, forward_traversal_tag>);
static_assert(is_same_v<iterator_traversal_t<std::list<int>::iterator>, bidirectional_traversal_tag>);
static_assert(is_same_v<iterator_traversal_t<std::istream_iterator<int>>, single_pass_traversal_tag>);
static_assert(is_same_v<iterator_traversal_t<std::ostream_iterator<int>>, incrementable_traversal_tag>);
static_assert(std::is_convertible_v<random_access_traversal_tag, no_traversal_tag>);
static_assert(thrust::true_type::value && !thrust::false_type::value && thrust::integral_constant<int, 3>::value == 3);

// Each named category gives back its system, and converts to its standard tag.
template <class Standard, class Host, class Device, class Universal>
constexpr bool are_categories_of =
    std::conjunction_v<std::is_same<Host, Standard>, std::is_convertible<Device, Standard>,
                       std::is_convertible<Universal, Standard>,
                       std::is_same<typename detail::iterator_category_to_system<Device>::type, device_system_tag>,
                       std::is_same<typename detail::iterator_category_to_system<Universal>::type, any_system_tag>>;
static_assert(are_categories_of<std::output_iterator_tag, output_host_iterator_tag, output_device_iterator_tag,
                                output_universal_iterator_tag>);
static_assert(are_categories_of<std::input_iterator_tag, input_host_iterator_tag, input_device_iterator_tag,
                                input_universal_iterator_tag>);
static_assert(are_categories_of<std::forward_iterator_tag, forward_host_iterator_tag, forward_device_iterator_tag,
                                forward_universal_iterator_tag>);
static_assert(are_categories_of<std::bidirectional_iterator_tag, bidirectional_host_iterator_tag,
                                bidirectional_device_iterator_tag, bidirectional_universal_iterator_tag>);
static_assert(are_categories_of<std::random_access_iterator_tag, random_access_host_iterator_tag,
                                random_access_device_iterator_tag, random_access_universal_iterator_tag>);
static_assert(is_same_v<detail::iterator_facade_category<any_system_tag, random_access_traversal_tag, int, int&>::type,
                        random_access_universal_iterator_tag>);

// Contiguous iterators.
static_assert(is_contiguous_iterator<const int*>::value && is_contiguous_iterator_v<device_ptr<int>>);
static_assert(is_contiguous_iterator_v<std::vector<int>::const_iterator> &&
              is_contiguous_iterator_v<std::string::iterator>);
static_assert(!is_contiguous_iterator_v<std::vector<bool>::iterator> &&
              !is_contiguous_iterator_v<std::vector<int>::reverse_iterator>);
static_assert(!is_contiguous_iterator_v<counting_iterator<int*>> && proclaim_contiguous_iterator<bare_iterator>::value);
static_assert(is_same_v<unwrap_contiguous_iterator_t<std::string::const_iterator>, const char*>);
static_assert(is_same_v<try_unwrap_contiguous_iterator_t<counting_iterator<int>>, counting_iterator<int>>);

TEST(UnwrapContiguousIterator, GivesTheAddressEvenOfAnEnd) {
  std::vector<int> items(3);
  EXPECT_EQ(unwrap_contiguous_iterator(items.end()), items.data() + 3);
  EXPECT_EQ(unwrap_contiguous_iterator(items.data()), items.data());
  EXPECT_EQ(unwrap_contiguous_iterator(bare_iterator{&items[1]}), &items[1]);
  EXPECT_EQ(unwrap_contiguous_iterator(device_ptr<int>()), nullptr);
  EXPECT_EQ(try_unwrap_contiguous_iterator(items.begin()), items.data());
  EXPECT_EQ(try_unwrap_contiguous_iterator(items.rbegin()), items.rbegin());
}

// Relocatable values.
static_assert(is_trivially_relocatable<int[2]>::value && !is_trivially_relocatable_v<std::string>);
static_assert(is_trivially_relocatable_v<const copied_by_hand[2]> &&
              proclaim_trivially_relocatable<copied_by_hand>::value);
static_assert(is_trivially_relocatable_v<tuple<int, pair<int, copied_by_hand>>> &&
              !is_trivially_relocatable_v<tuple<int&>>);
static_assert(is_trivially_relocatable_to<int, int>::value && !is_trivially_relocatable_to_v<int, float>);
static_assert(is_indirectly_trivially_relocatable_to<const int*, device_ptr<int>>::value);
static_assert(!is_indirectly_trivially_relocate_to_v<counting_iterator<int>, int*>);
static_assert(!is_indirectly_trivially_relocate_to_v<int*, std::ostream_iterator<int>>);

// Functors and policies.
static_assert(is_operator_less_function_object<less<int>>::value && is_operator_less_function_object_v<std::less<>>);
static_assert(is_operator_greater_function_object<greater<>>::value && !is_operator_greater_function_object_v<less<>>);
static_assert(is_operator_less_or_greater_function_object<std::greater<int>>::value);
static_assert(!is_operator_less_or_greater_function_object_v<less_equal<>>);
static_assert(is_operator_plus_function_object<std::plus<int>>::value && !is_operator_plus_function_object_v<minus<>>);
static_assert(is_execution_policy<own_system>::value && !is_execution_policy_v<int*>);

// General traits.
static_assert(is_same_v<thrust::make_integer_sequence<int, 2>, thrust::integer_sequence<int, 0, 1>>);
static_assert(is_same_v<make_reversed_index_sequence<3>, thrust::index_sequence<2, 1, 0>>);
static_assert(is_same_v<make_reversed_index_sequence<0>, thrust::make_index_sequence<0>>);
static_assert(is_same_v<integer_sequence_push_front<int, 7, integer_sequence<int, 1>>, integer_sequence<int, 7, 1>>);
static_assert(is_same_v<integer_sequence_push_back<int, 7, integer_sequence<int, 1>>, integer_sequence<int, 1, 7>>);
static_assert(conjunction<true_type, negation<false_type>>::value && !conjunction_v<true_type, false_type>);
static_assert(disjunction<false_type, true_type>::value && !disjunction_v<> && !negation_v<true_type>);
static_assert(!conjunction_value<true, false>::value && disjunction_value<true, false>::value);
static_assert(negation_value<false>::value && !negation_value_v<true>);
static_assert(is_same_v<thrust::remove_cvref<const int&>::type, int> && is_same_v<thrust::remove_cvref_t<int&&>, int>);
static_assert(std::is_void_v<thrust::void_t<int, char>> && std::is_void_v<voider<int>::type>);

TEST(NumericLimits, MatchTheStandardOnes) {
  using ours = thrust::numeric_limits<float>;
  using standard = std::numeric_limits<float>;
  EXPECT_EQ(ours::min(), standard::min());
  EXPECT_EQ(ours::max(), standard::max());
  EXPECT_EQ(ours::lowest(), standard::lowest());
  EXPECT_EQ(ours::epsilon(), standard::epsilon());
  EXPECT_EQ(ours::round_error(), standard::round_error());
  EXPECT_EQ(ours::infinity(), standard::infinity());
  EXPECT_EQ(ours::denorm_min(), standard::denorm_min());
  EXPECT_TRUE(std::isnan(ours::quiet_NaN()) && std::isnan(ours::signaling_NaN()));
  static_assert(thrust::numeric_limits<const short>::max() == 32767 && thrust::numeric_limits<short>::digits == 15);
  static_assert(!thrust::numeric_limits<std::string>::is_specialized);
}

}  // namespace type_traits_test

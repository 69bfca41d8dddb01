// Prints what the algorithms write and return, and the types of their results, where std:: has no say or another.
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/device_vector.h>
#include <thrust/equal.h>
#include <thrust/extrema.h>
#include <thrust/fill.h>
#include <thrust/find.h>
#include <thrust/for_each.h>
#include <thrust/gather.h>
#include <thrust/generate.h>
#include <thrust/inner_product.h>
#include <thrust/iterator/constant_iterator.h>
#include <thrust/logical.h>
#include <thrust/merge.h>
#include <thrust/mismatch.h>
#include <thrust/partition.h>
#include <thrust/reduce.h>
#include <thrust/remove.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scan.h>
#include <thrust/scatter.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/swap.h>
#include <thrust/tabulate.h>
#include <thrust/transform_reduce.h>
#include <thrust/transform_scan.h>
#include <thrust/uninitialized_copy.h>
#include <thrust/uninitialized_fill.h>
#include <thrust/unique.h>

#include <iostream>
#include <type_traits>
#include <typeinfo>

#ifndef __host__
#define __host__
#define __device__
#endif

using Ints = thrust::device_vector<int>;
using Bytes = thrust::device_vector<unsigned char>;

struct is_odd {
  __host__ __device__ bool operator()(int x) const { return x % 2 != 0; }
};

struct halve {
  __host__ __device__ double operator()(int x) const { return x / 2.0; }
};

struct by_tens {
  __host__ __device__ bool operator()(int left, int right) const { return left / 10 < right / 10; }
};

struct same_tens {
  __host__ __device__ bool operator()(int left, int right) const { return left / 10 == right / 10; }
};

Ints numbers(int count, unsigned bound, unsigned state) {
  std::vector<int> values;
  while (count-- > 0) values.push_back(static_cast<int>(((state = state * 1664525U + 1013904223U) >> 8) % bound));
  return values;
}

Ints by_tens_sorted(Ints items) {
  thrust::stable_sort(items.begin(), items.end(), by_tens());
  return items;
}

class program {
 public:
  void run() {
// Each call starts from the same outputs.
#define SHOW(algorithm, ...) show(#algorithm "(" #__VA_ARGS__ ")", [&] { return thrust::algorithm(__VA_ARGS__); })
#define ALL(items) items.begin(), items.end()
    const auto to = out.begin();
    const auto also = other.begin();
    SHOW(reduce, ALL(bytes));
    SHOW(reduce, ALL(bytes), 1LL);
    SHOW(reduce, ALL(a), 0.5, thrust::maximum<double>());
    SHOW(transform_reduce, ALL(a), halve(), 0.0, thrust::plus<double>());
    SHOW(inner_product, ALL(bytes), a.begin(), 1U);
    SHOW(count, ALL(a), 17);
    SHOW(count_if, ALL(a), is_odd());
    SHOW(unique_count, ALL(left), same_tens());
    SHOW(inclusive_scan, ALL(bytes), to);
    SHOW(inclusive_scan, ALL(bytes), to, 1, thrust::plus<>());
    SHOW(exclusive_scan, ALL(bytes), to, 0);
    SHOW(transform_inclusive_scan, ALL(a), to, halve(), thrust::plus<double>());
    SHOW(transform_exclusive_scan, ALL(a), to, halve(), 0.5, thrust::plus<double>());
    SHOW(inclusive_scan_by_key, ALL(left), a.begin(), to, same_tens());
    SHOW(exclusive_scan_by_key, ALL(left), bytes.begin(), to, 3, same_tens());
    SHOW(reduce_by_key, ALL(left), a.begin(), to, also);  // On a GPU, Thrust keeps a run's last key and not its first.
    SHOW(adjacent_difference, ALL(bytes), to);
    SHOW(adjacent_difference, ALL(a), to, thrust::plus<int>());
    SHOW(sequence, ALL(out), 0.5, 1.75);
    SHOW(tabulate, ALL(out), thrust::negate<>());
    SHOW(transform_if, ALL(a), left.begin(), to, halve(), is_odd());
    SHOW(replace_copy_if, ALL(a), left.begin(), to, is_odd(), -7);
    SHOW(gather_if, ALL(right), a.begin(), thrust::counting_iterator<int>(100), to, is_odd());
    SHOW(copy_if, ALL(a), left.begin(), to, is_odd());
    SHOW(remove_copy, ALL(a), to, 17);
    SHOW(stable_partition_copy, ALL(a), to, also, is_odd());
    SHOW(unique_by_key_copy, ALL(left), a.begin(), to, also, same_tens());
    SHOW(min_element, ALL(a), by_tens());
    SHOW(max_element, ALL(a), by_tens());
    SHOW(minmax_element, ALL(a), by_tens());
    SHOW(find_if_not, ALL(a), is_odd());
    SHOW(mismatch, ALL(left), right.begin(), same_tens());
    SHOW(equal, ALL(a), a.begin());
    SHOW(is_sorted_until, ALL(left));
    SHOW(is_partitioned, ALL(a), is_odd());
    SHOW(equal_range, ALL(left), 25, by_tens());
    SHOW(binary_search, ALL(left), ALL(right), to, by_tens());
    SHOW(upper_bound, ALL(left), ALL(right), to, by_tens());
    SHOW(stable_sort_by_key, ALL(other), to, by_tens());
    SHOW(stable_sort, ALL(other), thrust::greater<int>());
    SHOW(merge_by_key, ALL(left), ALL(right), a.begin(), thrust::constant_iterator<int>(-2), to, also, by_tens());
    SHOW(set_union, ALL(left), ALL(right), to, by_tens());
    SHOW(set_intersection, ALL(left), ALL(right), to, by_tens());
    SHOW(set_difference, ALL(left), ALL(right), to, by_tens());
    SHOW(set_symmetric_difference, ALL(left), ALL(right), to, by_tens());
  }

 private:
  const Ints a = numbers(60, 40, 1);
  const Ints left = by_tens_sorted(numbers(60, 90, 2));
  const Ints right = by_tens_sorted(numbers(60, 120, 3));
  const Bytes bytes = numbers(60, 256, 4);
  const Ints unsorted = numbers(120, 50, 5);
  Ints out = unsorted;
  Ints other = unsorted;

  template <class Result>
  void print(const Result& result) const {
    if constexpr (std::is_arithmetic_v<Result>) {
      std::cout << ' ' << typeid(Result).name() << ' ' << +result;
    } else if constexpr (std::is_convertible_v<Result, Ints::const_iterator>) {
      const Ints::const_iterator position = result;
      std::cout << (std::is_same_v<Result, Ints::iterator> ? " iterator" : " const_iterator");
      for (const Ints* items : std::initializer_list<const Ints*>{&a, &left, &right, &out, &other}) {
        if (position >= items->begin() && position <= items->end()) std::cout << ' ' << position - items->begin();
      }
    } else {
      static_assert(std::is_same_v<Result, thrust::pair<decltype(result.first), decltype(result.second)>>);
      print(result.first);
      print(result.second);
    }
  }

  template <class Call>
  void show(const char* text, Call call) {
    thrust::sequence(out.begin(), out.end(), -1, -1);
    other = unsorted;
    std::cout << text << "\n ";
    if constexpr (std::is_void_v<decltype(call())>) {
      call();
    } else {
      print(call());
    }
    for (const Ints* items : {&out, &other}) {
      std::cout << "\n ";
      for (const int item : *items) std::cout << ' ' << item;
    }
    std::cout << '\n';
  }
};

int main() { program().run(); }

// Every algorithm that both libraries have, on 2^24 ints. Each reports a digest of all that it wrote and returned, and
// compare.py checks that the two libraries' digests agree.
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/copy.h>
#include <thrust/count.h>
#include <thrust/equal.h>
#include <thrust/extrema.h>
#include <thrust/fill.h>
#include <thrust/find.h>
#include <thrust/for_each.h>
#include <thrust/gather.h>
#include <thrust/generate.h>
#include <thrust/inner_product.h>
#include <thrust/logical.h>
#include <thrust/merge.h>
#include <thrust/mismatch.h>
#include <thrust/partition.h>
#include <thrust/random.h>
#include <thrust/reduce.h>
#include <thrust/remove.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scan.h>
#include <thrust/scatter.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/shuffle.h>
#include <thrust/sort.h>
#include <thrust/swap.h>
#include <thrust/tabulate.h>
#include <thrust/transform_reduce.h>
#include <thrust/transform_scan.h>
#include <thrust/uninitialized_copy.h>
#include <thrust/uninitialized_fill.h>
#include <thrust/unique.h>

#include <functional>
#include <type_traits>

#include "harness.h"

using namespace harness;
using Items = thrust::device_vector<int>;

constexpr std::size_t item_count = std::size_t{1} << 24;
constexpr int big = 1 << 25;

struct is_odd {
  __host__ __device__ bool operator()(int x) const { return x % 2 != 0; }
};

struct below {
  int bound;
  __host__ __device__ bool operator()(int x) const { return x < bound; }
};

struct halve {
  __host__ __device__ int operator()(std::ptrdiff_t x) const { return static_cast<int>(x / 2); }
};

struct increment {
  __host__ __device__ void operator()(int& x) const { ++x; }
};

struct seven {
  __host__ __device__ int operator()() const { return 7; }
};

struct by_halves {
  __host__ __device__ bool operator()(int left, int right) const { return left / 2 < right / 2; }
};

struct key_of_run {
  __host__ __device__ int operator()(std::ptrdiff_t index) const {
    return scrambled{4, 3}(static_cast<std::size_t>(index) / 12);
  }
};

struct permuted {
  __host__ __device__ int operator()(std::ptrdiff_t index) const {
    return static_cast<int>(static_cast<std::size_t>(index) * 7368787 % item_count);
  }
};

Items sorted_copy(Items items) {
  thrust::sort(items.begin(), items.end());
  return items;
}

template <class Function>
Items tabulated(Function function) {
  Items items(item_count);
  thrust::tabulate(items.begin(), items.end(), function);
  return items;
}

class cases {
 public:
  void register_all() {
#define CASE(algorithm, ...) add(#algorithm, true, [this] { return thrust::algorithm(__VA_ARGS__); })
#define IN_ANY_ORDER(algorithm, ...) add(#algorithm, false, [this] { return thrust::algorithm(__VA_ARGS__); })
    CASE(adjacent_difference, a.begin(), a.end(), out.begin());
    CASE(all_of, a.begin(), a.end(), below{big});
    CASE(any_of, a.begin(), a.end(), below{0});
    CASE(none_of, a.begin(), a.end(), below{0});
    CASE(binary_search, sorted.begin(), sorted.end(), a.begin(), a.end(), out.begin());
    CASE(lower_bound, sorted.begin(), sorted.end(), a.begin(), a.end(), out.begin());
    CASE(upper_bound, sorted.begin(), sorted.end(), a.begin(), a.end(), out.begin());
    CASE(equal_range, sorted.begin(), sorted.end(), 12345);
    CASE(copy, a.begin(), a.end(), out.begin());
    CASE(copy_n, a.begin(), item_count, out.begin());
    CASE(copy_if, a.begin(), a.end(), out.begin(), is_odd());
    CASE(count, a.begin(), a.end(), 7);
    CASE(count_if, a.begin(), a.end(), is_odd());
    CASE(equal, a.begin(), a.end(), a.begin());
    CASE(exclusive_scan, k.begin(), k.end(), out.begin());
    CASE(inclusive_scan, k.begin(), k.end(), out.begin());
    CASE(exclusive_scan_by_key, k.begin(), k.end(), k.begin(), out.begin());
    CASE(inclusive_scan_by_key, k.begin(), k.end(), k.begin(), out.begin());
    CASE(transform_exclusive_scan, k.begin(), k.end(), out.begin(), halve(), 0, thrust::plus<int>());
    CASE(transform_inclusive_scan, k.begin(), k.end(), out.begin(), halve(), thrust::plus<int>());
    CASE(fill, work.begin(), work.end(), 7);
    CASE(fill_n, work.begin(), item_count, 7);
    CASE(find, a.begin(), a.end(), -1);
    CASE(find_if, a.begin(), a.end(), below{0});
    CASE(find_if_not, a.begin(), a.end(), below{big});
    CASE(for_each, work.begin(), work.end(), increment());
    CASE(for_each_n, work.begin(), item_count, increment());
    CASE(gather, map.begin(), map.end(), a.begin(), out.begin());
    CASE(gather_if, map.begin(), map.end(), k.begin(), a.begin(), out.begin());
    CASE(generate, work.begin(), work.end(), seven());
    CASE(generate_n, work.begin(), item_count, seven());
    CASE(inner_product, k.begin(), k.end(), k.begin(), 0);
    CASE(is_partitioned, sorted.begin(), sorted.end(), below{big / 2});
    CASE(is_sorted, sorted.begin(), sorted.end());
    CASE(is_sorted_until, sorted.begin(), sorted.end());
    CASE(max_element, a.begin(), a.end());
    CASE(min_element, a.begin(), a.end());
    CASE(minmax_element, a.begin(), a.end());
    CASE(merge, left.begin(), left.end(), right.begin(), right.end(), out.begin());
    CASE(merge_by_key, left.begin(), left.end(), right.begin(), right.end(), a.begin(), k.begin(), out.begin(),
         other.begin());
    CASE(mismatch, a.begin(), a.end(), a.begin());
    IN_ANY_ORDER(partition, work.begin(), work.end(), is_odd());
    CASE(partition_copy, a.begin(), a.end(), out.begin(), other.begin(), is_odd());
    CASE(partition_point, sorted.begin(), sorted.end(), below{big / 2});
    CASE(stable_partition, work.begin(), work.end(), is_odd());
    CASE(stable_partition_copy, a.begin(), a.end(), out.begin(), other.begin(), is_odd());
    CASE(reduce, k.begin(), k.end());
    CASE(reduce_by_key, k.begin(), k.end(), k.begin(), out.begin(), other.begin());
    CASE(remove, work.begin(), work.end(), 7);
    CASE(remove_if, work.begin(), work.end(), is_odd());
    CASE(remove_copy, a.begin(), a.end(), out.begin(), 7);
    CASE(remove_copy_if, a.begin(), a.end(), out.begin(), is_odd());
    CASE(replace, work.begin(), work.end(), 7, 8);
    CASE(replace_if, work.begin(), work.end(), is_odd(), 8);
    CASE(replace_copy, a.begin(), a.end(), out.begin(), 7, 8);
    CASE(replace_copy_if, a.begin(), a.end(), out.begin(), is_odd(), 8);
    CASE(reverse, work.begin(), work.end());
    CASE(reverse_copy, a.begin(), a.end(), out.begin());
    CASE(scatter, a.begin(), a.end(), map.begin(), out.begin());
    CASE(scatter_if, a.begin(), a.end(), map.begin(), k.begin(), out.begin());
    CASE(sequence, work.begin(), work.end());
    CASE(set_difference, left.begin(), left.end(), right.begin(), right.end(), out.begin());
    CASE(set_intersection, left.begin(), left.end(), right.begin(), right.end(), out.begin());
    CASE(set_symmetric_difference, left.begin(), left.end(), right.begin(), right.end(), out.begin());
    CASE(set_union, left.begin(), left.end(), right.begin(), right.end(), out.begin());
    CASE(set_difference_by_key, left.begin(), left.end(), right.begin(), right.end(), a.begin(), k.begin(), out.begin(),
         other.begin());
    CASE(set_intersection_by_key, left.begin(), left.end(), right.begin(), right.end(), a.begin(), out.begin(),
         other.begin());
    CASE(set_symmetric_difference_by_key, left.begin(), left.end(), right.begin(), right.end(), a.begin(), k.begin(),
         out.begin(), other.begin());
    CASE(set_union_by_key, left.begin(), left.end(), right.begin(), right.end(), a.begin(), k.begin(), out.begin(),
         other.begin());
    IN_ANY_ORDER(shuffle, work.begin(), work.end(), thrust::default_random_engine());
    IN_ANY_ORDER(shuffle_copy, a.begin(), a.end(), out.begin(), thrust::default_random_engine());
    CASE(sort, work.begin(), work.end());
    CASE(sort_by_key, work.begin(), work.end(), other.begin());
    CASE(stable_sort, work.begin(), work.end(), by_halves());
    CASE(stable_sort_by_key, work.begin(), work.end(), other.begin(), by_halves());
    CASE(swap_ranges, work.begin(), work.end(), out.begin());
    CASE(tabulate, work.begin(), work.end(), halve());
    CASE(transform, a.begin(), a.end(), out.begin(), halve());
    CASE(transform_if, a.begin(), a.end(), out.begin(), halve(), is_odd());
    CASE(transform_reduce, k.begin(), k.end(), halve(), 0, thrust::plus<int>());
    CASE(uninitialized_copy, a.begin(), a.end(), out.begin());
    CASE(uninitialized_copy_n, a.begin(), item_count, out.begin());
    CASE(uninitialized_fill, work.begin(), work.end(), 7);
    CASE(uninitialized_fill_n, work.begin(), item_count, 7);
    CASE(unique, other.begin(), other.end());
    CASE(unique_copy, k.begin(), k.end(), out.begin());
    CASE(unique_count, k.begin(), k.end());
    CASE(unique_by_key, other.begin(), other.end(), work.begin());
    CASE(unique_by_key_copy, k.begin(), k.end(), a.begin(), out.begin(), other.begin());
  }

 private:
  const Items a = random_ints(item_count, big);
  const Items k = tabulated(key_of_run());  // 0 to 3, in runs of 16 on average
  const Items map = tabulated(permuted());
  const Items sorted = sorted_copy(a);
  const Items left = sorted_copy(random_ints(item_count / 2, item_count, 1));
  const Items right = sorted_copy(random_ints(item_count / 2, item_count, 2));
  Items work = a;
  Items other = k;
  Items out = a;

  void reset() {
    work = a;
    other = k;
    thrust::fill(out.begin(), out.end(), 0);
  }

  /// A number for what an algorithm returned. An iterator counts from the start of its vector.
  template <class Result>
  std::uint32_t digest(const Result& result) const {
    if constexpr (std::is_arithmetic_v<Result>) {
      return static_cast<std::uint32_t>(result);
    } else if constexpr (std::is_convertible_v<Result, Items::const_iterator>) {
      const int* const address = Items::const_iterator(result).base().get();
      std::ptrdiff_t index = 0;
      for (const Items* items : std::initializer_list<const Items*>{&a, &sorted, &work, &other, &out}) {
        const std::ptrdiff_t offset = address - items->data().get();
        if (offset > 0 && offset <= static_cast<std::ptrdiff_t>(item_count)) index = offset;
      }
      return static_cast<std::uint32_t>(index);
    } else {
      return digest(result.first) * 31 + digest(result.second);
    }
  }

  std::uint32_t digest_of_items(bool ordered) const {
    std::uint32_t sum = 0;
    for (const Items* items : {&work, &other, &out}) {
      for (const int item : on_host(*items)) sum = sum * (ordered ? 31U : 1U) + static_cast<std::uint32_t>(item);
    }
    return sum;
  }

  template <class Call>
  void add(const char* name, bool ordered, Call call) {
    add_erased(name, ordered, [this, call]() -> std::uint32_t {
      if constexpr (std::is_void_v<decltype(call())>) {
        return call(), 0;
      } else {
        return digest(call());
      }
    });
  }

  void add_erased(const char* name, bool ordered, const std::function<std::uint32_t()>& call) {
    report_median(benchmark::RegisterBenchmark(name, [this, ordered, call](benchmark::State& state) {
      reset();
      const std::uint32_t returned = call();
      state.counters["digest"] = returned + digest_of_items(ordered);
      time_calls(state, call, [this] { reset(); });
    }));
  }
};

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  cases all;
  all.register_all();
  benchmark::RunSpecifiedBenchmarks();
}

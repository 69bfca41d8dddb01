// Prints the sequences and text states of all engines and distributions. Ramjet and Thrust must print the same.
#include <thrust/random.h>

#include <cstdint>
#include <iostream>
#include <limits>

namespace {

template <class Engine, class Distribution>
void print_distribution(const char* name, Distribution distribution) {
  std::cout.precision(6);
  std::cout << "  " << name << " [" << distribution << "] " << distribution.min() << ' ' << distribution.max() << ':';
  std::cout.precision(std::numeric_limits<typename Distribution::result_type>::max_digits10);
  Engine engine(2024);
  for (int count = 0; count < 25; ++count) std::cout << ' ' << distribution(engine);
  distribution.reset();
  std::cout << ' ' << distribution(engine, typename Distribution::param_type(3, 9)) << " | " << engine() << '\n';
}

template <class Engine>
void print_engine(const char* name) {
  using result = typename Engine::result_type;
  std::cout << name << ' ' << sizeof(result) << ' ' << +Engine::min << ' ' << +Engine::max << " [" << Engine() << "]\n";
  for (const result seed : {result(0), result(1), result(12345), result(2147483647), result(~result(0))}) {
    Engine engine(seed);
    std::cout << "  seed " << seed << ':';
    for (int count = 0; count < 30; ++count) std::cout << ' ' << engine();
    engine.discard(1001);
    std::cout << " [" << engine << "] " << engine() << '\n';
  }

  print_distribution<Engine>("int", thrust::uniform_int_distribution<>());
  print_distribution<Engine>("int", thrust::uniform_int_distribution<int>(-7, 13));
  print_distribution<Engine>("short", thrust::uniform_int_distribution<short>(1, 6));
  print_distribution<Engine>("unsigned", thrust::uniform_int_distribution<unsigned>());
  print_distribution<Engine>("long", thrust::uniform_int_distribution<std::int64_t>(5, std::int64_t{1} << 52));
  print_distribution<Engine>("float", thrust::uniform_real_distribution<float>(-2.5F, 0.1F));
  print_distribution<Engine>("double", thrust::uniform_real_distribution<>());
  print_distribution<Engine>("normal float", thrust::normal_distribution<float>(2, 3.5F));
  print_distribution<Engine>("normal double", thrust::normal_distribution<>());
}

}  // namespace

int main() {
  using shift_engine = thrust::linear_feedback_shift_engine<std::uint32_t, 32, 31, 13, 12>;
  print_engine<thrust::default_random_engine>("default_random_engine");
  print_engine<thrust::minstd_rand0>("minstd_rand0");
  print_engine<thrust::ranlux24_base>("ranlux24_base");
  print_engine<thrust::ranlux48_base>("ranlux48_base");
  print_engine<thrust::ranlux24>("ranlux24");
  print_engine<thrust::ranlux48>("ranlux48");
  print_engine<thrust::taus88>("taus88");
  print_engine<shift_engine>("linear_feedback_shift_engine");
  print_engine<thrust::linear_congruential_engine<std::uint32_t, 1664525, 1013904223, 0>>("modulus 2^32");
  print_engine<thrust::linear_congruential_engine<std::uint64_t, 6364136223846793005, 1, 0>>("modulus 2^64");
  print_engine<thrust::linear_congruential_engine<std::uint64_t, 1000003, 7, 2305843009213693951>>("modulus 2^61 - 1");
  print_engine<thrust::discard_block_engine<thrust::minstd_rand, 7, 3>>("discard_block_engine");
  print_engine<thrust::xor_combine_engine<thrust::minstd_rand, 1, thrust::ranlux24_base>>("xor_combine_engine");
}

// Random number engines and distributions that device code can use. A given seed produces the same sequence as in
// Thrust.
#pragma once

#include <thrust/random/discard_block_engine.h>
#include <thrust/random/linear_congruential_engine.h>
#include <thrust/random/linear_feedback_shift_engine.h>
#include <thrust/random/normal_distribution.h>
#include <thrust/random/subtract_with_carry_engine.h>
#include <thrust/random/uniform_int_distribution.h>
#include <thrust/random/uniform_real_distribution.h>
#include <thrust/random/xor_combine_engine.h>

#include <cstdint>

THRUST_NS_PREFIX
namespace thrust {
namespace random {

/// Lüscher's RANLUX engines, with 24 or 48 bits in each number.
using ranlux24 = discard_block_engine<ranlux24_base, 223, 23>;
using ranlux48 = discard_block_engine<ranlux48_base, 389, 11>;

/// L'Ecuyer's combined Tausworthe generator, with a period of about 2^88.
using taus88 = xor_combine_engine<linear_feedback_shift_engine<std::uint32_t, 32, 31, 13, 12>, 0,
                                  xor_combine_engine<linear_feedback_shift_engine<std::uint32_t, 32, 29, 2, 4>, 0,
                                                     linear_feedback_shift_engine<std::uint32_t, 32, 28, 3, 17>, 0>,
                                  0>;

/// The default engine. Its state is one word and its `discard` takes logarithmic time, so each thread can jump to its
/// own part of one sequence.
using default_random_engine = minstd_rand;

}  // namespace random

using random::default_random_engine;
using random::ranlux24;
using random::ranlux48;
using random::taus88;

}  // namespace thrust
THRUST_NS_POSTFIX

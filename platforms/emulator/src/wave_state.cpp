#include "wave_state.h"

#include <cstddef>
#include <cstring>

namespace ramjet::emulator::detail {
namespace {

template <class Visit>
void for_each_lane(lane_mask lanes, Visit visit) {
  // Usually all lanes take part, and an unrolled loop visits them several times as fast as a search for bits.
  unsigned first = 0;
  for (; (lanes >> first & 0xFFFFFFFF) == 0xFFFFFFFF; first += 32) {
#pragma GCC unroll 8
    for (unsigned i = 0; i < 32; ++i) visit(std::size_t{first} + i);
    if (first == 32) return;
  }
  for (lanes = lanes >> first << first; lanes != 0; lanes &= lanes - 1) visit(lowest_lane(lanes));
}

/// Guesses whether `left` is earlier in the kernel than `right`. Running the earlier lanes first lets a diverged wave
/// reconverge.
bool is_earlier(const lane_state& left, const lane_state& right) {
  const bool by_line = left.key.operation() == right.key.operation() || std::strcmp(left.function, right.function) == 0;
  return by_line ? left.key.line() < right.key.line() : left.key.operation() < right.key.operation();
}

}  // namespace

lane_mask wave_state::complete_operation() {
  lane_mask completed = at_wave_operation;
  if (bits_in_any_key_ == bits_in_all_keys_) {
    deliver_results(completed);
  } else {
    completed = complete_in_diverged_wave();
  }
  return release(completed);
}

lane_mask wave_state::give_up_on_polling_lanes() {
  constexpr unsigned patience = 32;
  if (++polling_turns_ < patience) return 0;
  lane_mask at_active_mask = 0;
  for_each_lane(at_wave_operation, [&](std::size_t position) {
    if (lanes[position].key.operation() == wave_operation::active_mask) at_active_mask |= lane_bit(position);
  });
  const lane_mask group = at_active_mask != 0 ? earliest_group(at_active_mask) : 0;
  if (group != 0) deliver_results(group);
  return release(group);
}

inline lane_mask wave_state::release(lane_mask completed) {
  polling_turns_ = 0;
  at_wave_operation &= ~completed;
  if (at_wave_operation == 0) {
    bits_in_any_key_ = 0;
    bits_in_all_keys_ = ~std::uint64_t{0};
  }
  return completed;
}

// Logical warps go first, because their participants are known and need no guess.
lane_mask wave_state::complete_in_diverged_wave() {
  lane_mask in_logical_warps = 0;
  for_each_lane(at_wave_operation, [&](std::size_t position) {
    if (lanes[position].key.logical_warp() != 0) in_logical_warps |= lane_bit(position);
  });
  if (const lane_mask completed = complete_logical_warps(in_logical_warps)) return completed;
  const lane_mask others = at_wave_operation & ~in_logical_warps;
  if (others == 0) return 0;
  const lane_mask group = earliest_group(others);
  deliver_results(group);
  return group;
}

// Completes the operation of each logical warp whose active lanes have all arrived, and returns those lanes.
lane_mask wave_state::complete_logical_warps(lane_mask in_logical_warps) {
  lane_mask completed = 0;
  while (in_logical_warps != 0) {
    const operation_key key = lanes[lowest_lane(in_logical_warps)].key;
    const lane_mask members = key.logical_warp() & at_wave_operation;
    lane_mask arrived = 0;
    for_each_lane(members, [&](std::size_t position) {
      if (lanes[position].key.same_collective(key)) arrived |= lane_bit(position);
    });
    in_logical_warps &= ~arrived;
    if (arrived != members) continue;
    deliver_results(members);
    completed |= members;
  }
  return completed;
}

lane_mask wave_state::earliest_group(lane_mask candidates) const {
  const lane_state* earliest = &lanes[lowest_lane(candidates)];
  lane_mask group = 0;
  for_each_lane(candidates, [&](std::size_t position) {
    const lane_state& candidate = lanes[position];
    if (candidate.key.bits == earliest->key.bits) {
      group |= lane_bit(position);
    } else if (is_earlier(candidate, *earliest)) {
      earliest = &candidate;
      group = lane_bit(position);
    }
  });
  return group;
}

void wave_state::deliver_results(lane_mask group) {
  lane_state* const all = lanes;
  const unsigned last_lane = wave_size_ - 1;
  const lane_state& first = all[lowest_lane(group)];
  const auto broadcast = [&](std::uint64_t result) {
    for_each_lane(group, [&](std::size_t position) { all[position].result = result; });
  };
  switch (first.key.operation()) {
    case wave_operation::lock_step:
    case wave_operation::barrier:
      break;
    case wave_operation::gather:
      for_each_lane(group, [&](std::size_t position) {
        const unsigned source = all[position].other_lane & last_lane;
        all[position].result = (group & lane_bit(source)) != 0 ? all[source].value : 0;
      });
      break;
    case wave_operation::scatter:
      broadcast(0);
      for_each_lane(group, [&](std::size_t position) {
        const unsigned target = all[position].other_lane & last_lane;
        if ((group & lane_bit(target)) != 0) all[target].result = all[position].value;
      });
      break;
    case wave_operation::first_lane:
      broadcast(first.value);
      break;
    case wave_operation::ballot:
      broadcast(votes & group);
      votes &= ~group;
      break;
    case wave_operation::active_mask:
      broadcast(group);
      break;
  }
}

}  // namespace ramjet::emulator::detail

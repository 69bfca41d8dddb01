// Multi-sequence selection: finds where to split each rank's sorted keys, so that every rank gets exactly its share of
// the global stable order.
//
// Equal keys are ordered by rank and then by index, so no two items tie. The splitter between two shares has an
// interval of candidates on every rank. Each round samples pivots evenly from those candidates, counts the items before
// each pivot on all ranks, and narrows the intervals to the nearest pivot on either side. All splitters take each round
// together.
#pragma once

#include <thrust/detail/primitive/nan_order.h>
#include <thrust/detail/vocabulary/slot.h>
#include <thrust/for_each.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/mpi/detail/collective.h>
#include <thrust/mpi/detail/mirror.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <random>

THRUST_NS_PREFIX
namespace thrust::detail::distributed {

/// Returns where part `index` begins when `total` items are split evenly into `parts`, with the longer parts first.
inline std::uint64_t share_start(std::uint64_t total, std::uint64_t parts, std::uint64_t index) {
  return total / parts * index + std::min(index, total % parts);
}

struct interval {
  std::uint64_t first;
  std::uint64_t last;

  [[nodiscard]] std::uint64_t size() const { return last - first; }
};

/// One pivot as this rank sees it: which rank holds it, and where it belongs among the local keys.
struct probe {
  enum holder_kind : std::uint64_t { lower_rank, this_rank, higher_rank };

  interval place;  // The pivot's position among this rank's keys. A binary search narrows it to one index.
  holder_kind holder;
};

/// The search for the boundary between two shares, which is at position `target` of the global order. The bounds of all
/// ranks' `local` intervals add up to the bounds of `global`.
struct splitter {
  std::uint64_t target;
  interval global;
  interval local;

  [[nodiscard]] std::size_t pivots() const { return std::min<std::size_t>(global.size(), max_pivots); }

  /// Returns the probe for the candidate with this `number`, given that the lower ranks hold `lower_candidates` of the
  /// candidates.
  [[nodiscard]] probe probe_for(std::uint64_t number, std::uint64_t lower_candidates) const {
    if (number < lower_candidates) return {local, probe::lower_rank};
    if (number - lower_candidates >= local.size()) return {local, probe::higher_rank};
    const std::uint64_t index = local.first + (number - lower_candidates);
    return {{index, index}, probe::this_rank};
  }

  /// Narrows the intervals by a pivot that has `position` items before it in the global order.
  void narrow(const probe& pivot, std::uint64_t position) {
    if (position < target && position >= global.first) {
      global.first = position + 1;
      local.first = pivot.place.first + (pivot.holder == probe::this_rank ? 1 : 0);
    } else if (position >= target && position < global.last) {
      global.last = position;
      local.last = pivot.place.first;
    }
    close_if_found();
  }

  void close_if_found() {
    if (global.first == target) {
      global.last = target;
      local.last = local.first;
    } else if (global.last == target) {
      global.first = target;
      local.first = local.last;
    }
  }

  static constexpr std::size_t max_pivots = 32;
};

/// Reads the pivots that this rank holds and zeroes the others, so that allreduce_or can combine them.
template <class Keys>
struct read_pivot {
  using Key = value_t<Keys>;

  Keys keys;
  const probe* probes;
  slot<Key>* pivots;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE void operator()(std::size_t i) const {
    pivots[i] = slot<Key>();
    if (probes[i].holder == probe::this_rank) pivots[i].set(*detail::advanced(keys, probes[i].place.first));
  }
};

/// Finds each pivot's position among this rank's keys by binary search. Equal keys of a lower rank come first.
template <class Keys, class Less>
struct place_pivot {
  Keys keys;
  probe* probes;
  const slot<value_t<Keys>>* pivots;
  Less less;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE void operator()(std::size_t i) const {
    interval& place = probes[i].place;
    while (place.first < place.last) {
      const std::uint64_t middle = place.first + (place.last - place.first) / 2;
      const auto& key = *detail::advanced(keys, middle);
      if (probes[i].holder == probe::higher_rank ? !less(pivots[i].value, key) : less(key, pivots[i].value)) {
        place.first = middle + 1;
      } else {
        place.last = middle;
      }
    }
  }
};

inline void require_strict_weak_order(bool holds) {
  if (!holds) fail<std::invalid_argument>("the comparator is not a strict weak order, or differs between ranks");
}

/// Returns `splits`, such that this rank's keys `[splits[r], splits[r + 1])` belong on rank r. This rank has `size`
/// keys, and all ranks together have `total`.
template <class Policy, class Keys, class Compare>
RAMJET_HOST_API std::vector<std::uint64_t> find_cuts(collective& call, Policy& policy, Keys keys, std::uint64_t size,
                                                     std::uint64_t total, const Compare& comp) {
  using Key = value_t<Keys>;
  const auto less = detail::merge_order<Key, Key>(detail::as_predicate(policy, comp));
  const counting_iterator<std::size_t> indices(0);
  std::vector<splitter> splitters;
  std::vector<std::uint64_t> lower_candidates;
  std::vector<std::uint64_t> positions;
  std::optional<mirror<probe, Policy>> probes;
  std::optional<mirror<slot<Key>, Policy>> pivots;
  call.try_on_all_ranks([&] {
    for (std::size_t rank = 0; rank <= call.size(); ++rank) {
      splitters.push_back({share_start(total, call.size(), rank), {0, total}, {0, size}});
      splitters.back().close_if_found();
    }
    lower_candidates.resize(splitters.size());
    positions.resize((call.size() - 1) * splitter::max_pivots);
    probes.emplace(policy, positions.size());
    pivots.emplace(policy, positions.size());
  });

  std::mt19937_64 random;  // The default seed gives every rank the same numbers.
  while (std::any_of(splitters.begin(), splitters.end(), [](const splitter& b) { return b.pivots() > 0; })) {
    for (std::size_t b = 0; b < splitters.size(); ++b) lower_candidates[b] = splitters[b].local.size();
    check_mpi(MPI_Scan(MPI_IN_PLACE, lower_candidates.data(), static_cast<int>(lower_candidates.size()), MPI_UINT64_T,
                       MPI_SUM, call.handle()));
    std::size_t count = 0;
    for (std::size_t b = 0; b < splitters.size(); ++b) {
      const splitter& current = splitters[b];
      for (std::size_t i = 0; i < current.pivots(); ++i) {
        const interval stratum{share_start(current.global.size(), current.pivots(), i),
                               share_start(current.global.size(), current.pivots(), i + 1)};
        (*probes)[count++] =
            current.probe_for(stratum.first + random() % stratum.size(), lower_candidates[b] - current.local.size());
      }
    }

    call.try_on_all_ranks([&] {
      probes->upload(count);
      thrust::for_each_n(policy, indices, count, read_pivot<Keys>{keys, probes->on_system(), pivots->on_system()});
      pivots->download(count);
    });
    call.allreduce_or(pivots->on_host(), count * sizeof(Key));
    call.try_on_all_ranks([&] {
      pivots->upload(count);
      using place = place_pivot<Keys, std::remove_const_t<decltype(less)>>;
      thrust::for_each_n(policy, indices, count, place{keys, probes->on_system(), pivots->on_system(), less});
      probes->download(count);
    });
    for (std::size_t i = 0; i < count; ++i) positions[i] = (*probes)[i].place.first;
    call.allreduce_sum(positions.data(), count);

    std::size_t next = 0;
    for (splitter& current : splitters) {
      for (const std::size_t end = next + current.pivots(); next < end; ++next)
        current.narrow((*probes)[next], positions[next]);
      call.try_locally([&] { require_strict_weak_order(current.local.first <= current.local.last); });
    }
  }

  std::vector<std::uint64_t> splits;
  call.try_on_all_ranks([&] {
    for (const splitter& found : splitters) splits.push_back(found.local.first);
    require_strict_weak_order(std::is_sorted(splits.begin(), splits.end()));
  });
  return splits;
}

}  // namespace thrust::detail::distributed
THRUST_NS_POSTFIX

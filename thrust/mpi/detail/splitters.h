// Finds where to cut each rank's sorted keys, so that every rank gets exactly its share of their stable order.
//
// Equal keys are ordered by rank and then by index, so no two items tie. Each border between two shares has a window of
// candidates on every rank. A round draws pivots evenly from those, counts the items before each, and narrows the
// windows to the nearest pivot on either side. All borders go through a round together.
#pragma once

#include <thrust/detail/primitive/nan_order.h>
#include <thrust/detail/vocabulary/slot.h>
#include <thrust/for_each.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/mpi/detail/collective.h>
#include <thrust/mpi/detail/mirror.h>

#include <optional>
#include <random>

namespace thrust::detail::distributed {

/// Where part `index` begins when `total` is split evenly, the longer parts first.
inline std::uint64_t share_start(std::uint64_t total, std::uint64_t parts, std::uint64_t index) {
  return total / parts * index + std::min(index, total % parts);
}

struct window {
  std::uint64_t first;
  std::uint64_t last;

  [[nodiscard]] std::uint64_t size() const { return last - first; }
};

/// One pivot, as one rank sees it.
struct probe {
  enum holder_kind : std::uint64_t { lower_rank, this_rank, higher_rank };

  window place;  // where the pivot belongs among this rank's keys; a search closes it
  holder_kind holder;
};

/// The end of a share. The ends of its `local` windows add up, over the ranks, to those of `global`.
struct border {
  std::uint64_t target;
  window global;
  window local;

  [[nodiscard]] std::size_t pivots() const { return std::min<std::size_t>(global.size(), most_pivots); }

  /// The probe for the candidate of this `number`, where `earlier` of them are on lower ranks.
  [[nodiscard]] probe probe_for(std::uint64_t number, std::uint64_t earlier) const {
    if (number < earlier) return {local, probe::lower_rank};
    if (number - earlier >= local.size()) return {local, probe::higher_rank};
    const std::uint64_t index = local.first + (number - earlier);
    return {{index, index}, probe::this_rank};
  }

  /// Takes in a pivot that has `position` items before it on all ranks together.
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

  static constexpr std::size_t most_pivots = 32;
};

/// Reads the pivots that this rank holds, and zeroes the others.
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

template <class Keys, class Less>
struct place_pivot {
  Keys keys;
  probe* probes;
  const slot<value_t<Keys>>* pivots;
  Less less;

  RAMJET_ANY_CALLEE
  THRUST_HOST_DEVICE void operator()(std::size_t i) const {
    window& place = probes[i].place;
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

inline void require_order(bool holds) {
  if (!holds) fail<std::invalid_argument>("the comparator is not a strict weak order, or differs between ranks");
}

/// Returns `cuts`, such that this rank's keys [cuts[r], cuts[r + 1]) belong on rank r. All ranks have `total` keys.
template <class Policy, class Keys, class Compare>
RAMJET_HOST_API std::vector<std::uint64_t> find_cuts(collective& call, Policy& policy, Keys keys, std::uint64_t size,
                                                     std::uint64_t total, const Compare& comp) {
  using Key = value_t<Keys>;
  const auto less = detail::merge_order<Key, Key>(detail::as_predicate(policy, comp));
  const counting_iterator<std::size_t> indices(0);
  std::vector<border> borders;
  std::vector<std::uint64_t> earlier;
  std::vector<std::uint64_t> positions;
  std::optional<mirror<probe, Policy>> probes;
  std::optional<mirror<slot<Key>, Policy>> pivots;
  call.together([&] {
    for (std::size_t rank = 0; rank <= call.size(); ++rank) {
      borders.push_back({share_start(total, call.size(), rank), {0, total}, {0, size}});
      borders.back().close_if_found();
    }
    earlier.resize(borders.size());
    positions.resize((call.size() - 1) * border::most_pivots);
    probes.emplace(policy, positions.size());
    pivots.emplace(policy, positions.size());
  });

  std::mt19937_64 random;  // the same numbers on every rank
  while (std::any_of(borders.begin(), borders.end(), [](const border& b) { return b.pivots() > 0; })) {
    for (std::size_t b = 0; b < borders.size(); ++b) earlier[b] = borders[b].local.size();
    check_mpi(
        MPI_Scan(MPI_IN_PLACE, earlier.data(), static_cast<int>(earlier.size()), MPI_UINT64_T, MPI_SUM, call.handle()));
    std::size_t count = 0;
    for (std::size_t b = 0; b < borders.size(); ++b) {
      const border& open = borders[b];
      for (std::size_t i = 0; i < open.pivots(); ++i) {
        const window stretch{share_start(open.global.size(), open.pivots(), i),
                             share_start(open.global.size(), open.pivots(), i + 1)};
        (*probes)[count++] = open.probe_for(stretch.first + random() % stretch.size(), earlier[b] - open.local.size());
      }
    }

    call.together([&] {
      probes->upload(count);
      thrust::for_each_n(policy, indices, count, read_pivot<Keys>{keys, probes->on_system(), pivots->on_system()});
      pivots->download(count);
    });
    call.overlay(pivots->on_host(), count * sizeof(Key));
    call.together([&] {
      pivots->upload(count);
      using place = place_pivot<Keys, std::remove_const_t<decltype(less)>>;
      thrust::for_each_n(policy, indices, count, place{keys, probes->on_system(), pivots->on_system(), less});
      probes->download(count);
    });
    for (std::size_t i = 0; i < count; ++i) positions[i] = (*probes)[i].place.first;
    call.add_up(positions.data(), count);

    std::size_t next = 0;
    for (border& open : borders) {
      for (const std::size_t end = next + open.pivots(); next < end; ++next)
        open.narrow((*probes)[next], positions[next]);
      call.attempt([&] { require_order(open.local.first <= open.local.last); });
    }
  }

  std::vector<std::uint64_t> cuts;
  call.together([&] {
    for (const border& found : borders) cuts.push_back(found.local.first);
    require_order(std::is_sorted(cuts.begin(), cuts.end()));
  });
  return cuts;
}

}  // namespace thrust::detail::distributed

"""The summary table of the suite's results."""
from collections.abc import Callable
from statistics import geometric_mean, median

from cells import Cell, counted_cells, ordinary_cells, round_cells, skewed_cells, sorts_among

WIDE_SCANS = {"exclusive_scan_i32", "exclusive_scan_f32", "exclusive_scan_i64", "inclusive_scan_tuple",
              "inclusive_scan_zip"}
HARDER_STREAMS = {"inclusive_scan_u8", "scan_by_key_i32", "reduce_by_key_i32", "copy_if_i32", "unique_copy_i32",
                  "minmax_element_f32"}
CORE = WIDE_SCANS | {"inclusive_scan_u8", "reduce_i32", "copy_if_i32"}
SORTS = {"sort_i32", "sort_by_key_i32", "sort_comparator"}
HEADER = ["Measure", "Ramjet", "Thrust, bump allocator", "Worst cell"]
SPEEDS_HEADER = ["Cases", "Cells", "Against the bump allocator", "Median", "Cells under 0.9",
                 "Against the default policy"]
LOSS = 0.9

Figure = Callable[[Cell], float]


def span(figures: list[float], form: str) -> str:
    low, high = form.format(min(figures)), form.format(max(figures))
    return low if low == high else f"{low} to {high}"


def measured(measure: str, cells: list[Cell], form: str, ours: Figure, theirs: Figure | None,
             higher_is_better: bool) -> list[list[str]]:
    """A row with the range of a figure over the cells, or no row without cells."""
    if not cells:
        return []
    worst = min(cells, key=ours) if higher_is_better else max(cells, key=ours)
    return [[measure, span([ours(cell) for cell in cells], form),
             span([theirs(cell) for cell in cells], form) if theirs else "", worst.name]]


def speed_rows(cells: list[Cell]) -> list[list[str]]:
    """The geometric means of Ramjet's speed relative to Thrust's, for each group that has cells."""
    counted = counted_cells(cells)
    groups = {"The whole suite": counted, "The basic cases": round_cells(cells),
              "The further cases": ordinary_cells(cells), "The sorts among both": sorts_among(counted),
              "Sorts of skewed keys, which no row above counts": sorts_among(skewed_cells(cells))}
    return [[name, str(len(group)), f"{geometric_mean(cell.speed for cell in group):.2f}×",
             f"{median(cell.speed for cell in group):.2f}×", str(sum(cell.speed < LOSS for cell in group)),
             f"{geometric_mean(cell.thrust / cell.ramjet for cell in group):.2f}×"]
            for name, group in groups.items() if group]


def summary_rows(cells: list[Cell]) -> list[list[str]]:
    rounds = round_cells(cells)
    round_of = {(cell.case, cell.log2): cell for cell in rounds}
    launch = median(cell.launch for cell in rounds) if rounds else 0

    def among(cases: set[str], *sizes: int) -> list[Cell]:
        return [cell for cell in rounds if cell.case in cases and cell.log2 in sizes]

    def time_of(measure: str, case: str, variant: str, log2: int) -> list[list[str]]:
        chosen = [cell for cell in cells if (cell.case, cell.variant, cell.log2) == (case, variant, log2)]
        return measured(measure, chosen, "{:.1f} µs", lambda cell: cell.ramjet, lambda cell: cell.thrust_with_bump,
                        higher_is_better=False)

    def of_copy_speed(measure: str, cases: set[str]) -> list[list[str]]:
        return measured(f"Share of copy speed at 2^28: {measure}", among(cases, 28), "{:.0%}",
                        lambda cell: cell.copy / cell.ramjet, lambda cell: cell.copy / cell.thrust_with_bump,
                        higher_is_better=True)

    def against_round(measure: str, variant: str) -> list[list[str]]:
        chosen = [cell for cell in cells if cell.variant == variant and (cell.case, cell.log2) in round_of]
        return measured(f"Time against the round case: {measure}", chosen, "{:.2f}×",
                        lambda cell: cell.ramjet / round_of[cell.case, cell.log2].ramjet,
                        lambda cell: cell.thrust_with_bump / round_of[cell.case, cell.log2].thrust_with_bump,
                        higher_is_better=False)

    def scratch(measure: str, cases: set[str]) -> list[list[str]]:
        return measured(f"Scratch as a share of the input at 2^28: {measure}", among(cases, 28), "{:.2%}",
                        lambda cell: cell.ramjet_scratch, lambda cell: cell.thrust_scratch,
                        higher_is_better=False)

    return [
        *measured("Speed against the bump allocator, cell by cell", counted_cells(cells), "{:.2f}×",
                  lambda cell: cell.speed, None, higher_is_better=True),
        *time_of("Making and destroying a warm `device_vector` of 3 million `int`s", "device_vector", "three_million",
                 21),
        *time_of("Sorting 2^28 evenly spread keys of 4 bytes", "sort_i32", "round", 28),
        *time_of("Sorting 2^28 evenly spread keys of 8 bytes", "sort_i64", "longest", 28),
        *of_copy_speed("scans of 4 and 8 bytes, tuples and zips", WIDE_SCANS),
        *of_copy_speed("byte scan, by-key, compaction and `minmax_element`", HARDER_STREAMS),
        *measured(f"Time over an empty launch and wait ({launch:.1f} µs): scans, `reduce` and `copy_if` up to 2^16",
                  among(CORE, 10, 16), "{:+.1f} µs", lambda cell: cell.ramjet - launch,
                  lambda cell: cell.thrust_with_bump - launch, higher_is_better=False),
        *against_round("odd lengths", "odd"),
        *against_round("ranges that start one item in", "unaligned"),
        *scratch("scans, `reduce` and `copy_if`", CORE),
        *scratch("sorts", SORTS),
    ]

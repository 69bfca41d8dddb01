"""The suite's results as Markdown."""
from collections.abc import Callable

from cells import SHAPES, Cell, counted_cells, distinct, ordinary_cells, round_cells, skewed_cells, sorts_among
from summary import HEADER, LOSS, SPEEDS_HEADER, speed_rows, summary_rows


def table(header: list[str], rows: list[list[str]]) -> str:
    lines = ["| " + " | ".join(row) + " |" for row in [header, *rows]]
    return "\n".join([lines[0], "|---|" + "--:|" * (len(header) - 1), *lines[1:]]) if rows else ""


def grid(cells: list[Cell], entry: Callable[[Cell], str]) -> str:
    """A row for each case, and a column for each variant and size."""
    def column(cell: Cell) -> str:
        return f"{cell.variant} 2^{cell.log2}".removeprefix("round ").removeprefix("ordinary ")

    variants = distinct(cell.variant for cell in cells)
    columns = distinct(map(column, sorted(cells, key=lambda cell: (variants.index(cell.variant), cell.log2))))
    entries = {(cell.case, column(cell)): entry(cell) for cell in cells}
    return table(["Case", *columns], [[case, *(entries.get((case, each), "") for each in columns)]
                                      for case in distinct(cell.case for cell in cells)])


def microseconds(*times: float) -> str:
    return " / ".join(f"{time:.1f}" if time < 100 else f"{time:.0f}" for time in times)


def limits(cells: list[Cell], log2: int) -> str:
    header = ["Case", "Copy, µs", "Ramjet, of copy speed", "Thrust, of copy speed", "Ramjet's scratch",
              "Thrust's scratch"]
    return table(header, [[cell.case, microseconds(cell.copy), f"{cell.copy / cell.ramjet:.0%}",
                           f"{cell.copy / cell.thrust_with_bump:.0%}", f"{cell.ramjet_scratch:.2%}",
                           f"{cell.thrust_scratch:.2%}"] for cell in cells if cell.log2 == log2])


def losses(cells: list[Cell]) -> str:
    """The slowest comes first."""
    counted = counted_cells(cells)
    return table(["Cell", "Speed", "Times in µs", "Counted in the whole suite"],
                 [[cell.name, f"{cell.speed:.2f}×", microseconds(cell.ramjet, cell.thrust_with_bump),
                   "yes" if cell in counted else "no"]
                  for cell in sorted(cells, key=lambda cell: cell.speed) if cell.speed < LOSS])


def by_pattern(sorts: list[Cell]) -> str:
    """A row for each case and size, and a column for each pattern."""
    patterns = distinct(cell.variant for cell in sorts)
    entries = {(cell.case, cell.log2, cell.variant): microseconds(cell.ramjet, cell.thrust_with_bump) for cell in sorts}
    return table(["Case", *patterns], [[f"{case} 2^{log2}", *(entries.get((case, log2, each), "") for each in patterns)]
                                       for case, log2 in distinct((cell.case, cell.log2) for cell in sorts)])


def markdown(title: str, cells: list[Cell], faults: list[str]) -> str:
    """Leaves out the sections that no cell belongs to."""
    rounds, further, skewed = round_cells(cells), ordinary_cells(cells), skewed_cells(cells)

    def all_times(chosen: list[Cell]) -> str:
        return grid(chosen, lambda cell: microseconds(cell.ramjet, cell.thrust, cell.thrust_with_bump))

    def against_bump(chosen: list[Cell]) -> str:
        return grid(chosen, lambda cell: microseconds(cell.ramjet, cell.thrust_with_bump))

    sections = {
        "Faults, which no table counts": "\n".join(f"- {fault}" for fault in faults),
        "Speed against Thrust, as geometric means": table(SPEEDS_HEADER, speed_rows(cells)),
        "Summary": table(HEADER, summary_rows(cells)),
        f"Cells under {LOSS} of the speed of Thrust with a bump allocator": losses(cells),
        "The basic cases, in µs: Ramjet / Thrust with its default policy / Thrust with a bump allocator":
            all_times(rounds),
        "The further cases, in the same form. The middle length is 2^21 + 12,345": all_times(further),
        "At 2^28 items: speed against a copy, Thrust with a bump allocator, and scratch as a share of the input":
            limits(rounds, 28),
        "The same for the further cases, at 2^26 items. The copy reads each input and writes each output once":
            limits(further, 26),
        "Odd lengths and ranges that start one item in, in µs: Ramjet / Thrust with a bump allocator":
            against_bump([cell for cell in cells if cell.variant in SHAPES]),
        "Skewed data, in µs: Ramjet / Thrust with a bump allocator":
            against_bump([cell for cell in skewed if cell not in sorts_among(skewed)]),
        "Sorts of skewed keys, in µs: Ramjet / Thrust with a bump allocator": by_pattern(sorts_among(skewed)),
    }
    return f"# {title}\n" + "".join(f"\n## {heading}\n\n{body}\n" for heading, body in sections.items() if body)

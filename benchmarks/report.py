"""The suite's results as Markdown."""
from collections.abc import Callable

from cells import Cell, distinct, round_cells
from summary import HEADER, summary_rows

SHAPES = ("odd", "unaligned")


def table(header: list[str], rows: list[list[str]]) -> str:
    lines = ["| " + " | ".join(row) + " |" for row in [header, *rows]]
    return "\n".join([lines[0], "|---|" + "--:|" * (len(header) - 1), *lines[1:]]) if rows else ""


def grid(cells: list[Cell], entry: Callable[[Cell], str]) -> str:
    """A row for each case, and a column for each variant and size."""
    def column(cell: Cell) -> str:
        return f"{cell.variant} 2^{cell.log2}".removeprefix("round ")

    variants = distinct(cell.variant for cell in cells)
    columns = distinct(map(column, sorted(cells, key=lambda cell: (variants.index(cell.variant), cell.log2))))
    entries = {(cell.case, column(cell)): entry(cell) for cell in cells}
    return table(["Case", *columns], [[case, *(entries.get((case, each), "") for each in columns)]
                                      for case in distinct(cell.case for cell in cells)])


def microseconds(*times: float) -> str:
    return " / ".join(f"{time:.1f}" if time < 100 else f"{time:.0f}" for time in times)


def limits(rounds: list[Cell]) -> str:
    header = ["Case", "Copy, µs", "Ramjet, of copy speed", "Thrust, of copy speed", "Ramjet's scratch",
              "Thrust's scratch"]
    return table(header, [[cell.case, microseconds(cell.copy), f"{cell.copy / cell.ramjet:.0%}",
                           f"{cell.copy / cell.thrust_with_bump:.0%}", f"{cell.ramjet_scratch:.2%}",
                           f"{cell.thrust_scratch:.2%}"] for cell in rounds if cell.log2 == 28])


def markdown(title: str, cells: list[Cell], faults: list[str]) -> str:
    """Leaves out the sections that no cell belongs to."""
    rounds = round_cells(cells)

    def against_bump(chosen: list[Cell]) -> str:
        return grid(chosen, lambda cell: microseconds(cell.ramjet, cell.thrust_with_bump))

    sections = {
        "Faults, which no table counts": "\n".join(f"- {fault}" for fault in faults),
        "Summary": table(HEADER, summary_rows(cells)),
        "Times in µs: Ramjet / Thrust with its default policy / Thrust with a bump allocator":
            grid(rounds, lambda cell: microseconds(cell.ramjet, cell.thrust, cell.thrust_with_bump)),
        "At 2^28 items: speed against a copy, Thrust with a bump allocator, and scratch as a share of the input":
            limits(rounds),
        "Odd lengths and ranges that start one item in, in µs: Ramjet / Thrust with a bump allocator":
            against_bump([cell for cell in cells if cell.variant in SHAPES]),
        "Skewed data, in µs: Ramjet / Thrust with a bump allocator":
            against_bump([cell for cell in cells if cell.variant not in ("round", *SHAPES)]),
    }
    return f"# {title}\n" + "".join(f"\n## {heading}\n\n{body}\n" for heading, body in sections.items() if body)

"""The suite's measurements: one cell for each case, variant and size. suite/main.cpp describes the counters."""
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from results import Row

Item = TypeVar("Item")


@dataclass(frozen=True)
class Cell:
    """Times are in microseconds, and scratch is a share of the input. Only round cells have `copy` and `launch`."""

    case: str
    variant: str
    log2: int
    ramjet: float
    thrust: float
    thrust_with_bump: float
    ramjet_scratch: float
    thrust_scratch: float
    copy: float
    launch: float


def make_cell(name: str, ours: Row, theirs: Row) -> Cell:
    case, variant, size = name.split("/")
    return Cell(case, variant, int(size.removeprefix("log2:")), ours["real_time"], theirs["real_time"],
                theirs["bump_us"], ours["scratch"] / ours["input"], theirs["scratch"] / theirs["input"],
                ours.get("copy_us", float("nan")), ours.get("launch_us", float("nan")))


def round_cells(cells: list[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.variant == "round"]


def distinct(items: Iterable[Item]) -> list[Item]:
    return list(dict.fromkeys(items))

"""The suite's measurements: one cell for each case, variant and size. suite/main.cpp describes the counters."""
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from results import Row

Item = TypeVar("Item")
SHAPES = ("odd", "unaligned")


@dataclass(frozen=True)
class Cell:
    """Times are in microseconds, and scratch is a share of the input. Only counted cells have `copy` and `launch`."""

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

    @property
    def speed(self) -> float:
        """Ramjet's speed relative to Thrust with a bump allocator."""
        return self.thrust_with_bump / self.ramjet

    @property
    def name(self) -> str:
        return f"{self.case}, {self.variant}, 2^{self.log2}"


def make_cell(name: str, ours: Row, theirs: Row) -> Cell:
    case, variant, size = name.split("/")
    return Cell(case, variant, int(size.removeprefix("log2:")), ours["real_time"], theirs["real_time"],
                theirs["bump_us"], ours["scratch"] / ours["input"], theirs["scratch"] / theirs["input"],
                ours.get("copy_us", float("nan")), ours.get("launch_us", float("nan")))


def round_cells(cells: list[Cell]) -> list[Cell]:
    """The basic cases, on their usual data and at powers of two."""
    return [cell for cell in cells if cell.variant == "round"]


def ordinary_cells(cells: list[Cell]) -> list[Cell]:
    """The further cases, on their usual data."""
    return [cell for cell in cells if cell.variant == "ordinary"]


def counted_cells(cells: list[Cell]) -> list[Cell]:
    """The cells that make up the figure of the whole suite."""
    return round_cells(cells) + ordinary_cells(cells)


def skewed_cells(cells: list[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.variant not in ("round", "ordinary", "longest", "three_million", *SHAPES)]


def sorts_among(cells: list[Cell]) -> list[Cell]:
    return [cell for cell in cells if cell.case.startswith("sort_")]


def distinct(items: Iterable[Item]) -> list[Item]:
    return list(dict.fromkeys(items))

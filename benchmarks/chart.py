"""The suite's counted cells as an SVG chart: a row for each case, and a panel for each size."""
import html
import math

from cells import Cell, distinct, ordinary_cells, round_cells

LEFT, TOP, PANEL, GAP, ROW = 160, 84, 150, 18, 18
SLOWEST, FASTEST = 0.5, 16
FASTER, SLOWER, INK = "#2b7bba", "#d9622b", "#222"


def across(speed: float) -> float:
    """The place in a panel, whose scale is logarithmic and cuts off at both ends."""
    return PANEL * math.log(min(max(speed, SLOWEST), FASTEST) / SLOWEST, FASTEST / SLOWEST)


def text(x: float, y: float, words: str, anchor: str = "start", size: int = 12) -> str:
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}" font-size="{size}">{html.escape(words)}</text>'


def marks(cell: Cell, left: float, middle: int) -> list[str]:
    start, end = sorted((across(1), across(cell.speed)))
    return [f'<rect x="{left + start:.1f}" y="{middle - 6}" width="{end - start:.1f}" height="12" '
            f'fill="{FASTER if cell.speed >= 1 else SLOWER}"/>',
            f'<circle cx="{left + across(cell.thrust / cell.ramjet):.1f}" cy="{middle}" r="3" stroke="white"/>']


def panels(cells: list[Cell], top: int) -> tuple[list[str], int]:
    """Draws the cells from `top` down. Also returns where their last row ends."""
    cases = distinct(cell.case for cell in cells)
    bottom = top + len(cases) * ROW
    parts = [text(LEFT - 10, top + row * ROW + 13, case, "end") for row, case in enumerate(cases)]
    for panel, size in enumerate(sorted({cell.log2 for cell in cells})):
        left = LEFT + panel * (PANEL + GAP)
        parts.append(text(left + PANEL / 2, top - 10, f"2^{size} items", "middle"))
        for tick in (SLOWEST, 1, 2, 4, 8, FASTEST):
            x = left + across(tick)
            parts.append(f'<path d="M{x:.1f} {top}V{bottom}" stroke="{INK if tick == 1 else "#ddd"}"/>')
            parts.append(text(x, bottom + 14, str(tick), "middle", 10))
        for cell in cells:
            if cell.log2 == size:
                parts += marks(cell, left, top + cases.index(cell.case) * ROW + ROW // 2)
    return parts, bottom


def svg(title: str, cells: list[Cell]) -> str:
    """The basic cases are on top, and the further cases below them."""
    basic, middle = panels(round_cells(cells), TOP)
    further, bottom = panels(ordinary_cells(cells), middle + 56)
    width, height = LEFT + 5 * (PANEL + GAP), bottom + 28
    return "\n".join([
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" fill="{INK}">',
        f'<rect width="{width}" height="{height}" fill="white"/>', text(10, 24, title, size=16),
        text(10, 46, "Times as fast as Thrust. Bars: Thrust with a bump allocator. Dots: Thrust with its default "
                     f"policy. The scale cuts off at {SLOWEST} and {FASTEST}."),
        *basic, *further, "</svg>\n"])

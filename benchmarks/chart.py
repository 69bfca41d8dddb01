"""The suite's round cells as an SVG chart: a row for each case, and a panel for each size."""
import html
import math

from cells import Cell, distinct, round_cells

LEFT, TOP, PANEL, GAP, ROW = 150, 84, 150, 18, 18
SLOWEST, FASTEST = 0.5, 16
FASTER, SLOWER, INK = "#2b7bba", "#d9622b", "#222"


def across(speed: float) -> float:
    """The place in a panel, whose scale is logarithmic and cuts off at both ends."""
    return PANEL * math.log(min(max(speed, SLOWEST), FASTEST) / SLOWEST, FASTEST / SLOWEST)


def text(x: float, y: float, words: str, anchor: str = "start", size: int = 12) -> str:
    return f'<text x="{x:.1f}" y="{y}" text-anchor="{anchor}" font-size="{size}">{html.escape(words)}</text>'


def marks(cell: Cell, left: float, middle: int) -> list[str]:
    speed = cell.thrust_with_bump / cell.ramjet
    start, end = sorted((across(1), across(speed)))
    return [f'<rect x="{left + start:.1f}" y="{middle - 6}" width="{end - start:.1f}" height="12" '
            f'fill="{FASTER if speed >= 1 else SLOWER}"/>',
            f'<circle cx="{left + across(cell.thrust / cell.ramjet):.1f}" cy="{middle}" r="3" stroke="white"/>']


def svg(title: str, cells: list[Cell]) -> str:
    rounds = round_cells(cells)
    cases, sizes = distinct(cell.case for cell in rounds), sorted({cell.log2 for cell in rounds})
    width, bottom = LEFT + max(len(sizes), 5) * (PANEL + GAP), TOP + len(cases) * ROW
    parts = [f'<rect width="{width}" height="{bottom + 28}" fill="white"/>', text(10, 24, title, size=16),
             text(10, 46, "Times as fast as Thrust. Bars: Thrust with a bump allocator. Dots: Thrust with its default "
                          f"policy. The scale cuts off at {SLOWEST} and {FASTEST}.")]
    parts += [text(LEFT - 10, TOP + row * ROW + 13, case, "end") for row, case in enumerate(cases)]
    for panel, size in enumerate(sizes):
        left = LEFT + panel * (PANEL + GAP)
        parts.append(text(left + PANEL / 2, TOP - 10, f"2^{size} items", "middle"))
        for tick in (SLOWEST, 1, 2, 4, 8, FASTEST):
            x = left + across(tick)
            parts.append(f'<path d="M{x:.1f} {TOP}V{bottom}" stroke="{INK if tick == 1 else "#ddd"}"/>')
            parts.append(text(x, bottom + 14, str(tick), "middle", 10))
        for cell in rounds:
            if cell.log2 == size:
                parts += marks(cell, left, TOP + cases.index(cell.case) * ROW + ROW // 2)
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{bottom + 28}" '
                      f'viewBox="0 0 {width} {bottom + 28}" font-family="sans-serif" fill="{INK}">',
                      *parts, "</svg>\n"])

"""Finds the relative links of a Markdown page that lead nowhere."""
import collections
import pathlib
import re

FENCED_CODE = re.compile(r"^ *```.*?^ *```", re.DOTALL | re.MULTILINE)
HEADING = re.compile(r"^#{1,6} +(.*)$", re.MULTILINE)
CODE_SPAN = re.compile(r"`[^`]*`")
# The target of `[text](target)`, or of a definition `[label]: target`.
TARGET = re.compile(r"(?:\]\(|^\[[^\]]+\]: +)([^)\s]+)", re.MULTILINE)


def prose_of(page: pathlib.Path) -> str:
    return FENCED_CODE.sub("", page.read_text())


def anchors_of(page: pathlib.Path) -> set[str]:
    """The anchors that GitHub gives to the headings. It numbers those that repeat."""
    names = collections.Counter(re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
                                for heading in HEADING.findall(prose_of(page)))
    return {f"{name}-{index}" if index else name for name, count in names.items() for index in range(count)}


def relative_links(page: pathlib.Path) -> list[str]:
    return [target for target in TARGET.findall(CODE_SPAN.sub("", prose_of(page))) if not re.match(r"\w+:", target)]


def resolves(page: pathlib.Path, link: str) -> bool:
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.is_file() and anchor in anchors_of(target) if anchor else target.exists()


def broken_links(page: pathlib.Path) -> list[str]:
    return [link for link in relative_links(page) if not resolves(page, link)]

"""A board as an SVG file that a layout program can place: black and white, and true text.

Such programs ignore style sheets and `dominant-baseline`, so each shape carries its own
attributes, and each line of text is given its baseline.
"""

import textwrap
from collections.abc import Iterable
from xml.etree.ElementTree import Element, SubElement, indent, tostring

Point = tuple[float, float]

# 60 mm, which is a newspaper's column. A drawing can be scaled to any other size.
WIDTH = 300
UNITS_IN_A_MM = 5
BLACK, WHITE = "#000000", "#ffffff"
FONT = "Helvetica, Arial, sans-serif"
# As shares of the type's size. The widths are generous, since another font may be put in its place.
CAPITAL_HEIGHT = 0.72
LETTER_WIDTH, BOLD_LETTER_WIDTH = 0.53, 0.8
LINE_HEIGHT = 1.3
SMALL_TYPE = 13


class Drawing:
    """Shapes are placed from its top left corner. A paragraph goes underneath, and adds height."""

    def __init__(self, height: float, width: float = WIDTH) -> None:
        self.width, self.height = width, height
        self._shapes = Element("g", {"font-family": FONT})

    def square(self, corner: Point, side: float, *, stroke: float = 2) -> None:
        x, y = corner
        self._outline("rect", WHITE, stroke, x=x, y=y, width=side, height=side)

    def circle(self, centre: Point, radius: float, *, fill: str = WHITE, stroke: float = 2) -> None:
        self._outline("circle", fill, stroke, cx=centre[0], cy=centre[1], r=radius)

    def polygon(self, points: Iterable[Point], *, fill: str = WHITE, stroke: float = 2) -> None:
        self._outline("polygon", fill, stroke, points=_path(points))

    def line(self, points: Iterable[Point], *, stroke: float = 2) -> None:
        self._outline("polyline", "none", stroke, points=_path(points))

    def capitals(
        self, text: str, at: Point, size: float, *, fill: str = BLACK, anchor: str = "middle"
    ) -> None:
        """In bold, centred on a point, or starting from it if `anchor` is "start"."""
        x, y = at[0], at[1] + size * CAPITAL_HEIGHT / 2
        self._text(text.upper(), (x, y), size, fill=fill, text_anchor=anchor, font_weight="bold")

    def paragraph(self, text: str, *, bold: bool = False) -> None:
        letters = self.width / SMALL_TYPE / (BOLD_LETTER_WIDTH if bold else LETTER_WIDTH)
        if lines := textwrap.wrap(text, int(letters)):
            for line in lines:
                self.height += SMALL_TYPE * LINE_HEIGHT
                weight = "bold" if bold else "normal"
                self._text(line, (1, self.height), SMALL_TYPE, fill=BLACK, font_weight=weight)
            self.height += SMALL_TYPE / 2

    def as_svg(self, title: str) -> str:
        """The `svg` element, for a file or a page. The title is read out, and is not drawn."""
        frame = _attributes(
            xmlns="http://www.w3.org/2000/svg",
            width=f"{_number(self.width / UNITS_IN_A_MM)}mm",
            height=f"{_number(self.height / UNITS_IN_A_MM)}mm",
            viewBox=f"0 0 {_number(self.width)} {_number(self.height)}",
            role="img",
        )
        svg = Element("svg", frame)
        SubElement(svg, "title").text = _printable(title)
        svg.append(self._shapes)
        indent(svg)
        return tostring(svg, encoding="unicode")

    def _outline(self, shape: str, fill: str, stroke: float, **place: float | str) -> None:
        look = _attributes(fill=fill, stroke=BLACK if stroke else "none", stroke_width=stroke)
        SubElement(self._shapes, shape, _attributes(**place) | look)

    def _text(self, text: str, baseline: Point, size: float, **look: str) -> None:
        attributes = _attributes(x=baseline[0], y=baseline[1], font_size=size, **look)
        SubElement(self._shapes, "text", attributes).text = _printable(text)


def _attributes(**values: float | str) -> dict[str, str]:
    return {
        name.replace("_", "-"): value if isinstance(value, str) else _number(value)
        for name, value in values.items()
    }


def _number(value: float) -> str:
    return f"{round(value, 2):g}"


def _path(points: Iterable[Point]) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in points)


def _printable(text: str) -> str:
    """XML cannot hold a control character, even escaped."""
    return "".join(char if char.isprintable() else " " for char in str(text))

"""Draws the home screen's icons from the tab's, since phones take no SVG. Run it after changing favicon.svg."""

import re
from pathlib import Path

import typst

ART = Path(__file__).parents[1] / "src/mythtable/web/shell/art"
_PAGE = """
#set page(width: 72pt, height: 72pt, margin: eval(sys.inputs.margin), fill: eval(sys.inputs.fill))
#image(bytes(sys.inputs.svg), width: 100%)
"""


def draw(name: str, svg: str, pixels: int, margin: str, fill: str) -> None:
    inputs = {"svg": svg, "margin": margin, "fill": fill}
    (ART / name).write_bytes(typst.compile(_PAGE.encode(), format="png", ppi=pixels, sys_inputs=inputs))


if __name__ == "__main__":
    temple = re.sub("<rect[^>]*>", "", (ART / "favicon.svg").read_text())
    for size in (192, 512):
        draw(f"icon-{size}.png", temple, size, "9pt", 'rgb("#11223a")')  # a round mask must not cut it
    draw("badge.png", temple, 96, "0pt", "none")  # Android's status bar shows only its outline

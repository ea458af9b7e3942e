"""The examples of docs/figures.md. Run this file to make their pictures again."""

import io
import re
from pathlib import Path

from PIL import Image

from quizgen.bank.template_file import read_template
from quizgen.output.drawing.image import png
from quizgen.pages import compose
from quizgen.variants.draw import draw

DOCS = Path(__file__).parents[2] / "docs"
PICTURES = DOCS / "images" / "figures"
PAGE = (DOCS / "figures.md").read_text(encoding="utf-8")
_ONE_PART = "parts:\n  one:\n    ask: What is 1 + 0?\n    answer: 1\n"
TEMPLATES = {
    name: f"title: {name}\n{text}{'' if 'parts:' in text else _ONE_PART}"
    for name, text in re.findall(r"```yaml\n# (\S+)\n(.*?)```", PAGE, re.DOTALL)
}


def question(text):
    return compose.question(draw(read_template("sample", text, "sample.yaml"), 1))


def picture(name):
    (plot,) = question(TEMPLATES[name]).body
    return Image.open(io.BytesIO(png(plot, ppi=120))).convert("RGB")


if __name__ == "__main__":
    for name in TEMPLATES:
        small = picture(name).quantize(64, Image.Quantize.MAXCOVERAGE, dither=Image.Dither.NONE)
        small.save(PICTURES / f"{name}.png", optimize=True)

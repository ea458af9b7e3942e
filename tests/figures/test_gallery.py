"""Every example of the gallery, in every output."""

import io
import re
import zipfile
from xml.etree.ElementTree import fromstring

import numpy as np
import pytest
from figures.gallery import PAGE, PICTURES, TEMPLATES, picture, question
from PIL import Image
from pypdf import PdfReader

import quizgen
from quizgen.classroom.handouts.handout import handout, read_handout
from quizgen.figures.registry import all_kinds
from quizgen.output.html.html_blocks import blocks_html
from quizgen.output.terminal import terminal


@pytest.fixture(scope="module")
def gallery(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gallery")
    for name, text in TEMPLATES.items():
        (folder / f"{name}.yaml").write_text(text, encoding="utf-8")
    return quizgen.generate([str(folder / f"{name}.yaml") for name in TEMPLATES], seed=1)


def test_the_page_has_every_kind_and_picture():
    assert not [name for name in all_kinds() if f"`{name}`" not in PAGE and f'plot("{name}"' not in PAGE]
    assert re.findall(r"\]\(images/figures/(.*)\.png\)", PAGE) == list(TEMPLATES)
    assert {path.stem for path in PICTURES.iterdir()} == set(TEMPLATES)


@pytest.mark.parametrize("name", TEMPLATES)
def test_the_picture_is_up_to_date(name):
    fresh, stored = (
        np.asarray(image.convert("RGB"), int)
        for image in (picture(name), Image.open(PICTURES / f"{name}.png"))
    )
    # The stored picture has fewer colours.
    assert fresh.shape == stored.shape and abs(fresh - stored).max() < 48, "Run tests/figures/gallery.py."


@pytest.mark.parametrize("name", TEMPLATES)
def test_html_suits_a_strict_content_policy_and_a_dark_page(name):
    elements = list(fromstring(blocks_html(question(TEMPLATES[name]).body)).iter())
    assert {element.tag.rpartition("}")[2] for element in elements} <= {
        "p",
        "span",
        "svg",
        "path",
        "text",
        "tspan",
    }
    assert not {"style", "id", "href"} & {name for element in elements for name in element.attrib}
    paints = {element.get(paint) for element in elements for paint in ("fill", "stroke")}
    for colour in paints - {None, "none", "currentColor"}:
        assert 80 < Image.new("RGB", (1, 1), colour).convert("L").getpixel((0, 0)) < 140
    assert elements[1].get("aria-label")


@pytest.mark.parametrize("name", TEMPLATES)
@pytest.mark.parametrize("columns", [40, 80])
def test_the_terminal_loses_no_label(name, columns):
    (plot,) = question(TEMPLATES[name]).body
    shown = terminal.blocks_text((plot,), columns)
    assert max(map(len, shown.splitlines())) <= columns
    for panel in plot.panels or (plot,):
        labels = [text for series in panel.series for text in (series.label, *series.texts)]
        words = [*labels, *panel.x_names, *panel.y_names, panel.title, panel.alt]
        assert not [word for word in words if "$" not in word and word not in " ".join(shown.split())]


def test_a_handout_holds_each_figure(gallery, tmp_path):
    quizgen.export_set(gallery, tmp_path / "handout.json", what="handout")
    assert read_handout(tmp_path / "handout.json").page == handout(gallery, gallery.sheets[0]).page


def test_paper_has_the_labels(gallery, tmp_path):
    quizgen.export_set(gallery, tmp_path / "sheet.pdf")
    text = "".join(page.extract_text() for page in PdfReader(tmp_path / "sheet.pdf").pages)
    assert all(word in text for word in ("Placebo", "Fraud", "Stroke", "UCL", "Theoretical quantile"))


def test_learning_systems_get_a_file_for_each_figure_and_option(gallery, tmp_path):
    quizgen.export_set(gallery, tmp_path / "moodle.xml")
    pictures = set()
    for holder in fromstring((tmp_path / "moodle.xml").read_bytes()).iter():
        linked = set(re.findall(r"plot-\w+\.png", holder.findtext("text") or ""))
        assert linked <= {file.get("name") for file in holder.findall("file")}
        pictures |= linked
    assert len(pictures) == len(TEMPLATES) + 2

    quizgen.export_set(gallery, tmp_path / "canvas.zip")
    with zipfile.ZipFile(tmp_path / "canvas.zip") as package:
        files = [name for name in package.namelist() if name.endswith(".png")]
        assert {name.rpartition("/")[2] for name in files} == pictures
        assert all(Image.open(io.BytesIO(package.read(name))).width > 300 for name in files)

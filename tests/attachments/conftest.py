import io
import textwrap

import pytest
from PIL import Image, PngImagePlugin


def picture(colour, size=(120, 60), kind="PNG", **settings):
    output = io.BytesIO()
    Image.new("RGB", size, colour).save(output, kind, **settings)
    return output.getvalue()


@pytest.fixture(name="picture")
def picture_fixture():
    return picture


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A folder of images, and a function that writes a template there."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("QUIZGEN_HOME", str(tmp_path / "home"))
    folder = tmp_path / "course"
    folder.mkdir()
    notes = PngImagePlugin.PngInfo()
    notes.add_text("Title", "crimson")
    (folder / "crimson.png").write_bytes(picture("red", pnginfo=notes))
    (folder / "azure.png").write_bytes(picture("blue"))
    (folder / "photo (1).jpg").write_bytes(picture("green", kind="JPEG", comment="crimson"))
    (folder / "shape.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:s="urn:e" s:docname="crimson" viewBox="0 0 80 40">'
        '<!-- crimson --><title>crimson</title><circle cx="20" cy="20" r="15"/></svg>'
    )

    def write(text, name="problem.yaml"):
        (folder / name).write_text(textwrap.dedent(text), "utf-8")
        return str(folder / name)

    return write

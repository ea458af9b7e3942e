"""Building and writing XML."""

from xml.etree.ElementTree import Element, SubElement, tostring

from quizgen.render.spelling import printable


def add(parent: Element, path: str, text: str | None = None, /, **attributes: str) -> Element:
    """A new element for each step of a path such as "name/text". The last gets the text and attributes."""
    *outer, tag = path.split("/")
    for each in outer:
        parent = SubElement(parent, each)
    element = SubElement(parent, tag, attributes)
    element.text = text
    return element


def document(root: Element) -> bytes:
    """XML allows no control characters, even escaped."""
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{printable(tostring(root, "unicode"))}\n'.encode()

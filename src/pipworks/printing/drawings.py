"""Making a drawing stand alone, as a PDF needs it, and sparing the ink."""

import re
from collections.abc import Iterator
from copy import deepcopy
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

FONT = "Noto Sans"
_NAMESPACE = "http://www.w3.org/2000/svg"
_SHAPES = {"rect", "circle", "polygon", "polyline", "path"}
_LOW_INK_LINE = "1.5"


def flattened(drawing: str, *, low_ink: bool = False, has_tray: bool = True) -> str:
    """With each symbol drawn where it is used, and the unused ones gone."""
    root = ElementTree.fromstring(drawing.replace(f' xmlns="{_NAMESPACE}"', ""))
    symbols = {f"#{each.attrib.pop('id')}": each for each in root.findall("defs/*")}
    for use in list(root.iter("use")):
        use.tag = "g"
        use.append(deepcopy(symbols[use.attrib.pop("href")]))
    for parent, child in list(_with_parents(root)):
        is_unwanted = child.tag == "defs" or (child.get("class") == "tray" and not has_tray)
        if is_unwanted or (low_ink and not _in_low_ink(child)):
            parent.remove(child)
        child.attrib.pop("data-ink", None)
        if child.tag == "text":
            child.set("font-family", f"{FONT}, sans-serif")
            child.set(
                "font-weight", "bold" if int(child.get("font-weight", 400)) > 500 else "normal"
            )
    root.set("xmlns", _NAMESPACE)
    return ElementTree.tostring(root, encoding="unicode")


def label_places(drawing: str) -> list[tuple[float, float]]:
    """The middle of each text in a flattened drawing whose parts are only moved and scaled."""

    def within(part: Element, x: float, y: float, scale: float) -> Iterator[tuple[float, float]]:
        given = dict(re.findall(r"(\w+)\(([^)]*)\)", part.get("transform", "")))
        east, south = map(float, given.get("translate", "0 0").split())
        x, y, scale = x + scale * east, y + scale * south, scale * float(given.get("scale", 1))
        if part.tag.endswith("text"):
            rise = 0.35 * float(part.attrib["font-size"])
            yield x + scale * float(part.attrib["x"]), y + scale * (float(part.attrib["y"]) - rise)
        for child in part:
            yield from within(child, x, y, scale)

    return list(within(ElementTree.fromstring(drawing), 0, 0, 1))


def _with_parents(root: Element) -> Iterator[tuple[Element, Element]]:
    return ((parent, child) for parent in root.iter() for child in parent)


def _in_low_ink(element: Element) -> bool:
    """Repaint it as `core/svg.py` describes, or say that it is left out."""
    if element.tag == "text":
        element.set("fill", "#000")
    if element.tag not in _SHAPES:
        return True
    opacities = [element.attrib.pop(f"{part}-opacity", None) for part in ("fill", "stroke")]
    ink, is_line = element.get("data-ink"), element.get("fill", "none") == "none"
    if ink == "none" or (any(opacities) and not ink):
        return False
    if is_line:
        element.set("stroke", ink or "#000")
        element.set("fill", "none")
    elif ink and any(opacities):
        darkness = 1 - int(ink[-2:], 16) / 255  # As a tint, so that lines beneath show through.
        element.attrib |= {"fill": "#000", "fill-opacity": f"{darkness:.2f}", "stroke": "none"}
    else:
        element.attrib |= {"fill": ink or "#fff", "stroke": "#000", "stroke-width": _LOW_INK_LINE}
    return True

"""A still picture of a scene, with the same card art as the live table."""

import re
from binascii import b2a_base64
from math import ceil

from ..scene.text import describe
from ..scene.types import Scene
from ..words.grammar import sentences
from ..words.still_picture import ONLY_A_PICTURE
from .art import card_groups
from .blocks import NOTHING, Block, arranged, backed, column, padded, widened
from .lettering import FONT, Pen, escaped, isolate_names, label, language_attribute, paragraph
from .looks import FELT, PAPER
from .table import WIDTH, table

WIDGET_PICTURE = 'class="sampan-picture"'
"""By this the JupyterLab extension knows a picture that running the notebook brings to life."""

_RAIL = 'fill="#10261e"'
_CLOTH = 'fill="url(#felt)" stroke="#ffd166" stroke-opacity=".35"'
_STATUS_INK = {"plain": "#fff", "good": "#a9f0c1", "bad": "#ffc2b8"}
_LEAST_PAPER_WIDTH = 380
_CARD_SHOWN = re.compile(r'<use href="#sw-(\w+)"')


def picture(scene: Scene, *, paper: bool = False, caption: str = "") -> str:
    """The scene as a standalone SVG. With `paper` it is compact, black on white and untitled."""
    names = [seat["name"] for seat in scene["seats"]]
    scene = scene | {
        "question": isolate_names(scene.get("question", ""), names),
        "status": isolate_names(scene["status"], names),
        "banner": isolate_names(scene.get("banner", ""), names),
    }
    whole, look = (_on_paper(scene), PAPER) if paper else (_on_felt(scene, caption), FELT)
    markup = whole.at(0, 0)
    defs = card_groups(scene["faces"], _CARD_SHOWN.findall(markup), hund=scene["hund"]) + look.defs
    width, height = round(whole.width), ceil(whole.height)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONT}" text-anchor="middle"{language_attribute()}>'
        f"<defs>{defs}</defs>{markup}</svg>"
    )


def picture_html(scene: Scene, alt: str) -> str:
    """The picture as an `<img>`, the one form of SVG that a notebook shows before it is trusted."""
    return f"<img {_attributes(picture(scene), alt)}>"


def widget_picture_html(scene: Scene) -> str:
    """What stands in for a live widget. It says so, and has no button or prompt that invites a tap."""
    scene = scene | {"status": "", "actions": []}
    svg = picture(scene, caption=ONLY_A_PICTURE())
    return f"<img {_attributes(svg, sentences(ONLY_A_PICTURE(), describe(scene)))} {WIDGET_PICTURE}>"


def _attributes(svg: str, alt: str) -> str:
    data = b2a_base64(svg.encode(), newline=False).decode()
    return f'src="data:image/svg+xml;base64,{data}" alt="{escaped(alt)}" style="max-width:100%"'


def _on_felt(scene: Scene, caption: str) -> Block:
    # The words stand on the table's own dark rail, so the colour of the page does not matter.
    felt = backed(padded(widened(table(scene, FELT, roomy=True), WIDTH), 16, 14), 18, _CLOTH)
    question = paragraph(scene.get("question", ""), Pen(18, FELT.ink, bold=True), WIDTH)
    status = paragraph(scene["status"], Pen(16, _STATUS_INK[scene.get("tone", "plain")]), WIDTH)
    parts = [_caption(caption), _heading(scene), question, felt, padded(status, 0, 2)]
    return backed(padded(column(parts, 8), 8, 8), 24, _RAIL)


def _caption(text: str) -> Block:
    if not text:
        return NOTHING
    lines = paragraph(text, Pen(19, "#1f2a24"), WIDTH)
    return backed(padded(widened(lines, WIDTH), 16, 7), 17, 'fill="#f8f5ed"')


def _heading(scene: Scene) -> Block:
    small = Pen(13, FELT.soft)
    subtitle = scene.get("subtitle", "")
    room = WIDTH - min(small.measure(subtitle) + 16, WIDTH / 2)
    title = label(scene["title"], Pen(17, FELT.accent, bold=True), room)
    aside = label(subtitle, small, WIDTH - title.width - 16)
    if title is aside is NOTHING:
        return NOTHING
    return arranged(WIDTH, 22, (title, 0, 0), (aside, WIDTH - aside.width, 4))


def _on_paper(scene: Scene) -> Block:
    cards = widened(table(scene, PAPER, roomy=False), _LEAST_PAPER_WIDTH)
    question = paragraph(scene.get("question", ""), Pen(15, PAPER.ink, bold=True), cards.width)
    status = paragraph(scene["status"], Pen(14, PAPER.ink), cards.width)
    return backed(padded(column([question, cards, status], 8), 6, 6), 0, 'fill="#fff"')

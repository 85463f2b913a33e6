"""Pages to print: a game's rule card, a worksheet, and its answers on a sheet of their own.

All styles are inline, because a notebook that is not yet trusted drops a style sheet.
"""

import os
from base64 import b64encode
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any
from urllib.parse import quote

from ..engine import files
from ..engine.dealing import checked_seed
from ..engine.position import Position
from ..engine.rules import Variant, find_variant
from ..scene.packs import match_scene
from ..scene.question import paper_scene
from ..scene.text import describe
from ..scene.types import Scene
from ..teaching.questions.answer_key import whole_answer
from ..teaching.questions.question import Question
from ..teaching.questions.worksheet import worksheet
from ..words.faces import checked_faces
from ..words.grammar import capital, dotted, sentences
from ..words.rules import rule_card, topics
from ..words.still_picture import language_tag
from ..words.table.felt import house_rules
from ..words.teaching import handout as words
from .lettering import isolate_names, language_attribute
from .picture import picture

_INK = (
    "background-color:#fff;color:#000;font-family:Helvetica,Arial,sans-serif;font-size:14px;line-height:1.4"
)
_ON_SCREEN = f"{_INK};max-width:720px;padding:18px;margin:0 0 10px 0;border:1px solid #777;border-radius:10px"
_TITLE = "font-family:Georgia,serif;font-size:26px;font-weight:bold"
_PART = "font-weight:bold;font-size:16px;margin:10px 0 4px 0;border-bottom:1px solid #000"
_TAG = "border:1px solid #000;border-radius:4px;padding:0 4px;font-size:12px;font-weight:bold"
_LINK = f"{_TAG};{_INK};padding:12px;display:inline-block"
_BOX = "display:inline-block;vertical-align:top;width:330px;max-width:100%;margin:8px 14px 4px 0"
_PRINT = (
    "@page{margin:12mm}body{max-width:700px;margin:auto}section+section{break-before:page}"
    "section+section:last-child{font-size:16px}@media screen{section{margin:32px 0}}"
)


def handout(
    variant: str | Variant,
    positions: int | Sequence[Position | str] | None = None,
    *,
    seed: int | None = None,
    rules: Mapping[str, Any] | None = None,
    pack: str | None = None,
) -> "Handout":
    """A rule card, a worksheet and its answers, to print.

    The worksheet has one position for each rule. `positions` may instead be how many, or a list of your
    own; `positions=0` gives the rule card alone.
    """
    game, number = find_variant(variant, rules), checked_seed(seed)
    faces = checked_faces(game, pack)
    questions = worksheet(game, positions, number, faces)
    return Handout(
        game, questions, "" if isinstance(positions, Sequence) else words.sheet_number(number), faces
    )


class Handout:
    """Shows itself in a notebook, with a link to download it. `save(path)` writes the same file."""

    def __init__(self, variant: Variant, questions: list[Question], mark: str, faces: str) -> None:
        self._variant, self._questions, self._faces = variant, questions, faces
        self._aside = dotted(mark, house_rules(variant))

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _faces=state.get("_faces", state.get("_pack")))  # its name in older pickles

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write one HTML file, which needs nothing else. Open it in a browser to print it."""
        files.write(path, self._document(self._sheets()))

    def __repr__(self) -> str:
        variant, faces = self._variant, self._faces
        lines = [*rule_card.setting_up(variant, faces), *rule_card.rules_of_play(variant, faces).values()]
        lines += [*rule_card.small_print(variant), *rule_card.when_something_goes_wrong(variant)]
        return "\n".join(
            [
                words.card_heading(variant.name),
                *(sentences(words.run_in(line.title), str(line)) for line in lines),
                *map(words.house_rule, rule_card.other_ways(variant)),
                *(
                    f"{words.numbered(number)} {each['question']}"
                    for number, each in enumerate(self._asked(), 1)
                ),
            ]
        )

    def _repr_html_(self) -> str:
        sheets = self._sheets()
        address = "data:text/html;charset=utf-8," + quote(self._document(sheets), safe="/+=:;,<> ")
        name = f"{self._variant.id}-{'handout' if self._questions else 'rules'}.html"
        link = f'<a download="{escape(name)}" href="{address}" style="{_LINK}">'
        shown = [f'<div style="{_ON_SCREEN}">{sheet}</div>' for sheet in sheets]
        if self._questions:  # folded away, for a screen that the class can see
            summary = (
                f'<summary style="padding:12px 0">{escape(words.key_heading(self._variant.name))}</summary>'
            )
            shown[-1] = f"<details>{summary}{shown[-1]}</details>"
        download = f"<p>{link}{words.DOWNLOAD()}</a> {words.DOWNLOAD_HOW()}</p>"
        return f"<div{language_attribute()}>{download}{''.join(shown)}</div>"

    def _document(self, sheets: list[str]) -> str:
        return document(self._variant.name, sheets)

    def _sheets(self) -> list[str]:
        about = self._variant.name, self._aside, self._questions
        return [self._card(), *([question_sheet(*about), key_sheet(*about)] if self._questions else [])]

    def _asked(self) -> list[Scene]:
        return [paper_scene(question) for question in self._questions]

    def _card(self) -> str:
        variant, faces = self._variant, self._faces
        others = (
            f"{_tag(topics.HOUSE_RULE())} {escape(capital(way))}" for way in rule_card.other_ways(variant)
        )
        return "".join(
            [
                _heading(words.card_heading(variant.name), house_rules(variant)),
                _paragraph(f"<b>{rule_card.aim(variant)}</b>"),
                f'<div style="{_PART}">{words.SETTING_UP()}</div>',
                *map(_rule, rule_card.setting_up(variant, faces)),
                f'<div style="{_PART}">{words.PLAYING()}</div>',
                _image(match_scene(variant, faces), "max-height:96px"),
                *map(_rule, rule_card.rules_of_play(variant, faces).values()),
                *map(_rule, rule_card.small_print(variant)),
                *map(_paragraph, others),
                f'<div style="{_PART}">{words.MISHAPS()}</div>',
                *map(_rule, rule_card.when_something_goes_wrong(variant)),
                _paragraph(f"<i>{topics.RULING_NOTE()}</i>"),
            ]
        )


def document(title: str, sheets: list[str]) -> str:
    return (
        f'<!doctype html><html lang="{escape(language_tag())}"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width">'
        f"<title>{escape(title)}</title><style>{_PRINT}</style>"
        f'<body style="{_INK}">{"".join(f"<section>{sheet}</section>" for sheet in sheets)}</body></html>'
    )


def question_sheet(title: str, aside: str, questions: Sequence[Question]) -> str:
    """Where the games or their house rules differ, each question says which it is about."""
    games = [question.start.variant for question in questions]
    about = [
        f" {words.run_in(dotted(game.name, house_rules(game)))}" * (len(set(games)) > 1) for game in games
    ]
    boxes = (
        f'<div style="{_BOX}"><div style="border-top:1px solid #000;padding:4px 0">'
        f"<b>{words.numbered(number)}{escape(about[number - 1])}</b>"
        f" {_text(scene['question'], question)}</div>"
        f"{_image(scene | {'question': ''}, 'max-height:220px')}</div>"
        for number, question in enumerate(questions, 1)
        for scene in [paper_scene(question)]
    )
    return _heading(words.worksheet_heading(title), aside) + _paragraph(words.name_blank()) + "".join(boxes)


def key_sheet(title: str, aside: str, questions: Sequence[Question]) -> str:
    return _heading(words.key_heading(title), aside) + "".join(
        f'<div style="margin:12px 0"><b>{words.numbered(number)}'
        f" {_text(words.run_in(capital(answer)), question)}</b>"
        f" {_text(reason, question)}</div>"
        for number, question in enumerate(questions, 1)
        for answer, reason in [whole_answer(question)]
    )


def _text(sentence: str, about: Question) -> str:
    return escape(isolate_names(sentence, about.start.players))


def _heading(title: str, aside: str) -> str:
    return f'<div><span style="{_TITLE}">{escape(title)}</span> &nbsp; {escape(aside)}</div>'


def _paragraph(markup: str) -> str:
    return f'<div style="margin:4px 0">{markup}</div>'


def _tag(text: str) -> str:
    return f'<span style="{_TAG}">{text}</span>'


def _rule(line: topics.RuleText) -> str:
    ruling = line.ruling and f" {_tag(topics.RULING())} {escape(capital(line.ruling))}"
    return _paragraph(f"<b>{escape(words.run_in(line.title))}</b> {escape(line.text)}{ruling}")


def _image(scene: Scene, size: str) -> str:
    data = b64encode(picture(scene, paper=True).encode()).decode()
    style = f"max-width:100%;{size}"
    return f'<img src="data:image/svg+xml;base64,{data}" alt="{escape(describe(scene))}" style="{style}">'

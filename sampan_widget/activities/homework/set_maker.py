"""A teacher's set of questions: found, put in order, saved, printed and sent."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from random import Random
from typing import Self

from ...drawing.set_sheets import set_document
from ...engine.dealing import checked_seed
from ...engine.errors import LearnerError
from ...engine.rules import GAMES, find_variant
from ...scene.draft import draft_scene
from ...scene.packs import match_scene
from ...scene.types import Control, Note, Reply, Scene
from ...teaching.homework.question_set import LONGEST_SET, MOST_QUESTIONS, Entry, QuestionSet
from ...teaching.questions.answer_key import key_of
from ...teaching.questions.bank import topics_of
from ...teaching.questions.found_question import entry_on
from ...words.faces import faces_for
from ...words.grammar import dotted
from ...words.rules.rule_card import rules_of_play
from ...words.teaching import question_authoring as words
from ...words.teaching.question_authoring import LABELS
from ..activity import Activity
from ..controls import button, entry, field, select, upload, uploaded
from ..game_choices import game_choice, house_rule_choices
from ..intents import intent
from ..keeping.cards import digest, keep_variant, read_variant
from ..keeping.language import in_this_language, keep_language
from ..keeping.reading import Data, Kept, refusing, require
from ..sending import Sending
from .draft import Draft, answer_button

_MOST_UNDONE = 10


class SetMakerActivity(Activity):
    kind = "set"

    def __init__(self, start: QuestionSet) -> None:
        self._start = self.set = start
        self._earlier: list[str] = []
        self._shown = 0
        self._variant = start.entries[0].position.variant if start.entries else find_variant("sampan")
        self._rule = self._news = ""
        self._draft: Draft | None = None
        self._with_answers = False
        self._sending = Sending()

    def situation(self) -> object:
        return self._draft.situation() if self._draft else (self.set.entries, self._shown)

    def parts(self) -> Iterable[object]:
        return (self, *self._draft.parts()) if self._draft else (self, self._sending)

    def draw(self) -> Scene:
        scene = self._draw_draft(self._draft) if self._draft else self._draw_set()
        # Sets that began as different texts are kept apart.
        scene["shelf"] = {"name": "set" + f" {digest(str(self._start))}" * (self._start != QuestionSet())}
        if not self._draft and len(self.set.entries) < MOST_QUESTIONS:
            scene["shelf"]["collect"] = entry(self.add_text)
        return scene

    def _draw_draft(self, draft: Draft) -> Scene:
        scene = draft.draw()
        if not draft.trial:
            scene["switches"] = [
                button(LABELS["done"], self.keep_change, primary=True, icon="check", disabled=not draft.fits),
                button(LABELS["cancel"], self.cancel_change),
            ]
        return scene

    def _draw_set(self) -> Scene:
        entries, shown = self.set.entries, self._shown
        if entries:
            scene = draft_scene(entries[shown], _faces(entries[shown]), with_answer=self._with_answers)
            scene["subtitle"] = dotted(words.place(shown + 1, len(entries)), scene["subtitle"])
            scene["notes"] = [self._listing(*each) for each in enumerate(entries)]
        else:
            scene = match_scene(self._variant, faces_for(self._variant))
            scene.update({"status": words.EMPTY(), "notes": [{"text": words.FROM_ANY_TABLE()}]})
        scene.update({"title": self.set.title or LABELS["untitled"], "said": self._news})
        scene["switches"] = [
            button(LABELS["send"], self.send_set, primary=bool(entries), disabled=not entries),
            button(LABELS["print"], self.print_set, tip=LABELS["print_tip"], disabled=not entries),
        ]
        scene["controls"] = [
            answer_button(self.show_answers, shown=self._with_answers) | {"disabled": not entries},
            button(LABELS["change"], self.change, disabled=not entries),
            button(LABELS["earlier"], self.shift.sending(-1), disabled=shown == 0),
            button(LABELS["later"], self.shift.sending(1), disabled=shown + 1 >= len(entries)),
            button(LABELS["remove"], self.remove, disabled=not entries),
            button(LABELS["undo"], self.undo, icon="back", disabled=not self._earlier),
        ]
        scene["menus"] = [
            {"label": LABELS["set_menu"], "controls": self._set_controls()},
            {"label": LABELS["finding"], "open": True, "leading": True, "controls": self._finding_controls()},
        ]
        self._sending.add_to(scene)
        return scene

    def _listing(self, number: int, each: Entry) -> Note:
        question = key_of(each, _faces(each)).question
        if not question:
            about = words.DOES_NOT_FIT()
        else:  # the name of the rule is often the answer
            about = question.rule.title if self._with_answers else words.kind_name(each.ask)
        return {
            "text": words.listing(each.position.variant.name, about, each.question),
            "tone": "plain" if question else "bad",
            "control": button(str(number + 1), self.show.sending(number), pressed=number == self._shown),
        }

    def _finding_controls(self) -> list[Control]:
        texts = rules_of_play(self._variant)
        rules = [(topic.name, texts[topic].title) for topic in topics_of(self._variant)]
        return [
            game_choice(self._variant, self.game),
            select(LABELS["rule"], entry(self.rule), self._rule, [("", LABELS["any_rule"]), *rules]),
            button(LABELS["find"], self.find, primary=not self.set.entries),
        ]

    def _set_controls(self) -> list[Control]:
        empty = not self.set.entries
        return [
            field(LABELS["title"], entry(self.title), LABELS["keep_title"], self.set.title) | {"keeps": True},
            *house_rule_choices(self._variant, self.house_rule),
            button(LABELS["download"], self.download, disabled=empty),
            button(LABELS["copy_set"], self.copy, copies=True, disabled=empty),
            upload(LABELS["upload"], entry(self.upload)),
            button(LABELS["new"], self.new_set, disabled=self.set == QuestionSet()),
            field(LABELS["paste"], entry(self.add_text), LABELS["add_pasted"], lines=True),
        ]

    def _become(self, new: QuestionSet, shown: int, news: str = "") -> None:
        if len(str(new)) > LONGEST_SET:
            raise LearnerError(words.TOO_LONG())
        if new != self.set:
            self._earlier = [*self._earlier, str(self.set)][-_MOST_UNDONE:]
        self.set, self._news, self._draft = new, news, None
        self._sending.close_sending()
        self._shown = max(0, min(shown, len(new.entries) - 1))

    def _hold(self, entries: Sequence[Entry], shown: int, news: str = "") -> None:
        self._become(replace(self.set, entries=tuple(entries)), shown, news)

    @intent(whenever=True)
    def game(self, value: str) -> None:
        if value in GAMES:
            self._variant, self._rule = find_variant(value), ""

    @intent(whenever=True)
    def house_rule(self, value: str, rule: str) -> None:
        self._variant = self._variant.with_rules({rule: value})
        self.rule(self._rule)

    @intent(whenever=True)
    def rule(self, value: str) -> None:
        self._rule = value if any(topic.name == value for topic in topics_of(self._variant)) else ""

    @intent(whenever=True)
    def find(self) -> None:
        entries = self.set.entries
        topics = [topic for topic in topics_of(self._variant) if self._rule in ("", topic.name)]
        found = entry_on(self._variant, topics, entries, Random(checked_seed(None)))
        self._hold([*entries, found], len(entries), words.added(1))

    @intent(whenever=True)
    def add_text(self, value: str) -> None:
        pasted, entries = _read(value), self.set.entries
        new = [each for each in dict.fromkeys(pasted.entries) if each not in entries]
        if not new:
            self._hold(entries, entries.index(pasted.entries[0]), words.ALREADY_THERE())
            return
        grown = QuestionSet(self.set.title or pasted.title, (*entries, *new))
        self._become(grown, len(entries), words.added(len(new)))
        self._with_answers = False  # it may have come from a table, in front of the class
        if not entries:  # more of the same game is most likely to be wanted
            self._variant, self._rule = new[0].position.variant, ""

    @intent(whenever=True)
    def upload(self, value: str) -> None:
        self._become(_read(uploaded(value)), 0, words.UNDO_RETURNS() * bool(self.set.entries))

    @intent(whenever=True)
    def title(self, value: str) -> None:
        self.set = replace(self.set, title=value)

    @intent()
    def new_set(self) -> None:
        self._become(QuestionSet(), 0, words.UNDO_RETURNS())

    @intent(whenever=True)
    def show(self, number: int) -> None:
        if number in range(len(self.set.entries)) and not self._draft:
            self._shown, self._news = number, ""

    @intent(whenever=True)
    def show_answers(self, shown: int) -> None:
        self._with_answers = bool(shown)

    @intent()
    def shift(self, by: int) -> None:
        entries, to = list(self.set.entries), self._shown + by
        if to in range(len(entries)):
            entries.insert(to, entries.pop(self._shown))
            self._hold(entries, to)

    @intent()
    def remove(self) -> None:
        if entries := list(self.set.entries):
            del entries[self._shown]
            self._hold(entries, self._shown, words.removed(self._shown + 1))

    @intent()
    def undo(self) -> None:
        """A title that has been typed since stays, unless the whole set was replaced."""
        if self._earlier:
            was, earlier = QuestionSet.parse(self._earlier[-1]), self._earlier[:-1]
            if set(was.entries) & set(self.set.entries) or not was.entries:
                was = replace(was, title=self.set.title)
            pairs = enumerate(zip(was.entries, self.set.entries, strict=False))
            differs = next((number for number, (old, new) in pairs if old != new), len(self.set.entries))
            self._become(was, differs)
            self._earlier = earlier

    @intent()
    def change(self) -> None:
        if self.set.entries:
            shown = self.set.entries[self._shown]
            self._draft = Draft(shown, _faces(shown), with_answer=self._with_answers)

    @intent()
    def keep_change(self) -> None:
        if self._draft and self._draft.fits:
            entries = list(self.set.entries)
            entries[self._shown] = self._draft.entry
            self._hold(entries, self._shown)

    @intent(whenever=True)
    def cancel_change(self) -> None:
        self._draft = None

    def _file(self, text: str, ending: str) -> Reply:
        name = "-".join(re.findall(r"\w+", re.sub("['’]", "", self.set.title.lower()))) or words.FILE_NAME()
        return {"type": "parcel", "text": text, "filename": name + ending}

    @intent(whenever=True)
    def download(self) -> Reply:
        return self._file(f"{self.set}\n", ".txt")

    @intent(whenever=True)
    def copy(self) -> Reply:
        return {"type": "parcel", "text": str(self.set)}

    @intent(whenever=True)
    def print_set(self) -> Reply:
        document, self._news = set_document(self.set), words.PRINTED()
        return self._file(document, ".html")

    @intent(whenever=True)
    def send_set(self) -> None:
        self.set.questions()  # a pupil must never be the first to find that one does not fit
        self._sending.open("set", str(self.set))
        self._with_answers = False  # the class scans the code, and is still looking when it is closed

    def _keep(self) -> Data:
        return keep_variant(self._variant) | {
            "set": str(self.set),
            "earlier": list(self._earlier),
            "shown": self._shown,
            "with_answers": self._with_answers,
            "rule": self._rule,
            "news": self._news,
            **keep_language(),
            "sending": self._sending.keep(),
            "draft": self._draft.keep() if self._draft else None,
        }

    def _fresh(self, kept: Kept) -> Self:
        return type(self)(self._start)

    def _resume(self, kept: Kept) -> None:
        with refusing(LearnerError):
            self.set = QuestionSet.parse(kept.text("set", LONGEST_SET))
        self._earlier = kept.each("earlier", str, _MOST_UNDONE)
        self._news = kept.text("news") * in_this_language(kept)
        self._shown = kept.below("shown", max(1, len(self.set.entries)))
        self._variant = read_variant(kept, self._variant)
        self._with_answers = kept.flag("with_answers")
        self._sending.resume(kept)
        self.rule(kept.text("rule"))
        if kept.has("draft"):
            require(self.set.entries)
            shown = self.set.entries[self._shown]
            self._draft = Draft(shown, _faces(shown))
            self._draft.resume(kept.part("draft"))


def _read(text: str | bytes) -> QuestionSet:
    if not (pasted := QuestionSet.parse(text)).entries:
        raise LearnerError(words.NOTHING_THERE())
    return pasted


def _faces(asked: Entry) -> str:
    return faces_for(asked.position.variant)

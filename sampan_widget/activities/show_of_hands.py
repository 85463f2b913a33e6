"""Lettered choices for a class, the teacher's count of hands, and the bars beside the reasons."""

from collections.abc import Sequence

from ..scene.types import Poll, PollRow, Scene
from ..teaching.class_choices import Choice
from ..words.table import show_of_hands as words
from .controls import button, entry, select, small_number
from .intents import Handler, intent
from .keeping.cards import digest
from .keeping.reading import Data, Kept, require

MOST_HANDS = 99
_LISTED_HANDS = 40
_MOST_CHOICES = 120
_MOST_COUNTS = 20


class ShowOfHands:
    def __init__(self) -> None:
        # By question, so that a stray press of the clicker loses no count.
        self._counts: dict[str, list[int]] = {}

    def add_to(self, scene: Scene, choices: Sequence[Choice], *, revealed: bool, hide: Handler[[]]) -> None:
        """Until they are `revealed`, only the choices' labels are used. `hide` goes back to the count."""
        labels = [choice.label for choice in choices]
        about = digest(labels, scene["pile"], [seat["count"] for seat in scene["seats"]])
        counts = [*self._counts.get(about, ()), *[0] * len(choices)][: len(choices)]
        rows: list[PollRow] = [
            {"letter": words.letter(number), "label": label, "count": counts[number]}
            for number, label in enumerate(labels)
        ]
        _letter_the_moves(scene, {each.move: row["letter"] for each, row in zip(choices, rows, strict=True)})
        scene["poll"] = _answers(rows, choices, hide) if revealed else self._count(rows, about)

    def _count(self, rows: list[PollRow], about: str) -> Poll:
        for number, row in enumerate(rows):
            mark, count = row["letter"], row["count"]
            numbers = [(each, str(each)) for each in range(max(_LISTED_HANDS, count) + 1)]
            fewer, more = (self.add_hand.sending(about, number, by) for by in (-1, 1))
            row["controls"] = [
                button(words.one_fewer(mark), fewer, disabled=not count),
                select(
                    words.hands_for(mark, row["label"]),
                    entry(self.set_hands, about=about, choice=number),
                    count,
                    numbers,
                ),
                button(words.one_more(mark), more, disabled=count == MOST_HANDS),
            ]
        total = sum(row["count"] for row in rows)
        clear = button(words.CLEAR(), self.clear_hands.sending(about), disabled=not total)
        return {"title": words.heading(total), "rows": rows, "control": clear}

    @intent(whenever=True)
    def add_hand(self, about: str, choice: int, by: int) -> None:
        counts = self._counts.get(about, [])
        self._set(about, choice, by + (counts[choice] if choice in range(len(counts)) else 0))

    @intent(whenever=True)
    def set_hands(self, value: str, about: str, choice: int) -> None:
        if (count := small_number(value)) is not None:
            self._set(about, choice, count)

    @intent(whenever=True)
    def clear_hands(self, about: str) -> None:
        self._counts.pop(about, None)

    def _set(self, about: str, choice: int, count: int) -> None:
        if choice in range(_MOST_CHOICES) and about.isascii() and len(about) <= 64:
            counts = self._counts.pop(about, [])
            counts += [0] * (choice + 1 - len(counts))
            counts[choice] = min(max(count, 0), MOST_HANDS)
            self._counts = dict([*self._counts.items(), (about, counts)][-_MOST_COUNTS:])

    def keep(self) -> list[Data]:
        return [{"about": about, "counts": list(counts)} for about, counts in self._counts.items()]

    def resume(self, kept: Kept) -> None:
        for part in kept.parts("show_of_hands", _MOST_COUNTS) if kept.has("show_of_hands") else ():
            counts = self._counts[part.text("about", 64)] = part.each("counts", int, _MOST_CHOICES)
            require(all(0 <= count <= MOST_HANDS for count in counts))


def _answers(rows: list[PollRow], choices: Sequence[Choice], hide: Handler[[]]) -> Poll:
    total, right = sum(row["count"] for row in rows), 0
    for row, choice in zip(rows, choices, strict=True):
        right += row["count"] * choice.right
        row["reason"], row["share"] = choice.reason, row["count"] / (total or 1)
        row["tone"], row["verdict"] = ("good", words.RIGHT()) if choice.right else ("bad", words.WRONG())
    # A long hand has more choices than a screen has room for, so those that matter come first.
    rows.sort(key=lambda row: (-row["count"], row["tone"] != "good"))
    return {"title": words.outcome(right, total), "rows": rows, "control": button(words.CORRECT(), hide)}


def _letter_the_moves(scene: Scene, letters: dict[str, str]) -> None:
    hands = (seat["cards"] or () for seat in scene["seats"] if seat["turn"])
    for control in (*(card for hand in hands for card in hand), *scene.get("actions", ())):
        if (move := control.get("card") or control.get("move")) and (mark := letters.get(move)):
            control.setdefault("badge", {"text": mark, "spoken": mark, "tone": "plain"})

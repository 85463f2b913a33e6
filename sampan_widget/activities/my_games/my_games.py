"""The list of a learner's games. The browser holds it, so this keeps nothing itself."""

from collections.abc import Iterable
from copy import copy
from typing import Self

from ...scene.packs import seatless_scene
from ...scene.types import Note, Reply, Scene
from ...words.teaching import my_games as words
from ..activity import Activity
from ..controls import button, entry
from ..intents import intent
from ..keeping.reading import Data, Kept, from_json, require
from ..table.start import review_table
from ..table.table import TableActivity
from .entries import Entry, read_entry
from .mistakes import Mistakes

_MOST_SENT = 200


class MyGamesActivity(Activity):
    kind = "my_games"

    def __init__(self) -> None:
        self._entries: dict[str, Entry] = {}
        self._unreadable = self._opened_so_far = 0
        self._opened: TableActivity | Mistakes | None = None

    def parts(self) -> Iterable[object]:
        return self, *(self._opened.parts() if self._opened else ())

    def situation(self) -> object:
        return self._opened and self._opened.situation()

    def settle(self) -> None:
        if self._opened:
            self._opened.settle()
        if isinstance(self._opened, Mistakes):
            game, mistake = self._opened.asked
            if self._opened.is_put_right and (latest := self._entries.get(game.id)):
                self._entries[game.id] = latest._replace(put_right=latest.put_right | {mistake.number})
            self._opened = None if self._opened.is_over else self._opened

    def draw(self) -> Scene:
        scene = self._opened.draw() if self._opened else self._draw_list()
        scene["list_games"], scene["solved"] = entry(self.list_games), False
        if self._opened:
            scene["switches"] = [
                button(words.TITLE(), self.show_list, icon="list"),
                *scene.get("switches", ()),
            ]
        if isinstance(self._opened, Mistakes) and (game := self._entries.get(self._opened.asked[0].id)):
            scene["played"] = game.as_played()
        if "log" in scene:
            scene["log"]["edition"] += f" {self._opened_so_far}"
        return scene

    def _draw_list(self) -> Scene:
        entries = self._entries.values()
        waiting = sum(len(each.to_put_right) for each in entries)
        if waiting or not entries:
            status = words.to_put_right(waiting) if waiting else words.NONE_YET()
        else:
            status = words.ALL_PUT_RIGHT() if any(each.mistakes for each in entries) else words.REVIEW_FIRST()
        scene = seatless_scene(words.TITLE(), [], status)
        scene["notes"] = [*map(self._row, entries), {"text": words.NOTHING_LISTED()}]
        if self._unreadable:
            scene["notes"].insert(0, {"text": words.unreadable(self._unreadable), "tone": "bad"})
        scene["actions"] = [
            button(words.MISTAKES(), self.my_mistakes, primary=bool(waiting), disabled=not waiting)
        ]
        return scene

    def _row(self, game: Entry) -> Note:
        you = game.people[0] if len(game.people) == 1 else None
        mistakes = None if game.mistakes is None else len(game.to_put_right)
        text = words.row(
            game.date, game.game.position.view(None), game.outcome, you, game.game.here.number, mistakes
        )
        return {"text": text, "control": button(words.REVIEW(), self.review_game.sending(game.id))}

    @intent(whenever=True)
    def list_games(self, value: str) -> None:
        """The newest first."""
        sent = from_json(value)
        require(isinstance(sent, list) and len(sent) <= _MOST_SENT)
        known = {each.record: each.game for each in self._entries.values()}
        entries = [read_entry(each, known) for each in sent]  # type: ignore[attr-defined]
        self._entries, self._unreadable = {each.id: each for each in entries if each}, entries.count(None)

    @intent(whenever=True)
    def review_game(self, game: str) -> None:
        if found := self._entries.get(game):
            self._opened, self._opened_so_far = (
                review_table(copy(found.game), found.people),
                self._opened_so_far + 1,
            )

    @intent(whenever=True)
    def my_mistakes(self) -> None:
        if any(each.to_put_right for each in self._entries.values()):
            self._opened = Mistakes(self._entries.values())

    @intent(whenever=True)
    def show_list(self) -> None:
        self._opened = None

    @intent(quiet=True)
    def lines(self) -> Reply | None:
        reply = self._opened.lines() if isinstance(self._opened, TableActivity) else None
        if reply and reply["type"] == "lines":
            reply["edition"] += f" {self._opened_so_far}"
        return reply

    def _keep(self) -> Data:
        return {}

    def _fresh(self, kept: Kept) -> Self:
        return copy(self)

    def _resume(self, kept: Kept) -> None:
        self._opened = None

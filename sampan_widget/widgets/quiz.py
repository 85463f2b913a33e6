"""Fresh questions on every rule of a game."""

from collections.abc import Mapping
from typing import Any

from ..engine.dealing import checked_seed
from ..engine.rules import Variant, find_variant
from ..scene.quiz import quiz_scene
from ..scene.types import Scene
from ..teaching.question import Question
from ..teaching.quiz import Round
from ..words.packs import checked_pack
from .asking import Asking


class Quiz(Asking):
    """One question on each rule, from real play. A missed rule comes back with other cards.

    With a `seed`, everyone gets the same questions. `rules` is a dict of house rules.
    """

    def __init__(
        self,
        variant: str | Variant,
        *,
        seed: int | None = None,
        rules: Mapping[str, Any] | None = None,
        pack: str = "french",
    ) -> None:
        self._variant, self._seed = find_variant(variant, rules), checked_seed(seed)
        self._pack, self._rounds = checked_pack(self._variant, pack), 0
        self._on_restart()
        super().__init__()

    @property
    def _question(self) -> Question:
        return self._round.question

    def _moment(self) -> object:
        return super()._moment(), self._round.over

    def _draw(self) -> Scene:
        return quiz_scene(self._round, self._seed)

    def _on_next(self) -> None:
        self._round.go_on()

    def _on_restart(self) -> None:
        self._round = Round(self._variant, self._seed, self._rounds, self._pack)
        self._rounds += 1

"""Fresh questions on every rule of a game."""

from collections.abc import Mapping
from typing import Any

from ..activities.quiz import QuizActivity
from ..engine.dealing import checked_seed
from ..engine.rules import Variant, find_variant
from ..words.faces import checked_faces
from .layout import LayoutLike
from .surface import Surface


class Quiz(Surface[QuizActivity]):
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
        layout: LayoutLike = None,
    ) -> None:
        game = find_variant(variant, rules)
        super().__init__(QuizActivity(game, checked_seed(seed), checked_faces(game, pack)), layout)

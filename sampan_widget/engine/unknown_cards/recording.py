"""A real game as it is tapped in: one player's cards, and then each move."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from ..cards import Card, Cards, in_order
from ..dealing import Deal
from ..errors import IllegalMove
from ..lazy_imports import say
from ..notation.record_writer import write_partial_setup
from ..notation.unknown_writer import write_told
from .partial_setup import UNKNOWN, PartialSetup, Step
from .readings import Readings
from .replay import Moment, openers


def blank_setup(deal: Deal) -> PartialSetup:
    """As many cards in each place as this deal has, all unknown."""
    dealt = deal.position()
    hands = tuple((UNKNOWN,) * len(hand) for hand in dealt.hands)
    stock = (UNKNOWN,) * (len(dealt.pile) + len(dealt.stock))
    return PartialSetup(
        deal.variant, deal.players, hands, stock=stock, dealer=deal.dealer, practice=deal.practice
    )


def with_hand(setup: PartialSetup, seat: int, cards: list[Card]) -> PartialSetup:
    hands: tuple[Cards, ...] = (*setup.hands[:seat], in_order(cards), *setup.hands[seat + 1 :])
    return replace(setup, hands=hands)


class Recording:
    def __init__(self, setup: PartialSetup, steps: Iterable[Step] = ()) -> None:
        """Steps that were typed need not say who played each twin."""
        self.setup = setup
        self.steps = [step._replace(after=-1) for step in steps]
        self._follow()

    @property
    def openers(self) -> list[int]:
        """Those who may hold the Hund, until a move says which."""
        return [] if self.steps else [seat for seat in openers(self.setup) if seat is not None]

    def add(self, step: Step) -> None:
        """Or else raise `IllegalMove`, and stay as it is."""
        if self.openers and step.seat in self.openers:
            self._follow(step.seat)
        try:
            self.now: Moment = self._replayer.after(self.now, step)
        except IllegalMove as error:
            self._follow()
            cause = say("slip", count=len(self.steps) + 1, cause=error)
            raise IllegalMove(cause) from None
        self.steps.append(step)

    def _follow(self, opener: int | None = None) -> None:
        possible, said = openers(self.setup), self.steps[0].seat if self.steps else opener
        for each in [said] if said in possible else possible:
            if reading := next(iter(Readings(self.setup, each, self.steps)), None):
                self._replayer, self.now = reading
                return
        raise IllegalMove(say("no_stand_ins"))

    def add_what_fits(self, steps: Iterable[Step]) -> int:
        """Up to the first that does not. It gives how many were added."""
        before = len(self.steps)
        with suppress(IllegalMove):
            for step in steps:
                self.add(step)
        return len(self.steps) - before

    def cut_to(self, count: int) -> list[Step]:
        """Keep so many steps, and give the rest."""
        self.steps, rest = self.steps[:count], self.steps[count:]
        self._follow()
        return rest

    def __str__(self) -> str:
        words = (f" {step.move}{write_told(step, self.setup.players)}" for step in self.steps)
        return write_partial_setup(self.setup) + "".join(words) + "\n"

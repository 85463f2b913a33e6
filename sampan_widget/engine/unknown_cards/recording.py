"""A real game as it is tapped in: one player's cards, and then each move."""

from dataclasses import replace

from ..cards import Card, Cards, in_order
from ..dealing import Deal
from ..errors import IllegalMove
from ..lazy_imports import say
from ..notation.record_writer import write_partial_setup
from ..notation.unknown_writer import write_told
from .partial_setup import UNKNOWN, PartialSetup, Step
from .replay import Moment, Replayer, openers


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
    def __init__(self, setup: PartialSetup) -> None:
        self.setup = setup
        self.steps: list[Step] = []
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

    def take_back(self) -> Step:
        step = self.steps.pop()
        self._follow()
        return step

    def _follow(self, opener: int | None = None) -> None:
        possible, said = openers(self.setup), self.steps[0].seat if self.steps else opener
        self._replayer = Replayer(self.setup, said if said in possible else possible[0])
        self.now = self._replayer.start
        for step in self.steps:
            self.now = self._replayer.after(self.now, step)

    def __str__(self) -> str:
        words = (f" {step.move}{write_told(step, self.setup.players)}" for step in self.steps)
        return write_partial_setup(self.setup) + "".join(words) + "\n"

"""What a game with unknown cards knows for a fact, and the stand-ins that make its positions whole."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from ..cards import FLIP, Card, Cards, Move
from ..errors import IllegalMove, SetupError
from ..lazy_imports import say
from ..position import Position, lay_out_again
from ..rules import Rule
from .clues import Clues
from .partial_setup import UNKNOWN, PartialSetup, Step, named, without
from .readings import Contradiction, Readings, end_is_in_doubt
from .replay import NEED_EVERY_CARD, Moment, Replayer, openers

_MOST_DEALS = 200
_MOST_PLAYS = 50_000
"""How long to look for a deal in the few cases that clues do not cover, such as a block in Gööck."""


class Standing(NamedTuple):
    """How a node of a real game stands to what happened."""

    stand_ins: tuple[Cards, ...]  # by seat, the unknown cards that have not shown themselves in this line
    imagined: bool = False
    guessed: bool = False  # the record does not say who made this move
    turned: Card | None = None  # like `seat`, what a record must add to the move
    seat: int | None = None
    departs: bool = False  # it is the first imagined move of its line


@dataclass(frozen=True, slots=True)
class KnownFacts:
    setup: PartialSetup
    line: tuple[Step, ...]
    """The moves that were really made."""
    guesses: frozenset[int]
    """The numbers of those whose player is a guess. 0 is a guess at who holds the Hund."""
    clues: Clues
    """From that line alone."""
    first: Position
    """The deal that was imagined on reading, which agrees with the record's variations too."""
    start: Position
    imagining: int = 0
    source: str = ""
    """A record that gives `first` again."""
    end_in_doubt: bool = False
    """Whether the hand is over after the last real move, or who has won it, depends on the guesses."""

    @staticmethod
    def of(setup: PartialSetup, steps: Sequence[Step]) -> "KnownFacts":
        """The steps form a tree, parents first. Those that are not imagined form one line."""
        real = [place for place, step in enumerate(steps) if not step.imagined]
        others = [place for place, step in enumerate(steps) if step.imagined]
        line = tuple(steps[place]._replace(after=count - 1) for count, place in enumerate(real))
        fitting, faults = {}, []
        for opener in openers(setup):
            try:
                fitting[opener] = Readings(setup, opener, line).first(real)
            except Contradiction as fault:
                faults.append(fault)
        faults = [] if fitting else faults
        for opener, reading in fitting.items():
            replayer, moments = reading.replayer, list(reading.end.back())
            clues = replayer.clues.copy()
            try:
                _replay(
                    replayer,
                    steps,
                    others,
                    {-1: replayer.start, **dict(zip(real[::-1], moments, strict=True))},
                )
            except Contradiction as fault:
                faults.append(fault)
                continue
            numbers = {moment.number for moment in moments if moment.guessed}
            guesses = frozenset(range(len(real) + 1) if len(fitting) > 1 else numbers)
            in_doubt = len({each.outcome for each in fitting.values()}) > 1
            in_doubt = in_doubt or end_is_in_doubt(reading, opener, line)
            start = _deal(setup, replayer.clues, steps, 0)
            return KnownFacts(setup, line, guesses, clues, start, start, end_in_doubt=in_doubt)
        raise max(faults, key=lambda fault: fault.number)

    def imagined(self, imagining: int) -> "KnownFacts":
        """The same facts with other stand-ins. The same number gives the same ones."""
        start = _deal(self.setup, self.clues, self.line, imagining) if imagining else self.first
        return replace(self, start=start, imagining=imagining)

    def at_start(self) -> Standing:
        return Standing(tuple(map(without, self.start.hands, self.setup.hands)))

    def after(self, was: Standing, number: int, before: Position, move: Move) -> Standing:
        """The standing of move `number`."""
        imagined = was.imagined or number > len(self.line) or self.line[number - 1].move is not move
        guessed, stand_ins, seat = not imagined and number in self.guesses, was.stand_ins, before.to_act
        assert seat is not None
        turned = player = None
        if move is FLIP and self.setup.stock[-len(before.stock)] is UNKNOWN:
            turned = before.stock[0]
        elif isinstance(move, Card) and before.hands[seat].count(move) == stand_ins[seat].count(move):
            hidden_opener = before.rule is Rule.OPEN_WITH_HUND and self.setup.turn is None
            several = self.guesses or sum(map(bool, stand_ins)) > 1
            if (before.rule is Rule.PLAY_TWIN or hidden_opener) and several:
                player = None if guessed else seat
            stand_ins = (*stand_ins[:seat], without(stand_ins[seat], (move,)), *stand_ins[seat + 1 :])
        return Standing(stand_ins, imagined, guessed, turned, player, imagined and not was.imagined)

    def sure_hand(self, position: Position, standing: Standing, seat: int) -> Cards:
        """A hand with `UNKNOWN` for each stand-in, apart from those that the real moves go on to show."""
        stand_ins = standing.stand_ins[seat]
        spent = without(without(self.start.hands[seat], self.setup.hands[seat]), stand_ins)
        unsure = without(stand_ins, () if self.guesses else without(self.clues.held[seat], spent))
        return (*without(position.hands[seat], unsure), *[UNKNOWN] * len(unsure))

    def sure_stock(self, position: Position) -> Cards:
        return self.setup.stock[len(self.setup.stock) - len(position.stock) :]

    def knows_who_acts(self, position: Position, standing: Standing, number: int) -> bool:
        """False where that is up to the stand-ins, and no real move goes on to tell."""
        if not standing.imagined and number < len(self.line):
            return number + 1 not in self.guesses
        if not position.pile:
            return 0 not in self.guesses
        if standing.imagined or not (position.variant.seeks_twin(position) and any(standing.stand_ins)):
            return True
        twins = position.variant.answers(position.pile[-1])
        held = (named(self.sure_hand(position, standing, seat)) for seat in range(len(position.hands)))
        return not all(map(twins.isdisjoint, held)) or twins.isdisjoint(self.clues.free)


def _replay(replayer: Replayer, steps: Sequence[Step], places: list[int], moments: dict[int, Moment]) -> None:
    for place in places:
        before = moments[steps[place].after]
        try:
            moments[place] = replayer.after(before, steps[place])
        except IllegalMove as error:
            raise Contradiction.after(before, error, place) from None


def _deal(setup: PartialSetup, clues: Clues, steps: Sequence[Step], seed: int) -> Position:
    """A deal in which every step is legal. If possible, no stand-in is what ends the hand."""
    rng, found = Random(seed), None
    for _ in range(min(_MOST_DEALS, 2 + _MOST_PLAYS // (len(steps) + 1))):
        hands, stock = clues.deal(rng)
        try:
            start = lay_out_again(replace(setup, hands=hands, stock=stock).position(), pack=setup.pack)
            positions = [start]
            for step in steps:
                positions.append(positions[step.after + 1].play(step.move))
        except (IllegalMove, SetupError):
            continue
        if not any(each.rule in NEED_EVERY_CARD for each in positions):
            return start
        found = found or start
    if found is None:
        raise SetupError(say("no_stand_ins"))
    return found

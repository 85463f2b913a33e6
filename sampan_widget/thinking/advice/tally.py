"""What is counted in the trial hands after one move. Every reason that is given comes from here."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...engine.position import Position
from ...engine.rules import Rule
from ...words.advice.reasons import LATER, Event


class Tally(NamedTuple):
    hands: int = 0
    successes: int = 0
    events: tuple[tuple[Event, int], ...] = ()
    cards_later: int = 0
    """The seat's cards `LATER` moves on, or at its end if that came sooner, summed over the hands."""

    def count(self, event: Event) -> int:
        return dict(self.events).get(event, 0)

    def with_hand(self, seat: int, positions: Sequence[Position], *, succeeded: bool) -> "Tally":
        """One more hand. `positions` begin just after the move."""
        events = Counter(dict(self.events))
        events.update(_events(seat, positions))
        cards = len(positions[: LATER + 1][-1].hands[seat])
        return Tally(
            self.hands + 1, self.successes + succeeded, tuple(events.items()), self.cards_later + cards
        )


def _events(seat: int, positions: Sequence[Position]) -> Iterator[Event]:
    after = positions[0]
    if after.rule is Rule.MATCH and after.to_act == after.left_of(seat):
        yield "next_matches"
    if after.rule is Rule.PLAY_TWIN:
        yield "own_twin" if after.to_act == seat else "other_twin"
    if next((each.rule for each in positions if each.to_act == seat), None) is Rule.PICK_UP:
        yield "picks_up"

"""Replaying the moves of a real game with its unknown cards left unknown. The rules judge every move."""

from collections.abc import Iterator
from copy import copy
from dataclasses import replace
from typing import NamedTuple, NoReturn, cast

from ..cards import FLIP, HUND, PICKUP, Card, Cards, Move, in_order
from ..errors import IllegalMove, SetupError
from ..lazy_imports import refusal, say
from ..position import Position
from ..rules import LEADS, Rule
from ..state import State
from .clues import Clues, Lack
from .partial_setup import UNKNOWN, PartialSetup, Step, without

NEED_EVERY_CARD = (Rule.BLOCKED, Rule.FEWEST_CARDS)
"""The endings that an unknown card could prevent."""


class Moment(NamedTuple):
    """A point in a line of play. Its positions hold `UNKNOWN`, so they must not leave the package."""

    position: Position
    spent: tuple[Cards, ...]  # by seat, the unknown cards that have shown themselves in this line
    number: int = 0
    before: "Moment | None" = None
    move: Move | None = None
    facing: Position | None = None  # what the move was made from, once its card had shown itself
    guessed: bool = False  # the record does not say who made it

    def back(self) -> Iterator["Moment"]:
        moment = self
        while moment.before:
            yield moment
            moment = moment.before


def openers(setup: PartialSetup) -> list[int | None]:
    """The seats that might open with an unknown Hund, or just `None` where there is no such doubt."""
    if setup.pile or not setup.variant.has_hund or HUND not in setup.rest:
        return [None]
    seats: list[int | None] = [seat for seat, hand in enumerate(setup.hands) if UNKNOWN in hand]
    return [setup.turn] if setup.turn in seats else seats or [None]


class Replayer:
    """It gathers clues as it goes. After a refusal they are spoilt, so start another."""

    def __init__(self, setup: PartialSetup, opener: int | None) -> None:
        self.setup, self.clues = setup, Clues(setup)
        try:
            self.start = self._starting(opener, HUND)
        except SetupError:  # where there are no turns, `turn:` may be saying who holds the twin
            seat, top = setup.turn, setup.pile[-1] if setup.pile else None
            if setup.variant.has_turns or seat is None or setup.leading or top not in setup.rest:
                raise
            if UNKNOWN not in setup.hands[seat]:
                raise
            self.start = self._starting(seat, top)
        position = self.start.position
        if setup.turn is not None and setup.pile and not setup.variant.has_turns:
            top = setup.pile[-1]
            for seat, lacks in enumerate(self.clues.lacks if position.rule is not Rule.PLAY_TWIN else ()):
                lacks.update(dict.fromkeys(setup.variant.answers(top), Lack(seat, 0, FLIP, top)))
            if self.clues.impasse():
                setup.refuse("turn", "twin_is_somewhere", card=top)

    def _starting(self, seat: int | None, card: Card) -> Moment:
        hands = self.setup.hands if seat is None else _showing(self.setup.hands, seat, card)
        position = _frozen(_thawed(replace(self.setup, hands=hands).position()))
        if seat is not None:
            self.clues.hold(seat, card, 0)
        return Moment(position, tuple(self.clues.held))

    def copy(self) -> "Replayer":
        other = copy(self)
        other.clues = self.clues.copy()
        return other

    def after(self, moment: Moment, step: Step, guess: int | None = None) -> Moment:
        """The next moment, or an `IllegalMove` that names the earlier move which this one contradicts.

        `guess` is who played a twin, if the step does not say.
        """
        position, move, spent, guessed = moment.position, step.move, moment.spent, False
        if position.outcome:
            raise IllegalMove(refusal(position.view(None), move))
        table, clues = _thawed(position), self.clues
        known_before = len(clues.free), sum(map(len, clues.lacks))
        seeking = twin_is_unknown(position)
        seat, doubt = position._turn, twin_players(position, move)
        if is_twin := bool(doubt):
            seat = next(each for each in (step.seat, guess, doubt[0]) if each is not None)
            guessed = step.seat is None and (len(doubt) > 1 or any(each.guessed for each in moment.back()))
        elif step.seat not in (None, seat):
            raise IllegalMove(say("other_player", name=position.players[seat]))
        if isinstance(move, Card) and move not in table.hands[seat]:
            if not is_twin and move not in _legal_with(position, seat, move):
                self._refuse(moment, seat, move)
            self._show(moment, seat, move)
            table.hands = _showing(table.hands, seat, move)
            spent = (*spent[:seat], (*spent[seat], move), *spent[seat + 1 :])
        facing = _frozen(table)
        if move not in facing.legal_moves():
            self._refuse(moment, facing._turn, move)
        if seeking and not is_twin:
            for other in range(len(position.hands)):
                self._note_lack(moment, other, move)
        elif not isinstance(move, Card):
            self._note_lack(moment, seat, move)
        table = _thawed(facing)
        if move is FLIP:
            table.stock = (self._turned(moment, step.turned), *table.stock[1:])
        if known_before != (len(clues.free), sum(map(len, clues.lacks))) and (lacks := clues.impasse()):
            told = list(dict.fromkeys(map(self._lack, lacks)))[-4:]
            raise IllegalMove(say("no_deal_fits", cause=told))
        position.variant.make_move(table, move)
        if facing.rule in LEADS:  # it falls to whoever played the last card, even if one was turned up since
            guessed = next((each.guessed for each in moment.back() if isinstance(each.move, Card)), False)
        return Moment(_frozen(table), spent, moment.number + 1, moment, move, facing, guessed)

    def _show(self, moment: Moment, seat: int, card: Card) -> None:
        """One of a seat's unknown cards turns out to be this one."""
        position, clues = moment.position, self.clues
        name = position.players[seat]
        if card in without(clues.held[seat], moment.spent[seat]):  # as another line has shown
            return
        if card not in clues.free:
            raise IllegalMove(self._whereabouts(moment, card))
        if UNKNOWN not in position.hands[seat]:
            raise IllegalMove(say("all_cards_known", name=name, card=card))
        if lack := clues.lacks[seat].get(card):
            raise IllegalMove(say("had_none", name=name, card=card, cause=self._lack(lack)))
        if not clues.room(seat):
            latest = max(clues.shown_at[each] for each in clues.held[seat])
            raise IllegalMove(say("shown_in_other_lines", name=name, card=card, at=latest))
        clues.hold(seat, card, moment.number + 1)

    def _turned(self, moment: Moment, card: Card | None) -> Card:
        stock, clues = moment.position.stock, self.clues
        place = len(clues.stock) - len(stock)
        if card is None:
            if stock[0] is UNKNOWN:
                raise IllegalMove(say("flip_which"))
            return stock[0]
        if clues.stock[place] is UNKNOWN:
            if card not in clues.free:
                raise IllegalMove(self._whereabouts(moment, card))
            clues.turn_up(place, card, moment.number + 1)
        elif (there := clues.stock[place]) is not card:
            raise IllegalMove(say("other_flip", card=there, at=clues.shown_at.get(there, 0)))
        return card

    def _note_lack(self, moment: Moment, seat: int, move: Move) -> None:
        """The seat holds no card with which the rules would have forbidden this move."""
        position, clues = moment.position, self.clues
        if UNKNOWN not in position.hands[seat] or not position.pile:
            return
        top, lacks = position.pile[-1], clues.lacks[seat]

        def forbids(card: Card) -> bool:
            if position.variant.has_turns:
                return move not in _legal_with(position, seat, card)
            return card in position.variant.answers(top)

        for card in filter(forbids, without(clues.held[seat], moment.spent[seat])):
            name = position.players[seat]
            raise IllegalMove(say("holds_in_other_line", name=name, card=card, at=clues.shown_at[card]))
        for card in clues.free:
            if card not in lacks and forbids(card):
                lacks[card] = Lack(seat, moment.number + 1, move, top)

    def _lack(self, lack: Lack) -> str:
        variant, name = self.setup.variant, self.setup.players[lack.seat]
        if not variant.has_turns:
            return say("lacked_twin", card=lack.top, at=lack.number)
        kind = variant.asks_for(lack.top) if lack.move is PICKUP else HUND.rank
        if isinstance(kind, Card):
            return say("lacked_match", name=name, card=kind, at=lack.number)
        return say("lacked", name=name, kind_of_card=kind, at=lack.number)

    def _whereabouts(self, moment: Moment, card: Card) -> str:
        position = moment.position
        if card not in self.setup.pack:
            return say("not_in_pack", card=card, game=position.variant.name, pack=self.setup.pack)
        for name, hand in zip(position.players, position.hands, strict=True):
            if card in hand:
                return say("card_is_held", card=card, name=name, at=_last_moved(moment, card, -1))
        if card in position.pile:
            return say("card_is_on_pile", card=card, at=_last_moved(moment, card, 1))
        return say("card_is_elsewhere", card=card, at=self.clues.shown_at.get(card, 0))

    def _refuse(self, moment: Moment, seat: int, move: Move) -> NoReturn:
        """The usual refusal takes a hand to be all there, so it serves only where that is so."""
        position = moment.position
        name, legal = position.players[seat], position.legal_moves()
        if position.rule in (Rule.MATCH, Rule.PLAY_TWIN, Rule.EIGHT_ON_HUND) and not isinstance(move, Card):
            card = cast(Card, legal[0])
            raise IllegalMove(say("holds_a_match", name=name, card=card, at=_last_moved(moment, card, -1)))
        if not position.pile:
            raise IllegalMove(say("hund_first" if position.variant.has_hund else "flip_first"))
        if not isinstance(move, Card):
            raise IllegalMove(say("lead_is_due" if UNKNOWN in legal else "not_that_action", name=name))
        if move not in self.setup.pack:
            raise IllegalMove(self._whereabouts(moment, move))
        top = position.pile[-1]
        raise IllegalMove(say("does_not_answer", card=move, top=top, at=_last_moved(moment, top, 1)))


def twin_is_unknown(position: Position) -> bool:
    """Whether everyone is looking for a twin, and an unknown card may be it."""
    seeking = position.variant.seeks_twin(position) and position.rule is not Rule.PLAY_TWIN
    return seeking and any(UNKNOWN in hand for hand in position.hands)


def twin_players(position: Position, move: Move) -> list[int]:
    """Who may have made this move, if it is a twin that was unknown. The longest hand comes first."""
    if not (twin_is_unknown(position) and move in position.variant.answers(position.pile[-1])):
        return []
    seats = (seat for seat, hand in enumerate(position.hands) if UNKNOWN in hand)
    return sorted(seats, key=lambda seat: -len(position.hands[seat]))


def _last_moved(moment: Moment, card: Card, onto_pile: int) -> int:
    """The last move that put this card on the pile (1) or took it off (-1). 0 is the start."""
    for each in moment.back():
        if each.facing and each.position.pile.count(card) - each.facing.pile.count(card) == onto_pile:
            return each.number
    return 0


def _showing(hands: tuple[Cards, ...], seat: int, card: Card) -> tuple[Cards, ...]:
    return (*hands[:seat], in_order((*without(hands[seat], (UNKNOWN,)), card)), *hands[seat + 1 :])


def _legal_with(position: Position, seat: int, card: Card) -> tuple[Move, ...]:
    table = _thawed(position)
    table.hands = (*table.hands[:seat], (*table.hands[seat], card), *table.hands[seat + 1 :])
    return position.variant.duty(table)[1]


def _thawed(position: Position) -> State:
    table = State()
    for name in State.__slots__:
        setattr(table, name, getattr(position, name))
    return table


def _frozen(table: State) -> Position:
    """The hand is over only if it is so whatever the unknown cards are."""
    outcome = table.variant.ending(table)
    if outcome and outcome.reason in NEED_EVERY_CARD and any(UNKNOWN in hand for hand in table.hands):
        outcome = None
    table.outcome = outcome
    table.rule, table._legal = (outcome.reason, ()) if outcome else table.variant.duty(table)
    table.__class__ = Position
    return cast(Position, table)

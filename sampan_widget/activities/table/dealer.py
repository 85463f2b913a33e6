"""New deals and matches, and the Game menu that sets them up."""

import re
from dataclasses import replace

from ...engine.dealing import Deal, checked_seed
from ...engine.errors import SetupError
from ...engine.game import Game
from ...engine.match import Match
from ...engine.players import names_for
from ...engine.rules import Variant, find_variant
from ...scene.types import Control, Scene
from ...thinking.bots import BOT_NAMES, seat_bots
from ...words import match as words
from ...words.buttons import LABELS
from ...words.errors import message
from ...words.felt import subtitle
from ..choices import game_choices
from ..controls import button, entry, field, select, small_number
from ..intents import intent
from ..keeping.reading import Data, Kept
from .clock import Clock
from .guests import Guests
from .opening import Opening
from .room import Room, Sitting
from .secrecy import Secrecy

_MATCH_LENGTHS = (3, 5, 10)
_OPENINGS = ("at_once", "high_card", "janken")


class Dealer:
    def __init__(self, room: Room, guests: Guests, opening: str = "at_once") -> None:
        self._room, self._guests, self._opening = room, guests, opening
        self._practice = False
        self._length: int | None = None
        self.follow_pack()

    def add_to(self, scene: Scene) -> None:
        match, outcome = self._room.contest.match, self._room.game.position.outcome
        scene["controls"].append(button(LABELS["new_deal"], self.new_deal, icon="deal"))
        if match is None:
            return
        running, deal = bool(match.results or match.length), match.deal
        scene["subtitle"] = subtitle(deal.variant, deal.seed, deal.practice, match.hand if running else None)
        if running:
            scene["notes"] += [
                {"text": words.tally_heading(match), "heading": True},
                {"text": words.tally(match, outcome)},
            ]
        if outcome:
            scene["notes"].append({"text": words.match_news(match, outcome), "heading": match.is_last_hand})
            if not match.is_last_hand:
                scene["actions"].append(button(LABELS["next_hand"], self.next_hand, primary=True))

    def game_controls(self) -> list[Control]:
        room, start = self._room, self._room.game.start
        seats, deal = len(start.players), room.game.deal
        people = [(0, LABELS["nobody"]), *((count, str(count)) for count in range(1, seats + 1))]
        bots = [(name, name.capitalize()) for name in BOT_NAMES]
        bot = next((name for name in BOT_NAMES if seat_bots(name, seats) == room.clock.bots), "")
        lengths = [("", LABELS["open_ended"]), *((count, words.hands(count)) for count in _MATCH_LENGTHS)]
        packs = [(size, LABELS[size]) for size in ("full", "practice")]
        return [
            *game_choices(
                start.variant,
                seats,
                game=entry(self.game),
                players=entry(self.players),
                rule=lambda rule: entry(self.house_rule, rule=rule),
            ),
            select(LABELS["pack"], entry(self.pack), "practice" if self._practice else "full", packs),
            select(LABELS["people"], entry(self.people), len(room.secrecy.humans), people),
            select(LABELS["bots"], entry(self.bots), bot, bots if bot else [("", LABELS["own_bots"]), *bots]),
            select(LABELS["match"], entry(self.match), self._length or "", lengths),
            field(LABELS["seed"], entry(self.seed), LABELS["deal_seed"], str(deal.seed) if deal else ""),
            button(LABELS["previous"], self.previous, disabled=not room.has_earlier),
        ]

    def opening_control(self) -> Control:
        ways = ((way, LABELS[way]) for way in _OPENINGS)
        return select(LABELS["opening"], entry(self.opening), self._opening, ways)

    def follow_pack(self) -> None:
        """The next deal is from the same pack as the game on the table, if that was dealt."""
        if deal := self._room.game.deal:
            self._practice = deal.practice

    def begin(self, deal: Deal, *, first: bool = False) -> None:
        """The first hand of a match. With `first`, there is no earlier game to keep."""
        if self._opening == "at_once":
            self._deal(Match(deal, self._length), first=first)
            return
        opening = Opening(self._room, deal, janken=self._opening == "janken")
        self._deal(Match(opening.seating.deal, self._length), first=first)
        self._room.take_over(opening)

    def _deal(self, match: Match, *, first: bool = False) -> None:
        sitting = self._guests.at(Game.dealt(match.deal), "page", match)
        (self._room.reseat if first else self._room.sit_down)(sitting)
        self.follow_pack()

    def _afresh(
        self, variant: Variant | None = None, count: int | None = None, seed: int | None = None
    ) -> None:
        variant = variant or self._room.game.start.variant
        names, counts = self._guests.names, variant.player_counts
        names = names_for(names, min(max(count or len(names), counts[0]), counts[-1]))
        self._guests.arrive(names)
        self.begin(Deal.of(variant, names, seed=seed, practice=self._practice))

    @intent(whenever=True)
    def new_deal(self) -> None:
        """In the middle of a match the tally stands, and a hand that was not finished is dealt again."""
        match, over = self._room.contest.match, self._room.game.position.outcome
        if match and over and match.length and not match.is_last_hand:
            self.next_hand()
        elif match and match.results and not over:
            self._deal(match._replace(deal=replace(match.deal, seed=checked_seed(None))))
        else:
            self._afresh()

    @intent()
    def next_hand(self) -> None:
        match, outcome = self._room.contest.match, self._room.game.position.outcome
        if match and outcome and not match.is_last_hand:
            self._deal(match.after(outcome))

    @intent(whenever=True)
    def seed(self, value: str) -> None:
        if not re.fullmatch(r"-?[0-9]{1,100}", value.strip()):
            raise SetupError(message("seed_kind"))
        deal = self._room.game.deal
        if deal and self._opening == "at_once":  # whoever deals now, so that a later hand can be had again
            self.begin(replace(deal, seed=int(value)))
        else:
            self._afresh(seed=int(value))

    @intent(whenever=True)
    def game(self, value: str) -> None:
        self._afresh(find_variant(value))

    @intent(whenever=True)
    def players(self, value: str) -> None:
        self._afresh(count=small_number(value))

    @intent(whenever=True)
    def house_rule(self, value: str, rule: str) -> None:
        self._afresh(self._room.game.start.variant.with_rules({rule: value}))

    @intent(whenever=True)
    def pack(self, value: str) -> None:
        self._practice = value == "practice"
        self._afresh()

    @intent(whenever=True)
    def match(self, value: str) -> None:
        self._length = small_number(value) or None
        self._afresh()

    @intent(whenever=True)
    def opening(self, value: str) -> None:
        if value in _OPENINGS:
            self._opening = value
            if value != "at_once":
                self._afresh()

    @intent(whenever=True)
    def people(self, value: str) -> None:
        """The game goes on, with people in place of bots or bots in place of people."""
        room, guests, game = self._room, self._guests, self._room.game
        guests.choose_people(small_number(value) or 0)
        humans, was = guests.humans_at(game), room.secrecy
        secrecy = Secrecy(game, humans, open_hands=was.chose_open_hands, opened_for_now=was.open_hands)
        clock = Clock(game, guests.bots_at(game), room.clock.seed, humans)
        if room.clock.held and was.humans:
            clock.hold()
        room.reseat(Sitting(room.contest, secrecy, clock))

    @intent(whenever=True)
    def bots(self, value: str) -> None:
        if value in BOT_NAMES:
            self._room.clock.seat_bots(seat_bots(value, len(self._room.clock.bots)))
            self._guests.choose_bot(self._room.clock.bots[0])

    @intent(whenever=True)
    def previous(self) -> None:
        if self._room.has_earlier:
            self._room.return_to_last()
            self.follow_pack()
            if self._room.contest.source != "editor":
                self._guests.take_from_table()

    def keep(self) -> Data:
        showing = self._room.mode.keep() if isinstance(self._room.mode, Opening) else None
        return {
            "opening": self._opening,
            "practice": self._practice,
            "length": self._length,
            "showing": showing,
        }

    def resume(self, kept: Kept) -> None:
        self._opening, self._practice = kept.one_of("opening", _OPENINGS), kept.flag("practice")
        self._length = kept.below_or_none("length", 100)
        if kept.has("showing"):
            self._room.take_over(Opening.restored(kept.part("showing"), self._room))

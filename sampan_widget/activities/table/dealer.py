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
from ...words.comparison import COMPARE, COMPARE_TIP
from ...words.errors import message
from ...words.felt import subtitle
from ...words.playing import ASK_PEOPLE
from ..choices import game_choices
from ..controls import button, entry, field, select, small_number, timer
from ..intents import intent
from ..keeping.reading import Data, Kept
from .clock import Clock
from .comparing import Comparing
from .guests import Guests
from .opening import Opening
from .room import Room, Sitting
from .say_so import SaySo
from .secrecy import Secrecy

_MATCH_LENGTHS = (3, 5, 10)
_OPENINGS = ("at_once", "high_card", "janken")


class Dealer:
    def __init__(self, room: Room, guests: Guests, say_so: SaySo, opening: str) -> None:
        self._room, self._guests, self._say_so, self._opening = room, guests, say_so, opening
        self._practice = False
        self._length: int | None = None
        self.comparing = Comparing(self._to_compare)
        self.follow_pack()

    def add_to(self, scene: Scene) -> None:
        close = button(LABELS["close_rules"], self.close_compare, primary=True, key="Escape")
        self.comparing.add_to(scene, close, timer(self.compare_more, 0))
        match, outcome = self._room.contest.match, self._room.contest.outcome
        scene["controls"].append(button(LABELS["new_deal"], self.new_deal, icon="deal"))
        if match is None:
            return
        running, deal = bool(match.results or match.length), match.deal
        scene["subtitle"] = subtitle(deal, match.hand if running else None)
        if running:
            scene["notes"] += [
                {"text": words.tally_heading(match), "heading": True},
                {"text": words.tally(match, self._room.contest.result)},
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
            button(COMPARE, self.compare, tip=COMPARE_TIP),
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

    def _to_compare(self) -> Deal:
        start = self._room.game.start
        return Deal.of(start.variant, start.players, seed=0, practice=self._practice)

    def follow_pack(self) -> None:
        """The next deal is from the same pack as the game on the table, if that was dealt."""
        if deal := self._room.game.deal:
            self._practice = deal.practice

    def follow_match(self) -> None:
        """A match that is opened or returned to goes on as it was."""
        self.follow_pack()
        if (match := self._room.contest.match) and match.length:
            self._length = match.length

    def begin(self, deal: Deal, *, keep_last: bool = True) -> None:
        """The first hand of a match."""
        self._show_deal(Match(deal, self._length), keep_last=keep_last)

    def _show_deal(self, match: Match, *, keep_last: bool = True) -> None:
        if self._opening == "at_once":
            self._deal(match, keep_last=keep_last)
            return
        janken = self._opening == "janken"
        opening = Opening(self._room, match.deal, janken=janken, seated=bool(match.results))
        self._deal(match._replace(deal=opening.seating.deal), keep_last=keep_last)
        self._room.open_with(opening)

    def _deal(self, match: Match, *, keep_last: bool = True) -> None:
        sitting = self._guests.at(Game.dealt(match.deal), "page", match)
        (self._room.sit_down if keep_last else self._room.reseat)(sitting)
        self.follow_pack()

    def _afresh(
        self,
        variant: Variant | None = None,
        count: int | None = None,
        seed: int | None = None,
        *,
        keep_last: bool = True,
    ) -> None:
        """A new match."""
        variant = variant or self._room.game.start.variant
        names, counts = self._guests.names, variant.player_counts
        names = names_for(names, min(max(count or len(names), counts[0]), counts[-1]))
        self._guests.arrive(names)
        self.begin(Deal.of(variant, names, seed=seed, practice=self._practice), keep_last=keep_last)

    def _again(
        self, variant: Variant | None = None, seed: int | None = None, *, keep_last: bool = True
    ) -> None:
        """Other cards. A tally that is on show stands, and a hand that was not finished does not count."""
        match, over = self._room.contest.match, self._room.contest.result
        if match and over:
            match = match.after(over) if (match.results or match.length) and not match.is_last_hand else None
        if not (match and match.results):
            self._afresh(variant, seed=seed, keep_last=keep_last)
            return
        deal = replace(match.deal, variant=variant or match.deal.variant, practice=self._practice)
        # A seed that is typed gives everyone the same cards, so it comes with the usual dealer.
        dealer = deal.dealer if seed is None else len(deal.players) - 1
        deal = replace(deal, seed=checked_seed(seed), dealer=dealer)
        self._show_deal(match._replace(deal=deal), keep_last=keep_last)

    @intent(whenever=True)
    def new_deal(self) -> None:
        self._again()

    @intent()
    def next_hand(self) -> None:
        match, outcome = self._room.contest.match, self._room.contest.outcome
        if match and outcome and not match.is_last_hand:
            self._deal(match.after(outcome))

    @intent(whenever=True)
    def seed(self, value: str) -> None:
        if not re.fullmatch(r"-?[0-9]{1,100}", value.strip()):
            raise SetupError(message("seed_kind"))
        self._again(seed=int(value))

    @intent(whenever=True)
    def game(self, value: str) -> None:
        self._afresh(find_variant(value))

    @intent(whenever=True)
    def players(self, value: str) -> None:
        self._afresh(count=small_number(value))

    @intent(whenever=True)
    def house_rule(self, value: str, rule: str) -> None:
        self._again(self._room.game.start.variant.with_rules({rule: value}))

    @intent(whenever=True)
    def compare(self) -> None:
        self.comparing.showing = True

    @intent(whenever=True)
    def compare_more(self) -> None:
        self.comparing.play_on()

    @intent(whenever=True)
    def close_compare(self) -> None:
        self.comparing.showing = False

    @intent(whenever=True)
    def pack(self, value: str) -> None:
        self._practice = value == "practice"
        self._again()

    @intent(whenever=True)
    def match(self, value: str) -> None:
        self._length = small_number(value) or None
        self._afresh()

    @intent(whenever=True)
    def opening(self, value: str) -> None:
        if value in _OPENINGS:
            self._opening = value
            if value != "at_once":
                self._again()

    @intent(whenever=True)
    def people(self, value: str) -> None:
        """At a shared screen, no card that was seen stays in play, and no hidden one passes to a rival."""
        room, count = self._room, small_number(value) or 0
        if count == len(room.secrecy.humans):
            return
        shared = room.secrecy.shares_screen or (count > 1 and not room.secrecy.open_hands)
        if shared and room.game.deal and not room.contest.outcome:
            self._guests.choose_people(count)
            self._again(keep_last=len(room.game.nodes) > 1)
        else:
            self._say_so.ask(ASK_PEOPLE, lambda: self._change_people(count))

    def _change_people(self, count: int) -> None:
        """The game goes on, with people in place of bots or bots in place of people."""
        room, guests, game = self._room, self._guests, self._room.game
        guests.choose_people(count)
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
            self.follow_match()
            if self._room.contest.source != "editor":
                self._guests.take_from_table()

    def keep(self) -> Data:
        opening = self._room.opening
        showing = (
            opening.keep() | {"left": self._room.mode is not opening}
            if isinstance(opening, Opening)
            else None
        )
        return {
            "opening": self._opening,
            "practice": self._practice,
            "length": self._length,
            "showing": showing,
            "comparing": self.comparing.showing,  # the hands are played again
        }

    def resume(self, kept: Kept) -> None:
        self._opening, self._practice = kept.one_of("opening", _OPENINGS), kept.flag("practice")
        self._length = kept.below_or_none("length", 100)
        self.comparing.showing = kept.flag("comparing")
        if kept.has("showing"):
            opening = kept.part("showing")
            self._room.open_with(Opening.restored(opening, self._room), showing=not opening.flag("left"))

"""New deals and matches, and the Game menu that sets them up."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ..engine.dealing import Deal, checked_seed
from ..engine.errors import SetupError
from ..engine.game import Game
from ..engine.match import Match
from ..engine.players import names_for
from ..engine.rules import Variant, find_variant
from ..engine.seams import say
from ..scene.choices import game_choices
from ..scene.controls import button, field, select
from ..scene.types import Control, Scene
from ..thinking.bots import BOT_NAMES, Bot, seat_bots
from ..words import play as words
from ..words.play import LABELS
from ..words.table import subtitle
from .host import Host
from .sitting import Sitting

_MATCH_LENGTHS = (3, 5, 10)
_OPENINGS = ("at_once", "high_card", "janken")


class Dealer:
    """It knows players by name, because a draw for seats moves them about."""

    def __init__(self, host: Host, opening: str) -> None:
        sitting, start = host.sitting, host.sitting.game.start
        self.host, self.opening = host, opening
        self.arrivals = start.players
        self.people = {start.players[seat] for seat in sitting.humans}
        self.bots = dict(zip(start.players, sitting.bots, strict=True))
        self.spare_bot = sitting.bots[-1]
        self.practice = bool(sitting.game._deal and sitting.game._deal.practice)
        self.length: int | None = None

    def add_to(self, scene: Scene) -> None:
        sitting = self.host.sitting
        match, outcome = sitting.match, sitting.game.position.outcome
        scene["controls"].append(button(LABELS["new_deal"], "new_deal", icon="deal"))
        if match is None:
            return
        running = bool(match.results or match.length)
        scene["subtitle"] = subtitle(
            match.deal.variant, match.deal.seed, match.deal.practice, match.hand if running else None
        )
        if running:
            scene["notes"] += [
                {"text": words.tally_heading(match), "heading": True},
                {"text": words.tally(match, outcome)},
            ]
        if outcome:
            scene["notes"].append({"text": words.match_news(match, outcome), "heading": match.is_last_hand})
            if not match.is_last_hand:
                scene["actions"].append(button(LABELS["next_hand"], "next_hand", primary=True))

    def game_controls(self) -> list[Control]:
        sitting, start = self.host.sitting, self.host.sitting.game.start
        people = [(0, LABELS["nobody"]), *((count, str(count)) for count in range(1, len(start.players) + 1))]
        bots = [(name, name.capitalize()) for name in BOT_NAMES]
        bot = next((name for name in BOT_NAMES if seat_bots(name, len(sitting.bots)) == sitting.bots), "")
        lengths = [("", LABELS["open_ended"]), *((count, words.hands(count)) for count in _MATCH_LENGTHS)]
        packs = [(size, LABELS[size]) for size in ("full", "practice")]
        return [
            *game_choices(start.variant, len(start.players)),
            select(LABELS["pack"], "pack", "practice" if self.practice else "full", packs),
            select(LABELS["people"], "people", len(sitting.humans), people),
            select(LABELS["bots"], "bots", bot, bots if bot else [("", LABELS["own_bots"]), *bots]),
            select(LABELS["match"], "match", self.length or "", lengths),
            field(
                LABELS["seed"],
                "seed",
                LABELS["deal_seed"],
                str(sitting.match.deal.seed) if sitting.match else "",
            ),
            button(LABELS["previous"], "previous", disabled=not self.host.earlier),
        ]

    def opening_control(self) -> Control:
        return select(LABELS["opening"], "opening", self.opening, ((way, LABELS[way]) for way in _OPENINGS))

    def seat(self, game: Game) -> Sitting:
        """The same people and bots at another game. Where the names are new, people take the first seats."""
        names, now = game.start.players, self.host.sitting
        humans = [seat for seat, name in enumerate(names) if name in self.people]
        bots: list[Bot] = [self.bots.get(name, self.spare_bot) for name in names]
        return Sitting(
            game,
            humans or range(min(len(self.people), len(names))),
            bots,
            game._deal.seed if game._deal else now.seed,
            open_hands=now.chose_open_hands,
        )

    def begin(self, deal: Deal) -> None:
        """The first hand of a match."""
        if self.opening == "at_once":
            self._deal(Match(deal, self.length))
            return
        from ..engine.seating import draw_for_seats
        from .opening import Opening

        seating = draw_for_seats(deal, janken=self.opening == "janken")
        self._deal(Match(seating.deal, self.length))
        self.host.mode = Opening(self.host, seating)

    def _deal(self, match: Match) -> None:
        sitting = self.seat(Game._dealt(match.deal))
        sitting.match = match
        self.practice = match.deal.practice
        self.host.sit_down(sitting)

    def _names(self) -> Sequence[str]:
        """In the order they first sat in, so that a seed gives the same draw for seats again."""
        names = self.host.sitting.game.start.players
        return self.arrivals if set(names) == set(self.arrivals) else names

    def _afresh(
        self, variant: Variant | None = None, count: int | None = None, seed: int | None = None
    ) -> None:
        variant = variant or self.host.sitting.game.start.variant
        names, counts = tuple(self._names()), variant.player_counts
        names = names_for(names, min(max(count or len(names), counts[0]), counts[-1]))
        self.arrivals = names
        self.begin(Deal.of(variant, names, seed=seed, practice=self.practice))

    def _on_new_deal(self) -> None:
        """In the middle of a match the tally stands, and a hand that was not finished is dealt again."""
        match, over = self.host.sitting.match, self.host.sitting.game.position.outcome
        if match and over and match.length and not match.is_last_hand:
            self._on_next_hand()
        elif match and match.results and not over:
            self._deal(match._replace(deal=replace(match.deal, seed=checked_seed(None))))
        else:
            self._afresh()

    def _on_next_hand(self) -> None:
        match, outcome = self.host.sitting.match, self.host.sitting.game.position.outcome
        if match and outcome and not match.is_last_hand:
            self._deal(match.after(outcome))

    def _on_seed(self, value: str) -> None:
        if not re.fullmatch(r"-?[0-9]{1,100}", value.strip()):
            raise SetupError(say("seed_kind"))
        deal = self.host.sitting.game._deal
        if deal and self.opening == "at_once":  # whoever deals now, so that a later hand can be had again too
            self.begin(replace(deal, seed=int(value)))
        else:
            self._afresh(seed=int(value))

    def _on_game(self, value: str) -> None:
        self._afresh(find_variant(value))

    def _on_players(self, value: str) -> None:
        self._afresh(count=small_number(value))

    def _on_house_rule(self, rule: str, value: str) -> None:
        self._afresh(self.host.sitting.game.start.variant.with_rules({rule: value}))

    def _on_pack(self, value: str) -> None:
        self.practice = value == "practice"
        self._afresh()

    def _on_match(self, value: str) -> None:
        self.length = small_number(value) or None
        self._afresh()

    def _on_opening(self, value: str) -> None:
        if value in _OPENINGS:
            self.opening = value
            if value != "at_once":
                self._afresh()

    def _on_people(self, value: str) -> None:
        """The game goes on, with people in place of bots or bots in place of people."""
        now = self.host.sitting
        names = now.game.start.players
        in_line = dict.fromkeys([*(names[seat] for seat in now.humans), *self._names()])
        self.people = set(list(in_line)[: small_number(value) or 0])
        self.host.sitting = sitting = self.seat(now.game)
        sitting.match, sitting.from_editor, sitting.open_hands = now.match, now.from_editor, now.open_hands
        sitting.seed, sitting.held = now.seed, sitting.held or (now.held and bool(now.humans))

    def _on_bots(self, value: str) -> None:
        if value in BOT_NAMES:
            self.host.sitting.bots = seat_bots(value, len(self.host.sitting.bots))
            self.bots, self.spare_bot = {}, self.host.sitting.bots[0]

    def _on_previous(self) -> None:
        """The game that is left goes to the back of the queue, so going round loses none."""
        host = self.host
        if not host.earlier:
            return
        leaving, host.sitting = host.sitting, host.earlier.pop()
        leaving.hold()
        host.sitting.is_copy = False
        host.earlier.appendleft(leaving)
        game = host.sitting.game
        self.practice = game._deal.practice if game._deal else self.practice
        if not host.sitting.from_editor:
            self.people = {game.start.players[seat] for seat in host.sitting.humans}


def small_number(text: str) -> int | None:
    """The number that a select sent, if it is one."""
    return int(text) if re.fullmatch("[0-9]{1,2}", text) else None

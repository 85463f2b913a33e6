"""New deals and matches."""

from dataclasses import replace

from ....engine.dealing import Deal, checked_seed
from ....engine.game import Game
from ....engine.match import Match
from ....engine.players import names_for, nearest_count
from ....engine.rules import Variant
from ....scene.play import Sight
from ....scene.types import Scene
from ....words.buttons import LABELS
from ....words.table import match as words
from ....words.table.felt import subtitle
from ...controls import button, entry, select
from ...intents import intent
from ...keeping.cards import read_deal
from ...keeping.reading import Data, Kept
from ..options import Options
from ..overlays.deal_steps import DealSteps
from ..overlays.stack import Overlays
from ..roster import Roster
from ..sessions import Sessions
from .part import Menus, OverlayPart

_DEAL_STYLES = ("at_once", "high_card", "janken")


class Dealer(OverlayPart):
    def __init__(
        self, sessions: Sessions, overlays: Overlays, options: Options, roster: Roster, own_game: Variant
    ) -> None:
        super().__init__(sessions, overlays)
        self._sessions, self._options = sessions, options
        self._roster, self._own_game = roster, own_game
        self._deal_style, self.practice = "at_once", False
        self.length: int | None = None
        self.follow_pack()

    def show_first_deal(self) -> None:
        game = self.session.game
        self._deal_style = "janken" if game.start.variant.seats_by_janken else "high_card"
        if game.deal:
            self.begin(game.deal, keep_last=False)

    def add_to(self, scene: Scene, sight: Sight) -> None:
        match, outcome = self.session.match, self.session.outcome
        scene["controls"].append(button(LABELS["new_deal"], self.new_deal, icon="deal"))
        if match is None:
            return
        running, deal = bool(match.results or match.length), match.deal
        scene["subtitle"] = subtitle(
            deal, match.hand if running else None, with_seed=not self._options.simple
        )
        if running:
            scene["notes"] += [
                {"text": words.tally_heading(match), "heading": True},
                {"text": words.tally(match, self.session.result)},
            ]
        if outcome:
            scene["notes"].append({"text": words.match_news(match, outcome), "heading": match.is_last_hand})
            if not match.is_last_hand:
                scene["actions"].append(button(LABELS["next_hand"], self.next_hand, primary=True))

    def add_to_menus(self, menus: Menus, sight: Sight) -> None:
        menus.game_menu.append(
            button(LABELS["previous"], self.previous, disabled=not self._sessions.has_earlier)
        )
        ways = ((way, LABELS[way]) for way in _DEAL_STYLES)
        menus.class_menu.insert(0, select(LABELS["opening"], entry(self.opening), self._deal_style, ways))

    def follow_pack(self) -> None:
        """The next deal is from the same pack as the game on the table, if that was dealt."""
        if deal := self.session.game.deal:
            self.practice = deal.practice

    def follow_match(self) -> None:
        """A match that is opened or returned to goes on as it was."""
        self.follow_pack()
        if (match := self.session.match) and match.length:
            self.length = match.length

    def begin(self, deal: Deal, *, keep_last: bool = True) -> None:
        """The first hand of a match."""
        self._show_deal(Match(deal, self.length), keep_last=keep_last)

    def _show_deal(self, match: Match, *, keep_last: bool = True) -> None:
        if self._deal_style == "at_once":
            self._deal(match, keep_last=keep_last)
            return
        steps = self._deal_steps(match.deal, janken=self._deal_style == "janken", seated=bool(match.results))
        self._deal(match._replace(deal=steps.seating.deal), keep_last=keep_last)
        self.session.deal_steps = steps
        self._overlays.open(steps)

    def _deal_steps(self, deal: Deal, *, janken: bool, seated: bool) -> DealSteps:
        return DealSteps(self._sessions, self._overlays, self._options, deal, janken=janken, seated=seated)

    def _deal(self, match: Match, *, keep_last: bool = True) -> None:
        session = self._roster.at(Game.dealt(match.deal), "page", match)
        (self._sessions.start if keep_last else self._sessions.replace)(session)
        self.follow_pack()

    def _afresh(self, variant: Variant | None, seed: int | None, *, keep_last: bool) -> None:
        """A new match."""
        variant = variant or self.session.game.start.variant
        names = names_for(self._roster.names, nearest_count(variant, len(self._roster.names)))
        self._roster.arrive(names)
        self.begin(Deal.of(variant, names, seed=seed, practice=self.practice), keep_last=keep_last)

    def _again(
        self, variant: Variant | None = None, seed: int | None = None, *, keep_last: bool = True
    ) -> None:
        """Other cards. A tally that is on show stands, and a hand that was not finished does not count."""
        match, over = self.session.match, self.session.result
        if match and over:
            match = match.after(over) if (match.results or match.length) and not match.is_last_hand else None
        if not (match and match.results):
            self._afresh(variant, seed, keep_last=keep_last)
            return
        deal = replace(match.deal, variant=variant or match.deal.variant, practice=self.practice)
        # A seed that is typed gives everyone the same cards, so it comes with the usual dealer.
        dealer = deal.dealer if seed is None else len(deal.players) - 1
        deal = replace(deal, seed=checked_seed(seed), dealer=dealer)
        self._show_deal(match._replace(deal=deal), keep_last=keep_last)

    @intent(whenever=True)
    def new_deal(self) -> None:
        self._sessions.return_to_real()  # whose tally goes on
        self._again()

    @intent()
    def next_hand(self) -> None:
        match, outcome = self.session.match, self.session.outcome
        if match and outcome and not match.is_last_hand:
            self._deal(match.after(outcome))

    def deal_chosen(self, like: Deal, length: int | None, seed: int | None, *, same_match: bool) -> None:
        """A deal that nobody has played at is not worth returning to, unless a tally would go with it."""
        game, self.practice, self.length = self.session.game, like.practice, length
        same_match = same_match and set(like.players) == set(game.start.players)
        ends_a_tally = self.session.match and self.session.match.results and not same_match
        keep_last = bool(len(game.nodes) > 1 or game.comment or not game.deal or ends_a_tally)
        if same_match:
            self._again(like.variant, seed, keep_last=keep_last)
        else:
            self.begin(
                Deal.of(like.variant, like.players, seed=seed, practice=like.practice), keep_last=keep_last
            )

    @intent(whenever=True)
    def opening(self, value: str) -> None:
        if value in _DEAL_STYLES:
            self._deal_style = value
            if value != "at_once":
                self.new_deal()

    @intent(whenever=True)
    def previous(self) -> None:
        if self._sessions.has_earlier:
            self._sessions.return_to_last()
            self.follow_match()
            if self.session.origin.source != "editor":
                self._roster.take_from_table()

    def keep(self) -> Data:
        steps = self.session.deal_steps
        dealer = {
            "opening": self._deal_style,
            "practice": self.practice,
            "length": self.length,
            "showing": steps.keep() if isinstance(steps, DealSteps) else None,
        }
        return {"dealer": dealer}

    def resume(self, kept: Kept) -> None:
        kept = kept.part("dealer")
        self._deal_style, self.practice = kept.one_of("opening", _DEAL_STYLES), kept.flag("practice")
        self.length = kept.below_or_none("length", 100)
        if kept.has("showing"):
            kept = kept.part("showing")
            deal = read_deal(kept.part("deal"), self._own_game)
            steps = self._deal_steps(deal, janken=kept.flag("janken"), seated=kept.flag("seated"))
            steps.resume(kept)
            self.session.deal_steps = steps

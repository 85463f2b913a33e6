"""Recording a real game. First the player's own cards are tapped, and then each move."""

from collections.abc import Callable
from dataclasses import replace

from ....engine.cards import CARDS, FLIP, HUND, MOVES, Card
from ....engine.dealing import Deal
from ....engine.errors import LearnerError
from ....engine.game import Game
from ....engine.notation.record_writer import write_partial_setup
from ....engine.notation.text import quote, split_names
from ....engine.players import name_players, names_for, nearest_count
from ....engine.position import Position
from ....engine.rules import Rule, Variant, find_variant
from ....engine.unknown_cards.known_facts import KnownFacts
from ....engine.unknown_cards.partial_setup import UNKNOWN, PartialSetup, Step, named, without
from ....engine.unknown_cards.recording import Recording, blank_setup, with_hand
from ....engine.unknown_cards.replay import twin_is_unknown
from ....scene.board import action_button, fan
from ....scene.recorder import pack_tray, pile_tray, recorder_log, recorder_scene
from ....scene.types import Control, Scene
from ....words.rules.narration import narrate
from ....words.rules.prompts import ending
from ....words.table import real_game as words
from ....words.table.editor import LABELS as EDITOR_LABELS
from ....words.table.real_game import LABELS
from ...controls import button, entry, field, select, small_number
from ...game_choices import game_choices, pack_choice
from ...intents import intent
from ...keeping.cards import keep_deal, read_deal
from ...keeping.language import in_this_language, keep_language
from ...keeping.reading import Data, Kept, cards_in, refuse, refusing, require
from ...keeping.steps import keep_steps, read_steps
from ..options import Options
from .stack import Overlays, Screen

_MOST_MENDS = 20  # in a row, that Undo takes back


class Recorder(Screen):
    name = "recorder"

    def __init__(
        self,
        overlays: Overlays,
        options: Options,
        own_game: Variant,
        start: Position,
        you: int,
        use: Callable[[Game, int], None],
    ) -> None:
        self._overlays, self._options, self._own_game, self._use = overlays, options, own_game, use
        # It stands for the game, the players, the dealer and the pack. Its cards are never looked at.
        self._deal = Deal(start.variant, start.players, 0, len(start.players) - 1, False)
        self._you = you
        self._cards: list[Card] = []
        self._recording: Recording | None = None
        self._undone: list[Step] = []
        self._is_continued = False  # its start is a record's, and was not tapped here
        self._news = ""
        self._cleared: Data | None = None  # what "Start again" took away
        # For Undo: the moves and the later ones, before each mend in a row.
        self._unmended: list[tuple[list[Step], list[Step]]] = []

    def situation(self) -> object:
        steps = self._recording and tuple(self._recording.steps)
        return self, self._deal, self._you, tuple(self._cards), steps

    def go_on_with(self, real: KnownFacts, you: int, set_aside: Callable[[Game, int], None]) -> None:
        """Moves that were tapped since stay. Another game that was being recorded is set aside."""
        setup, recording = real.setup, Recording(real.setup, real.line)
        told = str(recording).split()  # as text, since a typed hand may be in any order
        if str(self._recording).split()[: len(told)] == told:
            return
        other = self._recording if self._recording and self._recording.steps else None
        self.restart()
        if other:
            set_aside(Game.parse(str(other)), self._you)
            self._news = words.SET_ASIDE()
        self._deal = Deal(setup.variant, setup.players, 0, setup.dealing, setup.practice)
        self._you, self._cards, self._recording = you, list(named(setup.hands[you])), recording
        as_if_tapped = with_hand(blank_setup(self._deal), you, self._cards)
        self._undone, self._is_continued = [], replace(setup, dealer=setup.dealing) != as_if_tapped

    @property
    def _can_undo(self) -> bool:
        if self._recording:
            return bool(self._recording.steps or self._unmended) or not self._is_continued
        return bool(self._cards or self._cleared)

    @property
    def _dealt(self) -> int:
        return len(blank_setup(self._deal).hands[self._you])

    @property
    def _faces(self) -> str:
        return self._options.faces_for(self._deal.variant)

    def draw(self) -> Scene:
        faces, recording = self._faces, self._recording
        scene = self._draw_moves(recording, faces) if recording else self._draw_hand(faces)
        scene["switches"] = [
            button(LABELS["use"], self.use, primary=bool(recording), icon="check", disabled=not recording),
            button(LABELS["leave"], self.leave),
        ]
        scene["controls"] = [
            button(EDITOR_LABELS["undo"], self.undo, icon="back", disabled=not self._can_undo),
            button(EDITOR_LABELS["redo"], self.redo, icon="step", disabled=not (recording and self._undone)),
            button(LABELS["restart"], self.restart, icon="deal", disabled=not (self._cards or recording)),
        ]
        if recording:
            scene["log"] = recorder_log(recording, self._undone[::-1], self._you, faces)
        if recording and self._undone:
            number = len(recording.steps) + 1
            scene["notes"] = [
                {"text": words.mending(number), "control": button(LABELS["drop"], self.drop_later)}
            ]
        scene["said"] = self._news or scene.get("said", "")
        return scene

    def _draw_hand(self, faces: str) -> Scene:
        deal, you, cards = self._deal, self._you, tuple(self._cards)
        blank = Recording(blank_setup(deal)).now.position.view(you)
        uneven = len(set(blank.counts)) > 1
        status = words.your_cards(len(cards), self._dealt, deal.players[deal.dealer], uneven=uneven)
        scene = recorder_scene(blank, status=status, faces=faces, show_turn=False)
        hand = fan(deal.variant, with_hand(blank_setup(deal), you, self._cards).hands[you])
        scene["seats"][you]["cards"] = [
            card | {"intent": self.put_back.sending(card["card"])} for card in hand
        ]
        scene["seats"][you]["count"] = len(cards)
        scene["trays"] = [pack_tray(deal.pack, cards, self.take.sending)]
        scene["actions"] = [
            button(LABELS["begin"], self.begin, primary=True, disabled=len(cards) != self._dealt)
        ]
        scene["menus"] = [{"label": LABELS["settings"], "open": True, "controls": self._settings()}]
        return scene

    def _settings(self) -> list[Control]:
        deal, seats = self._deal, list(enumerate(self._deal.players))
        names = ", ".join(map(quote, deal.players))
        return [
            *game_choices(deal.variant, len(seats), self.game, self.players, self.house_rule),
            select(LABELS["you"], entry(self.you), self._you, seats),
            select(EDITOR_LABELS["dealer"], entry(self.dealer), deal.dealer, seats),
            pack_choice(deal.practice, self.pack),
            field(EDITOR_LABELS["names"], entry(self.names), EDITOR_LABELS["rename"], names),
        ]

    def _draw_moves(self, recording: Recording, faces: str) -> Scene:
        now, you = recording.now, self._you
        position, view = now.position, now.position.view(you)
        actions: list[Control] = []
        if position.outcome:
            status = words.over(ending(view, you))
        elif recording.openers:
            status = words.who_opened(faces)
            actions = [self._player(words.opened, HUND, seat) for seat in recording.openers]
        elif twin_is_unknown(position):
            status = words.who_had_it(view, faces)
            seats = (seat for seat, hand in enumerate(position.hands) if UNKNOWN in hand)
            actions = [self._player(words.had_the_twin, position.pile[-1], seat) for seat in seats]
        else:
            status = words.what_next(view, position.rule, you)
            moves = (move for move in view.variant.actions_in_question(view) if move is not FLIP)
            actions = [button(action_button(move)["label"], self.tap.sending(move)) for move in moves]
        in_doubt = bool(recording.openers) or twin_is_unknown(position) or position.rule is Rule.FLIP
        scene = recorder_scene(view, status=status, faces=faces, show_turn=not in_doubt)
        scene.update({"actions": actions, "rescue": str(recording), "trays": [pile_tray(view)]})
        if now.facing and now.move:
            scene["said"] = words.numbered(now.number, narrate(now.facing, now.move, position, faces, you))
        if not position.outcome:
            scene["trays"].append(pack_tray(self._deal.pack, view.hand + view.pile, self.tap.sending))
            for card in scene["seats"][you]["cards"] or ():
                card["intent"] = self.tap.sending(card["card"])
        return scene

    def _player(self, label: Callable[[str], str], card: Card, seat: int) -> Control:
        return button(label(self._deal.players[seat]), self.played_by.sending(card, seat))

    @intent()
    def take(self, card: str) -> None:
        if not self._recording and card in without(self._deal.pack, tuple(self._cards)):
            self._cards.append(CARDS[card])

    @intent()
    def put_back(self, card: str) -> None:
        if not self._recording and card in self._cards:
            self._cards.remove(CARDS[card])

    @intent()
    def begin(self) -> None:
        if not self._recording and len(self._cards) == self._dealt:
            self._recording = Recording(with_hand(blank_setup(self._deal), self._you, self._cards))
            self._refit(0)

    @intent()
    def tap(self, move: str) -> None:
        """While nobody is known to hold the twin, a card is one that was turned up."""
        if (recording := self._recording) and move in MOVES:
            if recording.openers:
                raise LearnerError(words.who_opened(self._faces))
            position = recording.now.position
            if position.rule is Rule.FLIP and move in CARDS:
                self._add(Step(FLIP, turned=CARDS[move]))
            elif twin_is_unknown(position) and move in position.variant.answers(position.pile[-1]):
                raise LearnerError(words.who_had_it(position.view(None), self._faces))
            else:
                self._add(Step(MOVES[move]))

    @intent()
    def played_by(self, card: str, seat: int) -> None:
        if card in CARDS and seat in range(len(self._deal.players)):
            self._add(Step(CARDS[card], seat=seat))

    def _add(self, step: Step) -> None:
        """In the middle of the record, it takes the place of a slip, or fills a gap: whichever fits more."""
        if not (recording := self._recording):
            return
        recording.add(step)
        number, self._news = len(recording.steps), ""
        if self._undone[-1:] in ([], [step]):
            self._undone, self._unmended = self._undone[:-1], []
        else:
            self._before_mend(recording.steps[:-1])
            later = self._undone[::-1]
            fits = {
                skip: Recording(recording.setup, recording.steps).add_what_fits(later[skip:])
                for skip in (1, 0, 2)
            }
            fits[0] -= 1  # the move that stood here may be the slip, so it is no sign of a gap
            kept = self._refit(max(fits, key=fits.__getitem__))
            self._news = words.mended(number, kept, len(self._undone)) if kept or self._undone else ""

    def _before_mend(self, steps: list[Step]) -> None:
        self._unmended = [*self._unmended, ([*steps], self._undone)][-_MOST_MENDS:]

    def _refit(self, skip: int) -> int:
        """Drop so many of the later moves, and make the rest again as far as they fit."""
        later = self._undone[::-1][skip:]
        kept = self._recording.add_what_fits(later) if self._recording else 0
        self._undone = later[kept:][::-1]
        return kept

    def _stand_after(self, count: int) -> None:
        if self._recording:
            later = [*self._recording.cut_to(count), *self._undone[::-1]]
            kept = self._recording.add_what_fits(later[: count - len(self._recording.steps)])
            self._undone, self._news, self._unmended = later[kept:][::-1], "", []

    @intent(whenever=True)
    def go(self, node: int) -> None:
        """To tap a move in the list is to stand before it, ready to mend it."""
        self._stand_after(max(0, node - 1))

    @intent()
    def drop_later(self) -> None:
        if self._recording and self._undone:
            self._before_mend(self._recording.steps)
            self._undone, self._news = [], ""

    @intent()
    def undo(self) -> None:
        if self._recording and self._unmended:
            steps, later = self._unmended.pop()
            self._recording = Recording(self._recording.setup, steps)
            self._undone, self._news = later, ""
        elif self._recording and self._recording.steps:
            self._stand_after(len(self._recording.steps) - 1)
        elif self._recording:
            self._recording = self._recording if self._is_continued else None
        elif self._cards:
            self._cards.pop()
        elif self._cleared:
            self.resume(Kept(self._cleared))

    @intent()
    def redo(self) -> None:
        if self._undone:
            self._add(self._undone[-1])

    @intent()
    def restart(self) -> None:
        if self._cards or self._recording:
            self._cleared = self.keep() | {"cleared": None}
            self._is_continued, self._news, self._unmended = False, "", []
            self._cards, self._recording, self._undone = [], None, []

    def _set(self, deal: Deal) -> None:
        """The cards that were tapped stay, as far as the pack has them."""
        if not self._recording:
            self._deal, self._you = deal, min(self._you, len(deal.players) - 1)
            self._cards = list(without(tuple(self._cards), without(tuple(self._cards), deal.pack)))
            self._undone = []

    def _seat(self, variant: Variant, names: tuple[str, ...]) -> None:
        names = names_for(names, nearest_count(variant, len(names)))
        dealer = self._deal.dealer if len(names) == len(self._deal.players) else len(names) - 1
        self._set(replace(self._deal, variant=variant, players=names, dealer=dealer))

    @intent(whenever=True)
    def game(self, value: str) -> None:
        self._seat(find_variant(value), self._deal.players)

    @intent(whenever=True)
    def house_rule(self, value: str, rule: str) -> None:
        self._seat(self._deal.variant.with_rules({rule: value}), self._deal.players)

    @intent(whenever=True)
    def players(self, value: str) -> None:
        if count := small_number(value):
            self._seat(self._deal.variant, names_for(self._deal.players, count))

    @intent(whenever=True)
    def names(self, value: str) -> None:
        self._seat(self._deal.variant, name_players(self._deal.variant, split_names(value)))

    @intent(whenever=True)
    def pack(self, value: str) -> None:
        self._set(replace(self._deal, practice=value == "practice"))

    @intent(whenever=True)
    def dealer(self, value: str) -> None:
        if (seat := small_number(value)) is not None and seat < len(self._deal.players):
            self._set(replace(self._deal, dealer=seat))

    @intent(whenever=True)
    def you(self, value: str) -> None:
        if (
            (seat := small_number(value)) is not None
            and seat < len(self._deal.players)
            and not self._recording
        ):
            self._you, self._undone = seat, []

    @intent()
    def use(self) -> None:
        if self._recording:
            self._use(Game.parse(str(self._recording)), self._you)
            if self._undone:
                raise LearnerError(words.left_out(len(self._recording.steps) + 1))

    @intent()
    def leave(self) -> None:
        self._overlays.close(self)

    def keep(self) -> Data:
        return {
            "table": keep_deal(self._deal),
            "you": self._you,
            "cards": " ".join(self._cards),
            "moves": self._recording and keep_steps(self._recording.steps),
            "undone": keep_steps(self._undone),
            "cleared": self._cleared,
            "unmended": [
                {"moves": keep_steps(steps), "undone": keep_steps(later)} for steps, later in self._unmended
            ],
            "start": write_partial_setup(self._recording.setup)
            if self._recording and self._is_continued
            else None,
            "news": self._news,
            **keep_language(),
        }

    def resume(self, kept: Kept) -> None:
        cleared = None
        if kept.has("cleared"):
            self.resume(Kept(kept.part("cleared").data | {"cleared": None}))
            cleared = self.keep()
        self._deal = read_deal(kept.part("table"), self._own_game)
        seats, cards = len(self._deal.players), cards_in(kept.text("cards"))
        require(not without(cards, self._deal.pack))
        self._you, self._cards, self._recording = kept.below("you", seats), list(cards), None
        self._undone, self._cleared = read_steps(kept, "undone", seats), cleared
        self._is_continued, self._news, self._unmended = kept.has("start"), "", []
        if kept.has("news") and in_this_language(kept):
            self._news = kept.text("news")
        if kept.has("moves"):
            with refusing(LearnerError):
                self._recording = Recording(self._kept_setup(kept), read_steps(kept, "moves", seats))
            for each in kept.parts("unmended", _MOST_MENDS) if kept.has("unmended") else ():
                self._unmended.append((read_steps(each, "moves", seats), read_steps(each, "undone", seats)))

    def _kept_setup(self, kept: Kept) -> PartialSetup:
        if not self._is_continued:
            require(len(self._cards) == self._dealt)
            return with_hand(blank_setup(self._deal), self._you, self._cards)
        setup = (Game.parse(kept.text("start")).real or refuse()).setup
        require(setup.players == self._deal.players)
        return setup

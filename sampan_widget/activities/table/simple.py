"""A table with few buttons: a lesson's, Play's, the analysis board's, or that of a game under review."""

from typing import Any

from ...scene.types import Scene
from ...words.buttons import LABELS
from ..controls import button
from ..intents import Handler
from .options import Purpose
from .parts.advice import Advice
from .parts.asking_what_if import AskingWhatIf
from .parts.choosing import Choosing
from .parts.dealer import Dealer
from .parts.exploring import Exploring
from .parts.part import Menus
from .parts.playing import Playing
from .parts.rule_card import Rules
from .parts.setting_up import SettingUp
from .session import GameSession

_Buttons = tuple[Handler[Any], ...]

_IN_THE_DOCK: dict[Purpose, _Buttons] = {
    "": (Playing.back, Advice.hint, Dealer.new_deal),
    "play": (Playing.back, Advice.hint, AskingWhatIf.what_if),
    "analysis": (Playing.back, Playing.step, AskingWhatIf.what_if),
    "review": (Playing.back, Playing.step, AskingWhatIf.what_if),
}
_IN_THE_HEADER: dict[Purpose, _Buttons] = {
    "": (Rules.rules,),
    "play": (Choosing.new_game, Rules.rules),
    "analysis": (SettingUp.edit, SettingUp.record, Exploring.open_game),
    "review": (),
}


def simplified(
    scene: Scene, menus: Menus, session: GameSession, purpose: Purpose, more: Handler[[]]
) -> Scene:
    """Where the log is not shown it stays in the scene, because a rescue is made from it."""
    wanted = {each.declared.name for each in _IN_THE_DOCK[purpose]}
    if session.outcome or session.people_are_out:
        wanted.discard(Advice.hint.declared.name)
    if session.bots.autoplay or not session.secrecy.humans:
        wanted.add(Playing.autoplay.declared.name)  # or nothing could start or stop the bots
    controls = [*scene["controls"], *(control for menu in menus for control in menu)]
    by_name = {control["intent"]["type"]: control for control in controls}
    scene["controls"] = [control for control in scene["controls"] if control["intent"]["type"] in wanted]
    scene["switches"] = [
        *(by_name[each.declared.name] for each in _IN_THE_HEADER[purpose]),
        button(LABELS["more"], more, icon="more", tip=LABELS["more_tip"]),
    ]
    scene["speed"], scene["log"]["hidden"] = False, purpose in ("", "play")
    return scene

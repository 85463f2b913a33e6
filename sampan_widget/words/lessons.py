"""The words of quizzes, walkthroughs, handouts and the picture of a pack."""

from collections.abc import Sequence

from ..engine.cards import Move
from .cards import move_text, plural
from .grammar import capital, counted
from .play import LABELS

NEXT_QUESTION, SEE_RESULT = "Next question", "See how you did"
MASTERED, REREAD = "You have mastered", "Read these again"
COMES_BACK = "This rule will come up again."

SHOW_ME = "Show me"
WALKTHROUGH = "a hand, move by move"
RECORD_ENDS = "The record stops here."

TOP_CARD, THESE_MATCH, THESE_DO_NOT = "On this card…", "…these match", "…these do not"
NAME_BLANK = "Name: " + "_" * 28
SETTING_UP, PLAYING = "Setting up", "Playing"
DOWNLOAD = "Download this to print"
DOWNLOAD_HOW = "Open the file in a browser, and print it from there."


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def quiz_subtitle(number: int, total: int, seed: int) -> str:
    return f"question {number} of {total} · seed {seed}"


def quiz_result(seed: int) -> str:
    return f"your result · seed {seed}"


def quiz_banner(mastered: int, total: int) -> str:
    return f"All {total} rules mastered!" if mastered == total else f"{mastered} of {total} rules mastered"


def quiz_verdict(to_reread: int) -> str:
    if not to_reread:
        return "You answered a question on every rule at the first try, with no hint. You are ready to play!"
    return (
        f"You needed a hint or a second try on {counted(to_reread, 'rule')}. Read the list, then start again."
    )


def your_move(comment: str, name: str) -> str:
    return f"{comment} Over to you: make the next move for {name}.".strip()


def action_for(name: str, move: Move) -> str:
    return f"{name}: {move_text(move)}"


def as_recorded(comment: str) -> str:
    return f"Yes! {comment}"


def also_allowed(move: Move, name: str, why: str, asking: bool, pack: str) -> str:
    allowed = (
        f"{capital(move_text(move, pack))} is allowed too, but {name} chose something else in this hand."
    )
    way_on = SHOW_ME if asking else LABELS["step"]
    return " ".join(filter(None, (allowed, why, f"Try another, or press {way_on}.")))


def suit_label(suit: str, pack: str) -> str:
    return capital(plural(suit, pack))


def pack_summary(cards: Sequence[str], hund: str) -> str:
    if len(set(cards)) * 2 == len(cards):
        return f"{len(cards)} cards: two of each of these, which makes {len(cards) // 2} pairs of twins."
    return f"{len(cards)} cards." + (f" The Hund is {hund}." if hund else "")


def pack_subtitle(practice: bool) -> str:
    return "the practice pack" if practice else "the pack"


def card_heading(game: str) -> str:
    return f"{game}: the rules"


def worksheet_heading(game: str) -> str:
    return f"{game}: worksheet"


def key_heading(game: str) -> str:
    return f"{game}: answers"


def sheet_number(seed: int) -> str:
    return f"seed {seed}"

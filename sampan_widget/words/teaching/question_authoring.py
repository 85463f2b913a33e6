"""What a teacher reads while making questions and sets."""

from collections.abc import Sequence

from ..cards import move_text
from ..grammar import capital, counted, dotted, listed

LABELS = {
    # At a table
    "make": "Make this a question",
    "show_and_make": "Show the hidden cards",
    "not_now": "Keep them hidden",
    "add": "Add to my set",
    "added": "Added",
    "close": "Back to the cards",
    "copy": "Copy as text",
    "mark": "Ask for this move",
    "mark_tip": "A walkthrough of this game will stop before this move, and ask for it",
    # One question
    "drafting": "Making a question",
    "trying": "As a pupil sees it",
    "settings": "Settings of the question",
    "kind": "What to ask",
    "first": "First imagine",
    "then": "And then",
    "no_move": "No move",
    "wording": "Your own words (optional)",
    "keep_wording": "Keep words",
    "show_answer": "Show the answer",
    "hide_answer": "Hide the answer",
    "try": "Try it as a pupil",
    "stop_trying": "Stop trying",
    # The set
    "untitled": "Your set",
    "finding": "Find a question",
    "rule": "Rule",
    "any_rule": "Any rule",
    "find": "Add a question",
    "change": "Change or try",
    "done": "Done",
    "cancel": "Cancel",
    "earlier": "Move up",
    "later": "Move down",
    "remove": "Remove",
    "undo": "Undo",
    "send": "Send",
    "print": "Print",
    "print_tip": "Download a worksheet with its answers",
    "set_menu": "Set",
    "title": "Title",
    "keep_title": "Keep title",
    "download": "Download set",
    "copy_set": "Copy set",
    "upload": "Open a file",
    "paste": "Paste questions or a set",
    "add_pasted": "Add these",
    "new": "Start a new set",
}

KINDS = {
    "legal": "Legal: which moves are allowed?",
    "turn": "Turn: play a whole turn",
    "who": "Who: who acts next?",
    "win": "Win: go out by force",
}

ASK_MAKE = "Make a question, which may show all hands?"
WOULD_SHOW = "Making a question may show cards that are hidden now. Is it all right to see them?"
ANSWER_HIDDEN = "The answer is hidden, in case the class can see this screen."
REASON_HIDDEN = (
    "This cannot be asked of these cards. Choose another kind, or press Show the answer to see why."
)
MOVES_HIDDEN = "To choose the moves that are imagined, press Show the answer. Their list gives it away."
ADDED = "Added. It is in your set on the Teacher’s desk page, in this browser."
OWN_GAME = "This game has rules of its own, so it cannot be written in a set. Use Exercise instead."
UNKNOWN_CARDS = "A question needs every card, and some here are unknown. Fill them in with Edit position."
MARKED = "A walkthrough stops before this move, and asks for it."
MARKED_ASIDE = "This move is marked, but a walkthrough keeps to the main line. Make this the main line."

EMPTY = "No questions yet. Choose a game and a rule, and press Add a question."
FROM_ANY_TABLE = "For cards of your own, open Class at any playing table and choose Make this a question."
NOTHING_THERE = "There is no question in that. Choose a set that was saved here, or a position."
NONE_FOUND = "No question on that rule turned up this time. Try again, or choose another rule."
ALREADY_THERE = "That is in the set already."
UNDO_RETURNS = "Undo brings back the set that was here."
PRINTED = "The worksheet is in your downloads. Open it in a browser, and print it from there."
TOO_LONG = "The set would be too long to save. Remove a question, or shorten some names or words."
DOES_NOT_FIT = "cannot be asked"
FILE_NAME = "questions"

OTHER_TURNS = "There are other ways too."


def answer(answer: str, reason: str) -> str:
    return f"Answer: {answer}. {reason}".strip()


def kind_name(kind: str) -> str:
    return KINDS[kind].partition(":")[0]


def place(number: int, count: int) -> str:
    return f"question {number} of {count}"


def listing(game: str, about: str, wording: str) -> str:
    return dotted(game, about) + (wording and f"\n{wording[:60]}{'…' * (len(wording) > 60)}")


def added(count: int) -> str:
    return f"{counted(count, 'question')} added."


def removed(number: int) -> str:
    return f"Question {number} is removed. Undo brings it back."


def imagined(name: str, move: str, faces: str) -> str:
    return f"{name}: {move_text(move, faces)}"


def turns(ways: Sequence[Sequence[str]], faces: str) -> str:
    return "; or ".join(" then ".join(move_text(move, faces) for move in way) for way in ways)


def games(names: Sequence[str]) -> str:
    return capital(listed(names))

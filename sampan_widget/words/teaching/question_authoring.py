"""What a teacher reads while making questions and sets."""

from collections.abc import Sequence

from ..cards import move_text
from ..grammar import capital, counted, dotted, listed
from ..language import Text, Texts

LABELS = Texts(
    {
        # At a table
        "make": Text("Make this a question"),
        "show_and_make": Text("Show the hidden cards"),
        "not_now": Text("Keep them hidden"),
        "add": Text("Add to my set"),
        "added": Text("Added"),
        "close": Text("Back to the cards"),
        "copy": Text("Copy as text"),
        "mark": Text("Ask for this move"),
        "mark_tip": Text("A walkthrough of this game will stop before this move, and ask for it"),
        # One question
        "drafting": Text("Making a question"),
        "trying": Text("As a pupil sees it"),
        "settings": Text("Settings of the question"),
        "kind": Text("What to ask"),
        "first": Text("First imagine"),
        "then": Text("And then"),
        "no_move": Text("No move"),
        "wording": Text("Your own words (optional)"),
        "keep_wording": Text("Keep words"),
        "show_answer": Text("Show the answer"),
        "hide_answer": Text("Hide the answer"),
        "try": Text("Try it as a pupil"),
        "stop_trying": Text("Stop trying"),
        # The set
        "untitled": Text("Your set"),
        "finding": Text("Find a question"),
        "rule": Text("Rule"),
        "any_rule": Text("Any rule"),
        "find": Text("Add a question"),
        "change": Text("Change or try"),
        "done": Text("Done"),
        "cancel": Text("Cancel"),
        "earlier": Text("Move up"),
        "later": Text("Move down"),
        "remove": Text("Remove"),
        "undo": Text("Undo"),
        "send": Text("Send"),
        "print": Text("Print"),
        "print_tip": Text("Download a worksheet with its answers"),
        "set_menu": Text("Set"),
        "title": Text("Title"),
        "keep_title": Text("Keep title"),
        "download": Text("Download set"),
        "copy_set": Text("Copy set"),
        "upload": Text("Open a file"),
        "paste": Text("Paste questions or a set"),
        "add_pasted": Text("Add these"),
        "new": Text("Start a new set"),
    }
)

KINDS = Texts(
    {
        "legal": Text("Legal: which moves are allowed?"),
        "turn": Text("Turn: play a whole turn"),
        "who": Text("Who: who acts next?"),
        "win": Text("Win: go out by force"),
    }
)

ASK_MAKE = Text("Make a question, which may show all hands?")
WOULD_SHOW = Text("Making a question may show cards that are hidden now. Is it all right to see them?")
ANSWER_HIDDEN = Text("The answer is hidden, in case the class can see this screen.")
REASON_HIDDEN = Text(
    "This cannot be asked of these cards. Choose another kind, or press Show the answer to see why."
)
MOVES_HIDDEN = Text("To choose the moves that are imagined, press Show the answer. Their list gives it away.")
ADDED = Text("Added. It is in your set on the Teacher’s desk page, in this browser.")
OWN_GAME = Text("This game has rules of its own, so it cannot be written in a set. Use Exercise instead.")
UNKNOWN_CARDS = Text(
    "A question needs every card, and some here are unknown. Fill them in with Edit position."
)
MARKED = Text("A walkthrough stops before this move, and asks for it.")
MARKED_ASIDE = Text("This move is marked, but a walkthrough keeps to the main line. Make this the main line.")

EMPTY = Text("No questions yet. Choose a game and a rule, and press Add a question.")
FROM_ANY_TABLE = Text(
    "For cards of your own, open Class at any playing table and choose Make this a question."
)
NOTHING_THERE = Text("There is no question in that. Choose a set that was saved here, or a position.")
NONE_FOUND = Text("No question on that rule turned up this time. Try again, or choose another rule.")
ALREADY_THERE = Text("That is in the set already.")
UNDO_RETURNS = Text("Undo brings back the set that was here.")
PRINTED = Text("The worksheet is in your downloads. Open it in a browser, and print it from there.")
TOO_LONG = Text("The set would be too long to save. Remove a question, or shorten some names or words.")
DOES_NOT_FIT = Text("cannot be asked")
FILE_NAME = Text("questions")

OTHER_TURNS = Text("There are other ways too.")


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

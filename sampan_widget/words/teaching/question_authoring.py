"""What a teacher reads while making questions and sets."""

from collections.abc import Sequence
from functools import reduce

from ..cards import move_text
from ..grammar import capital, dotted, listed, sentences
from ..language import Text, Texts, _, ngettext, pgettext

LABELS = Texts(
    {
        # At a table
        "make": Text("Make this a question"),
        "show_and_make": Text("Show the hidden cards"),
        "not_now": Text("Keep them hidden"),
        "add": Text("Add to my set"),
        "added": Text("Added", "the question is now in the set"),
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
        "print": Text("Print", "verb"),
        "print_tip": Text("Download a worksheet with its answers"),
        "set_menu": Text("Set", "noun: a set of questions"),
        "title": Text("Title", "of a set of questions"),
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

_KIND_NAMES = Texts(
    {
        "legal": Text("Legal", "kind of question"),
        "turn": Text("Turn", "kind of question"),
        "who": Text("Who", "kind of question"),
        "win": Text("Win", "kind of question"),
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
FILE_NAME = Text("questions", "the name of a file")

OTHER_TURNS = Text("There are other ways too.")


def answer(answer: str, reason: str) -> str:
    # Translators: {answer} is a player's name, or one or more cards or moves.
    return sentences(_("Answer: {answer}.", answer=answer), reason)


def kind_name(kind: str) -> str:
    return _KIND_NAMES[kind]


def place(number: int, count: int) -> str:
    return _("question {number} of {total}", number=number, total=count)


def listing(game: str, about: str, wording: str) -> str:
    return dotted(game, about) + (wording and f"\n{wording[:60]}{'…' * (len(wording) > 60)}")


def added(count: int) -> str:
    return ngettext("{count:,} question added.", "{count:,} questions added.", count)


def removed(number: int) -> str:
    return _("Question {number} is removed. Undo brings it back.", number=number)


def imagined(name: str, move: str, faces: str) -> str:
    return _("{name}: {move}", name=name, move=move_text(move, faces))


def later_move(number: int) -> str:
    # Translators: the label of a list, from which the second or a later move to imagine is chosen.
    return _("And then ({number})", number=number)


def turns(ways: Sequence[Sequence[str]], faces: str) -> str:
    return reduce(_or_else, [reduce(_then, [move_text(move, faces) for move in way]) for way in ways])


def _then(first: str, next: str) -> str:
    return pgettext("list of the moves in a turn", "{first} then {next}", first=first, next=next)


def _or_else(first: str, next: str) -> str:
    return pgettext("list of ways to play a turn", "{first}; or {next}", first=first, next=next)


def games(names: Sequence[str]) -> str:
    return capital(listed(names))

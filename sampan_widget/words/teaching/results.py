"""What a teacher reads in the grid of a class's results."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from ..grammar import dotted, listed, sentences, with_commas
from ..language import Text, Texts, _, ngettext, pgettext
from ..rules.topics import RuleText

TITLE = Text("Results")
ADD_CODES, PASTE_HERE, ADD, OPEN_FILE = (
    Text("Add codes"),
    Text("Paste the hand-in codes here"),
    Text("Add"),
    Text("Open a file"),
)
HIDE_NAMES, BY_RULE, WHICH_SET = Text("Hide names"), Text("By rule"), Text("Set", "noun: a set of questions")
DOWNLOAD, CSV_FILE = Text("Download CSV"), Text("results.csv", "the name of a file")
CLEAR, YES_CLEAR, KEEP = (
    Text("Clear", "verb: remove all the results"),
    Text("Yes, clear them"),
    Text("No, keep them"),
)
CLEAR_THEM = Text("Clear all the results? Download them first if you need them.")
COMMONEST, SHOW, REMOVE, BACK, REVEAL = (
    Text("Commonest mistake"),
    Text("Show", "verb: show that set’s results"),
    Text("Remove"),
    Text("Back to the grid"),
    Text("Show why"),
)
PUPIL = Text("Pupil")
TEACH_AGAIN, NEEDS_A_LOOK, EACH_QUESTION = (
    Text("Teach again"),
    Text("Needs a look"),
    Text("Right at the first try"),
)
HOW_TO_START = Text(
    "Paste a chat, some e-mails or a spreadsheet column. Only the names, codes and sets are kept."
)
NO_CODES = Text("There is no hand-in code in that. One begins with a name, like this: Ann SQ1-BQHT-Y8VR-…")
NO_SOUND_CODES = Text("No code here can be read yet.")
ALL_RIGHT = Text("Everyone was right at the first try. There is nothing to teach again.")
NEEDS_THE_SET = Text("To show the cards, paste the set’s link or text under Add codes.")
OTHER_CARDS = Text("The cards of that question cannot be found again in this release.")
WHAT_IS_WRONG = Text("What is wrong with that?")
MISTAKE, NEXT_MISTAKE = Text("Mistake", "button: show the commonest wrong answer"), Text("Next mistake")
KEY = Text("✓ right   ✗ wrong   ? took a hint")
KEY_PUT_RIGHT = Text("✓ right   ✗ wrong   ? took a hint   ✗✓ right when it came up again")
_CELLS = {
    "right": ("✓", Text("right", "spoken of an answer")),
    "wrong": ("✗", Text("wrong", "spoken of an answer")),
    "hint": ("?", Text("took a hint", "spoken of an answer")),
    "put right": ("✗✓", Text("missed, and right when it came up again", "spoken of an answer")),
    "not asked": ("·", Text("not asked", "spoken of an answer")),
}
HEADINGS = Texts(
    {
        "name": Text("name", "CSV heading: the pupil’s name"),
        "right": Text("right", "CSV heading: how many answers were right"),
        "asked": Text("asked", "CSV heading: how many questions were asked"),
        "set": Text("set", "CSV heading: the set of questions"),
        "note": Text("note", "CSV heading: remarks on the pupil’s code"),
        "steps": Text("steps", "CSV heading: how many steps of the course are done"),
    }
)


class _Fault(NamedTuple):
    hidden: Text
    quoted: Text
    named: Text | None = None


_COUNTED = _Fault(
    Text("A code is the same as one that is counted."),
    Text("A code is the same as one that is counted: {code}."),
    Text("The code from {name} is the same as one that is counted: {code}."),
)
CAUSES = {
    "mistyped": (
        _Fault(
            Text("A code is mistyped, cut short or has the wrong name."),
            Text("A code is mistyped, cut short or has the wrong name: {code}."),
            Text("The code from {name} is mistyped, cut short or has the wrong name: {code}."),
        ),
        Text("Ask for it again, with its name."),
    ),
    "nameless": (
        _Fault(
            Text("A code has no name near it that fits."),
            Text("A code has no name near it that fits: {code}."),
            Text("The code from {name} has no name near it that fits: {code}."),
        ),
        Text("Paste it again with the pupil’s name in front, as they typed it, or ask for it again."),
    ),
    "spoilt": (
        _Fault(
            Text("A code has a name that seems to have been spoilt when the text was saved or opened."),
            Text(
                "A code has a name that seems to have been spoilt when the text was saved or opened: {code}."
            ),
        ),
        Text("Copy the text from where it first came and paste it here, or save the file as UTF-8."),
    ),
    "later": (
        _Fault(
            Text("A code is from a later release."),
            Text("A code is from a later release: {code}."),
            Text("The code from {name} is from a later release: {code}."),
        ),
        Text("Update sampan_widget to read it."),
    ),
    "progress": (
        _Fault(
            Text("A code carries the course’s ticks, but is mistyped or has no name before it."),
            Text("A code carries the course’s ticks, but is mistyped or has no name before it: {code}."),
            Text(
                "The code from {name} carries the course’s ticks, but is mistyped or has no name before it:"
                " {code}."
            ),
        ),
        Text("Paste it again with the pupil’s name in front, or ask for it again."),
    ),
}
"""Why a code is not counted, and the way out."""
NOT_TEXT = Texts(
    {
        "picture": Text(
            "This is a picture, and codes cannot be read from one. Type them in, or ask for them as text."
        ),
        "spreadsheet": Text(
            "A spreadsheet does not open here. Copy its cells to paste, or save it as CSV UTF-8."
        ),
        "document": Text("A document does not open here. Open it, copy its text and paste that."),
        "office": Text(
            "An Excel, Word or Outlook file does not open here. Open it, copy the codes and paste them."
        ),
        "archive": Text("This is a zip file. Unpack it, and open the text file that is inside."),
    }
)
LESSONS = Text("Lessons")
KEY_OF_LESSONS = Text("✓ rules mastered   ✗ rules missed, and not yet put right")
NOTHING_MISSED = Text("Nobody has a rule to put right.")
BAD_SCAN = Text("That QR code holds no hand-in. Scan it again, or ask for the code as text.")
CHOSEN_MARK, CHOSEN_SPOKEN = "?", Text("chosen", "spoken of a card or a move")


def cell(went: str) -> tuple[str, str]:
    """For the eye, and spoken."""
    mark, spoken = _CELLS[went]
    return mark, spoken()


def too_many_codes(limit: int) -> str:
    return _("The grid holds at most {limit:,} codes. Clear it, or paste one class at a time.", limit=limit)


def pupil_name(name: str, namesake: int) -> str:
    name = name or _("No name")
    return (
        pgettext("one of several with this name", "{name} ({number})", name=name, number=namesake)
        if namesake
        else name
    )


def hidden_name(number: int) -> str:
    return _("Pupil {number}", number=number)


def remarks(*, namesake: bool, alike: bool, copies: int, tries: int, earlier_tries: int) -> tuple[str, ...]:
    said = (
        namesake and pgettext("said of a pupil", "shares a name with another pupil (or used two devices)"),
        alike
        and pgettext(
            "said of a pupil", "shares a device with a pupil of nearly the same name (each has a row)"
        ),
        copies == 2 and pgettext("said of a pupil", "handed in the same code twice (counted once)"),
        copies > 2 and pgettext("said of a pupil", "handed in the same code several times (counted once)"),
        tries > 1
        and pgettext(
            "said of a pupil", "handed in {count} different tries (the earliest is shown)", count=tries
        ),
        earlier_tries
        and pgettext(
            "said of a pupil",
            "made try {number} on that device (the earlier may be another pupil’s)",
            number=earlier_tries + 1,
        ),
    )
    return tuple(each for each in said if isinstance(each, str))


def remark_line(name: str, said: Sequence[str]) -> str:
    # Translators: {remarks} lists the labels "said of a pupil", which also stand alone in the grid.
    # If they cannot follow a name in your language, put a colon after the name.
    return _("{name} {remarks}.", name=name, remarks=listed(said))


def remarks_in_a_cell(said: Sequence[str]) -> str:
    return reduce(
        lambda first, next: pgettext("list", "{first}; {next}", first=first, next=next), said or [""]
    )


def unread(name: str, code: str, cause: str, *, in_grid: bool, counted_for: str | None) -> str:
    """`counted_for` is the pupil whose row has these very letters, if any. What is hidden is empty."""
    fault, way_out = CAUSES[cause]
    if counted_for is not None:
        fault = _COUNTED
        way_out = (
            Text("It was made for {name}.") if counted_for else Text("It was made for a pupil in the grid.")
        )
    elif in_grid and cause == "mistyped":
        way_out = Text("A sound code with that name is in the grid.")
    if cause == "spoilt":
        name, code = "", f"{name} {code}".strip()
    said = (fault.named if name and fault.named else fault.quoted) if code else fault.hidden
    return sentences(said(name=name, code=code), way_out(name=counted_for))


def too_many_sets(limit: int) -> str:
    return _(
        "Only {limit} question sets in it were read. If yours is missing, paste it by itself.", limit=limit
    )


def other_set(names: Sequence[str], pupils: int, title: str) -> str:
    if 0 < len(names) <= 6:
        return ngettext(
            "{names} handed in another set: {title}.",
            "{names} handed in another set: {title}.",
            len(names),
            names=listed(names),
            title=title,
        )
    return ngettext(
        "{count:,} pupil handed in another set: {title}.",
        "{count:,} pupils handed in another set: {title}.",
        pupils,
        title=title,
    )


def set_name(tag: str, questions: int) -> str:
    # Translators: {tag} is four letters that tell one set of questions from another.
    return ngettext("Set {tag} ({count:,} question)", "Set {tag} ({count:,} questions)", questions, tag=tag)


def quiz_name(game: str, seed: int | None, *, house_rules: bool) -> str:
    labels = [
        _("{game:cap} quiz", game=game) if game else _("Quiz"),
        _("any seed") if seed is None else _("seed {seed}", seed=seed),
    ]
    return with_commas([*labels, _("house rules")] if house_rules else labels)


def pupils(count: int) -> str:
    return ngettext("{count:,} pupil", "{count:,} pupils", count)


def separator() -> str:
    asked = pgettext("CSV separator: a comma, or a semicolon where Excel expects one", ",")
    return ";" if ";" in asked else ","


def column_heading(number: int, rule: str) -> str:
    return pgettext("CSV heading: a question", "Q{number} {rule}", number=number, rule=rule)


def rules_heading(game: str, *, mastered: bool) -> str:
    if mastered:
        return pgettext("CSV heading: how many of a game’s rules", "{game} mastered", game=game)
    return pgettext("CSV heading: how many of a game’s rules", "{game} missed", game=game)


def question_numbers(places: Sequence[int]) -> str:
    return with_commas([str(place + 1) for place in places])


def share(right: int, asked: int) -> str:
    return _("{percent}%", percent=round(100 * right / asked))


def out_of(right: int, asked: int) -> str:
    return _("{right} of {asked}", right=right, asked=asked)


def teach_again(rule: RuleText, missed: int, asked: int, ties: Sequence[str]) -> str:
    tied = ""
    if len(ties) > 2:
        tied = ngettext(
            "{count} other rule was missed just as often.",
            "{count} other rules were missed just as often.",
            len(ties),
        )
    elif ties:
        tied = _("Just as often missed: {rules}.", rules=listed(ties))
    return sentences(
        _("Teach again: {rule}.", rule=rule.title),
        # Translators: "it" is the rule that is to be taught again.
        ngettext(
            "{missed} of {count:,} answer missed it.",
            "{missed} of {count:,} answers missed it.",
            asked,
            missed=missed,
        ),
        tied,
    )


def question_line(number: int, rule: str, right: int, asked: int) -> str:
    return _("{number}. {rule}: {right} of {asked}", number=number, rule=rule, right=right, asked=asked)


def added(new: int, old: int, unread: int, sets: int) -> str:
    said = (
        new and ngettext("{count:,} code added.", "{count:,} codes added.", new),
        old and ngettext("{count:,} code was here already.", "{count:,} codes were here already.", old),
        unread
        and ngettext("{count:,} code could not be counted.", "{count:,} codes could not be counted.", unread),
        sets and ngettext("{count:,} question set found.", "{count:,} question sets found.", sets),
    )
    return sentences(*(each for each in said if isinstance(each, str)))


def scanned(name: str, *, needs_the_set: bool) -> str:
    here = (
        _("{name} is in the grid on this device.", name=name)
        if name
        else _("The pupil is in the grid on this device.")
    )
    return sentences(
        here, _("To see the cards, paste the set’s link under Add codes.") if needs_the_set else ""
    )


def steps_done(count: int) -> str:
    return ngettext("{count:,} step", "{count:,} steps", count)


def rules_done(mastered: int, missed: int) -> tuple[str, str]:
    """For the eye, and spoken."""
    marks = [f"✓{mastered}"] * bool(mastered) + [f"✗{missed}"] * bool(missed)
    spoken = ngettext(
        "{count:,} rule mastered, {missed} missed",
        "{count:,} rules mastered, {missed} missed",
        mastered,
        missed=missed,
    )
    return " ".join(marks) or "·", spoken


def missed_by(game: str, rule: str, count: int) -> str:
    return ngettext(
        "{rule} ({game}): missed by {count:,} pupil.",
        "{rule} ({game}): missed by {count:,} pupils.",
        count,
        rule=rule,
        game=game,
    )


def unread_set(cause: object) -> str:
    return sentences(_("A question set in it could not be read."), str(cause))


def mistake_subtitle(number: int, rule: str) -> str:
    return dotted(_("question {number}", number=number), rule)


def they_chose(count: int, asked: int, answer: str, *, only: bool = False) -> str:
    """With `only`, what they chose was right but not all."""
    if only:
        return ngettext(
            "{some} of {count:,} pupil chose only {answer}.",
            "{some} of {count:,} pupils chose only {answer}.",
            asked,
            some=count,
            answer=answer,
        )
    # Translators: {answer} is a player's name, or one or more cards or moves. {some} may be 1.
    return ngettext(
        "{some} of {count:,} pupil chose {answer}.",
        "{some} of {count:,} pupils chose {answer}.",
        asked,
        some=count,
        answer=answer,
    )


def more_unread(count: int) -> str:
    return ngettext("{count:,} more code cannot be read.", "{count:,} more codes cannot be read.", count)

"""What a teacher reads in the grid of a class's results."""

from collections.abc import Sequence

from ..grammar import capital, counted, listed
from ..language import Text, Texts
from ..rules.topics import RuleText

TITLE = Text("Results")
ADD_CODES, PASTE_HERE, ADD, OPEN_FILE = (
    Text("Add codes"),
    Text("Paste the hand-in codes here"),
    Text("Add"),
    Text("Open a file"),
)
HIDE_NAMES, BY_RULE, WHICH_SET = Text("Hide names"), Text("By rule"), Text("Set")
DOWNLOAD, CSV_FILE = Text("Download CSV"), Text("results.csv")
CLEAR, YES_CLEAR, KEEP = Text("Clear"), Text("Yes, clear them"), Text("No, keep them")
CLEAR_THEM = Text("Clear all the results? Download them first if you need them.")
COMMONEST, SHOW, REMOVE, BACK, REVEAL = (
    Text("Commonest mistake"),
    Text("Show"),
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
MISTAKE, NEXT_MISTAKE = Text("Mistake"), Text("Next mistake")
KEY = Text("✓ right   ✗ wrong   ? took a hint")
KEY_PUT_RIGHT = Text("   ✗✓ right when it came up again")
CELLS = {
    "right": ("✓", "right"),
    "wrong": ("✗", "wrong"),
    "hint": ("?", "took a hint"),
    "put right": ("✗✓", "missed, and right when it came up again"),
    "not asked": ("·", "not asked"),
}
CAUSES = {
    "mistyped": (
        "is mistyped, cut short or has the wrong name",
        "Ask for it again, with its name.",
    ),
    "nameless": (
        "has no name near it that fits",
        "Paste it again with the pupil’s name in front, as they typed it, or ask for it again.",
    ),
    "spoilt": (
        "has a name that seems to have been spoilt when the text was saved or opened",
        "Copy the text from where it first came and paste it here, or save the file as UTF-8.",
    ),
    "later": ("is from a later release", "Update sampan_widget to read it."),
    "progress": (
        "carries the course’s ticks, but is mistyped or has no name before it",
        "Paste it again with the pupil’s name in front, or ask for it again.",
    ),
}
"""Why a code is not counted, and the way out."""
ANOTHER_PUPIL = Text("a pupil in the grid")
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
CHOSEN_MARK, CHOSEN_SPOKEN = "?", Text("chosen")


def too_many_codes(limit: int) -> str:
    return f"The grid holds at most {limit:,} codes. Clear it, or paste one class at a time."


def pupil_name(name: str, namesake: int) -> str:
    return (name or "No name") + (f" ({namesake})" if namesake else "")


def hidden_name(number: int) -> str:
    return f"Pupil {number}"


def remarks(*, namesake: bool, alike: bool, copies: int, tries: int, earlier_tries: int) -> tuple[str, ...]:
    times = "twice" if copies == 2 else "several times"
    said = (
        namesake and "shares a name with another pupil (or used two devices)",
        alike and "shares a device with a pupil of nearly the same name (each has a row)",
        copies > 1 and f"handed in the same code {times} (counted once)",
        tries > 1 and f"handed in {tries} different tries (the earliest is shown)",
        earlier_tries and f"made try {earlier_tries + 1} on that device (the earlier may be another pupil’s)",
    )
    return tuple(each for each in said if isinstance(each, str))


def remark_line(name: str, said: Sequence[str]) -> str:
    return f"{name} {listed(said)}."


def unread(name: str, code: str, cause: str, *, in_grid: bool, counted_for: str) -> str:
    """`counted_for` is the pupil whose row has these very letters, if any."""
    whose = f"The code from {name}" if name and cause != "spoilt" else "A code"
    fault, way_out = CAUSES[cause]
    if counted_for:
        fault, way_out = "is the same as one that is counted", f"It was made for {counted_for}."
    elif in_grid and cause == "mistyped":
        way_out = "A sound code with that name is in the grid."
    quote = f"{name} {code}".strip() if cause == "spoilt" else code
    return f"{whose} {fault}{quote and f': {quote}'}. {way_out}"


def too_many_sets(limit: int) -> str:
    return f"Only {limit} question sets in it were read. If yours is missing, paste it by itself."


def other_set(names: Sequence[str], pupils: int, title: str) -> str:
    who = listed(names) if 0 < len(names) <= 6 else counted(pupils, "pupil")
    return f"{who} handed in another set: {title}."


def set_name(tag: str, questions: int) -> str:
    return f"Set {tag} ({counted(questions, 'question')})"


def quiz_name(game: str, seed: int | None, *, house_rules: bool) -> str:
    which = "any seed" if seed is None else f"seed {seed}"
    return capital(f"{game} quiz, {which}".strip()) + (", house rules" if house_rules else "")


def pupils(count: int) -> str:
    return counted(count, "pupil")


def column_heading(number: int, rule: str) -> str:
    return f"Q{number} {rule}"


def question_numbers(places: Sequence[int]) -> str:
    return ", ".join(str(place + 1) for place in places)


def out_of(right: int, asked: int) -> str:
    return f"{right} of {asked}"


def teach_again(rule: RuleText, missed: int, asked: int, ties: Sequence[str]) -> str:
    tied = f" Just as often missed: {listed(ties)}." if 0 < len(ties) < 3 else ""
    tied = tied or (f" {len(ties)} other rules were missed just as often." if ties else "")
    return f"Teach again: {rule.title}. {missed} of {counted(asked, 'answer')} missed it.{tied}"


def question_line(number: int, rule: str, right: int, asked: int) -> str:
    return f"{number}. {rule}: {out_of(right, asked)}"


def added(new: int, old: int, unread: int, sets: int) -> str:
    said = (
        new and f"{counted(new, 'code')} added.",
        old and f"{counted(old, 'code')} {'was' if old == 1 else 'were'} here already.",
        unread and f"{counted(unread, 'code')} could not be counted.",
        sets and f"{counted(sets, 'question set')} found.",
    )
    return " ".join(each for each in said if isinstance(each, str))


def scanned(name: str, *, needs_the_set: bool) -> str:
    here = f"{name or 'The pupil'} is in the grid on this device."
    return f"{here} To see the cards, paste the set’s link under Add codes." if needs_the_set else here


def steps_done(count: int) -> str:
    return counted(count, "step")


def rules_done(mastered: int, missed: int) -> tuple[str, str]:
    """For the eye, and spoken."""
    marks = [f"✓{mastered}"] * bool(mastered) + [f"✗{missed}"] * bool(missed)
    return " ".join(marks) or "·", f"{counted(mastered, 'rule')} mastered, {missed} missed"


def missed_by(game: str, rule: str, count: int) -> str:
    return f"{rule} ({game}): missed by {counted(count, 'pupil')}."


def unread_set(cause: object) -> str:
    return f"A question set in it could not be read. {cause}"


def mistake_subtitle(number: int, rule: str) -> str:
    return f"question {number} · {rule}"


def they_chose(count: int, asked: int, answer: str) -> str:
    return f"{count} of {counted(asked, 'pupil')} chose {answer}."


def only(answer: str) -> str:
    return f"only {answer}"


def more_unread(count: int) -> str:
    return f"{counted(count, 'more code')} cannot be read."

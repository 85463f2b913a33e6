"""What a quiz says round its questions."""

from ..grammar import sentences
from ..language import Text, _, ngettext

NEXT_QUESTION, SEE_RESULT = Text("Next question"), Text("See how you did")
MASTERED, REREAD = Text("You have mastered"), Text("Worth another look")
PUT_RIGHT = Text("You missed these, and then put them right")
WIPE = Text("Start the quiz again? Your answers so far will be lost.")
YES_WIPE, KEEP_GOING = Text("Yes, start again"), Text("No, keep going")
PRACTICE, BACK_TO_QUIZ = Text("practice", "noun: a quiz that does not count"), Text("Back to the quiz")
QUIZ_WAITS = Text("Your quiz is waiting, just as you left it.")
YOUR_RESULT = Text("your result")
COMES_BACK = Text("This rule will come up again.")


def quiz_subtitle(number: int, total: int) -> str:
    return _("question {number} of {total}", number=number, total=total)


def quiz_banner(mastered: int, asked: int, rules: int) -> str:
    if not mastered:
        return _("You finished!")
    if mastered == asked < rules:
        return ngettext("{count:,} more rule mastered!", "{count:,} more rules mastered!", mastered)
    if asked < rules:
        return ngettext("{count:,} more rule mastered", "{count:,} more rules mastered", mastered)
    if mastered == rules:
        return _("All {total} rules mastered!", total=rules)
    return _("{mastered} of {total} rules mastered", mastered=mastered, total=rules)


def retry(count: int) -> str:
    # Not a plural form: a language with only one would have to say "those 1 rules".
    return _("Try that rule again") if count == 1 else _("Try those {count} rules again", count=count)


def quiz_verdict(missed: int, put_right: int, *, whole: bool) -> str:
    if not missed and not whole:
        return _("This time you were right at the first try, with no hint.")
    if not missed:
        return _(
            "You answered a question on every rule at the first try, with no hint. You are ready to play!"
        )
    if put_right == missed:
        return ngettext(
            "You needed a hint or a second try on {count:,} rule, and then put it right. Well done!",
            "You needed a hint or a second try on {count:,} rules, and then put them all right. Well done!",
            missed,
        )
    if put_right:
        needed = ngettext(
            "You needed a hint or a second try on {count:,} rule, and then put {mended} of them right.",
            "You needed a hint or a second try on {count:,} rules, and then put {mended} of them right.",
            missed,
            mended=put_right,
        )
    else:
        needed = ngettext(
            "You needed a hint or a second try on {count:,} rule.",
            "You needed a hint or a second try on {count:,} rules.",
            missed,
        )
    return sentences(needed, _("Have a look at what is left, and try just that again."))

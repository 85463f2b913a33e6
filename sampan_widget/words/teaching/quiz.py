"""What a quiz says round its questions."""

from ..grammar import counted
from ..language import Text

NEXT_QUESTION, SEE_RESULT = Text("Next question"), Text("See how you did")
MASTERED, REREAD = Text("You have mastered"), Text("Worth another look")
PUT_RIGHT = Text("You missed these, and then put them right")
WIPE = Text("Start the quiz again? Your answers so far will be lost.")
YES_WIPE, KEEP_GOING = Text("Yes, start again"), Text("No, keep going")
PRACTICE, BACK_TO_QUIZ = Text("practice"), Text("Back to the quiz")
QUIZ_WAITS = Text("Your quiz is waiting, just as you left it.")
YOUR_RESULT = Text("your result")
COMES_BACK = Text("This rule will come up again.")


def quiz_subtitle(number: int, total: int) -> str:
    return f"question {number} of {total}"


def quiz_banner(mastered: int, asked: int, rules: int) -> str:
    if not mastered:
        return "You finished!"
    if asked < rules:
        return f"{counted(mastered, 'more rule')} mastered" + ("!" if mastered == asked else "")
    return f"All {rules} rules mastered!" if mastered == rules else f"{mastered} of {rules} rules mastered"


def retry(count: int) -> str:
    return "Try that rule again" if count == 1 else f"Try those {count} rules again"


def quiz_verdict(missed: int, put_right: int, *, whole: bool) -> str:
    if not missed and not whole:
        return "This time you were right at the first try, with no hint."
    if not missed:
        return "You answered a question on every rule at the first try, with no hint. You are ready to play!"
    help_needed = f"You needed a hint or a second try on {counted(missed, 'rule')}"
    if put_right == missed:
        return f"{help_needed}, and then put {'it' if missed == 1 else 'them all'} right. Well done!"
    mended = f", and then put {put_right} of them right" if put_right else ""
    return f"{help_needed}{mended}. Have a look at what is left, and try just that again."

"""What a quiz says round its questions."""

from .grammar import counted

NEXT_QUESTION, SEE_RESULT = "Next question", "See how you did"
MASTERED, REREAD = "You have mastered", "Read these again"
COMES_BACK = "This rule will come up again."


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

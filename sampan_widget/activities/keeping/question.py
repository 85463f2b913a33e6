"""A learner's attempt at a question, as plain data."""

from typing import cast, get_args

from ...teaching.moves import Legal
from ...teaching.question import HINT_STEPS, Progress, Question
from ...words.tone import Tone
from .cards import digest, look_of
from .reading import Data, Kept, require


def name_of(question: Question) -> str:
    """It changes with anything that the learner is shown or asked."""
    looks = [look_of(question.start, seat) for seat in question.open_seats]
    return digest(type(question).__name__, question.after, looks)


def keep_attempt(question: Question) -> Data:
    return {
        "about": name_of(question),
        "played": " ".join(question.played),
        "chosen": " ".join(question.chosen) if isinstance(question, Legal) else "",
        "hints": question.hints,
        "helped": question.helped,
        "solved": question.solved,
        "refused": question.refused or "",
        "said": question.said,
        "reply": question.reply,
        "tone": question.tone,
    }


def resume_attempt(question: Question, kept: Kept) -> None:
    require(kept.text("about") == name_of(question), "kept_elsewhere")
    progress = Progress(
        kept.moves("played"),
        kept.moves("chosen"),
        kept.below("hints", HINT_STEPS + 1),
        kept.flag("helped"),
        kept.flag("solved"),
        next(iter(kept.moves("refused")), None),
        kept.text("said"),
        kept.text("reply"),
        cast(Tone, kept.one_of("tone", get_args(Tone))),
    )
    require(question.resume(progress))

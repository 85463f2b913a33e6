"""A learner's attempt at a question, as plain data."""

import re
from typing import cast, get_args

from ...teaching.questions.moves import Legal
from ...teaching.questions.question import HINT_STEPS, LONGEST_SLIP, Progress, Question, Slip
from ...words.tone import Tone
from .cards import digest, view_digest
from .language import in_this_language, keep_language
from .reading import Data, Kept, require


def question_digest(question: Question) -> str:
    """It changes with anything that the learner is shown or asked."""
    looks = [view_digest(question.start, seat) for seat in question.open_seats]
    return digest(type(question).__name__, question.after, looks)


def keep_attempt(question: Question) -> Data:
    return {
        "about": question_digest(question),
        "played": " ".join(question.played),
        "chosen": " ".join(question.chosen) if isinstance(question, Legal) else "",
        "hints": question.hints,
        "helped": question.helped,
        "solved": question.solved,
        "refused": question.refused or "",
        "said": question.said,
        "reply": question.reply,
        "explanation": question.explanation,
        "refutation": " ".join(question.refutation),
        "tone": question.tone,
        "slip": keep_slip(question.slip),
        **keep_language(),
    }


def keep_slip(slip: Slip) -> str:
    return " ".join(map(str, slip))


def read_slip(text: str) -> Slip:
    places = text.split()
    require(len(places) <= LONGEST_SLIP and all(re.fullmatch("1?[0-9]{1,2}", place) for place in places))
    return tuple(map(int, places))


def resume_attempt(question: Question, kept: Kept) -> None:
    require(kept.text("about") == question_digest(question), "kept_elsewhere")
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
        read_slip(kept.text("slip")) if kept.has("slip") else (),
        kept.text("explanation") if kept.has("explanation") else "",
        kept.moves("refutation") if kept.has("refutation") else (),
    )
    require(question.resume(progress, with_reply=in_this_language(kept)))

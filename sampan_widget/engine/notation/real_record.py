"""From the moves of a record with unknown cards to what it knows for a fact."""

from collections.abc import Sequence
from functools import reduce

from ..cards import HUND, MOVES
from ..errors import LearnerError, NotationError, SetupError
from ..lazy_imports import say
from ..position import Position
from ..unknown_cards.known_facts import KnownFacts
from ..unknown_cards.partial_setup import PartialSetup, Step
from ..unknown_cards.readings import Contradiction
from .text import IllegalRecordMove, Line, Token
from .unknown import read_told
from .unknown_writer import IMAGINED, write_told


def read_real(setup: PartialSetup, tokens: Sequence[Token], *, typed: bool) -> KnownFacts:
    """A `typed` record is refused if a guess would end its hand. A saved one opens, and the table asks."""
    steps, lines = _steps(setup, tokens)
    try:
        real = KnownFacts.of(setup, steps)
    except Contradiction as fault:
        cause = say("cannot_have_been", move=steps[fault.place].move, count=fault.number, cause=fault)
        raise IllegalRecordMove(say("on_line", number=lines[fault.place], cause=cause)) from None
    except SetupError as error:
        raise NotationError(str(error)) from None
    moves = (step.move for step in real.line)
    if typed and real.end_in_doubt and reduce(Position.play, moves, real.start).outcome:
        last = max((line for line, step in zip(lines, steps, strict=True) if not step.imagined), default=1)
        Line(last, None, "").refuse(_who_played(real))
    return real


def _who_played(real: KnownFacts) -> str:
    """It asks for the latest name that is missing, which is often the only one needed."""
    players = real.setup.players
    seat = next(seat for seat in range(len(players)) if seat not in real.setup.known_seats)
    told = write_told(Step(HUND, seat=seat), players)
    if 0 in real.guesses:
        return say("who_opened", move=HUND + told)
    twin = max(n for n in real.guesses if n == 1 or _top_after(real, n - 1) == real.line[n - 1].move)
    return say("who_played_twin", count=twin, move=real.line[twin - 1].move + told)


def _top_after(real: KnownFacts, count: int) -> str:
    return reduce(Position.play, (step.move for step in real.line[:count]), real.start).pile[-1]


def _steps(setup: PartialSetup, tokens: Sequence[Token]) -> tuple[list[Step], list[int]]:
    """Each step and its line. At each point, the real move is the first that is not marked as imagined."""
    steps: list[Step] = []
    outer: list[int] = []
    lines, marked, here = [], set(), -1
    for number, kind, text in tokens:
        try:
            if kind == "move":
                steps.append(Step(MOVES[text], after=here))
                lines.append(number)
                here = len(steps) - 1
            elif kind == "told":
                steps[here] = read_told(steps[here], text, setup.players)
            elif kind == "mark" and text.casefold() == IMAGINED:
                marked.add(here)
            elif kind == "sign" and text == ")":
                here = outer.pop()
            elif kind == "sign" and here < 0:
                raise SetupError(say("variation_first"))
            elif kind == "sign":
                outer.append(here)
                here = steps[here].after
        except LearnerError as error:
            Line(number, None, text).refuse(error)
    end = -1
    for place, step in enumerate(steps):
        if step.after == end and place not in marked:
            end = place
        else:
            steps[place] = step._replace(imagined=True)
    return steps, lines

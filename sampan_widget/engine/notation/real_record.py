"""From the moves of a record with unknown cards to what it knows for a fact."""

from collections.abc import Sequence

from ..cards import MOVES
from ..errors import LearnerError, NotationError, SetupError
from ..real import Contradiction, Real
from ..seams import say
from ..sketch import Sketch, Step
from .text import IllegalRecordMove, Line, Token
from .unknown import read_told
from .unknown_writer import IMAGINED


def read_real(sketch: Sketch, tokens: Sequence[Token]) -> Real:
    steps, lines = _steps(sketch, tokens)
    try:
        return Real.of(sketch, steps)
    except Contradiction as fault:
        cause = say("cannot_have_been", move=steps[fault.place].move, count=fault.number, cause=fault)
        raise IllegalRecordMove(say("on_line", number=lines[fault.place], cause=cause)) from None
    except SetupError as error:
        raise NotationError(str(error)) from None


def _steps(sketch: Sketch, tokens: Sequence[Token]) -> tuple[list[Step], list[int]]:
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
                steps[here] = read_told(steps[here], text, sketch.players)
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

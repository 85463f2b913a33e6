"""From what was sent to an activity. It is only ever read as a position, a record or a question set."""

import re
from contextlib import suppress
from zlib import crc32

from ...engine.errors import LearnerError, NotationError
from ...engine.game import Game
from ...engine.letters import visible
from ...engine.notation.pasted import MOVES_LINE, unwrapped
from ...engine.notation.text import LONGEST_RECORD, as_text
from ...engine.position import Position
from ...teaching.homework.question_set import DIVIDER, QuestionSet
from ...teaching.homework.set_lines import ASKS
from ...teaching.replay import Replay
from ...words.faces import checked_faces, faces_for, starting_faces
from ...words.table.sending import cannot_open
from ..activity import Activity
from ..questions.set_quiz import SetQuizActivity
from ..sending import WALKTHROUGH_MARK
from ..table.options import Options
from ..table.start import table_at
from ..walkthrough import WalkthroughActivity
from .code import GAME_LINE, Kind, Sent, find_code, write_code

_COLON = r"[^\S\n]*+[:：]"
_ONLY_IN_A_SET = (
    rf"(?im)^(?:{DIVIDER}$|[^\S\n]*+(?:(?:set|title|question){_COLON}|ask{_COLON} *+(?:{ASKS})\b))"
)


def activity_for(sent: Sent) -> Activity:
    try:
        return _read(sent)
    except LearnerError as error:
        raise NotationError(cannot_open(error)) from None


def _read(sent: Sent) -> Activity:
    kind, text, faces = sent
    if kind == "set":
        # A set is sent with no choice of pack, so its link says French only for want of one.
        return SetQuizActivity(QuestionSet.parse(text), None if faces == "french" else faces)
    if kind == "walkthrough":
        return WalkthroughActivity(Replay(Game.parse(text), faces))
    # The same link gives everyone the same bots.
    seed = crc32(text.encode()) % 1_000_000
    options, is_game = Options(hints=True, faces=faces), kind == "game"
    game = Game.parse(text) if is_game else Game(Position.parse(text))
    checked_faces(game.start.variant, faces)
    seat, open_hands = 0 if is_game else game.start.to_act or 0, is_game and not game.has_stand_ins
    table = table_at(game, [seat], "sensible", seed, options, open_hands=open_hands, show_deal=False)
    if is_game:
        table.session.pause()
    return table


def code_for(content: str | bytes) -> str:
    """The code in a link; or, for the text of a file, the code of a link to it."""
    text = as_text(content, LONGEST_RECORD)
    bare = visible(unwrapped(text))
    if not re.search(GAME_LINE, bare):
        return find_code(text)
    kind = _kind_of(bare)
    return write_code(Sent(kind, text, _faces_of_file(kind, text)))


def _faces_of_file(kind: Kind, text: str) -> str:
    if kind != "set" and starting_faces() != "french":
        with suppress(LearnerError):  # it is reported when the code is opened
            return faces_for(Game.parse(text).start.variant)
    return "french"


def _kind_of(bare: str) -> Kind:
    if re.search(MOVES_LINE, bare):
        return "walkthrough" if WALKTHROUGH_MARK.strip() in map(str.strip, bare.split("\n")) else "game"
    return "set" if re.search(_ONLY_IN_A_SET, bare) else "position"

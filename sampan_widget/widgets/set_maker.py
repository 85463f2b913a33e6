"""A teacher's set of questions."""

from ..activities.homework.set_maker import SetMakerActivity
from ..teaching.homework.question_set import QuestionSet
from .layout import LayoutLike
from .surface import Surface


class SetMaker(Surface[SetMakerActivity]):
    """Collect questions, put them in order, and print or send them. The browser keeps the set.

    `text` is a question set to start from.
    """

    def __init__(self, text: str = "", *, layout: LayoutLike = None) -> None:
        super().__init__(SetMakerActivity(QuestionSet.parse(text)), layout)

    @property
    def text(self) -> str:
        """The set as it stands, for `Quiz` or a file."""
        return str(self._activity.set)

"""Our errors. Each message is the sentence that a learner should read."""


class LearnerError(ValueError):
    """A fault in what was asked for, not in the program."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback, which would only frighten a learner.
        return [f"{type(self).__name__}: {self}"]


class IllegalMove(LearnerError):
    """The rules forbid this move here."""


class NotationError(LearnerError):
    """This text is not a card, a position or a game record."""


class SetupError(LearnerError):
    """No game can be set up like this. `part` is the seat, or the keyword of the line, at fault."""

    def __init__(self, message: str, part: int | str | None = None) -> None:
        super().__init__(message)
        self.part = part

"""Released pickles look for their classes here."""

from .questions.moves import *  # noqa: F403

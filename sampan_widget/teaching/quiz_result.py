"""Released pickles look for their classes here."""

from .homework.quiz_result import *  # noqa: F403

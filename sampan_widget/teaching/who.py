"""Released pickles look for their classes here."""

from .questions.who import *  # noqa: F403

"""Released pickles look for their classes here."""

from .advice.results import *  # noqa: F403

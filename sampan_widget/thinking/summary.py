"""Released pickles look for their classes here."""

from .simulation.summary import *  # noqa: F403

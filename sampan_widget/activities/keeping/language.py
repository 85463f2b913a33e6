"""The language of kept sentences, which are of no use in another."""

from ...words.language import ENGLISH, language
from .reading import Data, Kept


def keep_language() -> Data:
    return {} if language() == ENGLISH else {"language": language()}


def in_this_language(kept: Kept) -> bool:
    return (kept.text("language") if kept.has("language") else ENGLISH) == language()

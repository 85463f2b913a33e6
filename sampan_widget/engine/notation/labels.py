"""What the words before a colon may be, other than a player's name."""

import re
from itertools import pairwise

from ..letters import caseless

POSITION_KEYS = frozenset({"game", "rules", "pile", "stock", "turn", "dealer", "last", "out"})
RECORD_KEYS = frozenset({"record", "players", "seed", "pack", "moves"})

GLANCE = 1000
"""How much of a line is looked at to tell what kind of line it is. A list of all the players fits."""

# The stock comes first, for "draw pile".
_OTHER_WORDS = {
    "stock": "stock stocks stockpile deck draw drawpile pack talon undealt remaining rest reserve facedown"
    " nachziehstapel ziehstapel vorrat",
    "pile": "pile piles table top discard discards played centre center middle trick stack heap board upcard"
    " faceup stapel ablage ablagestapel tisch mitte",
    "dealer": "dealer deals dealt dealing geber",
    "turn": "turn next lead leads leader leading starts toplay tomove dran",
    "rules": "rules rule houserules regeln hausregeln",
    "last": "last",
    "out": "out",
    "game": "game spiel",
    "moves": "moves move play plays züge",
}
_HEADINGS = (
    "title lesson exercise puzzle problem example task homework worksheet quiz question answer answers"
    " solution hint hints tip note notes comment position situation setup ending goal topic subject date"
    " time week chapter unit page part step round score result winner loser trump trumps unused source"
    " seed record aufgabe übung frage antwort lösung thema datum trumpf"
)
_LISTS = "hands hand cards players seats names deal hände karten spieler"
_CAPTIONS = "class form grade year group room name author teacher by from to klasse"


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", caseless("NFKC", text[:GLANCE]))


def keyword_meant(label: str) -> str | None:
    """The keyword that "deck", "Draw pile" or "Bob (dealer)" has to do with."""
    words = words_of(label)
    found = {*words, *map("".join, pairwise(words))}
    return next((key for key, others in _OTHER_WORDS.items() if found.intersection(others.split())), None)


def keyword_misspelt(label: str, keywords: frozenset[str] = frozenset({"pile", "stock"})) -> str | None:
    """The keyword that is one slip away. Only a pile or a stock could pass for a hand."""
    word = "".join(words_of(label))
    return next((key for key in sorted(keywords) if _one_slip_apart(word, key)), None)


def is_heading(label: str) -> bool:
    """Such as "Lesson 4" or "Answer"."""
    return _has_any(label, _HEADINGS)


def heads_a_list(label: str) -> bool:
    """Such as "The hands". With cards after it, "Hand 2" is a seat."""
    return _has_any(label, _LISTS)


def is_caption(label: str) -> bool:
    """Such as "Class" or "Teacher", which may head a page or hold a hand."""
    return _has_any(label, _CAPTIONS)


def is_doubtful(name: str) -> bool:
    """Whether a line that starts with this name could be taken for something else."""
    return bool(keyword_meant(name) or keyword_misspelt(name)) or is_heading(name) or heads_a_list(name)


def _has_any(label: str, words: str) -> bool:
    return not set(words.split()).isdisjoint(words_of(label))


def _one_slip_apart(word: str, key: str) -> bool:
    same = next((place for place, (a, b) in enumerate(zip(word, key, strict=False)) if a != b), None)
    if same is None:
        return abs(len(word) - len(key)) <= 1
    word, key = word[same:], key[same:]
    return word[1:] in (key, key[1:]) or key in (key[0] + word, word[1::-1] + word[2:])

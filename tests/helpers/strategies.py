"""Small positions by hand, and any position by Hypothesis."""

from contextlib import contextmanager
from random import Random

from hypothesis import strategies as st

import sampan_widget as sw
from sampan_widget.engine.cards import HUND
from sampan_widget.engine.dealing import Deal
from sampan_widget.engine.errors import SetupError
from sampan_widget.engine.players import tidy_name
from sampan_widget.engine.rules import USER_VARIANTS
from sampan_widget.engine.setup import Setup
from tools.soak import TABLES

AWKWARD_NAMES = [
    *(
        "pile",
        "Turn",
        "GAME",
        "moves",
        "seed",
        "players",
        "ｏｕｔ",
        "leads",
        "Ann leads",
        "Ann to",
        "You",
        "3",
    ),
    *("a: b", "a, b", "a; b", "#1", 'Di "the Hund"', "“Ed”", "„", "back\\", '\\"', "{x}", "(y)", "[here]"),
    *("JD", "AS", "10H", "<b>Flo</b>", "$x$", "Zoë", "👩‍🚀", "שרה", "سارة", "李", "O’Neil", "a=b", "-"),
    *(
        "Hands",
        "deck",
        "Table",
        "plie",
        "Bob (dealer)",
        "Ann and Bob",
        "> Cy",
        "- Di",
        "\u200eEd",
        "O'Neil",
        "a，b",
    ),
]


def at(text, moves=""):
    """The position with these lines, split by " / " and starting with the game, after these moves."""
    position = sw.Position.parse("game: " + text.replace(" / ", "\n"))
    for move in moves.split():
        position = position.play(move)
    return position


def random_line(position, most, seed=0):
    """The position, and each one after it in up to `most` random moves."""
    rng, line = Random(seed), [position]
    while len(line) <= most and not line[-1].outcome:
        line.append(line[-1].play(rng.choice(line[-1].legal_moves())))
    return line


@contextmanager
def own_games():
    """Games that are defined inside this block are forgotten after it."""
    before = dict(USER_VARIANTS)
    USER_VARIANTS.clear()
    try:
        yield
    finally:
        USER_VARIANTS.clear()
        USER_VARIANTS.update(before)


seeds = st.integers(0, 2**32)
names = (st.sampled_from(AWKWARD_NAMES) | st.text(min_size=1, max_size=12)).map(tidy_name).filter(bool)


@st.composite
def deals(draw, named=False):
    variant, count, practice = draw(st.sampled_from(TABLES))
    players = (
        draw(st.lists(names, min_size=count, max_size=count, unique_by=str.casefold)) if named else count
    )
    return Deal.of(
        variant, players, seed=draw(seeds), dealer=draw(st.integers(0, count - 1)), practice=practice
    )


@st.composite
def played(draw, named=False):
    """A position that play can reach, with all that the players have seen on the way."""
    return random_line(draw(deals(named)).position(), draw(st.integers(0, 120)), draw(seeds))[-1]


@st.composite
def set_up(draw):
    """A few cards laid out as a teacher might, and then perhaps a few moves."""
    variant, count, _ = draw(st.sampled_from(TABLES))
    rng, sampan = Random(draw(seeds)), isinstance(variant, sw.Sampan)
    while True:
        cards = [card for card in variant.practice_pack if card is not HUND]
        rng.shuffle(cards)

        def some(*sizes, cards=cards):
            return tuple(cards.pop() for _ in range(rng.choice(sizes)) if cards)

        pile = some(0, 1, 2) if sampan else (HUND, *some(0, 1, 2))
        stock = some(0, 2) if sampan else ()
        hands = tuple(some(0, 1, 1, 2, 2, 2, 3) for _ in range(count))
        seats = [None, *range(count)]
        setup = Setup(
            variant,
            tuple(f"P{seat}" for seat in range(count)),
            hands,
            pile,
            stock,
            dealer=rng.choice(seats),
            turn=(turn := rng.choice(seats)),
            leading=turn is not None and rng.random() < 0.3,
            last=rng.choice(seats) if sampan else None,
        )
        try:
            return random_line(setup.position(), rng.choice((0, 0, 1, 5)))[-1]
        except SetupError:
            continue


positions = played() | set_up()


@st.composite
def games(draw):
    """A tree that has been played, taken back, commented on, promoted and pruned."""
    deal, rng = draw(deals(named=True)), Random(draw(seeds))
    game = sw.Game.dealt(deal) if draw(st.booleans()) else sw.Game(draw(set_up()))
    comments = draw(st.lists(st.text() | st.text("{}\\#()[]\n\r :moves"), min_size=1, max_size=3))
    for _ in range(draw(st.integers(0, 60))):
        step = rng.choice(["play"] * 8 + ["undo"] * 4 + ["redo", "promote", "delete", "comment", "ask"])
        if step == "play" and not game.position.outcome:
            game.play(rng.choice(game.position.legal_moves()))
        elif step == "comment":
            game.comment = rng.choice(comments)
        elif step == "ask" and game.moves:
            game.here.ask = True
        elif step in ("undo", "redo", "promote") or (step == "delete" and game.moves):
            getattr(game, step)()
    return game

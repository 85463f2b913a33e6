"""Play a million seeded hands, and check every move against what the rules promise.

    python -m tools.soak [HANDS] [--first SEED]

Hand n has seed n. The hands go round every game, player count, pack and house rule. Moves are random,
except in three rounds of four of Voller Hund and Gööck, which random play would drag out: there nine leads
in ten are cards that the next player can match. A hand stops at 200 moves, or in one round of 25 at 3,000.
"""

import argparse
import itertools
import pickle
import sys
import time
from collections import Counter
from random import Random

import sampan_widget as sw
from sampan_widget.engine.cards import FLIP, HUND, MOVES, PASS, PICKUP, Card, Move
from sampan_widget.engine.rules import GAMES, LEADS, Rule, Variant
from sampan_widget.engine.view import View
from sampan_widget.words.rules.narration import narrate
from sampan_widget.words.rules.prompts import prompt

MOST_MOVES, MOST_MOVES_NOW_AND_THEN = 200, 3_000
CLOSE_LOOK_EVERY = 1_000  # moves, on average

Table = tuple[Variant, int, bool]
"""A game with its house rules, the number of players, and whether the pack is the practice pack."""

VARIANTS = [
    game(**dict(zip(game.house_rules, values, strict=True)))
    for game in GAMES.values()
    for values in itertools.product(*game.house_rules.values())
]


def _tables_of(variant: Variant) -> list[Table]:
    return [(variant, players, practice) for players in variant.player_counts for practice in (False, True)]


def plays_as_usual(variant: Variant) -> bool:
    """Whether it matches and picks up as its game does."""
    return variant.changed_rules.keys().isdisjoint({"match", "pick_up"})


TABLES = [
    table
    for number, variant in enumerate(VARIANTS)
    for place, table in enumerate(_tables_of(variant))
    if plays_as_usual(variant) or place == number % len(_tables_of(variant))
]
"""For quick tests. Each unusual way to match or pick up has one table, so as not to crowd out the rest."""

EVERY_TABLE = list(dict.fromkeys(itertools.chain(TABLES, *map(_tables_of, VARIANTS))))


def check_move(before: sw.Position, move: Move, after: sw.Position) -> None:
    """Only this move's cards moved, so every card is conserved; and the right seat acts next."""
    seat = before.to_act
    assert seat is not None
    hand, now = before.hands[seat], after.hands[seat]
    assert after.hands[:seat] == before.hands[:seat]
    assert after.hands[seat + 1 :] == before.hands[seat + 1 :]
    assert after.stock == (before.stock[1:] if move is FLIP else before.stock)
    if move is PICKUP:
        count = before.variant.rules["pick_up"]
        kept = 1 if count == "all" else max(1, len(before.pile) - count)
        assert after.pile == before.pile[:kept]
        assert after.pile[0] is HUND
        assert sorted(now) == sorted(hand + before.pile[kept:])
    elif move is FLIP or move is PASS:
        assert (now, after.pile) == (hand, before.pile + before.stock[:1])
    else:
        place = hand.index(move)
        assert (now, after.pile) == (hand[:place] + hand[place + 1 :], (*before.pile, move))
    assert after.out == (before.out if now else (*before.out, seat))
    assert bool(after.legal_moves()) == (after.outcome is None)
    if after.leading:
        assert after.to_act == seat
        assert before.rule not in LEADS
    elif after.outcome is None and before.variant.id != "sampan":
        seats = len(after.hands)
        seat = (seat + 1) % seats
        while not after.hands[seat]:
            seat = (seat + 1) % seats
        assert after.to_act == seat


def check_answer(position: sw.Position) -> None:
    """Whoever can answer the top card must, and nobody else may."""
    game, hand, legal = position.variant.id, position.hand, position.legal_moves()
    if position.leading or not position.pile:
        assert set(legal) == (set(hand) if position.pile else {HUND})
        return
    top = position.pile[-1]
    if game == "sampan":
        if top in hand:
            assert legal == (top,)
        else:
            assert not any(top in other for other in position.hands)
            assert set(legal) == ({FLIP} if position.stock else set(hand))
    elif top is HUND and game != "goock":
        assert legal == hand
    else:
        by = "rank" if top is HUND else position.variant.rules["match"]
        sides = ("rank", "suit") if by == "either" else (by,)
        answers = [card for card in hand if any(getattr(card, side) == getattr(top, side) for side in sides)]
        assert legal == (tuple(answers) or (PASS if top is HUND else PICKUP,))


def check_end(position: sw.Position) -> None:
    outcome, counts = position.outcome, [len(hand) for hand in position.hands]
    assert outcome
    assert outcome.reason is not Rule.BLOCKED, "a dealt hand cannot block"
    if isinstance(position.variant, sw.VollerHund):
        assert [seat for seat, count in enumerate(counts) if count] == [outcome.loser]
        assert outcome.winners == position.out
    else:
        assert outcome.winners == tuple(seat for seat, count in enumerate(counts) if count == min(counts))
        assert outcome.loser is None
        assert counts.count(0) == 1 or position.variant.rules["empty_stock"] == "fewest"


def might_hide(view: View, seat: int, card: Card) -> bool:
    """Whether `card` could be among the unseen cards of a seat, going by its failed matches."""
    return not any(card in view.variant.answers(top) for top in view.unmatched[seat])


def look_closely(before: sw.Position, move: Move, after: sw.Position) -> None:
    """The checks that are too slow for every move: text, pickles, views and sentences."""
    assert sw.Position.parse(str(after)) == after == pickle.loads(pickle.dumps(after))
    assert narrate(before, move, after)
    for other in MOVES.values():
        assert (after.why_not(other) is None) == (other in after.legal_moves())
    for seat, hand in enumerate(after.hands):
        view = after.view(seat)
        assert prompt(view)
        assert set(view.known[seat]) <= set(hand)
        assert all(card in view.known[seat] or might_hide(view, seat, card) for card in hand)


def choose(position: sw.Position, brisk: bool, rng: Random) -> Move:
    legal = position.legal_moves()
    if brisk and position.rule in LEADS and position.to_act is not None and rng.random() < 0.9:
        next_hand, answers = position.hands[position.left_of(position.to_act)], position.variant.answers
        legal = tuple([card for card in position.hand if not answers(card).isdisjoint(next_hand)]) or legal
    return legal[int(rng.random() * len(legal))]


def play_hand(seed: int) -> tuple[Variant, str, int]:
    """The game, how the hand ended, and the number of moves."""
    lap, table = divmod(seed, len(EVERY_TABLE))
    variant, players, practice = EVERY_TABLE[table]
    rng = Random(~seed << 32)
    position = sw.deal(variant, players, seed=seed, dealer=rng.randrange(players), practice=practice)
    dealt = itertools.chain(*position.hands, position.pile, position.stock)
    assert sorted(dealt) == sorted(variant.practice_pack if practice else variant.full_pack)
    never_dry = variant.id == "sampan" and players % 2 and not practice
    brisk = isinstance(variant, sw.VollerHund) and lap % 4 > 0
    most = MOST_MOVES_NOW_AND_THEN if lap % 25 == 24 else MOST_MOVES
    for moves in range(1, most + 1):
        check_answer(position)
        move = choose(position, brisk, rng)
        before, position = position, position.play(move)
        check_move(before, move, position)
        assert not (never_dry and position.rule in (Rule.LEAD_WITHOUT_STOCK, Rule.FEWEST_CARDS))
        if rng.random() * CLOSE_LOOK_EVERY < 1:
            look_closely(before, move, position)
        if position.outcome:
            check_end(position)
            return variant, position.outcome.reason.name.lower(), moves
    return variant, "unfinished", most


def soak(seeds: range) -> Counter[tuple[str, str]]:
    """For each game, the number of moves, and of hands by how they ended."""
    counts: Counter[tuple[str, str]] = Counter()
    for done, seed in enumerate(seeds, 1):
        try:
            variant, ending, moves = play_hand(seed)
        except Exception as error:
            error.add_note(f"To play this hand again: python -m tools.soak 1 --first {seed}")
            raise
        counts[variant.name, ending] += 1
        counts[variant.name, "moves"] += moves
        if done % 50_000 == 0:
            print(f"{done:,} hands, {time.process_time():.0f} s", flush=True)
    return counts


def main() -> None:
    if not __debug__:
        sys.exit("Run this without -O, which would switch the checks off.")
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("hands", nargs="?", type=int, default=1_000_000)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    options = parser.parse_args()
    for (game, what), count in sorted(soak(range(options.first, options.first + options.hands)).items()):
        print(f"{game:12}{what:16}{count:>12,}")
    print(
        f"{options.hands:,} hands at {len(EVERY_TABLE)} tables, no fault, {time.process_time():.0f} s of CPU"
    )


if __name__ == "__main__":
    main()

"""The panel's reasons, What you know and the review at a table say only what is so."""

import re
from random import Random

import pytest

import sampan_widget as sw
from sampan_widget.thinking.advice import analysis, review
from sampan_widget.thinking.advice.knowledge import knowledge
from sampan_widget.thinking.advice.odds import Odds, is_a_choice
from sampan_widget.thinking.advice.reasons import reason, weighing
from sampan_widget.thinking.advice.tally import Tally
from sampan_widget.thinking.bots.possible_deals import Worlds
from sampan_widget.thinking.solver.verdicts import last_of
from sampan_widget.words.advice.analysis import percent
from sampan_widget.words.advice.reasons import in_ten
from sampan_widget.words.cards import card_text, one
from tests.helpers.driver import Page

GAMES = ["voller-hund", "goock", "hund", "sampan"]
CHOICE = "game: hund\nAnn: 7H 9C\nBob: 10H\nCy: JH QH\npile: 8S\nturn: Ann"
TWIN_IN_THE_STOCK = "game: sampan\nAnn: 2H 3C\nBob: 3C\npile: KS KS\nstock: 2H\nturn: Ann leads"
LOST = CHOICE + "\nmoves: 7H 10H"


@pytest.fixture(autouse=True)
def _quick_thinking(monkeypatch):
    monkeypatch.setattr(analysis, "WORK", 8000)
    for name in ("_PROVING", "_SCREENING", "_CONFIRMING"):
        monkeypatch.setattr(review, name, 4000)


def positions(game, seed, players=3, most=60):
    position, rng = sw.deal(game, players, seed=seed, practice=True), Random(seed)
    for _ in range(most):
        if position.outcome:
            return
        yield position
        position = position.play(rng.choice(position.legal_moves()))


@pytest.fixture
def trials(monkeypatch):
    """Every trial hand that is played, as its first move and the positions after it."""
    played, play_out, with_hand = [], Odds._play_out, Tally.with_hand

    def begun(odds, position, move, *rest):
        played.append([move])
        return play_out(odds, position, move, *rest)

    def ended(tally, seat, positions, **how):
        played[-1].append(positions)
        return with_hand(tally, seat, positions, **how)

    monkeypatch.setattr(Odds, "_play_out", begun)
    monkeypatch.setattr(Tally, "with_hand", ended)
    return played


def recount(start, move, lines):
    """By the cards themselves, and not by the names of the rules."""
    seat, name = start.to_act, start.players[start.to_act]
    rival = start.left_of(seat)

    def matches(line, who):
        return any(start.variant.matches(card, move) for card in line[0].hands[who])

    def next_duty(line):
        return next((each.legal_moves() for each in line if each.to_act == seat), ())

    def succeeded(end):
        return seat in (end.out if start.variant.getting_out_wins else getattr(end.outcome, "winners", ()))

    others = [other for other in range(len(start.players)) if other != seat]
    return {
        "succeeded": sum(succeeded(line[-1]) for line in lines),
        "cards": sum(len(line[min(10, len(line) - 1)].hands[seat]) for line in lines),
        (start.players[rival], "matched"): sum(matches(line, rival) for line in lines),
        ("the others", "matched"): sum(any(matches(line, who) for who in others) for line in lines),
        (name, "held the match too"): sum(matches(line, seat) for line in lines),
        (name, "had to pick up next turn"): sum(next_duty(line) == ("pickup",) for line in lines),
    }


def check_reason(position, weighed, trials):
    """Gives the kinds of sentence that it met."""
    text, (best, second), name = (
        reason(weighed, "french"),
        weighed.choices[:2],
        position.players[position.to_act],
    )
    lines = [[line for move, line in trials if move == each.tried] for each in (best, second)]
    hands, met = len(lines[0]), set()
    high, low = (
        recount(position, each.tried, line) for each, line in zip((best, second), lines, strict=True)
    )
    this, that = (
        f"(?:{card_text(each.tried)}|{one(each.tried.rank)}|{one(each.tried.suit)})"
        for each in (best, second)
    )
    first, *rest = re.split(r"(?<=\.) ", text)
    if "trial hand" in first:
        shares = [percent(each["succeeded"] / hands) for each in (high, low)]
        equal = high["succeeded"] == low["succeeded"]
        then = "as many" if equal else shares[1]
        assert re.search(f"{shares[0]} of {hands} trial hands? after {this}, and {then} after {that}", first)
        apart = best.result.interval[0] > second.result.interval[1]
        assert ("clear gap" in first, "may be luck" in first) == (apart, not apart and not equal)
        met.add("clear" if apart else "luck")
    else:
        assert ("sure win" in first, "holds the draw" in first, "loses" in first) == (
            best.result.verdict == "win",
            best.result.verdict == "draw",
            second.result.verdict == "loss",
        )
        met.add("proved")
    for fact in rest:
        if fact.startswith("On average"):
            fewer, more = (f"{each['cards'] / hands:.1f}" for each in (high, low))
            assert re.fullmatch(
                f"On average {name} held {fewer} cards 10 moves after {this}, and {more} after {that}.", fact
            )
            met.add("cards")
        else:
            (key,) = [key for key in high if f", {key[0]} " in fact and f" {key[1]}" in fact]
            often, other = in_ten(high[key], hands), in_ten(low[key], hands)
            clause = f"(?:{key[1]} {often}|{often} {key[1]})"
            assert re.fullmatch(f"After {this}, {key[0]} {clause}; after {that}, {other}.", fact)
            assert often != other
            met.add(key[1] + " by others" * (key[0] == "the others"))
    return met


def test_every_reason_agrees_with_a_recount_of_its_own_trials(trials):
    met, cases = set(), [(sw.Position.parse(TWIN_IN_THE_STOCK), False)]
    for game in GAMES:
        choices = [p for seed in (1, 2, 3) for p in positions(game, seed) if is_a_choice(p.view(p.to_act))]
        cases += zip(Random(1).sample(choices, 10), [True, False] * 5, strict=True)
    for position, hidden in cases:
        trials.clear()
        weighed = last_of(weighing(position, hidden=hidden, seed=0, effort=0.6))
        assert sorted(move for each in weighed.choices for move in each.moves) == sorted(weighed.analysis)
        if len(weighed.choices) > 1:
            met |= check_reason(position, weighed, trials)
    facts = {"matched", "matched by others", "held the match too", "had to pick up next turn", "cards"}
    assert met == {"proved", "clear", "luck", *facts}


@pytest.mark.parametrize(
    ("count", "said"),
    [
        (0, "never"),
        (1, "hardly ever"),
        (12, "once in 10"),
        (38, "4 times in 10"),
        (99, "nearly every time"),
        (100, "every time"),
    ],
)
def test_rounding_never_makes_a_certainty(count, said):
    assert in_ten(count, 100) == said


def test_the_panel_groups_equal_cards_best_first_with_the_figures_of_analyse():
    text = "game: hund\nAnn: 7H 8H 9C\nBob: 10H\nCy: JH QH\npile: 8S\nturn: Ann"
    page, truth = Page(sw.Table(text, open_hands=True)), sw.analyse(text, seed=0)
    page.press("Analyse")
    page.wait()
    *_, why, fine = notes = page.scene["notes"]
    bars = [note["bar"] for note in notes if "bar" in note]
    assert [(bar["label"], bar["tag"]) for bar in bars] == [("9♣", truth["9C"].verdict), ("Hearts", "loss")]
    assert bars[0]["interval"] == pytest.approx(truth["9C"].interval, abs=0.001)
    assert why["text"].endswith("After 9♣, Bob never matched; after a heart, every time.")
    assert truth.assumptions in fine["folded"]


@pytest.mark.parametrize("game", GAMES)
def test_the_first_thought_gives_figures_and_later_ones_sharpen_them(game, monkeypatch):
    monkeypatch.setattr(analysis, "WORK", 250_000)
    position = sw.deal(game, 3, seed=1)
    while not (position.leading and is_a_choice(position.view(position.to_act))):
        position = position.play(position.legal_moves()[0])
    page, widths = Page(sw.Table(position, humans=[position.to_act])), []
    page.press("Analyse")
    for _ in range(2):
        page.send("think")
        heading, first, *_ = page.scene["notes"]
        widths.append(first["bar"]["interval"][1] - first["bar"]["interval"][0])
    assert heading["busy"]
    assert widths[1] < widths[0]


@pytest.mark.parametrize("game", GAMES)
def test_what_is_known_is_true_in_every_deal_that_looks_the_same(game):
    rng, claims = Random(1), 0
    for position in (each for seed in (1, 2) for each in positions(game, seed, players=2 + seed, most=40)):
        view = position.view(position.to_act)
        for seat, (holds, lacks) in knowledge(view).items():
            for world in (position, Worlds(view).one(rng)):
                assert all(world.hands[seat].count(card) >= holds.count(card) for card in holds)
                assert not any(
                    world.variant.matches(card, top) for card in world.hands[seat] for top in lacks
                )
            claims += len(lacks)
            if sum(map(bool, view.counts)) == 2 and not view.stock_size:
                assert holds == position.hands[seat]
    assert claims


def test_what_you_know_shows_pickups_and_failed_matches_and_spreads_the_pile():
    record = (
        "game: hund\nAnn: 7H 9C KD\nBob: 10H AD\nCy: JH QH 7D\npile: 8S\nturn: Ann\nmoves: 9C pickup 7D KD 7H"
    )
    page = Page(sw.Table(record, humans=[0]))
    assert "Whole pile" not in page.labels
    page.press("What you know")
    ann, bob, cy = (seat.get("known") for seat in page.scene["seats"])
    assert (ann, bob["cards"], cy["cards"], cy["text"]) == (None, ["9C"], [], "Nothing known")
    page.press("Whole pile")
    assert [card["card"] for card in page.scene["trays"][0]["cards"]] == ["8S", "7D", "KD", "7H"]
    page.press("What you know")
    assert "trays" not in page.scene


def test_a_hand_that_failed_to_match_is_said_to_lack_the_suit():
    record = "game: goock\nAnn: 7H 9C\nBob: 10H AD\nCy: JH 8C\npile: 8S\nturn: Bob\nmoves: pass"
    page = Page(sw.Table(record, humans=[0]))
    page.press("What you know")
    assert page.scene["seats"][1]["known"]["text"] == "No eights"


def reviewed(text, **options):
    page = Page(sw.Table(text, seed=1, **options))
    page.press("Review the hand")
    page.wait()
    return page


def graphs(page):
    return {note["text"]: note["graph"] for note in page.scene["notes"] if "graph" in note}


def test_a_review_shows_nothing_of_a_hand_that_is_face_down_until_it_is_asked_to():
    pages = [reviewed(text) for text in (LOST, LOST.replace("JH QH", "AC KS"))]
    assert pages[0].scene["notes"] == pages[1].scene["notes"]
    for page in pages:
        page.press("With all hands open")
        page.wait()
    assert pages[0].notes != pages[1].notes
    assert [point["marked"] for point in graphs(pages[0])["Ann’s chance of winning"]["points"]] == [
        True,
        False,
    ]


@pytest.mark.parametrize("humans", [[], [0, 1]])
def test_only_hands_that_are_face_up_are_reviewed(humans):
    page = reviewed(LOST, humans=humans)
    assert page.notes == ["Review", "Only a hand that is face up can be reviewed."]
    page.widget.open_hands = True
    page.wait()
    assert list(graphs(page)) == ["Ann’s chance of winning"]
    assert "Bob never had a real choice." in page.notes


def test_stand_ins_are_never_judged_as_real_cards(monkeypatch):
    monkeypatch.setattr(sw.Game, "has_stand_ins", True, raising=False)
    page = reviewed(LOST, open_hands=True)
    notes = page.scene["notes"]
    assert {"With all hands open", "Analysis knows"}.isdisjoint(page.labels)
    page.send("review_all_open")
    page.wait()
    assert page.scene["notes"] == notes


def test_the_graph_keeps_its_place_when_a_move_has_a_note_of_its_own():
    page = reviewed(CHOICE + "\nmoves: 7H {Oops.} 10H")
    before = page.notes
    page.send("look", number=2)
    assert page.notes == [*before, "Oops."]


def test_the_graph_goes_to_each_of_its_points_and_the_choices_are_kept():
    page = reviewed(LOST)
    page.press("With all hands open")
    page.press("What you know")
    page.wait()
    (graph,) = graphs(page).values()
    for point, moves in zip(graph["points"], (0, 2), strict=True):
        page.deliver(graph["intent"] | {"number": point["number"]})
        assert len(page.widget.game.moves) == moves
        assert graphs(page)["Ann’s chance of winning"]["here"] == point["number"]
    again = Page(sw.Table(LOST, seed=1))
    again.widget._runner.restore(page.widget._activity.keep())
    again.wait()
    assert [again.scene[key] for key in ("notes", "seats")] == [page.scene[key] for key in ("notes", "seats")]

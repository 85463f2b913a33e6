"""What version 1.0 saved and dealt. Never change these fixtures: add new ones beside them."""

import pickle

import pytest

import sampan_widget as sw
from sampan_widget.engine.rules import GAMES
from tests.helpers.samples import FIXTURES


def test_a_seed_gives_the_same_deal_for_ever():
    tables = set()
    for line in (FIXTURES / "deals.txt").read_text(encoding="utf-8").splitlines()[1:]:
        table, *cards = (part.strip() for part in line.split("|"))
        game, players, pack, seed, dealer = table.split()
        dealt = sw.deal(game, int(players), seed=int(seed), dealer=int(dealer), practice=pack == "practice")
        assert [", ".join(map(" ".join, dealt.hands)), " ".join(dealt.pile), " ".join(dealt.stock)] == cards
        tables.add((game, int(players), pack))
    assert tables == {
        (game.id, players, pack)
        for game in GAMES.values()
        for players in game.player_counts
        for pack in ("full", "practice")
    }


def test_a_saved_position_opens():
    position = sw.Position.parse((FIXTURES / "position-1.txt").read_bytes())
    assert position.variant == sw.Goock(eight_earns_lead=False)
    assert position.players == ("Zoë", "Bob", "Cy, Jr", "Di", "Ed")
    assert position.hands == (("10C", "8D", "KS", "9H"), (), ("9D", "QD", "JH"), (), ("AC", "7H"))
    assert (position.pile, position.dealer, position.out) == (("8S", "8H", "9C"), 1, (3, 1))
    assert (position.to_act, position.legal_moves()) == (0, ("9H",))
    assert f"{position}\n" == (FIXTURES / "position-1.txt").read_text(encoding="utf-8")


def test_a_saved_record_opens():
    game = sw.Game.load(FIXTURES / "record-1.txt")
    assert str(game) == (FIXTURES / "record-1.txt").read_text(encoding="utf-8")
    assert game.start == sw.deal("hund", ["Zoë", "Bob", "Cy, Jr"], seed=7, practice=True)
    assert game.moves == ("8S", "10H", "pickup", "7C", "8C")
    assert [(node.move, node.comment, node.ask) for node in game.root.walk() if node.comment] == [
        (None, "A short hand.", False),
        ("9D", "Schön: {braces} and a \\ stay text.", True),
        ("10H", "What if?", False),
    ]
    for _ in range(4):
        game.undo()
    assert game.variations == ("8C", "10H")
    game.play("8C")
    while game.redo():
        pass
    assert (len(game.moves), game.position.outcome.winners) == (26, (0,))


@pytest.mark.parametrize("name", ["game", "position", "view", "sampan", "analysis", "simulation"])
def test_a_pickle_opens(name):
    things = pickle.loads((FIXTURES / "pickles-1.pickle").read_bytes())
    assert repr(things[name]) == things["shown"][name]


def test_a_pickled_position_plays_on_and_remembers_what_was_seen():
    things = pickle.loads((FIXTURES / "pickles-1.pickle").read_bytes())
    position = sw.deal("goock", 3, seed=7, rules={"eight_earns_lead": False})
    for _ in range(30):
        position = position.play(position.legal_moves()[0])
    move = position.legal_moves()[0]
    assert things["position"].play(move).view(0) == position.play(move).view(0)
    assert things["game"] == sw.Game.load(FIXTURES / "record-1.txt")


def reworded(text):
    """A pickled handout holds its cards, and takes today's wording."""
    return text.replace("From the cards shown, imagine this:", "Imagine this:")


def test_a_pickled_rule_card_says_all_that_it_said():
    things = pickle.loads((FIXTURES / "pickles-1.pickle").read_bytes())
    assert set(reworded(things["shown"]["handout"]).splitlines()) <= set(repr(things["handout"]).splitlines())
    assert "Ober" in things["handout"]._repr_html_()


def test_each_kind_of_result_that_version_1_1_pickled_opens():
    kept = pickle.loads((FIXTURES / "pickles-2.pickle").read_bytes())
    assert len(kept["things"]) > 15
    for name, thing in kept["things"].items():
        assert repr(thing) == reworded(kept["shown"][name]), name

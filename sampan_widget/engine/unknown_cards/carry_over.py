"""A real game that has been recorded further takes over the comments and tried lines of its earlier self."""

from contextlib import suppress

from ..cards import Card
from ..errors import IllegalMove, SetupError
from ..game import Game, Node
from .known_facts import KnownFacts
from .partial_setup import Step
from .readings import Readings
from .replay import Moment, Replayer, openers


def with_notes_of(old: Game, new: Game) -> tuple[Game, bool]:
    """The new real moves with all of the old game that fits them, and whether nothing was left behind."""
    assert new.real
    setup, line, wanted = new.real.setup, new.real.line, _worth_keeping(old)
    opener = new.start.to_act if new.start.to_act in openers(setup) else None
    replayer, end = Readings(setup, opener, line).first(range(len(line)))
    moments = {-1: replayer.start} | {moment.number - 1: moment for moment in end.back()}
    steps, places = list(line), {old.root: -1}
    for node in wanted:
        if node.parent not in places:
            continue
        after = places[node.parent]
        if after + 1 < len(line) and node.move is line[after + 1].move:
            if _is_same(node, moments[after + 1]):
                places[node] = after + 1
        elif tried := _tried(replayer, moments[after], step := _step(node, after)):
            replayer, moments[len(steps)] = tried
            places[node] = len(steps)
            steps.append(step)
    try:
        game = Game.standing_in(KnownFacts.of(setup, steps))
    except SetupError:  # no deal was found for the two together
        game, steps = new.afresh(), list(line)
        places = {node: place for node, place in places.items() if place < len(line)}
    nodes = {-1: game.root}
    for place, step in enumerate(steps):
        game.stand_on(nodes[step.after])
        game.play(step.move)
        nodes[place] = game.here
    for node, place in places.items():
        nodes[place].comment, nodes[place].ask = node.comment, node.ask
    game.finish_loading(nodes[len(line) - 1])
    # Read from its text, it has the source by which it is kept and copied.
    return Game.parse(str(game)), all(node in places for node in wanted)


def _worth_keeping(game: Game) -> list[Node]:
    """Parents first. A real move with nothing on it or after it may be a slip that has been undone."""
    nodes, wanted = list(game.root.walk()), set[Node | None]()
    for node in reversed(nodes):
        if node in wanted or node.comment or node.ask or (node.standing and node.standing.imagined):
            wanted |= {node, node.parent}
    return [node for node in nodes if node in wanted]


def _step(node: Node, after: int) -> Step:
    assert node.move and node.parent and node.standing
    seat = node.parent.position.to_act if isinstance(node.move, Card) else None
    return Step(node.move, node.standing.turned, seat, after, imagined=True)


def _is_same(node: Node, moment: Moment) -> bool:
    """The same move may have turned up another card, or been another player's twin."""
    ours, theirs = node.position, moment.position
    return ours.pile == theirs.pile and list(map(len, ours.hands)) == list(map(len, theirs.hands))


def _tried(replayer: Replayer, moment: Moment, step: Step) -> tuple[Replayer, Moment] | None:
    with suppress(IllegalMove):
        return (other := replayer.copy()), other.after(moment, step)
    return None

"""Records of hands with real cards, of which only the first seat's are known."""

import sampan_widget as sw
from sampan_widget.engine.rules import Rule

HEAD = "game: hund\nAnn: 8S 9C 10C KC 7D JD AD 9S 7H QH KH\nBob: 11 cards\nCy: 10 cards\n"
REAL = HEAD + "moves: 8S 9C AC 8D QD 10S"
SAMPAN = "game: sampan\nAnn: 5C 9D KS\nBob: ? ? ? ?\nCy: 4 cards\nstock: 6 cards\n"


def played(game, rng, most=80, **options):
    """A whole game, and the record that the first seat could have made of it."""
    whole = sw.Game(start := sw.deal(game, seed=rng.randrange(10**6), **options))
    words = []
    while not (position := whole.position).outcome and len(words) < most:
        whole.play(move := rng.choice(position.legal_moves()))
        if move == "flip":
            move = f"flip={position.stock[0]}"
        elif position.rule in (Rule.PLAY_TWIN, Rule.OPEN_WITH_HUND):
            move = f"{move}={start.players[position.to_act]}"
        words.append(move)
    lines = [f"game: {game}", *(f"rules: {rule}={value}" for rule, value in options.get("rules", {}).items())]
    lines.append(f"Ann: {' '.join(start.hands[0])}")
    lines += [
        f"{name}: {len(hand)} cards" for name, hand in zip(start.players[1:], start.hands[1:], strict=True)
    ]
    lines += [f"pile: {start.pile[0]}", f"stock: {len(start.stock)} cards"] if start.pile else []
    lines += ["pack: practice"] if options.get("practice") else []
    return whole, "\n".join([*lines, "moves: " + " ".join(words)])


def wander(game, rng, moves):
    for _ in range(moves):
        if game.position.outcome or rng.random() < 0.15:
            game.go_to(rng.choice(list(game.nodes.values())))
        else:
            game.play(rng.choice(game.position.legal_moves()))
        if rng.random() < 0.03:
            game.promote()


def real_moves(game):
    return [node.move for node in game.root.walk() if node.move and not node.standing.imagined]

"""A solver that is too simple to be wrong."""

from sampan_widget.thinking.solver.success import result


def naive(start, seat):
    """Every reachable position, with no symmetry. Round n finds the wins and losses that are n moves off."""
    after, waiting = {}, [start]
    while waiting:
        position = waiting.pop()
        if position not in after:
            after[position] = [] if result(position, seat) else [*map(position.play, position.legal_moves())]
            waiting += after[position]
    known = {position: (result(position, seat), 0) for position in after if not after[position]}
    for far in range(1, len(after)):
        found = {}
        for position in after.keys() - known.keys():
            good, bad = ("win", "loss") if position.to_act == seat else ("loss", "win")
            values = [known.get(child, [None])[0] for child in after[position]]
            if good in values or set(values) == {bad}:
                found[position] = (good if good in values else bad, far)
        if not found:
            break
        known |= found
    return {position: known.get(position, ("draw", None)) for position in after}

"""What must happen now, and why. Each is made from a view alone, so it can give nothing away."""

from ...engine.cards import HUND, Card
from ...engine.rules import LEADS, Rule
from ...engine.view import View
from ..cards import by_twins, card_text, match_for, move_text, wanted
from ..games import words_of
from ..grammar import Person, counted, listed


def prompt(view: View, faces: str = "french", *, by_name: bool = False) -> str:
    """To the seat to act, its duty and the reason; to the others, what they can tell of it.

    `by_name` speaks of the viewer and not to the viewer, for a hand that lies open for a class.
    """
    if view.outcome:
        return ending(view, None if by_name else view.seat)
    if view.rule is None:
        return open_prompt(view, faces)
    assert view.seat is not None
    return _duty(view, Person(view.players[view.seat], not by_name), faces)


def _duty(view: View, who: Person, faces: str) -> str:
    so_must = "so you must" if who.is_you else "and so must"
    legal = view.legal_moves()
    free = view.rule not in LEADS or set(legal) == set(view.hand)  # a changed game may limit a lead
    choice = "any card" if free else listed([move_text(move, faces) for move in legal], "or")
    lead = f"Now lead {choice}." if who.is_you else f"Now {who.does('leads')} {choice}."
    if view.rule is Rule.OPEN_WITH_HUND:
        return f"{who.does('holds')} the Hund, {card_text(HUND, faces)}, {so_must} open with it."
    if not view.pile:
        return f"{who.does('is')} the dealer, {so_must} turn up the first card."
    top = card_text(view.pile[-1], faces)
    a_match, matches = wanted(view.variant, view.pile[-1], faces)
    twin = match_for(view.variant, view.pile[-1], faces)
    only_one = len(legal) == 1
    match view.rule:
        case Rule.PLAY_TWIN if by_twins(view.variant, view.pile[-1]):
            return f"The top card is {top}. {who.does('holds')} its twin, {so_must} play it."
        case Rule.MATCH | Rule.PLAY_TWIN:
            held, it = (a_match, "it") if only_one else (matches, "one")
            return f"The top card is {top}. {who.does('has')} {held}, {so_must} play {it}."
        case Rule.PICK_UP:
            taken = taking(view, faces)
            return f"The top card is {top}. {who.does('has')} no {matches}, {so_must} pick up {taken}."
        case Rule.OPENING_LEAD:
            return f"Opening with the Hund earns a lead. {lead}"
        case Rule.LEAD_ON_BARE_HUND:
            return f"The Hund is bare, so there is nothing to match. {lead}"
        case Rule.EIGHT_ON_HUND:
            held, it = ("an eight", "it") if only_one else ("eights", "one")
            return f"Only an eight may go on the bare Hund. {who.does('has')} {held}, {so_must} play {it}."
        case Rule.NO_EIGHT:
            return f"Only an eight may go on the bare Hund. {who.does('has')} no eights, {so_must} pass."
        case Rule.FLIP:
            return f"Nobody holds {twin}. {who.does('is')} the dealer, {so_must} turn up a card."
        case Rule.LEAD_WITHOUT_STOCK:
            why = f"{who.does('sits')} on the dealer’s left" if view.last is None else f"{who} played last"
            return f"Nobody holds {twin}, and the stock is empty. {why}, {so_must} lead a card."
    return f"{words_of(view.variant).why_a_lead(view.variant, who)} {lead}"


def open_prompt(view: View, faces: str = "french", *, you: int | None = None) -> str:
    """What the seat to act must do, as far as can be told without looking at any hand."""
    assert view.to_act is not None
    who = Person(view.players[view.to_act], view.to_act == you)
    if view.leading:
        return f"{who} must now lead any card."
    return words_of(view.variant).open_prompt(view, who, faces)


def taking(view: View, faces: str = "french") -> str:
    """What a pickup takes."""
    count = view.variant.pickup_size(view.pile)
    top: Card = view.pile[-1]
    if count < 1:
        return "nothing"
    if count == 1:
        return card_text(top, faces)
    if count < len(view.pile) - 1:
        return counted(count, "card")
    return "both cards on the Hund" if count == 2 else f"all {count} cards on the Hund"


def headline(view: View, you: int | None = None) -> str:
    assert view.outcome
    won = view.outcome.loser is None and len(view.outcome.winners) == 1
    return result(view, you) + ("!" if won else "")


def result(view: View, you: int | None = None) -> str:
    """The result in two or three words."""
    assert view.outcome
    winners, loser = view.outcome.winners, view.outcome.loser
    if loser is not None:
        return Person(view.players[loser], loser == you).does("loses")
    if len(winners) == 1:
        return Person(view.players[winners[0]], winners[0] == you).does("wins")
    return f"{_names(view, winners, you)} share the win" if winners else "Blocked"


def ending(view: View, you: int | None = None) -> str:
    """Who won or lost, and why."""
    assert view.outcome
    winners, loser = view.outcome.winners, view.outcome.loser
    if not _ends_as_usual(view):
        return f"By the rules of {view.variant.name}, the hand ends here. {_any_result(view, you)}"
    if loser is not None:
        who = Person(view.players[loser], loser == you)
        order = ", in that order" if len(winners) > 1 else ""
        others = f"{_names(view, winners, you)} got out{order}."
        return f"{who.does('is')} the last with cards, and {who.verb('loses')}. {others}"
    if view.outcome.reason is Rule.FEWEST_CARDS:
        return f"There is no twin and no stock, so the hand ends. {result(view, you)} with the fewest cards."
    if not winners:
        return "The Hund is bare and nobody holds an eight. The hand is blocked: nobody wins or loses."
    who = Person(view.players[winners[0]], winners[0] == you)
    return f"{who.does('is')} the first with no cards, and {who.verb('wins')}!"


def _ends_as_usual(view: View) -> bool:
    """Whether the cards bear out the reason given. In a game that someone has changed, they may not."""
    assert view.outcome
    winners, loser, reason = view.outcome.winners, view.outcome.loser, view.outcome.reason
    holding = [seat for seat, count in enumerate(view.counts) if count]
    if loser is not None:
        return holding == [loser] and winners == view.out
    if reason is Rule.FEWEST_CARDS:
        return bool(winners) and all(view.counts[seat] == min(view.counts) for seat in winners)
    return winners == view.out[:1] if winners else reason is Rule.BLOCKED


def _any_result(view: View, you: int | None) -> str:
    assert view.outcome
    if view.outcome.loser is None and not view.outcome.winners:
        return "Nobody wins or loses."
    return f"{result(view, you)}."


def _names(view: View, seats: tuple[int, ...], you: int | None) -> str:
    return listed(
        [
            ("you" if place else "You") if seat == you else view.players[seat]
            for place, seat in enumerate(seats)
        ]
    )

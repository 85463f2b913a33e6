"""What must happen now, and why. Each is made from a view alone, so it can give nothing away."""

from ...engine.cards import HUND, Card
from ...engine.rules import LEADS, Rule
from ...engine.view import View
from ..cards import by_twins, card_text, match_for, move_text, wanted
from ..games import words_of
from ..grammar import Person, listed, sentences
from ..language import Text, _, ngettext, pgettext
from .speaker import by_person

# Each is said to you, and of another.
_MUST_OPEN = (
    Text("You hold the Hund, {card}, so you must open with it."),
    Text("{name} holds the Hund, {card}, and so must open with it."),
)
_MUST_START = (
    Text("You are the dealer, so you must turn up the first card."),
    Text("{name} is the dealer, and so must turn up the first card."),
)
_MUST_TURN_UP = (
    Text("You are the dealer, so you must turn up a card."),
    Text("{name} is the dealer, and so must turn up a card."),
)
_HAS_TWIN = (
    Text("You hold its twin, so you must play it."),
    Text("{name} holds its twin, and so must play it."),
)
_HAS_ONE = (
    # Translators: {match} is "a nine", "a club" or "a nine or a club".
    Text("You have {match}, so you must play it."),
    Text("{name} has {match}, and so must play it."),
)
_HAS_SEVERAL = (
    # Translators: {matches} is "nines", "clubs" or "nines or clubs".
    Text("You have {matches}, so you must play one."),
    Text("{name} has {matches}, and so must play one."),
)
_MUST_PICK_UP = (
    # Translators: {taken} is a card, "3 cards" or "both cards on the Hund".
    Text("You have no {matches}, so you must pick up {taken}."),
    Text("{name} has no {matches}, and so must pick up {taken}."),
)
_HAS_EIGHT = (
    Text("You have an eight, so you must play it."),
    Text("{name} has an eight, and so must play it."),
)
_HAS_EIGHTS = (
    Text("You have eights, so you must play one."),
    Text("{name} has eights, and so must play one."),
)
_MUST_PASS = (Text("You have no eights, so you must pass."), Text("{name} has no eights, and so must pass."))
_SITS_LEFT = (
    Text("You sit on the dealer’s left, so you must lead a card."),
    Text("{name} sits on the dealer’s left, and so must lead a card."),
)
_PLAYED_LAST = (
    Text("You played last, so you must lead a card."),
    Text("{name} played last, and so must lead a card."),
)
_LEAD_ANY = (Text("Now lead any card."), Text("Now {name} leads any card."))
_LEAD_ONE_OF = (Text("Now lead {cards}."), Text("Now {name} leads {cards}."))

# Each is said to you, of another, of several with you among them, and of several others.
_Forms = tuple[Text, Text, Text, Text]
_WINS = (
    Text("You win"),
    Text("{name} wins"),
    Text("{names} share the win", "you are one of them"),
    Text("{names} share the win"),
)
_WINS_IN_FULL = (
    Text("You win."),
    Text("{name} wins."),
    Text("{names} share the win.", "you are one of them"),
    Text("{names} share the win."),
)
_FEWEST = (
    Text("You win with the fewest cards."),
    Text("{name} wins with the fewest cards."),
    Text("{names} share the win with the fewest cards.", "you are one of them"),
    Text("{names} share the win with the fewest cards."),
)
_GOT_OUT = (
    Text("You got out."),
    Text("{name} got out."),
    Text("{names} got out, in that order.", "you are one of them"),
    Text("{names} got out, in that order."),
)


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
    if view.rule is Rule.OPEN_WITH_HUND:
        return by_person(who, *_MUST_OPEN, card=card_text(HUND, faces))
    if not view.pile:
        return by_person(who, *_MUST_START)
    top, only_one = view.pile[-1], len(view.legal_moves()) == 1
    a_match, matches = wanted(view.variant, top, faces)
    match view.rule:
        case Rule.PLAY_TWIN if by_twins(view.variant, top):
            duty = by_person(who, *_HAS_TWIN)
        case Rule.MATCH | Rule.PLAY_TWIN:
            duty = by_person(who, *(_HAS_ONE if only_one else _HAS_SEVERAL), match=a_match, matches=matches)
        case Rule.PICK_UP:
            duty = by_person(who, *_MUST_PICK_UP, matches=matches, taken=taking(view, faces))
        case Rule.EIGHT_ON_HUND | Rule.NO_EIGHT:
            held = _MUST_PASS if view.rule is Rule.NO_EIGHT else _HAS_EIGHT if only_one else _HAS_EIGHTS
            return sentences(_("Only an eight may go on the bare Hund."), by_person(who, *held))
        case Rule.FLIP:
            # Translators: {twin} is "the twin of 9♦" or "a match for 9♦".
            why = _("Nobody holds {twin}.", twin=match_for(view.variant, top, faces))
            return sentences(why, by_person(who, *_MUST_TURN_UP))
        case Rule.LEAD_WITHOUT_STOCK:
            why = _("Nobody holds {twin}, and the stock is empty.", twin=match_for(view.variant, top, faces))
            return sentences(why, by_person(who, *(_SITS_LEFT if view.last is None else _PLAYED_LAST)))
        case _:
            return _lead(view, who, faces)
    return sentences(_("The top card is {card}.", card=card_text(top, faces)), duty)


def _lead(view: View, who: Person, faces: str) -> str:
    if view.rule is Rule.OPENING_LEAD:
        why = _("Opening with the Hund earns a lead.")
    elif view.rule is Rule.LEAD_ON_BARE_HUND:
        why = _("The Hund is bare, so there is nothing to match.")
    else:
        why = words_of(view.variant).why_a_lead(view.variant, who)
    legal = view.legal_moves()
    if view.rule not in LEADS or set(legal) == set(view.hand):  # a changed game may limit a lead
        return sentences(why, by_person(who, *_LEAD_ANY))
    cards = listed([move_text(move, faces) for move in legal], "or")
    return sentences(why, by_person(who, *_LEAD_ONE_OF, cards=cards))


def open_prompt(view: View, faces: str = "french", *, you: int | None = None) -> str:
    """What the seat to act must do, as far as can be told without looking at any hand."""
    assert view.to_act is not None
    who = Person(view.players[view.to_act], view.to_act == you)
    if view.leading:
        return by_person(who, Text("You must now lead any card."), Text("{name} must now lead any card."))
    return words_of(view.variant).open_prompt(view, who, faces)


def taking(view: View, faces: str = "french") -> str:
    """What a pickup takes."""
    count = view.variant.pickup_size(view.pile)
    if count < 2 or count < len(view.pile) - 1:
        return cards_taken(count, view.pile[-1], faces)
    if count == 2:
        return pgettext("what is picked up", "both cards on the Hund")
    return pgettext("what is picked up", "all {count} cards on the Hund", count=count)


def cards_taken(count: int, top: Card, faces: str) -> str:
    if count < 1:
        return pgettext("what is picked up", "nothing")
    return card_text(top, faces) if count == 1 else ngettext("{count} card", "{count} cards", count)


def headline(view: View, you: int | None = None) -> str:
    assert view.outcome
    if view.outcome.loser is None and len(view.outcome.winners) == 1:
        return by_person(_person(view, view.outcome.winners[0], you), Text("You win!"), Text("{name} wins!"))
    return result(view, you)


def result(view: View, you: int | None = None) -> str:
    """The result in two or three words."""
    assert view.outcome
    if view.outcome.loser is not None:
        return by_person(_person(view, view.outcome.loser, you), Text("You lose"), Text("{name} loses"))
    return _of_winners(view, you, _WINS) if view.outcome.winners else pgettext("result", "Blocked")


def result_sentence(view: View, you: int | None = None) -> str:
    assert view.outcome
    if view.outcome.loser is not None:
        return by_person(_person(view, view.outcome.loser, you), Text("You lose."), Text("{name} loses."))
    return _of_winners(view, you, _WINS_IN_FULL) if view.outcome.winners else pgettext("result", "Blocked.")


def ending(view: View, you: int | None = None) -> str:
    """Who won or lost, and why."""
    assert view.outcome
    winners, loser = view.outcome.winners, view.outcome.loser
    if not _ends_as_usual(view):
        return sentences(
            _("By the rules of {game}, the hand ends here.", game=view.variant.name),
            result_sentence(view, you) if winners or loser is not None else _("Nobody wins or loses."),
        )
    if loser is not None:
        lost = by_person(
            _person(view, loser, you),
            Text("You are the last with cards, and lose."),
            Text("{name} is the last with cards, and loses."),
        )
        return sentences(lost, _of_winners(view, you, _GOT_OUT))
    if view.outcome.reason is Rule.FEWEST_CARDS:
        return sentences(
            _("There is no twin and no stock, so the hand ends."), _of_winners(view, you, _FEWEST)
        )
    if not winners:
        return _("The Hund is bare and nobody holds an eight. The hand is blocked: nobody wins or loses.")
    return by_person(
        _person(view, winners[0], you),
        Text("You are the first with no cards, and win!"),
        Text("{name} is the first with no cards, and wins!"),
    )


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


def _person(view: View, seat: int, you: int | None) -> Person:
    return Person(view.players[seat], seat == you)


def _of_winners(view: View, you: int | None, forms: _Forms) -> str:
    assert view.outcome
    people = [_person(view, seat, you) for seat in view.outcome.winners]
    if len(people) == 1:
        return by_person(people[0], *forms[:2])
    first, later = pgettext("first in a list of names", "You"), pgettext("later in a list of names", "you")
    names = [(later if place else first) if who.is_you else who.name for place, who in enumerate(people)]
    return forms[2 if any(who.as_you for who in people) else 3](names=listed(names))

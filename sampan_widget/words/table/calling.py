"""Calling a hand that drags on."""

from ...engine.rules import Outcome, Variant
from ...engine.view import View
from ..grammar import Person, sentences
from ..language import Text, _, ngettext
from ..rules.speaker import by_person

# Translators: to call a hand is to agree to stop it, and let the numbers of cards decide.
CALL = Text("Call the hand")
PLAY_ON = Text("Play on")


def stalemate_note(why: str, *, lenient: bool) -> str:
    return sentences(
        why, _("The bots are easing off, but that alone may not end the hand.") if lenient else ""
    )


def offer(variant: Variant) -> str:
    if variant.last_one_loses:
        return _("You may agree to stop. Whoever holds the most cards loses.")
    return _("You may agree to stop. Whoever holds the fewest cards wins.")


def headline(view: View, outcome: Outcome, you: int | None) -> str:
    if outcome.loser is not None:
        return by_person(_person(view, outcome.loser, you), Text("You lose"), Text("{name} loses"))
    if outcome.winners:
        return by_person(_person(view, outcome.winners[0], you), Text("You win!"), Text("{name} wins!"))
    return _("No result")


def result(view: View, outcome: Outcome, you: int | None) -> str:
    seat = outcome.winners[0] if outcome.winners else outcome.loser
    if seat is None:
        why = (
            _("There is a tie for the most cards, so there is no result.")
            if view.variant.last_one_loses
            else _("There is a tie for the fewest cards, so there is no result.")
        )
    else:
        holds = _holds_most if view.variant.last_one_loses else _holds_fewest
        why = holds(_person(view, seat, you), view.counts[seat])
    return sentences(_("The hand was called."), why)


def _holds_most(who: Person, count: int) -> str:
    if who.as_you:
        return ngettext(
            "You hold the most, {count:,} card, and lose.",
            "You hold the most, {count:,} cards, and lose.",
            count,
        )
    return ngettext(
        "{name} holds the most, {count:,} card, and loses.",
        "{name} holds the most, {count:,} cards, and loses.",
        count,
        name=who.name,
    )


def _holds_fewest(who: Person, count: int) -> str:
    if who.as_you:
        return ngettext(
            "You hold the fewest, {count:,} card, and win.",
            "You hold the fewest, {count:,} cards, and win.",
            count,
        )
    return ngettext(
        "{name} holds the fewest, {count:,} card, and wins.",
        "{name} holds the fewest, {count:,} cards, and wins.",
        count,
        name=who.name,
    )


def _person(view: View, seat: int, you: int | None) -> Person:
    return Person(view.players[seat], seat == you)

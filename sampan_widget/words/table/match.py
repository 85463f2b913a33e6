"""The tally of a match."""

from ...engine.match import Match
from ...engine.rules import Outcome
from ..grammar import dotted, listed
from ..language import _, ngettext, pgettext


def hands(count: int) -> str:
    return ngettext("{count:,} hand", "{count:,} hands", count)


def tally_heading(match: Match) -> str:
    if not match.length:
        return _("Hands lost") if match.counts_losses else _("Hands won")
    if match.counts_losses:
        return _("Hands lost, in a match of {length}", length=match.length)
    return _("Hands won, in a match of {length}", length=match.length)


def tally(match: Match, latest: Outcome | None) -> str:
    scores = zip(match.deal.players, match.tally(latest), strict=True)
    return dotted(*(pgettext("score", "{name} {score}", name=name, score=score) for name, score in scores))


def match_news(match: Match, outcome: Outcome) -> str:
    """Who has won the match, or who deals next and why."""
    names = match.deal.players
    if match.is_last_hand:
        best = [names[seat] for seat in match.leaders(outcome)]
        if len(best) == 1:
            return _("{name} wins the match!", name=best[0])
        return _("{names} share the match!", names=listed(best))
    dealer = names[match.after(outcome).deal.dealer]
    if match.deal.variant.next_dealer(outcome) is None:
        if match.counts_losses:
            return _("Nobody lost alone, so {name} deals again.", name=dealer)
        return _("Nobody won alone, so {name} deals again.", name=dealer)
    if match.counts_losses:
        return _("{name} lost, and so deals the next hand.", name=dealer)
    return _("{name} won, and so deals the next hand.", name=dealer)
